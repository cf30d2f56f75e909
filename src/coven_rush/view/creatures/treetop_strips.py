"""Makes every pose seen from the treetops out of a few baked frames, moved by whole pixels."""

from typing import Final

from coven_rush.gfx.sprite import Anchors, FrameKey
from coven_rush.gfx.vertex_writers import Pair, PixelOffset
from coven_rush.rules.state.breed import Level

PIXELS_PER_UNIT: Final = {Level.BABY: 0.7, Level.YOUNG: 1.0, Level.ADULT: 1.3, Level.LEGEND: 2.7}
LEGEND_LEAN: Final = 0.6
"""Of the others' lean, which would bend so tall a sprite out of shape."""
HAT_LIFT_PX: Final = 2.0
"""A hat's brim would otherwise cover so small a face."""
HAT_NEARER_PX: Final = 120.0
STAND: Final = FrameKey("stand")


class TreetopKeyframe:
    """Shows the first of its frames that is baked, or else `STAND`. Distances are in units."""

    def __init__(
        self,
        *frames: FrameKey,
        forward: float = 0.0,
        up: float = 0.0,
        crouch: float = 0.0,
        lean: float = 0.0,
    ) -> None:
        self.frames = list(frames)
        self.forward = forward
        self.up = up
        self.crouch = crouch
        self.lean = lean
        """How far forward each row slides past the one below, in pixels."""


HOVER: Final = FrameKey("stand", 1)
STRIDE: Final = FrameKey("walk")
OTHER_STRIDE: Final = FrameKey("walk", 1)
STRIKE: Final = FrameKey("attack")
LYING: Final = FrameKey("asleep")
RESTLESS: Final = FrameKey("restless")

KEYFRAMES: Final[dict[str, list[TreetopKeyframe]]] = {
    "stand": [TreetopKeyframe(), TreetopKeyframe(HOVER, crouch=-0.7)],
    "walk": [
        TreetopKeyframe(STRIDE, up=1.0),
        TreetopKeyframe(STRIDE),
        TreetopKeyframe(OTHER_STRIDE),
        TreetopKeyframe(OTHER_STRIDE, up=1.0, lean=0.08),
    ],
    "wind-up": [
        TreetopKeyframe(forward=-2.0, crouch=1.0, lean=-0.25),
        TreetopKeyframe(forward=-3.0, crouch=1.0, lean=-0.25),
    ],
    "attack": [TreetopKeyframe(STRIKE, forward=3.0, lean=0.15)],
    "charge": [
        TreetopKeyframe(STRIKE, forward=3.0, up=1.0, lean=0.15),
        TreetopKeyframe(STRIDE, forward=3.0, lean=0.15),
    ],
    # It dips on each beat, and springs up between them.
    "dance": [
        TreetopKeyframe(crouch=1.0),
        TreetopKeyframe(STRIKE, STRIDE, up=3.0, lean=-0.3),
        TreetopKeyframe(crouch=1.0),
        TreetopKeyframe(STRIDE, up=3.0, lean=0.15),
    ],
    "dazed": [TreetopKeyframe(LYING, lean=-0.2), TreetopKeyframe(LYING, lean=0.2)],
    "asleep": [TreetopKeyframe(LYING), TreetopKeyframe(LYING, crouch=-0.7)],
    "restless": [
        TreetopKeyframe(RESTLESS, lean=-0.08),
        TreetopKeyframe(RESTLESS, crouch=-0.7, lean=0.08),
    ],
    "guard": [TreetopKeyframe(forward=-1.0, crouch=2.0)],
    "leap": [TreetopKeyframe(STRIKE, lean=-0.2)],
    "roll": [
        TreetopKeyframe(LYING, lean=-0.3),
        TreetopKeyframe(LYING, up=2.0),
        TreetopKeyframe(LYING, up=1.0, lean=0.3),
        TreetopKeyframe(LYING, crouch=1.0),
    ],
    "swim": [TreetopKeyframe(crouch=1.0, lean=0.15), TreetopKeyframe(crouch=2.0)],
}
"""By pose, spread evenly round its cycle."""


class TreetopFrame:
    """A keyframe in pixels, for one breed that faces right."""

    def __init__(
        self, keyframe: TreetopKeyframe, level: Level, sprite: int, anchors: Anchors
    ) -> None:
        unit_px = PIXELS_PER_UNIT[level]
        lean = keyframe.lean * (LEGEND_LEAN if level is Level.LEGEND else 1.0)
        crouch_px = float(round(keyframe.crouch * unit_px))
        self.sprite = sprite
        self.forward_px = float(round(keyframe.forward * unit_px))
        self.up_px = float(round(keyframe.up * unit_px))
        self.slide: Pair = (0.0, lean)
        # Half of a swell is above the sprite's origin.
        self.swell: Pair = (0.0, -2.0 * crouch_px)
        self.crown: PixelOffset | None = None
        """Where its hat goes."""
        if "crown" in anchors:
            right, down = anchors["crown"]
            height_px = -down - crouch_px
            forward_px = self.forward_px + right + round(lean * height_px)
            self.crown = (forward_px, self.up_px + height_px + HAT_LIFT_PX, HAT_NEARER_PX)


def treetop_strip(
    pose: str, level: Level, frames: dict[FrameKey, int], anchors: dict[int, Anchors], length: int
) -> list[TreetopFrame]:
    """The pose's keyframes, repeated to that length. Empty if the sheet failed to bake."""
    keyframes, strip = KEYFRAMES[pose], []
    for step in range(length):
        keyframe = keyframes[step * len(keyframes) // length]
        sprites = [frames[key] for key in [*keyframe.frames, STAND] if key in frames]
        if not sprites:
            return []
        strip.append(TreetopFrame(keyframe, level, sprites[0], anchors.get(sprites[0], {})))
    return strip

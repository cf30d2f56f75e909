"""Paints on a canvas from back to front, in metres right of and above a plant's foot."""

from dataclasses import dataclass, replace
from functools import cache
from math import ceil

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.shapes import TINY
from coven_rush.art.modeller.space import unit, vector
from coven_rush.art.plants.curves import lengths
from coven_rush.art.stylise import FLAT, SIDES, beside, stylise
from coven_rush.content.plants import STAMP_PX, Ornament, Ramp, Stamp
from coven_rush.drawing.sprite import GROUND_SCALE, Floats, Ints, Sprite

DEEPEST, SHADED, MIDDLE, LIT, BRIGHTEST = range(5)
"""The steps of a ramp."""
STEP_TONES = np.array([Tone.SHADOW, Tone.MID, Tone.LIGHT, Tone.MID, Tone.LIGHT])
LIFTS = {"=": -2, "-": -1, "#": 0, "+": 1, "*": 2}
"""The steps that each mark of a stamp adds."""
CLEAR = -9
STILL = 0
SWAY_REGIONS = 255
THINNEST_PX = 0.55
"""The radius under which a stroke would break into dots."""
SKYWARD = vector(y=0.6, z=0.8)


@dataclass(frozen=True)
class Paint:
    """The step and the normal are one for all the places painted, or one for each."""

    ramp: Ramp
    step: Floats | float
    normal: Floats
    sway: int = STILL

    def at(self, step: float) -> "Paint":
        return replace(self, step=step)

    def lifted(self, steps: Floats | float) -> "Paint":
        return replace(self, step=self.step + steps)


class Easel:
    def __init__(self, height_m: float, scale: int, dice: np.random.Generator) -> None:
        reach = ceil(height_m * scale * 1.2) + STAMP_PX
        self._canvas = Canvas(2 * reach, reach + reach // 4, origin=(reach, reach))
        self._regions = 0
        self.scale = scale
        self.pixel_m = 1 / scale
        self.is_near = scale >= GROUND_SCALE
        self.dice = dice

    def new_sway(self) -> int:
        self._regions += 1
        return self._regions % SWAY_REGIONS + 1

    def pixels_within(self, low: Floats, high: Floats) -> Floats:
        """The centre of every pixel in a box."""
        corner = np.floor(low * self.scale)
        size = (np.ceil(high * self.scale) - corner).astype(np.intp).tolist()
        return np.asarray((np.indices(size).reshape(2, -1).T + corner + 0.5) / self.scale)

    def pixels_along(self, spine: Floats, radii: Floats) -> tuple[Floats, Ints]:
        """The pixels that a tapering line covers, and the joint of it that each lies by."""
        radii = np.maximum(radii, THINNEST_PX * self.pixel_m)
        reach = radii.max()
        places = self.pixels_within(spine.min(axis=0) - reach, spine.max(axis=0) + reach)
        gaps = np.hypot(places[:, :1] - spine[:, 0], places[:, 1:] - spine[:, 1]) - radii
        joints = gaps.argmin(axis=1)
        # Each joint reaches half way to the next, or a thin line would be a string of beads.
        offsets, strides = places - spine[joints], np.asarray(np.gradient(spine, axis=0))[joints]
        along = _share_along(offsets, strides).clip(-0.5, 0.5)
        covered = lengths(offsets - along[:, None] * strides) < radii[joints]
        return places[covered], joints[covered]

    def dab(self, places: Floats, paint: Paint) -> None:
        """One pixel at each place."""
        canvas = self._canvas
        height, width = canvas.slot.shape
        right, up = np.floor(places * self.scale).astype(np.intp).T
        rows, columns = canvas.origin[1] - 1 - up, canvas.origin[0] + right
        pixels = rows.clip(0, height - 1), columns.clip(0, width - 1)
        step = np.clip(np.rint(paint.step), DEEPEST, BRIGHTEST).astype(np.intp)
        in_shade, in_light = (canvas.slot_of(material) for material in _materials(paint.ramp))
        canvas.slot[pixels] = np.where(step > MIDDLE, in_light, in_shade)
        canvas.tone[pixels] = STEP_TONES[step]
        canvas.normal[pixels] = unit(paint.normal)
        canvas.sway[pixels] = paint.sway

    def spikes(self, roots: Floats, tips: Floats, radius: float, paint: Paint) -> None:
        """Straight strokes that taper to a point: needles and leaflets."""
        low, high = np.minimum(roots, tips).min(axis=0), np.maximum(roots, tips).max(axis=0)
        places = self.pixels_within(low - radius, high + radius)
        ways, offsets = tips - roots, places[:, None] - roots
        along = _share_along(offsets, ways).clip(0, 1)
        gaps = lengths(offsets - along[..., None] * ways)
        covered = gaps < radius * (1 - along) + 0.4 * self.pixel_m
        self.dab(places[covered.any(axis=1)], paint)

    def stamp(self, stamps: Ints, places: Floats, paint: Paint) -> None:
        """One of a stack of stamps centred on each place."""
        which, rows, columns = np.nonzero(stamps != CLEAR)
        offsets = np.column_stack([columns - STAMP_PX // 2, STAMP_PX // 2 - rows])
        centres = np.floor(places * self.scale)[which] + 0.5
        lifts = stamps[which, rows, columns].astype(np.float64)
        self.dab((centres + offsets) / self.scale, paint.lifted(lifts))

    def adorn(self, ornament: Ornament, place: Floats, sway: int) -> None:
        choices = ornament.near if self.is_near else ornament.far
        stamp = lifts_of(choices[self.dice.integers(len(choices))])
        self.stamp(stamp[None], place[None], Paint(ornament.ramp, MIDDLE, SKYWARD, sway))

    def tidy(self) -> None:
        """Paints over each pixel unlike all four beside it, in the commonest of their inks."""
        canvas = self._canvas
        ink = canvas.slot * len(Tone) + canvas.tone
        around = np.stack([beside(ink, *side) for side in SIDES])
        rows, columns = np.nonzero((around != ink).all(axis=0))
        around = around[:, rows, columns]
        agreeing = (around[:, None] == around).sum(axis=0) * (around > 0)
        right, down = np.array(SIDES)[agreeing.argmax(axis=0)].T
        for layer in (canvas.slot, canvas.tone, canvas.normal, canvas.sway):
            layer[rows, columns] = layer[rows + down, columns + right]

    def finish(self) -> Sprite:
        """Crops first: most of the canvas is bare, and the stylise pass would labour over it."""
        canvas = self._canvas
        rows, columns = np.nonzero(canvas.slot)
        top, left = int(rows.min()), int(columns.min())
        window = slice(top, rows.max() + 1), slice(left, columns.max() + 1)
        height, width = canvas.slot[window].shape
        cropped = Canvas(width, height, origin=(canvas.origin[0] - left, canvas.origin[1] - top))
        cropped.materials = canvas.materials
        cropped.slot, cropped.tone = canvas.slot[window], canvas.tone[window]
        cropped.normal, cropped.sway = canvas.normal[window], canvas.sway[window]
        return stylise(cropped, FLAT)


@cache
def lifts_of(stamp: Stamp) -> Ints:
    """A stamp centred in a square of the one size, so that many can be stacked."""
    lifts = np.full((STAMP_PX, STAMP_PX), CLEAR, np.intp)
    for row, marks in enumerate(stamp, start=(STAMP_PX - len(stamp)) // 2):
        for column, mark in enumerate(marks, start=(STAMP_PX - len(marks)) // 2):
            lifts[row, column] = LIFTS.get(mark, CLEAR)
    return lifts


def _share_along(offsets: Floats, ways: Floats) -> Floats:
    return np.asarray((offsets * ways).sum(axis=-1) / (lengths(ways) ** 2 + TINY))


@cache
def _materials(ramp: Ramp) -> tuple[Material, Material]:
    """A ramp is two materials of three tones each: one in the shade and one in the light."""
    in_shade, in_light = (
        Material(name, mid, ramp.glow, shadow=shadow, light=light, outlined=ramp.outlined)
        for name, (shadow, mid, light) in (("shade", ramp.colours[:3]), ("light", ramp.colours[2:]))
    )
    return in_shade, in_light

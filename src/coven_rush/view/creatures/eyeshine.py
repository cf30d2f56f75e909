"""The eyes of wild creatures near the witch, which glint through the leaves when she is aloft."""

from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, mix
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.eyes_and_gear import BLINK_STAGGER_S
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

FAINTEST_M: Final = 55.0
BRIGHTEST_M: Final = 35.0
FACE_RIGHT: Final = 0.2
FACE_UP: Final = 0.6
"""Where the face is, as fractions of the sprite's width and height."""
EYES_APART_PX: Final = 4
BLINK_EVERY_S: Final = 3.1
BLINK_S: Final = 0.2
PALENESS: Final = 0.35
"""How much white is mixed in, so that even a dark iris shines."""


def draw_eyeshine(
    scene: SceneBuilder,
    frame: FrameContext,
    shown: ShownCreature,
    sprite: int,
    facing: float,
    iris: Rgb,
) -> None:
    shine = smoothstep(frame.distance_from_witch(shown.x, shown.y), FAINTEST_M, BRIGHTEST_M)
    if shine == 0 or shown.creature.state is not State.WILD or shown.pose is Pose.ASLEEP:
        return
    if (frame.seconds + shown.creature.id * BLINK_STAGGER_S) % BLINK_EVERY_S <= BLINK_S:
        return
    right = round(FACE_RIGHT * scene.width_px(sprite)) * facing
    up = round(FACE_UP * scene.height_px(sprite))
    for side in [-1, 1]:
        scene.overlays.add(
            scene.icon("pixel"),
            shown.place,
            nudge=(right + side * EYES_APART_PX / 2, -up),
            stretch=(2, 2),
            tint=mix(iris, WHITE, PALENESS),
            opacity=shine,
            glow=1.0,
            nearer=ON_TOP,
        )

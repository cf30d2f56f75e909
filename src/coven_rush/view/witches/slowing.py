"""Shows that a witch is slowed: strands that tie her to the ground, and how long it has left."""

from math import tau
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance
from coven_rush.gfx.vertex_writers import Pair, Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.state.witch import Witch
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import MarkPen
from coven_rush.view.primitives import on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

SNARE: Final = MarkPen(rgb("#ffc078"), width=2.0, opacity=1.0)
"""Ochre like the marks that slow her, since the cause may be slime, frost or anything else."""
STRAND: Final = MarkPen(SNARE.colour, width=1.0, opacity=0.9)
STRANDS: Final = 5
STRAND_TOP_M: Final = 1.4
PUDDLE_M: Final = 2.4
DRAG_S: Final = 0.18
"""The strands' feet trail this far behind her."""
FULL_RING_S: Final = 2.0
ICON_PX: Pair = (-15.0, -30.0)


def draw_slowing(scene: SceneBuilder, frame: FrameContext, witch: Witch, place: Place) -> None:
    until = max([slowing.until for slowing in witch.slowings])
    left_s = (until - frame.game.steps) * STEP_S
    if left_s < 0.0:
        return
    scene.overlays.add(scene.icon("slowed"), place, nudge=ICON_PX, nearer=ON_TOP)
    if not witch.on_ground:
        return
    x, y, _ = place
    SNARE.timer(scene, (x, y, 0.0), PUDDLE_M, min(1.0, left_s / FULL_RING_S))
    scene.overlays.add(
        scene.icon("splat"), (x, y, 0.0), tint=SNARE.colour, nearer=2.0, stance=Stance.FLAT
    )
    puddle = (x - witch.velocity_x * DRAG_S, y - witch.velocity_y * DRAG_S, 0.0)
    for strand in range(STRANDS):
        foot = on_circle(puddle, PUDDLE_M, tau * strand / STRANDS)
        STRAND.path(scene, [foot, raised(place, STRAND_TOP_M)])

"""Relics, where they are buried or have been put down."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.pose_names_and_counts import RELIC_POSES
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

GLEAM = rgb("#d8b0ff")
GLEAM_M: Final = 12.0
GLINT_M: Final = 5.0
GLINT_FRAMES: Final = 4


def relic_variant(relic: Relic) -> int:
    """The index of the relic's bottle. A kind that a tuning file adds borrows a built-in one."""
    if relic.kind in RELIC_POSES:
        return RELIC_POSES.index(relic.kind)
    return relic.id % len(RELIC_POSES)


def draw_relics(scene: SceneBuilder, frame: FrameContext) -> None:
    bounds = scene.projection.bounds(GLEAM_M)
    for relic in frame.game.relics:
        if not bounds.contains(relic.x, relic.y) or relic.whereabouts is Whereabouts.CARRIED:
            continue
        prop = "relic" if relic.whereabouts is Whereabouts.BURIED else "dug-relic"
        bottle, place = scene.prop(prop, RELIC_POSES[relic_variant(relic)]), (relic.x, relic.y, 0.0)
        scene.solids.add(bottle, place, glow=0.3, stance=Stance.CHARACTER)
        if relic.free:
            # The glint shows through the leaves, or a relic under a crown could never be found.
            gleam = 0.5 + 0.5 * sin(frame.seconds * 4 + relic.id)
            glint = scene.icon("spark", round((GLINT_FRAMES - 1) * gleam))
            scene.overlays.add(glint, (relic.x, relic.y, GLINT_M), nearer=ON_TOP)
            scene.lights.add((relic.x, relic.y, 2.0), GLEAM, GLEAM_M)

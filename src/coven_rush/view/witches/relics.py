"""Relics, where they are buried or have been put down."""

from math import sin

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.prop_poses import RELIC_POSES
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance, lights, sprites
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.view.frame_context import Moment
from coven_rush.view.scene_builder import Stage

GLEAM = rgb("#d8b0ff")
GLEAM_M = 12.0
GLINT_M = 5.0
GLINT_FRAMES = 4


def look_of(relic: Relic) -> int:
    """Which bottle it is. A kind that a tuning file has named for itself borrows one."""
    if relic.kind in RELIC_POSES:
        return RELIC_POSES.index(relic.kind)
    return relic.id % len(RELIC_POSES)


def draw_relics(stage: Stage, moment: Moment) -> None:
    bounds = stage.projection.bounds(GLEAM_M)
    for relic in moment.game.relics:
        if not bounds.covers(relic.x, relic.y) or relic.whereabouts is Whereabouts.CARRIED:
            continue
        prop = "relic" if relic.whereabouts is Whereabouts.BURIED else "dug-relic"
        bottle, place = stage.prop(prop, RELIC_POSES[look_of(relic)]), (relic.x, relic.y, 0.0)
        stage.solids.append(sprites(bottle, place, glow=0.3, stance=Stance.CHARACTER))
        if relic.free:
            # The glint shows through the leaves, or a relic under a crown could never be found.
            frame = round((GLINT_FRAMES - 1) * (0.5 + 0.5 * sin(moment.seconds * 4 + relic.id)))
            neck = (relic.x, relic.y, GLINT_M)
            stage.overlays.append(sprites(stage.icon("spark", frame), neck, nearer=ON_TOP))
            stage.lights.append(lights((relic.x, relic.y, 2.0), GLEAM, GLEAM_M))

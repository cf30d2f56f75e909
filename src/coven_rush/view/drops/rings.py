"""Draws each drop: light that draws in, and then a ring that stands up like a level meter."""

from math import cos, sin, tau
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, light_colour, mix, rgb, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import clamp, lerp
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.witch.bass_drop import ring_radius
from coven_rush.view.drops.timing import SPREAD_S, seconds_from, spread_fraction
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_circle, on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

BASS: Final = "#ff5ad8"
RING_COLOURS: Final = [BASS, "#a070ff", "#58e0ff"]
CULL_MARGIN_M: Final = 14.0
"""Allows for the ring's lights, and the height of its bars."""
SIDES: Final = 48
STREAKS: Final = 18
CHEST_M: Final = 2.6
BREATH_LIGHT_M: Final = 9.0
RING_S: Final = 1.5
BAND_GAP_S: Final = 0.09
BARS: Final = 54
BAR_M: Final = 5.5
BAR_PX: Final = 3.0
NEAR_BAR_FRACTION: Final = 0.45
"""Those on the near side are lower, or they would fence off the dancers."""
LAMPS: Final = 9
LAMP_REACH_M: Final = 12.0
LAMP_STRENGTH: Final = 1.7
REDUCED_LAMP_STRENGTH: Final = 0.6
SMALL_RING_S: Final = 0.7
SMALL_SIDES: Final = 28
SMALL_BARS: Final = 14
SMALL_BAR_M: Final = 1.6


def draw_drops(scene: SceneBuilder, frame: FrameContext) -> None:
    game = frame.game
    # Newest first, since only the first few can bend the plants.
    for drop in reversed(game.drops):
        age_s, reach_m = seconds_from(frame, drop.due_at), ring_radius(game, drop)
        if not reach_m or not scene.can_see(drop.x, drop.y, reach_m + CULL_MARGIN_M):
            continue
        centre, full = (drop.x, drop.y, 0.0), drop.full
        if age_s < 0.0:
            if full and age_s > -game.tuning.drop.breath_s:
                _draw_breath(scene, frame, drop, reach_m, age_s)
        elif full:
            scene.bass_rings.add((drop.x, drop.y), reach_m, age_s, strength=1.0)
            _draw_full_ring(scene, frame, centre, reach_m, age_s)
        elif age_s < SMALL_RING_S:
            strength = drop.strength * smoothstep(age_s, SMALL_RING_S, SPREAD_S) / 2
            scene.bass_rings.add((drop.x, drop.y), reach_m, age_s, strength=strength)
            _draw_small_ring(scene, centre, reach_m, age_s)


def _ring_colour(index: int) -> Rgb:
    return rgb(RING_COLOURS[index % len(RING_COLOURS)])


def _draw_breath(
    scene: SceneBuilder, frame: FrameContext, drop: BassDrop, reach_m: float, age_s: float
) -> None:
    x, y = frame.position_of(frame.game.witches[drop.witch]) if drop.follows else (drop.x, drop.y)
    drawn = smoothstep(age_s, -frame.game.tuning.drop.breath_s - SPREAD_S / 4, 0.0)
    for streak in range(STREAKS):
        bearing, far_m = streak * GOLDEN_ANGLE, reach_m * (0.7 + 0.3 * (streak % 3))
        head = on_circle((x, y, CHEST_M), lerp(far_m, 2.5, drawn), bearing)
        tail = on_circle((x, y, CHEST_M), lerp(far_m, 5.0, drawn * drawn), bearing)
        colour = mix(_ring_colour(streak), WHITE, 0.4)
        scene.strokes.add(head, tail, colour, width=1.0 + streak % 2, nearer=scene.over_leaves(6.0))
        scene.overlays.add(scene.icon("spark", 1), head, nearer=scene.over_leaves(6.0))
    scene.lights.add((x, y, CHEST_M), scale_colour(light_colour(BASS), 3 * drawn), BREATH_LIGHT_M)


def _draw_full_ring(
    scene: SceneBuilder, frame: FrameContext, centre: Place, reach_m: float, age_s: float
) -> None:
    left = smoothstep(age_s, RING_S, SPREAD_S)
    if not left:
        return
    radius_m = reach_m * min(1.0, spread_fraction(age_s))
    for band in range(len(RING_COLOURS)):
        _draw_band(scene, centre, reach_m, age_s - band * BAND_GAP_S, _ring_colour(band))
    ground = (centre[0], centre[1])
    scene.zones.add(ground, ground, radius_m, rgb(BASS), fill=0.08 * left, edge=left)
    _draw_bars(scene, frame, centre, radius_m, left)
    reduced = frame.settings.display.reduced_flashing
    strength = (REDUCED_LAMP_STRENGTH if reduced else LAMP_STRENGTH) * left * radius_m / reach_m
    for lamp in range(LAMPS):
        colour = scale_colour(light_colour(RING_COLOURS[lamp % len(RING_COLOURS)]), strength)
        place = on_circle(raised(centre, 2.0), radius_m, tau * (lamp + 0.5) / LAMPS)
        scene.lights.add(place, colour, LAMP_REACH_M)


def _draw_band(
    scene: SceneBuilder, centre: Place, reach_m: float, age_s: float, colour: Rgb
) -> None:
    """A thick ring with a white core, which thins away once it has reached the rim."""
    left = smoothstep(age_s, 1.6 * SPREAD_S, 0.6 * SPREAD_S)
    if age_s <= 0.0 or not left:
        return
    radius_m, nearer = reach_m * min(1.0, spread_fraction(age_s)), scene.over_leaves(2.0)
    width, core = 1.0 + 4.0 * left, mix(colour, WHITE, 0.8)
    draw_circle(
        scene, centre, radius_m, colour, opacity=left, width=width, sides=SIDES, nearer=nearer
    )
    draw_circle(scene, centre, radius_m, core, opacity=left, sides=SIDES, nearer=nearer)


def _draw_bars(
    scene: SceneBuilder, frame: FrameContext, centre: Place, radius_m: float, left: float
) -> None:
    nearer = scene.over_leaves(2.0)
    for bar in range(BARS):
        bearing = tau * (bar + 0.5) / BARS
        level = 0.55 + 0.45 * sin(bar * GOLDEN_ANGLE + frame.beat * tau) * cos(bar * 0.45)
        side = lerp(NEAR_BAR_FRACTION, 1.0, clamp(0.5 + cos(bearing), 0.0, 1.0))
        foot = on_circle(centre, radius_m, bearing)
        top = raised(foot, BAR_M * level * side * left)
        colour, opacity = _ring_colour(bar * LAMPS // BARS), min(0.85, 2 * left)
        scene.strokes.add(foot, top, colour, width=BAR_PX, opacity=opacity, nearer=nearer)
        peak = raised(top, 0.7)
        scene.strokes.add(peak, peak, WHITE, width=BAR_PX, opacity=opacity, nearer=nearer)


def _draw_small_ring(scene: SceneBuilder, centre: Place, reach_m: float, age_s: float) -> None:
    """It has no light of its own, since a late build makes many."""
    left, nearer = smoothstep(age_s, SMALL_RING_S, SPREAD_S / 2), scene.over_leaves(2.0)
    radius_m, colour = reach_m * min(1.0, spread_fraction(age_s)), rgb(BASS)
    draw_circle(
        scene, centre, radius_m, colour, opacity=left, width=2.0, sides=SMALL_SIDES, nearer=nearer
    )
    for bar in range(SMALL_BARS):
        foot = on_circle(centre, radius_m, tau * (bar + 0.5) / SMALL_BARS)
        top = raised(foot, SMALL_BAR_M * left * (1.0 - 0.4 * (bar % 2)))
        scene.strokes.add(foot, top, _ring_colour(bar), width=2.0, opacity=left, nearer=nearer)

"""Draws vents: a glow that swells all through the rest, the warning mark, and the eruption."""

from math import sin
from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx.colour import light_colour, mix, rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import FOUNTAIN_FRAMES, VENT_VARIANTS
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.island.island import Vent
from coven_rush.rules.maths import clamp, lerp
from coven_rush.rules.twists.vent_timing import is_live, next_eruption, round_steps
from coven_rush.view.creatures.mark_shape import MarkShape, draw_hazard
from coven_rush.view.easing import ease_out_cubic, smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.effects.smoke import BILLOW_SIZES
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import raised
from coven_rush.view.scene_builder import SceneBuilder

VENT_LIGHT = light_colour("#ff9030")
LIT_SMOKE = rgb("#c88850")
COLD_SMOKE = rgb("#70647c")
CULL_MARGIN_M: Final = 14.0
TALLEST_M: Final = 22.0
FOUNTAIN_S: Final = 1.1
COOLING_S: Final = 2.2
RESTING_HEAT: Final = 0.45
"""What it has swelled to, out of 1, by the time of its warning."""
FADE_IN_S: Final = 0.15
NEAR_M: Final = 10.0
FAR_M: Final = 26.0
FAR_WEIGHT: Final = 0.55
"""Of a mark that she is far from. It still shows, since she may be luring a foe to it."""
ERUPTION_LIGHT: Final = 1.0
REDUCED_ERUPTION_LIGHT: Final = 0.3
SMOKE_S: Final = 3.2
PUFFS: Final = 16


class ShownVent:
    """A vent as it is at the instant of a frame."""

    def __init__(self, frame: FrameContext, vent: Vent) -> None:
        game = frame.game
        eruption, period = next_eruption(game, vent), round_steps(game)
        self.vent = vent
        self.place: Place = (vent.at.x, vent.at.y, 0.0)
        self.variant = int(abs(vent.at.x)) % VENT_VARIANTS
        self.warned_s = -1.0  # How long its mark has shown.
        self.due = 0.0  # From 0 to 1 over its warning.
        self.heat = 0.0
        self.erupted_s = period * STEP_S  # How long ago.
        if is_live(game, eruption.warned_at):
            warning_s = (eruption.strikes_at - eruption.warned_at) * STEP_S
            self.warned_s = (frame.step - eruption.warned_at) * STEP_S
            self.due = clamp(self.warned_s / warning_s, 0.0, 1.0)
            swelling = smoothstep(self.warned_s, warning_s + COOLING_S - period * STEP_S, 0.0)
            self.heat = lerp(RESTING_HEAT * swelling, 1.0, self.due)
        if is_live(game, eruption.warned_at - period) and eruption.strikes_at > period:
            self.erupted_s = frame.seconds_since(eruption.strikes_at - period)
            self.heat = max(self.heat, smoothstep(self.erupted_s, COOLING_S, FOUNTAIN_S / 2))


def vents_in_view(scene: SceneBuilder, frame: FrameContext) -> list[ShownVent]:
    vents = frame.game.island.vents
    if not vents:
        return []
    bounds = scene.projection.bounds(CULL_MARGIN_M, TALLEST_M)
    return [ShownVent(frame, vent) for vent in vents if bounds.contains(vent.at.x, vent.at.y)]


def draw_vents(scene: SceneBuilder, frame: FrameContext) -> None:
    for shown in vents_in_view(scene, frame):
        _draw_crater(scene, frame, shown)
        if shown.warned_s > 0.0 and not scene.aloft:
            _draw_warning(scene, frame, shown)
        if shown.erupted_s < SMOKE_S:
            _draw_smoke(scene, shown)
        if shown.erupted_s < FOUNTAIN_S:
            number = int(shown.erupted_s / FOUNTAIN_S * FOUNTAIN_FRAMES)
            scene.overlays.add(scene.prop("vent", "fountain", number), shown.place, nearer=3.0)


def _draw_crater(scene: SceneBuilder, frame: FrameContext, shown: ShownVent) -> None:
    place, variant = shown.place, shown.variant
    scene.solids.add(scene.prop("vent", "scar", variant), place, stance=Stance.FLAT)
    scene.solids.add(scene.prop("vent", "rim", variant), place, nearer=-1.0)
    glow = scene.prop("vent", "glow", variant)
    scene.overlays.add(glow, place, opacity=shown.heat, nearer=4.0, stance=Stance.FLAT)
    # The light swells and fades with no step in it, so that a ring of vents never strobes.
    blaze = smoothstep(shown.erupted_s, 0.0, 0.2) * smoothstep(shown.erupted_s, FOUNTAIN_S, 0.3)
    reduced = frame.settings.display.reduced_flashing
    blaze *= REDUCED_ERUPTION_LIGHT if reduced else ERUPTION_LIGHT
    light = scale_colour(VENT_LIGHT, 0.2 + 0.3 * shown.heat + blaze)
    reach_m = shown.vent.radius * (1.2 + 0.6 * shown.heat + 1.2 * blaze)
    scene.lights.add(raised(place, 2.0), light, reach_m)
    if not scene.aloft:
        embers = particles_of(bursts()["vent_embers"])
        embers.draw_looping(scene, place, frame.seconds + place[0], 0.2 + 0.8 * shown.heat)


def _draw_warning(scene: SceneBuilder, frame: FrameContext, shown: ShownVent) -> None:
    centre, radius = (shown.place[0], shown.place[1]), shown.vent.radius
    away_m = frame.distance_from_witch(centre[0], centre[1]) - radius
    weight = lerp(1.0, FAR_WEIGHT, smoothstep(away_m, NEAR_M, FAR_M))
    weight *= min(1.0, shown.warned_s / FADE_IN_S)
    filled = MarkShape(centre, centre, radius * shown.due)
    draw_hazard(scene, MarkShape(centre, centre, radius), filled, weight)


def _draw_smoke(scene: SceneBuilder, shown: ShownVent) -> None:
    x, y, _ = shown.place
    age = shown.erupted_s / SMOKE_S
    opacity = 0.6 * smoothstep(age, 0.05, 0.25) * smoothstep(age, 1.0, 0.4)
    tint = mix(LIT_SMOKE, COLD_SMOKE, smoothstep(age, 0.1, 0.45))
    for puff in range(PUFFS // 2 if scene.aloft else PUFFS):
        height = (puff * 7 % PUFFS + 1) / PUFFS
        risen = height * ease_out_cubic(age)
        aside_m = sin(puff * 2.4 + x) * 3.0 * risen + 4.0 * age * height
        size = int((BILLOW_SIZES - 1) * (0.5 + 0.5 * risen) * (0.5 if scene.aloft else 1.0) + 0.5)
        place = (x + aside_m, y + 0.5, 1.5 + 0.8 * TALLEST_M * risen)
        scene.overlays.add(scene.icon("billow", size), place, tint=tint, opacity=opacity)

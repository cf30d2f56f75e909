"""Draws speakers and soundsystems: springing from their stones, playing, damaged and ruined."""

from math import cos, sin
from typing import Final

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import grey, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.recovery import mending
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.meter_bars import MeterBar
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.primitives import moved
from coven_rush.view.terrain.generation.island_variants import island_variants

CHARGE_S: Final = 1.5
STRETCH_S: Final = 0.45
CHARGE_LAMP: Place = (0.0, -1.0, 2.0)
CHARGE_REACH_M: Final = 13.0
SPRING_S: Final = 0.7
CRACKLE_S: Final = 1.5
ARCS: Final = 3
ARC_SEGMENTS: Final = 6
ARCS_PER_S: Final = 12
ARC = rgb("#d8f0ff")
ARC_NOISE: Final[list[list[list[float]]]] = (
    np.random.default_rng(0).uniform(-1, 1, (16, ARCS, ARC_SEGMENTS + 1)).tolist()
)
"""By moment, arc and joint."""
DAMAGED_FRACTION: Final = 0.5
BEATS_PER_DROPOUT: Final = 3
DROPOUT_LIGHT: Final = 0.55
FIGHT_TINT_LOSS: Final = 0.25
"""In a fight it is the backdrop, and must not outshine the animals."""
JOLT_S: Final = 0.12
THUMP_BEATS: Final = 0.3
EMBERS = rgb("#ff4820")
EMBERS_LAMP: Place = (0.0, -1.0, 1.0)
HEALTH = rgb("#ffb03c")
MENDING = rgb("#7cffb8")
BAR_GAP_PX: Final = 6


class SpeakerModel:
    """The size and health bar of a home speaker or of a soundsystem."""

    def __init__(
        self,
        *,
        half_width_m: float,
        height_m: float,
        glow: float,
        bar: MeterBar,
        ports: list[float],
    ) -> None:
        self.half_width_m = half_width_m
        self.height_m = height_m
        self.glow = glow
        """It keeps some of its own colours under the party's amber lamps."""
        self.health_bar = bar
        self.mending_bar = MeterBar(MENDING, bar.width_px, bar.height_px)
        self.ports = ports
        """Where smoke comes out, in half widths east of the middle."""


SPEAKER: Final = SpeakerModel(
    half_width_m=1.8, height_m=4.6, glow=0.15, bar=MeterBar(HEALTH, 16), ports=[-0.4]
)
SOUNDSYSTEM: Final = SpeakerModel(
    half_width_m=5.0, height_m=8.5, glow=0.35, bar=MeterBar(HEALTH, 36, 3), ports=[-0.4, 0.45]
)


def draw_charging_stone(context: PartyContext, sprite: int, place: Place, left_s: float) -> None:
    """A stone that is about to become a speaker or soundsystem glows white and stretches."""
    scene = context.scene
    charge, pull = smoothstep(left_s, CHARGE_S, STRETCH_S), smoothstep(left_s, STRETCH_S, 0.0)
    tremble = (round(sin(context.frame.seconds * 60) * charge), 0)
    stretch = (1 - 0.35 * pull, 1 + 0.8 * pull)
    scene.solids.add(sprite, place, nudge=tremble, stretch=stretch, flash=charge)
    scene.lights.add(moved(place, CHARGE_LAMP), grey(charge), CHARGE_REACH_M)
    context.draw_sparkles(party().sparkles.charging, place, charge)


def draw_soundsystem(context: PartyContext, system: Soundsystem, opacity: float = 1.0) -> None:
    scene, frame = context.scene, context.frame
    model = SPEAKER if system.area == HOME else SOUNDSYSTEM
    place, health = (system.x, system.y, 0.0), system.health / system.full_health
    if model is SPEAKER:
        prop, mirror = "speaker", -1 if system.x > 1 else 1
    else:
        prop = island_variants(frame.game.island).soundsystems[system.area]
        mirror = -1 if system.area % 2 else 1
    if not system.standing:
        ruin = scene.prop(prop, "ruined")
        scene.solids.add(ruin, place, stretch=(mirror, 1), opacity=opacity)
        _draw_smouldering(context, system, model, place)
        return

    power, damaged = context.power_at(system.x, system.y), health < DAMAGED_FRACTION
    thump = frame.beat % 1 < THUMP_BEATS and power > 0.5
    # From the treetops a soundsystem has one frame for each state.
    thump = thump and (model is SPEAKER or not scene.aloft)
    sprite = scene.prop(prop, "damaged" if damaged else "whole", int(thump))
    age_s, hit_s = frame.seconds_since(system.rose_at), frame.seconds_since(system.hit_at)
    # It starts as thin as the stone ended, squats too far, and settles.
    wide = 0.3 + 0.7 * ease_out_back(age_s / SPRING_S)
    tall = 2 - wide if model is SPEAKER else 1 - (wide - 1) * 0.3
    flicker = flicker_factor(context, system)
    dimming = 0.0 if scene.aloft else FIGHT_TINT_LOSS * context.fights.at(system.area).cleared
    scene.solids.add(
        sprite,
        place,
        nudge=(int(hit_s < JOLT_S), 0),
        stretch=(mirror * wide, tall),
        flash=smoothstep(age_s, SPRING_S, 0.1),
        tint=grey((0.55 + 0.45 * power * flicker) * (1 - dimming)),
        opacity=opacity,
        glow=model.glow,
    )
    if age_s < CRACKLE_S or (damaged and power > 0 and flicker < 1):
        _draw_arcs(context, model, place)
    if damaged:
        ports = (system.x, system.y, model.height_m * 0.3)
        _draw_port_smoke(context, model, ports, 1 - health / DAMAGED_FRACTION / 2)
        context.draw_sparkles(party().sparkles.short_circuit, place, power, ahead_s=system.id)
    if health < 1 and mending(frame.game, system):
        _draw_mending(context, system, model, scene.height_px(sprite) + BAR_GAP_PX)
    elif hit_s < presentation().party.under_siege_s:
        model.health_bar.draw(scene, place, health, up_px=scene.height_px(sprite) + BAR_GAP_PX)


def flicker_factor(context: PartyContext, system: Soundsystem) -> float:
    """Scales a soundsystem's lights. A damaged one dims for half of every third beat."""
    if context.reduced_flashing or system.health >= DAMAGED_FRACTION * system.full_health:
        return 1.0
    dropping_out = (context.frame.beat + system.id) % BEATS_PER_DROPOUT < 0.5
    return DROPOUT_LIGHT if dropping_out else 1.0


def _draw_mending(
    context: PartyContext, system: Soundsystem, model: SpeakerModel, bar_up_px: float
) -> None:
    scene, place = context.scene, (system.x, system.y, 0.0)
    model.mending_bar.draw(scene, place, system.health / system.full_health, up_px=bar_up_px)
    if not scene.aloft:
        fraction = model.half_width_m / SOUNDSYSTEM.half_width_m
        context.draw_sparkles(party().sparkles.mending, place, fraction, ahead_s=system.id)


def _draw_arcs(context: PartyContext, model: SpeakerModel, place: Place) -> None:
    """Electric arcs that crawl up a soundsystem's sides and over its top."""
    rate = ARCS_PER_S / (3 if context.reduced_flashing else 1)
    for noise in ARC_NOISE[int(context.frame.seconds * rate) % len(ARC_NOISE)]:
        joints = []
        for joint, roll in enumerate(noise):
            angle, out = noise[0] * 1.3 + 0.9 * joint / ARC_SEGMENTS - 0.45, 1.0 + 0.2 * roll
            east, up = sin(angle) * model.half_width_m * 1.2, abs(cos(angle)) * model.height_m
            joints.append(moved(place, (east * out, 0.0, up * out)))
        for segment in range(ARC_SEGMENTS):
            context.scene.strokes.add(joints[segment], joints[segment + 1], ARC, nearer=3.0)


def _draw_port_smoke(
    context: PartyContext, model: SpeakerModel, middle: Place, thickness: float
) -> None:
    for port in model.ports:
        place = moved(middle, (port * model.half_width_m, 0.0, 0.0))
        draw_smoke(context.scene, place, context.frame.seconds, thickness * 1.8)


def _draw_smouldering(
    context: PartyContext, ruin: Soundsystem, model: SpeakerModel, place: Place
) -> None:
    frame, heat = context.frame, context.power_at(ruin.x, ruin.y)
    _draw_port_smoke(context, model, place, frame.eased_since(ruin.hit_at, 2.0))
    context.draw_sparkles(party().sparkles.embers, place, heat, ahead_s=ruin.id)
    glow = scale_colour(EMBERS, heat * (1.1 + 0.2 * sin(frame.seconds * 2 + ruin.id)))
    context.scene.lights.add(moved(place, EMBERS_LAMP), glow, model.half_width_m * 2 + 4)

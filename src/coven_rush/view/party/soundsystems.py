"""Draws speakers and soundsystems: springing from their stones, playing, damaged and ruined."""

from math import sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import WHITE, light_batch, points, sprite_batch
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.meter_bars import MeterBar
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.primitives import polylines, unit_steps

CHARGE_S = 1.5
STRETCH_S = 0.45
CHARGE_REACH_M = 13.0
SPRING_S = 0.7
CRACKLE_S = 1.5
ARCS, ARC_SEGMENTS = 3, 6
ARCS_PER_S = 12
ARC = rgb("#d8f0ff")
DAMAGED_FRACTION = 0.5
BEATS_PER_DROPOUT = 3
DROPOUT_LIGHT = 0.55
VENTS = (-0.4, 0.45)
"""Where smoke comes out, in half widths east of the middle. A speaker has only the first."""
JOLT_S = 0.12
THUMP_BEATS = 0.3
EMBERS = rgb("#ff4820")
HEALTH = rgb("#ffb03c")
_ARC_NOISE = np.random.default_rng(0).uniform(-1, 1, (16, ARCS, ARC_SEGMENTS + 1))


class SpeakerModel(NamedTuple):
    """The prop, size and health bar of a home speaker or of a soundsystem."""

    prop: str
    half_width_m: float
    height_m: float
    health_bar: MeterBar


SPEAKER = SpeakerModel("speaker", half_width_m=1.8, height_m=4.6, health_bar=MeterBar(HEALTH, 16))
SOUNDSYSTEM = SpeakerModel(
    "soundsystem", half_width_m=5.0, height_m=8.5, health_bar=MeterBar(HEALTH, 36, 3)
)


def draw_charging_stone(
    context: PartyContext, sprite_id: int, place: Floats, left_s: float
) -> None:
    """A stone that is about to become a speaker or soundsystem glows white and stretches."""
    scene, seconds = context.scene, context.frame.seconds
    charge, pull = smoothstep(left_s, CHARGE_S, STRETCH_S), smoothstep(left_s, STRETCH_S, 0.0)
    tremble = (round(sin(seconds * 60) * charge), 0)
    stretch = (1 - 0.35 * pull, 1 + 0.8 * pull)
    scene.solids.append(
        sprite_batch(sprite_id, place, nudge=tremble, stretch=stretch, flash=charge)
    )
    scene.lights.append(
        light_batch(place + points(0, -1, 2), scale_colour(WHITE, charge), CHARGE_REACH_M)
    )
    context.particles.draw_looping(party().sparkles.charging, place, seconds, charge)


def draw_soundsystem(context: PartyContext, system: Soundsystem, opacity: float = 1.0) -> None:
    scene, frame = context.scene, context.frame
    model = SPEAKER if system.area == HOME else SOUNDSYSTEM
    place, health = np.array([system.x, system.y, 0.0]), system.health / system.full_health
    mirror = -1 if model is SPEAKER and system.x > 1 else 1
    if not system.standing:
        ruin = scene.prop(model.prop, "ruined")
        scene.solids.append(sprite_batch(ruin, place, stretch=(mirror, 1), opacity=opacity))
        _draw_smouldering(context, system, model, place)
        return

    power, damaged = context.power_at(system.x, system.y), health < DAMAGED_FRACTION
    thump = frame.beat % 1 < THUMP_BEATS and power > 0.5
    sprite_id = scene.prop(model.prop, "damaged" if damaged else "whole", int(thump))
    age_s, hit_s = frame.seconds_since(system.rose_at), frame.seconds_since(system.hit_at)
    # It starts as thin as the stone ended, squats too far, and settles.
    wide = 0.3 + 0.7 * ease_out_back(age_s / SPRING_S)
    tall = 2 - wide if model is SPEAKER else 1 - (wide - 1) * 0.3
    scene.solids.append(
        sprite_batch(
            sprite_id,
            place,
            nudge=(int(hit_s < JOLT_S), 0),
            stretch=(mirror * wide, tall),
            flash=1 - smoothstep(age_s, 0.1, SPRING_S),
            tint=0.55 + 0.45 * power * flicker_factor(context, system),
            opacity=opacity,
            glow=0.15,
        )
    )
    if age_s < CRACKLE_S or (damaged and power > 0 and flicker_factor(context, system) < 1):
        _draw_arcs(context, model, place)
    if damaged:
        _draw_vent_smoke(context, model, place, 1 - health / DAMAGED_FRACTION / 2)
        context.particles.draw_looping(
            party().sparkles.short_circuit, place, frame.seconds, power, system.id
        )
    if hit_s < presentation().party.under_siege_s:
        model.health_bar.draw(
            scene, place[None], scene.sprites.height[sprite_id] * scene.zoom + 6, health
        )


def flicker_factor(context: PartyContext, system: Soundsystem) -> float:
    """Scales a soundsystem's lights. A damaged one dims for half of every third beat."""
    if context.reduced_flashing or system.health >= DAMAGED_FRACTION * system.full_health:
        return 1.0
    dropping_out = (context.frame.beat + system.id) % BEATS_PER_DROPOUT < 0.5
    return DROPOUT_LIGHT if dropping_out else 1.0


def _draw_arcs(context: PartyContext, model: SpeakerModel, place: Floats) -> None:
    """Electric arcs that crawl up a soundsystem's sides and over its top."""
    rate = ARCS_PER_S / (3 if context.reduced_flashing else 1)
    noise = _ARC_NOISE[int(context.frame.seconds * rate) % len(_ARC_NOISE)]
    angle = noise[:, :1] * 1.3 + unit_steps(ARC_SEGMENTS) * 0.9 - 0.45
    out = 1.0 + 0.2 * noise
    east, up = np.sin(angle) * model.half_width_m * 1.2, np.cos(angle) * model.height_m
    arcs = place + points(east * out, 0.0, np.abs(up) * out)
    context.scene.strokes.append(polylines(arcs, ARC, nearer=3.0))


def _draw_vent_smoke(
    context: PartyContext, model: SpeakerModel, place: Floats, thickness: float
) -> None:
    vents = place + np.multiply.outer(VENTS, (model.half_width_m, 0.0, 0.0))
    vents[:, 2] = model.height_m * 0.3
    vents = vents[: 1 if model is SPEAKER else None]
    draw_smoke(context.scene, vents, context.frame.seconds, thickness * 1.8)


def _draw_smouldering(
    context: PartyContext, ruin: Soundsystem, model: SpeakerModel, place: Floats
) -> None:
    frame = context.frame
    _draw_vent_smoke(
        context, model._replace(height_m=0.0), place, frame.eased_since(ruin.hit_at, 2.0)
    )
    heat = context.power_at(ruin.x, ruin.y)
    context.particles.draw_looping(party().sparkles.embers, place, frame.seconds, heat, ruin.id)
    glow = scale_colour(EMBERS, heat * (1.1 + 0.2 * sin(frame.seconds * 2 + ruin.id)))
    context.scene.lights.append(
        light_batch(place + points(0, -1, 1), glow, model.half_width_m * 2 + 4)
    )

"""Speakers and soundsystems: a stone springs into one, and it thumps, sparks or smoulders."""

from math import sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import WHITE, lights, points, sprites
from coven_rush.rules.island.land import HOME
from coven_rush.rules.state.party import Soundsystem
from coven_rush.view.easing import ramp, spring
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.meter_bars import Gauge
from coven_rush.view.party.party_context import Show
from coven_rush.view.primitives import evenly, threads

CHARGE_S = 1.5
STRETCH_S = 0.45
CHARGE_REACH_M = 13.0
SPRING_S = 0.7
CRACKLE_S = 1.5
ARCS, ARC_PIECES = 3, 6
ARCS_PER_S = 12
ARC = rgb("#d8f0ff")
DAMAGED_SHARE = 0.5
BEATS_TO_A_DROPOUT = 3
DROPOUT_LIGHT = 0.55
VENTS = (-0.4, 0.45)
"""East of its middle, in half widths. A speaker has only the first."""
JOLT_S = 0.12
THUMP_BEATS = 0.3
EMBERS = rgb("#ff4820")
HEALTH = rgb("#ffb03c")
_JAGS = np.random.default_rng(0).uniform(-1, 1, (16, ARCS, ARC_PIECES + 1))


class Build(NamedTuple):
    prop: str
    half_width_m: float
    height_m: float
    gauge: Gauge


SPEAKER = Build("speaker", half_width_m=1.8, height_m=4.6, gauge=Gauge(HEALTH, 16))
SOUNDSYSTEM = Build("soundsystem", half_width_m=5.0, height_m=8.5, gauge=Gauge(HEALTH, 36, 3))


def draw_charging_stone(show: Show, number: int, place: Floats, left_s: float) -> None:
    """In the last moments before it springs, it glows white and stretches."""
    stage, seconds = show.stage, show.moment.seconds
    charge, pull = ramp(left_s, CHARGE_S, STRETCH_S), ramp(left_s, STRETCH_S, 0.0)
    tremble = (round(sin(seconds * 60) * charge), 0)
    stretch = (1 - 0.35 * pull, 1 + 0.8 * pull)
    stage.solids.append(sprites(number, place, nudge=tremble, stretch=stretch, flash=charge))
    stage.lights.append(lights(place + points(0, -1, 2), scaled(WHITE, charge), CHARGE_REACH_M))
    show.particles.loop(party().sparkles.charging, place, seconds, charge)


def draw_stack(show: Show, system: Soundsystem, opacity: float = 1.0) -> None:
    stage, moment = show.stage, show.moment
    build = SPEAKER if system.area == HOME else SOUNDSYSTEM
    place, health = np.array([system.x, system.y, 0.0]), system.health / system.full_health
    mirror = -1 if build is SPEAKER and system.x > 1 else 1
    if not system.standing:
        ruin = stage.prop(build.prop, "ruined")
        stage.solids.append(sprites(ruin, place, stretch=(mirror, 1), opacity=opacity))
        _draw_smouldering(show, system, build, place)
        return

    power, damaged = show.power_at(system.x, system.y), health < DAMAGED_SHARE
    thump = moment.beat % 1 < THUMP_BEATS and power > 0.5
    number = stage.prop(build.prop, "damaged" if damaged else "whole", int(thump))
    age_s, hit_s = moment.since(system.rose_at), moment.since(system.hit_at)
    # It starts as thin as the stone ended, squats too far, and settles.
    wide = 0.3 + 0.7 * spring(age_s / SPRING_S)
    tall = 2 - wide if build is SPEAKER else 1 - (wide - 1) * 0.3
    stage.solids.append(
        sprites(
            number,
            place,
            nudge=(int(hit_s < JOLT_S), 0),
            stretch=(mirror * wide, tall),
            flash=1 - ramp(age_s, 0.1, SPRING_S),
            tint=0.55 + 0.45 * power * steadiness(show, system),
            opacity=opacity,
            glow=0.15,
        )
    )
    if age_s < CRACKLE_S or (damaged and power > 0 and steadiness(show, system) < 1):
        _draw_crackle(show, build, place)
    if damaged:
        _draw_fumes(show, build, place, 1 - health / DAMAGED_SHARE / 2)
        show.particles.loop(party().sparkles.short_circuit, place, moment.seconds, power, system.id)
    if hit_s < presentation().party.under_siege_s:
        build.gauge.draw(stage, place[None], stage.book.height[number] * stage.zoom + 6, health)


def steadiness(show: Show, system: Soundsystem) -> float:
    """A damaged one's lights drop out for half of every third beat."""
    if show.calm or system.health >= DAMAGED_SHARE * system.full_health:
        return 1.0
    dropping_out = (show.moment.beat + system.id) % BEATS_TO_A_DROPOUT < 0.5
    return DROPOUT_LIGHT if dropping_out else 1.0


def _draw_crackle(show: Show, build: Build, place: Floats) -> None:
    """Arcs that crawl up its sides and over its top."""
    rate = ARCS_PER_S / (3 if show.calm else 1)
    jags = _JAGS[int(show.moment.seconds * rate) % len(_JAGS)]
    turn = jags[:, :1] * 1.3 + evenly(ARC_PIECES) * 0.9 - 0.45
    out = 1.0 + 0.2 * jags
    east, up = np.sin(turn) * build.half_width_m * 1.2, np.cos(turn) * build.height_m
    arcs = place + points(east * out, 0.0, np.abs(up) * out)
    show.stage.strokes.append(threads(arcs, ARC, nearer=3.0))


def _draw_fumes(show: Show, build: Build, place: Floats, thickness: float) -> None:
    vents = place + np.multiply.outer(VENTS, (build.half_width_m, 0.0, 0.0))
    vents[:, 2] = build.height_m * 0.3
    vents = vents[: 1 if build is SPEAKER else None]
    draw_smoke(show.stage, vents, show.moment.seconds, thickness * 1.8)


def _draw_smouldering(show: Show, ruin: Soundsystem, build: Build, place: Floats) -> None:
    moment = show.moment
    _draw_fumes(show, build._replace(height_m=0.0), place, moment.eased_since(ruin.hit_at, 2.0))
    heat = show.power_at(ruin.x, ruin.y)
    show.particles.loop(party().sparkles.embers, place, moment.seconds, heat, ruin.id)
    glow = scaled(EMBERS, heat * (1.1 + 0.2 * sin(moment.seconds * 2 + ruin.id)))
    show.stage.lights.append(lights(place + points(0, -1, 1), glow, build.half_width_m * 2 + 4))

"""Sigils on the ground: those that she has put down, and those at the feet of the happy."""

from itertools import pairwise
from math import ceil

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, lights, pairs, points, sprites
from coven_rush.rules import view_rows
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.state.creature import Creature, State
from coven_rush.view.creatures.species_sigils import Insignia
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows, named
from coven_rush.view.primitives import circles, threads
from coven_rush.view.scene_builder import Stage

RADIUS_M = 1.3
LIGHT_M = 6.0
OPEN_S = 0.25
DROP_M = 5.0
UNCLAIMED_STRENGTH = 0.7
BEFORE_FEET_M = 0.8
OVER_HEAD_M = 7.0
"""Aloft, a friend's sigil floats this high, clear of the friend and above the leaves."""
ARRIVED_M = 20.0
"""A guard that is farther from its rune, and has no foe, is still on its way."""
NUMERALS = "0123456789:"
NUMERAL_PX = 4
WAIT_UP_PX = 12


def draw_runes(stage: Stage, moment: Moment, herd: Rows, insignia: Insignia) -> None:
    game = moment.game
    if game.party_over:
        return
    if game.runes:
        placed = named(view_rows.placed_runes(game), view_rows.RUNE_COLUMNS)
        placed = placed.compress(stage.projection.bounds(LIGHT_M).holds(placed["x"], placed["y"]))
        _draw_placed(stage, moment, placed, insignia)

    friendly = herd["state"] == State.HAPPY.value
    if stage.aloft:
        friendly |= herd["state"] == State.LEASHED.value
    friends = herd.compress(friendly & (herd["running_off"] == 0) & (herd["mood"] < 0))
    if len(friends) == 0:
        return
    if stage.aloft:
        over_heads = points(friends["x"], friends["y"], OVER_HEAD_M)
        stage.overlays.append(sprites(insignia.sigils_of(friends), over_heads, nearer=ON_TOP))
    else:
        before_feet = points(friends["x"], friends["y"] - friends["radius"] - BEFORE_FEET_M)
        _draw(stage, friends, before_feet, np.full(len(friends), UNCLAIMED_STRENGTH), insignia)


def _draw_placed(stage: Stage, moment: Moment, runes: Rows, insignia: Insignia) -> None:
    if len(runes) == 0:
        return
    place, strength = points(runes["x"], runes["y"]), ramp(runes["age_s"], 0.0, OPEN_S)
    _draw(stage, runes, place, strength, insignia, drop_m=DROP_M * (1 - strength))
    for at, creature_id in zip(place, runes["creature"].tolist(), strict=True):
        creature = moment.game.creatures[int(creature_id)]
        homing = creature.quarry is None and creature.distance_to(at[0], at[1]) > ARRIVED_M
        if creature.travelling or homing:
            _draw_wait(stage, at, seconds_to_arrive(creature, Point(at[0], at[1])))


def seconds_to_arrive(traveller: Creature, rune: Point) -> float:
    way = [Point(traveller.x, traveller.y), *traveller.way, rune]
    return sum(distance(*leg) for leg in pairwise(way)) / traveller.breed.travel_pace


def _draw_wait(stage: Stage, place: Floats, wait_s: float) -> None:
    minutes, seconds = divmod(ceil(wait_s), 60)
    marks = [NUMERALS.index(mark) for mark in f"{minutes}:{seconds:02}"]
    right = (np.arange(len(marks)) - len(marks) // 2) * NUMERAL_PX + 2 * (1 - len(marks) % 2)
    numerals = stage.icons("numeral", len(NUMERALS))[marks]
    stage.overlays.append(sprites(numerals, place, nudge=pairs(right, -WAIT_UP_PX), nearer=ON_TOP))


def _draw(
    stage: Stage,
    rows: Rows,
    place: Floats,
    strength: Floats,
    insignia: Insignia,
    drop_m: Floats | float = 0.0,
) -> None:
    nearer = ON_TOP if stage.aloft else 1.0
    sigils = sprites(insignia.sigils_of(rows), place, opacity=strength**0.5, nearer=nearer)
    sigils["place"][:, 2] = drop_m
    stage.overlays.append(sigils)
    if not stage.aloft:
        neon, rings = insignia.neons_of(rows), circles(place, RADIUS_M * (0.3 + 0.7 * strength))
        stage.strokes.append(threads(rings, neon, opacity=0.8 * strength))
        stage.lights.append(lights(place, neon * 0.5 * strength[:, None], LIGHT_M))

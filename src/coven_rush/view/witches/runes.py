"""Draws sigils on the ground: placed runes, and those at the feet of happy creatures."""

from itertools import pairwise
from math import ceil

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, light_batch, pairs, points, sprite_batch
from coven_rush.rules import view_rows
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.state.creature import Creature, State
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import circle_paths, polylines
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows, as_rows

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
COUNTDOWN_UP_PX = 12


def draw_runes(
    scene: SceneBuilder, frame: FrameContext, creatures: Rows, species_sigils: SpeciesSigils
) -> None:
    game = frame.game
    if game.party_over:
        return
    if game.runes:
        placed = as_rows(view_rows.placed_runes(game), view_rows.RUNE_COLUMNS)
        placed = placed.compress(
            scene.projection.bounds(LIGHT_M).contains_points(placed["x"], placed["y"])
        )
        _draw_placed(scene, frame, placed, species_sigils)

    friendly = creatures["state"] == State.HAPPY.value
    if scene.aloft:
        friendly |= creatures["state"] == State.LEASHED.value
    friends = creatures.compress(
        friendly & (creatures["running_off"] == 0) & (creatures["mood"] < 0)
    )
    if len(friends) == 0:
        return
    if scene.aloft:
        over_heads = points(friends["x"], friends["y"], OVER_HEAD_M)
        scene.overlays.append(
            sprite_batch(species_sigils.sigils_of(friends), over_heads, nearer=ON_TOP)
        )
    else:
        before_feet = points(friends["x"], friends["y"] - friends["radius"] - BEFORE_FEET_M)
        _draw_sigils(
            scene, friends, before_feet, np.full(len(friends), UNCLAIMED_STRENGTH), species_sigils
        )


def _draw_placed(
    scene: SceneBuilder, frame: FrameContext, runes: Rows, species_sigils: SpeciesSigils
) -> None:
    if len(runes) == 0:
        return
    place, strength = points(runes["x"], runes["y"]), smoothstep(runes["age_s"], 0.0, OPEN_S)
    _draw_sigils(scene, runes, place, strength, species_sigils, drop_m=DROP_M * (1 - strength))
    for at, creature_id in zip(place, runes["creature"].tolist(), strict=True):
        creature = frame.game.creatures[int(creature_id)]
        homing = creature.target is None and creature.distance_to(at[0], at[1]) > ARRIVED_M
        if creature.travelling or homing:
            _draw_countdown(scene, at, seconds_to_arrive(creature, Point(at[0], at[1])))


def seconds_to_arrive(traveller: Creature, rune: Point) -> float:
    way = [Point(traveller.x, traveller.y), *traveller.way, rune]
    return sum(distance(*leg) for leg in pairwise(way)) / traveller.breed.travel_pace


def _draw_countdown(scene: SceneBuilder, place: Floats, wait_s: float) -> None:
    minutes, seconds = divmod(ceil(wait_s), 60)
    glyphs = [NUMERALS.index(glyph) for glyph in f"{minutes}:{seconds:02}"]
    right = (np.arange(len(glyphs)) - len(glyphs) // 2) * NUMERAL_PX + 2 * (1 - len(glyphs) % 2)
    numerals = scene.icons("numeral", len(NUMERALS))[glyphs]
    scene.overlays.append(
        sprite_batch(numerals, place, nudge=pairs(right, -COUNTDOWN_UP_PX), nearer=ON_TOP)
    )


def _draw_sigils(
    scene: SceneBuilder,
    rows: Rows,
    place: Floats,
    strength: Floats,
    species_sigils: SpeciesSigils,
    drop_m: Floats | float = 0.0,
) -> None:
    nearer = ON_TOP if scene.aloft else 1.0
    sigils = sprite_batch(
        species_sigils.sigils_of(rows), place, opacity=strength**0.5, nearer=nearer
    )
    sigils["place"][:, 2] = drop_m
    scene.overlays.append(sigils)
    if not scene.aloft:
        neon, rings = (
            species_sigils.neons_of(rows),
            circle_paths(place, RADIUS_M * (0.3 + 0.7 * strength)),
        )
        scene.strokes.append(polylines(rings, neon, opacity=0.8 * strength))
        scene.lights.append(light_batch(place, neon * 0.5 * strength[:, None], LIGHT_M))

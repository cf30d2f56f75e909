"""A witch's stack of sigils, and the runes that they become on the ground."""

from typing import Final

from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.legends.dreams import offer_rune
from coven_rush.rules.maths import TAU, length
from coven_rush.rules.state.creature import Activity, Creature, Rune, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# The search for a free spot widens in rings, this many to the gap between two runes.
RINGS_PER_GAP: Final = 4
SPOTS_PER_RING: Final = 6


def leash(game: Game, witch: Witch, creature: Creature) -> None:
    """Makes a happy creature hers, for good."""
    creature.state = State.LEASHED
    creature.witch = witch.id
    if creature.target is None:
        creature.activity = Activity.REST
    witch.carried.append(creature)
    game.friends.append(creature.id)
    game.emit(EventKind.LEASHED, creature)


def take_sigil(game: Game, witch: Witch, rune: Rune) -> None:
    creature = game.creatures[rune.creature]
    game.runes.remove(rune)
    creature.rune = None
    witch.carried.append(creature)
    game.emit_at(EventKind.SIGIL_TAKEN, rune.x, rune.y, witch.area, creature.id)


def place_sigil(game: Game, witch: Witch, x: float, y: float) -> None:
    """Puts the bottom sigil of her stack down as a rune."""
    creature = witch.stack[-1]
    witch.carried.remove(creature)
    rune = Rune(creature.id, x, y, game.steps)
    creature.rune = rune
    game.runes.append(rune)
    game.emit_at(EventKind.SIGIL_PLACED, x, y, game.island.area_at(x, y), creature.id)
    offer_rune(game, witch, rune)


def cycle(game: Game, witch: Witch) -> None:
    """The bottom sigil or relic goes to the top."""
    if len(witch.carried) > 1:
        witch.carried.insert(0, witch.carried.pop())
        game.emit(EventKind.CYCLED, witch)


def room_for_rune(game: Game, x: float, y: float) -> bool:
    gap = game.tuning.leash.rune_gap_m
    return all(length(rune.x - x, rune.y - y) >= gap for rune in game.runes)


def nearest_free_spot(game: Game, witch: Witch) -> Point:
    here = Point(witch.x, witch.y)
    ring = 0
    while True:
        reach = ring * game.tuning.leash.rune_gap_m / RINGS_PER_GAP
        spots = max(1, ring * SPOTS_PER_RING)
        for index in range(spots):
            spot = step_from(here, TAU * index / spots, reach)
            if room_for_rune(game, spot.x, spot.y) and game.island.inland(spot.x, spot.y) >= 0.0:
                return spot
        ring += 1

"""The first night's lessons. Each is chosen from the game's state, so none can get stuck."""

from collections.abc import Collection
from functools import partial
from math import hypot

from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.letters import invitable
from coven_rush.ui.night_queries import next_wave_area, runes_of, species_fields, species_of
from coven_rush.ui.tutorial.hint import Hint, distance_from, go_to_hint
from coven_rush.view.frame_context import AT_THE_DECKS

LAST_WAVE = 2
"""Lessons end at this wave, when the player has learnt the game or found another way to play."""
THROWING_M = 24.0
"""Within a letter's range, and mostly on screen."""
HUNTING_M = 32.0
FRIEND_NEAR_M = 60.0
FEEDING_M = 12.0
STONE_NEAR_M = 14.0
GUARDING_M = 35.0
KIN_DETOUR_M = 90.0
"""How much farther the witch is sent for a friend who is not kin to the next area's natives."""


def lessons_proved(game: Game, witch: Witch) -> set[str]:
    """The lessons that the game's state proves learnt, as in a night resumed from a save."""
    leashed = [creature for creature in game.leashed if creature.witch == witch.id]
    reached = game.island.route[: len(game.soundsystems) + len(game.witches)]
    guards = (guard for area in reached for guard in guards_at(game, area))
    proofs = {
        "move": witch.phase not in AT_THE_DECKS,
        "rise": witch.phase is Phase.ALOFT,
        "invite": bool(leashed),
        "leash": bool(leashed),
        "feed": any(creature.berries for creature in leashed),
        "park": any(guard.breed.fights and guard.witch == witch.id for guard in guards),
        "hurry": game.hurrying,
        "quests": bool(witch.buffs),
    }
    return {name for name, proved in proofs.items() if proved}


def next_lesson(game: Game, witch: Witch, taught: Collection[str]) -> Hint | None:
    next_area = next_wave_area(game, witch)
    if {"feed", "park"} <= set(taught) or game.waves >= LAST_WAVE or next_area is None:
        return None
    if not witch.stack:
        if "park" in taught:
            return None
        return _fetch_parked_hint(game, witch) or win_friend_hint(game, witch, babies=True)
    best = max(witch.stack, key=lambda creature: (creature.level, creature.berries))
    hungry = best.level is Level.BABY or (best.level is Level.YOUNG and "feed" not in taught)
    if hungry and (feeding := _feed_hint(game, witch, best)):
        return feeding
    stone = game.island.areas[next_area].stone
    return None if "park" in taught else go_to_hint("park", witch, stone, STONE_NEAR_M)


def win_friend_hint(game: Game, witch: Witch, *, babies: bool) -> Hint | None:
    """A hint to leash a friend who can be spared, or else to invite one. Babies are easiest."""
    next_area = next_wave_area(game, witch)
    away = partial(distance_from, witch)
    friends = [
        creature
        for creature in game.awake
        if creature.state is State.HAPPY
        and (creature.breed.fights or (babies and creature.level is Level.BABY))
        and (babies or creature.area != next_area)
        and creature.about
        and away(creature) < FRIEND_NEAR_M
    ]
    for friend in sorted(friends, key=away):
        if not is_last_native(game, friend):
            return go_to_hint("leash", witch, friend, THROWING_M, **_creature_fields(game, friend))

    next_area_species = game.island.areas[next_area].species if next_area else ""
    wild = [
        creature
        for creature in game.creatures
        if creature.state is State.WILD
        and (creature.level is Level.BABY if babies else creature.breed.fights)
        and not creature.leaving
    ]

    def effort_m(creature: Creature) -> float:
        kin = species_of(game, creature) == next_area_species
        return away(creature) + KIN_DETOUR_M * kin

    return _invite_hint(game, witch, min(wild, key=effort_m)) if wild else None


def guards_at(game: Game, area: int) -> list[Creature]:
    stone = game.island.areas[area].stone
    return [
        game.creatures[rune.creature]
        for rune in game.runes
        if hypot(rune.x - stone.x, rune.y - stone.y) < GUARDING_M
    ]


def _invite_hint(
    game: Game, witch: Witch, creature: Creature, within_m: float = THROWING_M
) -> Hint:
    if creature.meter:
        # The witch's letters are already landing, so she need not be sent nearer.
        within_m = game.tuning.letters.range_m
    name = "invite" if creature.level is Level.BABY else "invite-fighter"
    return go_to_hint(name, witch, creature, within_m, **_creature_fields(game, creature))


def hunter_hint(game: Game, witch: Witch) -> Hint | None:
    """A hint to invite a nearby wild creature that is hunting the witch or her friends."""
    near = (
        creature
        for creature in game.wary
        if creature.target and invitable(creature) and distance_from(witch, creature) < HUNTING_M
    )
    hunter = min(near, key=witch.gap_to, default=None)
    return _invite_hint(game, witch, hunter, HUNTING_M) if hunter and witch.on_ground else None


def _fetch_parked_hint(game: Game, witch: Witch) -> Hint | None:
    rune = min(runes_of(game, witch), key=partial(distance_from, witch), default=None)
    if rune is None:
        return None
    fields = _creature_fields(game, game.creatures[rune.creature])
    return go_to_hint("take-back", witch, rune, THROWING_M, **fields)


def _feed_hint(game: Game, witch: Witch, best: Creature) -> Hint | None:
    areas = game.island.areas
    bare = {(picking.area, picking.bush) for picking in game.pickings}
    ripe = [
        bush
        for area in (witch.area, *areas[witch.area].neighbours)
        for index, bush in enumerate(areas[area].bushes)
        if (area, index) not in bare
    ]
    if not ripe:
        return None
    bush, berries = min(ripe, key=partial(distance_from, witch)), game.tuning.roaming.berries
    return go_to_hint("feed", witch, bush, FEEDING_M, eaten=best.berries, berries=berries.to_level)


def _creature_fields(game: Game, creature: Creature) -> dict[str, object]:
    return species_fields(species_of(game, creature))

"""Advice: hints about what is most worth doing next, once the lessons are over."""

from functools import partial

from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.night.schedule import can_hurry
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui import night_queries
from coven_rush.ui.night_queries import place_name, species_fields, species_of
from coven_rush.ui.tutorial.hint import (
    HasPosition,
    Hint,
    delivery_hint,
    distance_from,
    go_to_hint,
    make_hint,
)
from coven_rush.ui.tutorial.lessons import STONE_NEAR_M, THROWING_M, guards_at, win_friend_hint


def calm_legend_hint(game: Game, witch: Witch) -> Hint | None:
    troubled = (legend.creature for legend in troubled_legends(game))
    legend_creature = min(troubled, key=witch.gap_to, default=None)
    if legend_creature is None:
        return _last_native_hint(game, witch)
    area = game.island.areas[legend_creature.area]
    fields = species_fields(area.species) | {"place": place_name(game, area.id)}
    if kin := [creature for creature in witch.stack if species_of(game, creature) == area.species]:
        return delivery_hint("return-kin", witch, kin, area.stone, STONE_NEAR_M, **fields)
    sources: list[HasPosition] = [
        rune
        for rune in night_queries.runes_of(game, witch)
        if species_of(game, game.creatures[rune.creature]) == area.species
    ]
    same_species = (other for other in game.island.areas if other.species == area.species)
    sources += [other.stone for other in same_species if other is not area]
    nearest = min(sources, key=partial(distance_from, witch), default=None)
    return make_hint("fetch-kin", nearest, **fields)


def _last_native_hint(game: Game, witch: Witch) -> Hint | None:
    """Says to leave a last native behind: leashed, it calms its legend only until she flies on."""
    kin = next((creature for creature in witch.stack if is_last_native(game, creature)), None)
    if kin is None or not witch.on_ground:
        return None
    name = "leave-kin" if witch.carried[-1] is kin else "cycle-to"
    return make_hint(name, **species_fields(species_of(game, kin)))


def next_advice(game: Game, witch: Witch, dreamers: list[Legend]) -> Hint:
    return (
        _siege_hint(game, witch)
        or _next_stone_hint(game, witch)
        or _dream_hint(game, witch, dreamers)
        or _hat_hint(witch)
        or make_hint("hurry" if can_hurry(game) else "wait")
    )


def _siege_hint(game: Game, witch: Witch) -> Hint | None:
    sieges = night_queries.sieges(game, witch)
    if not sieges:
        return None
    system, place = sieges[0], place_name(game, sieges[0].area)
    besiegers = (creature for creature in game.awake if creature.siege is system)
    foes = {species_of(game, creature) for creature in besiegers}
    if _count_fighters(game, witch.stack, foes):
        return go_to_hint("defend", witch, system, THROWING_M, place=place)
    if _count_fighters(game, _defenders(game, system.area), foes):
        return make_hint("guarded", place=place)
    return win_friend_hint(game, witch, babies=False)


def _next_stone_hint(game: Game, witch: Witch) -> Hint | None:
    next_area = night_queries.next_wave_area(game, witch)
    if next_area is None:
        return None
    area = game.island.areas[next_area]
    fields = {"place": place_name(game, next_area), "wave": game.waves + 1}
    natives = night_queries.uninvited_natives(game, next_area)
    if native := min(natives, key=witch.gap_to, default=None):
        fields |= species_fields(area.species)
        return go_to_hint("invite-locals", witch, native, THROWING_M, **fields)
    gatecrash = night_queries.next_gatecrash(game, next_area)
    if gatecrash is None:
        return None
    foe = game.island.areas[gatecrash.origin].species
    if _count_fighters(game, _defenders(game, next_area), {foe}) >= len(gatecrash.levels):
        return None
    if _count_fighters(game, witch.stack, {foe}):
        fields |= {"sigil": foe, "count": len(gatecrash.levels)}
        return go_to_hint("post-guards", witch, area.stone, STONE_NEAR_M, **fields)
    return win_friend_hint(game, witch, babies=False)


def _dream_hint(game: Game, witch: Witch, dreamers: list[Legend]) -> Hint | None:
    for legend in dreamers:
        if dreamt := [creature for creature in witch.stack if fulfils(game, legend, creature)]:
            fields = species_fields(legend.dream.species)
            fields["place"] = place_name(game, legend.creature.area)
            return delivery_hint(
                "grant-dream", witch, dreamt, legend.bed, legend.circle_radius, **fields
            )
    return None


def _hat_hint(witch: Witch) -> Hint | None:
    if witch.hat is not Hat.DROPPED:
        return None
    return go_to_hint("fetch-hat", witch, Point(witch.hat_x, witch.hat_y), THROWING_M)


def _defenders(game: Game, area: int) -> list[Creature]:
    natives = (creature for creature in game.creatures if creature.area == area)
    happy = [creature for creature in natives if creature.state is State.HAPPY and creature.about]
    return happy + guards_at(game, area)


def _count_fighters(game: Game, friends: list[Creature], foes: set[str]) -> int:
    """How many of the friends fight, and have a foe who is not their kin."""
    return sum(friend.breed.fights and foes != {species_of(game, friend)} for friend in friends)

"""What is most worth doing next, once the lessons are over."""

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
from coven_rush.ui.night_queries import place_name, species_facts, species_of
from coven_rush.ui.tutorial.hint import Place, Prompt, delivery, distance_from, errand, say
from coven_rush.ui.tutorial.lessons import STONE_NEAR_M, THROWING_M, guards_at, win_friend


def calm_a_legend(game: Game, witch: Witch) -> Prompt | None:
    troubled = (legend.creature for legend in troubled_legends(game))
    giant = min(troubled, key=witch.gap_to, default=None)
    if giant is None:
        return _leave_last_native(game, witch)
    area = game.island.areas[giant.area]
    facts = species_facts(area.species) | {"place": place_name(game, area.id)}
    if kin := [creature for creature in witch.stack if species_of(game, creature) == area.species]:
        return delivery("return-kin", witch, kin, area.stone, STONE_NEAR_M, **facts)
    haunts: list[Place] = [
        rune
        for rune in night_queries.runes_of(game, witch)
        if species_of(game, game.creatures[rune.creature]) == area.species
    ]
    cousins = (other for other in game.island.areas if other.species == area.species)
    haunts += [other.stone for other in cousins if other is not area]
    nearest = min(haunts, key=partial(distance_from, witch), default=None)
    return say("fetch-kin", nearest, **facts)


def _leave_last_native(game: Game, witch: Witch) -> Prompt | None:
    """Kin on her leash calms a legend only until she flies on with it."""
    kin = next((creature for creature in witch.stack if is_last_native(game, creature)), None)
    if kin is None or not witch.on_ground:
        return None
    name = "leave-kin" if witch.carried[-1] is kin else "cycle-to"
    return say(name, **species_facts(species_of(game, kin)))


def advise(game: Game, witch: Witch, dreamers: list[Legend]) -> Prompt:
    return (
        _lift_a_siege(game, witch)
        or _ready_the_next_stone(game, witch)
        or _grant_a_dream(game, witch, dreamers)
        or _fetch_hat(witch)
        or say("hurry" if can_hurry(game) else "wait")
    )


def _lift_a_siege(game: Game, witch: Witch) -> Prompt | None:
    sieges = night_queries.sieges(game, witch)
    if not sieges:
        return None
    system, place = sieges[0], place_name(game, sieges[0].area)
    besiegers = (creature for creature in game.awake if creature.siege is system)
    foes = {species_of(game, creature) for creature in besiegers}
    if _can_fight(game, witch.stack, foes):
        return errand("defend", witch, system, THROWING_M, place=place)
    if _can_fight(game, _defenders(game, system.area), foes):
        return say("guarded", place=place)
    return win_friend(game, witch, babies=False)


def _ready_the_next_stone(game: Game, witch: Witch) -> Prompt | None:
    stop = night_queries.next_stop(game, witch)
    if stop is None:
        return None
    area = game.island.areas[stop]
    facts = {"place": place_name(game, stop), "wave": game.waves + 1}
    if local := min(night_queries.uninvited(game, stop), key=witch.gap_to, default=None):
        facts |= species_facts(area.species)
        return errand("invite-locals", witch, local, THROWING_M, **facts)
    band = night_queries.next_gatecrash(game, stop)
    if band is None:
        return None
    foe = game.island.areas[band.origin].species
    if _can_fight(game, _defenders(game, stop), {foe}) >= len(band.levels):
        return None
    if _can_fight(game, witch.stack, {foe}):
        facts |= {"sigil": foe, "count": len(band.levels)}
        return errand("post-guards", witch, area.stone, STONE_NEAR_M, **facts)
    return win_friend(game, witch, babies=False)


def _grant_a_dream(game: Game, witch: Witch, dreamers: list[Legend]) -> Prompt | None:
    for legend in dreamers:
        if dreamt := [creature for creature in witch.stack if fulfils(game, legend, creature)]:
            facts = species_facts(legend.dream.species)
            facts["place"] = place_name(game, legend.creature.area)
            return delivery("grant-dream", witch, dreamt, legend.bed, legend.circle_radius, **facts)
    return None


def _fetch_hat(witch: Witch) -> Prompt | None:
    if witch.hat is not Hat.DROPPED:
        return None
    return errand("fetch-hat", witch, Point(witch.hat_x, witch.hat_y), THROWING_M)


def _defenders(game: Game, area: int) -> list[Creature]:
    natives = (creature for creature in game.creatures if creature.area == area)
    happy = [creature for creature in natives if creature.state is State.HAPPY and creature.about]
    return happy + guards_at(game, area)


def _can_fight(game: Game, friends: list[Creature], foes: set[str]) -> int:
    """How many of them have someone to fight who is not their kin."""
    return sum(friend.breed.fights and foes != {species_of(game, friend)} for friend in friends)

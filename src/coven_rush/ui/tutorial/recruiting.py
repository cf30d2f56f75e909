"""Hints on getting a friend: whom to get, and whether to invite it, leash it or take it back."""

from collections.abc import Iterable, Set

from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.letters import invitable
from coven_rush.rules.witch.sigil_stack import room_for_rune
from coven_rush.ui import night_queries
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import place_name, species_fields, species_of
from coven_rush.ui.tutorial.directions import THROWING_M, go_to_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext

INVITING_DETOUR_M = 150.0
"""How much farther she is sent for a friend who is won already."""
BABY_IN_SIGHT_M = 14.0
"""On the first night she is led this near to a baby, so that it is well clear of the edges."""


def win_hint(context: HintContext, creature: Creature, errand: Hint | None = None) -> Hint:
    """The next step in getting a wild, a happy or a parked creature into her stack."""
    game = context.game
    fields = species_fields(species_of(game, creature))
    if creature.rune is not None:
        fields["name"] = friend_name(game, creature)
        return go_to_hint(context, "take-back", creature.rune, THROWING_M, errand, **fields)
    if creature.state is State.HAPPY:
        return go_to_hint(context, "leash", creature, THROWING_M, errand, **fields)
    name = "invite" if creature.level is Level.BABY else "invite-fighter"
    # If her letters are landing already, she counts as having arrived.
    if creature.meter:
        context = context._replace(shown=make_hint(name, creature, **fields))
    leads_close = name == "invite" and night_queries.is_first_night(game) and not creature.meter
    within_m = BABY_IN_SIGHT_M if leads_close else THROWING_M
    hint = go_to_hint(context, name, creature, within_m, errand, **fields)
    if game.slowed and "[throw]" in hint.text:
        return make_hint("leave-circle", creature)
    return hint


def easiest_to_get(context: HintContext, creatures: Iterable[Creature]) -> Creature | None:
    """Of those whom she can get, the least trouble that no legend would miss."""

    def effort_m(creature: Creature) -> float:
        wild = creature.state is State.WILD
        return context.effort_m(creature.rune or creature) + INVITING_DETOUR_M * wild

    game = context.game
    for creature in sorted(creatures, key=effort_m):
        if _can_get(context, creature) and not is_last_native(game, creature):
            return creature
    return None


def fetch_guard_hint(context: HintContext, area: int, foes: Set[str]) -> Hint | None:
    """Sends her for one who would fight these species in this area, and is not needed elsewhere."""
    game = context.game
    threatened = night_queries.threatened_areas(game) | {area}
    posted = {one.id for each in threatened for one in posted_guards(game, game.island.areas[each])}

    def is_spare(creature: Creature) -> bool:
        defends_its_home = creature.state is State.HAPPY and creature.area in threatened
        return creature.id not in posted and not defends_its_home

    def easiest_of(creatures: list[Creature]) -> Creature | None:
        return easiest_to_get(context, fighters_against(game, filter(is_spare, creatures), foes))

    # A late night has thousands of creatures, and there is nearly always one close by.
    guard = easiest_of(_parked_or_close_by(context)) or easiest_of(game.creatures)
    if guard is None:
        return None
    fields = species_fields(species_of(game, guard))
    errand = make_hint("fetch-guard", place=place_name(game, area), **fields)
    return win_hint(context, guard, errand)


def fighters_against(game: Game, friends: Iterable[Creature], foes: Set[str]) -> list[Creature]:
    """Those who would fight one of these species."""
    return [one for one in friends if one.breed.fights and foes - {species_of(game, one)}]


def _parked_or_close_by(context: HintContext) -> list[Creature]:
    """Close by is within two borders of her."""
    areas = context.game.island.areas
    next_door = areas[context.witch.area].neighbours
    close = {beyond for area in next_door for beyond in areas[area].neighbours}.union(next_door)
    return [one for one in context.game.creatures if one.area in close or one.rune]


def _can_get(context: HintContext, creature: Creature) -> bool:
    if creature.level is Level.LEGEND:
        return False
    if creature.rune is not None:
        return creature.witch == context.witch.id
    if creature.state is State.HAPPY:
        # Beside a rune, *use* would take the rune.
        return creature.about and room_for_rune(context.game, creature.x, creature.y)
    return creature.state is State.WILD and invitable(creature)

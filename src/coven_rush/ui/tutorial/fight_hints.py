"""What to do in a fight that the witch is standing in."""

from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.bass_drop import can_drop
from coven_rush.rules.witch.hits import is_spared
from coven_rush.rules.witch.letters import invitable
from coven_rush.ui.night_queries import is_first_night
from coven_rush.ui.tutorial.directions import LEAVING_FACTOR, THROWING_M
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.recruiting import fetch_guard_hint, fighters_against, win_hint
from coven_rush.ui.tutorial.sieges import (
    Siege,
    attacking_species,
    besiegers_by_area,
    enraged_animals,
    needs_help,
)

FIGHT_M = 30.0
FIGHT_LEFT_M = 55.0
"""Farther than it takes to join one, so that a dodge does not end the fight."""
FIGHT_LINES = ("win-back", "drop", "last-hit", "build-hype", "let-friends-fight", "fly-off")
GUARDING_M = 24.0
"""From a besieged soundsystem, within which she is told to post guards."""


def fight_hint(context: HintContext) -> Hint | None:
    game, witch = context.game, context.witch
    # In slowed time no letter counts and there is no drop.
    if not witch.on_ground or game.slowed:
        return None
    reach_m = FIGHT_LEFT_M if context.shown.name in FIGHT_LINES else FIGHT_M
    enraged = enraged_animals(game)
    near = [one for one in enraged if context.distance_to(one) < reach_m]
    if not near:
        return None
    nearest = min(near, key=context.effort_m)
    # While any dancer is this near she earns no hype, so there is nothing better to do.
    entranced = (one for one in enraged if one.activity is Activity.ENTRANCED)
    if dancers := [one for one in entranced if witch.gap_to(one) < game.tuning.drop.hush_m]:
        return make_hint("win-back", min(dancers, key=context.effort_m))
    if can_drop(game, witch):
        return make_hint("drop", nearest)
    if witch.hits_left == 1 < game.tuning.hits.count and not is_spared(game, witch):
        return make_hint("last-hit")
    siege = besiegers_by_area(game).get(nearest.siege.area) if nearest.siege else None
    short_handed = siege is not None and needs_help(game, siege)
    if siege and short_handed and (posting := _defend_here_hint(context, siege)):
        return posting
    if game.tuning.drop.enabled:
        return make_hint("build-hype", nearest)
    return _fight_without_drop_hint(context, near, siege if short_handed else None)


def hunter_hint(context: HintContext) -> Hint | None:
    """A wild animal that hunts her or her friends is best invited."""
    game = context.game
    # Her first friend is to be a baby, which is won before any hunter can knock her out.
    seeks_a_baby = context.has_yet_to_learn("invite") and not is_first_night(game)
    if seeks_a_baby or not context.witch.on_ground or game.slowed:
        return None
    wild = (one for one in game.wary if one.state is State.WILD and one.breed.fights)
    hunters = [one for one in wild if invitable(one) and _hunts_near(context, one)]
    return win_hint(context, min(hunters, key=context.effort_m)) if hunters else None


def _hunts_near(context: HintContext, creature: Creature) -> bool:
    """The one that she has been told to invite is kept to, though it pauses between attacks."""
    away = context.distance_to(creature)
    if creature is context.shown.target and context.shown.name == "invite-fighter":
        return away <= THROWING_M * LEAVING_FACTOR
    return creature.target is not None and away <= THROWING_M


def _defend_here_hint(context: HintContext, siege: Siege) -> Hint | None:
    game = context.game
    guards = fighters_against(game, context.witch.stack, attacking_species(game, siege))
    if guards and context.distance_to(siege.system) <= GUARDING_M:
        return make_hint("defend", siege.system)
    return None


def _fight_without_drop_hint(
    context: HintContext, enraged: list[Creature], failing: Siege | None
) -> Hint | None:
    """Only friends can fight the enraged. `failing` is their siege, if it needs more guards."""
    game = context.game
    if failing is None:
        return make_hint("let-friends-fight") if _a_friend_is_on_them(game, enraged) else None
    species = attacking_species(game, failing)
    if fighters_against(game, context.witch.stack, species):
        return None
    fetching = fetch_guard_hint(context, failing.system.area, species)
    if fetching and fetching.name == "fetch-guard":
        return make_hint("fly-off", fetching.target)
    return fetching


def _a_friend_is_on_them(game: Game, enraged: list[Creature]) -> bool:
    return any(creature.target in enraged for creature in game.wary)

"""Going ahead along the line, to win each area over before a wave can enrage it."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.memory import AREA_VIEW_M
from coven_rush.bots.tasks.guards import gather_escort, power_needed, total_power
from coven_rush.bots.tasks.inviting import invite_cost, invite_step
from coven_rush.bots.tasks.sigils import put_down_step
from coven_rush.bots.tasks.travel import approach
from coven_rush.bots.tasks.waiting import hover
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.island.island import Area
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import Creature

# A bot works this many waves ahead, and goes back to a stone once it could have two more creatures.
LOOKAHEAD_WAVES: Final = 3
REVISIT_WAVES: Final = 4
# Those born at a wave have run in from out of sight by this time.
SETTLING_S: Final = 10.0


def win_next_stone(context: BotContext, escort_power: float) -> BotTask | None:
    """`escort_power` is the power that she likes to keep with her."""
    return _win_soonest(context, waves=1, every=1, escort_power=escort_power)


def win_later_stone(context: BotContext, escort_power: float) -> BotTask | None:
    return _win_soonest(context, LOOKAHEAD_WAVES, REVISIT_WAVES, escort_power)


def _win_soonest(
    context: BotContext, waves: int, every: int, escort_power: float
) -> BotTask | None:
    """The soonest of the next waves' stones that she has not won within `every` waves."""
    for area in context.perception.stones_ahead(waves):
        if context.memory.waves_since_won(area) >= every:
            return _win(context, area, escort_power)
    return None


def _win(context: BotContext, area: Area, escort_power: float) -> BotTask:
    game = context.game
    if escort_power > 0.0:
        escort_power += context.witch.modifiers.lifted_weight
    yield from approach(context, area.stone, AREA_VIEW_M)
    yield from invite_all(context, area, escort_power)
    imminent = area.id in next_areas(game)
    while imminent and game.waves > 0 and seconds_in(game.countdown_gone) < SETTLING_S:
        yield from hover(context)
        yield from invite_all(context, area, escort_power)
    # The fight may have led her out of sight of some.
    yield from approach(context, area.stone, AREA_VIEW_M)
    if all(stranger.dazed for stranger in context.perception.wild_fighters(area)):
        context.memory.won_at_wave[area.id] = game.waves
    if escort_power > 0.0:
        yield from gather_escort(
            context, area, reserve=power_needed(game, area), escort_power=escort_power
        )


def invite_all(context: BotContext, area: Area, escort_power: float) -> BotTask:
    """Invites an area's wild fighters, in the order that is quickest."""
    wanted = power_needed(context.game, area) + escort_power
    strangers = _worth_inviting(context, area, wanted)
    while strangers:
        invite_step(
            context, area, min(strangers, key=lambda stranger: invite_cost(context, stranger))
        )
        _shed_load(context)
        yield
        strangers = _worth_inviting(context, area, wanted)


def _worth_inviting(context: BotContext, area: Area, wanted: float) -> list[Creature]:
    """The dazed will run off by themselves, so they can wait, or go if she has friends enough."""
    strangers = context.perception.wild_fighters(area)
    standing = [stranger for stranger in strangers if not stranger.dazed or stranger.meter > 0.0]
    if standing or not strangers:
        return standing
    leashed = [one for one in context.perception.near if one.witch == context.witch.id]
    return (
        strangers
        if total_power(context.game, context.perception.happy_fighters(area) + leashed) < wanted
        else []
    )


def _shed_load(context: BotContext) -> None:
    """Her escort fights as well from its runes, and she cannot dodge while it drags at her."""
    witch = context.witch
    fighters = [creature for creature in witch.stack if creature.breed.fights]
    unfelt = context.game.tuning.load.free_weight + witch.modifiers.lifted_weight
    heavy = total_power(context.game, fighters) > unfelt
    if heavy and context.perception.threats():
        put_down_step(context, fighters[-1])

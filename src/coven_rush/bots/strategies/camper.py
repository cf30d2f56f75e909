"""The one-track bot that camps at home."""

from math import inf
from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.strategies.skilled import Skilled
from coven_rush.bots.tasks.befriend_areas_ahead import win_next_stone
from coven_rush.bots.tasks.feeding import feed_escort
from coven_rush.bots.tasks.fetch_hat import fetch_hat
from coven_rush.bots.tasks.fight_besiegers import fight_at_siege, spend_drop
from coven_rush.bots.tasks.fight_headliner import fight_headliner
from coven_rush.bots.tasks.guards import post_guards, total_power
from coven_rush.bots.tasks.recruit_guards import enlist_all
from coven_rush.bots.tasks.waiting import hurry_wave
from coven_rush.rules.island.geometry import ORIGIN
from coven_rush.rules.island.island import HOME, Area

# The power that it brings home in a trip, which is short enough to bear the load.
ESCORT_POWER: Final = 4.0
# Time for an area to have bred.
REVISIT_WAVES: Final = 2
# It fights a headliner that has come this near to the dancefloor.
CAMP_M: Final = 250.0


class Camper(Skilled):
    """Goes no farther than next door, and feeds up all whom it can win there for a garrison."""

    def choose_task(self, context: BotContext) -> BotTask | None:
        areas = context.game.island.areas
        next_door = [areas[id] for id in areas[HOME].neighbours]
        wave_next_door = any(area in next_door for area in context.perception.stones_ahead(1))
        return (
            fight_headliner(context, within=CAMP_M)
            or spend_drop(context)
            or (win_next_stone(context, escort_power=0.0) if wave_next_door else None)
            or (None if _home_besieged(context) else feed_escort(context))
            or _garrison(context, min_power=0.0 if _home_besieged(context) else ESCORT_POWER)
            or (fight_at_siege(context) if _home_besieged(context) else None)
            or _recruit_among(context, next_door)
            or _garrison(context, min_power=0.0)
            or fetch_hat(context)
            or hurry_wave(context)
        )


def _home_besieged(context: BotContext) -> bool:
    return any(system.area == HOME for system in context.perception.alarms())


def _garrison(context: BotContext, min_power: float) -> BotTask | None:
    """Posts her stack on the dancefloor, from where guards notice a foe at any speaker."""
    if total_power(context.game, context.witch.stack) <= min_power:
        return None
    # Kin never fight kin, but a garrison must face any species.
    return post_guards(context, ORIGIN, inf, against=[])


def _recruit_among(context: BotContext, areas: list[Area]) -> BotTask | None:
    stalest = max(areas, key=context.memory.waves_since_won)
    due = context.memory.waves_since_won(stalest) >= REVISIT_WAVES
    return enlist_all(context, stalest) if due else None

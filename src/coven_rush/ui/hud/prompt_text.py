"""Words about what is at hand: what *use* would do, and what the legend beside her wants."""

from math import hypot
from typing import NamedTuple

from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.dreams import bottom_sigil_fulfils
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.use import Use, what_use_does
from coven_rush.ui.night_queries import kind_of, species_facts, species_of
from coven_rush.ui.tutorial.hint import Prompt, say

USES = {
    Use.TAKE: "[use] take back the *{kind}*",
    Use.LEASH: "[use] leash the *{kind}*",
    Use.PLACE: "[use] put down the *{kind}*",
    Use.HAT: "[use] put your hat on",
    Use.TAKE_RELIC: "[use] take the relic",
    Use.DROP_RELIC: "[use] drop the relic",
    Use.GIVE_RELIC: "[use] give the relic",
}
REMINDERS = (Use.PLACE, Use.DROP_RELIC)
RESTING_MPS = 1.0
WARNING_M = 9.0
"""Well beyond her reach, so that the warning comes before the chance."""
SEARCHED_M = 2 * WARNING_M
"""To the middle of even the largest whose edge is that near."""


class UsePrompt(NamedTuple):
    words: str = ""
    warning: str = ""
    reminder: bool = False
    """Whether it holds nearly everywhere, and so is said softly and only once she stops."""


def use_prompt(game: Game, witch: Witch) -> UsePrompt:
    use, creature = what_use_does(game, witch)
    legend = circle_stood_in(game, witch)
    if use is Use.PLACE and legend and bottom_sigil_fulfils(game, witch, legend):
        return UsePrompt("[use] grant its dream")
    tempting = creature if use in (Use.LEASH, Use.TAKE) else _friend_near(game, witch)
    warning = ""
    if tempting and is_last_native(game, tempting):
        warning = say("last-native", **species_facts(species_of(game, tempting))).words
    if use in REMINDERS and hypot(witch.velocity_x, witch.velocity_y) > RESTING_MPS:
        return UsePrompt(warning=warning)
    kind = kind_of(creature.level, species_of(game, creature)) if creature else ""
    return UsePrompt(USES.get(use, "").format(kind=kind), warning, use in REMINDERS)


def legend_caption(game: Game, witch: Witch) -> Prompt | None:
    legend = circle_stood_in(game, witch)
    if legend is None or game.party_over:
        return None
    species = species_of(game, legend.creature)
    if legend.mood in (Mood.RESTLESS, Mood.ANGRY):
        return say("nightmare", **species_facts(species))
    if not legend.sleeping:
        return None
    if legend.quest_done:
        return say("dream-granted")
    dream, buff = legend.dream, game.buffs[species]
    kind = kind_of(dream.level, dream.species)
    wanted = f"{'an' if kind.startswith('a') else 'a'} *{kind}*"
    facts = {"wanted": wanted, "sigil": dream.species, "own": species}
    return say("dream", buff=buff.name, says=buff.says, **facts)


def _friend_near(game: Game, witch: Witch) -> Creature | None:
    if not witch.on_ground or game.party_over:
        return None
    # Hundreds may be awake, and this is the cheapest way to rule most of them out.
    west, east = witch.x - SEARCHED_M, witch.x + SEARCHED_M
    near = (creature for creature in game.awake if west < creature.x < east)
    happy = [creature for creature in near if creature.state is State.HAPPY]
    nearest = min(happy, key=witch.gap_to, default=None)
    return nearest if nearest and witch.gap_to(nearest) < WARNING_M else None

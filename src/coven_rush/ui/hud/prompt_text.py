"""The text that says what *use* would do, and what a nearby legend wants."""

from math import hypot
from typing import NamedTuple

from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.legends.circles import circle_stood_in, encircles
from coven_rush.rules.legends.dreams import bottom_sigil_fulfils
from coven_rush.rules.legends.kin import has_kin, is_last_native
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.use_button import Use, what_use_does
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import (
    breed_name,
    kin_is_posted,
    needs_kin,
    species_fields,
    species_of,
    wanted_by,
)
from coven_rush.ui.tutorial.hint import Hint, make_hint

USE_TEXTS = {
    Use.TAKE: "[use] take back *{name}* the {kind}",
    Use.LEASH: "[use] take the *{kind}* along",
    Use.PLACE: "[use] put down *{name}* the {kind}",
    Use.HAT: "[use] put your hat on",
    Use.TAKE_RELIC: "[use] take the *relic*, a gift for a giant",
    Use.DROP_RELIC: "[use] put down the relic",
    Use.GIVE_RELIC: "[use] give the relic",
}
REMINDERS = (Use.PLACE, Use.DROP_RELIC)
RESTING_MPS = 1.0
WARNING_M = 9.0
"""Well beyond the witch's reach, so that she is warned before she can leash a last native."""
SEARCH_RADIUS_M = 2 * WARNING_M
"""Reaches the centre of even the largest creature whose edge is within `WARNING_M`."""


class UsePrompt(NamedTuple):
    text: str = ""
    warning: str = ""
    reminder: bool = False
    """Whether the prompt applies nearly everywhere, and so is muted and waits until she stops."""


def use_prompt(game: Game, witch: Witch) -> UsePrompt:
    use, creature = what_use_does(game, witch)
    legend = circle_stood_in(game, witch)
    if use is Use.PLACE and legend and bottom_sigil_fulfils(game, witch, legend):
        return UsePrompt("[use] grant its dream")
    if use is Use.GIVE_RELIC and legend and not legend.quest_done:
        return UsePrompt(USE_TEXTS[use], make_hint("relic-ends-dream").text)
    candidate = creature if use in (Use.LEASH, Use.TAKE) else _friend_near(game, witch)
    warning = ""
    if candidate and is_last_native(game, candidate) and needs_kin(game, _area_of(game, candidate)):
        warning = make_hint("last-native", **species_fields(species_of(game, candidate))).text
    if use in REMINDERS and hypot(witch.velocity_x, witch.velocity_y) > RESTING_MPS:
        return UsePrompt(warning=warning)
    kind = breed_name(creature.level, species_of(game, creature)) if creature else ""
    name = friend_name(game, creature) if creature and creature.state is State.LEASHED else ""
    return UsePrompt(USE_TEXTS.get(use, "").format(kind=kind, name=name), warning, use in REMINDERS)


def legend_caption(game: Game, witch: Witch) -> Hint | None:
    if facing_a_headliner(game, witch):
        return None
    legend = circle_stood_in(game, witch)
    if legend is None or game.party_over:
        return None
    species = species_of(game, legend.creature)
    if legend.mood in (Mood.RESTLESS, Mood.ANGRY):
        soothed = has_kin(game, legend) or kin_is_posted(game, legend)
        return None if soothed else make_hint("nightmare", **species_fields(species))
    if any(headliner.legend is legend for headliner in game.headliners):
        away = not encircles(legend, legend.creature.x, legend.creature.y)
        return make_hint("empty-bed", **species_fields(species)) if away else None
    if not legend.sleeping:
        return None
    if legend.quest_done:
        return make_hint("dream-granted") if game.slowed else None
    dream, buff = legend.dream, game.buffs[species]
    fields = {"wanted": wanted_by(legend), "sigil": dream.species, "own": species}
    return make_hint("dream", buff=buff.name, says=buff.says, **fields)


def _area_of(game: Game, friend: Creature) -> int:
    rune = friend.rune
    return friend.area if rune is None else game.island.area_at(rune.x, rune.y)


def _friend_near(game: Game, witch: Witch) -> Creature | None:
    if not witch.on_ground or game.party_over:
        return None
    # Hundreds may be awake, and this is the cheapest way to rule most of them out.
    west, east = witch.x - SEARCH_RADIUS_M, witch.x + SEARCH_RADIUS_M
    near = (creature for creature in game.awake if west < creature.x < east)
    happy = [creature for creature in near if creature.state is State.HAPPY]
    nearest = min(happy, key=witch.gap_to, default=None)
    return nearest if nearest and witch.gap_to(nearest) < WARNING_M else None

"""Leads her through one dream and one relic, on the island of the Tour that brings them in."""

from math import inf

from coven_rush.content.tour.islands import tour_island
from coven_rush.rules.island.geometry import ORIGIN, distance
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.rules.witch.use_button import Use, what_use_does
from coven_rush.ui.night_queries import granted_legends, species_fields, species_of, wanted_by
from coven_rush.ui.tutorial.directions import THROWING_M, go_to_hint, on_the_way_hint, travel_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.legend_hints import deliver_dreamt_hint
from coven_rush.ui.tutorial.recruiting import easiest_to_get, win_hint

ON_THE_WAY_M = 150.0
FIRST_STONE_S = 40.0
"""Enough to invite its animals and post a guard."""


def twist_hint(context: HintContext) -> Hint | None:
    """The relic is given last, since it would end the dream."""
    tour = context.game.tour
    if tour is None or not tour_island(tour.island).teaches_legends:
        return None
    return (
        _take_relic_hint(context, ON_THE_WAY_M)
        or _first_dream_hint(context)
        or _give_relic_hint(context)
        or _take_relic_hint(context, inf)
    )


def early_twist_hint(context: HintContext) -> Hint | None:
    """At the start it comes before the first stone, or a busy night might never get to it."""
    game = context.game
    has_time = game.waves == 0 and seconds_to_wave(game) > FIRST_STONE_S
    return twist_hint(context) if has_time else None


def _first_dream_hint(context: HintContext) -> Hint | None:
    game = context.game
    if granted_legends(game):
        return None
    # A baby is the quickest to win.
    legends = sorted(
        game.legends.values(), key=lambda legend: (legend.dream.level, distance(ORIGIN, legend.bed))
    )
    for legend in legends:
        if delivery := deliver_dreamt_hint(context, legend):
            return delivery
    for legend in legends:
        # One that she has put down is on guard.
        dreamt = (one for one in game.creatures if not one.rune and fulfils(game, legend, one))
        if guest := easiest_to_get(context, dreamt):
            errand = make_hint("fetch-dreamt", wanted=wanted_by(legend), sigil=legend.dream.species)
            return win_hint(context, guest, errand)
    return None


def _take_relic_hint(context: HintContext, within_m: float) -> Hint | None:
    relics = context.game.relics
    if not all(relic.free for relic in relics):
        return None
    relic = min(relics, key=context.effort_m, default=None)
    if relic is None or context.effort_m(relic) > within_m:
        return None
    return go_to_hint(context, "take-relic", relic, THROWING_M)


def _give_relic_hint(context: HintContext) -> Hint | None:
    game = context.game
    if any(relic.whereabouts is Whereabouts.SPENT for relic in game.relics):
        return None
    sleepers = [legend for legend in game.legends.values() if legend.sleeping]
    if not sleepers or not any(isinstance(held, Relic) for held in context.witch.carried):
        return None
    choices = [legend for legend in sleepers if legend.quest_done] or sleepers
    return _give_hint(context, min(choices, key=lambda legend: context.effort_m(legend.bed)))


def _give_hint(context: HintContext, legend: Legend) -> Hint:
    game, witch = context.game, context.witch
    if circle_stood_in(game, witch) is not legend:
        fields = species_fields(species_of(game, legend.creature))
        return travel_hint(context, on_the_way_hint("give-relic", legend.bed, **fields), legend.bed)
    if not isinstance(witch.carried[-1], Relic):
        return make_hint("cycle-to-relic")
    use, _ = what_use_does(game, witch)
    return make_hint("give-relic" if use is Use.GIVE_RELIC else "hold-to-give-relic")

"""Leads her through one dream and one relic, on the island of the Tour that brings them in."""

from coven_rush.content.tour.islands import tour_island
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.rules.witch.use_button import Use, what_use_does
from coven_rush.ui.night_queries import granted_legends, species_fields, species_of, wanted_by
from coven_rush.ui.tutorial.directions import THROWING_M, go_to_hint, on_the_way_hint, travel_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.legend_hints import deliver_dreamt_hint
from coven_rush.ui.tutorial.recruiting import easiest_to_get, win_hint


def twist_hint(context: HintContext) -> Hint | None:
    """The dream comes first, since a relic would end it."""
    tour = context.game.tour
    if tour is None or not tour_island(tour.island).teaches_legends:
        return None
    return _first_dream_hint(context) or _first_relic_hint(context)


def _first_dream_hint(context: HintContext) -> Hint | None:
    game = context.game
    if granted_legends(game):
        return None
    along_the_route = (game.legends[area] for area in game.island.route)
    legends = sorted(along_the_route, key=lambda legend: legend.dream.level)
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


def _first_relic_hint(context: HintContext) -> Hint | None:
    game, witch = context.game, context.witch
    sleepers = [legend for legend in game.legends.values() if legend.sleeping]
    if not sleepers or any(relic.whereabouts is Whereabouts.SPENT for relic in game.relics):
        return None
    if any(isinstance(held, Relic) for held in witch.carried):
        dreamless = [legend for legend in sleepers if legend.quest_done]
        return _give_hint(
            context, min(dreamless or sleepers, key=lambda one: context.effort_m(one.bed))
        )
    relic = min((relic for relic in game.relics if relic.free), key=context.effort_m, default=None)
    return go_to_hint(context, "take-relic", relic, THROWING_M) if relic else None


def _give_hint(context: HintContext, legend: Legend) -> Hint:
    game, witch = context.game, context.witch
    if circle_stood_in(game, witch) is not legend:
        fields = species_fields(species_of(game, legend.creature))
        return travel_hint(context, on_the_way_hint("give-relic", legend.bed, **fields), legend.bed)
    if not isinstance(witch.carried[-1], Relic):
        return make_hint("cycle-to-relic")
    use, _ = what_use_does(game, witch)
    return make_hint("give-relic" if use is Use.GIVE_RELIC else "make-room-for-relic")

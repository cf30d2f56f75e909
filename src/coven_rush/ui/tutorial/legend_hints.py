"""What to do for a legend: bring it kin, leave it some, or grant its dream."""

from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.legends.kin import has_kin, is_last_native
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.ui import night_queries
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import place_name, species_fields, species_of
from coven_rush.ui.tutorial.directions import on_the_way_hint, put_down_hint, travel_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.recruiting import easiest_to_get, win_hint


def troubled_legend_hint(mood: Mood, context: HintContext) -> Hint | None:
    """For a legend in this mood: one whose kin she carries, or else the nearest."""
    carried = {creature.breed.species for creature in context.witch.stack}

    def rank(legend: Legend) -> tuple[bool, float]:
        return legend.creature.breed.species not in carried, context.distance_to(legend.bed)

    for legend in sorted(night_queries.legends_to_calm(context.game), key=rank):
        if legend.mood is mood and (hint := calm_hint(context, legend)):
            return hint
    return None


def calm_hint(context: HintContext, legend: Legend) -> Hint | None:
    """None if its kin has been left there already, or if there is none to be had."""
    game, witch = context.game, context.witch
    area, species = game.island.areas[legend.creature.area], legend.creature.breed.species
    if night_queries.kin_is_posted(game, legend):
        return None
    fields = species_fields(area.species) | {"place": place_name(game, area.id)}
    if kin := [creature for creature in witch.stack if creature.breed.species == species]:
        if witch.on_ground and witch.area == area.id:
            return put_down_hint(context, "return-kin", kin)
        errand = on_the_way_hint("return-kin", area.stone, **fields)
        return travel_hint(context, errand, area.stone)
    if has_kin(game, legend):
        return None
    source = easiest_to_get(
        context, (one for one in game.creatures if one.breed.species == species)
    )
    return win_hint(context, source, make_hint("fetch-kin", **fields)) if source else None


def last_native_hint(context: HintContext) -> Hint | None:
    """Says to leave a last native behind: leashed, it calms its legend only until she flies on."""
    game, witch = context.game, context.witch
    natives = (creature for creature in witch.stack if creature.area == witch.area)
    last = [native for native in natives if is_last_native(game, native)]
    if not last or not witch.on_ground or not night_queries.needs_kin(game, witch.area):
        return None
    return put_down_hint(context, "leave-kin", last)


def dream_hint(context: HintContext) -> Hint | None:
    if night_queries.is_first_night(context.game):
        return None
    deliveries = (deliver_dreamt_hint(context, legend) for legend in context.dreamers)
    return next(filter(None, deliveries), None)


def deliver_dreamt_hint(context: HintContext, legend: Legend) -> Hint | None:
    """None unless she carries the one that it dreams of."""
    game, witch = context.game, context.witch
    dreamt = [creature for creature in witch.stack if fulfils(game, legend, creature)]
    if not dreamt:
        return None
    if circle_stood_in(game, witch) is legend:
        return put_down_hint(context, "grant-dream", dreamt)
    fields = species_fields(species_of(game, legend.creature))
    errand = on_the_way_hint(
        "grant-dream", legend.bed, name=friend_name(game, dreamt[-1]), **fields
    )
    return travel_hint(context, errand, legend.bed)

"""Advice: hints about what is most worth doing next, once the lessons are over."""

from functools import partial

from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.night.forecast import ForecastVerdict
from coven_rush.rules.night.schedule import can_hurry
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind
from coven_rush.rules.state.witch import Hat, Witch
from coven_rush.ui import night_queries
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import place_name, species_fields, species_of
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.tutorial.hint import (
    HasPosition,
    Hint,
    delivery_hint,
    distance_from,
    go_to_hint,
    make_hint,
)
from coven_rush.ui.tutorial.lessons import STONE_NEAR_M, THROWING_M, guards_at, win_friend_hint

MOST_TO_WIN_ALONE = 2
"""A drop wins about one besieger back, so a mob needs guards."""


def calm_legend_hint(game: Game, witch: Witch) -> Hint | None:
    troubled = (legend.creature for legend in night_queries.legends_to_calm(game))
    legend_creature = min(troubled, key=witch.gap_to, default=None)
    if legend_creature is None:
        return _last_native_hint(game, witch)
    area = game.island.areas[legend_creature.area]
    fields = species_fields(area.species) | {"place": place_name(game, area.id)}
    if kin := [creature for creature in witch.stack if species_of(game, creature) == area.species]:
        return delivery_hint("return-kin", game, witch, kin, area.stone, STONE_NEAR_M, **fields)
    sources: list[HasPosition] = [
        rune
        for rune in night_queries.runes_of(game, witch)
        if species_of(game, game.creatures[rune.creature]) == area.species
    ]
    same_species = (other for other in game.island.areas if other.species == area.species)
    sources += [other.stone for other in same_species if other is not area]
    nearest = min(sources, key=partial(distance_from, witch), default=None)
    return make_hint("fetch-kin", nearest, **fields)


def _last_native_hint(game: Game, witch: Witch) -> Hint | None:
    """Says to leave a last native behind: leashed, it calms its legend only until she flies on."""
    kin = next((creature for creature in witch.stack if is_last_native(game, creature)), None)
    if kin is None or not witch.on_ground:
        return None
    name = "leave-kin" if witch.carried[-1] is kin else "cycle-to"
    return make_hint(name, name=friend_name(game, kin), **species_fields(species_of(game, kin)))


def next_advice(
    game: Game, witch: Witch, dreamers: list[Legend], forecasts: list[ForecastNote]
) -> Hint:
    return (
        _headliner_hint(game, witch)
        or _siege_hint(game, witch)
        or _next_stone_hint(game, witch, forecasts)
        or _dream_hint(game, witch, dreamers)
        or _hat_hint(witch)
        or make_hint("hurry" if can_hurry(game) else "wait")
    )


def _headliner_hint(game: Game, witch: Witch) -> Hint | None:
    for headliner in game.headliners:
        if headliner.siege and not headliner.won:
            place = place_name(game, headliner.siege.area)
            notice_m = game.tuning.headliners.notice_m
            return go_to_hint("face-headliner", witch, headliner.creature, notice_m, place=place)
    return None


def _siege_hint(game: Game, witch: Witch) -> Hint | None:
    sieges = night_queries.sieges(game, witch)
    if not sieges:
        return None
    system, place = sieges[0], place_name(game, sieges[0].area)
    besiegers = [creature for creature in game.awake if creature.siege is system]
    foes = {species_of(game, creature) for creature in besiegers}
    if _count_fighters(game, witch.stack, foes):
        return go_to_hint("defend", witch, system, THROWING_M, place=place)
    defenders = _defenders(game, system.area)
    if _count_fighters(game, [one for one in defenders if not one.travelling], foes):
        return make_hint("guarded", place=place)
    if _count_fighters(game, defenders, foes):
        return make_hint("guards-coming", place=place)
    if game.tuning.drop.enabled and 0 < len(besiegers) <= MOST_TO_WIN_ALONE:
        return go_to_hint("win-them-back", witch, system, THROWING_M, place=place)
    return win_friend_hint(game, witch, babies=False)


def _next_stone_hint(game: Game, witch: Witch, forecasts: list[ForecastNote]) -> Hint | None:
    next_area = night_queries.next_wave_area(game, witch)
    if next_area is None:
        return None
    area = game.island.areas[next_area]
    fields = {"place": place_name(game, next_area), "wave": game.waves + 1}
    natives = night_queries.uninvited_natives(game, next_area)
    if native := min(natives, key=witch.gap_to, default=None):
        fields |= species_fields(area.species)
        return go_to_hint("invite-locals", witch, native, THROWING_M, **fields)
    if headliner_of_wave(game, game.waves + 1):
        # It marches on the last of a coven's stones.
        last = game.island.areas[night_queries.next_wave_areas(game)[-1]]
        fields["place"] = place_name(game, last.id)
        return go_to_hint("await-headliner", witch, last.stone, STONE_NEAR_M, **fields)
    bands = night_queries.next_gatecrashes(game)
    own = [band for band in bands if band.area == next_area]
    unsafe = [note.area for note in forecasts if note.verdict is not ForecastVerdict.HOLD]
    if own and next_area in unsafe:
        return _post_guards_hint("post-guards", game, witch, own)
    # A raided stone has no forecast, so a guard is asked for against each raider.
    for raid in [band for band in bands if band.kind is GatecrashKind.RAID]:
        foes = {night_queries.species_of_band(game, raid)}
        if _count_fighters(game, _defenders(game, raid.area), foes) < len(raid.levels):
            return _post_guards_hint("guard-against-raid", game, witch, [raid])
    return None


def _post_guards_hint(name: str, game: Game, witch: Witch, bands: list[Gatecrash]) -> Hint | None:
    """The bands are all bound for one stone."""
    foes = [night_queries.species_of_band(game, band) for band in bands]
    if not _count_fighters(game, witch.stack, set(foes)):
        return win_friend_hint(game, witch, babies=False)
    counts = [f"*{len(band.levels)}* <{foe}>" for band, foe in zip(bands, foes, strict=True)]
    area = game.island.areas[bands[0].area]
    fields = {"place": place_name(game, area.id), "wave": game.waves + 1}
    return go_to_hint(name, witch, area.stone, STONE_NEAR_M, foes=" and ".join(counts), **fields)


def _dream_hint(game: Game, witch: Witch, dreamers: list[Legend]) -> Hint | None:
    for legend in dreamers:
        if dreamt := [creature for creature in witch.stack if fulfils(game, legend, creature)]:
            fields = species_fields(legend.dream.species)
            fields["place"] = place_name(game, legend.creature.area)
            return delivery_hint(
                "grant-dream", game, witch, dreamt, legend.bed, legend.circle_radius, **fields
            )
    return None


def _hat_hint(witch: Witch) -> Hint | None:
    if witch.hat is not Hat.DROPPED:
        return None
    return go_to_hint("fetch-hat", witch, Point(witch.hat_x, witch.hat_y), THROWING_M)


def _defenders(game: Game, area: int) -> list[Creature]:
    natives = (creature for creature in game.creatures if creature.area == area)
    happy = [creature for creature in natives if creature.state is State.HAPPY and creature.about]
    return happy + guards_at(game, area)


def _count_fighters(game: Game, friends: list[Creature], foes: set[str]) -> int:
    """How many of the friends fight, and have a foe who is not their kin."""
    return sum(friend.breed.fights and foes != {species_of(game, friend)} for friend in friends)

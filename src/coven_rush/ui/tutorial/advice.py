"""What to do while nothing is attacked: make the next stones safe, and then pass the time."""

from coven_rush.rules.clock import NEVER
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.forecast import ForecastVerdict
from coven_rush.rules.night.schedule import can_hurry
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind
from coven_rush.rules.state.witch import Hat
from coven_rush.ui import night_queries
from coven_rush.ui.night_queries import place_name, species_of_band
from coven_rush.ui.tutorial.directions import STONE_NEAR_M, THROWING_M, go_to_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.recruiting import fetch_guard_hint, fighters_against, win_hint
from coven_rush.ui.tutorial.siege_hints import join_fight_hint

AWAITING_M = 40.0


def next_stone_hint(context: HintContext) -> Hint | None:
    game = context.game
    next_area = night_queries.next_wave_area(game, context.witch)
    if next_area is None:
        return None
    if inviting := _invite_locals_hint(context, next_area, game.waves + 1):
        return inviting
    if headliner_of_wave(game, game.waves + 1):
        # It marches on the last of a coven's stones.
        last = game.island.areas[night_queries.next_wave_areas(game)[-1]]
        fields = {"place": place_name(game, last.id), "wave": game.waves + 1}
        name = "bring-giant" if _is_told_when_to_hurry(game) else "await-headliner"
        return go_to_hint(context, name, last.stone, AWAITING_M, **fields)
    bands = night_queries.next_gatecrashes(game)
    own = [band for band in bands if band.area == next_area]
    unsafe = [note.area for note in context.forecasts if note.verdict is not ForecastVerdict.HOLD]
    if own and next_area in unsafe:
        return _post_guards_hint(context, "post-guards", own)
    # A raided stone has no forecast, so a guard is asked for against each raider.
    for raid in [band for band in bands if band.kind is GatecrashKind.RAID]:
        guards = fighters_against(game, _defenders(game, raid.area), {species_of_band(game, raid)})
        if len(guards) < len(raid.levels):
            return _post_guards_hint(context, "guard-against-raid", [raid])
    return None


def hat_hint(context: HintContext) -> Hint | None:
    witch = context.witch
    if witch.hat is not Hat.DROPPED:
        return None
    return go_to_hint(context, "fetch-hat", Point(witch.hat_x, witch.hat_y), THROWING_M)


def spare_time_hint(context: HintContext) -> Hint:
    game = context.game
    if game.dawn_at != NEVER and not next_areas(game):
        return make_hint("roam")
    if _is_told_when_to_hurry(game):
        return _bring_on_hint(context)
    if can_hurry(game):
        return make_hint("hurry" if len(game.witches) == 1 else "hurry-together")
    for note in context.forecasts:
        if note.wave > game.waves and (hint := _invite_locals_hint(context, note.area, note.wave)):
            return hint
    if game.tour and (joining := join_fight_hint(context)):
        return joining
    return make_hint("leave-circle" if game.slowed else "wait")


def _is_told_when_to_hurry(game: Game) -> bool:
    """On the Tour, the line says where to hurry from and what that brings on."""
    on_tour = game.tour is not None and game.dawn_at == NEVER
    return on_tour and len(game.witches) == 1 and can_hurry(game)


def _bring_on_hint(context: HintContext) -> Hint:
    """She hurries a wave from its own stone, so that she is there when it lands."""
    game = context.game
    area = night_queries.next_wave_area(game, context.witch)
    if area is None:
        return make_hint("bring-dawn")
    fields = {"place": place_name(game, area), "wave": game.waves + 1}
    return go_to_hint(context, "bring-wave", game.island.areas[area].stone, AWAITING_M, **fields)


def _invite_locals_hint(context: HintContext, area: int, wave: int) -> Hint | None:
    natives = night_queries.uninvited_natives(context.game, area)
    if not natives:
        return None
    errand = make_hint("invite-locals", place=place_name(context.game, area), wave=wave)
    return win_hint(context, min(natives, key=context.effort_m), errand)


def _post_guards_hint(context: HintContext, name: str, bands: list[Gatecrash]) -> Hint | None:
    """The bands are all bound for one stone."""
    game = context.game
    area = game.island.areas[bands[0].area]
    foes = [species_of_band(game, band) for band in bands]
    if not fighters_against(game, context.witch.stack, set(foes)):
        return fetch_guard_hint(context, area.id, set(foes))
    counts = [f"*{len(band.levels)}* <{foe}>" for band, foe in zip(bands, foes, strict=True)]
    fields = {"place": place_name(game, area.id), "foes": " and ".join(counts)}
    return go_to_hint(context, name, area.stone, STONE_NEAR_M, **fields)


def _defenders(game: Game, area: int) -> list[Creature]:
    natives = (creature for creature in game.creatures if creature.area == area)
    happy = [creature for creature in natives if creature.state is State.HAPPY and creature.about]
    return happy + posted_guards(game, game.island.areas[area])

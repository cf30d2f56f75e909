"""The objectives of the Tour's first night, which teaches one thing for each wave.

They are chosen from the game's state and not from the lessons learnt, since wave one waits for a
guard whatever the player knows.
"""

from coven_rush.rules.clock import NEVER
from coven_rush.rules.headliners.audience import audience_of
from coven_rush.rules.island.island import HOME, Area
from coven_rush.rules.night.first_night import drop_is_due
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, Rune, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.bass_drop import can_drop
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import (
    is_first_night,
    next_gatecrashes,
    next_wave_area,
    species_of_band,
    threatened_areas,
)
from coven_rush.ui.tutorial.directions import STONE_NEAR_M, THROWING_M, go_to_hint, travel_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.lessons import FEEDING_M, nearest_ripe_bush, with_rise_lesson
from coven_rush.ui.tutorial.recruiting import easiest_to_get, fighters_against, win_hint
from coven_rush.ui.tutorial.siege_hints import join_fight_hint
from coven_rush.ui.tutorial.sieges import enraged_animals
from coven_rush.ui.tutorial.tips import forecast_is_due

AT_HAND_M = 110.0
WARNING_M = 170.0
"""From the first stone. It takes her long enough to fly this far to read a line."""


def first_night_hint(context: HintContext) -> Hint | None:
    """A wave's fight comes before the next stone, so that she sees what her guards are for."""
    game = context.game
    if not is_first_night(game) or game.dawn_at != NEVER:
        return None
    if game.waves == 0:
        return _first_guard_hint(context)
    fighting = _first_drop_hint(context) or join_fight_hint(context)
    return fighting or _take_along_hint(context) or _forecast_hint(context)


def first_headliner_hint(game: Game, witch: Witch) -> Hint | None:
    """It names the buttons, which the headliner's meter does not."""
    up = (one for one in game.headliners if not one.won)
    faced = next((one for one in up if witch in audience_of(game, one)), None)
    if faced is None or faced.stage is HeadlinerStage.ENTERING or not is_first_night(game):
        return None
    if faced.stage is HeadlinerStage.OPEN:
        return make_hint("throw-at-giant", faced.creature)
    if faced.stage is HeadlinerStage.PERFORMING and can_drop(game, witch):
        return make_hint("drop-on-giant", faced.creature)
    return make_hint("dodge-giant", faced.creature)


def _first_guard_hint(context: HintContext) -> Hint | None:
    game, witch = context.game, context.witch
    area = game.island.areas[game.island.route[0]]
    if posted_guards(game, area):
        return None
    if any(friend.breed.fights for friend in witch.stack):
        return _post_hint(context, area)
    for baby in witch.stack:
        if _grows_on_one_berry(game, baby) and (bush := nearest_ripe_bush(context)):
            return go_to_hint(context, "grow-up", bush, FEEDING_M, name=friend_name(game, baby))
    nearly_grown = (one for one in game.creatures if _grows_on_one_berry(game, one))
    fighters = (one for one in game.creatures if one.breed.fights)
    # Once she has left home, its baby is not worth the way back.
    friend = easiest_to_get(context, nearly_grown) if witch.area == HOME else None
    friend = friend or easiest_to_get(context, fighters)
    return win_hint(context, friend) if friend else None


def _grows_on_one_berry(game: Game, creature: Creature) -> bool:
    to_level = game.tuning.roaming.berries.to_level
    return creature.level is Level.BABY and creature.berries + 1 >= to_level


def _post_hint(context: HintContext, area: Area) -> Hint:
    """She tries the blink at home, where nothing attacks her."""
    witch = context.witch
    is_untried = context.taught is not None and witch.blinked_at == NEVER
    if is_untried and witch.on_ground and witch.area == HOME:
        return make_hint("try-blink", area.stone)
    if witch.phase is Phase.ALOFT and context.distance_to(area.stone) < WARNING_M:
        natives = (one for one in context.game.creatures if one.area == area.id)
        if any(one.state is State.WILD and one.breed.fights for one in natives):
            return travel_hint(context, make_hint("beware-wild"), area.stone)
    return with_rise_lesson(context, go_to_hint(context, "park", area.stone, STONE_NEAR_M))


def _first_drop_hint(context: HintContext) -> Hint | None:
    game, witch = context.game, context.witch
    if not drop_is_due(game) or witch.dropped_at != NEVER or witch.hype < 1 or game.slowed:
        return None
    attacker = min(enraged_animals(game), key=context.effort_m, default=None)
    return travel_hint(context, make_hint("try-drop"), attacker) if attacker else None


def _take_along_hint(context: HintContext) -> Hint | None:
    """She takes a guard on from each stone, so as not to be sent back for one."""
    game, witch = context.game, context.witch
    foes = {species_of_band(game, band) for band in next_gatecrashes(game)}
    area = next_wave_area(game, witch)
    if area is None or not foes or fighters_against(game, witch.stack, foes):
        return None
    if posted_guards(game, game.island.areas[area]):
        return None
    won = (one for one in game.creatures if one.state is not State.WILD and one.area != area)
    near = (one for one in won if context.distance_to(one.rune or one) < AT_HAND_M)
    guard = easiest_to_get(context, fighters_against(game, near, foes))
    if guard and guard.rune and _is_at_a_safe_stone(game, guard.rune):
        return go_to_hint(context, "take-on", guard.rune, THROWING_M, name=friend_name(game, guard))
    return win_hint(context, guard) if guard else None


def _is_at_a_safe_stone(game: Game, rune: Rune) -> bool:
    area = game.island.area_at(rune.x, rune.y)
    plays = any(system.area == area and system.standing for system in game.soundsystems)
    return plays and area not in threatened_areas(game)


def _forecast_hint(context: HintContext) -> Hint | None:
    """At the stone, the tip takes over."""
    game = context.game
    area = next_wave_area(game, context.witch)
    # The tip waits for her first guard, and without it this line would never end.
    can_learn = context.has_yet_to_learn("forecast") and not context.has_yet_to_learn("park")
    if area is None or not forecast_is_due(game) or not can_learn:
        return None
    return travel_hint(context, make_hint("read-sign"), game.island.areas[area].stone)

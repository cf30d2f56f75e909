"""A new player's lessons. Each is chosen from the game's state, so none can get stuck."""

from coven_rush.rules.creatures.berries import under_legend
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.flight import can_rise
from coven_rush.rules.witch.letters import invitable
from coven_rush.ui.night_queries import (
    granted_legends,
    is_first_night,
    next_wave_area,
    runes_of,
    species_of,
)
from coven_rush.ui.tutorial.directions import STONE_NEAR_M, go_to_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.recruiting import easiest_to_get, win_hint
from coven_rush.view.frame_context import AT_THE_DECKS

LAST_WAVE = 2
"""Lessons end at this wave, when the player has learnt the game or found another way to play."""
FRIEND_NEAR_M = 60.0
FEEDING_M = 10.0
WORTH_RISING_M = 70.0
KIN_DETOUR_M = 90.0
"""How much farther the witch is sent for a friend who is not kin to the next area's natives."""


def lessons_proved(game: Game, witch: Witch) -> set[str]:
    """The lessons that the game's state proves learnt, as in a night resumed from a save."""
    leashed = [creature for creature in game.leashed if creature.witch == witch.id]
    reached = game.island.route[: len(game.soundsystems) + len(game.witches)]
    guards = (guard for area in reached for guard in posted_guards(game, game.island.areas[area]))
    proofs = {
        "move": witch.phase not in AT_THE_DECKS,
        "rise": witch.phase is Phase.ALOFT,
        "invite": bool(leashed),
        "leash": bool(leashed),
        "feed": any(creature.berries for creature in leashed),
        "park": any(guard.witch == witch.id for guard in guards),
        "quests": bool(witch.buffs and granted_legends(game)),
    }
    return {name for name, proved in proofs.items() if proved}


def lesson_hint(context: HintContext) -> Hint | None:
    game, witch = context.game, context.witch
    next_area = next_wave_area(game, witch)
    learning = context.has_yet_to_learn("feed") or context.has_yet_to_learn("park")
    if not learning or game.waves >= LAST_WAVE or next_area is None or is_first_night(game):
        return None
    lesson = _next_lesson(context, next_area)
    return with_rise_lesson(context, lesson) if lesson else None


def with_rise_lesson(context: HintContext, lesson: Hint) -> Hint:
    """For a long way, she is first taught to rise."""
    game, witch = context.game, context.witch
    far = lesson.target and context.distance_to(lesson.target) > WORTH_RISING_M
    could_rise = witch.on_ground and can_rise(game, witch)
    if far and could_rise and context.has_yet_to_learn("rise"):
        return make_hint("rise", lesson.target, icon=lesson.icon)._replace(icon=lesson.icon)
    return lesson


def _next_lesson(context: HintContext, next_area: int) -> Hint | None:
    stack, parked = context.witch.stack, not context.has_yet_to_learn("park")
    if not stack:
        friend = None if parked else _first_friend(context, next_area)
        return win_hint(context, friend) if friend else None
    best = max(stack, key=lambda creature: (creature.level, creature.berries))
    to_feed = best.level is Level.YOUNG and context.has_yet_to_learn("feed")
    hungry = best.level is Level.BABY or to_feed
    if hungry and (feeding := _feed_hint(context, best)):
        return feeding
    if parked or not best.breed.fights:
        return None
    return go_to_hint(context, "park", context.game.island.areas[next_area].stone, STONE_NEAR_M)


def _first_friend(context: HintContext, next_area: int) -> Creature | None:
    """One that she has put down or has won, or else a wild baby, which is easiest."""
    game = context.game
    parked = [game.creatures[rune.creature] for rune in runes_of(game, context.witch)]
    happy = (creature for creature in game.awake if creature.state is State.HAPPY)
    near = [creature for creature in happy if context.distance_to(creature) < FRIEND_NEAR_M]
    if friend := easiest_to_get(context, parked) or easiest_to_get(context, near):
        return friend

    def effort_m(creature: Creature) -> float:
        kin = species_of(game, creature) == game.island.areas[next_area].species
        return context.effort_m(creature) + KIN_DETOUR_M * kin

    babies = (one for one in game.creatures if one.level is Level.BABY and invitable(one))
    spare = (baby for baby in sorted(babies, key=effort_m) if not is_last_native(game, baby))
    return next(spare, None)


def _feed_hint(context: HintContext, best: Creature) -> Hint | None:
    bush = nearest_ripe_bush(context)
    fields = {"eaten": best.berries, "berries": context.game.tuning.roaming.berries.to_level}
    return go_to_hint(context, "feed", bush, FEEDING_M, **fields) if bush else None


def nearest_ripe_bush(context: HintContext) -> Point | None:
    game, here = context.game, context.witch.area
    areas = game.island.areas
    bare = {(picking.area, picking.bush) for picking in game.pickings}
    ripe = (
        bush
        for area in (here, *areas[here].neighbours)
        for index, bush in enumerate(areas[area].bushes)
        if (area, index) not in bare
    )
    in_reach = (bush for bush in sorted(ripe, key=context.effort_m) if not under_legend(game, bush))
    return next(in_reach, None)

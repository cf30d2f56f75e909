"""Tips, each shown the first time that its subject is met, and feedback on failed actions."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from coven_rush.content.world.attacks import AnswerName
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.intent import Button
from coven_rush.rules.night.first_night import drop_is_due
from coven_rush.rules.night.schedule import can_hurry
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.gusts import gust_now
from coven_rush.rules.twists.ice import slides
from coven_rush.rules.twists.vent_timing import warned_eruptions
from coven_rush.rules.witch.flight import can_rise
from coven_rush.rules.witch.leash_load import load_on
from coven_rush.ui.night_queries import next_wave_areas, runes_of
from coven_rush.ui.tutorial.advice import AWAITING_M

CIRCLE_SEEN_M = 10.0
RELIC_SEEN_M = 22.0
ENRAGED_SEEN_M = 25.0
SIGN_SEEN_M = 20.0
VENT_SEEN_M = 24.0
HYPE_NOTICED = 0.3
MAP_AFTER_S = 150.0


class Tip(NamedTuple):
    triggered: Callable[[Game, Witch], bool]
    after: str = "leash"
    """The lesson that must be learnt first, so the tip does not distract from the first friend."""
    on_fighting: bool = False
    """Whether it helps in the fight that brings it on, and so may hide an urgent objective."""
    on_first_night: Callable[[Game], bool] = lambda game: False
    """Whether the Tour's first night has come to it. That night leaves most to later islands."""


def forecast_is_due(game: Game) -> bool:
    """The first night teaches it for the wave after the drop's."""
    return drop_is_due(game)


def _has_dropped(game: Game) -> bool:
    return any(witch.dropped_at != NEVER for witch in game.witches)


def _at_any_time(game: Game) -> bool:
    return True


def _attacked(game: Game, witch: Witch) -> bool:
    return any(creature.target is witch and creature.attacking for creature in game.wary)


def _enraged_near(game: Game, witch: Witch) -> bool:
    enraged = (each for each in game.wary if each.state is State.ENRAGED and each.about)
    return witch.on_ground and any(witch.gap_to(each) < ENRAGED_SEEN_M for each in enraged)


def _uninvitable_near(game: Game, witch: Witch) -> bool:
    return not game.tuning.drop.enabled and _enraged_near(game, witch)


def _meets_opening(answer: str, game: Game, witch: Witch) -> bool:
    """Whether an animal that wants this answer has just attacked her, and stands open."""
    hunters = (each for each in game.wary if each.target is witch)
    return any(
        one.activity is Activity.OPEN and one.breed.weapon.answer == answer for one in hunters
    )


def _next_stone_near(game: Game, witch: Witch) -> bool:
    stones = (game.island.areas[area].stone for area in next_wave_areas(game))
    return witch.on_ground and any(
        witch.distance_to(each.x, each.y) < SIGN_SEEN_M for each in stones
    )


def _headliner_near(game: Game, witch: Witch) -> bool:
    """Whether the next wave has one, and she is at its stone."""
    stones = (game.island.areas[area].stone for area in next_wave_areas(game))
    near = any(witch.distance_to(each.x, each.y) < AWAITING_M for each in stones)
    return near and witch.on_ground and headliner_of_wave(game, game.waves + 1) is not None


def _dreamer_near(game: Game, witch: Witch) -> bool:
    legend = game.legends.get(witch.area)
    if legend is None or not legend.sleeping or legend.quest_done or not witch.on_ground:
        return False
    return witch.distance_to(legend.bed.x, legend.bed.y) < legend.circle_radius + CIRCLE_SEEN_M


def _relic_near(game: Game, witch: Witch) -> bool:
    near = (
        relic.free and witch.distance_to(relic.x, relic.y) < RELIC_SEEN_M for relic in game.relics
    )
    return any(near) or any(isinstance(held, Relic) for held in witch.carried)


def _vent_warns_near(game: Game, witch: Witch) -> bool:
    places = (each.vent.at for each in warned_eruptions(game, witch.x, witch.y, VENT_SEEN_M))
    return witch.on_ground and any(witch.distance_to(at.x, at.y) < VENT_SEEN_M for at in places)


TIPS = {
    "blink": Tip(_attacked, after="move", on_fighting=True, on_first_night=_at_any_time),
    "slowed-time": Tip(lambda game, witch: game.slowed, after="move", on_first_night=_at_any_time),
    "gusts": Tip(lambda game, witch: gust_now(game) is not None, after="move"),
    "two-lines": Tip(lambda game, witch: game.island.lines > 1 and game.booted, after="move"),
    "ice": Tip(slides, after="move", on_fighting=True),
    "vents": Tip(_vent_warns_near, after="move", on_fighting=True),
    "enraged": Tip(_uninvitable_near, after="move", on_fighting=True),
    **{
        f"opening-{answer}": Tip(partial(_meets_opening, answer), on_fighting=True)
        for answer in get_args(AnswerName)
    },
    "hype": Tip(
        lambda game, witch: HYPE_NOTICED <= witch.hype < 1,
        on_fighting=True,
        on_first_night=_has_dropped,
    ),
    "weight": Tip(lambda game, witch: load_on(game, witch) > 0, on_first_night=_at_any_time),
    "giant": Tip(_headliner_near, after="move", on_first_night=_at_any_time),
    "relics": Tip(_relic_near),
    "quests": Tip(_dreamer_near),
    "cycle": Tip(lambda game, witch: len(witch.carried) > 1),
    "kin": Tip(lambda game, witch: bool(runes_of(game, witch)) or game.waves > 0),
    "forecast": Tip(_next_stone_near, after="park", on_first_night=forecast_is_due),
    "map": Tip(lambda game, witch: bool(runes_of(game, witch)) or game.seconds > MAP_AFTER_S),
}
"""By name, the most pressing first."""

LEARNT_BY = {
    EventKind.INVITED: "invite",
    EventKind.BERRY_EATEN: "feed",
    EventKind.BLINK: "blink",
    EventKind.CYCLED: "cycle",
    EventKind.RELIC_GIVEN: "relics",
}
FEEDBACK = {EventKind.SIGIL_REFUSED: "crowded", EventKind.LETTER_SPARKLED: "sparkled"}
"""The hints that are shown every time, since each explains why something did not work."""


def refused_input_feedback(game: Game, witch: Witch, pressed: int) -> str:
    """The name of the hint for a press that does nothing. The rules send no event for it."""
    if pressed & Button.RISE and witch.on_ground and not can_rise(game, witch):
        return "shaken"
    return "no-hurry" if pressed & Button.HURRY and not can_hurry(game) else ""

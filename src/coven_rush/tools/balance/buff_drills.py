"""Drills for a witch with given buffs: winning a herd over, throwing from afar, and racing."""

from coven_rush.bots.bot_context import Player
from coven_rush.bots.controller import Hands
from coven_rush.bots.errands.inviting import court
from coven_rush.bots.novice import KNACK, Novice
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import dice_for
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.rules.witch.flight import blinks_held
from coven_rush.tools.balance.arena import Stage

DRILLS = ("inviting", "hits", "far_throws", "racing")
"""Seconds to win a herd, hits taken meanwhile, seconds to win one from afar, and to run a race."""
HERD = (Level.YOUNG, Level.YOUNG, Level.YOUNG, Level.ADULT, Level.ADULT)
HECKLERS = 2
"""Enraged ones among the herd, as when a wave has landed next door."""
HERD_M = 20.0
LONGEST_S = 120.0
SHY = KNACK._replace(throwing_gap_m=34.0)
"""A novice who keeps to the edge of her range, where many letters miss."""
RACES = 16
FLIGHT_M = 200.0
SPRINT_M = 40.0
SPRINTS = 3
ARRIVED_M = 6.0
ON_COURSE_SHARE = 0.9
"""Of full tilt toward the post. A blink goes the way of the stick, so she waits for this."""


def run_drills(stage: Stage, buffs: list[str], herds: list[str]) -> dict[str, list[float]]:
    """A herd of each of those species, and a few races."""
    bouts = [_win_herd(stage, buffs, species) for species in herds]
    races = [_race(stage, buffs) for _ in range(RACES)]
    far_throws = [_win_from_afar(stage, buffs, species) for species in herds]
    costs = [seconds for seconds, _ in bouts], [hits for _, hits in bouts], far_throws, races
    return dict(zip(DRILLS, costs, strict=True))


def _enter(stage: Stage, buffs: list[str]) -> Game:
    game = stage.clear()
    stage.put_witch(aloft=False)
    for species in buffs:
        grant_buff(game, game.witches[0], species)
    return game


def _win_herd(stage: Stage, buffs: list[str], species: str) -> tuple[float, float]:
    game = _enter(stage, buffs)
    herd = [stage.add(species, level, State.WILD, HERD_M) for level in HERD]
    for _ in range(HECKLERS):
        stage.add(species, Level.YOUNG, State.ENRAGED, HERD_M)
    bot = Novice(0, stage.island.seed)
    hits = 0
    while game.seconds < LONGEST_S and any(one.state is State.WILD for one in herd):
        for event in step(game, [bot.intent(game)]):
            hits += event.kind is EventKind.WITCH_HIT
    return game.seconds, hits


def _win_from_afar(stage: Stage, buffs: list[str], species: str) -> float:
    game = _enter(stage, buffs)
    guest = stage.add(species, Level.ADULT, State.WILD, HERD_M)
    player = Player(game, game.witches[0], SHY, dice_for(stage.island.seed, species))
    while game.seconds < LONGEST_S and guest.state is State.WILD:
        if game.steps % SHY.glance_steps == 0:
            player.hands.relax()
            player.eyes.look()
            court(player, stage.area, guest)
        step(game, [player.hands.intent()])
    return game.seconds


def _race(stage: Stage, buffs: list[str]) -> float:
    """Over the treetops to a landing, and then a zigzag on the ground, throwing and blinking."""
    game = _enter(stage, buffs)
    hands = Hands(game, game.witches[0], lead_share=0.0)
    post = step_from(stage.area.stone, stage.dice.between(0.0, TAU), FLIGHT_M)
    _run_leg(game, hands, post, aloft=True)
    _run_leg(game, hands, post, aloft=False)
    for _ in range(SPRINTS):
        post = step_from(post, stage.dice.between(0.0, TAU), SPRINT_M)
        _run_leg(game, hands, post, aloft=False)
    return game.seconds


def _run_leg(game: Game, hands: Hands, post: Point, *, aloft: bool) -> None:
    witch = game.witches[0]
    while game.seconds < LONGEST_S:
        away = witch.distance_to(post.x, post.y)
        if away < ARRIVED_M and (aloft or witch.on_ground):
            return
        hands.relax()
        hands.be_aloft(aloft)
        # At full tilt all the way, as on the keys.
        hands.flick(post.x - witch.x, post.y - witch.y)
        hands.hold(Button.THROW)
        closing = hands.stick_x * (post.x - witch.x) + hands.stick_y * (post.y - witch.y)
        on_course = away > SPRINT_M / 3 and closing > away * ON_COURSE_SHARE
        if witch.on_ground and on_course and blinks_held(game, witch):
            hands.tap(Button.BLINK)
        step(game, [hands.intent()])

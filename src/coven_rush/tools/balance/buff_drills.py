"""Drills for a witch with a loadout: winning a herd over, throwing from afar, and racing."""

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.controller import BotController
from coven_rush.bots.strategies.novice import SKILL, Novice
from coven_rush.bots.tasks.inviting import invite_step
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.rules.witch.flight import blinks_held
from coven_rush.tools.balance.arena import Arena, Loadout

DRILLS = ("inviting", "hits", "far_throws", "racing")
"""Seconds to win a herd, hits taken meanwhile, seconds to win one from afar, and to run a race."""
HERD = (Level.YOUNG, Level.YOUNG, Level.YOUNG, Level.ADULT, Level.ADULT)
ENRAGED_IN_HERD = 2
"""Enraged creatures added to the herd, as when a wave has landed next door."""
HERD_M = 20.0
TIMEOUT_S = 120.0
LONG_RANGE_SKILL = SKILL._replace(throwing_gap_m=34.0)
"""A novice who keeps to the edge of her range, where many letters miss."""
RACES = 16
FLIGHT_M = 200.0
SPRINT_M = 40.0
SPRINTS = 3
ARRIVED_M = 6.0
ON_COURSE_FRACTION = 0.9
"""How far the stick must point at the waypoint before a blink, which goes the way of the stick."""


def run_drills(arena: Arena, loadout: Loadout, herds: list[str]) -> dict[str, list[float]]:
    """The cost of each round, by drill. There is a round for each species in `herds`, or race."""
    herd_results = [_win_herd(arena, loadout, species) for species in herds]
    races = [_race(arena, loadout) for _ in range(RACES)]
    far_throws = [_win_from_afar(arena, loadout, species) for species in herds]
    costs = (
        [seconds for seconds, _ in herd_results],
        [hits for _, hits in herd_results],
        far_throws,
        races,
    )
    return dict(zip(DRILLS, costs, strict=True))


def _win_herd(arena: Arena, loadout: Loadout, species: str) -> tuple[float, float]:
    game = arena.start_drill(loadout)
    herd = [arena.add_creature(species, level, State.WILD, HERD_M) for level in HERD]
    for _ in range(ENRAGED_IN_HERD):
        arena.add_creature(species, Level.YOUNG, State.ENRAGED, HERD_M)
    bot = Novice(0, arena.island.seed)
    hits = 0
    while game.seconds < TIMEOUT_S and any(creature.state is State.WILD for creature in herd):
        for event in step(game, [bot.intent(game)]):
            hits += event.kind is EventKind.WITCH_HIT
    return game.seconds, hits


def _win_from_afar(arena: Arena, loadout: Loadout, species: str) -> float:
    game = arena.start_drill(loadout)
    target = arena.add_creature(species, Level.ADULT, State.WILD, HERD_M)
    context = BotContext(
        game, game.witches[0], LONG_RANGE_SKILL, random_stream(arena.island.seed, species)
    )
    while game.seconds < TIMEOUT_S and target.state is State.WILD:
        if game.steps % LONG_RANGE_SKILL.think_steps == 0:
            context.controller.release_all()
            context.perception.update()
            invite_step(context, arena.area, target)
        step(game, [context.controller.intent()])
    return game.seconds


def _race(arena: Arena, loadout: Loadout) -> float:
    """Over the treetops to a landing, and then a zigzag on the ground, throwing and blinking."""
    game = arena.start_drill(loadout)
    controller = BotController(game, game.witches[0], lead_fraction=0.0)
    waypoint = step_from(arena.area.stone, arena.rng.between(0.0, TAU), FLIGHT_M)
    _run_leg(game, controller, waypoint, aloft=True)
    _run_leg(game, controller, waypoint, aloft=False)
    for _ in range(SPRINTS):
        waypoint = step_from(waypoint, arena.rng.between(0.0, TAU), SPRINT_M)
        _run_leg(game, controller, waypoint, aloft=False)
    return game.seconds


def _run_leg(game: Game, controller: BotController, waypoint: Point, *, aloft: bool) -> None:
    witch = game.witches[0]
    while game.seconds < TIMEOUT_S:
        distance = witch.distance_to(waypoint.x, waypoint.y)
        east, north = waypoint.x - witch.x, waypoint.y - witch.y
        if distance < ARRIVED_M and (aloft or witch.on_ground):
            return
        controller.release_all()
        controller.set_aloft(aloft)
        # The stick is fully pushed all the way, as it is with a keyboard.
        controller.flick(east, north)
        controller.hold(Button.THROW)
        closing = controller.stick_x * east + controller.stick_y * north
        on_course = distance > SPRINT_M / 3 and closing > distance * ON_COURSE_FRACTION
        if witch.on_ground and on_course and blinks_held(game, witch):
            controller.tap(Button.BLINK)
        step(game, [controller.intent()])

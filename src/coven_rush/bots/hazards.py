"""The blows that a bot can see coming, each as a disc that will sweep the ground."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.perception import SIGHT_M
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.marks import AttackMark, live_beams, warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.maths import clamp, direction, length
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.weapon import Weapon
from coven_rush.rules.twists.vent_timing import warned_eruptions

# A beam is everywhere along its lane at once, much as a very fast disc would be, time after time.
BEAM_MPS: Final = 10_000.0
BEAM_PASS_S: Final = 0.2
# A charge bends and a beam swings, so these want more room than their marks show.
CURVE_MARGIN_M: Final = 1.0
# A bot starts its swerve this long before the aim is fixed, as the stick takes time to move.
ANTICIPATION_S: Final = 0.05
# She could not reach a vent farther off than this before it erupts.
VENT_HEED_M: Final = 30.0


class Hazard:
    """A disc that sets off from a place in `due_s` seconds, and moves for `lasts_s`."""

    def __init__(self, x: float, y: float, radius: float, due_s: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius
        self.due_s = due_s
        self.lasts_s = 0.0
        self.velocity_x = 0.0
        self.velocity_y = 0.0
        self.hurts = True  # If not, it only slows her.

    def set_path(self, east: float, north: float, speed: float) -> None:
        """Makes the disc travel so far east and north, at that speed."""
        self.lasts_s = length(east, north) / speed
        east, north = direction(east, north)
        self.velocity_x, self.velocity_y = east * speed, north * speed

    def closest_approach(
        self, x: float, y: float, east: float, north: float
    ) -> tuple[float, float]:
        """The least gap to one who leaves a place now at that velocity, and in how many seconds."""
        apart_x = self.x - x - east * self.due_s
        apart_y = self.y - y - north * self.due_s
        closing_x, closing_y = self.velocity_x - east, self.velocity_y - north
        closing = closing_x * closing_x + closing_y * closing_y
        after = 0.0
        if closing > 0.0:
            after = clamp(-(apart_x * closing_x + apart_y * closing_y) / closing, 0.0, self.lasts_s)
        gap = length(apart_x + closing_x * after, apart_y + closing_y * after) - self.radius
        return gap, self.due_s + after


def visible_hazards(context: BotContext) -> list[Hazard]:
    game, witch = context.game, context.witch
    found: list[Hazard] = []
    sight = (witch.x - SIGHT_M, witch.y - SIGHT_M, witch.x + SIGHT_M, witch.y + SIGHT_M)
    for mark in warnings(game, bounds=sight) + live_beams(game, bounds=sight):
        if _noticed(context, mark.attacker) and mark.attacker.activity is not Activity.LUNGE:
            _add_warning(found, mark)
    for creature in game.wary:
        if creature.activity is Activity.LUNGE and _noticed(context, creature):
            found.append(_lunge_hazard(creature, (creature.until - game.steps) * STEP_S))
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        flat = not shooter.breed.weapon.move.lands
        if flat and _noticed(context, shooter) and shot.gap_to(witch) < SIGHT_M:
            hazard = Hazard(shot.x, shot.y, shot.radius, due_s=0.0)
            hazard.velocity_x, hazard.velocity_y = shot.velocity_x, shot.velocity_y
            hazard.lasts_s = (shot.falls_at - game.steps) * STEP_S
            found.append(hazard)
    return found


def vent_hazards(context: BotContext) -> list[Hazard]:
    game, witch = context.game, context.witch
    found: list[Hazard] = []
    for eruption in warned_eruptions(game, witch.x, witch.y, VENT_HEED_M):
        vent, due_s = eruption.vent, -game.seconds_since(eruption.strikes_at)
        if due_s > 0.0 and context.reactions.noticed(eruption.warned_at):
            found.append(Hazard(vent.at.x, vent.at.y, vent.radius, due_s))
    return found


def _noticed(context: BotContext, attacker: Creature) -> bool:
    return hostile(attacker) and context.reactions.noticed(attacker.began_at)


def _add_warning(found: list[Hazard], mark: AttackMark) -> None:
    """A practised player knows each attack's timing by heart."""
    weapon = mark.attacker.breed.weapon
    left = 1.0 - mark.progress
    x, y, radius = mark.from_x, mark.from_y, mark.radius
    flight_s = weapon.flight * STEP_S if weapon.move.lands else 0.0
    due_s = left * (weapon.wind_up * STEP_S + flight_s)
    firing = mark.attacker.activity is Activity.BEAM
    if not firing and due_s > flight_s + weapon.committed * STEP_S + ANTICIPATION_S:
        return  # The mark would only follow her.
    times, speed = [due_s], weapon.speed
    if weapon.move.fills_lane:
        fires_s = weapon.flight * STEP_S * (left if firing else 1.0)
        passes = range(1 + int(fires_s / BEAM_PASS_S))
        times = [(0.0 if firing else due_s) + index * BEAM_PASS_S for index in passes]
        speed = BEAM_MPS
    for seconds in times:
        hazard = Hazard(x, y, radius + _curve_margin(weapon), seconds)
        hazard.set_path(mark.to_x - x, mark.to_y - y, speed)
        found.append(hazard)


def _lunge_hazard(creature: Creature, left_s: float) -> Hazard:
    weapon = creature.breed.weapon
    radius = weapon.radius + _curve_margin(weapon)
    hazard = Hazard(creature.x, creature.y, radius, due_s=0.0)
    reach = weapon.speed * left_s
    hazard.set_path(creature.heading_x * reach, creature.heading_y * reach, weapon.speed)
    return hazard


def _curve_margin(weapon: Weapon) -> float:
    return CURVE_MARGIN_M if weapon.turn > 0.0 else 0.0

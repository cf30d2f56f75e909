"""How a letter is made, and the ways that one can go: out, back, round its witch or nowhere."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.maths import PI, TAU, atan2, clamp, cos, sin, wrap_angle
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Course, Letter, Round
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.gusts import blow_letter, letter_drift

DEGREE: Final = PI / 180.0


def letter_speed(game: Game, witch: Witch) -> float:
    return game.tuning.letters.speed_mps * (1.0 + witch.modifiers.letter_speed_gain)


def letter_range(game: Game, witch: Witch) -> float:
    return game.tuning.letters.range_m * (1.0 + witch.modifiers.letter_range_gain)


def reach_in_wind(game: Game, witch: Witch, reach: float, east: float, north: float) -> float:
    """How far a letter gets along a unit vector, if it would go `reach` in still air."""
    drift_x, drift_y = letter_drift(game, reach / letter_speed(game, witch))
    return reach + drift_x * east + drift_y * north


def flight_over(game: Game, witch: Witch, metres: float) -> int:
    return steps_in(metres / letter_speed(game, witch))


def new_letter(game: Game, witch: Witch, course: Course, lasts: int) -> Letter:
    """A letter in her hand, on a round of its own."""
    radius = game.tuning.letters.radius_m * (1.0 + witch.modifiers.letter_size_gain)
    witch.rounds += 1
    letter = Letter(witch, radius, game.steps, lasts, Round(witch.rounds, witch.throws), course)
    letter.splits = witch.modifiers.split_letters
    return letter


def offshoot(game: Game, parent: Letter, course: Course, lasts: int) -> Letter:
    """A small letter that starts where another is, and shares its round."""
    radius = parent.radius * game.tuning.buffs.small_share
    letter = Letter(parent, radius, game.steps, lasts, parent.round, course)
    letter.worth = parent.worth
    return letter


def post(game: Game, letter: Letter, limit_fraction: float = 1.0) -> None:
    """Adds the letter to the game, unless `limit_fraction` of the most allowed are there."""
    if len(game.letters) < game.tuning.buffs.most_letters * len(game.witches) * limit_fraction:
        game.letters.append(letter)


def fanned(middle: float, count: int, spread: float) -> list[float]:
    """So many headings, `spread` apart and even about the middle."""
    return [middle + (index - (count - 1) / 2.0) * spread for index in range(count)]


def heading_of(letter: Letter) -> float:
    return atan2(letter.velocity_y, letter.velocity_x)


def bearing(start: Body, end: Body) -> float:
    return atan2(end.y - start.y, end.x - start.x)


def head(game: Game, witch: Witch, letter: Letter, heading: float) -> None:
    speed = letter_speed(game, witch)
    letter.velocity_x = cos(heading) * speed
    letter.velocity_y = sin(heading) * speed


def leave_letters(game: Game, witch: Witch, count: int) -> None:
    """Drops letters that wait on the ground where she is."""
    tuning = game.tuning.buffs
    reach = tuning.drop_spread_m if count > 1 else 0.0
    for index in range(count):
        letter = new_letter(game, witch, Course.WAITING, steps_in(tuning.wait_s))
        angle = TAU * index / count
        letter.put_at(witch.x + cos(angle) * reach, witch.y + sin(angle) * reach)
        post(game, letter)


def fill_orbit(game: Game, witch: Witch) -> None:
    seats = witch.modifiers.orbiting_letters
    if seats == 0 or not witch.on_ground:
        return
    if game.steps - witch.orbit_spent_at < steps_in(game.tuning.buffs.orbit_refill_s):
        return
    orbiting = [letter for letter in game.letters if letter.course is Course.ORBITING]
    taken = [letter.seat for letter in orbiting if letter.id == witch.id]
    for seat in range(seats):
        if seat not in taken:
            letter = new_letter(game, witch, Course.ORBITING, 1)
            letter.seat = seat
            post(game, letter)


def follow_course(game: Game, witch: Witch, letter: Letter) -> None:
    """Moves the letter one step."""
    if letter.course is Course.ORBITING:
        _orbit(game, witch, letter)
    elif letter.course is Course.RETURNING:
        head(game, witch, letter, bearing(letter, witch))
        letter.move()
    elif letter.course is Course.FLYING:
        _home_in(game, witch, letter)
        letter.move()
        if game.tuning.gusts.enabled:
            blow_letter(game, letter)
        _lay_trail(game, witch, letter)


def turn_back(game: Game, witch: Witch, letter: Letter) -> None:
    letter.course = Course.RETURNING
    letter.returns = False
    letter.mark = None
    # Twice its range, since she may be flying away from it.
    letter.falls_at = game.steps + flight_over(game, witch, 2.0 * letter_range(game, witch))


def _home_in(game: Game, witch: Witch, letter: Letter) -> None:
    mark = letter.mark
    if mark is None:
        return
    modifiers = witch.modifiers
    # A faster letter turns faster, or speed would make it miss.
    keenness = (1.0 + modifiers.homing_gain) * (1.0 + modifiers.letter_speed_gain)
    sharpest = game.tuning.letters.homing_deg_per_s * keenness * DEGREE * STEP_S
    heading = heading_of(letter)
    error = wrap_angle(bearing(letter, mark) - heading)
    head(game, witch, letter, heading + clamp(error, -sharpest, sharpest))


def _lay_trail(game: Game, witch: Witch, letter: Letter) -> None:
    if letter.trail == 0:
        return
    tuning = game.tuning.buffs
    gap_m = letter_range(game, witch) / (witch.modifiers.trail_letters + 1)
    if (game.steps - letter.thrown_at + 1) % max(1, flight_over(game, witch, gap_m)) == 0:
        letter.trail -= 1
        left = offshoot(game, letter, Course.TRAILING, steps_in(tuning.trail_s))
        post(game, left, tuning.trail_room_share)


def _orbit(game: Game, witch: Witch, letter: Letter) -> None:
    tuning = game.tuning.buffs
    turn = TAU / steps_in(tuning.orbit_lap_s)
    angle = TAU * letter.seat / witch.modifiers.orbiting_letters - turn * game.steps
    # Both places are reckoned from hers, so that it blinks when she does.
    letter.previous_x = witch.previous_x + cos(angle + turn) * tuning.orbit_m
    letter.previous_y = witch.previous_y + sin(angle + turn) * tuning.orbit_m
    letter.x = witch.x + cos(angle) * tuning.orbit_m
    letter.y = witch.y + sin(angle) * tuning.orbit_m
    letter.velocity_x = (letter.x - letter.previous_x) / STEP_S
    letter.velocity_y = (letter.y - letter.previous_y) / STEP_S
    if witch.on_ground:
        letter.falls_at = game.steps + 1

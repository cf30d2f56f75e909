"""Her invitations: thrown, homing a little, and filling a creature's meter."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.creatures.roaming import greet
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import PI, atan2, clamp, cos, direction, sin, wrap_angle
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Letter
from coven_rush.rules.state.witch import Witch

DEGREE: Final = PI / 180.0


def invitable(creature: Creature) -> bool:
    return creature.state is State.WILD and (creature.about or creature.dazed)


def throw_letter(game: Game, witch: Witch) -> None:
    tuning = game.tuning.letters
    if not witch.on_ground or game.steps - witch.threw_at < steps_in(tuning.interval_s):
        return
    witch.threw_at = game.steps
    east, north = direction(witch.aim_x - witch.x, witch.aim_y - witch.y)
    flight = steps_in(tuning.range_m / tuning.speed_mps)
    letter = Letter(witch, tuning.radius_m, game.steps, flight, _mark(game, witch, east, north))
    letter.velocity_x = east * tuning.speed_mps
    letter.velocity_y = north * tuning.speed_mps
    game.letters.append(letter)
    game.tell(EventKind.LETTER_THROWN, witch)


def _mark(game: Game, witch: Witch, east: float, north: float) -> Creature | None:
    """The creature in range that lies nearest to the line of her aim."""
    tuning = game.tuning.letters
    mark: Creature | None = None
    best = cos(tuning.homing_cone_deg * DEGREE)
    for creature in game.awake:
        if invitable(creature) and witch.gap_to(creature) <= tuning.range_m:
            toward_x, toward_y = direction(creature.x - witch.x, creature.y - witch.y)
            alignment = toward_x * east + toward_y * north
            if alignment > best:
                mark, best = creature, alignment
    return mark


def fly_letters(game: Game) -> None:
    flying: list[Letter] = []
    for letter in game.letters:
        _home_in(game, letter)
        letter.move()
        creature = _touched(game, letter)
        if creature is not None:
            land_letter(game, game.witches[letter.id], creature)
        elif game.steps < letter.falls_at:
            flying.append(letter)
        else:
            game.tell(EventKind.LETTER_FELL, letter)
    game.letters = flying


def _home_in(game: Game, letter: Letter) -> None:
    mark = letter.mark
    if mark is None or not invitable(mark):
        return
    tuning = game.tuning.letters
    heading = atan2(letter.velocity_y, letter.velocity_x)
    error = wrap_angle(atan2(mark.y - letter.y, mark.x - letter.x) - heading)
    sharpest = tuning.homing_deg_per_s * DEGREE * STEP_S
    heading += clamp(error, -sharpest, sharpest)
    letter.velocity_x = cos(heading) * tuning.speed_mps
    letter.velocity_y = sin(heading) * tuning.speed_mps


def _touched(game: Game, letter: Letter) -> Creature | None:
    """Letters pass her friends by."""
    for creature in game.awake:
        reach = letter.radius + creature.radius
        if -reach < creature.x - letter.x < reach and letter.gap_to(creature) <= 0.0:
            in_the_way = creature.state is State.ENRAGED and creature.about
            if in_the_way or invitable(creature):
                return creature
    return None


def land_letter(game: Game, witch: Witch, creature: Creature) -> None:
    if not invitable(creature):
        game.tell(EventKind.LETTER_STOPPED, creature)
        return
    creature.meter += 1.0
    creature.lettered_at = game.steps
    game.tell(EventKind.LETTER_LANDED, creature)
    if creature.meter >= creature.breed.letters:
        invite(game, witch, creature)


def invite(game: Game, witch: Witch, creature: Creature) -> None:
    """Makes a wild creature happy, for good, and heals it."""
    creature.state = State.HAPPY
    creature.health = creature.breed.health
    creature.meter = 0.0
    creature.quarry = None
    greet(game, creature, witch)
    game.tell(EventKind.INVITED, creature)


def ebb_meter(game: Game, creature: Creature) -> None:
    tuning = game.tuning.letters
    if game.seconds_since(creature.lettered_at) > tuning.ebb_delay_s:
        creature.meter = max(0.0, creature.meter - tuning.ebb_per_s * STEP_S)

"""After its attack on a witch a wild animal stands open, and the right answer doubles a letter."""

from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import PI, cos, direction, length
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def open_after_attack(game: Game, creature: Creature, target: Body) -> None:
    wild = creature.state is State.WILD and creature.breed.fights
    if wild and isinstance(target, Witch) and game.tuning.openings.enabled:
        creature.activity = Activity.OPEN
        creature.until = game.steps + creature.breed.weapon.opening
        game.emit(EventKind.OPENED, creature)


def letter_doubles(game: Game, creature: Creature, witch: Witch) -> bool:
    """Whether her letter would count for more, if it landed now."""
    if creature.activity is not Activity.OPEN:
        return False
    return answered(game, creature.breed.weapon.answer, creature, witch, creature.began_at)


def shrugs_off_letters(game: Game, creature: Creature) -> bool:
    """One that has to be waited out takes no letter in the middle of its attack."""
    waited_out = creature.attacking and creature.breed.weapon.answer == "wait-it-out"
    return waited_out and game.tuning.openings.enabled


def answered(game: Game, answer: str, creature: Creature, witch: Witch, attacked_at: int) -> bool:
    tuning = game.tuning.openings
    if answer == "sidestep":
        return witch.hit_at < attacked_at
    if answer == "close-in":
        return creature.gap_to(witch) <= tuning.close_m
    if answer == "get-behind":
        east, north = direction(creature.x - witch.x, creature.y - witch.y)
        facing_away = east * creature.heading_x + north * creature.heading_y
        return facing_away >= cos(tuning.behind_deg * PI / 180.0)
    if answer == "keep-moving":
        least = game.tuning.witch.ground_speed_mps * tuning.moving_share
        return length(witch.velocity_x, witch.velocity_y) >= least
    if answer == "break-the-pack":
        return not packmates_near(game, creature)
    return True  # She has waited it out.


def packmates_near(game: Game, creature: Creature) -> list[Creature]:
    reach, packmates = game.tuning.openings.pack_m, []
    for other in game.wary:
        packmate = other is not creature and other.breed.species == creature.breed.species
        near = packmate and other.breed.fights and other.gap_to(creature) < reach
        if near and other.about and hostile(other):
            packmates.append(other)
    return packmates

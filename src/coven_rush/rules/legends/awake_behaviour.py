"""What a legend does while it is up: it looms over its bed, and attacks from afar."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.attacks import begin_wind_up, fight
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.creatures.steering import head_for, walk_on
from coven_rush.rules.headliners.footwork import go_dancing
from coven_rush.rules.legends.moods import lie_down
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood

# With nothing to attack, it looks again after so many steps.
IDLE_STEPS: Final = 30


def act_awake(game: Game, legend: Legend) -> None:
    creature = legend.creature
    target = creature.target
    if target is not None and creature.attacking:
        _attack(game, creature, target)
    elif legend.mood is Mood.HOMEWARD:
        if walk_on(game, creature):
            lie_down(game, legend)
    elif any(headliner.legend is legend for headliner in game.headliners):
        go_dancing(game, game.headliner_of(creature))
    else:
        # Drawing back toward its bed is also what gives a charger its next run-up.
        breed, hurries = creature.breed, legend in game.support_acts
        speed = breed.speed if hurries else breed.homeward_speed
        head_for(game, creature, legend.bed.x, legend.bed.y, speed)
        if legend.mood is not Mood.PARTYING:
            _loom(game, legend)


def _attack(game: Game, creature: Creature, target: Body) -> None:
    rested_at = game.steps + steps_in(game.tuning.legends.breather_s)
    creature.ready_at = max(creature.ready_at, rested_at)
    if creature.activity is Activity.LUNGE and not may_attack(game, creature, target):
        # Or it would follow her shadow far from its bed, and out to sea.
        creature.until = min(creature.until, game.steps + creature.breed.weapon.overshoot)
    fight(game, creature, target)


def _loom(game: Game, legend: Legend) -> None:
    creature = legend.creature
    creature.activity = Activity.LOOM
    if game.steps < creature.ready_at:
        return
    creature.target = target = _choose(game, legend)
    if target is None:
        creature.ready_at = game.steps + IDLE_STEPS
    else:
        begin_wind_up(game, creature, target)


def _choose(game: Game, legend: Legend) -> Body | None:
    """A happy one picks the enraged. An angry one picks her or her posse, or else a soundsystem."""
    if legend.mood is Mood.HAPPY:
        return _nearest(game, legend, [*game.wary])
    assailants = [other for other in game.wary if other.target is legend.creature]
    target = _nearest(game, legend, [*game.witches, *_posses(game, legend), *assailants])
    if target is not None:
        return target
    return _nearest(game, legend, [*game.speakers, *game.soundsystems])


def _posses(game: Game, legend: Legend) -> list[Creature]:
    """The leashed creatures round each witch who is on the ground in its range."""
    reach = game.tuning.leash.fight_m
    witches = [witch for witch in game.witches if _nearest(game, legend, [witch]) is not None]
    return [one for one in game.leashed if any(witch.gap_to(one) <= reach for witch in witches)]


def reach_of(game: Game, legend: Legend) -> float:
    """From its bed. A support act guards only its own stone."""
    tuning = game.tuning
    most = tuning.headliners.support_m if legend in game.support_acts else tuning.legends.range_m
    return min(most, legend.creature.breed.weapon.range)


def _nearest(game: Game, legend: Legend, bodies: list[Body]) -> Body | None:
    """Its range is measured from its bed, so that a charger cannot follow her over the island."""
    creature, bed = legend.creature, legend.bed
    reach = reach_of(game, legend)
    nearest: Body | None = None
    least = creature.breed.weapon.range
    for body in bodies:
        away = creature.distance_to(body.x, body.y)
        in_range = away <= least and body.distance_to(bed.x, bed.y) <= reach
        if in_range and may_attack(game, creature, body):
            nearest, least = body, away
    return nearest

"""Who fights whom."""

from typing import Final

from coven_rush.rules.creatures.roaming import anchor_of
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.state.witch import Phase, Witch

FEUDS: Final = (
    (State.LEASHED, State.WILD),
    (State.LEASHED, State.ENRAGED),
    (State.ENRAGED, State.HAPPY),
)
# By state, the states that it fights.
OPPONENTS: Final = [
    [other for other in State if (state, other) in FEUDS or (other, state) in FEUDS]
    for state in State
]


def foes(one: Creature, other: Creature) -> bool:
    """Kin never fight, and the dazed, the sleeping and runaways are nobody's foe."""
    return (
        one.breed.species != other.breed.species
        and other.state in OPPONENTS[one.state]
        and one.about
        and other.about
    )


def may_attack(game: Game, attacker: Creature, target: Body) -> bool:
    """Whether a blow would count. It is asked when aiming, and again when the blow lands."""
    if not attacker.breed.fights or game.party_over:
        return False
    if isinstance(target, Witch):
        return target.on_ground and attacker.state in OPPONENTS[State.LEASHED]
    if isinstance(target, Soundsystem):
        return target.standing and attacker.state is State.ENRAGED
    assert isinstance(target, Creature)
    if not foes(attacker, target):
        return False
    if not target.breed.fights and target.state is not State.HAPPY:
        return False
    # Her posse spares whoever she is in the middle of inviting.
    return not (attacker.state is State.LEASHED and target.meter > 0.0)


def in_the_fray(game: Game, creature: Creature) -> bool:
    """A leashed creature fights, and is noticed, only near its rune or near her on the ground."""
    if creature.state is not State.LEASHED:
        return True
    if creature.rune is None:
        witch = game.witches[creature.witch]
        if not (witch.on_ground or witch.phase is Phase.KNOCKED_OUT):
            return False
    x, y = anchor_of(game, creature)
    return creature.distance_to(x, y) <= game.tuning.leash.fight_m

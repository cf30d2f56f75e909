"""Who fights whom."""

from typing import Final

from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch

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
    """Kin never fight, and the dazed, the sleeping, runaways and travellers are nobody's foe.

    An angry legend's state is enraged and a happy one's happy. In any other mood it is not about.
    """
    return (
        one.breed.species != other.breed.species
        and other.state in OPPONENTS[one.state]
        and one.about
        and other.about
        and not one.travelling
        and not other.travelling
    )


def hostile(creature: Creature) -> bool:
    """Whether the creature is on the side that goes for witches."""
    return creature.state in OPPONENTS[State.LEASHED]


def may_attack(game: Game, attacker: Creature, target: Body) -> bool:
    """Whether a blow would count. It is asked when aiming, and again when the blow lands."""
    if attacker.breed.level is Level.BABY or game.party_over:
        return False
    if isinstance(target, Witch):
        return target.on_ground and hostile(attacker)
    if isinstance(target, Soundsystem):
        return target.standing and attacker.state is State.ENRAGED
    assert isinstance(target, Creature)
    if not foes(attacker, target):
        return False
    if target.breed.level is Level.BABY and target.state is not State.HAPPY:
        return False
    if attacker.breed.level is Level.LEGEND and target.state is State.HAPPY:
        # Bombardment spares the dancers, or each angry legend would leave the next with no kin.
        return target.target is attacker
    # Her friends spare whoever she is in the middle of inviting.
    if target.state is State.ENRAGED:
        return target.activity is not Activity.ENTRANCED or target.meter == 0.0
    return not (attacker.state is State.LEASHED and target.meter > 0.0)

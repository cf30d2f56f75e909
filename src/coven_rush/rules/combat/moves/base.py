"""The base classes of moves. The chase and the wind-up, which all share, are in `attacks.py`."""

from abc import abstractmethod

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import clamp, length
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot


class Move:
    """One object serves every creature with the move, so it holds nothing that changes.

    An attack's figures are in the creature's `Weapon`, and its progress is on the `Creature`.
    """

    # A short lunge, of which fliers take less.
    strikes = False
    # It bursts over a circle, of which swarms take more.
    blasts = False
    # The armoured take less of it.
    weak_against_armour = False
    # The attacker closes in during the wind-up, and a foe that is not ranged stands to face it.
    melee = False
    # The blow leaves the body, whose radius then adds nothing to its own.
    ranged = False
    # It comes down on a marked spot, passing all that lies between.
    lands = False
    # The blow is all along its lane at once, for as long as it lasts.
    fills_lane = False
    # Its lane stays marked on the ground after the wind-up.
    warns_after_release = False
    # The attacker holds its attacking pose for a moment after the release.
    holds_pose = False

    @abstractmethod
    def release(self, game: Game, creature: Creature, target: Body) -> None:
        """Starts the blow, as the wind-up ends.

        The creature goes back to the chase, unless this gives it an activity that is `ATTACKING`.
        """

    def update(self, game: Game, creature: Creature, target: Body) -> None:
        """One step of a blow that lasts, which ends when this sends the creature back to chase."""

    def wait_in_range(self, creature: Creature, target: Body) -> bool:
        """Returns whether it waits for its next attack in a way of its own, with no footwork."""
        return False

    def after_fight_step(self, game: Game, creature: Creature, target: Body) -> None:
        """Runs after every step of a fight, in the chase as well as the attack."""

    def flight_s(self, creature: Creature, x: float, y: float) -> float:
        """Seconds from the release until the blow reaches a place, for aiming ahead of a witch."""
        weapon = creature.breed.weapon
        if self.lands:
            return weapon.flight * STEP_S
        away = length(x - creature.x, y - creature.y) - weapon.radius
        return clamp(away, 0.0, weapon.travel) / weapon.speed

    def lane_length(self, creature: Creature) -> float:
        """The length of the lane marked on the ground. A move that lands has a circle instead."""
        return creature.breed.weapon.travel


class MissileMove(Move):
    """A move whose blow is a `Shot`, which flies on while its shooter goes back to the chase."""

    ranged = True
    holds_pose = True

    @abstractmethod
    def update_shot(self, game: Game, shooter: Creature, shot: Shot, slowness: int) -> bool:
        """One step of its flight. Returns whether it hit something on the way, and so is spent."""

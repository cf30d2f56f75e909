"""An attack as one breed makes it. `content/world/attacks.py` says what each figure means."""

from enum import IntEnum
from typing import TYPE_CHECKING

from coven_rush.content.world.attacks import Attack
from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.maths import PI

if TYPE_CHECKING:
    # The moves import the state, so to import them here at run time would be a cycle.
    from coven_rush.rules.combat.moves.base import Move


class Approach(IntEnum):
    STRAIGHT = 0
    SURROUND = 1
    FLANK = 2
    KITE = 3
    CIRCLE = 4
    STALK = 5
    AMBUSH = 6
    WEAVE = 7
    DART = 8
    HIT_AND_RUN = 9
    BACK_OFF = 10
    STAND = 11
    FLUTTER = 12


class Weapon:
    """An attack's figures for one breed. Times are in steps."""

    def __init__(
        self, attack: Attack, move: "Move", body_radius: float, damage_per_s: float, throw: float
    ) -> None:
        self.move = move
        self.approach = Approach[attack.approach.upper().replace("-", "_")]
        self.in_pairs = attack.in_pairs
        self.drawn_to_lights = attack.drawn_to_lights

        self.interval = steps_in(attack.every_s)
        self.wind_up = steps_in(attack.wind_up_s)
        self.committed = steps_in(attack.committed_s)
        self.flight = steps_in(attack.lasts_s)
        self.overshoot = steps_in(attack.overshoot_s)
        self.opening = steps_in(attack.opening_s)
        self.answer: str = attack.answer

        self.lead = attack.lead_share
        self.range = attack.range_m
        self.travel = attack.travel_m
        self.speed = attack.travel_m / attack.lasts_s
        self.turn = attack.turn_deg_per_s * PI / 180.0 * STEP_S  # Radians a step.
        self.radius = attack.radius_m + (0.0 if move.ranged else body_radius)
        self.arc = attack.arc_m
        self.wide = attack.wide
        self.rolls = attack.rolls

        self.damage = damage_per_s * attack.every_s
        self.throw = throw
        self.shove = attack.shove_m
        self.slow_share = attack.slow_share
        self.slow = steps_in(attack.slow_s)
        self.block_share = attack.block_share
        self.counters = attack.counters

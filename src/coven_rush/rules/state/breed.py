"""A species at one level, with its figures worked out once into fields that are quick to read."""

from enum import IntEnum

from coven_rush.content.areas import Species
from coven_rush.content.attacks import Attack
from coven_rush.content.tuning import Tuning
from coven_rush.rules.clock import STEP_S, steps_in


class Level(IntEnum):
    BABY = 0
    YOUNG = 1
    ADULT = 2
    LEGEND = 3


class Move(IntEnum):
    STRIKE = 0
    SHOT = 1


class Weapon:
    """An attack as one breed makes it. Times are in steps."""

    def __init__(self, attack: Attack, damage_per_s: float, throw: float) -> None:
        self.move = Move[attack.move.upper()]
        self.interval = steps_in(attack.every_s)
        self.wind_up = steps_in(attack.wind_up_s)
        self.committed = steps_in(attack.committed_s)
        self.flight = steps_in(attack.travel_m / attack.speed_mps)
        self.lead = attack.lead_share
        self.range = attack.range_m
        self.travel = attack.travel_m
        self.speed = attack.speed_mps
        self.radius = attack.radius_m
        self.damage = damage_per_s * attack.every_s
        self.throw = throw


class Breed:
    def __init__(
        self, index: int, species: Species, level: Level, attack: Attack, tuning: Tuning
    ) -> None:
        levels, meters, leash = tuning.levels, tuning.meters, tuning.leash
        figures = [levels.baby, levels.young, levels.adult, levels.legend][level]
        self.species = index  # Into `Game.species`.
        self.level = level
        self.fights = level is Level.YOUNG or level is Level.ADULT
        self.health = figures.health * species.strength
        self.radius = figures.size * species.radius
        # To fill its meter. Nothing invites a legend.
        self.letters = [meters.baby_letters, meters.young_letters, meters.adult_letters, 0][level]
        self.speed = species.speed
        self.amble_speed = species.speed * tuning.roaming.amble_share
        self.homeward_speed = self.amble_speed * tuning.afterparty.walk_home_factor
        self.march_speed = species.speed * tuning.fights.march_share
        self.pace = max(species.speed * leash.pace_share, leash.least_pace_mps)
        self.leash_length = leash.length_m
        # The most that a step can change its velocity.
        self.agility = species.speed * STEP_S / tuning.roaming.response_s
        self.weapon = Weapon(
            attack,
            damage_per_s=figures.damage_per_s * species.strength,
            throw=min(attack.throw_m * species.strength, tuning.hits.farthest_throw_m),
        )

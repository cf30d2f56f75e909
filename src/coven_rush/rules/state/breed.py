"""A species at one level, with its figures worked out once into fields that are quick to read."""

from enum import IntEnum
from typing import TYPE_CHECKING

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.areas import Species
from coven_rush.content.world.attacks import Attack
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.state.weapon import Weapon

if TYPE_CHECKING:
    # The moves import the state, so to import them here at run time would be a cycle.
    from coven_rush.rules.combat.moves.base import Move


class Level(IntEnum):
    """In the order of growth. No other enum of the rules may be compared by its order."""

    BABY = 0
    YOUNG = 1
    ADULT = 2
    LEGEND = 3


class Breed:
    def __init__(
        self,
        index: int,
        species: Species,
        level: Level,
        attack: Attack,
        move: "Move",
        tuning: Tuning,
    ) -> None:
        levels, meters, leash = tuning.levels, tuning.meters, tuning.leash
        legendary = level is Level.LEGEND
        figures = [levels.baby, levels.young, levels.adult, levels.legend][level]
        self.species = index  # Into `Game.species`.
        self.level = level
        self.fights = level is Level.YOUNG or level is Level.ADULT  # A legend has its own ways.
        self.strength = species.strength
        self.health = figures.health * species.strength
        self.radius = figures.size * species.radius
        self.room = self.radius * tuning.fights.spacing.room_factor
        to_invite = [meters.baby_letters, meters.young_letters, meters.adult_letters]
        self.letters = tuning.legends.party_letters if legendary else to_invite[level]
        self.speed = species.speed
        self.amble_speed = species.speed * tuning.roaming.amble_share
        self.homeward_speed = self.amble_speed * tuning.afterparty.walk_home_factor
        self.march_share = tuning.fights.march_share
        self.pace = max(species.speed * leash.pace_share, leash.least_pace_mps)
        self.travel_pace = self.pace * tuning.roaming.travel.pace_factor
        self.leash_length = leash.length_m
        # The most that a step can change its velocity.
        self.agility = species.speed * STEP_S / tuning.roaming.response_s
        self.flier = "flier" in species.traits
        self.armoured = "armoured" in species.traits
        self.swarm = "swarm" in species.traits
        self.heavy = "heavy" in species.traits or legendary
        self.nimble = "nimble" in species.traits and not legendary
        self.above_water = self.flier or legendary  # A lake is a puddle to a giant.
        self.swimmer = "swimmer" in species.traits
        self.weapon = Weapon(
            attack,
            move,
            body_radius=self.radius,
            damage_per_s=figures.damage_per_s * species.strength,
            throw=min(attack.throw_m * species.strength, tuning.hits.farthest_throw_m),
        )

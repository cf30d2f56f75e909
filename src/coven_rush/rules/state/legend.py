"""The giant that sleeps in each area's clearing."""

from enum import IntEnum

from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State


class Mood(IntEnum):
    """A legend's mood. `legends/moods.py` holds every way from one to another."""

    ASLEEP = 0
    RESTLESS = 1  # Still lying down, but with no kin in its area.
    ANGRY = 2
    HOMEWARD = 3  # Calmed or worn down, and walking back to its bed.
    WORN_OUT = 4  # Asleep for a while, kin or no kin.
    HAPPY = 5
    PARTYING = 6
    HEADLINING = 7


class Dream:
    def __init__(self, species: str, level: Level) -> None:
        self.species = species
        self.level = level


class Legend:
    """A legend's dream and mood. Its body, health and party meter are on its `creature`."""

    def __init__(self, creature: Creature, bed: Point, circle_radius: float, dream: Dream) -> None:
        self.creature = creature
        self.bed = bed  # The middle of its clearing.
        self.circle_radius = circle_radius
        self.dream = dream
        self.quest_done_at = NEVER
        self.mood = Mood.ASLEEP
        self.mood_began_at = NEVER
        self.wakes_at = NEVER  # If it is restless or worn out.

    @property
    def quest_done(self) -> bool:
        return self.quest_done_at != NEVER

    @property
    def befriended(self) -> bool:
        """Whether it has had a relic, which is for good."""
        return self.creature.state is State.HAPPY

    @property
    def sleeping(self) -> bool:
        """Whether it sleeps soundly, so that it dreams and its circle slows time."""
        return self.mood is Mood.ASLEEP or self.mood is Mood.WORN_OUT

"""What a bot can see: who is near its witch, and what the HUD and the map show."""

from typing import Final

from coven_rush.rules.clock import NEVER
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.letters import invitable

SIGHT_M: Final = 70.0
# A bot acts on an alarm for this long after a blow, which is less time than the HUD shows it.
ALARM_S: Final = 5.0


class Perception:
    def __init__(self, game: Game, witch: Witch) -> None:
        self.game = game
        self.witch = witch
        self.near: list[Creature] = []

    def update(self) -> None:
        x, y = self.witch.x, self.witch.y
        self.near = [
            creature
            for creature in self.game.awake
            if creature.level is not Level.LEGEND
            and creature.distance_to(x, y) < SIGHT_M
            and not creature.leaving
        ]

    def natives(self, area: Area) -> list[Creature]:
        """The creatures in sight that were born there and are wild or happy."""
        return [
            creature
            for creature in self.near
            if creature.area == area.id and (invitable(creature) or creature.state is State.HAPPY)
        ]

    def wild_fighters(self, area: Area) -> list[Creature]:
        """The natives that a wave would enrage or, if they are dazed, scare off."""
        return [one for one in self.natives(area) if one.breed.fights and invitable(one)]

    def happy_fighters(self, area: Area) -> list[Creature]:
        """The natives that would defend it."""
        return [one for one in self.natives(area) if one.breed.fights and not invitable(one)]

    def threats(self) -> list[Creature]:
        return [one for one in self.near if one.breed.fights and one.about and hostile(one)]

    def legend_in_range(self) -> bool:
        """Whether an angry legend could strike her here. The HUD has an alarm for each."""
        reach = self.game.tuning.legends.range_m
        return any(
            legend.mood is Mood.ANGRY and self.witch.gap_to(legend.creature) < reach
            for legend in self.game.legends.values()
        )

    def besiegers(self) -> list[Creature]:
        return [creature for creature in self.near if creature.state is State.ENRAGED]

    def alarms(self) -> list[Soundsystem]:
        game = self.game
        return [
            system
            for system in game.speakers + game.soundsystems
            if system.standing and game.seconds_since(system.hit_at) < ALARM_S
        ]

    def parked(self) -> list[Creature]:
        """Her parked creatures, anywhere: the map shows their runes."""
        parked = [self.game.creatures[rune.creature] for rune in self.game.runes]
        return [creature for creature in parked if creature.witch == self.witch.id]

    def stones_ahead(self, waves: int) -> list[Area]:
        """The areas that the next waves will take before dawn. Each witch has her own."""
        game = self.game
        if game.dawn_at == NEVER:
            waves = min(waves, game.tuning.dawn.last_wave - game.waves)
        witches = len(game.witches)
        first = len(game.soundsystems) + self.witch.id
        ahead = game.island.route[first : first + waves * witches : witches]
        return [game.island.areas[id] for id in ahead]

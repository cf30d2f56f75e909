"""What a bot can see: who is near its witch, and what the HUD and the map show."""

from typing import Final

from coven_rush.bots.reactions import Reactions
from coven_rush.rules.clock import NEVER
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.bass_drop import can_drop
from coven_rush.rules.witch.letters import invitable

SIGHT_M: Final = 70.0
# A bot acts on an alarm for this long after a blow, which is less time than the HUD shows it.
ALARM_S: Final = 5.0
HYPE_NEWS: Final = "hype"
OFFER_NEWS: Final = "offer"


class Perception:
    def __init__(self, game: Game, witch: Witch, reactions: Reactions) -> None:
        self.game = game
        self.witch = witch
        self.reactions = reactions
        self.near: list[Creature] = []
        self._struck: list[Soundsystem] = []

    def update(self) -> None:
        game, x, y = self.game, self.witch.x, self.witch.y
        self.near = [
            creature
            for creature in game.awake
            if creature.level is not Level.LEGEND
            and creature.distance_to(x, y) < SIGHT_M
            and not creature.leaving
        ]
        self._struck = [
            system
            for system in game.speakers + game.soundsystems
            if game.seconds_since(system.hit_at) < ALARM_S and system.standing
        ]
        news = [_alarm_news(system) for system in self._struck]
        news += [_dancer_news(one) for one in self.near if one.activity is Activity.ENTRANCED]
        if self.witch.hype >= 1.0:
            news.append(HYPE_NEWS)
        if self.witch.offer:
            news.append(OFFER_NEWS)
        self.reactions.update(news)

    def hype_full(self) -> bool:
        return self.reactions.noticed_news(HYPE_NEWS)

    def drop_ready(self) -> bool:
        return self.hype_full() and can_drop(self.game, self.witch)

    def offer_seen(self) -> bool:
        return self.reactions.noticed_news(OFFER_NEWS)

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
        return [one for one in self._struck if self.reactions.noticed_news(_alarm_news(one))]

    def dancers(self) -> list[Creature]:
        """While a ring has yet to sink in, only those that she had already noticed."""
        game, reactions = self.game, self.reactions
        dancing = [one for one in self.near if one.activity is Activity.ENTRANCED]
        if all(reactions.noticed(drop.due_at) for drop in game.drops if drop.due_at <= game.steps):
            return dancing
        return [one for one in dancing if reactions.noticed_news(_dancer_news(one))]

    def headliners(self) -> list[Headliner]:
        """Those still to be won over, anywhere: the HUD points to each."""
        return [
            headliner
            for headliner in self.game.headliners
            if not headliner.won and (headliner.entered or self.reactions.noticed_wave())
        ]

    def stage_seen(self, headliner: Headliner) -> HeadlinerStage | None:
        """None while a new stage has yet to sink in."""
        return headliner.stage if self.reactions.noticed(headliner.stage_began_at) else None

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


def _alarm_news(system: Soundsystem) -> str:
    return f"alarm {system.area}"


def _dancer_news(creature: Creature) -> str:
    return f"dancer {creature.id}"

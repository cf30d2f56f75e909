"""What a bot remembers of the places that it has been."""

from typing import Final

from coven_rush.bots.perception import SIGHT_M, Perception
from coven_rush.content.world.saved_bot_state import BotMemoryRecord
from coven_rush.rules.clock import steps_in
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.relic import Relic

# From the treetops, a legend's bubble or a giant bottle shows this far off.
LANDMARK_SIGHT_M: Final = 90.0
# Nearer its stone than this, she has all of an area's herd in view.
AREA_VIEW_M: Final = SIGHT_M / 2.0
# An area starts the night with about as many strangers as it gains in so many waves.
HEAD_START_WAVES: Final = 4


class BotMemory:
    def __init__(self, game: Game) -> None:
        self.game = game
        # By area, how many waves had landed when she last left no stranger there.
        self.won_at_wave: dict[int, int] = {}
        # By area, the happy fighters that she last saw there.
        self.friends: dict[int, list[Creature]] = {}
        # By area, the power of the besiegers that she last saw there.
        self.besiegers: dict[int, float] = {}
        self.dreams_seen: set[int] = set()  # By area.
        self.relics: list[Relic] = []
        self.home_searched = False
        self._postponed_until: dict[str, int] = {}

    def update(self, perception: Perception) -> None:
        game, witch = self.game, perception.witch
        area = game.island.areas[witch.area]
        if witch.distance_to(area.stone.x, area.stone.y) < AREA_VIEW_M:
            self.friends[area.id] = perception.happy_fighters(area)
        for id in [area.id, *area.neighbours]:
            legend = game.legends.get(id)
            if legend is not None and witch.gap_to(legend.creature) < LANDMARK_SIGHT_M:
                self.dreams_seen.add(id)
        for relic in game.relics:
            if witch.distance_to(relic.x, relic.y) < LANDMARK_SIGHT_M and relic not in self.relics:
                self.relics.append(relic)

    def waves_since_won(self, area: Area) -> int:
        return self.game.waves - self.won_at_wave.get(area.id, -HEAD_START_WAVES)

    def postpone(self, key: str, seconds: float) -> None:
        """Sets a matter aside, so that the bot does not repeat what is in hand or has failed."""
        self._postponed_until[key] = self.game.steps + steps_in(seconds)

    def is_postponed(self, key: str) -> bool:
        return self.game.steps < self._postponed_until.get(key, 0)

    def save_state(self) -> BotMemoryRecord:
        return BotMemoryRecord(
            won_at_wave=dict(self.won_at_wave),
            friends={area: [one.id for one in seen] for area, seen in self.friends.items()},
            besiegers=dict(self.besiegers),
            dreams_seen=sorted(self.dreams_seen),
            relics=[relic.id for relic in self.relics],
            home_searched=self.home_searched,
            put_off_until=dict(self._postponed_until),
        )

    def load_state(self, state: BotMemoryRecord) -> None:
        creatures = self.game.creatures
        self.won_at_wave = dict(state.won_at_wave)
        for area, seen in state.friends.items():
            self.friends[area] = [creatures[id] for id in seen]
        self.besiegers = dict(state.besiegers)
        self.dreams_seen = set(state.dreams_seen)
        self.relics = [self.game.relics[id] for id in state.relics]
        self.home_searched = state.home_searched
        self._postponed_until = dict(state.put_off_until)

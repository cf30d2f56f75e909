"""An island with no creatures, where a trial is set up round the first runestone."""

from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.areas import species_by_type
from coven_rush.content.world.rules_content import current_content, with_tour_areas
from coven_rush.rules import scene_setup
from coven_rush.rules.game_setup import empty_game
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.session.night_spec import NightSpec

SCATTER_M = 8.0
NEVER_S = 3600.0


class Loadout(NamedTuple):
    """What the witch starts a drill with."""

    buffs: tuple[str, ...] = ()
    favours: tuple[str, ...] = ()


class Arena:
    def __init__(self, seed: int, tuning: Tuning) -> None:
        # No speaker rises and no wave lands, so that nothing draws a fighter away.
        boot = replace(tuning.boot, first_speaker_s=NEVER_S)
        # Nor does a knockout end a trial.
        self.tuning = replace(tuning, boot=boot, knockout=replace(tuning.knockout, spared=True))
        self.game = NightSpec(seed, self.tuning).new_game()
        self.island = self.game.island
        self.area = self.island.areas[self.island.route[0]]
        self.rng = random_stream(seed, "stage")
        self._content = with_tour_areas(current_content())
        self.species = sorted(set(species_by_type(self._content.area_types).values()))
        """All that a trial may add after a reset, the Tour's own among them."""

    def reset(self) -> Game:
        self.game = empty_game(self.island, self.tuning, self._content)
        return self.game

    def start_drill(self, loadout: Loadout) -> Game:
        """A fresh game, with the witch on the ground at the runestone."""
        game = self.reset()
        self.put_witch(aloft=False)
        for species in loadout.buffs:
            grant_buff(game, game.witches[0], species)
        for name in loadout.favours:
            scene_setup.take_favour(game, game.witches[0], name)
        return game

    def put_witch(self, *, aloft: bool) -> None:
        stone = self.area.stone
        scene_setup.put_witch(self.game, self.game.witches[0], stone.x, stone.y, aloft)

    def add_creature(self, species: str, level: Level, state: State, east: float) -> Creature:
        """Adds a creature at random near the point `east` metres east of the runestone."""
        x = self.area.stone.x + east + self.rng.between(-SCATTER_M, SCATTER_M)
        y = self.area.stone.y + self.rng.between(-SCATTER_M, SCATTER_M)
        creature = scene_setup.add_creature(self.game, species, level, x, y, state)
        creature.area = self.area.id
        return creature

    def add_friends(self, species: str, levels: tuple[Level, ...]) -> list[Creature]:
        """Adds creatures near the runestone, on the witch's leash."""
        friends = [self.add_creature(species, level, State.HAPPY, east=0.0) for level in levels]
        for friend in friends:
            scene_setup.leash(self.game, self.game.witches[0], friend)
        return friends

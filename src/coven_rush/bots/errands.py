"""Where the skilled bot goes next, and why."""

from typing import Final

from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.land import Area
from coven_rush.rules.ley_line import seconds_to_wave
from coven_rush.rules.maths import length
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.game import Game

# It befriends at most this many waves ahead.
FORESIGHT_WAVES: Final = 3
# Time to fly out, win a few friends, and for them to run to their post.
RECRUITING_S: Final = 90.0
GUARDS_PER_GATECRASHER: Final = 1.25
POST_M: Final = 40.0
# An area is worth a second visit after so many waves.
REGROWTH_WAVES: Final = 8


class Errands:
    """First the stones that the next waves will take. With time to spare, recruiting."""

    def __init__(self, witch_id: int) -> None:
        self.witch_id = witch_id
        self.area: Area | None = None
        self.recruiting = False
        # By area, how many waves had landed when it last finished there.
        self.visited: dict[int, int] = {}
        self.planned_at_wave = -1

    def current(self, game: Game) -> Area | None:
        if self.planned_at_wave != game.waves:
            self._plan(game)
        return None if game.party_over else self.area

    def finish(self, game: Game, area: Area) -> None:
        self.visited[area.id] = game.waves
        if self.recruiting:
            # Back to the next stone, to post the recruits.
            self.recruiting = False
            self.area = self._stones_ahead(game)[0]
        else:
            self._plan(game)

    def _plan(self, game: Game) -> None:
        self.planned_at_wave = game.waves
        stones = self._stones_ahead(game)
        due = [area for area in stones if self.visited.get(area.id, -1) < game.waves]
        self.recruiting = not due
        if due:
            self.area = due[0]
        elif stones and seconds_to_wave(game) > RECRUITING_S:
            self.area = self._recruiting_ground(game, stones[0])
        else:
            self.area = None

    def _stones_ahead(self, game: Game) -> list[Area]:
        """With several witches, each has her own."""
        witches = len(game.witches)
        first = len(game.soundsystems) + self.witch_id
        ahead = game.island.route[first : first + FORESIGHT_WAVES * witches : witches]
        return [game.island.areas[id] for id in ahead]

    def _recruiting_ground(self, game: Game, post: Area) -> Area | None:
        """The nearest area whose natives would fight the gatecrashers, if guards are too few."""
        island, stone = game.island, post.stone
        bands = foresee_gatecrashers(game, game.waves + 1, next_areas(game))
        band = next((band for band in bands if band.area == post.id), None)
        guards = [
            rune for rune in game.runes if length(rune.x - stone.x, rune.y - stone.y) < POST_M
        ]
        if band is None or len(guards) >= len(band.levels) * GUARDS_PER_GATECRASHER:
            return None
        later = len(game.soundsystems) + FORESIGHT_WAVES * len(game.witches)
        grounds = [
            island.areas[id]
            for id in island.route[later:]
            if island.areas[id].species != island.areas[band.origin].species
            and self.visited.get(id, -REGROWTH_WAVES) + REGROWTH_WAVES <= game.waves
        ]
        return min(grounds, key=lambda area: distance(area.stone, stone)) if grounds else None

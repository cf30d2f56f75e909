"""`MapOverlay`, which opens and closes the map, and fades it in and out."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.island.geometry import ORIGIN
from coven_rush.rules.state.game import Game
from coven_rush.ui.map.island_sprite import MapTile, paint_tile, party_colouring
from coven_rush.ui.map.island_tiles import IslandTiles
from coven_rush.ui.map.layout import map_layout
from coven_rush.ui.map.map_camera import MapCamera
from coven_rush.ui.map.open_map import MapSubject, OpenMap
from coven_rush.ui.map.projection import LEVELS_PER_DOUBLING
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP

FADE_S = 0.12
BACKDROP_OPACITY = 0.8


def prepare_map(game: Game, canvas_size: tuple[int, int]) -> None:
    """Paints a near tile and a far one in advance, since the first of each is much the slowest."""
    near = MapCamera(game.island, map_layout(canvas_size).window, [ORIGIN]).projection.level
    for level in (near, near - LEVELS_PER_DOUBLING):
        paint_tile(game.island, MapTile(level, 0, 0, party_colouring(game)))


class MapOverlay:
    """It keeps its own time, since the night may be standing still."""

    def __init__(self) -> None:
        self.is_open = False
        self.opacity = 0.0
        self.open_map: OpenMap | None = None
        """Made afresh at each opening, so that it starts on the part of the island in play."""
        self._tiles: IslandTiles | None = None
        self._island_opacity = 0.0
        self._seconds = 0.0

    @property
    def is_visible(self) -> bool:
        return self.is_open or self.opacity > 0

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self.open_map = None

    def carry_on_from(self, last: "MapOverlay") -> None:
        """Shows what another did, after a replay has jumped in time."""
        self.is_open, self.opacity = last.is_open, last.opacity
        self.open_map, self._tiles = last.open_map, last._tiles
        self._island_opacity = last._island_opacity

    def update(
        self,
        subject: MapSubject,
        controls: Controls,
        canvas_size: tuple[int, int],
        elapsed_s: float,
        *,
        keys_pan: bool,
    ) -> None:
        """Call it in each frame in which the map is visible."""
        if self.is_open:
            if self.open_map is None or self.open_map.canvas_size != canvas_size:
                self._tiles = self._tiles or IslandTiles(subject.witch.id)
                self.open_map = OpenMap(subject, canvas_size, self._tiles)
                self._island_opacity = 0.0
            self.open_map.update(subject, controls, elapsed_s, keys_pan=keys_pan)
        self._seconds += elapsed_s
        change = elapsed_s / FADE_S * (1 if self.is_open else -1)
        self.opacity = max(0.0, min(1.0, self.opacity + change))
        if self.open_map and self.open_map.projection:
            self._island_opacity = max(0.0, min(1.0, self._island_opacity + change))

    def draw(self, painter: Painter) -> None:
        if self.open_map:
            painter.rect(0, 0, self.open_map.canvas_size, BACKDROP, BACKDROP_OPACITY * self.opacity)
            self.open_map.draw_island(painter, self._seconds, self._island_opacity)
            self.open_map.draw_panels(painter, self.opacity)

"""`IslandTiles`, which paints the map's island a few tiles in a frame, and keeps the latest."""

from functools import partial
from itertools import product
from math import dist

from coven_rush.gfx.sprite import SheetKey, Sprite
from coven_rush.rules.island.island import Island
from coven_rush.ui.map.island_sprite import TILE_PX, MapTile, PartyColouring, paint_tile
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.painter import Painter

TILES_PER_FRAME = 2
SPARE_TILES = 48
"""Kept after they leave the canvas, for a player who zooms or pans back."""


def tiles_covering(
    canvas_size: tuple[int, int],
    projection: MapProjection,
    colouring: PartyColouring,
    margin_px: int = 0,
) -> list[MapTile]:
    """Those nearest the middle of the canvas come first."""
    (width, height), (level, home_x, home_y) = canvas_size, projection
    left, top = -home_x - margin_px, -home_y - margin_px
    columns = range(left // TILE_PX, (left + width + 2 * margin_px - 1) // TILE_PX + 1)
    rows = range(top // TILE_PX, (top + height + 2 * margin_px - 1) // TILE_PX + 1)
    middle = (width / 2 - home_x) / TILE_PX - 0.5, (height / 2 - home_y) / TILE_PX - 0.5
    cells = sorted(product(columns, rows), key=partial(dist, middle))
    return [MapTile(level, column, row, colouring) for column, row in cells]


class IslandTiles:
    def __init__(self, witch_id: int) -> None:
        """Each witch has sheets of her own, because each player's map shows something else."""
        self._witch_id = witch_id
        self._sheets: dict[MapTile, SheetKey] = {}
        """The least recently wanted first."""
        self._uploads: dict[SheetKey, Sprite] = {}
        self._shown: list[MapTile] = []

    def paint(self, island: Island, wanted: list[MapTile]) -> bool:
        """Paints a few of those that are missing. Returns whether any was."""
        missing = [tile for tile in wanted if tile not in self._sheets]
        if not missing:
            return False
        for tile in (*self._shown, *wanted):
            if tile in self._sheets:
                self._sheets[tile] = self._sheets.pop(tile)
        for tile in missing[:TILES_PER_FRAME]:
            if len(self._sheets) >= len(self._shown) + len(wanted) + SPARE_TILES:
                sheet = self._sheets.pop(next(iter(self._sheets)))
            else:
                sheet = SheetKey("map", f"island-{self._witch_id}-{len(self._sheets)}")
            self._sheets[tile], self._uploads[sheet] = sheet, paint_tile(island, tile)
        return True

    def show(self, tiles: list[MapTile]) -> bool:
        """Draws these from now on, if all of them are painted. Returns whether they are."""
        if is_painted := all(tile in self._sheets for tile in tiles):
            self._shown = tiles
        return is_painted

    def show_painted(self, tiles: list[MapTile]) -> bool:
        """Draws as many of these as are painted. Returns whether that is all of them."""
        self._shown = [tile for tile in tiles if tile in self._sheets]
        return len(self._shown) == len(tiles)

    def upload(self, painter: Painter) -> None:
        while self._uploads:
            painter.upload_image(*self._uploads.popitem())

    def draw(self, painter: Painter, projection: MapProjection, opacity: float) -> None:
        _, home_x, home_y = projection
        for tile in self._shown:
            left, top = home_x + tile.column * TILE_PX, home_y + tile.row * TILE_PX
            painter.image(self._sheets[tile], left, top, opacity)

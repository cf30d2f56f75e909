"""The sizes at which the sea chart is baked, and what its art and its screen must agree on."""

from typing import NamedTuple

from coven_rush.content.art.sea_chart import ChartPlace, IslandPicture
from coven_rush.gfx.sprite import SheetKey

SEA_FRAMES = 8
WALL_TILE_PX = 120
HALO_RADII_PX = (9, 6, 4)
WALL_SHEET = SheetKey("sea-chart", "wall")


class ChartSize(NamedTuple):
    name: str
    width: int
    height: int
    margin: int
    """The bare paper round the sea."""
    island_radii: tuple[int, int]
    ribbon: tuple[int, int]
    """The width and height of the title's."""

    @property
    def sheet(self) -> SheetKey:
        return SheetKey("sea-chart", self.name)

    @property
    def fraction(self) -> float:
        """Of the largest."""
        return self.width / CHART_SIZES[0].width

    def radii_of(self, picture: IslandPicture) -> tuple[int, int]:
        across, down = (radius * picture.size for radius in self.island_radii)
        return round(across * picture.stretch), round(down / picture.stretch)

    def to_pixel(self, place: ChartPlace) -> tuple[int, int]:
        across, down = place
        return (
            self.margin + round(across * (self.width - 2 * self.margin)),
            self.margin + round(down * (self.height - 2 * self.margin)),
        )


CHART_SIZES = (
    ChartSize("large", width=424, height=308, margin=19, island_radii=(45, 26), ribbon=(112, 22)),
    ChartSize("medium", width=304, height=256, margin=14, island_radii=(33, 20), ribbon=(104, 20)),
    ChartSize("small", width=232, height=204, margin=10, island_radii=(25, 15), ribbon=(60, 13)),
)

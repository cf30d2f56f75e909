"""The Tour's islands. Each is one file in `data/islands`."""

from functools import cache
from typing import Annotated

from msgspec import Meta, field

from coven_rush.content.art.sea_chart import IslandPicture
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.base_record import ContentName, ContentNames, DataRecord
from coven_rush.content.loading import DATA_FOLDER, TomlTable, read_folder, suggest
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.ui.font import font
from coven_rush.content.user_error import UserError


class TourIsland(DataRecord):
    title: Annotated[str, Meta(min_length=1, max_length=18)]
    order: int
    """Its place on the Tour. Winning one opens the next."""
    twist: Annotated[str, Meta(min_length=1, max_length=60)]
    """What is special here, in a sentence."""
    area_types: ContentNames
    headliner: ContentName
    """The species that its headliner waves wake."""
    prizes: tuple[tuple[Prize, ...], tuple[Prize, ...], tuple[Prize, ...]]
    """For its first, second and third star."""
    chart: IslandPicture
    """How and where the sea chart shows it."""
    encore_crowd_factor: Annotated[float, Meta(ge=1, le=2)]
    """Multiplies the gatecrashers at each encore, so that every rung is harder for any build."""
    knobs: TomlTable
    """Changes to the tuning that all the Tour's islands share."""
    weather: ContentName | None = None
    """A file in `data/weather`. With none, its nights look like Classic's."""
    music: ContentName = DEFAULT_STYLE
    """Its style of music, which is a file in `data/music/styles`."""
    teaches_legends: bool = False
    """Whether the objective leads her through a dream and a relic."""
    first_night_knobs: TomlTable = field(default_factory=dict)
    """Further changes, on the island that teaches the game. An encore goes without them."""

    def __post_init__(self) -> None:
        font().check_text("title", self.title)
        font().check_text("twist", self.twist)


@cache
def tour_islands() -> dict[str, TourIsland]:
    """In the order that they open."""
    islands = read_folder(DATA_FOLDER / "islands", TourIsland)
    return dict(sorted(islands.items(), key=lambda named: named[1].order))


def tour_island(name: str) -> TourIsland:
    islands = tour_islands()
    if name not in islands:
        raise UserError(f"The Tour has no island called {name}. {suggest(name, list(islands))}")
    return islands[name]


def island_pictures() -> dict[str, IslandPicture]:
    return {name: island.chart for name, island in tour_islands().items()}


def islands_before(name: str) -> list[TourIsland]:
    order = tour_island(name).order
    return [island for island in tour_islands().values() if island.order < order]


def island_after(name: str) -> str | None:
    names = list(tour_islands())
    later = names[names.index(name) + 1 :]
    return later[0] if later else None

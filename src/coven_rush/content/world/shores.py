"""How an island's shore and sea look. The knob `coast.shore` names one in `data/shores.toml`."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record, suggest


class Shore(DataRecord):
    floor: ContentName
    """Of its beaches."""
    fringe: ContentName
    """What grows at the top of a beach."""
    washed_up: tuple[ContentName, ...]
    washed_up_share: Annotated[float, Meta(ge=0, le=0.2)]
    """Of the places on a beach where one of those might lie."""
    deep: Colour
    shallows: Colour
    roughness: Fraction = 0.0
    """How far out the waves break, and how many wear white caps."""
    floes: Fraction = 0.0
    cliff_share: Fraction = 0.0
    """Of a shaped coast's length, headlands first."""
    cliff_m: Annotated[float, Meta(ge=0, le=12)] = 0.0
    """The height of the highest cliff or offshore rock. With 0 there are none."""
    cliff_top: ContentName | None = None
    """The floor along a cliff's edge and on a rock. Without one it is the beaches'."""
    cliff_colours: tuple[Colour, Colour] = ("#303040", "#9090a0")
    """Of a face, in shade and in light."""

    @property
    def floors(self) -> tuple[str, str]:
        return self.floor, self.cliff_top or self.floor

    @property
    def scenery(self) -> tuple[str, ...]:
        return self.fringe, *self.washed_up


@cache
def shores() -> dict[str, Shore]:
    return read_record(DATA_FOLDER / "shores.toml", dict[str, Shore])


def check_shore(name: str) -> None:
    if name not in shores():
        raise ValueError(f"there is no shore called {name}. {suggest(name, list(shores()))}")

"""Icons for the HUD and for effects: frames drawn as text, and the inks that colour them."""

from functools import cache
from typing import Annotated

from coven_rush.content.art.ascii_sprites import check_marks
from coven_rush.content.base_record import Colour, DataRecord, Fraction, pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_folder, read_record

FOLDER = DATA_FOLDER / "icons"

InkCharacter = Annotated[
    str, pattern_constraint(r"^[^.\s]$", "one character, other than a dot or a space")
]


class Icon(DataRecord):
    inks: dict[InkCharacter, Colour]
    frames: str
    """A strip of pictures. Each is centred on its origin."""
    glow: Fraction = 1.0
    outlined: bool = True

    def __post_init__(self) -> None:
        check_marks(self.frames, "".join(self.inks))


@cache
def icons() -> dict[str, Icon]:
    return read_folder(FOLDER, Icon)


def read_icon(name: str) -> Icon:
    """One alone, for a launch, which would be slowed by reading them all."""
    return read_record(FOLDER / f"{name}.toml", Icon)

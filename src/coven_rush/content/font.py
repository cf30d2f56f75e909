"""The game's proportional pixel font."""

from functools import cache, cached_property
from typing import Annotated

from msgspec import Meta

from coven_rush.content.reading import DATA, read_record
from coven_rush.content.schema import Record
from coven_rush.content.strips import Picture, check_marks, pictures_in

INK = "#"
OUTLINE_PX = 1
"""The gap after a glyph, which it shares with its neighbour's outline."""


class GlyphStrip(Record, frozen=True):
    characters: str
    pixels: str
    """One picture for each character, from the top line of the capitals down."""

    def __post_init__(self) -> None:
        check_marks(self.pixels, INK)
        if len(pictures_in(self.pixels)) != len(self.characters):
            raise ValueError(f"draw one picture for each of {self.characters}")


class Font(Record, frozen=True, dict=True):
    line_height: Annotated[int, Meta(ge=1, le=32)]
    space_width: Annotated[int, Meta(ge=1, le=16)]
    strips: list[GlyphStrip]

    @cached_property
    def glyphs(self) -> dict[str, Picture]:
        return {
            character: picture
            for strip in self.strips
            for character, picture in zip(strip.characters, pictures_in(strip.pixels), strict=True)
        }

    def advance(self, character: str) -> int:
        """Pixels from this character's pen position to the next one's."""
        if character == " ":
            return self.space_width
        return len(self.glyphs[character][0]) + OUTLINE_PX


@cache
def font() -> Font:
    return read_record(DATA / "font.toml", Font)

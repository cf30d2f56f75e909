"""The game's proportional pixel font."""

from functools import cache, cached_property
from typing import Annotated
from unicodedata import name, normalize

from msgspec import Meta

from coven_rush.content.art.ascii_sprites import CLEAR, AsciiSprite, check_marks, parse_strip
from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record

INK = "#"
OUTLINE_PX = 1
"""The gap after a glyph, which it shares with its neighbour's outline."""
MISSING_GLYPH = "□"
HEADROOM_PX = 4
"""The rows above the capitals in the glyph of an accented letter."""
CAPITAL_PX = 7
DESCENDER_PX = 2
CEDILLA = "\N{COMBINING CEDILLA}"
DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}"}


class GlyphStrip(DataRecord):
    characters: str
    pixels: str
    """One glyph for each character, from the top line of the capitals down."""

    def __post_init__(self) -> None:
        check_marks(self.pixels, INK)
        if len(parse_strip(self.pixels)) != len(self.characters):
            raise ValueError(f"draw one picture for each of {self.characters}")

    def glyphs(self) -> dict[str, AsciiSprite]:
        return dict(zip(self.characters, parse_strip(self.pixels), strict=True))


class Font(DataRecord, dict=True):
    line_height: Annotated[int, Meta(ge=1, le=32)]
    space_width: Annotated[int, Meta(ge=1, le=16)]
    strips: list[GlyphStrip]
    accented: str
    accents: GlyphStrip
    drawn_as: dict[str, str]

    @cached_property
    def glyphs(self) -> dict[str, AsciiSprite]:
        glyphs: dict[str, AsciiSprite] = {}
        for strip in self.strips:
            glyphs |= strip.glyphs()
        accents = self.accents.glyphs()
        for character in self.accented:
            letter, accent = list(normalize("NFD", character))
            plain = glyphs[DOTLESS.get(letter, letter)]
            glyphs[character] = _with_accent(plain, accents[accent], below=accent == CEDILLA)
        return glyphs

    def glyph_for(self, character: str) -> str:
        """The glyph that is drawn for a character, or a space. A box, if the font lacks it."""
        character = self.drawn_as.get(character, character)
        return character if character == " " or character in self.glyphs else MISSING_GLYPH

    def check_text(self, key: str, text: str) -> None:
        """Raises ValueError, which names the first character that the font lacks."""
        for character in text:
            if self.glyph_for(character) == MISSING_GLYPH != character:
                code = f"U+{ord(character):04X} {name(character, '').lower()}".strip()
                raise ValueError(f"{key} has {character!r} ({code}), which the game's font lacks")

    def headroom(self, character: str) -> int:
        """How many rows of a character's glyph lie above the top of the capitals."""
        return HEADROOM_PX if character in self.accented else 0

    def advance(self, character: str) -> int:
        """Pixels from the start of this character to the start of the next."""
        glyph = self.glyph_for(character)
        return self.space_width if glyph == " " else len(self.glyphs[glyph][0]) + OUTLINE_PX


def _with_accent(letter: AsciiSprite, accent: AsciiSprite, *, below: bool) -> AsciiSprite:
    width = len(letter[0])
    rows = [CLEAR * width] * (HEADROOM_PX + CAPITAL_PX + DESCENDER_PX)
    rows[HEADROOM_PX : HEADROOM_PX + len(letter)] = letter
    marks = [row.center(width, CLEAR) for row in accent if INK in row]
    letter_top = next(index for index, row in enumerate(rows) if INK in row)
    top = HEADROOM_PX + CAPITAL_PX if below else letter_top - 1 - len(marks)
    rows[top : top + len(marks)] = marks
    return tuple(rows)


@cache
def font() -> Font:
    return read_record(DATA_FOLDER / "font.toml", Font)

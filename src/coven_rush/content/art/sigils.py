"""Each species' sigil: the neon glyph that stands for it on the stack, on runes and aloft."""

from coven_rush.content.art.text_sprites import Picture, check_marks, pictures_in
from coven_rush.content.loading import DATA, read_record
from coven_rush.content.packs import cached_for_packs, tables_in_genomes
from coven_rush.content.schema import Colour, Name, Record

SIGIL_PX = 9
STROKE = "#"
CORE = "o"
"""A white-hot accent, such as a tusk or a lantern."""


class Sigil(Record):
    neon: Colour
    glyph: str

    def __post_init__(self) -> None:
        check_marks(self.glyph, STROKE + CORE)
        if [len(row) for row in self.picture] != [SIGIL_PX] * SIGIL_PX:
            raise ValueError(f"draw the glyph {SIGIL_PX} pixels square")

    @property
    def picture(self) -> Picture:
        return pictures_in(self.glyph)[0]


@cached_for_packs
def sigils() -> dict[str, Sigil]:
    return read_record(DATA / "sigils.toml", dict[Name, Sigil]) | tables_in_genomes("sigil", Sigil)

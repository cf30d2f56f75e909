"""Each species' sigil: the neon glyph that stands for it on the stack, on runes and aloft."""

from coven_rush.content.art.ascii_sprites import AsciiSprite, check_marks, parse_strip
from coven_rush.content.base_record import Colour, ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.packs import cached_for_packs, tables_in_genomes

SIGIL_PX = 9
STROKE = "#"
CORE = "o"
"""The mark for a white-hot accent, such as a tusk or a lantern."""


class SigilRecord(DataRecord):
    neon: Colour
    glyph: str

    def __post_init__(self) -> None:
        check_marks(self.glyph, STROKE + CORE)
        if [len(row) for row in self.rows] != [SIGIL_PX] * SIGIL_PX:
            raise ValueError(f"draw the glyph {SIGIL_PX} pixels square")

    @property
    def rows(self) -> AsciiSprite:
        return parse_strip(self.glyph)[0]


@cached_for_packs
def sigils() -> dict[str, SigilRecord]:
    built_in = read_record(DATA_FOLDER / "sigils.toml", dict[ContentName, SigilRecord])
    return built_in | tables_in_genomes("sigil", SigilRecord)

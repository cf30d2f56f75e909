"""Every prop's record: home's, the forest's and the set pieces."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import field
from msgspec.structs import replace

from coven_rush.content.art import home_props
from coven_rush.content.art.composed_props import (
    Composition,
    ForestProp,
    SetPiece,
    check_composition,
)
from coven_rush.content.art.floors import floors
from coven_rush.content.art.home_props import DancefloorRecord
from coven_rush.content.art.plant_stamps import leaves
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_basics import PaintRecord, PropMotif
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_folder, read_table, to_record
from coven_rush.content.packs import cached_for_packs, packs

FOLDER = DATA_FOLDER / "props"

C = TypeVar("C", bound=Composition)
DANCEFLOOR_PROP = "dancefloor"
SIZED_PROP_PREFIX = f"{DANCEFLOOR_PROP}@"
"""With a radius in metres after it, this names a dancefloor of another size than the record's."""
RADIUS_LIMITS_M = (4.0, 40.0)
"""A smaller dancefloor would have no pattern, and a larger one would crowd the atlas."""


class Props(DataRecord):
    """Each field is the file or folder of that name."""

    paints: dict[ContentName, PaintRecord]
    motifs: dict[ContentName, PropMotif]
    treehouse: home_props.Treehouse
    dancefloor: home_props.DancefloorRecord
    speaker: home_props.SpeakerStack
    soundsystem: dict[ContentName, home_props.SpeakerStack]
    """Its builds."""
    stones: home_props.StoneRecords
    decorations: home_props.DecorationRecords
    relics: dict[ContentName, home_props.RelicBottle]
    mounds: dict[ContentName, home_props.Molehill]
    vent: home_props.VentRecord
    forest: dict[ContentName, ForestProp] = field(default_factory=dict)
    set_pieces: dict[ContentName, SetPiece] = field(default_factory=dict)


@cached_for_packs
def props() -> Props:
    home = _home_props()
    forest = read_compositions(FOLDER / "forest", ForestProp)
    set_pieces: dict[str, SetPiece] = {}
    for root in (DATA_FOLDER, *packs()):
        set_pieces |= read_compositions(root / "set-pieces", SetPiece)
    return replace(home, forest=forest, set_pieces=set_pieces)


def read_compositions(folder: Path, schema: type[C]) -> dict[str, C]:
    shared = _home_props()
    records = read_folder(folder, schema)
    for name, record in records.items():
        check_composition(folder / f"{name}.toml", record, shared.paints, shared.motifs)
    return records


def floor_colours(floor: str) -> tuple[str, str]:
    """A floor's base colours: where it is overgrown, and where it is bare."""
    ground = floors()[floor].ground
    return ground.lush, ground.worn


def prop_records(name: str) -> list[object]:
    """All that a prop's sheet is baked from, so that an edit to one prop rebakes no other."""
    known = props()
    set_piece, _, floor = name.partition("/")
    if floor:
        return [known.set_pieces[set_piece], floor_colours(floor), known.paints, known.motifs]
    if name in known.forest:
        return [known.forest[name], known.paints, known.motifs]
    if name == "treehouse":
        return [_home_props(), plants().get(known.treehouse.crown.leaves_of), leaves()]
    return [_home_props()]


@cache
def _home_props() -> Props:
    tables = {path.stem: read_table(path) for path in FOLDER.glob("*.toml")}
    drawings = sorted((FOLDER / "motifs").glob("*.toml"))
    tables["motifs"] = {name: rows for path in drawings for name, rows in read_table(path).items()}
    return to_record(tables, Props, FOLDER)


def resized_dancefloor(radius_m: float) -> DancefloorRecord:
    """The dancefloor's record at another radius. Its kerb stones and margin keep their size."""
    default = props().dancefloor
    smallest_m, largest_m = RADIUS_LIMITS_M
    radius_m = min(max(radius_m, smallest_m), largest_m)
    return replace(
        default,
        radius_m=radius_m,
        tiled_radius_m=default.tiled_radius_m + radius_m - default.radius_m,
        kerb_stones=round(default.kerb_stones * radius_m / default.radius_m),
    )


def dancefloor_prop(radius_m: float) -> str:
    """The name of the prop for a dancefloor of this radius."""
    if radius_m == props().dancefloor.radius_m:
        return DANCEFLOOR_PROP
    return f"{SIZED_PROP_PREFIX}{radius_m}"

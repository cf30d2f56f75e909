"""The parts that witches are dressed from. Each data file says which way its points run."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.witch_looks import BroomKind, HairStyle, HatShape
from coven_rush.content.art.witch_poses import Expression, PoseAngle, witch_pose_frames
from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record, read_table, to_record

FOLDER = DATA_FOLDER / "witch"

WitchOffset = Annotated[float, Meta(ge=-6, le=6)]
WitchLength = Annotated[float, Meta(ge=0, le=4)]
WitchPoint = tuple[WitchOffset, WitchOffset, WitchOffset]
Radii = Annotated[tuple[Annotated[float, Meta(gt=0, le=2)], ...], Meta(min_length=1)]
"""In metres, spread evenly from end to end."""
SquashFactor = Annotated[float, Meta(gt=0, le=2)]


class WitchPiece(DataRecord):
    """One solid of a hat, a broom or a trinket. Its `shape` says what the points `through` mean.

    A strand curves through its points, or is a ball on one, and a rod turns sharply at each.
    A drum, a bell, bristles and a flame run from their first point to their last, and a box has
    them at opposite corners. A wheel or a rotor turns at its first, on an axle toward its last.
    A plate is the polygon that they make, and a hull has them along one gunwale. A mirror ball
    spins on its first.
    """

    paint: ContentName
    through: Annotated[tuple[WitchPoint, ...], Meta(min_length=1)]
    shape: Literal[
        "strand", "rod", "drum", "box", "plate", "hull", "bell",
        "bristles", "flame", "wheel", "rotor", "mirror-ball",
    ] = "strand"  # fmt: skip
    radii: Radii = (0.1,)
    reach_m: WitchLength = 0.0
    """How far spokes, blades or bristles reach from their axis, or the depth of a hull."""
    squash: tuple[SquashFactor, SquashFactor, SquashFactor] = (1.0, 1.0, 1.0)
    """Scales its thickness along each axis. Its points stay where they are."""
    mirror: Literal["x", "y"] | None = None
    """Adds a copy that is mirrored across this axis."""
    copies: Annotated[int, Meta(ge=1, le=12)] = 1
    step: WitchPoint = (0.0, 0.0, 0.0)
    """The offset from each copy to the next."""
    flutter_m: WitchLength = 0.0
    """How far its free end waves."""
    shade: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    """Added to the light on it."""


WitchPieces = tuple[WitchPiece, ...]


class HatPeak(DataRecord):
    """A soft crown that flops over."""

    length_m: WitchLength
    radii: Radii
    bends_rad: tuple[PoseAngle, ...]
    """The angle from upright of each segment, from the brim to the tip."""


class HatKit(DataRecord):
    brim: WitchPieces = ()
    """Widened by a look's `brim`."""
    crown: WitchPieces = ()
    """Raised by a look's `crown_height`."""
    trim: WitchPieces = ()
    peak: HatPeak | None = None
    tilt_rad: PoseAngle = 0.0
    """The hat's tilt at a look's default `lean`."""
    crown_spread: Fraction = 0.0
    """How much a look's `brim` widens the crown too."""
    covers_hair: bool = True


class BroomKit(DataRecord):
    frame: WitchPieces
    drive: WitchPieces
    """What propels it, such as bristles or a flame. Sized by a look's `bristles`."""
    curl: Fraction = 0.35
    """How far its nose turns up at a look's usual `bend`."""
    flex: Fraction = 1.0
    """How far it bows under a load, where a wooden handle is 1."""
    grip: WitchPoint | None = None
    """Where the witch's left hand goes, if not on the handle. Her right mirrors it."""
    legs: Literal["astride", "pedalling", "stowed"] = "astride"
    straddle_m: WitchLength = 0.0
    """How much wider than a handle it sets each of her legs."""
    perch: WitchPoint = (2.0, 0.0, 0.1)
    """Where the familiar sits."""
    eyes: tuple[WitchPoint, ...] = ()


class HairLock(DataRecord):
    root: WitchPoint
    length_m: WitchLength
    radii: Radii
    flare: Fraction = 0.25
    """How far it stands out to its side."""
    lift_rad: PoseAngle = 0.0
    """The lock's angle above the horizontal, as it streams in the wind."""
    lag: Fraction = 0.0
    """How far its ripple lags, as a fraction of one loop."""
    tied_at: Fraction | None = None
    """How far along it a ribbon is."""
    paired: bool = False


class HairPuff(DataRecord):
    """One of a pair of balls of hair."""

    at: WitchPoint
    radius_m: WitchLength


class HairKit(DataRecord):
    fringe: Literal["parted", "straight", "swept", "curly"] = "parted"
    locks: tuple[HairLock, ...] = ()
    puffs: tuple[HairPuff, ...] = ()


class FamiliarKit(DataRecord):
    pieces: WitchPieces
    eyes: WitchPoint
    """Where its eyes go. They are the motif that has the familiar's name."""


class Trinkets(DataRecord):
    paints: dict[ContentName, Colour]
    things: dict[ContentName, WitchPieces]
    familiars: dict[ContentName, FamiliarKit]


class WitchMotif(DataRecord):
    """A drawing at three sizes. White space separates the rows, and a full stop is clear."""

    far: str
    near: str
    close: str

    def __post_init__(self) -> None:
        for drawing in (self.far, self.near, self.close):
            if len({len(row) for row in drawing.split()}) != 1:
                raise ValueError("its rows must all be the same length")


class FaceFeatures(DataRecord):
    eyes: ContentName
    mouth: ContentName


class WitchMotifs(DataRecord):
    inks: dict[str, ContentName]
    """The paint of each mark."""
    expressions: dict[Expression, FaceFeatures]
    motifs: dict[ContentName, WitchMotif]


class WitchKit(DataRecord):
    hats: dict[HatShape, HatKit]
    brooms: dict[BroomKind, BroomKit]
    hair: dict[HairStyle, HairKit]


@cache
def witch_kit() -> WitchKit:
    tables = {name: read_table(FOLDER / f"{name}.toml") for name in WitchKit.__struct_fields__}
    return to_record(tables, WitchKit, FOLDER)


@cache
def trinkets() -> Trinkets:
    return read_record(FOLDER / "trinkets.toml", Trinkets)


@cache
def motifs() -> WitchMotifs:
    return read_record(FOLDER / "motifs.toml", WitchMotifs)


def witch_records() -> list[object]:
    """Every record that a witch's sheets are baked from, apart from her look."""
    return [witch_pose_frames(), witch_kit(), trinkets(), motifs()]

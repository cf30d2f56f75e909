"""The props of home and the party, which each have a generator of their own."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.prop_basics import (
    Arrangement,
    BoxSize,
    PaintRecord,
    PropLength,
    PropOffset,
    PropOrnament,
    PropPoint,
    Radians,
    Rock,
)
from coven_rush.content.base_record import ContentName, ContentNames, DataRecord


class RunestoneRecord(DataRecord):
    slab: Rock
    rune: ContentName


class BalloonBunch(DataRecord):
    balloons: list[PropOrnament]


class MirrorBall(DataRecord):
    radius_m: PropLength
    frames: Annotated[int, Meta(ge=1, le=16)]


class DancefloorRecord(DataRecord):
    radius_m: PropLength
    tiled_radius_m: PropLength
    kerb_width_m: PropLength
    kerb_height_m: PropLength
    kerb_stones: Annotated[int, Meta(ge=12, le=120)]


class Cabinet(DataRecord):
    face: Literal["scoop", "cone", "pair", "horn", "grin", "meter"]
    at: PropPoint
    """The middle of its base."""
    size_m: BoxSize
    paint: ContentName
    trim: ContentName
    breaks: bool = False
    """The cabinet goes askew and dark once the stack is damaged."""


class SpeakerHorn(DataRecord):
    throat: PropPoint
    mouth: PropPoint
    radius_m: PropLength
    breaks: bool = False


class SpeakerStack(DataRecord):
    cabinets: list[Cabinet]
    trumpets: list[SpeakerHorn]
    finery: Arrangement
    """The decorations, which are torn when the stack is damaged."""
    sparks: list[PropPoint]
    """Where the stack spits sparks when it is damaged."""
    footing: Arrangement = Arrangement()
    """What still stands when it is ruined. A soundsystem's comes from its area's theme."""
    crest_at: PropPoint = (0.0, 0.0, 0.0)
    """Where a soundsystem wears its theme's crest."""


class Roof(DataRecord):
    at: PropPoint
    size_m: BoxSize
    paint: ContentName
    ridge_m: PropOffset = 0.0
    """With no ridge it is round, and comes to a point."""
    bend_m: PropOffset = 0.0
    """How far east its top leans."""
    arch_m: PropOffset = 0.0
    """How far the eaves lift at the front."""


class Storey(DataRecord):
    shape: Literal["cabin", "turret"]
    at: PropPoint
    size_m: BoxSize
    roof: Roof
    """The roof and the windows are placed from the middle of the storey's floor."""
    windows: list[PropOrnament]
    yaw_rad: Radians = 0.0
    lean_rad: Radians = 0.0


class DjBooth(DataRecord):
    at: PropPoint
    """Where the witch's feet go."""
    size_m: BoxSize
    deck_width_m: PropLength
    desk_m: BoxSize
    roof: Roof
    furnishing: Arrangement
    on_desk: Arrangement


class LeafClump(DataRecord):
    at: tuple[PropOffset, PropOffset]
    """Metres right of and above the tree's foot, as seen on the screen."""
    radii_m: tuple[PropLength, PropLength]


class TreehouseCrown(DataRecord):
    leaves_of: ContentName
    """The broadleaved plant whose leaves the crown has."""
    clumps: Annotated[list[LeafClump], Meta(min_length=1)]


class Treehouse(DataRecord):
    tree: Arrangement
    crown: TreehouseCrown
    storeys: list[Storey]
    booth: DjBooth
    stair: tuple[PropPoint, PropPoint]
    ladder: tuple[PropPoint, PropPoint]
    chimney: tuple[PropPoint, PropPoint]
    dressing: Arrangement


class StoneRecords(DataRecord):
    ring_stones: list[RunestoneRecord]
    runestones: list[RunestoneRecord]


class DecorationRecords(DataRecord):
    lanterns: list[Arrangement]
    bunches: list[BalloonBunch]
    mirror_ball: MirrorBall


class RelicBottle(DataRecord):
    """A giant bottle. Heights run up its own axis from its base."""

    profile_m: Annotated[list[tuple[PropOffset, PropLength]], Meta(min_length=2)]
    """Heights from the base to the lip, each with the radius there."""
    stopper: Literal["cork", "ball"]
    lean_rad: Radians
    sunk_m: PropLength
    brim_full_m: PropLength
    """How far above the ground the drink comes."""
    label_m: PropLength
    """The height of the middle of its label."""
    faceted: bool = False


class Molehill(DataRecord):
    size_m: BoxSize
    clods: Annotated[int, Meta(ge=1, le=40)]
    frames: Annotated[int, Meta(ge=1, le=16)]
    paint: ContentName
    clod_paints: ContentNames
    """The clods take these in turn."""
    tufted: bool


class VentRecord(DataRecord):
    scar_radius_m: PropLength
    mouth_radius_m: PropLength
    rim_stones: Annotated[int, Meta(ge=3, le=40)]
    fountain_height_m: PropLength
    drops: Annotated[int, Meta(ge=1, le=400)]
    paints: dict[str, PaintRecord]

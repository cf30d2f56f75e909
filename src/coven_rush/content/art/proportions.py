"""The measures of an animal's body, legs, neck, head and eyes, and how a level grows them."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.genome_kit import Angle, Factor, Offset, Role
from coven_rush.content.schema import Name, Record, Share

Span = Annotated[float, Meta(ge=0, le=8)]


class Body(Record):
    length: Span
    """From the middle of the rump to the middle of the chest, which like the waist are radii."""
    chest: Factor
    waist: Factor
    rump: Factor
    width: Factor = 1.0
    """Against its depth."""
    slope: Angle = 0.0
    """Of the spine, up toward the head."""
    segments: Annotated[int, Meta(ge=2, le=12)] = 6
    """Of a serpent or an insectoid."""


class Legs(Record):
    length: Span
    """The clearance under the body."""
    thickness: Span
    """With none, the animal has no legs."""
    gait: Name
    """One of its plan's."""
    haunch: Share = 0.65
    """The thigh's radius, against the rump's."""
    pairs: Annotated[int, Meta(ge=2, le=7)] = 3
    """Of an insectoid."""
    arch: Span = 0.2
    """From an insectoid's hip up to its knee."""
    spread: Span = 0.5
    """How far out an insectoid plants its feet, and a squat animal turns its hands."""


class Neck(Record):
    length: Span
    thickness: Factor
    rise: Angle
    """Up from level."""


class Head(Record):
    radius: Factor
    """The other figures here are in head radii."""
    muzzle: Span
    """How far it stands out from the skull. Its root and tip are radii."""
    muzzle_root: Factor
    muzzle_tip: Factor
    muzzle_droop: Offset = 0.35
    """Of its tip, below the middle of the skull."""
    muzzle_colour: Role = "coat"
    width: Factor = 1.0
    turn: Angle = 0.32
    """Toward the viewer, to show the face."""
    fangs: Share | None = None
    """The length of the longest teeth in an open mouth. With None it shows a tongue instead."""


class Eyes(Record):
    look: Literal["keen", "soft", "round"] = "soft"
    wide: bool = False
    """One size up."""
    spread: Angle = 0.5
    """Round the skull from straight ahead."""
    height: Angle = 0.2
    """Up the skull from level."""
    bulge: Share = 0.0
    """How far they stand out from the skull, in head radii."""


class Growth(Record):
    """What a level does to every species: a size, and factors on the proportions."""

    size_px: Annotated[int, Meta(ge=12, le=400)]
    head: Factor
    muzzle: Factor
    neck: Factor
    neck_rise: Angle
    """Added, so that an outsize head does not hide the body."""
    length: Factor
    chest: Factor
    girth: Factor
    legs: Factor
    leg_thickness: Factor
    face_size: Annotated[int, Meta(ge=0, le=3)]
    lock_px: Annotated[float, Meta(ge=0, le=20)]
    """The size of a cell of the coat: a lock, a feather or a scale."""
    lock_relief: Share
    """How deeply each one shades the next."""

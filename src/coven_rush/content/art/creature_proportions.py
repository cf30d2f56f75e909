"""The measures of an animal's body, legs, neck, head and eyes, and how a level grows them."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.creature_parts import ColourRole, KitAngle, KitFactor, KitOffset
from coven_rush.content.base_record import ContentName, DataRecord, Fraction

BodyLength = Annotated[float, Meta(ge=0, le=8)]


class BodyProportions(DataRecord):
    length: BodyLength
    """From the middle of the rump to the middle of the chest. The next three are radii."""
    chest: KitFactor
    waist: KitFactor
    rump: KitFactor
    width: KitFactor = 1.0
    """The body's width as a multiple of its depth."""
    slope: KitAngle = 0.0
    """The angle at which the spine rises toward the head."""
    segments: Annotated[int, Meta(ge=2, le=12)] = 6
    """Only for a serpent or an insectoid."""
    turn: KitAngle = 0.0
    """How much further than usual its whole frames face the viewer, if it is wider than long."""


class LegProportions(DataRecord):
    length: BodyLength
    """The clearance under the body."""
    thickness: BodyLength
    """At 0 the animal has no legs."""
    gait: ContentName
    """One of the gaits of the animal's body plan."""
    haunch: Fraction = 0.65
    """The thigh's radius, as a fraction of the rump's."""
    pairs: Annotated[int, Meta(ge=2, le=7)] = 3
    """Only for an insectoid."""
    arch: BodyLength = 0.2
    """From an insectoid's hip up to its knee."""
    taper: Fraction = 0.0
    """At 1 an insectoid's legs are thick at the knee, and end in points."""
    spread: BodyLength = 0.5
    """How far out an insectoid plants its feet, and a squat animal turns its hands."""


class NeckProportions(DataRecord):
    length: BodyLength
    thickness: KitFactor
    rise: KitAngle
    """The neck's angle above the horizontal."""
    curve: Fraction = 0.0
    """How far the neck bows into an S, as a fraction of its length."""


class HeadProportions(DataRecord):
    radius: KitFactor
    """The other figures here are in head radii."""
    muzzle: BodyLength
    """How far the muzzle stands out from the skull. Its root and tip are radii."""
    muzzle_root: KitFactor
    muzzle_tip: KitFactor
    muzzle_droop: KitOffset = 0.35
    """How far the muzzle's tip is below the middle of the skull."""
    muzzle_colour: ColourRole = "coat"
    width: KitFactor = 1.0
    turn: KitAngle = 0.32
    """How far the head is turned toward the viewer, to show the face."""
    fangs: Fraction | None = None
    """The length of the longest teeth in an open mouth. With None it shows a tongue instead."""


class EyeProportions(DataRecord):
    look: Literal["keen", "soft", "round"] = "soft"
    wide: bool = False
    """The eyes are drawn one size larger."""
    spread: KitAngle = 0.5
    """Each eye's angle round the skull from straight ahead."""
    height: KitAngle = 0.2
    """The eyes' angle up the skull from the horizontal."""
    bulge: Fraction = 0.0
    """How far the eyes stand out from the skull, in head radii."""
    stalk: BodyLength = 0.0
    """The height of the stalks that the eyes stand on, in head radii."""
    ball: KitFactor = 0.4
    """The radius of an eye on a stalk, in head radii."""


class LevelGrowth(DataRecord):
    """What a level does to every species: a size, and factors on the proportions."""

    size_px: Annotated[int, Meta(ge=12, le=400)]
    head: KitFactor
    muzzle: KitFactor
    neck: KitFactor
    neck_rise: KitAngle
    """Added to the neck's rise, so that an outsize head does not hide the body."""
    length: KitFactor
    chest: KitFactor
    girth: KitFactor
    legs: KitFactor
    leg_thickness: KitFactor
    face_size: Annotated[int, Meta(ge=0, le=3)]
    lock_px: Annotated[float, Meta(ge=0, le=20)]
    """The size of a cell of the coat: a lock, a feather or a scale."""
    lock_relief: Fraction
    """How deeply each cell of the coat shades the next."""

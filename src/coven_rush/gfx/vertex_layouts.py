"""Rows of sprites, strokes, zones, rings and lights, laid out as the shaders read them.

`vertex_writers` makes them one at a time. `sprite_batch` is for the large arrays of the bedroom and
the UI.
"""

from enum import IntEnum
from typing import Final, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coven_rush.gfx.sprite import Floats

Batch = NDArray[np.void]
ON_TOP: Final = 5000.0
"""A `nearer` that puts a thing in front of everything."""


class Stance(IntEnum):
    """How a sprite stands in the world, which decides its depth, its rim light and its shadow."""

    SCENERY = 0
    FLAT = 1
    """Lies on the ground, under everything that stands."""
    CHARACTER = 2
    """Has a rim of moonlight."""
    FLOATING = 3
    """Casts no shadow."""


SPRITE = np.dtype(
    [
        ("place", "f4", 3),
        ("sprite", "f4"),
        ("nudge", "f4", 2),
        ("stretch", "f4", 2),
        ("tint", "f4", 3),
        ("opacity", "f4"),
        ("glow", "f4"),
        ("flash", "f4"),
        ("nearer", "f4"),
        ("stance", "f4"),
        ("fades_as", "f4"),  # The sprite whose outline decides whether it hides a fade target.
        ("opaque_s", "f4"),  # When it will have faded in, which takes FADE_IN_S.
    ]
)
STROKE = np.dtype(
    [
        ("start", "f4", 3),
        ("end", "f4", 3),
        ("width", "f4"),
        ("colour", "f4", 3),
        ("opacity", "f4"),
        ("glow", "f4"),
        ("nearer", "f4"),
    ]
)
ZONE = np.dtype(
    [
        ("start", "f4", 2),
        ("end", "f4", 2),
        ("radius", "f4"),
        ("colour", "f4", 3),
        ("fill", "f4"),
        ("edge", "f4"),
        ("edge_px", "f4"),
        ("half_angle", "f4"),
        ("stripes", "f4"),  # How much of its fill is left out of every other diagonal band.
        ("nearer", "f4"),
    ]
)
GROUND_RING = np.dtype(
    [
        ("place", "f4", 2),
        ("radius_px", "f4"),
        ("width_px", "f4"),
        ("teeth", "f4"),
        ("far_half", "f4"),  # The fraction of its opacity that its northern half has.
        ("colour", "f4", 3),
        ("opacity", "f4"),
        ("nearer", "f4"),
    ]
)
"""A ring round someone's feet, edged in dark. It is sized in pixels, so it shows at any height."""
LIGHT = np.dtype([("place", "f4", 3), ("reach", "f4"), ("colour", "f4", 3), ("padding", "f4")])
"""Padded, so that the same bytes serve as vertices and in a uniform block."""
FADE_TARGET = np.dtype([("place", "f4", 2), ("margin_px", "f4"), ("weight", "f4")])
"""Someone whom trees must not hide. One that comes within the margin of doing so fades."""
MAX_FADE_TARGETS: Final = 64
BASS_RING = np.dtype(
    [("place", "f4", 2), ("reach", "f4"), ("age_s", "f4"), ("strength", "f4"), ("padding", "f4", 3)]
)
"""A drop's ring, which bends whatever stands in its way. Padded for a uniform block."""
MAX_BASS_RINGS: Final = 6
FADE_IN_S: Final = 0.8

_CREATURE_FIELDS = [
    ("place", "f4", 3),
    ("tint", "f4", 3),
    ("glow", "f4"),
    ("flash", "f4"),
    ("dissolved", "f4"),  # The share of its pixels that are left out.
    ("outline", "f4", 3),  # The colour of a line round its whole body. Black draws none.
]
PIECE = np.dtype(
    [
        *_CREATURE_FIELDS,
        ("mirror", "f4"),
        ("sprite", "f4"),
        ("offset", "f4", 3),  # Whole pixels right, up and toward the viewer.
        ("slide", "f4", 2),  # Shears columns up and rows right, by their distance out.
        ("swell", "f4", 2),  # How many times the middle column and row are repeated.
        ("dye", "f4", 3),  # Tints the first material alone.
        ("neon", "f4", 3),  # The colour of its own edge. Black leaves it as baked.
    ]
)
"""A sprite of a creature or of one of its parts. Parts overlap by their per-pixel depth."""
LIMB = np.dtype(
    [
        *_CREATURE_FIELDS,
        ("mirror", "f4"),
        ("sprite", "f4"),  # The limb texture.
        ("square", "f4"),  # The first bone's square in that texture.
        ("shade", "f4"),
        ("bones", "f4", 2),  # If it has a thigh and shin, its knee is only the way that they bend.
        *((joint, "f4", 4) for joint in ("hip", "knee", "ankle", "foot")),
    ]
)
"""Three capsules end to end. A joint is an offset, as a piece's is, and a radius."""


class SpriteOptions(TypedDict, total=False):
    nudge: ArrayLike
    """In pixels right and down."""
    stretch: ArrayLike
    """A negative stretch mirrors the sprite."""
    tint: ArrayLike
    opacity: ArrayLike
    glow: ArrayLike
    flash: ArrayLike
    """Whitens the sprite."""
    nearer: ArrayLike
    """Sorts the sprite as if it stood that many metres to the south."""
    stance: ArrayLike


_DEFAULT_SPRITE = np.zeros(1, SPRITE)
_DEFAULT_SPRITE["stretch"] = _DEFAULT_SPRITE["tint"] = _DEFAULT_SPRITE["opacity"] = 1


def points(x: ArrayLike, y: ArrayLike, z: ArrayLike = 0.0) -> Floats:
    stacked = np.empty((*np.broadcast(x, y, z).shape, 3))
    stacked[..., 0], stacked[..., 1], stacked[..., 2] = x, y, z
    return stacked


def pairs(first: ArrayLike, second: ArrayLike) -> Floats:
    stacked = np.empty((*np.broadcast(first, second).shape, 2))
    stacked[..., 0], stacked[..., 1] = first, second
    return stacked


def sprite_batch(sprite: ArrayLike, place: ArrayLike, **options: Unpack[SpriteOptions]) -> Batch:
    """Many sprites at once. Each field is one value for them all, or an array with one for each."""
    given = {"sprite": sprite, "place": place, **options}
    fields = {name: np.asarray(value) for name, value in given.items()}
    lengths = [value.shape[:1] for name, value in fields.items() if value.ndim > SPRITE[name].ndim]
    (count,) = np.broadcast_shapes((1,), *lengths)
    rows = np.frombuffer(bytearray(_DEFAULT_SPRITE.tobytes()) * count, SPRITE)
    for name, value in fields.items():
        rows[name] = value
    return rows


def concat_batches(batches: list[Batch], layout: np.dtype[np.void]) -> Batch:
    # As bytes, because NumPy compares record layouts field by field for every array it joins.
    return np.frombuffer(bytearray().join([batch.tobytes() for batch in batches]), layout)

"""Rows of sprites, strokes, zones and lights, laid out as the shaders read them.

Each maker takes numbers or arrays, and gives one row for each element.
"""

from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coven_rush.drawing.sprite import Floats

Batch = NDArray[np.void]
WHITE = (1.0, 1.0, 1.0)
ON_TOP = 5000.0
"""A `nearer` that puts a thing in front of everything."""


class Stance(IntEnum):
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
    ]
)
LIGHT = np.dtype([("place", "f4", 3), ("reach", "f4"), ("colour", "f4", 3)])

_OF_A_CREATURE = [("place", "f4", 3), ("tint", "f4", 3), ("glow", "f4"), ("flash", "f4")]
PIECE = np.dtype(
    [
        *_OF_A_CREATURE,
        ("mirror", "f4"),
        ("sprite", "f4"),
        ("offset", "f4", 3),  # Whole pixels right, up and toward the viewer.
        ("slide", "f4", 2),  # Of each column up and each row right, by its distance out.
        ("swell", "f4", 2),  # How many times the middle column and row are repeated.
        ("dye", "f4", 3),  # Tints the first material alone.
        ("neon", "f4", 3),  # Of its outline, unless it is black.
    ]
)
"""A sprite of a creature, or of a part of one, which sinks into the other parts by its relief."""
LIMB = np.dtype(
    [
        *_OF_A_CREATURE,
        ("mirror", "f4"),
        ("sprite", "f4"),  # Its hide.
        ("square", "f4"),  # Of the hide, for the first bone.
        ("shade", "f4"),
        ("bones", "f4", 2),  # If it has a thigh and shin, its knee is only the way that they bend.
        *((joint, "f4", 4) for joint in ("hip", "knee", "ankle", "foot")),
    ]
)
"""Three capsules end to end. A joint is an offset, as a piece's is, and a radius."""


def points(x: ArrayLike, y: ArrayLike, z: ArrayLike = 0.0) -> Floats:
    return _side_by_side(x, y, z)


def pairs(first: ArrayLike, second: ArrayLike) -> Floats:
    return _side_by_side(first, second)


def sprites(
    sprite: ArrayLike,
    place: ArrayLike,
    *,
    nudge: ArrayLike = (0.0, 0.0),
    stretch: ArrayLike = (1.0, 1.0),
    tint: ArrayLike = WHITE,
    opacity: ArrayLike = 1.0,
    glow: ArrayLike = 0.0,
    flash: ArrayLike = 0.0,
    nearer: ArrayLike = 0.0,
    stance: ArrayLike = Stance.SCENERY,
) -> Batch:
    """Sprites by their numbers in the book, standing at places in the world.

    `nudge` is in pixels right and down, a negative `stretch` mirrors, `flash` whitens, and
    `nearer` sorts a sprite as if it stood that many metres to the south.
    """
    fields = (place, sprite, nudge, stretch, tint, opacity, glow, flash, nearer, stance)
    return _rows(SPRITE, fields)


def strokes(
    start: ArrayLike,
    end: ArrayLike,
    colour: ArrayLike,
    *,
    width: ArrayLike = 1.0,
    opacity: ArrayLike = 1.0,
    glow: ArrayLike = 1.0,
    nearer: ArrayLike = 0.0,
) -> Batch:
    """Straight lines between places in the world, `width` art pixels wide."""
    return _rows(STROKE, (start, end, width, colour, opacity, glow, nearer))


def zones(
    start: ArrayLike,
    end: ArrayLike,
    radius: ArrayLike,
    colour: ArrayLike,
    *,
    fill: ArrayLike,
    edge: ArrayLike,
) -> Batch:
    """The ground within `radius` metres of a line, with the opacity of its fill and its edge."""
    return _rows(ZONE, (start, end, radius, colour, fill, edge))


def lights(place: ArrayLike, colour: ArrayLike, reach: ArrayLike) -> Batch:
    """Pools of light that fade to nothing `reach` metres away. A colour may exceed 1."""
    return _rows(LIGHT, (place, reach, colour))


def joined(batches: list[Batch], layout: np.dtype[np.void]) -> Batch:
    # As bytes, because NumPy compares record layouts field by field for every array it joins.
    return np.frombuffer(bytearray().join(batch.tobytes() for batch in batches), layout)


def _side_by_side(*columns: ArrayLike) -> Floats:
    # Several times quicker than np.stack for small arrays, and a frame makes a hundred of them.
    stacked = np.empty((*np.broadcast(*columns).shape, len(columns)))
    for index, column in enumerate(columns):
        stacked[..., index] = column
    return stacked


def _rows(layout: np.dtype[np.void], fields: tuple[Any, ...]) -> Batch:
    count = 1
    for (_, axes), field in zip(_fields_of(layout), fields, strict=True):
        if not isinstance(field, float | int) and np.ndim(field) > axes and len(field) != 1:
            count = len(field)
    rows = np.empty(count, layout)
    if count:
        for (name, _), field in zip(_fields_of(layout), fields, strict=True):
            rows[name] = field
    return rows


@cache
def _fields_of(layout: np.dtype[np.void]) -> list[tuple[str, int]]:
    """Each name, and how many axes one row's value has."""
    return [(name, layout[name].ndim) for name in layout.names or ()]

"""Each writer puts every argument in the field of its layout that the shaders read it from."""

from inspect import signature
from itertools import count

import pytest

from coven_rush.gfx.vertex_layouts import (
    BASS_RING,
    FADE_TARGET,
    GROUND_RING,
    LIGHT,
    LIMB,
    PIECE,
    SPRITE,
    STROKE,
    ZONE,
)
from coven_rush.gfx.vertex_writers import (
    BassRingWriter,
    CreatureBase,
    FadeTargetWriter,
    GroundRingWriter,
    LightWriter,
    LimbWriter,
    PieceWriter,
    SpriteWriter,
    StrokeWriter,
    ZoneWriter,
)

WRITERS = [
    (SpriteWriter, SPRITE),
    (StrokeWriter, STROKE),
    (ZoneWriter, ZONE),
    (FadeTargetWriter, FADE_TARGET),
    (lambda: LightWriter((0.0, 0.0)), LIGHT),
    (PieceWriter, PIECE),
    (LimbWriter, LIMB),
    (BassRingWriter, BASS_RING),
    (GroundRingWriter, GROUND_RING),
]
NAMES = ["sprite", "stroke", "zone", "fade-target", "light", "piece", "limb", "bass-ring", "ring"]
FIELD_OF_ARGUMENT = {"texture": "sprite"}


def distinct_values(layout, numbers):
    """For each field but the padding, a number or a list of them that no other field has."""
    return {
        name: [next(numbers) for _ in range(*layout[name].shape)]
        if layout[name].shape
        else next(numbers)
        for name in layout.names
        if name != "padding"
    }


def add_row(writer, values, numbers):
    """Gives every argument. One of a creature's base that is also an argument gets a decoy."""
    given = {name: tuple(it) if isinstance(it, list) else it for name, it in values.items()}
    arguments = {
        name: given.pop(FIELD_OF_ARGUMENT.get(name, name))
        for name in signature(writer.add).parameters
        if name != "base"
    }
    if given:
        decoy = (next(numbers), next(numbers), next(numbers))
        arguments["base"] = CreatureBase(
            **{"tint": decoy, "glow": next(numbers), "neon": decoy} | given
        )
    writer.add(**arguments)


@pytest.mark.parametrize(("make_writer", "layout"), WRITERS, ids=NAMES)
def test_every_argument_is_read_back_under_its_name(make_writer, layout):
    writer, numbers = make_writer(), count(1000, -1)
    rows = [distinct_values(layout, numbers) for _ in range(2)]
    for values in rows:
        add_row(writer, values, numbers)
    batch = writer.batch()
    assert batch.dtype == layout
    assert [{name: row[name].tolist() for name in rows[0]} for row in batch] == rows


@pytest.mark.parametrize(("make_writer", "layout"), WRITERS, ids=NAMES)
def test_a_writer_that_was_given_nothing_has_an_empty_batch(make_writer, layout):
    batch = make_writer().batch()
    assert (len(batch), batch.dtype) == (0, layout)


def test_a_batch_that_is_added_keeps_its_place_among_the_rows():
    middle, writer = SpriteWriter(), SpriteWriter()
    middle.add(2, (0.0, 0.0, 0.0))
    writer.add(1, (0.0, 0.0, 0.0))
    writer.add_batch(middle.batch())
    writer.add(3, (0.0, 0.0, 0.0))
    assert writer.batch()["sprite"].tolist() == [1, 2, 3]


@pytest.mark.parametrize(
    ("place", "colour", "reach"),
    [
        ((105.0, 50.0, 0.0), (1.0, 1.0, 1.0), 8.0),
        ((110.0, 50.0, 0.0), (0.0, 0.0, 2.0), 8.0),
        ((110.0, 50.0, 0.0), (1.0, 1.0, 1.0), 9.0),
    ],
    ids=["nearer", "brighter", "wider"],
)
def test_lights_come_strongest_first_and_equals_in_the_order_given(place, colour, reach):
    lights = LightWriter(camera=(100.0, 50.0))
    equals = [(110.0, 50.0, 1.0), (100.0, 40.0, 2.0)]
    lights.add(equals[0], (1.0, 1.0, 1.0), 8.0)
    lights.add(place, colour, reach)
    lights.add(equals[1], (1.0, 1.0, 1.0), 8.0)
    assert list(map(tuple, lights.batch()["place"].tolist())) == [place, *equals]

"""The music's keys, its chord loops and the rhythms that its tunes are sung to."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_record

MUSIC_FOLDER = DATA_FOLDER / "music"
BEATS_PER_BAR = 4

Degree = Annotated[int, Meta(ge=0, le=6)]
Semitone = Annotated[int, Meta(ge=0, le=11)]
Pitch = Annotated[int, Meta(ge=24, le=96)]
"""A MIDI number: 60 is middle C."""
ChordLoop = tuple[Degree, Degree, Degree, Degree]
"""The root of each bar's chord, in steps up the scale."""
Rhythm = Annotated[
    str,
    pattern_constraint(
        r"^[x.][x.-]{3}( [x.-]{4}){3}$",
        'one bar that starts with x or a dot, as in "x-x. x--- ..x- x..."',
    ),
]
"""One bar of sixteenths: `x` starts a note, `-` holds it and `.` rests."""
Rhythms = Annotated[tuple[Rhythm, ...], Meta(min_length=2)]


class MusicalMode(DataRecord):
    weight: Annotated[float, Meta(gt=0, le=100)]
    """How often a seed picks this mode, relative to the others."""
    scale: Annotated[tuple[Semitone, ...], Meta(min_length=7, max_length=7)]
    major_tonic: Annotated[int, Meta(ge=-3, le=3)]
    """The steps from the tonic to that of the major key with the same notes."""
    loops: dict[ContentName, Annotated[tuple[ChordLoop, ...], Meta(min_length=1)]]
    """The chord loops, by mood."""


class Harmony(DataRecord):
    roots: Annotated[tuple[Pitch, ...], Meta(min_length=1)]
    modes: Annotated[dict[ContentName, MusicalMode], Meta(min_length=1)]
    calls: Rhythms
    """The rhythms for the busy bar that opens each line of a tune."""
    replies: Rhythms
    """The rhythms for the bar that closes a line, on a long note and a rest."""


@cache
def harmony() -> Harmony:
    return read_record(MUSIC_FOLDER / "harmony.toml", Harmony)

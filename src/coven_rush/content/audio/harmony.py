"""The music's modes, its chord loops and its tunes."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_record

MUSIC_FOLDER = DATA_FOLDER / "music"
BEATS_PER_BAR = 4
DEFAULT_STYLE = "free-night"
"""The music of Classic and Rush."""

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
WrittenBar = Annotated[
    str,
    pattern_constraint(
        r"^(?=.*[1-9]-)[1-9.][1-9.-]{3}( [1-9.-]{4}){3}$",
        'one bar with a held note in it, as in "3-5- 8--5 --3- 5-.."',
    ),
]
"""One bar of sixteenths, whose digits are steps up the scale from the tonic, which is 1."""
Pentatonic = tuple[Degree, Degree, Degree, Degree, Degree]
TonicSteps = Annotated[int, Meta(ge=-3, le=3)]
ModeWeight = Annotated[float, Meta(gt=0, le=100)]


class MusicalMode(DataRecord):
    scale: Annotated[tuple[Semitone, ...], Meta(min_length=7, max_length=7)]
    pentatonic: Pentatonic
    """The degrees that sit well on every chord, which are all that effects play."""
    loops: dict[ContentName, Annotated[tuple[ChordLoop, ...], Meta(min_length=1)]]
    """The chord loops, by mood."""
    major_tonic: TonicSteps = 0
    """The steps from the tonic to that of a major key with the same notes, for dawn."""
    minor_tonic: TonicSteps = 0
    """The steps to the tonic of a minor key with the same notes, for headliners' themes."""


class Harmony(DataRecord):
    roots: Annotated[tuple[Pitch, ...], Meta(min_length=1)]
    modes: Annotated[dict[ContentName, ModeWeight], Meta(min_length=1)]
    """How often a seed picks each mode, relative to the others."""
    calls: Rhythms
    """The rhythms for the busy bar that opens each line of a tune."""
    replies: Rhythms
    """The rhythms for the bar that closes a line, on a long note and a rest."""


class Signature(DataRecord):
    """A written tune, which is the same on every seed."""

    loop: ChordLoop
    bars: Annotated[tuple[WrittenBar, ...], Meta(min_length=8, max_length=8)]


@cache
def modes() -> dict[str, MusicalMode]:
    return read_record(MUSIC_FOLDER / "modes.toml", dict[ContentName, MusicalMode])

"""The music's arrangement: which parts play, in which passage, at which point of the night."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.audio.harmony import MUSIC_FOLDER, ChordLoop
from coven_rush.content.audio.instruments import Hertz, Seconds
from coven_rush.content.base_record import (
    ContentName,
    ContentNames,
    DataRecord,
    Fraction,
    pattern_constraint,
)
from coven_rush.content.loading import read_record
from coven_rush.content.world.headliners import PHASES

MusicDecibels = Annotated[float, Meta(ge=-60, le=20)]
Tempo = Annotated[int, Meta(ge=60, le=172)]
"""Lights follow the beat, and may not flash over three times a second."""
EarshotMetres = Annotated[float, Meta(ge=0, le=5000)]
NotePattern = Annotated[
    str,
    pattern_constraint(
        r"^(([Xxo?1-9<.-]{4} ?){4}(\| )?)+$", 'whole bars of 16 signs, as in "X--- x... o.o. 1-3-"'
    ),
]
"""Whole bars of sixteenths. `parts.toml` says what each sign means."""

PartRole = Literal[
    "kick", "drum", "fill", "roll", "crash", "bass", "chord", "arp", "riff", "tune", "descant"
]
TrackName = Literal[
    "kick", "clap", "hats", "shaker", "fill", "roll", "crash",
    "bass", "chords", "pad", "sparkle", "lead", "second", "descant", "hook",
]  # fmt: skip
TuneTreatment = Literal["whole", "calls", "replies", "slow", "ornate", "stuck"]
Voicing = Literal["triad", "seventh", "ninth"]
Desks = dict[TrackName, tuple[ContentName | ContentNames, ...]]
"""The parts on each track. Of a list within the list, the seed picks one for each wave."""

DRUM_ROLES = ("kick", "drum", "fill", "roll", "crash")


class MusicPart(DataRecord):
    """One line of the music: an instrument, what it plays, and its place in the mix."""

    instrument: ContentName
    role: PartRole
    level_db: MusicDecibels
    patterns: Annotated[tuple[NotePattern, ...], Meta(min_length=1)] = ("X--- ---- ---- ----",)
    octave: Annotated[int, Meta(ge=-3, le=3)] = 0
    gate: Fraction = 0.9
    """How much of its written length a note is held."""
    strum_beats: Annotated[float, Meta(ge=0, le=0.12)] = 0.0
    """Each note of a chord comes this long after the one below it."""
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    duck: Fraction = 0.0
    """How far its volume dips at each kick drum."""
    echo: Fraction = 0.0
    reverb: Fraction = 0.0


class Passage(DataRecord):
    """Eight bars of music, or four in a build. `desks` lists the tracks that play."""

    desks: tuple[TrackName, ...]
    mood: ContentName = "home"
    tune: Literal["hook", "verse"] = "hook"
    treatment: TuneTreatment = "whole"
    openness: tuple[Fraction, Fraction] = (1.0, 1.0)
    """How open the filter on all but the drums is, at the passage's start and at its end."""
    rise: tuple[Fraction, Fraction] = (0.0, 0.0)
    """How far a build has come: the riser climbs, the roll quickens and the lows thin out."""


class MusicSection(DataRecord):
    """The parts and forms that play from one wave to the next."""

    desks: Desks
    forms: ContentNames
    """Played in turn, from one that the seed picks. Each return starts from the next form."""
    intro: tuple[ContentName, ...] = ()
    """Passages that come once, before the forms."""
    swing: Annotated[float, Meta(ge=0, le=0.34)] = 0.0
    """Every second sixteenth note is late by this fraction of one."""
    triplets: bool = False
    """A beat's first three signs are triplets, and its fourth is a grace note."""
    signature: bool = False
    """Its hook is the style's written tune, and not the seed's."""
    voicing: Voicing = "seventh"
    dark: bool = False
    """The section uses only the dark chord loops, except in a passage whose mood is `lift`."""
    major: bool = False
    """The hook moves onto the relative major."""


class HeadlinerTheme(MusicSection, kw_only=True):
    """A headliner's own music. It has a form for each phase."""

    bpm: Tempo
    """In the first phase. Each later one is a `bpm_step` faster."""
    loop: ChordLoop
    call: ContentName
    """The effect with which it wakes and enters."""

    def __post_init__(self) -> None:
        if len(self.forms) != PHASES:
            raise ValueError(f"a theme needs {PHASES} forms, one for each phase")


class LiveStyle(DataRecord):
    """How distance, a knockout, slowed time and damage change the music as it plays."""

    near_m: EarshotMetres
    far_m: EarshotMetres
    far_gain: Fraction
    far_hertz: Hertz
    knockout_gain: Fraction
    knockout_hertz: Hertz
    choosing_gain: Fraction
    choosing_hertz: Hertz
    slowed_speed: Annotated[float, Meta(ge=0.1, le=1)]
    wobble: Annotated[float, Meta(ge=0, le=0.2)]
    crackles_per_s: Annotated[float, Meta(ge=0, le=1000)]
    ease_s: Seconds
    after_dance_s: Seconds
    theme_m: EarshotMetres
    resolution_s: Seconds


class MusicForms(DataRecord):
    passages: dict[ContentName, Passage]
    forms: dict[ContentName, ContentNames]
    """A form is a sequence of passages."""
    builds: Annotated[tuple[tuple[ContentName, ContentName], ...], Meta(min_length=1)]
    """Each build is a passage that gathers, and then one for the last four bars."""


@cache
def live_style() -> LiveStyle:
    return read_record(MUSIC_FOLDER / "live.toml", LiveStyle)


@cache
def themes() -> dict[str, HeadlinerTheme]:
    """By species."""
    return read_record(MUSIC_FOLDER / "themes.toml", dict[ContentName, HeadlinerTheme])


@cache
def forms() -> MusicForms:
    return read_record(MUSIC_FOLDER / "forms.toml", MusicForms)

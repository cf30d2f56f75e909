"""The music's style: who plays what, in which passage, at which hour of the night."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.audio.harmony import MUSIC
from coven_rush.content.audio.instruments import Hertz, Seconds
from coven_rush.content.loading import read_record
from coven_rush.content.schema import Name, Names, Record, Share, matching

Decibels = Annotated[float, Meta(ge=-60, le=20)]
Tempo = Annotated[int, Meta(ge=60, le=200)]
Metres = Annotated[float, Meta(ge=0, le=5000)]
Pattern = Annotated[
    str,
    matching(
        r"^(([Xxo?1-9<.-]{4} ?){4}(\| )?)+$", 'whole bars of 16 signs, as in "X--- x... o.o. 1-3-"'
    ),
]
"""Whole bars of sixteenths. `parts.toml` says what each sign means."""

Role = Literal["kick", "drum", "fill", "roll", "crash", "bass", "chord", "arp", "tune", "descant"]
Desk = Literal[
    "kick", "clap", "hats", "shaker", "fill", "roll", "crash",
    "bass", "chords", "pad", "sparkle", "lead", "second", "descant",
]  # fmt: skip
Treatment = Literal["whole", "calls", "replies", "slow", "ornate", "stuck"]
Voicing = Literal["triad", "seventh", "ninth"]

DRUM_ROLES = ("kick", "drum", "fill", "roll", "crash")


class Part(Record):
    """One player: an instrument, what it plays, and its place in the mix."""

    instrument: Name
    role: Role
    level_db: Decibels
    patterns: Annotated[tuple[Pattern, ...], Meta(min_length=1)] = ("X--- ---- ---- ----",)
    octave: Annotated[int, Meta(ge=-3, le=3)] = 0
    gate: Share = 0.9
    """How much of its written length a note is held."""
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    duck: Share = 0.0
    """How far it gives way to the kick."""
    echo: Share = 0.0
    reverb: Share = 0.0


class Passage(Record):
    """Eight bars, or four in a build."""

    desks: tuple[Desk, ...]
    mood: Name = "home"
    tune: Literal["hook", "verse"] = "hook"
    treatment: Treatment = "whole"
    openness: tuple[Share, Share] = (1.0, 1.0)
    """Of the filter on all but the drums, at its start and its end."""
    rise: tuple[Share, Share] = (0.0, 0.0)
    """How far a build has come: the riser climbs, the roll quickens and the lows thin out."""


class Section(Record):
    """A line-up, which plays from one wave to the next."""

    desks: dict[Desk, Names]
    """The parts at each."""
    forms: Names
    """Played in turn. Each wave that returns to the section starts from the next."""
    intro: tuple[Name, ...] = ()
    """Passages that come once, before the forms."""
    swing: Annotated[float, Meta(ge=0, le=0.34)] = 0.0
    """Every second sixteenth is late by this share of one."""
    voicing: Voicing = "seventh"
    dark: bool = False
    """It keeps to the dark loops, except where a passage lifts."""
    major: bool = False
    """The hook moves onto the relative major."""


class Arc(Record):
    boot_layers: Names
    waves: Names
    siege: Names
    first_bpm: Tempo
    last_bpm: Tempo
    bpm_step: Annotated[int, Meta(ge=1, le=40)]


class BusStyle(Record):
    level_db: Decibels
    duck_s: Seconds
    echo_beats: Annotated[float, Meta(ge=0.25, le=2)]
    echo_feedback: Share
    reverb_s: Annotated[float, Meta(ge=0.2, le=6)]
    riser_db: Decibels
    presence: Share


class LiveStyle(Record):
    near_m: Metres
    far_m: Metres
    far_gain: Share
    far_hertz: Hertz
    knockout_gain: Share
    knockout_hertz: Hertz
    slowed_speed: Annotated[float, Meta(ge=0.1, le=1)]
    wobble: Annotated[float, Meta(ge=0, le=0.2)]
    crackles_per_s: Annotated[float, Meta(ge=0, le=1000)]
    ease_s: Seconds


class Style(Record):
    arc: Arc
    bus: BusStyle
    live: LiveStyle


class Forms(Record):
    passages: dict[Name, Passage]
    forms: dict[Name, Names]
    builds: Annotated[tuple[tuple[Name, Name], ...], Meta(min_length=1)]
    """Each is a passage that gathers, and then one for the last four bars."""


@cache
def style() -> Style:
    return read_record(MUSIC / "style.toml", Style)


@cache
def parts() -> dict[str, Part]:
    return read_record(MUSIC / "parts.toml", dict[Name, Part])


@cache
def sections() -> dict[str, Section]:
    return read_record(MUSIC / "sections.toml", dict[Name, Section])


@cache
def forms() -> Forms:
    return read_record(MUSIC / "forms.toml", Forms)

"""Sound effects, and which of them each attack makes.

Pitches are steps of the night's pentatonic scale, which sits well on every chord. Step 0 is the
root under middle C, and five steps make an octave.
"""

from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.audio.instruments import Instrument, LinearGain, Seconds
from coven_rush.content.base_record import ContentName, DataRecord, Fraction, pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.world.attacks import MoveName
from coven_rush.content.world.headliners import Pattern, PatternLook

SOUNDS_FOLDER = DATA_FOLDER / "sounds"
EFFECT_FILES = (
    "witch",
    "drop",
    "party",
    "creatures",
    "headliners",
    "blows",
    "twists",
    "calls",
    "weather",
)
VOLLEY = "volley"
"""Discs that travel, and do not strike where they were marked."""
PATTERN_KINDS = (
    VOLLEY,
    *get_args(Pattern.__annotations__["shape"]),
    *(ride for ride in get_args(Pattern.__annotations__["ride"]) if ride != "none"),
    *(effect for effect in get_args(Pattern.__annotations__["effect"]) if effect != "hit"),
)

ScaleStep = Annotated[int, Meta(ge=-15, le=25)]
ScaleSteps = Annotated[tuple[ScaleStep, ...], Meta(min_length=1, max_length=32)]
WaitSeconds = Annotated[float, Meta(ge=0, le=20)]
EffectDecibels = Annotated[float, Meta(ge=-70, le=-12)]


class NoteRun(DataRecord):
    """Notes on one timbre: a chord, or one after another."""

    timbre: ContentName
    steps: ScaleSteps = (0,)
    at_s: WaitSeconds = 0.0
    every_s: WaitSeconds = 0.0
    held_s: Seconds = 0.2
    level: LinearGain = 1.0
    fade: LinearGain = 1.0
    """Each note's level, as a multiple of the one before it."""
    scatter: Fraction = 0.0
    """How unevenly the notes fall, in time, in strength and from side to side."""


class Speech(DataRecord):
    """What a creature says, in whatever voice it has."""

    steps: ScaleSteps
    """One syllable for each step, which is counted from the voice's own pitch."""
    shuffled: bool = False
    """Each take says the syllables in another order, and may leave some out."""
    drawl: Annotated[float, Meta(ge=0.2, le=20)] = 1.0
    """Multiplies the length of the voice's syllables."""
    fall_semitones: Annotated[float, Meta(ge=-24, le=24)] = 0.0
    """How far the end of the last syllable sinks, or lifts if this is negative."""
    breath: Fraction = 0.0
    rasp: Fraction = 0.0
    """This and `breath` are minimums: a voice that has more keeps its own."""
    vowels: Annotated[
        str, pattern_constraint("^[aeiou]*$", "made of the letters a, e, i, o and u")
    ] = ""
    """Replaces the voice's own vowels."""
    by: Literal["creature", "legend", "witch"] = "creature"
    """Who says it: whichever creature the event is about, only a legend, or the witch."""


class SoundEffect(DataRecord):
    level_db: EffectDecibels
    """The level of its loudest tenth of a second, close by, leaving out the bass."""
    runs: tuple[NoteRun, ...] = ()
    speech: Speech | None = None
    on: tuple[str, ...] = ()
    """The events that set it off, as `sim --events` names them."""
    takes: ScaleSteps = (0,)
    """Variations, each moved by so many steps and scattered in its own way."""
    climb: Annotated[int, Meta(ge=0, le=15)] = 0
    """Steps that it rises as a meter fills, or as the ring of speakers does."""
    reverb: Fraction = 0.15
    reach_m: Annotated[float, Meta(ge=20, le=1000)] = 70.0
    news: bool = False
    """An important sound: it is heard from anywhere, and other sounds make way for it."""
    most: Annotated[int, Meta(ge=1, le=8)] = 2
    """The most copies that play at once."""
    gap_s: WaitSeconds = 0.06
    """The least time from one copy to the next."""

    def __post_init__(self) -> None:
        if not (self.runs or self.speech):
            raise ValueError("an effect needs runs or a speech")

    @property
    def spoken_by_creature(self) -> bool:
        return self.speech is not None and self.speech.by != "witch"


class AttackSound(DataRecord):
    wind_up: ContentName
    blow: ContentName
    steps: ScaleStep = 0


class AttackSounds(DataRecord):
    moves: dict[MoveName, AttackSound]
    """By move: the sounds of any attack that `attacks` does not list."""
    attacks: dict[ContentName, AttackSound]
    patterns: dict[ContentName, AttackSound]
    """A headliner's patterns, by kind. The mark is the wind-up."""
    looks: dict[PatternLook, dict[ContentName, ContentName]]
    """By look and then by kind, the blow that takes the place of that kind's own."""

    def of_pattern(self, kind: str, look: PatternLook) -> AttackSound:
        """A look leaves the mark alone, so that it means the same whoever makes it."""
        sound = self.patterns[kind]
        return replace(sound, blow=self.looks.get(look, {}).get(kind, sound.blow))

    @property
    def every_sound(self) -> tuple[AttackSound, ...]:
        by_look = [self.of_pattern(kind, look) for look in self.looks for kind in self.looks[look]]
        return (*self.attacks.values(), *self.moves.values(), *self.patterns.values(), *by_look)


@cache
def timbres() -> dict[str, Instrument]:
    return read_record(SOUNDS_FOLDER / "timbres.toml", dict[ContentName, Instrument])


@cache
def effects() -> dict[str, SoundEffect]:
    files = (
        read_record(SOUNDS_FOLDER / f"{file}.toml", dict[ContentName, SoundEffect])
        for file in EFFECT_FILES
    )
    return {name: effect for file in files for name, effect in file.items()}


@cache
def attack_sounds() -> AttackSounds:
    return read_record(SOUNDS_FOLDER / "attacks.toml", AttackSounds)


def sound_of_attack(name: str, move: MoveName) -> AttackSound:
    return attack_sounds().attacks.get(name) or attack_sounds().moves[move]


def sound_of_pattern(pattern: Pattern) -> AttackSound:
    return attack_sounds().of_pattern(_kind_of(pattern), pattern.look)


def _kind_of(pattern: Pattern) -> str:
    """Goes by what she most needs to know: its ride, or else its effect, or else its shape."""
    if pattern.ride != "none":
        return pattern.ride
    if pattern.effect != "hit":
        return pattern.effect
    return VOLLEY if pattern.shape == "disc" and pattern.speed_mps else pattern.shape

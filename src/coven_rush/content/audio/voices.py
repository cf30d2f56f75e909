"""A voice for each species, and for the witch."""

from functools import cache
from random import Random
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.audio.sound_effects import SOUNDS_FOLDER, ScaleStep
from coven_rush.content.base_record import ContentName, DataRecord, Fraction, pattern_constraint
from coven_rush.content.loading import read_record

FormantScale = Annotated[float, Meta(ge=0.3, le=3)]
# The radii of the smallest and the largest species, between which a generated voice is placed.
SMALL_M, LARGE_M = 1.4, 2.0
SMALL_STEP, LARGE_STEP = 8, -3
SMALL_THROAT, LARGE_THROAT = 1.45, 0.75


class Voice(DataRecord):
    step: ScaleStep
    """The pitch of a young one, in pentatonic steps from the root under middle C."""
    vowels: Annotated[
        str, pattern_constraint("^[aeiou]{1,8}$", "from 1 to 8 of the letters a, e, i, o and u")
    ]
    """Each syllable glides from one of these to the next."""
    throat: FormantScale = 1.0
    """Multiplies a human voice's formants. A smaller animal's are higher."""
    syllable_s: Annotated[float, Meta(ge=0.03, le=0.6)] = 0.11
    wave: Literal["triangle", "saw", "square", "pulse"] = "saw"
    scoop_semitones: Annotated[float, Meta(ge=-12, le=12)] = 2.0
    """Each syllable slides up this far to its note, or down if this is negative."""
    warble_cents: Annotated[float, Meta(ge=0, le=200)] = 0.0
    breath: Fraction = 0.05
    rasp: Fraction = 0.0


class VoiceAge(DataRecord):
    """How a level changes a voice."""

    steps: ScaleStep
    throat: FormantScale
    drawl: Annotated[float, Meta(ge=0.3, le=3)]


class Voices(DataRecord):
    witch: Voice
    levels: tuple[VoiceAge, VoiceAge, VoiceAge, VoiceAge]
    species: dict[ContentName, Voice]


@cache
def voices() -> Voices:
    return read_record(SOUNDS_FOLDER / "voices.toml", Voices)


@cache
def voice_of(species: str, radius_m: float, level: int) -> Voice:
    """`radius_m` is a young one's, and shapes the voice of a species that has no record."""
    voice = voices().species.get(species) or _generate_voice(species, radius_m)
    age = voices().levels[level]
    return replace(
        voice,
        step=voice.step + age.steps,
        throat=voice.throat * age.throat,
        syllable_s=voice.syllable_s * age.drawl,
    )


def _generate_voice(species: str, radius_m: float) -> Voice:
    """A voice that says the vowels of the species' name, as deeply as its size suggests."""
    rng = Random(species)
    size = min(max((radius_m - SMALL_M) / (LARGE_M - SMALL_M), 0.0), 1.0)
    return Voice(
        step=round(SMALL_STEP + (LARGE_STEP - SMALL_STEP) * size) + rng.randint(-1, 1),
        vowels="".join(letter for letter in species if letter in "aeiou") + rng.choice("aeiou"),
        throat=SMALL_THROAT + (LARGE_THROAT - SMALL_THROAT) * size,
        syllable_s=rng.uniform(0.07, 0.11) * (1 + size),
        wave=rng.choice(("saw", "square", "pulse")),
        scoop_semitones=rng.uniform(-4, 5),
        warble_cents=rng.uniform(0, 40),
        rasp=rng.uniform(0, 0.6) * size,
    )

"""The night's key, which the music and every effect share."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from coven_rush.content.audio.harmony import DEFAULT_STYLE, modes
from coven_rush.content.audio.medley import medley
from coven_rush.content.audio.music_styles import music_style

OCTAVE = 12
CONCERT_A = 69
CONCERT_A_HZ = 440.0


@dataclass(frozen=True, slots=True)
class Key:
    root: int
    """The tonic as a MIDI pitch, in the octave under middle C."""
    mode: str
    scale: tuple[int, ...]
    """Semitones above the root."""
    pentatonic: tuple[int, ...]
    """The degrees that sit well on every chord."""

    def relative(self, steps: int) -> "Key":
        """The same notes, counted from a tonic so many steps away."""
        root = self.pitch(steps)
        scale = tuple(self.pitch(steps + degree) - root for degree in range(len(self.scale)))
        return replace(self, root=root, scale=scale)

    def pitch(self, degree: int, octave: int = 0) -> int:
        """Degree 0 is the root, 7 its octave and -1 the note under it."""
        octaves, step = divmod(degree, len(self.scale))
        return self.root + self.scale[step] + OCTAVE * (octave + octaves)

    def hertz(self, degree: int, octave: int = 0) -> float:
        return pitch_to_hertz(self.pitch(degree, octave))

    def hertz_of_step(self, step: int) -> float:
        """A step of the pentatonic scale, which is what effects play."""
        octave, place = divmod(step, len(self.pentatonic))
        return self.hertz(self.pentatonic[place], octave)


def pitch_to_hertz(pitch: float) -> float:
    return float(CONCERT_A_HZ * 2 ** ((pitch - CONCERT_A) / OCTAVE))


def seeded_random(seed: int, *purpose: object) -> Random:
    """A random stream for one purpose, so that any bar can be written without those before it."""
    return Random("/".join(map(str, (seed, *purpose))))


@lru_cache(maxsize=16)
def key_for(seed: int, style: str = DEFAULT_STYLE) -> Key:
    rng, harmony = seeded_random(seed, "key"), music_style(style).harmony
    name = rng.choices(list(harmony.modes), list(harmony.modes.values()))[0]
    return Key(rng.choice(harmony.roots), name, modes()[name].scale, modes()[name].pentatonic)


def medley_key() -> Key:
    """For effects, which keep to the few notes that all of the medley's modes share."""
    key = key_for(0, medley().finale.style)
    return replace(key, root=medley().root, pentatonic=medley().effect_degrees)

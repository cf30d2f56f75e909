"""The night's key, which the music and every effect share."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from coven_rush.content.audio.harmony import harmony

OCTAVE = 12
CONCERT_A = 69
CONCERT_A_HZ = 440.0
PENTATONIC = (0, 2, 3, 4, 6)
"""The degrees that sit well on every chord."""


@dataclass(frozen=True, slots=True)
class Key:
    root: int
    """The tonic as a MIDI pitch, in the octave under middle C."""
    mode: str
    scale: tuple[int, ...]
    """Semitones above the root."""

    def pitch(self, degree: int, octave: int = 0) -> int:
        """Degree 0 is the root, 7 its octave and -1 the note under it."""
        octaves, step = divmod(degree, len(self.scale))
        return self.root + self.scale[step] + OCTAVE * (octave + octaves)

    def hertz(self, degree: int, octave: int = 0) -> float:
        return pitch_to_hertz(self.pitch(degree, octave))

    def hertz_of_step(self, step: int) -> float:
        """A step of the pentatonic scale, which is what effects play."""
        octave, place = divmod(step, len(PENTATONIC))
        return self.hertz(PENTATONIC[place], octave)


def pitch_to_hertz(pitch: float) -> float:
    return float(CONCERT_A_HZ * 2 ** ((pitch - CONCERT_A) / OCTAVE))


def seeded_random(seed: int, *purpose: object) -> Random:
    """A random stream for one purpose, so that any bar can be written without those before it."""
    return Random("/".join(map(str, (seed, *purpose))))


@lru_cache(maxsize=4)
def key_for(seed: int) -> Key:
    rng, modes = seeded_random(seed, "key"), harmony().modes
    mode = rng.choices(list(modes), [mode.weight for mode in modes.values()])[0]
    return Key(rng.choice(harmony().roots), mode, modes[mode].scale)

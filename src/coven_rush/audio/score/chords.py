"""Chords, and the voicings that carry a loop of them round with the least movement."""

from functools import cache
from itertools import pairwise, product

from coven_rush.audio.musical_key import OCTAVE, Key
from coven_rush.content.audio.harmony import ChordLoop
from coven_rush.content.audio.music import Voicing

DEGREES = 7
ROOT, THIRD, FIFTH, SEVENTH, NINTH = 0, 2, 4, 6, 8
TRIAD = (ROOT, THIRD, FIFTH)
CHORD_TONES: dict[Voicing, tuple[int, ...]] = {
    "triad": TRIAD,
    "seventh": (*TRIAD, SEVENTH),
    # The bass has the root.
    "ninth": (THIRD, FIFTH, SEVENTH, NINTH),
}
# Chords sit round middle C: over the bass, and under the tune.
LOWEST_PITCH = 53
MIDDLE_PITCH = 62
LOWEST_BASS = 30
SEMITONE_COST = 6

Chord = tuple[int, ...]
"""Pitches, from the lowest."""


def is_chord_tone(root: int, degree: int, tones: tuple[int, ...] = TRIAD) -> bool:
    return (degree - root) % DEGREES in tones


def clashes(key: Key, root: int, degree: int) -> bool:
    """Whether a note is a semitone over one of the chord's, which is too harsh to hold."""
    return is_chord_tone(root, degree - 1) and key.pitch(degree) - key.pitch(degree - 1) == 1


def bass_pitch(key: Key, root: int, steps: int) -> int:
    """The pitch `steps` up the scale from a chord's root, with the root in one low octave."""
    low_root = LOWEST_BASS + (key.pitch(root) - LOWEST_BASS) % OCTAVE
    return low_root + key.pitch(root + steps) - key.pitch(root)


@cache
def voice_chords(key: Key, loop: ChordLoop, voicing: Voicing) -> tuple[Chord, ...]:
    return min(product(*(_inversions(key, root, voicing) for root in loop)), key=_voicing_cost)


def _inversions(key: Key, root: int, voicing: Voicing) -> list[Chord]:
    if voicing == "ninth" and clashes(key, root, root + NINTH):
        voicing = "seventh"
    pitches = [key.pitch(root + tone) for tone in CHORD_TONES[voicing]]
    bottoms = [LOWEST_PITCH + (pitch - LOWEST_PITCH) % OCTAVE for pitch in pitches]
    return [
        tuple(sorted(bottom + (pitch - bottom) % OCTAVE for pitch in pitches)) for bottom in bottoms
    ]


def _voicing_cost(chords: tuple[Chord, ...]) -> float:
    changes = pairwise((*chords, chords[0]))
    movement = sum(
        abs(after - before) for change in changes for before, after in zip(*change, strict=True)
    )
    off_centre = sum(abs(sum(chord) / len(chord) - MIDDLE_PITCH) for chord in chords)
    # A semitone is warm inside a chord, but muddy at the bottom and sour at the top.
    semitones = sum(1 in (chord[1] - chord[0], chord[-1] - chord[-2]) for chord in chords)
    return movement + off_centre + SEMITONE_COST * semitones

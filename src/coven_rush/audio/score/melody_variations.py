"""Variations on a tune: its treatments, a second voice, and fitting it to a new chord."""

from coven_rush.audio.musical_key import OCTAVE, Key
from coven_rush.audio.score.chords import CHORD_TONES, Chord, clashes, is_chord_tone
from coven_rush.audio.score.melody_writer import MelodyBar, MelodyNote, Tune
from coven_rush.audio.score.notes import STEPS_PER_BAR
from coven_rush.content.audio.music import TuneTreatment

HELD_STEPS = 6
EIGHTH = 2


def apply_treatment(tune: Tune, treatment: TuneTreatment, bar: int) -> MelodyBar:
    line, calling = tune[bar], bar % 2 == 0
    match treatment:
        case "whole":
            return line
        case "calls":
            return line if calling else ()
        case "replies":
            return () if calling else line
        case "stuck":
            return tune[0]
        case "slow":
            return _at_half_speed(tune[bar // 2], second_half=not calling)
        case "ornate":
            return _with_turn(line) if calling else _with_pickup(line, tune[(bar + 1) % len(tune)])


def fit_to_chord(line: MelodyBar, key: Key, root: int) -> MelodyBar:
    """Over a new chord, moves only the notes that would hurt, so that the tune is still known."""
    return tuple(note._replace(degree=_fit_degree(note, key, root)) for note in line)


def descant(line: MelodyBar, root: int) -> MelodyBar:
    """A second voice, on the chord's nearest note a third or more below."""
    return tuple(
        note._replace(degree=_nearest_tone(root, note.degree, (-2, -3, -4))) for note in line
    )


def avoid_melody(chord: Chord, line: MelodyBar, key: Key) -> Chord:
    """Lowers by a step any note of the chord that is a semitone under a stressed melody note."""
    falls = {
        key.pitch(note.degree) % OCTAVE: key.pitch(note.degree - 1) - key.pitch(note.degree - 2)
        for note in line
        if note.stressed
    }
    return tuple(sorted(pitch - falls.get((pitch + 1) % OCTAVE, 0) for pitch in chord))


def _fit_degree(note: MelodyNote, key: Key, root: int) -> int:
    if note.stressed and clashes(key, root, note.degree):
        return note.degree - 1
    if note.steps >= HELD_STEPS and not is_chord_tone(root, note.degree, CHORD_TONES["seventh"]):
        return _nearest_tone(root, note.degree, (-1, 1))
    return note.degree


def _nearest_tone(root: int, degree: int, moves: tuple[int, ...]) -> int:
    return next(degree + move for move in moves if is_chord_tone(root, degree + move))


def _at_half_speed(line: MelodyBar, *, second_half: bool) -> MelodyBar:
    """A note that would cross the bar line is sung again there, since the chord changes."""
    slow = []
    for note in line:
        start = note.step * 2 - STEPS_PER_BAR * second_half
        start, end = max(start, 0), min(start + note.steps * 2, STEPS_PER_BAR)
        if end > start:
            slow.append(MelodyNote(start, end - start, note.degree))
    return tuple(slow)


def _with_turn(line: MelodyBar) -> MelodyBar:
    """The longest note gives its last sixteenth to the note above."""
    longest = max(line, key=lambda note: note.steps)
    turn = MelodyNote(longest.step + longest.steps - 1, 1, longest.degree + 1)
    others = [note for note in line if note != longest]
    return tuple(sorted([*others, longest._replace(steps=longest.steps - 1), turn]))


def _with_pickup(line: MelodyBar, following: MelodyBar) -> MelodyBar:
    """Fills the rest at the bar's end with two quick notes that run down into the next bar."""
    if line[-1].step + line[-1].steps > STEPS_PER_BAR - EIGHTH:
        return line
    goal = following[0].degree
    pickup = (MelodyNote(STEPS_PER_BAR - early, 1, goal + early) for early in (EIGHTH, 1))
    return (*line, *pickup)

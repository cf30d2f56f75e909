"""The clothes that a tune comes back in."""

from coven_rush.audio.key import OCTAVE, Key
from coven_rush.audio.score.chords import TONES, Chord, clashes, is_tone_of
from coven_rush.audio.score.notes import STEPS_PER_BAR
from coven_rush.audio.score.tunes import Line, Sung, Tune
from coven_rush.content.audio.music import Treatment

HELD_STEPS = 6
EIGHTH = 2
WHOLE_TONE = 2


def treated(tune: Tune, treatment: Treatment, bar: int) -> Line:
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
            return _turned(line) if calling else _with_pickup(line, tune[(bar + 1) % len(tune)])


def fitted(line: Line, key: Key, root: int) -> Line:
    """Over a new chord, moves only the notes that would hurt, so that the tune is still known."""
    return tuple(sung._replace(degree=_fitting(sung, key, root)) for sung in line)


def descant(line: Line, root: int) -> Line:
    """A second voice, on the chord's nearest note a third or more below."""
    return tuple(
        sung._replace(degree=_nearest_tone(root, sung.degree, (-2, -3, -4))) for sung in line
    )


def out_of_the_way(chord: Chord, line: Line, key: Key) -> Chord:
    """A seventh or a ninth steps down when the tune leans on the semitone over it."""
    leant_on = {key.pitch(sung.degree) % OCTAVE for sung in line if sung.stressed}
    return tuple(sorted(pitch - WHOLE_TONE * ((pitch + 1) % OCTAVE in leant_on) for pitch in chord))


def _fitting(sung: Sung, key: Key, root: int) -> int:
    if sung.stressed and clashes(key, root, sung.degree):
        return sung.degree - 1
    if sung.steps >= HELD_STEPS and not is_tone_of(root, sung.degree, TONES["seventh"]):
        return _nearest_tone(root, sung.degree, (-1, 1))
    return sung.degree


def _nearest_tone(root: int, degree: int, moves: tuple[int, ...]) -> int:
    return next(degree + move for move in moves if is_tone_of(root, degree + move))


def _at_half_speed(line: Line, *, second_half: bool) -> Line:
    """A note that would cross the bar line is sung again there, since the chord changes."""
    slow = []
    for sung in line:
        start = sung.step * 2 - STEPS_PER_BAR * second_half
        start, end = max(start, 0), min(start + sung.steps * 2, STEPS_PER_BAR)
        if end > start:
            slow.append(Sung(start, end - start, sung.degree))
    return tuple(slow)


def _turned(line: Line) -> Line:
    """The longest note gives its last sixteenth to the note above."""
    longest = max(line, key=lambda sung: sung.steps)
    turn = Sung(longest.step + longest.steps - 1, 1, longest.degree + 1)
    others = [sung for sung in line if sung != longest]
    return tuple(sorted([*others, longest._replace(steps=longest.steps - 1), turn]))


def _with_pickup(line: Line, following: Line) -> Line:
    """The breath at the end becomes two quick notes that run down into the next bar."""
    goal = following[0].degree
    pickup = (Sung(STEPS_PER_BAR - early, 1, goal + early) for early in (EIGHTH, 1))
    return (*line, *pickup)

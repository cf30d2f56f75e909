"""How each kind of player turns its pattern, or the tune, into the notes of one bar."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from coven_rush.audio.key import OCTAVE, Key
from coven_rush.audio.score.chords import Chord, bass_pitch
from coven_rush.audio.score.notes import BARS_PER_PASSAGE, STEPS_PER_BEAT, Note, Ramp
from coven_rush.audio.score.patterns import Hit, hits_in
from coven_rush.audio.score.treatments import descant
from coven_rush.audio.score.tunes import Line
from coven_rush.content.audio.music import Part, parts

VELOCITIES = {"X": 1.0, "x": 0.75, "o": 0.42, "?": 0.36}
STRESSES = (1.0, 0.74, 0.9, 0.78)
"""For the notes that have no accent written, by their place in the beat."""
GHOST_CHANCE = 0.45
UNEVENNESS = 0.08
QUIETEST_ROLL = 0.3


@dataclass(frozen=True)
class Chart:
    """What every player is told about a bar."""

    key: Key
    bar: int
    """Of the passage."""
    root: int
    next_root: int
    chord: Chord
    line: Line
    swing: float
    rise: Ramp


def play(name: str, chart: Chart, habit: Random, whim: Random) -> Iterator[Note]:
    """`habit` is thrown alike for as long as a groove lasts, and `whim` anew for each bar."""
    part = parts()[name]
    for hit, pitches in _reading(part, chart, habit):
        if hit.sign == "?" and whim.random() > GHOST_CHANCE:
            continue
        at = (hit.step + chart.swing * (hit.step % 2)) / STEPS_PER_BEAT
        beats = hit.steps * part.gate / STEPS_PER_BEAT
        velocity = VELOCITIES.get(hit.sign, STRESSES[hit.step % STEPS_PER_BEAT])
        if part.role == "roll":
            velocity *= max(chart.rise[1], QUIETEST_ROLL)
        elif part.role != "kick":
            velocity *= 1 - UNEVENNESS * whim.random()
        for pitch in pitches:
            yield Note(name, at, beats, pitch + OCTAVE * part.octave, velocity)


def _reading(part: Part, chart: Chart, habit: Random) -> list[tuple[Hit, Chord]]:
    if part.role in ("tune", "descant"):
        line = chart.line if part.role == "tune" else descant(chart.line, chart.root)
        return [
            (Hit(sung.step, sung.steps, sign=""), (chart.key.pitch(sung.degree),)) for sung in line
        ]
    only_in = {"crash": 0, "fill": BARS_PER_PASSAGE - 1}
    if only_in.get(part.role, chart.bar) != chart.bar:
        return []
    if part.role == "roll":
        pattern = part.patterns[round(chart.rise[0] * (len(part.patterns) - 1))]
    else:
        pattern = habit.choice(part.patterns)
    return [(hit, _pitches(part, chart, hit.sign)) for hit in hits_in(pattern, chart.bar)]


def _pitches(part: Part, chart: Chart, sign: str) -> Chord:
    number = int(sign) - 1 if sign.isdigit() else 0
    match part.role:
        case "chord":
            return chart.chord
        case "arp":
            octaves, place = divmod(number, len(chart.chord))
            return (chart.chord[place] + OCTAVE * octaves,)
        case "bass" if sign == "<":
            return (_approach(chart),)
        case "bass":
            return (bass_pitch(chart.key, chart.root, number),)
        case _:
            return (chart.key.pitch(number),)


def _approach(chart: Chart) -> int:
    """The note next to the coming root, on the side that the bass is coming from."""
    here, there = (bass_pitch(chart.key, root, 0) for root in (chart.root, chart.next_root))
    return bass_pitch(chart.key, chart.next_root, -1 if here < there else 1)

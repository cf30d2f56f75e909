"""Turns each part's pattern, or the tune, into the notes of one bar."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from coven_rush.audio.musical_key import OCTAVE, Key
from coven_rush.audio.score.chords import Chord, bass_pitch
from coven_rush.audio.score.melody_variations import descant
from coven_rush.audio.score.melody_writer import MelodyBar
from coven_rush.audio.score.notes import BARS_PER_PASSAGE, STEPS_PER_BEAT, Note, ValueRamp
from coven_rush.audio.score.rhythm_patterns import Hit, pattern_hits
from coven_rush.content.audio.music import MusicPart
from coven_rush.content.audio.music_styles import parts

VELOCITIES = {"X": 1.0, "x": 0.75, "o": 0.42, "?": 0.36}
STRESSES = (1.0, 0.74, 0.9, 0.78)
"""For the notes that have no accent written, by their place in the beat."""
GHOST_CHANCE = 0.45
VELOCITY_JITTER = 0.08
QUIETEST_ROLL = 0.3
TRIPLET_TIMES = (0, 1 / 3, 2 / 3, 5 / 6)
"""Where a beat's four signs fall, in triplets."""


@dataclass(frozen=True)
class BarContext:
    """The harmony, melody and feel of a bar, which all of its parts share."""

    key: Key
    bar: int
    """The bar's number within its passage."""
    root: int
    next_root: int
    chord: Chord
    melody: MelodyBar
    swing: float
    triplets: bool
    rise: ValueRamp


def part_notes(
    name: str, context: BarContext, groove_rng: Random, bar_rng: Random
) -> Iterator[Note]:
    """`groove_rng` has the same seed in every bar of a groove, and `bar_rng` a new one in each."""
    part = parts()[name]
    for hit, pitches in _hits_and_pitches(part, context, groove_rng):
        if hit.sign == "?" and bar_rng.random() > GHOST_CHANCE:
            continue
        at, beats = _start_and_length(hit, context)
        velocity = VELOCITIES.get(hit.sign, STRESSES[hit.step % STEPS_PER_BEAT])
        if part.role == "roll":
            velocity *= max(context.rise[1], QUIETEST_ROLL)
        elif part.role != "kick":
            velocity *= 1 - VELOCITY_JITTER * bar_rng.random()
        for string, pitch in enumerate(pitches):
            strummed_at = at + string * part.strum_beats
            yield Note(name, strummed_at, beats * part.gate, pitch + OCTAVE * part.octave, velocity)


def _start_and_length(hit: Hit, context: BarContext) -> tuple[float, float]:
    """In beats."""
    if not context.triplets:
        swung = hit.step + context.swing * (hit.step % 2)
        return swung / STEPS_PER_BEAT, hit.steps / STEPS_PER_BEAT
    start, end = (
        step // STEPS_PER_BEAT + TRIPLET_TIMES[step % STEPS_PER_BEAT]
        for step in (hit.step, hit.step + hit.steps)
    )
    # Rounded, so that notes of one length share a cached sound.
    return start, round(end - start, 3)


def _hits_and_pitches(
    part: MusicPart, context: BarContext, groove_rng: Random
) -> list[tuple[Hit, Chord]]:
    if part.role in ("tune", "descant"):
        line = context.melody if part.role == "tune" else descant(context.melody, context.root)
        return [
            (
                Hit(note.step, note.steps, sign=""),
                (context.key.pitch(note.degree),),
            )
            for note in line
        ]
    only_in = {"crash": 0, "fill": BARS_PER_PASSAGE - 1}
    if only_in.get(part.role, context.bar) != context.bar:
        return []
    if part.role == "roll":
        pattern = part.patterns[round(context.rise[0] * (len(part.patterns) - 1))]
    else:
        pattern = groove_rng.choice(part.patterns)
    return [(hit, _pitches(part, context, hit.sign)) for hit in pattern_hits(pattern, context.bar)]


def _pitches(part: MusicPart, context: BarContext, sign: str) -> Chord:
    number = int(sign) - 1 if sign.isdigit() else 0
    match part.role:
        case "chord":
            return context.chord
        case "arp":
            octaves, place = divmod(number, len(context.chord))
            return (context.chord[place] + OCTAVE * octaves,)
        case "bass" if sign == "<":
            return (_approach_note(context),)
        case "bass":
            return (bass_pitch(context.key, context.root, number),)
        case _:
            return (context.key.pitch(number),)


def _approach_note(context: BarContext) -> int:
    """The note next to the coming root, on the side that the bass is coming from."""
    here, there = (bass_pitch(context.key, root, 0) for root in (context.root, context.next_root))
    return bass_pitch(context.key, context.next_root, -1 if here < there else 1)

"""What the composer writes and the synthesiser reads."""

from typing import NamedTuple

from coven_rush.content.audio.harmony import BEATS_PER_BAR

STEPS_PER_BEAT = 4
STEPS_PER_BAR = BEATS_PER_BAR * STEPS_PER_BEAT
BARS_PER_LOOP = 4
BARS_PER_PASSAGE = 8
SECONDS_PER_MINUTE = 60

ValueRamp = tuple[float, float]
"""A value at the start of a passage, a bar or a beat, and its value at the end."""


class Note(NamedTuple):
    part: str
    at: float
    """In beats from the bar line."""
    beats: float
    pitch: int
    velocity: float


class Bar(NamedTuple):
    notes: tuple[Note, ...]
    bpm: int
    openness: ValueRamp
    rise: ValueRamp


class Beat(NamedTuple):
    bar: Bar
    number: int
    """From 0, on the bar line."""
    cuts_in: bool = False
    """Whether the beat is a drop, which stops whatever was sounding."""

    @property
    def notes(self) -> list[Note]:
        return [note for note in self.bar.notes if int(note.at) == self.number]

    @property
    def openness(self) -> ValueRamp:
        return slice_ramp(self.bar.openness, self.number, BEATS_PER_BAR)

    @property
    def rise(self) -> ValueRamp:
        return slice_ramp(self.bar.rise, self.number, BEATS_PER_BAR)


def slice_ramp(ramp: ValueRamp, number: int, pieces: int) -> ValueRamp:
    start, end = ramp
    each = (end - start) / pieces
    return start + each * number, start + each * (number + 1)

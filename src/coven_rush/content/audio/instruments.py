"""Recipes for the synthesiser. One kind of record makes every drum, bass, pad and lead."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction

Hertz = Annotated[float, Meta(ge=10, le=20_000)]
Seconds = Annotated[float, Meta(ge=0.0002, le=20)]
Ratio = Annotated[float, Meta(ge=0.125, le=16)]
Cents = Annotated[float, Meta(ge=0, le=1200)]
LinearGain = Annotated[float, Meta(ge=0, le=10)]


class FilterRecord(DataRecord):
    """A two-pole filter. It may start each note away from `hertz`, and settle there."""

    hertz: Hertz
    kind: Literal["low", "high", "band"] = "low"
    resonance: Annotated[float, Meta(ge=0.3, le=20)] = 0.707
    sweep_octaves: Annotated[float, Meta(ge=-8, le=8)] = 0.0
    """A soft note sweeps less far."""
    sweep_s: Seconds = 0.1
    wobble_octaves: Annotated[float, Meta(ge=0, le=8)] = 0.0
    """The cutoff swings this far above `hertz` and back, again and again."""
    wobble_hertz: Annotated[float, Meta(gt=0, le=100)] = 4.0


class OscillatorLayer(DataRecord):
    wave: Literal["sine", "triangle", "saw", "square", "pulse", "noise"]
    level: LinearGain = 1.0
    ratio: Ratio = 1.0
    """The layer's frequency, as a multiple of the note's."""
    voices: Annotated[int, Meta(ge=1, le=7)] = 1
    """Several voices are spread from left to right, and detuned by `detune_cents` either way."""
    detune_cents: Cents = 0.0
    delay_s: Annotated[float, Meta(ge=0, le=20)] = 0.0
    attack_s: Seconds = 0.002
    decay_s: Seconds = 0.3
    sustain: Fraction = 0.0
    drop_semitones: Annotated[float, Meta(ge=-60, le=60)] = 0.0
    """The pitch falls this far to its note, or slides up to it if this is negative."""
    drop_s: Seconds = 0.03
    vibrato_cents: Cents = 0.0
    vibrato_hertz: Annotated[float, Meta(gt=0, le=100)] = 5.4
    fm_depth: LinearGain = 0.0
    """In radians. A second sine bends this one's phase, for the clang of bells and tines."""
    fm_ratio: Ratio = 1.0
    fm_decay_s: Seconds = 0.2
    filters: tuple[FilterRecord, ...] = ()


class Formant(DataRecord):
    hertz: Hertz
    level: LinearGain


class Instrument(DataRecord):
    """A sound whose layers are summed, overdriven, given formants and filtered, in that order."""

    layers: Annotated[tuple[OscillatorLayer, ...], Meta(min_length=1)]
    ring_s: Seconds | None = None
    """A struck instrument sounds for this long, however long the note."""
    release_s: Seconds = 0.04
    drive: LinearGain = 0.0
    formants: tuple[Formant, ...] = ()
    filters: tuple[FilterRecord, ...] = ()

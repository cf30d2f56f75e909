"""Buffs, which legends give: a name, a line of text, and what each adds to a few modifiers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.packs import cached_for_packs, tables_in_genomes
from coven_rush.content.ui.font import font

BuffCount = Annotated[int, Meta(ge=0, le=32)]
BuffFlag = Annotated[int, Meta(ge=0, le=1)]
BuffGain = Annotated[float, Meta(ge=0, le=10)]
"""A fraction on top of the usual figure: 0.5 is half as much again."""


class Modifiers(DataRecord):
    """All that a buff can change. `[buff_caps]` in `data/tuning/witch.toml` says what each does."""

    throw_rate_gain: BuffGain = 0.0
    extra_letters: BuffCount = 0
    fan_pairs: BuffCount = 0
    backward_letters: BuffCount = 0
    echoes: BuffCount = 0
    ring_letters: BuffCount = 0
    volley_letters: BuffCount = 0
    dropped_letters: BuffCount = 0
    orbiting_letters: BuffCount = 0

    letter_speed_gain: BuffGain = 0.0
    letter_range_gain: BuffGain = 0.0
    letter_size_gain: BuffGain = 0.0
    homing_gain: BuffGain = 0.0
    pierces: BuffCount = 0
    bounces: BuffCount = 0
    split_letters: BuffCount = 0
    trail_letters: BuffCount = 0
    returns: BuffFlag = 0
    passes_enraged: BuffFlag = 0

    ground_speed_gain: BuffGain = 0.0
    air_speed_gain: BuffGain = 0.0
    turning_gain: BuffGain = 0.0
    climbing_gain: BuffGain = 0.0
    throwing_ease_share: Fraction = 0.0
    grace_gain: BuffGain = 0.0

    extra_blinks: BuffCount = 0
    blink_distance_gain: BuffGain = 0.0
    blink_burst_gain: BuffGain = 0.0
    blink_letters: BuffCount = 0
    blink_refunds: BuffCount = 0

    hype_gain: BuffGain = 0.0
    drop_radius_gain: BuffGain = 0.0
    dance_gain: BuffGain = 0.0
    drop_echoes: BuffCount = 0

    def values(self) -> tuple[float, ...]:
        return astuple(self)

    def plus(self, more: "Modifiers", caps: "Modifiers") -> "Modifiers":
        triples = zip(astuple(self), astuple(more), astuple(caps), strict=True)
        return Modifiers(*(min(held + added, cap) for held, added, cap in triples))

    def gains_from(self, more: "Modifiers", caps: "Modifiers") -> bool:
        """Whether `plus` would raise any of these."""
        triples = zip(astuple(self), astuple(more), astuple(caps), strict=True)
        return any(added > 0 and held < cap for held, added, cap in triples)


class Buff(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    """One line, in the letters that the game's font has."""
    gives: Modifiers

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)


@cached_for_packs
def buffs() -> dict[str, Buff]:
    """Every buff, by the species whose legend gives it."""
    built_in = read_record(DATA_FOLDER / "buffs.toml", dict[str, Buff])
    return built_in | tables_in_genomes("buff", Buff)

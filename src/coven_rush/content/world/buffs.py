"""A legend's gift: a name, a line for the screen, and what it adds to a few modifiers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from coven_rush.content.loading import DATA, read_record
from coven_rush.content.packs import cached_for_packs, tables_in_genomes
from coven_rush.content.schema import Record, Share
from coven_rush.content.ui.font import font

Count = Annotated[int, Meta(ge=0, le=32)]
Switch = Annotated[int, Meta(ge=0, le=1)]
Gain = Annotated[float, Meta(ge=0, le=10)]
"""A share on top of the usual figure: 0.5 is half as much again."""


class Modifiers(Record):
    """All that a buff can change. `[buff_caps]` in `data/tuning/witch.toml` says what each does."""

    throw_rate_gain: Gain = 0.0
    extra_letters: Count = 0
    fan_pairs: Count = 0
    backward_letters: Count = 0
    echoes: Count = 0
    ring_letters: Count = 0
    volley_letters: Count = 0
    dropped_letters: Count = 0
    orbiting_letters: Count = 0

    letter_speed_gain: Gain = 0.0
    letter_range_gain: Gain = 0.0
    letter_size_gain: Gain = 0.0
    homing_gain: Gain = 0.0
    pierces: Count = 0
    bounces: Count = 0
    split_letters: Count = 0
    trail_letters: Count = 0
    returns: Switch = 0
    passes_enraged: Switch = 0

    ground_speed_gain: Gain = 0.0
    air_speed_gain: Gain = 0.0
    turning_gain: Gain = 0.0
    climbing_gain: Gain = 0.0
    throwing_ease_share: Share = 0.0
    grace_gain: Gain = 0.0

    extra_blinks: Count = 0
    blink_distance_gain: Gain = 0.0
    blink_burst_gain: Gain = 0.0
    blink_letters: Count = 0
    blink_refunds: Count = 0

    def figures(self) -> tuple[float, ...]:
        return astuple(self)

    def plus(self, more: "Modifiers", caps: "Modifiers") -> "Modifiers":
        triples = zip(astuple(self), astuple(more), astuple(caps), strict=True)
        return Modifiers(*(min(held + added, cap) for held, added, cap in triples))


class Buff(Record):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    """One line, in the letters that the game's font has."""
    gives: Modifiers

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)


@cached_for_packs
def buffs() -> dict[str, Buff]:
    """By the species whose legend gives it."""
    return read_record(DATA / "buffs.toml", dict[str, Buff]) | tables_in_genomes("buff", Buff)

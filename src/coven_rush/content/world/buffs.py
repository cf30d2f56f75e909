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
BuffAmount = Annotated[float, Meta(ge=0, le=32)]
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
    trance_gain: BuffGain = 0.0
    drop_echoes: BuffCount = 0
    trail_rings: BuffCount = 0
    bassline_rings: BuffCount = 0
    rune_drops: BuffCount = 0
    friend_drops: BuffFlag = 0
    system_drops: BuffFlag = 0
    drop_letters: BuffCount = 0
    cyclone_s: BuffAmount = 0.0
    drop_grows: BuffFlag = 0
    surf_s: BuffAmount = 0.0
    stage_dives: BuffFlag = 0

    taunt_m: BuffAmount = 0.0
    heckled_share: Fraction = 0.0
    cheer_gain: BuffGain = 0.0
    extra_berries: BuffCount = 0
    rescue_share: Fraction = 0.0
    rescue_drops: BuffFlag = 0
    campfire_share: Fraction = 0.0
    rune_lasers: BuffCount = 0
    pen_pals: BuffCount = 0
    summon_ranges: BuffCount = 0
    lifted_weight: BuffAmount = 0.0

    thump_m: BuffAmount = 0.0
    mend_gain: BuffGain = 0.0
    siege_mend_share: Fraction = 0.0
    lasers: BuffCount = 0
    fog_share: Fraction = 0.0
    guest_places: BuffCount = 0
    front_row_share: Fraction = 0.0
    system_letters: BuffCount = 0
    barrier_s: BuffAmount = 0.0
    thorn_share: Fraction = 0.0

    rumour_letters: BuffCount = 0
    glitter_s: BuffAmount = 0.0
    blink_ring_letters: BuffCount = 0
    sleight_m: BuffAmount = 0.0
    orbit_catches: BuffFlag = 0
    drama_share: Fraction = 0.0

    def values(self) -> tuple[float, ...]:
        return astuple(self)

    def plus(self, more: "Modifiers", caps: "Modifiers") -> "Modifiers":
        triples = zip(astuple(self), astuple(more), astuple(caps), strict=True)
        return Modifiers(*(min(held + added, cap) for held, added, cap in triples))

    def room_for(self, more: "Modifiers", caps: "Modifiers") -> int:
        """How many times in a row `plus` would raise one of these by half of `more`, or over."""
        triples = zip(astuple(self), astuple(more), astuple(caps), strict=True)
        times = [int((cap - held) / added + 0.5) for held, added, cap in triples if added > 0]
        return max([0, *times])

    def best_with(self, other: "Modifiers") -> "Modifiers":
        return Modifiers(*map(max, astuple(self), astuple(other)))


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

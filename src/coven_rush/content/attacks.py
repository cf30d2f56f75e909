"""An attack: one of a few moves, and the figures that make it a species' own."""

from functools import cache
from typing import Literal

from coven_rush.content.reading import DATA, read_record
from coven_rush.content.schema import Record, Share
from coven_rush.content.units import Delay, Distance, Duration, Length, Radius, Speed


class Attack(Record):
    move: Literal["strike", "shot"]
    """A strike is a lunge of the whole body. A shot is a missile."""
    every_s: Duration
    """From one wind-up to the next."""
    wind_up_s: Duration
    committed_s: Delay
    """The end of the wind-up, in which the aim no longer follows the quarry."""
    lead_share: Share
    """How far it aims ahead of a moving witch: at 1, only a change of course dodges it."""
    range_m: Length
    """The gap between the bodies at which it winds up."""
    travel_m: Length
    """How far the lunge or the missile goes if it meets nothing."""
    speed_mps: Speed
    radius_m: Radius
    """Of the missile, or added to the lunging body's."""
    throw_m: Distance
    """How far it throws a witch back, times the species' strength."""


@cache
def attacks() -> dict[str, Attack]:
    return read_record(DATA / "attacks.toml", dict[str, Attack])

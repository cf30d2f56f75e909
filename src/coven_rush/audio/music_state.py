"""The state of the night as the music needs it, which the game sends several times a second."""

from dataclasses import dataclass
from enum import StrEnum


class Ending(StrEnum):
    """The values are those of the rules' outcome."""

    NONE = "running"
    DAWN = "dawn"
    GREY_DAWN = "grey_dawn"
    PARTY_OVER = "party_over"


@dataclass(frozen=True, slots=True)
class MusicState:
    """Any field may jump: the music eases to the new value, or waits for the beat."""

    speakers: int = 0
    """How many of home's speakers have been raised, whether or not they still stand."""
    wave: int = 0
    """How many waves have landed."""
    next_wave_s: float | None = None
    """Until the next wave, or dawn, at the rate that the countdown runs. None in the Boot."""
    last_wave: int = 30
    """The night's arc is stretched to end here."""
    distance_m: float = 0.0
    """From the witch to the nearest speaker or soundsystem that is playing."""
    damage: float = 0.0
    """The damage to that speaker or soundsystem, from 0 when whole to 1."""
    siege: bool = False
    knocked_out: bool = False
    slowed: bool = False
    """Whether time is slowed, as it is in a sleeping legend's circle."""
    paused: bool = False
    ending: Ending = Ending.NONE
    wind_down_s: float = 6.0
    """How long the music takes to slow to a stop once the party is over."""
    volume: float = 1.0
    """A gain, from 0 to 1."""

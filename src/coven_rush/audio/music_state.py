"""What the game tells the band, several times a second."""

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
    """The state of the night. Any field may jump: the band eases, or waits for the beat."""

    speakers: int = 0
    """How many of home's have been raised, whether or not they still stand."""
    wave: int = 0
    """How many have landed."""
    next_wave_s: float | None = None
    """Until the next wave, or dawn, at the rate that the countdown runs. None in the Boot."""
    last_wave: int = 30
    """The night's arc is stretched to end here."""
    distance_m: float = 0.0
    """From her to the nearest system that is playing."""
    damage: float = 0.0
    """Of that system, from 0 when whole to 1."""
    siege: bool = False
    knocked_out: bool = False
    slowed: bool = False
    """She is in a sleeping legend's circle."""
    paused: bool = False
    ending: Ending = Ending.NONE
    wind_down_s: float = 6.0
    """How long the turntable takes to stop once the party is over."""
    volume: float = 1.0
    """A gain, from 0 to 1."""

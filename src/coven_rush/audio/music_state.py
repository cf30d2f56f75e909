"""The state of the night as the music needs it, which the game sends several times a second."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from coven_rush.content.audio.harmony import DEFAULT_STYLE


class Ending(StrEnum):
    """The values are those of the rules' outcome."""

    NONE = "running"
    DAWN = "dawn"
    GREY_DAWN = "grey_dawn"
    PARTY_OVER = "party_over"


class ThemeStage(StrEnum):
    """Each but the fight is the name of a form in `forms.toml`."""

    APPROACH = "approach"
    ENTRANCE = "entrance"
    FIGHT = "fight"
    OPENING = "opening"
    RESOLUTION = "resolution"


class ThemeState(NamedTuple):
    """The headliner whose music is wanted, and how its fight stands."""

    species: str
    stage: ThemeStage
    phase: int = 0


class DropTiming(NamedTuple):
    """A witch's drop, from the start of its breath to the end of its dance."""

    due_at: int
    """The step at which it strikes, which tells one drop from the next."""
    in_s: float
    """Until the bass, and less than zero after it."""
    breath_s: float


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
    """From the witch to the nearest speaker or soundsystem that is playing, or to a headliner."""
    damage: float = 0.0
    """The damage to that speaker or soundsystem, from 0 when whole to 1."""
    siege: bool = False
    knocked_out: bool = False
    slowed: bool = False
    """Whether time is slowed, as it is in a sleeping legend's circle."""
    choosing: bool = False
    """Whether the night is waiting for her to choose a favour."""
    hype_full: bool = False
    """Whether a drop may come at any moment."""
    drop: DropTiming | None = None
    theme: ThemeState | None = None
    paused: bool = False
    ending: Ending = Ending.NONE
    wind_down_s: float = 6.0
    """How long the music takes to slow to a stop once the party is over."""
    volume: float = 1.0
    """A gain, from 0 to 1."""
    style: str = DEFAULT_STYLE
    """The style of music. Unlike the fields above, it must stay as it is for the whole night."""
    medley_bar: int | None = None
    """Plays the medley in place of a night, from the bar that the first state gives."""

    @property
    def in_breath(self) -> bool:
        return self.drop is not None and self.drop.in_s > 0

    def later_by(self, seconds: float) -> "MusicState":
        """Brings a drop nearer. Nothing else has to be heard at an exact time."""
        if self.drop is None or self.paused:
            return self
        return replace(self, drop=self.drop._replace(in_s=self.drop.in_s - seconds))

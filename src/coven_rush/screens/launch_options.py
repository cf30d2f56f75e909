"""What the command line decides about the nights of one launch."""

from collections.abc import Sequence
from dataclasses import dataclass

from coven_rush.content.tour.night_choice import NightChoice, PaceName
from coven_rush.content.tuning.tuning import TuningLayer


@dataclass(frozen=True)
class LaunchOptions:
    """With no seed, pace, night or bot, the bedroom offers what she last played."""

    seed: int | None = None
    """Of a free night."""
    pace: PaceName | None = None
    """Of a free night. With a seed or a bot alone, it is the pace in the settings."""
    night: NightChoice | None = None
    """A whole night, such as a code's."""
    takes_own_kit: bool = False
    """Whether her own kit replaces that night's."""
    layers: Sequence[TuningLayer] = ()
    """The player's own changes to the tuning of every night."""
    bot: str | None = None
    """With the name of a bot, the night starts as soon as it has loaded, and the bot plays it."""

"""What the command line decides about the nights of one launch."""

from collections.abc import Mapping
from dataclasses import dataclass

from coven_rush.content.tuning.tuning import Tuning


@dataclass(frozen=True)
class LaunchOptions:
    seed: int
    tunings: Mapping[str, Tuning]
    """The tuning of each pace, by the pace's name."""
    pace: str | None = None
    """None for the pace in the settings."""
    bot: str | None = None
    """With the name of a bot, the night starts as soon as it has loaded, and the bot plays it."""

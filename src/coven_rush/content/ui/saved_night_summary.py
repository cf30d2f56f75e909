"""What is shown of a saved night without opening it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class SavedNight(NamedTuple):
    file: Path
    """The latest copy of the save that is undamaged."""
    seed: int
    waves: int
    seconds: float
    """How long the night has run, by the game's clock."""
    saved_at: datetime
    party_over: bool
    island: str | None = None
    """The Tour's island by name. None for a free night."""

    @property
    def date(self) -> str:
        return f"{self.saved_at.day} {self.saved_at:%b %Y, %H:%M}"

"""What is shown of a saved night without opening it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class SavedNight(NamedTuple):
    file: Path
    """Its latest copy that is whole."""
    seed: int
    waves: int
    seconds: float
    """By the game's clock."""
    saved_at: datetime
    party_over: bool

    @property
    def date(self) -> str:
        return f"{self.saved_at.day} {self.saved_at:%b %Y, %H:%M}"

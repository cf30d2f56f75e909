"""One of the giant party bottles that make a legend happy."""

from enum import IntEnum

from coven_rush.rules.clock import NEVER


class Whereabouts(IntEnum):
    BURIED = 0
    CARRIED = 1  # In a witch's stack.
    LYING = 2
    SPENT = 3  # Given to a legend. It stays where it was put down.


class Relic:
    def __init__(self, id: int, kind: str, x: float, y: float) -> None:
        self.id = id  # Into `Game.relics`.
        self.kind = kind
        # Where it is or, while it is carried, where it last lay.
        self.x = x
        self.y = y
        self.whereabouts = Whereabouts.BURIED
        self.moved_at = NEVER

    @property
    def free(self) -> bool:
        """Whether it is there for the taking."""
        return self.whereabouts is Whereabouts.BURIED or self.whereabouts is Whereabouts.LYING

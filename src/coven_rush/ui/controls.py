"""What the player's hands did in one frame, whatever the device."""

from dataclasses import dataclass
from enum import Enum, auto


class Gesture(Enum):
    """For menus and the night as a whole. The witch's own buttons are the rules' `Button`."""

    PAUSE = auto()
    LOOK_AWAY = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    POINT = auto()
    CLICK = auto()


@dataclass(frozen=True)
class Controls:
    move: tuple[int, int] = (0, 0)
    """East and north, each -1, 0 or 1."""
    pointer: tuple[float, float] | None = None
    """In art pixels right of and down from the top left."""
    held: int = 0
    pressed: int = 0
    """Buttons that went down in this frame, even if they have come up again."""
    gestures: tuple[Gesture, ...] = ()

"""All that a player, a bot or a recording can say to the rules."""

from typing import Final, NamedTuple

from coven_rush.content.tuning.tuning import Tuning

FULL_TILT: Final = 100
CENTIMETRES: Final = 100


class Button:
    """The bits of `Intent.buttons`."""

    CAST: Final = 1
    THROW: Final = 2
    BLINK: Final = 4
    RISE: Final = 8
    """Rises from the ground, and lands from the air."""
    USE: Final = 16
    CYCLE: Final = 32
    HURRY: Final = 64
    DROP: Final = 128


class Intent(NamedTuple):
    """One witch's input for one step."""

    move_x: int = 0
    """East, up to FULL_TILT. A longer move counts as full tilt, so diagonals are no faster."""
    move_y: int = 0
    aim_x: int = 0
    """The place on the island that she aims at, in centimetres."""
    aim_y: int = 0
    buttons: int = 0
    """The buttons held down. The rules find a press by comparing with the last step."""
    choice: int = 0
    """The card of her offer of favours that she takes, from 1. With 0 she takes none."""


class Command:
    """A change from outside the game, such as a menu's. It goes through `step`, so replays hold."""


class CallItANight(Command):
    """Brings on the afterparty at once."""


class Retune(Command):
    """Changes the knobs that are read at each step. The island and the breeds stay as they are."""

    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning

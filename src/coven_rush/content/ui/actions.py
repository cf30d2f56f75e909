"""The table of actions that a player can bind. `data/actions.toml` explains each key."""

from functools import cache
from pathlib import Path
from typing import Literal

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_table, to_record
from coven_rush.content.ui.key_names import KEYBOARD_AND_MOUSE_NAMES, PAD_NAMES, check_bindings

ACTIONS_FILE = DATA_FOLDER / "actions.toml"


class InputAction(DataRecord):
    label: str
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()
    pause_label: str = ""
    group: str = ""
    needs: str = ""
    button: str = ""
    gesture: str = ""
    direction: tuple[Literal[-1, 0, 1], Literal[-1, 0, 1]] | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.button, self.gesture, self.direction))) != 1:
            raise ValueError("give it exactly one of button, gesture and direction")
        if self.direction and self.pad:
            raise ValueError("a pad flies by its left stick, so leave out pad")
        check_bindings({"keys": self.keys}, KEYBOARD_AND_MOUSE_NAMES)
        check_bindings({"pad": self.pad}, PAD_NAMES)


def read_actions(path: Path) -> dict[str, InputAction]:
    rows = read_table(path).items()
    return {name: to_record(row, InputAction, f"{path}: {name}") for name, row in rows}


@cache
def input_actions() -> dict[str, InputAction]:
    """Every action by name, in the order that the menus list them."""
    return read_actions(ACTIONS_FILE)


@cache
def actions_by_control() -> dict[str, list[str]]:
    """A control is what the HUD and the pause menu name: a group of actions, or one by itself."""
    controls: dict[str, list[str]] = {}
    for name, action in input_actions().items():
        controls.setdefault(action.group or name, []).append(name)
    return controls

"""Resolves each action in `actions.toml` to a rules `Button`, a `Gesture` or a direction."""

from collections.abc import Mapping
from typing import TypeVar

from coven_rush.content.loading import suggest
from coven_rush.content.ui.actions import ACTIONS_FILE, input_actions
from coven_rush.content.user_error import UserError
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.rules.intent import Button

T = TypeVar("T")


def resolve_actions(column: str, members: Mapping[str, T]) -> dict[str, T]:
    """For each action that has an entry in this column of the table, the member that it names."""
    resolved = {}
    for name, action in input_actions().items():
        if member := getattr(action, column):
            if member not in members:
                fault = f"there is no {column} called {member}. {suggest(member, list(members))}"
                raise UserError(f"{ACTIONS_FILE}: {name}: {fault}")
            resolved[name] = members[member]
    return resolved


_BUTTON_BITS: dict[str, int] = {name: bit for name, bit in vars(Button).items() if name.isupper()}

ACTION_BUTTONS = resolve_actions("button", _BUTTON_BITS)
ACTION_GESTURES = resolve_actions("gesture", Gesture.__members__)
ACTION_DIRECTIONS = {
    name: action.direction for name, action in input_actions().items() if action.direction
}
"""The direction in which each movement action flies the witch, as east and north."""

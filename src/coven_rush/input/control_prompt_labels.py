"""The on-screen name of each control, taken from its binding on the device in use."""

from collections.abc import Mapping

from coven_rush.content.ui.actions import actions_by_control, input_actions
from coven_rush.content.ui.key_names import KEYBOARD_AND_MOUSE_NAMES, MOUSE_BUTTONS, PAD_NAMES
from coven_rush.content.ui.player_settings import Settings

SHORT_LABELS = {"escape": "Esc", "left-shift": "Shift", "left-ctrl": "Ctrl", "left-alt": "Alt"}
SHORT_GROUP_LABELS = {"wheel up, wheel down": "wheel", "dpad up, dpad down": "d-pad"}
FIXED_PAD_BUTTONS = {"pause": "start", "confirm": "south", "back": "east"}
FIXED_KEYBOARD_NAMES = {"aim": "the pointer", "pause": "Esc", "confirm": "Enter", "back": "Esc"}
UNBOUND = "(unbound)"


def plain_labels() -> dict[str, str]:
    """A label for each key and button, by its name in the settings, for any layout or pad."""
    return {
        name: _default_label(name) for name in (*KEYBOARD_AND_MOUSE_NAMES, *PAD_NAMES)
    } | SHORT_LABELS


def control_names(
    settings: Settings, labels: Mapping[str, str], *, on_pad: bool, mouse_used: bool
) -> dict[str, str]:
    """The label of the key or button for each control that HUD text can name, such as `[use]`."""

    def first(action: str, *, avoid_mouse: bool = False) -> str:
        bound = getattr(settings.pad if on_pad else settings.keys, action)
        if avoid_mouse:
            bound = sorted(bound, key=lambda name: name in MOUSE_BUTTONS.values())
        return labels[bound[0]] if bound else UNBOUND

    def name_of(actions: list[str]) -> str:
        if input_actions()[actions[0]].direction:
            return "left stick" if on_pad else " ".join(map(first, actions))
        if len(actions) > 1:
            listed = ", ".join(map(first, actions))
            return SHORT_GROUP_LABELS.get(listed, listed)
        # Someone who has not touched the mouse is told of a key, if there is one.
        return first(actions[0], avoid_mouse=not mouse_used)

    names = {control: name_of(actions) for control, actions in actions_by_control().items()}
    if on_pad:
        fixed = {control: labels[button] for control, button in FIXED_PAD_BUTTONS.items()}
        return names | fixed | {"aim": "right stick", "shoulders": labels["shoulders"]}
    return names | FIXED_KEYBOARD_NAMES


def _default_label(name: str) -> str:
    return name.replace("-", " ") if "-" in name else name.capitalize()

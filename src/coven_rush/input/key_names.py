"""What to call each key and control on the screen: by the player's own layout, or by the pad."""

import pygame

from coven_rush.content.ui.font import font
from coven_rush.content.ui.key_names import DESK_NAMES, KEYS, MOUSE_BUTTONS, PAD_NAMES
from coven_rush.content.ui.settings import Settings

SCANCODES = 512
DIRECTIONS = ("north", "west", "south", "east")
ACTIONS = ("throw", "blink", "rise", "use", "cycle", "hurry", "map")
SHORT = {"escape": "Esc", "left-shift": "Shift", "left-ctrl": "Ctrl", "left-alt": "Alt"}
FIXED_BUTTONS = {"pause": "start", "confirm": "south", "back": "east"}
SPECKS = {",": "Comma", ".": "Full stop", "'": "Apostrophe", "`": "Grave"}
"""Too small to be noticed among words."""
UNBOUND = "(unbound)"
# The wrapper looks a key up by where the layout has it, so over a range it gives the scancode.
_SCANCODE_OF = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]


def key_typing(character: str) -> str | None:
    """The settings' name for the key that has a character in the player's layout, if any has."""
    return KEYS.get(_SCANCODE_OF[ord(character)])


def key_labels() -> dict[str, str]:
    """By the settings' name for each key and button. Asked again when the layout changes."""
    labels = {name: _spoken(name) for name in (*DESK_NAMES, *PAD_NAMES)} | SHORT
    # An asterisk is the pen's own mark.
    for character in font().glyphs.keys() - {"*"}:
        name = key_typing(character.lower())
        if name and character == character.upper():
            labels[name] = SPECKS.get(character, character)
    return labels


def control_names(
    settings: Settings, labels: dict[str, str], *, on_pad: bool, pointing: bool
) -> dict[str, str]:
    def first(action: str) -> str:
        bound = getattr(settings.pad if on_pad else settings.keys, action)
        if not pointing and action in ACTIONS:
            # Someone who has not touched the mouse is told of a key, if there is one.
            bound = sorted(bound, key=lambda name: name in MOUSE_BUTTONS.values())
        return labels[bound[0]] if bound else UNBOUND

    names = {action: first(action) for action in ACTIONS}
    zoom = f"{first('zoom_in')}, {first('zoom_out')}"
    names["zoom"] = {"wheel up, wheel down": "wheel", "dpad up, dpad down": "d-pad"}.get(zoom, zoom)
    if on_pad:
        sticks = {"move": "left stick", "aim": "right stick"}
        fixed = {control: labels[button] for control, button in FIXED_BUTTONS.items()}
        return names | sticks | fixed | {"shoulders": labels["shoulders"]}
    moves = {"move": " ".join(map(first, DIRECTIONS)), "aim": "the pointer"}
    return names | moves | {"pause": "Esc", "confirm": "Enter", "back": "Esc"}


def _spoken(name: str) -> str:
    return name.replace("-", " ") if "-" in name else name.capitalize()

"""What to call each key on the screen, by the player's own layout."""

import pygame

from coven_rush.content.ui.font import font
from coven_rush.content.ui.key_names import KEYS
from coven_rush.input.control_names import plain_labels

SCANCODES = 512
PUNCTUATION_LABELS = {",": "Comma", ".": "Full stop", "'": "Apostrophe", "`": "Grave"}
"""Too small to be noticed among words."""
# The wrapper looks a key up by where the layout has it, so over a range it gives the scancode.
_SCANCODE_OF = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]


def key_for_character(character: str) -> str | None:
    """The settings' name for the key that has a character in the player's layout, if any has."""
    return KEYS.get(_SCANCODE_OF[ord(character)])


def key_labels() -> dict[str, str]:
    """By the settings' name for each key and button. Asked again when the layout changes."""
    labels = plain_labels()
    # An asterisk is the pen's own mark.
    for character in font().glyphs.keys() - {"*"}:
        name = key_for_character(character.lower())
        if name and character == character.upper():
            labels[name] = PUNCTUATION_LABELS.get(character, character)
    return labels

"""The on-screen label of each key, in the player's own keyboard layout."""

import pygame

from coven_rush.content.ui.font import font
from coven_rush.content.ui.key_names import KEYS
from coven_rush.input.control_prompt_labels import plain_labels

SCANCODES = 512
PUNCTUATION_LABELS = {",": "Comma", ".": "Full stop", "'": "Apostrophe", "`": "Grave"}
"""These marks are spelt out, because they are too small to notice in a line of text."""
# The wrapper indexes by a keycode's scancode, so wrapping a range yields the scancode itself.
_SCANCODE_OF = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]


def key_for_character(character: str) -> str | None:
    """The settings' name for the key that has a character in the player's layout, if any has."""
    return KEYS.get(_SCANCODE_OF[ord(character)])


def key_labels() -> dict[str, str]:
    """A label for each key and button, by its name in the settings, in the present layout."""
    labels = plain_labels()
    # An asterisk cannot be a label, because `Painter.text` reads it as markup.
    for character in font().glyphs.keys() - {"*"}:
        name = key_for_character(character.lower())
        if name and character == character.upper():
            labels[name] = PUNCTUATION_LABELS.get(character, character)
    return labels

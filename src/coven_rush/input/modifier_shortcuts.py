"""Keys pressed with Ctrl, Alt or Cmd held, which must not also act as the plain key.

In each function `modifiers` is SDL's mask of the modifiers that were down with the key.
"""

import sys

import pygame
from msgspec.structs import astuple

from coven_rush.content.ui.player_settings import KeyBindings
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.input.key_labels import key_for_character

MODIFIERS = {
    "left-ctrl": pygame.KMOD_LCTRL,
    "right-ctrl": pygame.KMOD_RCTRL,
    "left-alt": pygame.KMOD_LALT,
    "right-alt": pygame.KMOD_RALT,
    "left-super": pygame.KMOD_LGUI,
    "right-super": pygame.KMOD_RGUI,
}
ENTER_KEYS = {"enter", "keypad-enter"}
WINDOW_SWITCHING_KEYS = {"tab", "escape", "f4"}
"""With Alt, the desktop leaves or closes the window on these, whatever the player has bound."""
CLIPBOARD_LETTERS = {"c": Gesture.COPY, "v": Gesture.PASTE}


def shortcut_gesture(key: str, modifiers: int, keys: KeyBindings) -> Gesture | None:
    """The game's own shortcut, if this is one."""
    if modifiers & pygame.KMOD_ALT:
        toggles = key in ENTER_KEYS and not _is_gameplay_chord(key, modifiers, keys)
        return Gesture.FULLSCREEN if toggles else None
    if modifiers & (pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL):
        for letter, gesture in CLIPBOARD_LETTERS.items():
            # A layout with no Latin letters has its shortcuts where a US keyboard does.
            if key == (key_for_character(letter) or letter):
                return gesture
    return None


def is_shortcut(key: str, modifiers: int, keys: KeyBindings) -> bool:
    """Whether a press belongs to a shortcut of the game's or the desktop's."""
    if modifiers & pygame.KMOD_ALT and key in WINDOW_SWITCHING_KEYS:
        return True
    if _is_gameplay_chord(key, modifiers, keys):
        return False
    if shortcut_gesture(key, modifiers, keys):
        return True
    # Many layouts type with the right Alt, as AltGr. Its Space still opens a window's menu.
    typing = set() if key == "space" else {"right-alt"}
    return bool(_modifiers_in(modifiers) - _bound_keys(keys) - typing - {key})


def _is_gameplay_chord(key: str, modifiers: int, keys: KeyBindings) -> bool:
    """Whether the key and every modifier held with it are bound to actions."""
    return {key, *_modifiers_in(modifiers)} <= _bound_keys(keys)


def _modifiers_in(modifiers: int) -> set[str]:
    names = {name for name, bit in MODIFIERS.items() if modifiers & bit}
    # Windows may report AltGr as the right Alt with the left Ctrl.
    return names - {"left-ctrl"} if "right-alt" in names else names


def _bound_keys(keys: KeyBindings) -> set[str]:
    return set().union(*astuple(keys))

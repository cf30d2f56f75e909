"""Switches off Windows' shortcuts for Sticky, Filter and Toggle Keys while the game is played.

Shift is the witch's blink, and five taps of it would otherwise bring up a dialog in mid-flight.
"""

import ctypes
import sys
from typing import NamedTuple

FEATURE_ON, SHORTCUT_ON = 0x1, 0x4
"""Flags, which are the same for all three features."""
FLAGS_FIELD = 1
THIS_LOGIN_ONLY = 0
"""Not written to the player's profile, so that even after a kill the next login has it back."""

FeatureState = ctypes.Array[ctypes.c_uint32]


class AccessibilityFeature(NamedTuple):
    get_action: int
    set_action: int
    fields: int
    """How many 32-bit fields its structure has. The first two are the size and the flags."""


STICKY_KEYS = AccessibilityFeature(get_action=0x3A, set_action=0x3B, fields=2)
TOGGLE_KEYS = AccessibilityFeature(get_action=0x34, set_action=0x35, fields=2)
FILTER_KEYS = AccessibilityFeature(get_action=0x32, set_action=0x33, fields=6)


def system_parameters_info(action: int, size: int, state: FeatureState, options: int) -> bool:
    """Reads or writes `state`, and says whether it could. Other systems have no such shortcuts."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.SystemParametersInfoW(action, size, state, options))
    return False


class AccessibilityShortcuts:
    def __init__(self) -> None:
        self._is_suspended = False
        self._switched_off: list[AccessibilityFeature] = []

    def suspend(self) -> None:
        """A player who has a feature on needs its shortcut, which is then left alone."""
        if self._is_suspended:
            return
        self._is_suspended = True
        for feature in (STICKY_KEYS, TOGGLE_KEYS, FILTER_KEYS):
            state = _read(feature)
            if state and state[FLAGS_FIELD] & (FEATURE_ON | SHORTCUT_ON) == SHORTCUT_ON:
                state[FLAGS_FIELD] &= ~SHORTCUT_ON
                _write(feature, state)
                self._switched_off.append(feature)

    def restore(self) -> None:
        """Restores only the shortcuts, so that any other change made meanwhile stays."""
        self._is_suspended = False
        while self._switched_off:
            feature = self._switched_off.pop()
            if state := _read(feature):
                state[FLAGS_FIELD] |= SHORTCUT_ON
                _write(feature, state)


def _read(feature: AccessibilityFeature) -> FeatureState | None:
    state = (ctypes.c_uint32 * feature.fields)()
    state[0] = size = ctypes.sizeof(state)
    was_read = system_parameters_info(feature.get_action, size, state, THIS_LOGIN_ONLY)
    return state if was_read else None


def _write(feature: AccessibilityFeature, state: FeatureState) -> None:
    system_parameters_info(feature.set_action, ctypes.sizeof(state), state, THIS_LOGIN_ONLY)

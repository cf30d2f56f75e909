"""The base class of screens, the services that they may use, and the screen stack."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.events import Event
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.preferences import Preferences

INTERRUPTIONS = (Gesture.FOCUS_LOST, Gesture.PAD_UNPLUGGED)
"""Gestures that are not presses, so a screen that has just opened must still handle them."""


@dataclass(frozen=True)
class Services:
    """The parts of the application that a screen may use."""

    sprites: SpriteRegistry
    preferences: Preferences
    profiles: ProfileStore
    sound: AudioClient
    rumble: Callable[[list[Event]], None]
    warn: Callable[[str], None]
    export: Callable[[str, Callable[[], Path]], None]
    """Takes a file's description and a function that writes it, and tells the player its path."""


class Push(NamedTuple):
    """Opens a screen on top of the one that asks."""

    screen: "Screen"
    on_close: Callable[[], None] = lambda: None
    """Called when it goes back to the screen that opened it."""


class Leave(Enum):
    """Closes the screen that asks."""

    BACK = auto()
    """To the screen underneath, or out of the game if there is none."""
    QUIT = auto()


Transition = Push | Leave


class Screen(ABC):
    """Something that fills the window, such as the bedroom or a night."""

    @abstractmethod
    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        """Called once a frame while it is on top. None means that it stays there."""

    @abstractmethod
    def draw(self, viewport: Viewport) -> DrawList: ...

    def wanted_sheets(self) -> Sequence[SheetKey]:
        """The sprite sheets that it will need, soonest first."""
        return (sheet_keys.FONT, sheet_keys.ICONS)

    @property
    def loading(self) -> bool:
        """Whether it is waiting for art, so that baking matters more than the frame rate."""
        return False

    @property
    def confines_pointer(self) -> bool:
        """Whether the player is aiming, so that a click must not land outside the window."""
        return False


class ScreenStack:
    """Only the top screen is updated and drawn."""

    def __init__(self, first: Screen) -> None:
        self.finished = False
        """Whether the application should close. The last screen stays, to draw that frame."""
        self._entries = [Push(first)]

    @property
    def top(self) -> Screen:
        return self._entries[-1].screen

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        match self.top.update(elapsed_s, controls, viewport):
            case Push() as opened:
                self._entries.append(opened)
                # It is drawn in this frame, but must not act on the press that opened it.
                self.update(0.0, _without_presses(controls), viewport)
            case Leave.BACK if len(self._entries) > 1:
                self._entries.pop().on_close()
            case Leave.BACK | Leave.QUIT:
                self.finished = True


def _without_presses(controls: Controls) -> Controls:
    interruptions = tuple(gesture for gesture in controls.gestures if gesture in INTERRUPTIONS)
    return replace(controls, gestures=interruptions, pressed=0, typed="", text="", key=None)

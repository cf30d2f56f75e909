"""`Controls` and `Gesture`: one frame of the player's input, whatever the device."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.control_prompt_labels import control_names, plain_labels


class Gesture(Enum):
    """An input for menus, screens or the window. The witch's own are the rules' `Button`."""

    PAUSE = auto()
    FOCUS_LOST = auto()
    PAD_UNPLUGGED = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    POINTER_MOVED = auto()
    CLICK = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()
    COPY = auto()
    PASTE = auto()
    MAP = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    TUNING_PANEL = auto()
    PERFORMANCE = auto()
    SAVE_LOG = auto()
    FULLSCREEN = auto()
    SCREENSHOT = auto()


DIRECTIONS = (Gesture.UP, Gesture.DOWN, Gesture.LEFT, Gesture.RIGHT)
ARROW_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
ZOOMS = {Gesture.ZOOM_IN: 1, Gesture.ZOOM_OUT: -1}
DEFAULT_CONTROL_NAMES = control_names(Settings(), plain_labels(), on_pad=False, mouse_used=True)
"""For when no device has been read: the default keys, with a mouse."""


class Clipboard(NamedTuple):
    read: Callable[[], str]
    write: Callable[[str], bool]
    """Returns whether the system took the text."""


NO_CLIPBOARD = Clipboard(read=lambda: "", write=lambda text: False)


@dataclass(frozen=True)
class Controls:
    """One frame of input. `held` and `pressed` are bit masks of `Button`."""

    move: tuple[float, float] = (0, 0)
    """East and north, each from -1 to 1."""
    pointer: tuple[float, float] | None = None
    """In the HUD's pixels right of and down from the top left. None while a pad is in use."""
    aim: tuple[float, float] = (0, 0)
    """A pad's right stick, east and north."""
    held: int = 0
    pressed: int = 0
    """Buttons that went down in this frame, even if they have come up again."""
    gestures: tuple[Gesture, ...] = ()
    """The four menu directions repeat while they are held."""
    is_steering: bool = False
    """Whether those come from the stick or keys such as W A S D, and not the arrows or d-pad."""
    pointer_down: bool = False
    """Whether the pointer's button is down."""
    typed: str = ""
    """Digits, and \\b for a backspace."""
    text: str = ""
    """The same, and capital letters as the player's layout has them."""
    key: str | None = None
    """A key or button that went down in this frame, as the settings would name it."""
    names: Mapping[str, str] = field(default_factory=lambda: DEFAULT_CONTROL_NAMES)
    """The on-screen name of each control, for the device and the layout in use."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The on-screen label of each key and button, by its name in the settings."""
    on_pad: bool = False
    """Whether the device in use is a pad."""
    clipboard: Clipboard = NO_CLIPBOARD
    """For the code that handles `Gesture.COPY` and `Gesture.PASTE`."""

    @property
    def menu_names(self) -> dict[str, str]:
        """`names`, with arrows for the menus' directions, which suit both keys and a d-pad."""
        return {**self.names, **ARROW_NAMES}

    def without(self, gestures: Container[Gesture]) -> Self:
        return replace(self, gestures=tuple(each for each in self.gestures if each not in gestures))

    def without_directions(self) -> Self:
        return self.without(DIRECTIONS)

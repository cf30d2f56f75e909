"""The player's settings. A key that is left out of the file keeps its default."""

from typing import Annotated, Literal

from msgspec import Meta, defstruct
from msgspec.structs import asdict

from coven_rush.content.art.witch_looks import Look
from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.ui.actions import input_actions
from coven_rush.content.ui.key_names import KEYBOARD_AND_MOUSE_NAMES, PAD_NAMES, check_bindings

VERSION = 5
MAX_PIXEL_SIZE = 16
MAX_WINDOW_PX = 16384

BoundInputs = tuple[str, ...]
WindowSide = Annotated[int, Meta(ge=0, le=MAX_WINDOW_PX)]


class Volumes(DataRecord):
    master: Fraction = 0.8
    music: Fraction = 1.0
    effects: Fraction = 1.0
    ambience: Fraction = 1.0


class DisplaySettings(DataRecord):
    fullscreen: bool = False
    window_size: tuple[WindowSide, WindowSide] = (0, 0)
    """The width and height that the player last gave the window. 0 suits it to the desktop."""
    pixel: Annotated[int, Meta(ge=0, le=MAX_PIXEL_SIZE)] = 0
    """Screen pixels to an art pixel. 0 suits it to the window."""
    style: Literal["bold", "ref"] = "bold"
    quality: Literal["auto", "low", "high"] = "auto"
    """Auto is high until the frames prove too slow."""
    text_size: Literal["normal", "large"] = "normal"
    shake: Fraction = 1.0
    camera_glide: Annotated[float, Meta(ge=0.25, le=2)] = 1.0
    """Multiplies the time that the camera takes to catch up."""
    reduced_flashing: bool = False
    captions: bool = False
    """Shows captions for alarms, for players who cannot hear them."""
    pause_on_focus_loss: bool = True


class Assists(DataRecord):
    speed: Annotated[float, Meta(ge=0.5, le=1)] = 1.0
    auto_aim: bool = False
    throw: Literal["hold", "toggle"] = "hold"
    no_knockouts: bool = False


def _bindings_record(defaults: dict[str, BoundInputs]) -> type:
    """A record class with a field for each action. mypy cannot see a generated class's fields."""
    fields = [(action, BoundInputs, default) for action, default in defaults.items()]
    return defstruct("Bindings", fields, bases=(DataRecord,))


_DEFAULT_KEYS = {name: action.keys for name, action in input_actions().items()}
_DEFAULT_PAD = {name: each.pad for name, each in input_actions().items() if not each.direction}


class KeyBindings(_bindings_record(_DEFAULT_KEYS)):  # type: ignore[misc]
    def __post_init__(self) -> None:
        check_bindings(asdict(self), KEYBOARD_AND_MOUSE_NAMES)


class PadBindings(_bindings_record(_DEFAULT_PAD)):  # type: ignore[misc]
    def __post_init__(self) -> None:
        check_bindings(asdict(self), PAD_NAMES)


class PadSettings(DataRecord):
    dead_zone: Annotated[float, Meta(ge=0.05, le=0.6)] = 0.2
    """How far from its middle a stick may rest and still count as let go."""
    rumble: Fraction = 1.0


class Settings(DataRecord):
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    pace: Literal["classic", "rush"] = "classic"
    taught: tuple[str, ...] = ()
    """The tutorial's lessons that the player need not be given again."""
    volume: Volumes = Volumes()
    display: DisplaySettings = DisplaySettings()
    assists: Assists = Assists()
    keys: KeyBindings = KeyBindings()
    pad: PadBindings = PadBindings()
    pad_feel: PadSettings = PadSettings()
    look: Look = Look()

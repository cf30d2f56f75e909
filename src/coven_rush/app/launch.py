"""Opens the window, and then the application and its first screen.

Most of the game is imported only once the first sheets have been asked for, so that with an empty
cache the workers bake them meanwhile.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

from coven_rush.app.quit_signals import defer_quit_signals
from coven_rush.app.watchdog import Watchdog
from coven_rush.app.window import Window
from coven_rush.app.window_size import WindowSize
from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.sheet_keys import FONT, ICONS
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.storage.settings_file import SettingsFile
from coven_rush.system.heap_trim import start_heap_trimmer
from coven_rush.system.stderr_messages import print_warning
from coven_rush.system.worker_process import WatchedProcess
from coven_rush.ui.bedroom.layout import bedroom_layout_for
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.toasts import Toasts

if TYPE_CHECKING:
    from coven_rush.app.application import Application
    from coven_rush.screens.bedroom_screen import BedroomScreen
    from coven_rush.screens.launch_options import LaunchOptions
    from coven_rush.screens.night_screen import EventListener


@contextmanager
def open_game(
    options: "LaunchOptions",
    overrides: Mapping[str, object],
    on_events: "EventListener" = lambda events: None,
    size: WindowSize | None = None,
    early_workers: Sequence[WatchedProcess] = (),
) -> Iterator[tuple["Application", "BedroomScreen"]]:
    """Leaving the block saves the night in play, or reports a crash, and closes the window."""
    with open_application(overrides, size, _bedroom_sheets, early_workers) as application:
        from coven_rush.screens.bedroom_screen import BedroomScreen
        from coven_rush.screens.night_warm_up import NightWarmUp
        from coven_rush.session.autosaver import Autosaver

        autosaver = Autosaver(application.warn, application.services.profiles)
        with autosaver, closing(NightWarmUp()) as warm_up:
            screen = BedroomScreen(application.services, autosaver, warm_up, options, on_events)
            yield application, screen


@contextmanager
def open_application(
    overrides: Mapping[str, object],
    size: WindowSize | None = None,
    first_sheets: Callable[[Viewport], Sequence[SheetKey]] = lambda hud_viewport: (FONT, ICONS),
    early_workers: Sequence[WatchedProcess] = (),
) -> Iterator["Application"]:
    """`overrides` (settings by dotted key) and the window's `size` apply to this run only."""
    start_heap_trimmer()
    sprites, toasts = SpriteRegistry(), Toasts()
    warn = partial(_warn, toasts)
    with ExitStack() as stack:
        quitting = stack.enter_context(defer_quit_signals())
        watchdog = stack.enter_context(closing(Watchdog()))
        settings_file = SettingsFile()
        preferences = Preferences(settings_file.settings, overrides)
        display = preferences.settings.display
        window = stack.enter_context(closing(Window(size, saved_size=display.window_size)))
        viewport = Viewport.fit(*window.size, display.pixel or None)
        sheets = first_sheets(preferences.hud_viewport(viewport))
        loader = stack.enter_context(closing(AssetLoader(sprites, warn, sheets, early_workers)))

        from coven_rush.app.application import Application

        application = Application(
            window,
            sprites,
            loader,
            settings_file,
            preferences,
            toasts=toasts,
            warn=warn,
            quitting=quitting,
            watchdog=watchdog,
            remembers_size=size is None,
        )
        yield stack.enter_context(closing(application))


def _bedroom_sheets(hud_viewport: Viewport) -> list[SheetKey]:
    scale = bedroom_layout_for(hud_viewport).camera.scale
    rooms = [bedroom_layout.sheet_key(name, scale) for name in bedroom_layout.SHEET_NAMES]
    # They are dealt to the workers in turn, and this order shares the work most evenly.
    return [ICONS, FONT, *rooms]


def _warn(toasts: Toasts, text: str) -> None:
    """Shows a toast, and prints to standard error too, where the text outlasts the window."""
    print_warning(text)
    toasts.post(text)

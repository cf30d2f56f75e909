"""Opens the game at its first screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from coven_rush.app.application import Application, open_application
from coven_rush.app.window_size import WindowSize
from coven_rush.screens.bedroom_screen import BedroomScreen, LaunchOptions
from coven_rush.screens.night_screen import EventListener
from coven_rush.session.autosaver import Autosaver


@contextmanager
def open_game(
    options: LaunchOptions,
    overrides: Mapping[str, object],
    on_events: EventListener = lambda events: None,
    size: WindowSize | None = None,
) -> Iterator[tuple[Application, BedroomScreen]]:
    """Leaving the block saves the night in play, or reports a crash, and closes the window."""
    with open_application(overrides, size) as application, Autosaver(application.warn) as autosaver:
        yield application, BedroomScreen(application.services, autosaver, options, on_events)

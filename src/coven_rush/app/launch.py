"""Opens the game at its first screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from coven_rush.app.application import Theatre, open_theatre
from coven_rush.app.window_size import Size
from coven_rush.screens.bedroom_screen import BedroomScreen, LaunchOptions
from coven_rush.screens.night_screen import EventListener
from coven_rush.session.autosaver import Keeper


@contextmanager
def open_game(
    options: LaunchOptions,
    flags: Mapping[str, object],
    on_events: EventListener = lambda events: None,
    size: Size | None = None,
) -> Iterator[tuple[Theatre, BedroomScreen]]:
    """Leaving the block saves the night in play, or reports a crash, and closes the window."""
    with open_theatre(flags, size) as theatre, Keeper(theatre.warn) as keeper:
        yield theatre, BedroomScreen(theatre.services, keeper, options, on_events)

"""Runs a night, and draws it or the bedroom with the real renderer, with no window or sound."""

from collections.abc import Callable, Sequence
from pathlib import Path

from coven_rush.assets.asset_loader import Bakery
from coven_rush.assets.prefetch import Wishes
from coven_rush.audio.process.audio_client import Sound
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.sprite_styles import Style
from coven_rush.input.intent_builder import Hands
from coven_rush.render.context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.screens.bedroom import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import Services
from coven_rush.session.local_player import FIRST_PLAYER, LocalPlayer
from coven_rush.session.session import Session
from coven_rush.system.stderr_messages import print_warning
from coven_rush.ui.preferences import Preferences


class SilentSound(Sound):
    """Never starts the sound process."""

    def follow(
        self, game: Game, witch: Witch, events: Sequence[Event], *, paused: bool, ticked: bool
    ) -> None:
        return None

    def stay_home(self, seed: int, effects: Sequence[str] = (), ticked: bool = False) -> None:
        return None


def offscreen_services(book: SpriteBook, preferences: Preferences) -> Services:
    def export(what: str, write: Callable[[], Path]) -> None:
        write()

    sound = SilentSound(preferences, print_warning)
    return Services(book, preferences, sound, lambda events: None, print_warning, export)


def offscreen_night(
    game: Game, book: SpriteBook, preferences: Preferences | None = None, *, teaching: bool = True
) -> NightScreen:
    """The first witch answers the controls that it is given. Nothing is saved or recorded."""
    preferences = preferences or Preferences()
    builders = [Hands(witch) for witch in game.witches]
    session = Session(game, builders)
    player = LocalPlayer(session, builders[FIRST_PLAYER], book, preferences, teaching=teaching)
    wishes = Wishes(game.island, preferences.settings.look)
    return NightScreen(offscreen_services(book, preferences), player, wishes)


class Studio:
    def __init__(
        self, book: SpriteBook, *, low_quality: bool = False, style: Style = "bold"
    ) -> None:
        self._book = book
        self._renderer = Renderer(windowless_context(), book, low_quality=low_quality)
        self._renderer.restyle(style)
        self._bakery = Bakery(book)

    def photograph(self, subject: NightScreen | Bedroom, screen: Screen) -> Bytes:
        """Waits for whatever art the frame needs, and no more."""
        frame = subject.frame(screen)
        # Art that arrives brings anchors, and so may call for more.
        while unbaked := self._book.unbaked_sheets(frame.sprite_numbers()):
            self._bakery.finish(unbaked)
            frame = subject.frame(screen)
        return self._renderer.photograph(frame)

    def close(self) -> None:
        self._bakery.close()

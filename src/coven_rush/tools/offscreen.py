"""Runs a night, and draws it or the bedroom with the real renderer, with no window or sound."""

from collections.abc import Callable, Sequence
from pathlib import Path

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.assets.prefetch import Prefetcher
from coven_rush.audio.messages import SoundCue
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.content.tour.profile import Profile
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import Screen, Services
from coven_rush.session.local_player import FIRST_PLAYER, LocalPlayer
from coven_rush.session.session import Session
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.system.stderr_messages import print_warning
from coven_rush.ui.preferences import Preferences
from coven_rush.view.world_view import WorldView


class SilentAudioClient(AudioClient):
    """Never starts the sound process."""

    def update(
        self,
        game: Game,
        witch: Witch,
        events: Sequence[Event],
        *,
        paused: bool,
        ticked: bool,
        effects: Sequence[str] = (),
    ) -> None:
        return None

    def update_at_home(self, seed: int, effects: Sequence[str] = (), ticked: bool = False) -> None:
        self.forget_night()

    def _send_medley(self, bar: int, cues: list[SoundCue]) -> None:
        return None


def offscreen_services(
    sprites: SpriteRegistry, preferences: Preferences, profile: Profile | None = None
) -> Services:
    def export(what: str, write: Callable[[], Path]) -> None:
        write()

    sound = SilentAudioClient(preferences, print_warning)
    return Services(
        sprites,
        preferences,
        ProfileStore(profile),
        sound,
        lambda events: None,
        print_warning,
        export,
    )


def offscreen_night(
    game: Game,
    sprites: SpriteRegistry,
    preferences: Preferences | None = None,
    *,
    teaching: bool = True,
    profile: Profile | None = None,
) -> NightScreen:
    """A night screen whose controls move the first witch. Nothing is saved or recorded."""
    preferences = preferences or Preferences()
    builders = [IntentBuilder(witch) for witch in game.witches]
    session = Session(game, builders)
    world = WorldView(game, sprites, preferences.settings.look)
    player = LocalPlayer(session, builders[FIRST_PLAYER], world, preferences, teaching=teaching)
    prefetcher = Prefetcher(game.island, preferences.settings.look)
    return NightScreen(offscreen_services(sprites, preferences, profile), player, prefetcher)


class OffscreenRenderer:
    def __init__(
        self, sprites: SpriteRegistry, *, low_quality: bool = False, style: Style = "bold"
    ) -> None:
        self._sprites = sprites
        self._renderer = Renderer(windowless_context(), sprites, low_quality=low_quality)
        self._renderer.set_style(style)
        self._loader = AssetLoader(sprites)

    def capture(self, subject: Screen | Bedroom, viewport: Viewport) -> Bytes:
        """Renders one frame to pixels, after loading only the art that it needs."""
        draw_list = subject.draw(viewport)
        # A loaded sprite brings anchors, and what is drawn on them may need more sheets.
        while unbaked := self._sprites.unbaked_sheets(draw_list.sprite_ids()):
            self._loader.load_blocking(unbaked)
            draw_list = subject.draw(viewport)
        return self._renderer.screenshot(draw_list)

    def close(self) -> None:
        self._loader.close()

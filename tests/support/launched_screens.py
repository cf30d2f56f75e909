"""The game's screens from launch on, in an application whose art is always baked."""

from unittest.mock import create_autospec

from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.launch_options import LaunchOptions
from coven_rush.screens.night_warm_up import NightWarmUp
from coven_rush.screens.screen import ScreenStack, Services
from coven_rush.session.autosaver import Autosaver
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport.fit(1280, 720)


def finished_warm_up():
    warm_up = NightWarmUp()
    warm_up.update()
    warm_up.close()
    return warm_up


class Launch:
    """One run of the game's screens, with no window. Saves outlast it."""

    def __init__(self, bot=None, warm_up=None, options=None, profile=None, preferences=None):
        self.sprites, self.events = SpriteRegistry(), []
        self.preferences, self.warnings = preferences or Preferences(), []
        self.autosaver = Autosaver(self.warnings.append)
        self.rumbled, self.profiles = [], ProfileStore(profile)
        self.sound = create_autospec(AudioClient, instance=True)
        self.sound.update.return_value = None
        services = Services(
            self.sprites,
            self.preferences,
            self.profiles,
            self.sound,
            rumble=self.rumbled.extend,
            warn=self.warnings.append,
            export=lambda description, write: write(),
        )
        options = options or LaunchOptions(123, "rush", bot=bot)
        self.bedroom_screen = BedroomScreen(
            services, self.autosaver, warm_up or finished_warm_up(), options, self.events.extend
        )
        self.screens = ScreenStack(self.bedroom_screen)

    def wait(self, frames):
        for _ in range(frames):
            self.press()

    def press(self, name=None):
        gestures = (Gesture[name.upper()],) if name else ()
        self.screens.update(0.05, Controls(gestures=gestures), VIEWPORT)
        self.sprites.baked.update(self.screens.top.wanted_sheets())

"""The whole game in an offscreen window, on a clock that moves only when it is told to.

SDL's offscreen driver shares EGL with the other tests' contexts, so this needs its own process,
started with SDL_VIDEODRIVER=offscreen.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from coven_rush.app.launch import open_game
from coven_rush.content.tuning.tuning import players_layers
from coven_rush.content.ui.key_names import KEYS
from coven_rush.render.renderer import Renderer
from coven_rush.screens.launch_options import LaunchOptions
from coven_rush.screens.screen import ScreenStack

FRAME_S = 0.1
SCANCODES = {name: scancode for scancode, name in KEYS.items()}


def post_key(name, kind=pygame.KEYDOWN, mod=pygame.KMOD_NONE):
    pygame.event.post(pygame.Event(kind, scancode=SCANCODES[name], mod=mod))


def post_taps(names):
    for name in names.split():
        post_key(name)
        post_key(name, pygame.KEYUP)


class OffscreenGame:
    def __init__(self, app, bedroom_screen, events):
        self.app, self.screens = app, ScreenStack(bedroom_screen)
        self.events, self._now_s = events, 0.0

    @property
    def settings(self):
        return self.app.preferences.settings

    @property
    def game(self):
        return self.screens.top.game

    def run_frame(self):
        self._now_s += FRAME_S
        self.app.run_frame(self.screens, FRAME_S, self._now_s)

    def wait(self, seconds):
        """Software takes far longer to draw a frame than the game to make it, so none is drawn."""
        with patch.object(Renderer, "draw"):
            for _ in range(round(seconds / FRAME_S)):
                self.run_frame()

    def wait_for_the_scroll(self):
        self.wait(0.2)
        while self.screens.top.loading:
            self.wait(FRAME_S)
            pygame.time.wait(20)
        self.wait(1.0)

    def wait_for_event(self, kind, within_s=5.0, meanwhile=lambda: None):
        """Plays until an event of this kind, and drops all the events before it."""
        for _ in range(round(within_s / FRAME_S)):
            while self.events:
                if (event := self.events.pop(0)).kind.value == kind:
                    return event
            meanwhile()
            self.wait(FRAME_S)
        raise AssertionError(f"There was no {kind} in {within_s} s.")


@contextmanager
def offscreen_game(*settings):
    options, events = LaunchOptions(123, "classic", layers=players_layers(None, settings)), []
    with open_game(options, {"display.quality": "low"}, events.extend) as opened:
        yield OffscreenGame(*opened, events)

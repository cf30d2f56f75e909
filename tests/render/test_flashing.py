"""The brightest moments, from the real renderer, held to the flash limit."""

from contextlib import closing

import numpy as np
import pytest
from support.flash_meter import LARGEST_SHARE, flashing_fraction

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.rules_content import shipped_content
from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.night.endings import break_dawn
from coven_rush.screens.bedroom import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.tools.offscreen import OffscreenRenderer, offscreen_night
from coven_rush.ui.preferences import Preferences

SCREEN = Viewport(480, 270, pixel=1)
FRAMES_PER_S = 20
FRAME_S = 1 / FRAMES_PER_S
FRAMES = 30
FASTEST_BEATS_PER_S = 140 / 60


def strobe(flashes_per_s, *, share=1.0, bright=160):
    pictures = np.full((2 * FRAMES_PER_S, 1, 100, 3), 40, np.uint8)
    lit = np.arange(len(pictures)) * flashes_per_s % FRAMES_PER_S < FRAMES_PER_S / 2
    pictures[lit, :, : round(100 * share)] = bright
    return pictures


@pytest.mark.parametrize(
    ("pictures", "passes"),
    [
        (strobe(4), False),
        (strobe(10, share=0.25), False),
        (strobe(3), True),
        (strobe(10, share=0.15), True),
        (strobe(10, bright=60), True),
    ],
    ids=["four a second", "a quarter of the screen", "three a second", "small", "faint"],
)
def test_the_meter_fails_a_strobe_and_nothing_milder(pictures, passes):
    assert (flashing_fraction(pictures, FRAMES_PER_S) < LARGEST_SHARE) == passes


class Opening:
    """The scroll as it swells, and its shreds over the first of the night."""

    def __init__(self, game, book):
        self._room = Bedroom(book, Preferences(), game.island.seed, "classic", saved=None)
        self._night = offscreen_night(game, book)
        self._room.load_progress = 1.0
        for _ in range(FRAMES_PER_S):
            self._room.update(FRAME_S, Controls(), SCREEN)
        self._room.update(FRAME_S, Controls(gestures=(Gesture.CONFIRM,)), SCREEN)
        for _ in range(FRAMES_PER_S // 3):
            self.update(FRAME_S, Controls(), SCREEN)

    def update(self, *moment):
        self._room.update(*moment)
        if self._room.scroll.has_burst:
            self._night.update(*moment)

    def draw(self, screen):
        if not self._room.scroll.has_burst:
            return self._room.draw(screen)
        frame = self._night.draw(screen)
        return frame.with_overlay(self._room.draw_scroll(screen))


def night_at(game, book, x, y, *, waves, aloft=False):
    scene_setup.put_witch(game, game.witches[0], x, y, aloft)
    scene_setup.finish_boot(game)
    for _ in range(waves):
        scene_setup.land_wave(game)
    game.events = []
    return offscreen_night(game, book, teaching=False)


def wave_one(game, book):
    night = night_at(game, book, 0.0, 0.0, waves=0)
    scene_setup.land_wave(game)
    return night


def drop(game, book):
    stone = game.island.areas[game.island.route[3]].stone
    night = night_at(game, book, stone.x - 6, stone.y - 6, waves=3)
    scene_setup.land_wave(game)
    return night


def fireworks(game, book):
    night = night_at(game, book, 0.0, -12.0, waves=3, aloft=True)
    break_dawn(game)
    for _ in range(3 * FRAMES_PER_S):
        night.update(FRAME_S, Controls(), SCREEN)
    return night


@pytest.fixture(scope="module")
def book():
    return SpriteRegistry()


@pytest.fixture(scope="module")
def studio(book):
    with closing(OffscreenRenderer(book)) as studio:
        yield studio


def filmed(subject, studio):
    for frame in range(FRAMES):
        if isinstance(subject, NightScreen):
            beat = frame * FRAME_S * FASTEST_BEATS_PER_S
            subject.session.beat_clock.sync(BeatPosition(beat, FASTEST_BEATS_PER_S))
        subject.update(FRAME_S, Controls(), SCREEN)
        yield studio.capture(subject, SCREEN)


@pytest.mark.parametrize("moment", [Opening, wave_one, drop, fireworks])
def test_the_brightest_moments_keep_the_flash_limit(studio, book, moment):
    subject = moment(new_game(123, load_tuning(), shipped_content()), book)
    assert 0 < flashing_fraction(filmed(subject, studio), FRAMES_PER_S) < LARGEST_SHARE

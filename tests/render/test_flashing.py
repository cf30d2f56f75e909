"""The brightest moments, from the real renderer, held to the flash limit."""

from contextlib import closing

import numpy as np
import pytest
from support.flash_meter import MAX_FLASHING_FRACTION, flashing_fraction
from support.tempos import fastest_bpm

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.favours.soundsystem_effects import under_siege
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.headliners.patterns import mark_pattern
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.bass_drop import cue_drop
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.offscreen import OffscreenRenderer, offscreen_night
from coven_rush.tools.staged_scenes.headliners import stage_headliner
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport(480, 270, pixel=1)
FRAMES_PER_S = 20
FRAME_S = 1 / FRAMES_PER_S
FRAMES = 30
FASTEST_BEATS_PER_S = fastest_bpm() / 60


def strobe(flashes_per_s, *, fraction=1.0, bright=160):
    images = np.full((2 * FRAMES_PER_S, 1, 100, 3), 40, np.uint8)
    lit = np.arange(len(images)) * flashes_per_s % FRAMES_PER_S < FRAMES_PER_S / 2
    images[lit, :, : round(100 * fraction)] = bright
    return images


@pytest.mark.parametrize(
    ("images", "passes"),
    [
        (strobe(4), False),
        (strobe(10, fraction=0.25), False),
        (strobe(3), True),
        (strobe(10, fraction=0.15), True),
        (strobe(10, bright=60), True),
    ],
    ids=["four a second", "a quarter of the screen", "three a second", "small", "faint"],
)
def test_the_meter_fails_a_strobe_and_nothing_milder(images, passes):
    assert (flashing_fraction(images, FRAMES_PER_S) < MAX_FLASHING_FRACTION) == passes


class OpeningScreens:
    """The bedroom as its scroll swells, then the scroll's shreds over the start of the night."""

    def __init__(self, game, sprites):
        chooser = NightChooser(ProfileStore(), Preferences(), NightChoice(1, "classic"))
        self._bedroom = Bedroom(sprites, Preferences(), chooser, saved=None)
        self._night = offscreen_night(game, sprites)
        self._bedroom.load_progress = 1.0
        for _ in range(FRAMES_PER_S):
            self._bedroom.update(FRAME_S, Controls(), VIEWPORT)
        self._bedroom.update(FRAME_S, Controls(gestures=(Gesture.CONFIRM,)), VIEWPORT)
        for _ in range(FRAMES_PER_S // 3):
            self.update(FRAME_S, Controls(), VIEWPORT)

    def update(self, *arguments):
        self._bedroom.update(*arguments)
        if self._bedroom.scroll.has_burst:
            self._night.update(*arguments)

    def draw(self, viewport):
        if not self._bedroom.scroll.has_burst:
            return self._bedroom.draw(viewport)
        draw_list = self._night.draw(viewport)
        return draw_list.with_overlay(self._bedroom.draw_scroll(viewport))


def night_at(game, sprites, x, y, *, waves, aloft=False):
    scene_setup.put_witch(game, game.witches[0], x, y, aloft)
    scene_setup.finish_boot(game)
    for _ in range(waves):
        scene_setup.land_wave(game)
    game.events = []
    return offscreen_night(game, sprites, teaching=False)


def wave_one(game, sprites):
    night = night_at(game, sprites, 0.0, 0.0, waves=0)
    scene_setup.land_wave(game)
    return night


def later_wave(game, sprites):
    stone = game.island.areas[game.island.route[3]].stone
    night = night_at(game, sprites, stone.x - 6, stone.y - 6, waves=3)
    scene_setup.land_wave(game)
    return night


def fireworks(game, sprites):
    night = night_at(game, sprites, 0.0, -12.0, waves=3, aloft=True)
    break_dawn(game)
    for _ in range(3 * FRAMES_PER_S):
        night.update(FRAME_S, Controls(), VIEWPORT)
    return night


def headliner(game, sprites):
    """The wolf's howl passes over her, and then it pounces."""
    stage_headliner(game, "wolf")
    game.headliners[0].phase, game.headliners[0].routine = 2, 2
    game.events = []
    night = offscreen_night(game, sprites, teaching=False)
    for _ in range(4 * FRAMES_PER_S):
        night.update(FRAME_S, Controls(), VIEWPORT)
    return night


def wheel_of_fire(game, sprites):
    """The wyrm's brightest blows at once. The wolf makes them, as its art is already loaded."""
    stage_headliner(game, "wolf")
    headliner, wolf = game.headliners[0], game.headliners[0].creature
    headliner.act, headliner.next_at = headliner_acts()["wyrm"], game.steps + 600
    for name in ("fire-wheel", "fire-ring", "cinders"):
        mark_pattern(game, headliner, name, Point(wolf.x, wolf.y), 1)
    game.events = []
    night = offscreen_night(game, sprites, teaching=False)
    for _ in range(FRAMES_PER_S):
        night.update(FRAME_S, Controls(), VIEWPORT)
    return night


@pytest.fixture(scope="module")
def sprites():
    return SpriteRegistry()


@pytest.fixture(scope="module")
def renderer(sprites):
    with closing(OffscreenRenderer(sprites)) as renderer:
        yield renderer


def capture_frames(screen, renderer):
    for frame in range(FRAMES):
        if isinstance(screen, NightScreen):
            beat = frame * FRAME_S * FASTEST_BEATS_PER_S
            screen.session.beat_clock.sync(BeatPosition(beat, FASTEST_BEATS_PER_S))
        screen.update(FRAME_S, Controls(), VIEWPORT)
        yield renderer.capture(screen, VIEWPORT)


@pytest.mark.parametrize(
    "make_screen", [OpeningScreens, wave_one, later_wave, fireworks, headliner, wheel_of_fire]
)
def test_the_brightest_moments_keep_the_flash_limit(renderer, sprites, make_screen):
    screen = make_screen(new_game(123, load_tuning(), current_content()), sprites)
    assert (
        0
        < flashing_fraction(capture_frames(screen, renderer), FRAMES_PER_S)
        < MAX_FLASHING_FRACTION
    )


def test_a_drop_keeps_the_flash_limit_among_quick_echoes_on_party_ground(renderer, sprites):
    game = new_game(123, load_tuning("rush"), current_content())
    stone, witch = game.island.areas[game.island.route[0]].stone, game.witches[0]
    night = night_at(game, sprites, stone.x - 10, stone.y - 8, waves=1)
    witch.hype = 1.0
    cue_drop(game, witch)
    for echo in range(1, 8):
        game.drops.append(BassDrop(0, witch.x, witch.y, witch.dropped_at + 8 * echo, 0.6, True))
    fraction = flashing_fraction(capture_frames(night, renderer), FRAMES_PER_S)
    assert 0 < fraction < MAX_FLASHING_FRACTION


def test_lasers_at_their_top_rank_keep_the_flash_limit(renderer, sprites):
    game = new_game(123, load_tuning("rush"), current_content())
    stone, witch = game.island.areas[game.island.route[0]].stone, game.witches[0]
    night = night_at(game, sprites, stone.x, stone.y - 6, waves=1)
    for east in (-14, 12, 16):
        scene_setup.take_favour(game, witch, "laser-show")
        scene_setup.add_creature(game, "boar", Level.ADULT, stone.x + east, stone.y, State.ENRAGED)
    fraction = flashing_fraction(capture_frames(night, renderer), FRAMES_PER_S)
    assert under_siege(game)
    assert 0 < fraction < MAX_FLASHING_FRACTION

"""Plays a staged scene at a fixed rate, frame by frame."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Controls
from coven_rush.rules.state.game import Game
from coven_rush.screens.bedroom import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.tools.staged_scenes import Shot, stage
from coven_rush.ui.hud.edge_pointers import on_picture
from coven_rush.ui.preferences import Preferences
from coven_rush.view.effects.projectiles import HEIGHT_M

FRAMES_PER_S = 30
BEDROOM = "bedroom"
BEDROOM_RUN_UP_S = 2.0
"""Time for the fairy lights to come on and the scroll to open."""


def film(game: Game, scene: str, book: SpriteBook, screen: Screen) -> Iterator[NightScreen]:
    """Stages the scene at once, and then gives the night at each of its frames, for ever."""
    shot = stage(game, scene)
    # What the staging did is not news.
    game.events = []
    night = offscreen_night(game, book, teaching=False)
    night.player.view.camera.hold(shot.camera_at)
    return _frames(night, shot, screen)


def film_bedroom(seed: int, pace: str, book: SpriteBook, screen: Screen) -> Iterator[Bedroom]:
    bedroom = Bedroom(book, Preferences(), seed, pace, saved=None)
    bedroom.loaded = 1.0
    for frame in count():
        bedroom.advance(1 / FRAMES_PER_S, Controls(), screen)
        if frame >= BEDROOM_RUN_UP_S * FRAMES_PER_S:
            yield bedroom


def _frames(night: NightScreen, shot: Shot, screen: Screen) -> Iterator[NightScreen]:
    run_up = round(shot.run_up_s * FRAMES_PER_S)
    while True:
        night.advance(1 / FRAMES_PER_S, _controls(night, shot, screen), screen)
        run_up -= 1
        if run_up <= 0:
            yield night


def _controls(night: NightScreen, shot: Shot, screen: Screen) -> Controls:
    if shot.throws_at is None:
        return shot.controls
    target = shot.throws_at
    pointer = on_picture(night.player.projection(screen), target.x, target.y, HEIGHT_M)
    return replace(shot.controls, pointer=pointer)

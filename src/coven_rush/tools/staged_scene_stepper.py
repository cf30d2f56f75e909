"""Plays a staged scene at a fixed rate, frame by frame."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.game import Game
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import Screen
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.tools.staged_scenes.registry import SCREEN_SCENES, stage_scene
from coven_rush.tools.staged_scenes.staging import SceneSetup
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.hud.edge_pointers import to_canvas
from coven_rush.ui.preferences import Preferences
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M

FRAMES_PER_S = 30
BEDROOM_WARM_UP_S = 2.0
"""Time for the fairy lights to come on and the scroll to open."""
SCREEN_WARM_UP_S = 0.5
"""Time for a screen to fade in."""


def scene_frames(
    game: Game, scene: str, sprites: SpriteRegistry, viewport: Viewport
) -> Iterator[NightScreen]:
    """Stages the scene at once, and then yields its screen after each frame's update, for ever."""
    setup = stage_scene(game, scene)
    # The staging's own events must not set off effects or messages.
    game.events = []
    night = offscreen_night(game, sprites, teaching=False, profile=setup.profile)
    # A scene skips the opening seconds, over which the card would have faded.
    night.player.hud.opening_card.is_dismissed = game.stepped_off_at != NEVER
    night.player.view.camera.fix_at(setup.camera_at)
    if setup.shows_results:
        night.credit = lambda: setup.credit
        night.open_results(asked=False)
    return _frames(night, setup, viewport)


def bedroom_frames(
    choice: NightChoice, sprites: SpriteRegistry, viewport: Viewport
) -> Iterator[Bedroom]:
    preferences = Preferences()
    chooser = NightChooser(ProfileStore(), preferences, choice)
    bedroom = Bedroom(sprites, preferences, chooser, saved=None)
    bedroom.load_progress = 1.0
    for frame in count():
        bedroom.update(1 / FRAMES_PER_S, Controls(), viewport)
        if frame >= BEDROOM_WARM_UP_S * FRAMES_PER_S:
            yield bedroom


def screen_frames(scene: str, sprites: SpriteRegistry, viewport: Viewport) -> Iterator[Screen]:
    screen = SCREEN_SCENES[scene](sprites)
    for frame in count():
        screen.update(1 / FRAMES_PER_S, Controls(), viewport)
        if frame >= SCREEN_WARM_UP_S * FRAMES_PER_S:
            yield screen


def _frames(night: NightScreen, setup: SceneSetup, viewport: Viewport) -> Iterator[NightScreen]:
    warm_up = round(setup.warm_up_s * FRAMES_PER_S)
    while True:
        if night.game.tuning.favours.enabled and not setup.shows_offer:
            _put_off_offers(night.game)
        night.update(1 / FRAMES_PER_S, _controls(night, setup, viewport), viewport)
        warm_up -= 1
        if warm_up <= 0:
            yield night


def _put_off_offers(game: Game) -> None:
    """The rules make no offer just after a choice."""
    for witch in game.witches:
        witch.offer, witch.chose_at = [], game.steps


def _controls(night: NightScreen, setup: SceneSetup, viewport: Viewport) -> Controls:
    if setup.throws_at is None:
        return setup.controls
    target = setup.throws_at
    pointer = to_canvas(night.player.projection(viewport), target.x, target.y, FLIGHT_HEIGHT_M)
    return replace(setup.controls, pointer=pointer)

"""Either witch's view of one game draws both witches, and follows its own."""

import pytest
from support.rules_scene import SEED, tuned

from coven_rush.assets.island_sheet_priority import floor_sheets
from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules import scene_setup
from coven_rush.rules.events import EventKind
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.effects.event_effects import EventEffects
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.game_view import GameView

VIEWPORT = Viewport.fit(1280, 720)
PLACES = [(-12.0, -30.0), (12.0, -30.0)]


@pytest.fixture
def game():
    game = new_game(SEED, tuned(), current_content(), 2)
    for witch, place in zip(game.witches, PLACES, strict=True):
        scene_setup.put_witch(game, witch, *place)
        witch.aim_x, witch.aim_y = place
    return game


@pytest.mark.parametrize("own", [0, 1])
def test_a_view_draws_both_witches_and_follows_its_own(game, own):
    for witch in game.witches:
        wolf = scene_setup.add_creature(
            game, "wolf", Level.YOUNG, witch.x, witch.y - 5, State.HAPPY
        )
        scene_setup.leash(game, witch, wolf)
    witch = game.witches[own]
    view = GameView(game, witch, SpriteRegistry(), sheet_keys.DEFAULT_LOOK)
    frame = FrameContext(game, witch, 1.0, 10.0)
    view.update(frame, [], 10.0)
    output = view.draw(frame, VIEWPORT)
    solids = output.scenes[0].solids
    characters = solids[solids["stance"] == Stance.CHARACTER]["place"][:, :2].tolist()
    assert set(PLACES) <= set(map(tuple, characters))
    assert output.projection.x == pytest.approx(witch.x)


@pytest.mark.parametrize("hit", [0, 1])
def test_a_hit_shakes_only_the_camera_of_the_witch_who_takes_it(game, hit):
    game.events = []
    game.emit(EventKind.WITCH_HIT, game.witches[hit])
    for witch in game.witches:
        effects, frame = EventEffects(SpriteRegistry()), FrameContext(game, witch, 1.0, 10.0)
        effects.handle_events(game.events, frame)
        assert effects.shake(frame).any() == (witch.id == hit)


def test_each_witch_has_the_art_round_her_fetched_first(game):
    areas = [game.island.areas[game.island.route[place]] for place in (20, 28)]
    for witch, area in zip(game.witches, areas, strict=True):
        scene_setup.put_witch(game, witch, area.stone.x, area.stone.y)
    for witch, area in zip(game.witches, areas, strict=True):
        prefetcher = Prefetcher(game.island)
        prefetcher.start_from(game, witch)
        assert set(floor_sheets(area, GROUND_SCALE)) <= set(prefetcher.required)

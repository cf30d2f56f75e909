"""Every sprite that the view draws can be baked, and is prefetched in time."""

from dataclasses import replace

import pytest
from support.baked_art import BakingRegistry
from support.free_nights import free_night
from support.visible_sprites import visible_rows

from coven_rush.assets.island_sheet_priority import NORTHWARD_M
from coven_rush.assets.prefetch import Prefetcher
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import StaticBatch
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.sprite_registry import NO_SPRITE
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.tools.staged_scene_stepper import scene_frames
from coven_rush.tools.staged_scenes.registry import PLAIN_SCENES, scene_pace
from coven_rush.view.frame_context import AT_THE_DECKS

VIEWPORT = Viewport.fit(1280, 720)


def new_game(pace="classic"):
    return free_night(123, pace)


@pytest.mark.parametrize("scene", [*PLAIN_SCENES, "treetops:moor"])
def test_every_sprite_in_a_scene_is_baked_and_prefetched(scene):
    sprites, game = BakingRegistry(), new_game(scene_pace(scene))
    night = next(scene_frames(game, scene, sprites, VIEWPORT))
    draw_list = sprites.complete(lambda: night.draw(VIEWPORT))
    sprite_ids = draw_list.sprite_ids()
    assert (sprites.width[sprite_ids[sprite_ids != NO_SPRITE]] > 0).all()
    assert {key for key in sprites.baked if key.kind != "map"} <= set(night.wanted_sheets())


def test_the_opening_frame_needs_nothing_that_is_baked_after_the_scroll_opens():
    sprites, game = BakingRegistry(), new_game()
    night = next(scene_frames(game, "decks", sprites, VIEWPORT))
    draw_list = sprites.complete(lambda: night.draw(VIEWPORT))
    # A chunk is drawn whole, and most of its trees are off the canvas.
    (scene,) = draw_list.scenes
    seen = [visible_rows(batch.rows, sprites, draw_list.projection) for batch in scene.scenery]
    scene = replace(scene, scenery=tuple(map(StaticBatch, seen)))
    shown = set(replace(draw_list, scenes=[scene]).sprite_ids().tolist())
    needed = {key for key, frames in sprites.frames.items() if shown.intersection(frames.values())}
    assert any(key.kind == "plant" for key in needed)
    assert needed <= set(Prefetcher(game.island).required)


def test_the_nearest_areas_art_is_prefetched_first():
    game = new_game()
    island = game.island
    prefetcher = Prefetcher(island)
    at_home = {area.species for area in map(island.areas.__getitem__, island.areas[0].neighbours)}
    for area in [area for area in island.areas[1:] if area.species not in at_home][:20]:
        scene_setup.put_witch(game, game.witches[0], area.centre.x, area.centre.y - NORTHWARD_M)
        later = prefetcher.wanted_sheets(game, game.witches[0])[len(prefetcher.required) :]
        assert next(key for key in later if key.kind == "creature").name.startswith(area.species)


def test_the_witch_is_never_blank_from_her_spell_through_the_earliest_rise_to_a_rest_aloft():
    sprites = BakingRegistry()
    night, aloft = offscreen_night(new_game(), sprites), set()
    rising, resting = Controls(held=Button.RISE, pressed=Button.RISE), Controls()
    for _ in range(140):
        at_the_decks = night.game.witches[0].phase in AT_THE_DECKS
        night.update(0.1, rising if at_the_decks else resting, VIEWPORT)
        sprite_ids = sprites.complete(lambda: night.draw(VIEWPORT)).sprite_ids()
        assert (sprites.width[sprite_ids[sprite_ids != NO_SPRITE]] > 0).all()
        witch_frames = sprites.frames.get(sheet_keys.witch(TREETOP_SCALE), {})
        aloft |= {key.pose for key, sprite_id in witch_frames.items() if sprite_id in sprite_ids}
    assert {"hover", "hover-stretch"} <= aloft

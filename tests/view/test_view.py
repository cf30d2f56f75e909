"""What the view asks for, judged on the DrawList with no renderer."""

import numpy as np
import pytest
from support.baked_art import BakingRegistry, sheet

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.assets.prefetch_groups import NORTHWARD_M
from coven_rush.cli.command_setup import game_from_flags
from coven_rush.cli.options import Pace
from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection, Viewport
from coven_rush.gfx.sprite import TREETOP_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import points
from coven_rush.input.controls import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.tools.frame_sequence import scene_frames
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.tools.staged_scenes import SCENES
from coven_rush.view.frame_context import AT_THE_DECKS
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.tree_fade import canopy_opacity, fade_targets

SCREEN = Viewport.fit(1280, 720)


def new_game():
    return game_from_flags(123, Pace.CLASSIC, None, None)


@pytest.mark.parametrize("scene", [*SCENES, "treetops:moor"])
def test_every_sprite_in_a_scene_is_baked_and_wished_for(scene):
    book, game = BakingRegistry(), new_game()
    night = next(scene_frames(game, scene, book, SCREEN))
    frame = book.complete(lambda: night.draw(SCREEN))
    numbers = frame.sprite_ids()
    assert (book.width[numbers[numbers != NO_SPRITE]] > 0).all()
    assert {key for key in book.baked if key.kind != "map"} <= set(
        Prefetcher(game.island).wanted_sheets(game, game.witches[0])
    )


def test_the_opening_picture_needs_nothing_that_is_baked_after_the_scroll_opens():
    book, game = BakingRegistry(), new_game()
    night = next(scene_frames(game, "decks", book, SCREEN))
    book.complete(lambda: night.draw(SCREEN))
    assert book.baked <= set(Prefetcher(game.island).required)


def test_the_nearest_areas_art_is_wished_for_first():
    game = new_game()
    island = game.island
    wishes = Prefetcher(island)
    at_home = {area.species for area in map(island.areas.__getitem__, island.areas[0].neighbours)}
    for area in [area for area in island.areas[1:] if area.species not in at_home][:20]:
        scene_setup.put_witch(game, game.witches[0], area.centre.x, area.centre.y - NORTHWARD_M)
        later = wishes.wanted_sheets(game, game.witches[0])[len(wishes.required) :]
        assert next(key for key in later if key.kind == "creature").name.startswith(area.species)


def test_rising_fades_the_treetops_in_over_the_ground():
    game = new_game()
    scene_setup.put_witch(game, game.witches[0], 0.0, 0.0)
    night, scales = offscreen_night(game, SpriteRegistry()), []
    for _ in range(30):
        night.update(1 / 30, Controls(held=Button.RISE, pressed=Button.RISE * (not scales)), SCREEN)
        scales.append(tuple(scene.baked_scale for scene in night.draw(SCREEN).scenes))
    assert list(dict.fromkeys(scales)) == [(10,), (10, 4), (4,)]


def test_she_is_never_blank_from_her_spell_through_the_earliest_rise_to_a_rest_aloft():
    book = BakingRegistry()
    night, aloft = offscreen_night(new_game(), book), set()
    rising, resting = Controls(held=Button.RISE, pressed=Button.RISE), Controls()
    for _ in range(140):
        at_the_decks = night.game.witches[0].phase in AT_THE_DECKS
        night.update(0.1, rising if at_the_decks else resting, SCREEN)
        numbers = book.complete(lambda: night.draw(SCREEN)).sprite_ids()
        assert (book.width[numbers[numbers != NO_SPRITE]] > 0).all()
        hers = book.frames.get(sheet_keys.witch(TREETOP_SCALE), {})
        aloft |= {shown.pose for shown, number in hers.items() if number in numbers}
    assert {"hover", "hover-stretch"} <= aloft


def test_the_camera_stays_at_the_treetops_scale_while_a_load_sinks_her():
    game = new_game()
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0, aloft=True)
    for _ in range(3):
        bear = scene_setup.add_creature(game, "bear", Level.ADULT, 400.0, 0.0, State.HAPPY)
        scene_setup.leash(game, witch, bear)
    night = offscreen_night(game, SpriteRegistry())
    while witch.altitude > 0.4:
        night.update(0.25, Controls(), SCREEN)
    assert night.player.projection(SCREEN).scale == 4
    for _ in range(20):
        night.update(0.25, Controls(), SCREEN)
    assert (witch.on_ground, night.player.projection(SCREEN).scale) == (True, 10)


def test_only_trees_that_would_hide_her_fade():
    book, oak = SpriteRegistry(), sheet_keys.plant("oak", 10)
    book.add_sheet(oak, sheet(oak))
    stage = SceneBuilder(book, Projection(0.0, 0.0, 10, SCREEN.canvas_size), 10)
    in_front, behind, far_aside = (0, -12), (0, 6), (25, -12)
    places = points(*np.transpose([in_front, behind, far_aside]))
    numbers = np.full(3, book.sprite_id(oak, FrameKey("stand")))

    def opacity(altitude):
        alone = fade_targets((0.0, 0.0), altitude, np.empty(0), np.empty(0))
        return canopy_opacity(stage, numbers, places, alone).tolist()

    assert opacity(altitude=0.0) == [pytest.approx(0.16), 1, 1]
    assert opacity(altitude=1.0) == [1, 1, 1]


def test_she_stays_near_the_middle_of_the_picture_at_full_speed():
    game = new_game()
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0, aloft=True)
    night = offscreen_night(game, SpriteRegistry())
    for move in [(0, -1)] * 60 + [(0, 1)] * 60 + [(1, 0)] * 60:
        night.update(1 / 20, Controls(move=move), SCREEN)
        frame = night.draw(SCREEN)
        solids = frame.scenes[0].solids
        her = solids[solids["nearer"].argmax()]
        right, up = frame.projection.to_canvas(*her["place"])
        assert abs(right) < 80
        assert abs(up) < 70


def test_every_burst_belongs_to_an_event_or_a_trail():
    assert set(bursts()) - {kind.value for kind in EventKind} == {"broom_trail"}

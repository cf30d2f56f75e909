"""The bedroom draws with few shaders, and the warm-up leaves a night none to compile."""

from dataclasses import replace
from itertools import product
from math import inf

import numpy as np
import pytest

from coven_rush.assets import bake_worker
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.gfx import vertex_layouts
from coven_rush.gfx.draw_list import Ground
from coven_rush.gfx.ground_map import FloorTiles, GroundMap, SeaLook
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.render.draw_state import DrawState
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.ground_textures import GroundTextures
from coven_rush.render.renderer import Renderer
from coven_rush.render.shader_pass import ShaderPass
from coven_rush.render.uniforms import MAX_SHADED_LIGHTS
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport(480, 270, pixel=1)


@pytest.fixture(scope="module")
def context():
    return windowless_context()


@pytest.fixture
def drawn(monkeypatch):
    """Each pass that has drawn, with what a software renderer compiles it for."""
    draws, states, use = set(), [], DrawState.use

    def spied_use(state, **options):
        target = state._framebuffer
        formats = tuple((each.components, each.dtype) for each in target.color_attachments)
        states.append((formats, target.depth_mask, state._blend, state._depth_test))
        use(state, **options)

    def spy_on(method):
        def spied(shader_pass, *arguments, **options):
            if method.__name__ != "draw" or arguments[0].count:
                draws.add((shader_pass, states[-1]))
            method(shader_pass, *arguments, **options)

        monkeypatch.setattr(ShaderPass, method.__name__, spied)

    monkeypatch.setattr(DrawState, "use", spied_use)
    for name in ("draw", "draw_grid", "draw_triangles", "draw_fullscreen"):
        spy_on(getattr(ShaderPass, name))
    return draws


@pytest.fixture
def sprites():
    return SpriteRegistry()


@pytest.fixture
def room(sprites):
    chooser = NightChooser(ProfileStore(), Preferences(), NightChoice(1, "classic"))
    bedroom = Bedroom(sprites, Preferences(), chooser, saved=None)
    bedroom.update(0.1, Controls(), VIEWPORT)
    for key in bedroom.wanted_sheets():
        sprites.add_sheet(key, bake_worker.fetch(key).sheet)
    return bedroom.draw(VIEWPORT)


def ground_of(inland, cells=(2, 2), floors=1):
    grid = np.full((*cells, 4), (0, 100, inland, 0), np.uint8)
    detail = np.full((2 * cells[0], 2 * cells[1], 4), (255, 255, 255, 0), np.uint8)
    tiles = FloorTiles(np.full((floors, 3), NO_SPRITE), sand=0, bank=0, beach_m=1.0, frozen=True)
    return Ground(GroundMap(0.0, 0.0, 4.0, grid, detail), tiles)


def frames_of_a_night(room):
    """Every kind of row, on dry land, ice and sea, level and bent, whole and fading."""
    rows = {
        name: np.zeros(1, getattr(vertex_layouts, name.removesuffix("s").upper()))
        for name in ("pieces", "limbs", "zones", "strokes", "ground_rings")
    }
    lights = np.zeros(MAX_SHADED_LIGHTS + 1, vertex_layouts.LIGHT)
    faded = vertex_layouts.sprite_batch(NO_SPRITE, (0, 0, 0), opacity=0.5)
    scene = replace(room.scenes[0], solids=faded, lights=lights, **rows)
    for inland, bend, opacity in product((255, 0), (0.0, 0.002), (1.0, 0.5)):
        scenes = [replace(scene, ground=ground_of(inland), opacity=opacity)]
        yield replace(room, projection=replace(room.projection, bend=bend), scenes=scenes)
    sea, floors = ground_of(0)
    cliffs = Ground(sea, floors._replace(sea=SeaLook(cliff_m=5.0)))
    yield replace(room, scenes=[replace(scene, ground=cliffs)])


def passes_of(renderer):
    members = vars(renderer._pipelines).items()
    return {name: each for name, each in members if isinstance(each, ShaderPass)}


def test_the_bedroom_builds_no_shader_for_ground_sky_creatures_or_fades(context, sprites, room):
    renderer = Renderer(context, sprites, low_quality=True)
    assert renderer.screenshot(room).std() > 5
    built = {name for name, each in passes_of(renderer).items() if "_program" in vars(each)}
    assert "solids" in built
    assert built.isdisjoint({"land", "land_tiles", "water", "sky", "pieces", "faded"})


def test_an_unseen_room_is_hidden_and_compiles_all_that_shows_it(context, sprites, room, drawn):
    renderer = Renderer(context, sprites, low_quality=True)
    unseen = renderer.screenshot(replace(room, scenes=[replace(room.scenes[0], opacity=0.0)]))
    compiled = set(drawn)
    assert np.array_equal(unseen, renderer.screenshot(replace(room, scenes=[])))
    renderer.screenshot(room)
    assert drawn == compiled


def test_a_warm_up_leaves_a_night_nothing_to_compile_in_either_quality(
    context, sprites, room, drawn
):
    renderer = Renderer(context, sprites, low_quality=True)
    for low_quality in (True, False):
        renderer.low_quality = low_quality
        drawn.clear()
        picture = renderer.screenshot(room)
        renderer.warm_up(room, inf)
        assert np.array_equal(renderer.screenshot(room), picture)
        compiled = set(drawn)
        drawn.clear()
        for frame in frames_of_a_night(room):
            renderer.screenshot(frame)
        assert {shader_pass for shader_pass, _ in drawn} == set(passes_of(renderer).values())
        assert drawn <= compiled


def test_the_bedroom_warms_up_the_coming_weather_and_does_not_show_it(
    context, sprites, room, drawn
):
    renderer = Renderer(context, sprites, low_quality=True)
    before_snow = replace(room, weather="snow")
    assert np.array_equal(renderer.screenshot(before_snow), renderer.screenshot(room))
    renderer.warm_up(before_snow, inf)
    compiled = set(drawn)
    renderer.warm_up(replace(room, scenes=[]), inf)
    snowing = replace(before_snow, atmosphere=room.atmosphere._replace(particle_share=1.0))
    for frame in frames_of_a_night(snowing):
        renderer.screenshot(frame)
    assert drawn == compiled
    assert renderer._pipelines.in_weather("snow").particles in {each for each, _ in drawn}


def test_a_warm_up_with_no_time_to_spare_makes_one_draw_a_frame(context, sprites, room, drawn):
    renderer = Renderer(context, sprites, low_quality=True)
    for frames in range(1, 4):
        renderer.warm_up(room, budget_s=0.0)
        assert len(drawn) == frames


def test_which_sides_of_the_grounds_textures_are_powers_of_two_never_changes(context):
    grounds = [ground_of(255), ground_of(255, (32, 48), 13), ground_of(255, (48, 64), 16)]
    kinds = {
        tuple(side.bit_count() == 1 for each in textures.values() for side in each.size)
        for textures in map(GroundTextures(context).textures, grounds)
    }
    assert len(kinds) == 1

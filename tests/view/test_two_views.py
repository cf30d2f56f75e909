"""Either witch's view of one game draws both witches, follows its own, and changes nothing."""

from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs
from support.baked_art import sheet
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
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.events import EventKind
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import FULL_TILT, Button, Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.step import step
from coven_rush.rules.witch.sigil_stack import cycle
from coven_rush.view.effects.event_effects import EventEffects
from coven_rush.view.effects.particles import NEARER_M
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.player_view import PlayerView
from coven_rush.view.terrain.chunk_streamer import AHEAD_M, ChunkRange, chunk_cache_for
from coven_rush.view.witches.leashes import COLLAR_M
from coven_rush.view.world_view import WorldView

VIEWPORT = Viewport.fit(1280, 720)
PLACES = [(-12.0, -30.0), (12.0, -30.0)]
RIGGED = ("wolf", "snake")
BATCHES = ("solids", "pieces", "limbs", "overlays", "strokes", "zones", "lights")
FRAMES = 60
MAX_STREAMING_FRAMES = 1000


def two_witch_game():
    game = new_game(SEED, tuned(), current_content(), 2)
    for witch, place in zip(game.witches, PLACES, strict=True):
        scene_setup.put_witch(game, witch, *place)
        witch.aim_x, witch.aim_y = place
    return game


@pytest.fixture
def game():
    return two_witch_game()


class BusyNight:
    """Two witches fly with rigged friends on leashes, throw letters and change their stacks."""

    def __init__(self):
        self.game, sprites = two_witch_game(), SpriteRegistry()
        for species in RIGGED:
            key = sheet_keys.creature(species, "adult", GROUND_SCALE)
            sprites.add_sheet(key, sheet(key))
        self.world = WorldView(self.game, sprites, sheet_keys.DEFAULT_LOOK)
        self.views = [(witch, self.new_view(witch)) for witch in self.game.witches]
        self.seconds = 10.0
        for witch in self.game.witches:
            for species in RIGGED:
                self.leash(witch, species)

    def new_view(self, witch):
        return PlayerView(self.game, witch, self.world)

    def leash(self, witch, species):
        x, y = witch.x + 3 * len(witch.carried) - 9, witch.y - 6
        friend = scene_setup.add_creature(self.game, species, Level.ADULT, x, y, State.HAPPY)
        scene_setup.leash(self.game, witch, friend)

    def frame(self, witch):
        return FrameContext(self.game, witch, 0.5, self.seconds, beat=2 * self.seconds)

    def advance(self, world_frame_for):
        """`world_frame_for` turns the first witch's frame into the one that the world is given."""
        game, first = self.game, self.game.witches[0]
        blink = Button.BLINK if game.steps == 30 else 0
        events = list(step(game, [Intent(FULL_TILT, 0, 0, 0, Button.THROW | blink)] * 2))
        game.events = []
        if game.steps == 10:
            self.leash(first, "wolf")
        if game.steps in (20, 25):
            cycle(game, game.witches[game.steps % 2])
            game.emit(EventKind.WITCH_HIT, game.witches[game.steps % 2])
        self.seconds += STEP_S
        self.world.update(world_frame_for(self.frame(first)), events + game.events, STEP_S)
        for witch, view in self.views:
            view.update(self.frame(witch), STEP_S)

    def draw(self, player):
        witch, view = self.views[player]
        return view.draw(self.frame(witch), VIEWPORT)


def picture(output, sprites):
    """Its rows as bytes. Sprites are named, as their ids depend on which was asked for first."""
    (scene,), names = output.scenes, {id: name for name, id in sprites._ids.items()}
    batches = [getattr(scene, name) for name in BATCHES] + [scene.canopy.targets]
    batches += [static.rows for static in scene.scenery]
    rows = []
    for batch in map(np.copy, batches):
        for field in {"sprite", "fades_as"} & set(batch.dtype.names):
            rows.append([names.get(id) for id in batch[field].tolist()])
            batch[field] = 0
        rows.append(batch.tobytes())
    return output.projection, output.atmosphere, output.seconds, rows


def pictures(*, world_frame_for=lambda frame: frame, drawn_too=()):
    """What the first player sees in each frame, if those players' views are drawn before it."""
    night, seen = BusyNight(), []
    night.views.append((night.game.witches[0], night.new_view(night.game.witches[0])))
    for _ in range(FRAMES):
        night.advance(world_frame_for)
        for player in drawn_too:
            night.draw(player)
        output = night.draw(0)
        seen.append(picture(output, night.world.sprites))
    return seen


@pytest.fixture(scope="module")
def drawn_once():
    return pictures()


@pytest.mark.parametrize("own", [0, 1])
def test_a_view_draws_both_witches_and_follows_its_own(game, own):
    for witch in game.witches:
        wolf = scene_setup.add_creature(
            game, "wolf", Level.YOUNG, witch.x, witch.y - 5, State.HAPPY
        )
        scene_setup.leash(game, witch, wolf)
    witch = game.witches[own]
    world = WorldView(game, SpriteRegistry(), sheet_keys.DEFAULT_LOOK)
    view, frame = PlayerView(game, witch, world), FrameContext(game, witch, 1.0, 10.0)
    world.update(frame, [], 10.0)
    view.update(frame, 10.0)
    output = view.draw(frame, VIEWPORT)
    solids = output.scenes[0].solids
    characters = solids[solids["stance"] == Stance.CHARACTER]["place"][:, :2].tolist()
    assert set(PLACES) <= set(map(tuple, characters))
    assert output.projection.x == pytest.approx(witch.x)


@pytest.mark.parametrize("hit", [0, 1])
def test_a_hit_shakes_only_the_camera_of_the_witch_who_takes_it(game, hit):
    game.events = []
    game.emit(EventKind.WITCH_HIT, game.witches[hit])
    effects = EventEffects()
    effects.handle_events(game.events, FrameContext(game, game.witches[0], 1.0, 10.0))
    for witch in game.witches:
        assert any(effects.shake(FrameContext(game, witch, 1.0, 10.0))) == (witch.id == hit)


def test_the_busy_night_has_moving_limbs_leashes_and_particles():
    night, scenes = BusyNight(), []
    for _ in range(FRAMES):
        night.advance(lambda frame: frame)
        scenes += night.draw(0).scenes
    assert min(len(scene.limbs) for scene in scenes) >= 8
    assert len({scene.limbs["foot"].tobytes() for scene in scenes}) > FRAMES / 2
    assert min(np.isclose(scene.strokes["end"][:, 2], COLLAR_M).sum() for scene in scenes) >= 4
    assert sum((scene.overlays["nearer"] == NEARER_M).any() for scene in scenes) > FRAMES / 2


def test_drawing_advances_nothing(drawn_once):
    assert pictures(drawn_too=(1, 0, 2, 1, 0)) == drawn_once


def test_the_world_is_the_same_whichever_players_frame_updates_it(drawn_once):
    def second_players(frame):
        display = structs.replace(frame.settings.display, reduced_flashing=True, shake=0.0)
        settings = structs.replace(frame.settings, display=display)
        return replace(frame, witch=frame.game.witches[1], altitude=1.0, settings=settings)

    assert pictures(world_frame_for=second_players) == drawn_once


def test_each_of_two_distant_cameras_has_its_own_chunks_streamed(game):
    chunk_cache_for.cache_clear()
    world = WorldView(game, SpriteRegistry(), sheet_keys.DEFAULT_LOOK)
    views, ahead = [], []
    for witch, east in zip(game.witches, (-400.0, 400.0), strict=True):
        scene_setup.put_witch(game, witch, east, 0.0)
        view, frame = PlayerView(game, witch, world), FrameContext(game, witch, 1.0, 10.0)
        view.update(frame, 0.0)
        output = view.draw(frame, VIEWPORT)
        assert output.scenes[0].scenery
        rows = ChunkRange(output.projection.bounds(AHEAD_M)).rows()
        ahead.append({coord for row in rows for coord in row if not world.chunks.has(coord)})
        views.append((view, frame))
    assert all(ahead)
    assert not ahead[0] & ahead[1]

    grounds = [view.nearby.ground for view, _ in views]
    for _ in range(MAX_STREAMING_FRAMES):
        if all(map(world.chunks.has, ahead[0] | ahead[1])):
            break
        for view, frame in views:
            view.update(frame, STEP_S)
    assert all(map(world.chunks.has, ahead[0] | ahead[1]))
    for (view, frame), ground in zip(views, grounds, strict=True):
        assert view.draw(frame, VIEWPORT).scenes[0].ground.map is ground
        assert 0 < frame.witch.x - ground.west < 200


def test_each_witch_has_the_art_round_her_fetched_first(game):
    areas = [game.island.areas[game.island.route[place]] for place in (20, 28)]
    for witch, area in zip(game.witches, areas, strict=True):
        scene_setup.put_witch(game, witch, area.stone.x, area.stone.y)
    for witch, area in zip(game.witches, areas, strict=True):
        prefetcher = Prefetcher(game.island)
        prefetcher.start_from(game, witch)
        assert set(floor_sheets(game.island, area, GROUND_SCALE)) <= set(prefetcher.required)

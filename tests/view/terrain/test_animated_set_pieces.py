"""Set pieces that animate or smoke."""

import numpy as np
from support.baked_art import all_solids
from support.free_nights import free_night

from coven_rush.gfx.draw_list import Ground
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain import chunk_scenery
from coven_rush.view.terrain.chunk_scenery import FRAMES_PER_S
from coven_rush.view.terrain.chunk_streamer import ChunkCache
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.scenery_kinds import set_pieces_in
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.terrain_view import TerrainView


def frames_and_place(area_type, scale=GROUND_SCALE):
    """The frames that the area's set piece shows in one loop, and where it stands."""
    game, sprites = free_night(123), SpriteRegistry()
    area = next(each for each in game.island.areas if each.type == area_type)
    generator = ChunkGenerator(game.island)
    x, y = generator.plan_with_landmarks(area.id)[0].set_piece.tolist()
    piece = set_pieces_in(game.island, [area])[0]
    terrain, nearby = TerrainView(generator, sprites, scale), NearbyChunks(ChunkCache(generator))
    shown = set()
    for tick in range(4):
        scene = SceneBuilder(sprites, Projection(x, y, scale, (320, 180)), scale)
        terrain.draw(scene, FrameContext(game, game.witches[0], 1.0, tick / FRAMES_PER_S), nearby)
        solids = all_solids(scene.build(1.0, Ground(nearby.ground, terrain.floors)))
        shown |= set(solids["sprite"].astype(int).tolist())
    key = piece.sheet(scale)
    frames = [n for n in range(4) if sprites.sprite_id(key, FrameKey("stand", n)) in shown]
    return frames, (x, y, 0)


def test_a_waterfall_plays_on_the_ground_and_is_still_from_the_treetops():
    assert frames_and_place("ravine")[0] == [0, 1, 2, 3]
    assert frames_and_place("ravine", TREETOP_SCALE)[0] == [0]


def test_a_cabin_smokes_from_its_chimney(monkeypatch):
    smoking = set()
    monkeypatch.setattr(chunk_scenery, "draw_smoke", lambda scene, fire, seconds: smoking.add(fire))
    _, cabin = frames_and_place("spruce-slopes")
    fires = np.array(list(smoking)) - cabin
    (chimney,) = fires[np.hypot(*fires.T[:2]) < 5]
    assert chimney[2] > 5

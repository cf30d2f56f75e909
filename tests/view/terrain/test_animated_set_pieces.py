"""Set pieces that animate or smoke."""

import numpy as np
from support.islands import island_for

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.scenery_kinds import kinds_in, recipe_of
from coven_rush.view.terrain.terrain_view import FRAMES_PER_S, TerrainView
from coven_rush.view.terrain.tree_fade import fade_targets

NO_BUSHES = np.array([], [("x", "f8"), ("y", "f8")])


def frames_and_fires(area_type, scale=GROUND_SCALE):
    """The frames that the area's set piece shows in one loop, and the fires' offsets from it."""
    island, sprites = island_for(123), SpriteRegistry()
    area = next(each for each in island.areas if each.type == area_type)
    x, y = ChunkGenerator(island).plan_with_landmarks(area.id)[0].set_piece
    piece = next(kind for kind in kinds_in(recipe_of(area)) if "/" in kind.name)
    terrain, shown = TerrainView(island, sprites), set()
    no_targets = fade_targets((0.0, 0.0), 1.0, np.empty(0), np.empty(0))
    for tick in range(4):
        scene = SceneBuilder(sprites, Projection(x, y, scale, (320, 180)), scale)
        terrain.draw(scene, no_targets, NO_BUSHES, tick / FRAMES_PER_S)
        shown |= set(scene.solids[0]["sprite"].astype(int).tolist())
    key = sheet_keys.prop(piece.name, scale)
    frames = [n for n in range(4) if sprites.sprite_id(key, FrameKey("stand", n)) in shown]
    return frames, terrain.fires - (x, y, 0)


def test_a_waterfall_plays_on_the_ground_and_is_still_from_the_treetops():
    assert frames_and_fires("ravine")[0] == [0, 1, 2, 3]
    assert frames_and_fires("ravine", TREETOP_SCALE)[0] == [0]


def test_a_cabin_smokes_from_its_chimney():
    _, fires = frames_and_fires("spruce-slopes")
    (chimney,) = fires[np.hypot(*fires.T[:2]) < 5]
    assert chimney[2] > 5

"""A few trees placed by hand, which the real terrain view draws in place of an island's woods."""

import numpy as np
from support.free_nights import free_night

from coven_rush.gfx.draw_list import DrawList, Ground
from coven_rush.gfx.ground_map import GroundMap
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.vertex_layouts import SPRITE
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules import scene_setup
from coven_rush.view.area_lighting import AreaLighting
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.generation.chunk_generator import Chunk, ChunkGenerator
from coven_rush.view.terrain.generation.scenery_rows import scenery_rows
from coven_rush.view.terrain.terrain_view import TerrainView
from coven_rush.view.terrain.tree_fade import canopy_fade

VIEWPORT = Viewport(640, 360, pixel=1)
INLAND = np.array([[[0, 100, 255, 0]]], np.uint8)
DRY_AND_PATHLESS = np.array([[[255, 255, 0, 0]]], np.uint8)
GROUND = GroundMap(0.0, 0.0, 4.0, INLAND, DRY_AND_PATHLESS)


class OneChunk:
    """Stands in for NearbyChunks."""

    def __init__(self, objects):
        self.chunks = [Chunk(INLAND, DRY_AND_PATHLESS, objects, np.empty((0, 2)))]

    def cover(self, visible):
        pass


class Grove:
    """`trees` gives the plant at each place. The camera and the witch are at the origin."""

    def __init__(self, sprites, trees):
        self._game, self._sprites = free_night(123), sprites
        scene_setup.put_witch(self._game, self._game.witches[0], 0.0, 0.0)
        generator = ChunkGenerator(self._game.island)
        kinds = generator.kinds.ids_of(trees.values())
        self._nearby = OneChunk(scenery_rows(np.array(list(trees), float), kinds))
        self._terrain = TerrainView(generator, sprites, GROUND_SCALE)

    def draw(self, seconds=0.0, altitude=1.0):
        """The altitude decides only whether trees fade for the witch."""
        game, projection = self._game, Projection(0.0, 0.0, GROUND_SCALE, VIEWPORT.canvas_size)
        frame = FrameContext(game, game.witches[0], 1.0, seconds, altitude)
        builder = SceneBuilder(self._sprites, projection, GROUND_SCALE)
        self._terrain.draw(builder, frame, self._nearby)
        scene = builder.build(1.0, Ground(GROUND, self._terrain.floors), canopy_fade(frame, []))
        atmosphere = AreaLighting(game, frame.witch).atmosphere(frame, slowed_by_s=0.0)
        return DrawList(VIEWPORT, projection, atmosphere, seconds, [scene], np.zeros(0, SPRITE))

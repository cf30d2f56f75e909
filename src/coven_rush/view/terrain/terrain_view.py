"""Draws the ground and its scenery, from the chunks round the camera."""

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import Floats, FrameKey, Mask
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.rules.island.island import Island
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.chunk_streamer import streamer_for
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.generation.scenery_kinds import BANK, PICKED_BUSH, SAND
from coven_rush.view.terrain.late_sprite_fade import LateSpriteFade
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.scenery_sprites import ScenerySprites
from coven_rush.view.terrain.tree_fade import FadeTargets, canopy_opacity
from coven_rush.view.view_row_records import Rows

FRAMES_PER_S = 8.0


class TerrainView:
    def __init__(self, island: Island, sprites: SpriteRegistry) -> None:
        streamer = streamer_for(island)
        generator = streamer.generator
        self._nearby = NearbyChunks(streamer)
        self._scenery = {scale: ScenerySprites(generator.kinds, sprites, scale) for scale in SCALES}
        self._late_fade = LateSpriteFade(sprites)
        self.floors = {scale: _floors_at(generator, sprites, scale) for scale in SCALES}
        self.fires: Floats = np.empty((0, 3))
        """The places of the fires in and near the view that was last drawn."""

    @property
    def ground(self) -> GroundMap:
        return self._nearby.ground

    def draw(self, scene: SceneBuilder, targets: FadeTargets, picked: Rows, seconds: float) -> None:
        scenery = self._scenery[scene.scale]
        bounds = scenery.bounds(scene)
        self._nearby.update(bounds)
        scenery.set_objects(self._nearby.objects)
        self.fires = scenery.fires[bounds.contains_points(scenery.fires[:, 0], scenery.fires[:, 1])]

        visible = scenery.visible_rows(scene)
        solids = scenery.solids.take(visible)
        if len(looping := scenery.animated[visible].nonzero()[0]):
            solids["sprite"][looping] = scenery.animation_frames(
                visible[looping], int(seconds * FRAMES_PER_S)
            )
        if len(targets.weight):
            tall = scenery.tall[visible]
            sprite_ids = solids["sprite"][tall].astype(np.intp)
            solids["opacity"][tall] = canopy_opacity(
                scene, sprite_ids, solids["place"][tall], targets
            )
        self._late_fade.fade_in(solids, seconds)

        lights = scenery.lights
        lit = bounds.contains_points(lights["place"][:, 0], lights["place"][:, 1])
        if len(picked):
            _show_picked_bushes(scene, solids, picked)
            lit &= ~_is_at_bush(lights, picked)
        scene.solids.append(solids)
        scene.lights.append(lights.compress(lit))


def _is_at_bush(batch: Batch, bushes: Rows) -> Mask:
    return np.isin(batch["place"][:, 0], bushes["x"].astype(np.float32))


def _show_picked_bushes(scene: SceneBuilder, solids: Batch, picked: Rows) -> None:
    bare = _is_at_bush(solids, picked) & (solids["glow"] > 0)
    bush = scene.sprites.sprite_id(sheet_keys.plant(PICKED_BUSH, scene.scale), FrameKey("stand"))
    solids["sprite"][bare], solids["glow"][bare] = bush, 0.0


def _floors_at(generator: ChunkGenerator, sprites: SpriteRegistry, scale: int) -> FloorTiles:
    names = generator.kinds.floors
    tiles = [
        [
            sprites.sprite_id(sheet_keys.floor(name, scale), FrameKey(growth))
            for growth in FLOOR_GROWTHS
        ]
        for name in names
    ]
    beach_m = generator.island.beach_width
    return FloorTiles(np.array(tiles), names.index(SAND), names.index(BANK), beach_m)

"""The ground and all that stands on it, from the chunks round the camera."""

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.ground_map import Floors, GroundMap
from coven_rush.gfx.prop_poses import FLOOR_GROWTHS
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import Floats, Frame, Mask
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.rules.island.land import Island
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage
from coven_rush.view.terrain.chunk_streamer import nursery_for
from coven_rush.view.terrain.generation.chunk_generator import Woodland
from coven_rush.view.terrain.generation.kind_ids import BANK, PICKED_BUSH, SAND
from coven_rush.view.terrain.nearby_chunks import Surroundings
from coven_rush.view.terrain.scenery_sprites import Scenery
from coven_rush.view.terrain.stream_fade import Latecomers
from coven_rush.view.terrain.tree_fade import Subjects, canopy_opacity

FRAMES_PER_S = 8.0


class Woods:
    def __init__(self, island: Island, book: SpriteBook) -> None:
        nursery = nursery_for(island)
        woodland = nursery.woodland
        self._surroundings = Surroundings(nursery)
        self._scenery = {scale: Scenery(woodland.kinds, book, scale) for scale in SCALES}
        self._latecomers = Latecomers(book)
        self.floors = {scale: _floors_at(woodland, book, scale) for scale in SCALES}
        self.fires: Floats = np.empty((0, 3))
        """The places of the fires in and near the picture that was last drawn."""

    @property
    def ground(self) -> GroundMap:
        return self._surroundings.ground

    def draw(self, stage: Stage, subjects: Subjects, picked: Rows, seconds: float) -> None:
        scenery = self._scenery[stage.scale]
        bounds = scenery.bounds(stage)
        self._surroundings.cover(bounds)
        scenery.arrange(self._surroundings.things)
        self.fires = scenery.fires[bounds.holds(scenery.fires[:, 0], scenery.fires[:, 1])]

        seen = scenery.seen(stage)
        solids = scenery.solids.take(seen)
        if len(looping := scenery.loops[seen].nonzero()[0]):
            solids["sprite"][looping] = scenery.frame(seen[looping], int(seconds * FRAMES_PER_S))
        if len(subjects.weight):
            tall = scenery.tall[seen]
            numbers = solids["sprite"][tall].astype(np.intp)
            solids["opacity"][tall] = canopy_opacity(
                stage, numbers, solids["place"][tall], subjects
            )
        self._latecomers.fade_in(solids, seconds)

        lights = scenery.lights
        lit = bounds.holds(lights["place"][:, 0], lights["place"][:, 1])
        if len(picked):
            _strip_bushes(stage, solids, picked)
            lit &= ~_at(lights, picked)
        stage.solids.append(solids)
        stage.lights.append(lights.compress(lit))


def _at(batch: Batch, bushes: Rows) -> Mask:
    return np.isin(batch["place"][:, 0], bushes["x"].astype(np.float32))


def _strip_bushes(stage: Stage, solids: Batch, picked: Rows) -> None:
    bare = _at(solids, picked) & (solids["glow"] > 0)
    bush = stage.book.number(sheet_keys.plant(PICKED_BUSH, stage.scale), Frame("stand"))
    solids["sprite"][bare], solids["glow"][bare] = bush, 0.0


def _floors_at(woodland: Woodland, book: SpriteBook, scale: int) -> Floors:
    names = woodland.kinds.floors
    tiles = [
        [book.number(sheet_keys.floor(name, scale), Frame(growth)) for growth in FLOOR_GROWTHS]
        for name in names
    ]
    beach_m = woodland.island.beach_width
    return Floors(np.array(tiles), names.index(SAND), names.index(BANK), beach_m)

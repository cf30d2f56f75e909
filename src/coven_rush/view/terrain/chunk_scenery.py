"""One chunk's scenery at one scale: a batch that stays on the GPU, and what little changes."""

from math import inf
from typing import Final

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.draw_list import StaticBatch
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Bounds
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import Pair, Place, SpriteWriter
from coven_rush.view.effects.smoke import draw_smoke
from coven_rush.view.primitives import moved
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.generation.scenery_kinds import PICKED_BUSH
from coven_rush.view.terrain.generation.scenery_rows import SceneryRows
from coven_rush.view.terrain.scenery_models import SceneryModel

FRAMES_PER_S: Final = 8.0
RIPE_GLOW: Final = 0.44
"""Berries are food, and must be told from mere scenery."""


class SceneryObject:
    def __init__(
        self, model: SceneryModel, place: Place, age: float, tint: Rgb, flat: bool
    ) -> None:
        self.model = model
        self.place = place
        self.sprite = model.frames[int(age * len(model.frames))]
        self._tint = tint
        self._flat = flat or model.flat

    def point_at(self, offset: Place) -> Place:
        return moved(self.place, (offset[0] * self.model.facing, offset[1], offset[2]))

    def write(self, solids: SpriteWriter, sprite: int, glow: float = 0.0) -> None:
        solids.add(
            sprite,
            self.place,
            stretch=(self.model.facing, 1.0),
            tint=self._tint,
            glow=glow,
            flash=self.model.season - 1.0,
            stance=Stance.FLAT if self._flat else Stance.SCENERY,
            fades_as=sprite if self.model.tall and not self._flat else 0,
            opaque_s=self.model.opaque_s,
        )


class ChunkScenery:
    def __init__(self, rows: SceneryRows, models: list[SceneryModel]) -> None:
        self._reach = Bounds(inf, inf, -inf, -inf)
        """The ground that its sprites and their shadows cover on the canvas."""
        self._tallest_m = 0.0
        self._changing: list[SceneryObject] = []
        self._glowing: list[SceneryObject] = []
        self._fires: list[Place] = []
        self._unbaked: list[SceneryModel] = []
        still, opaque_s = SpriteWriter(), 0.0
        for each in _objects_nearest_first(rows, models):
            model = each.model
            self._include(each)
            opaque_s = max(opaque_s, model.opaque_s)
            if model.animated or model.bears_berries:
                self._changing.append(each)
            else:
                each.write(still, each.sprite)
            if model.light is not None:
                self._glowing.append(each)
            if model.fire_at is not None:
                self._fires.append(each.point_at(model.fire_at))
            if not model.baked and model not in self._unbaked:
                self._unbaked.append(model)
        self.batch = StaticBatch(still.batch(), opaque_s)

    @property
    def is_stale(self) -> bool:
        """Whether a sheet has arrived since it was made."""
        return any(model.baked for model in self._unbaked)

    def draw(self, scene: SceneBuilder, near: Bounds, picked: set[Pair], seconds: float) -> None:
        """`near` is where a light can stand and be seen. `picked` are the bare bushes there."""
        for each in self._glowing:
            x, y, _ = each.place
            light = each.model.light
            if light is not None and near.contains(x, y) and (x, y) not in picked:
                scene.lights.add(each.point_at(light.at), light.colour, light.reach_m)
        for fire in self._fires:
            draw_smoke(scene, fire, seconds)
        if not self._is_in_view(scene):
            return
        scene.scenery.append(self.batch)
        for each in self._changing:
            _draw_changing(scene, each, picked, seconds)
        for model in self._unbaked:
            model.missed_s = seconds

    def _include(self, each: SceneryObject) -> None:
        x, y, _ = each.place
        model, reach = each.model, self._reach
        reach.west = min(reach.west, x - model.beside_m)
        reach.east = max(reach.east, x + model.beside_m)
        reach.south = min(reach.south, y - model.below_m)
        reach.north = max(reach.north, y + model.height_m * HEIGHT_SQUASH / GROUND_SQUASH)
        self._tallest_m = max(self._tallest_m, model.height_m)

    def _is_in_view(self, scene: SceneBuilder) -> bool:
        view = scene.projection.bounds()
        # Tall things show from beyond the horizon.
        view.north = scene.projection.bounds(height=self._tallest_m).north
        return view.overlaps(self._reach)


def _objects_nearest_first(rows: SceneryRows, models: list[SceneryModel]) -> list[SceneryObject]:
    """In that order the depth test saves the most work."""
    rows = rows.take(rows["place"][:, 1].argsort(kind="stable"))
    kinds: list[int] = rows["kind"].tolist()
    places: list[list[float]] = rows["place"].tolist()
    ages: list[float] = rows["age"].tolist()
    tints: list[list[float]] = rows["tint"].tolist()
    flats: list[bool] = rows["flat"].tolist()
    objects = []
    for row, kind in enumerate(kinds):
        if models[kind].frames:
            x, y = places[row]
            red, green, blue = tints[row]
            tint = (red, green, blue)
            objects.append(SceneryObject(models[kind], (x, y, 0.0), ages[row], tint, flats[row]))
    return objects


def _draw_changing(
    scene: SceneBuilder, each: SceneryObject, picked: set[Pair], seconds: float
) -> None:
    frames = each.model.frames
    x, y, _ = each.place
    if not each.model.bears_berries:
        each.write(scene.solids, frames[int(seconds * FRAMES_PER_S) % len(frames)])
    elif (x, y) in picked:
        bare = scene.sprites.sheet(sheet_keys.plant(PICKED_BUSH, scene.scale)).frame("stand")
        each.write(scene.solids, bare)
    else:
        each.write(scene.solids, each.sprite, RIPE_GLOW)

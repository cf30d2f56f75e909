"""Everything that one frame shows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coven_rush.drawing.batches import Batch
from coven_rush.drawing.colour import Rgb
from coven_rush.drawing.projection import Projection, Screen
from coven_rush.drawing.sprite import Bytes, Ints

SHORE_RANGE_M = 64.0


class GroundMap(NamedTuple):
    west: float
    south: float
    cell_m: float
    cells: Bytes
    """Rows from the south. Each cell: floor, wear, distance inland and nothing.

    The distance runs from 0 to 255 over SHORE_RANGE_M each side of the waterline.
    """


class Floors(NamedTuple):
    tiles: Ints
    """For each floor, the sprite of each growth."""
    sand: int
    sea: int
    beach_m: float


class Atmosphere(NamedTuple):
    shade: Rgb
    """The light that reaches everywhere."""
    moonlight: Rgb
    night_sight: float
    """How far warm colours turn cold away from the party."""
    rim: Rgb
    mist: Rgb
    fog: Rgb
    fog_from: tuple[float, float]
    fog_start_m: float
    fog_full_m: float
    zenith: Rgb
    tilt_shift_px: float
    stillness: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    """A circle's x, y and radius, and how grey the world outside it has turned."""


@dataclass(frozen=True)
class Scene:
    """The world at one of the two baked scales."""

    baked_scale: int
    opacity: float
    """Over the scene before it, while one scale fades into the other."""
    ground: GroundMap
    floors: Floors
    solids: Batch
    """Lit sprites, nearest first. Those with an opacity under 1 are seen through."""
    overlays: Batch
    """Sprites that take no light and keep their size, in the order drawn."""
    strokes: Batch
    zones: Batch
    lights: Batch
    """Strongest first."""


@dataclass(frozen=True)
class DrawList:
    screen: Screen
    projection: Projection
    atmosphere: Atmosphere
    seconds: float
    """Drives the wind, the mist and the stars."""
    scenes: list[Scene]
    hud: Batch
    """Sprites placed in art pixels right of and down from the top left."""

    def sprite_numbers(self) -> Ints:
        """Of every sprite that the frame draws."""
        numbers = [self.hud["sprite"]]
        for scene in self.scenes:
            floors = scene.floors
            kinds = [floors.sand, floors.sea, *np.unique(scene.ground.cells[..., 0])]
            numbers += [scene.solids["sprite"], scene.overlays["sprite"], *floors.tiles[kinds]]
        return np.concatenate(numbers).astype(np.intp)

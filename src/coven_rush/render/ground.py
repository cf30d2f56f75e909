"""What `shaders/ground.frag.glsl` reads."""

import moderngl
import numpy as np

from coven_rush.drawing.ground import SHORE_RANGE_M, Floors, GroundMap
from coven_rush.render.uniforms import Values


def ground_values(context: moderngl.Context, ground: GroundMap, floors: Floors) -> Values:
    cells = context.texture(ground.cells.shape[1::-1], 4, ground.cells.tobytes())
    cells.repeat_x = cells.repeat_y = False
    tiles = floors.tiles.astype(np.float32)
    return {
        "ground": cells,
        "ground_grid": (ground.west, ground.south, ground.cell_m),
        "floor_tiles": context.texture(tiles.shape[::-1], 1, tiles.tobytes(), dtype="f4"),
        "shore_floors": (floors.sand, floors.sea),
        "shore": (floors.beach_m, SHORE_RANGE_M),
    }

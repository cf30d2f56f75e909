"""Bakes a floor as three seamless tiles: lush, plain and worn."""

from coven_rush.art.bake_budget import bake_budget
from coven_rush.art.floors.layers import TilesByGrowth, paint_mottle, paint_scatter, paint_slabs
from coven_rush.art.floors.tile_canvas import FloorTile
from coven_rush.art.stylise import TILE, stylise
from coven_rush.content.art.floors import Floor, MottleLayer, ScatterLayer, SlabLayer, floors
from coven_rush.content.packs import file_of
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet, SheetKey

FAR_CONTRAST = 0.75
"""From the treetops the ground has less contrast, so that it does not compete with the crowns."""


def generate_floor(key: SheetKey) -> Sheet:
    floor = floors()[key.name]
    with bake_budget(file_of("floors", key.name), "layers"):
        return floor_sheet(floor, key.scale)


def floor_sheet(floor: Floor, scale: int) -> Sheet:
    near = scale >= GROUND_SCALE
    tiles: TilesByGrowth = {
        "lush": FloorTile(floor.ground.lush),
        "plain": FloorTile(floor.ground.plain),
        "worn": FloorTile(floor.ground.worn),
    }
    for number, layer in enumerate(floor.layers):
        rng = seeded_rng("floor", floor.ground.plain, number)
        match layer:
            case MottleLayer():
                paint_mottle(tiles, layer, rng, near=near)
            case ScatterLayer():
                paint_scatter(tiles, layer, rng, near=near)
            case SlabLayer():
                paint_slabs(tiles, layer, rng, near=near)
    contrast = floor.contrast * (1 if near else FAR_CONTRAST)
    return {
        FrameKey(growth): stylise(tile.to_canvas(contrast), TILE) for growth, tile in tiles.items()
    }

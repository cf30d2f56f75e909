"""Bakes a floor's three growths as seamless tiles."""

from coven_rush.art.floors.layers import Tiles, lay_mottle, lay_scatter, lay_slabs
from coven_rush.art.floors.tile import Tile
from coven_rush.art.limits import baking_record
from coven_rush.art.stylise import TILE, stylise
from coven_rush.content.art.floors import Floor, Mottle, Scatter, Slabs, floors
from coven_rush.content.packs import file_of
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import GROUND_SCALE, Frame, Sheet, SheetKey

FAR_CONTRAST = 0.75
"""From the treetops the ground should lie quiet behind the crowns."""


def generate_floor(key: SheetKey) -> Sheet:
    floor = floors()[key.name]
    with baking_record(file_of("floors", key.name), "layers"):
        return floor_sheet(floor, key.scale)


def floor_sheet(floor: Floor, scale: int) -> Sheet:
    near = scale >= GROUND_SCALE
    tiles: Tiles = {
        "lush": Tile(floor.ground.lush),
        "plain": Tile(floor.ground.plain),
        "worn": Tile(floor.ground.worn),
    }
    for number, layer in enumerate(floor.layers):
        dice = dice_named("floor", floor.ground.plain, number)
        match layer:
            case Mottle():
                lay_mottle(tiles, layer, dice, near=near)
            case Scatter():
                lay_scatter(tiles, layer, dice, near=near)
            case Slabs():
                lay_slabs(tiles, layer, dice, near=near)
    contrast = floor.contrast * (1 if near else FAR_CONTRAST)
    return {Frame(growth): stylise(tile.canvas(contrast), TILE) for growth, tile in tiles.items()}

"""The bedroom's sheets, by name. There are several, so that both workers share the baking."""

from coven_rush.art.bedroom.flat_sprites import trimmings_sheet
from coven_rush.art.bedroom.floor_and_walls import floor_sheet, wall_sheet
from coven_rush.art.bedroom.furniture import bake_parts, furnishing_sheet
from coven_rush.content.art.bedroom import furniture, keepsakes, room_decor
from coven_rush.gfx.sprite import FrameKey, Sheet, SheetKey

UNDERSIDE_M = 26.0
"""The trunk goes down this far, so that its end is off screen even in a wide view."""


def generate_bedroom(key: SheetKey) -> Sheet:
    return bedroom_sheet(key.name, key.scale)


def bedroom_sheet(name: str, scale: int) -> Sheet:
    match name:
        case "trimmings":
            return trimmings_sheet(scale)
        case "walls":
            return wall_sheet(scale)
        case "floor":
            return floor_sheet(scale)
        case "tree":
            return {
                FrameKey("underside"): bake_parts(
                    room_decor().underside, scale, down_m=UNDERSIDE_M
                ),
                FrameKey("canopy"): bake_parts(room_decor().canopy, scale, turn=0.0),
            }
        case "furniture":
            sheets = (furnishing_sheet(*each, scale) for each in furniture().items())
            return {frame: sprite for sheet in sheets for frame, sprite in sheet.items()}
        case "keepsakes":
            return {
                FrameKey(island): bake_parts(keepsake.parts, scale, turn=0.0)
                for island, keepsake in keepsakes().items()
            }
    raise KeyError(name)

"""Takes a sheet's key to the record and the generator that make it."""

from coven_rush.art.bedroom.sheet import bedroom_sheet
from coven_rush.art.creatures.overlays import overlay_sheet
from coven_rush.art.creatures.sheet import creature_sheet, waking_legend_sheet
from coven_rush.art.floors.sheet import floor_sheet
from coven_rush.art.icons import icon_sheet, sigil_sheet
from coven_rush.art.lettering import font_sheet
from coven_rush.art.plants.sheet import picked, plant_sheet
from coven_rush.art.props.sheet import prop_sheet
from coven_rush.art.witch.sheet import witch_sheet
from coven_rush.content.floors import floors
from coven_rush.content.font import font
from coven_rush.content.genomes import genomes
from coven_rush.content.icons import icons
from coven_rush.content.looks import look_named
from coven_rush.content.plants import plants
from coven_rush.content.seeded_looks import party_look
from coven_rush.content.sigils import sigils
from coven_rush.drawing.sprite import GROUND_SCALE, Sheet, SheetKey
from coven_rush.drawing.witch_poses import NIGHT_POSES, PARTY_POSES, TREETOP_PARTY_POSES


def bake(key: SheetKey) -> Sheet:
    match key.kind:
        case "creature":
            species, level = key.name.split("/")
            return creature_sheet(genomes()[species], level, key.scale)
        case "waking-legend":
            return waking_legend_sheet(genomes()[key.name], key.scale)
        case "overlays":
            return overlay_sheet(int(key.name))
        case "witch":
            return witch_sheet(look_named(key.name), key.scale, NIGHT_POSES)
        case "party-witch":
            poses = PARTY_POSES if key.scale == GROUND_SCALE else TREETOP_PARTY_POSES
            return witch_sheet(party_look(int(key.name)), key.scale, poses)
        case "plant" if key.name == "picked-bush":
            return plant_sheet(picked(plants()["berry-bush"]), key.scale)
        case "plant":
            return plant_sheet(plants()[key.name], key.scale)
        case "prop":
            return prop_sheet(key.name, key.scale)
        case "bedroom":
            return bedroom_sheet(key.name, key.scale)
        case "floor":
            return floor_sheet(floors()[key.name], key.scale)
    return _bake_flat(key)


def _bake_flat(key: SheetKey) -> Sheet:
    """What is drawn in pixels, and is the same at every scale."""
    match key.kind:
        case "font":
            return font_sheet(font())
        case "icons":
            return icon_sheet(icons())
        case "sigils":
            return sigil_sheet(sigils())
    raise KeyError(key)

"""Takes a sheet's key to the record and the generator that make it."""

from coven_rush.art.bedroom.sheet import bedroom_sheet
from coven_rush.art.creatures.overlays import overlay_sheet
from coven_rush.art.creatures.sheet import creature_sheet, waking_legend_sheet
from coven_rush.art.floors.sheet import floor_sheet
from coven_rush.art.icons import icon_sheet, sigil_sheet
from coven_rush.art.lettering import font_sheet
from coven_rush.art.limits import baking_record, drawing_key
from coven_rush.art.plants.sheet import picked, plant_sheet
from coven_rush.art.props.sheet import prop_sheet
from coven_rush.art.witch.sheet import witch_sheet
from coven_rush.content.art.floors import floors
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.looks import look_named
from coven_rush.content.art.plants import plants
from coven_rush.content.art.props import props
from coven_rush.content.art.seeded_looks import party_look
from coven_rush.content.art.sigils import sigils
from coven_rush.content.packs import file_of
from coven_rush.content.ui.font import font
from coven_rush.content.ui.icons import icons
from coven_rush.gfx.sprite import GROUND_SCALE, Sheet, SheetKey
from coven_rush.gfx.witch_poses import NIGHT_POSES, PARTY_POSES, TREETOP_PARTY_POSES, TREETOP_POSES


def bake(key: SheetKey) -> Sheet:
    """Whatever a pack can replace is baked within the limits, and fails as a `Mistake`."""
    name, _, variant = key.name.partition("/")
    match key.kind:
        case "creature":
            genome = genomes()[name]
            with baking_record(file_of("genomes", name), variant):
                return creature_sheet(genome, variant, key.scale)
        case "waking-legend":
            genome = genomes()[name]
            with baking_record(file_of("genomes", name), "waking"):
                return waking_legend_sheet(genome, key.scale)
        case "plant":
            source = "berry-bush" if name == "picked-bush" else name
            plant = plants()[source]
            with baking_record(file_of("plants", source)):
                return plant_sheet(plant if name == source else picked(plant), key.scale)
        case "prop" if variant and name in props().set_pieces:
            with baking_record(file_of("set-pieces", name)), drawing_key("parts"):
                return prop_sheet(key.name, key.scale)
        case "prop" if name == "treehouse":
            with baking_record(file_of("plants", props().treehouse.crown.leaves_of), "crown"):
                return prop_sheet(name, key.scale)
        case "floor":
            floor = floors()[name]
            with baking_record(file_of("floors", name), "layers"):
                return floor_sheet(floor, key.scale)
    return _bake_built_in(key)


def _bake_built_in(key: SheetKey) -> Sheet:
    match key.kind:
        case "overlays":
            return overlay_sheet(int(key.name))
        case "witch":
            poses = NIGHT_POSES if key.scale == GROUND_SCALE else TREETOP_POSES
            return witch_sheet(look_named(key.name), key.scale, poses)
        case "party-witch":
            poses = PARTY_POSES if key.scale == GROUND_SCALE else TREETOP_PARTY_POSES
            return witch_sheet(party_look(int(key.name)), key.scale, poses)
        case "prop":
            return prop_sheet(key.name, key.scale)
        case "bedroom":
            return bedroom_sheet(key.name, key.scale)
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

"""Every record that a sheet is baked from. It imports no generator, as a warm cache needs none."""

from coven_rush.content.art.bedroom import bedroom_records
from coven_rush.content.art.floors import floor_stamps, floors
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.looks import look_named
from coven_rush.content.art.party_gear import eyes_by_size, gear
from coven_rush.content.art.plant_stamps import leaves
from coven_rush.content.art.plants import plants
from coven_rush.content.art.props import records_for
from coven_rush.content.art.seeded_looks import party_look
from coven_rush.content.art.sigils import sigils
from coven_rush.content.art.witch_kit import witch_records
from coven_rush.content.ui.font import font
from coven_rush.content.ui.icons import icons
from coven_rush.gfx.sprite import SheetKey


def records_of(key: SheetKey) -> list[object]:
    match key.kind:
        case "creature" | "waking-legend":
            return [genomes()[key.name.partition("/")[0]]]
        case "overlays":
            return [eyes_by_size(), gear()]
        case "witch":
            return [look_named(key.name), witch_records()]
        case "party-witch":
            return [party_look(int(key.name)), witch_records()]
        case "plant" if key.name == "picked-bush":
            return [plants()["berry-bush"], leaves()]
        case "plant":
            return [plants()[key.name], leaves()]
        case "prop":
            return records_for(key.name)
        case "floor":
            return [floors()[key.name], floor_stamps()]
        case "bedroom":
            return bedroom_records()
    return _flat_records_of(key)


def _flat_records_of(key: SheetKey) -> list[object]:
    match key.kind:
        case "font":
            return [font()]
        case "icons":
            return [icons()]
        case "sigils":
            return [sigils()]
    raise KeyError(key)

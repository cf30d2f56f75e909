"""The whole set: every sheet that the game may bake."""

from itertools import product

from coven_rush.art.props.sheet import SHEETS as HOME_PROPS
from coven_rush.content.areas import area_types
from coven_rush.content.floors import floors
from coven_rush.content.genomes import LEVELS, genomes
from coven_rush.content.plants import plants
from coven_rush.content.props import props
from coven_rush.drawing import bedroom, sheets
from coven_rush.drawing.sheets import SCALES
from coven_rush.drawing.sprite import GROUND_SCALE, SheetKey
from coven_rush.scenery import kinds


def whole_set() -> list[SheetKey]:
    keys = [sheets.FONT, sheets.ICONS, sheets.SIGILS, *sheets.OVERLAYS]
    keys += [*witch_sheets(), sheets.plant(kinds.PICKED_BUSH, GROUND_SCALE)]
    keys += [bedroom.sheet(*each) for each in product(bedroom.SHEETS, bedroom.SCALES)]
    standing = [kinds.kind_named(name) for name in (*plants(), *props().forest)]
    standing += [kind for area in area_types().values() for kind in kinds.set_piece_of(area.recipe)]
    for scale in SCALES:
        keys += [sheets.prop(name, scale) for name in HOME_PROPS]
        keys += [kind.sheet(scale) for kind in standing if kind.shows_at(scale)]
        keys += [sheets.creature(*each, scale) for each in product(genomes(), LEVELS)]
        keys += [sheets.waking_legend(species, scale) for species in genomes()]
        keys += [sheets.floor(name, scale) for name in floors()]
    return list(dict.fromkeys(keys))


def witch_sheets() -> list[SheetKey]:
    own = [sheets.witch(scale, hatted=hatted) for scale, hatted in product(SCALES, (True, False))]
    guests = product(range(sheets.PARTY_WITCHES), SCALES)
    return own + [sheets.party_witch(number, scale) for number, scale in guests]

"""The whole set: every sheet that the game may bake."""

from itertools import product

from coven_rush.art.props.sheet import SHEETS as HOME_PROPS
from coven_rush.content.art.floors import floors
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.art.plants import plants
from coven_rush.content.art.props import props
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.view.terrain.generation import kind_ids


def whole_set() -> list[SheetKey]:
    keys = [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS, *sheet_keys.OVERLAYS]
    keys += [*witch_sheets(), sheet_keys.plant(kind_ids.PICKED_BUSH, GROUND_SCALE)]
    keys += [
        bedroom_layout.sheet(*each)
        for each in product(bedroom_layout.SHEETS, bedroom_layout.SCALES)
    ]
    standing = [kind_ids.kind_named(name) for name in (*plants(), *props().forest)]
    standing += [
        kind for area in area_types().values() for kind in kind_ids.set_piece_of(area.recipe)
    ]
    for scale in SCALES:
        keys += [sheet_keys.prop(name, scale) for name in HOME_PROPS]
        keys += [kind.sheet(scale) for kind in standing if kind.shows_at(scale)]
        keys += [sheet_keys.creature(*each, scale) for each in product(genomes(), LEVELS)]
        keys += [sheet_keys.waking_legend(species, scale) for species in genomes()]
        keys += [sheet_keys.floor(name, scale) for name in floors()]
    return list(dict.fromkeys(keys))


def witch_sheets() -> list[SheetKey]:
    own = [
        sheet_keys.witch(scale, hatted=hatted) for scale, hatted in product(SCALES, (True, False))
    ]
    guests = product(range(sheet_keys.PARTY_WITCHES), SCALES)
    return own + [sheet_keys.party_witch(number, scale) for number, scale in guests]

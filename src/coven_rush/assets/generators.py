"""The table of sprite generators, with a row for each kind of sheet.

A row names its generator without importing it, because a launch with a full cache needs none.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import product, starmap
from typing import NamedTuple

from coven_rush.content.art.area_themes import DEFAULT_THEME, area_themes
from coven_rush.content.art.bedroom import bedroom_records
from coven_rush.content.art.floors import floor_stamps, floors
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.art.party_gear import eyes_by_size, gear
from coven_rush.content.art.plant_stamps import leaves
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import prop_records, props
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.random_look_generator import guest_look
from coven_rush.content.art.sea_chart import chart_design, chart_stamps
from coven_rush.content.art.sigils import sigils
from coven_rush.content.art.witch_looks import decode_look
from coven_rush.content.art.witch_parts import witch_records
from coven_rush.content.tour.islands import island_pictures
from coven_rush.content.ui.font import font
from coven_rush.content.ui.icons import icons
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.chart_sizes import CHART_SIZES, WALL_SHEET
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, Sheet, SheetKey
from coven_rush.view.terrain.generation import scenery_kinds


class SheetGenerator(NamedTuple):
    module: str
    """An edit to this module, or to anything that it imports, rebakes every sheet of the kind."""
    function: str
    """The name of a function in that module, which takes a `SheetKey` and returns the `Sheet`."""
    records: Callable[[SheetKey], list[object]]
    """Every record that the function reads for a sheet. A change to one rebakes that sheet."""
    all_keys: Callable[[], Iterable[SheetKey]]
    """The sheets of the kind that the art check, the export and the pack check bake.

    Of a family of variants it names only a sample.
    """


def bake(key: SheetKey) -> Sheet:
    generator = GENERATORS[key.kind]
    sheet: Sheet = getattr(import_module(generator.module), generator.function)(key)
    return sheet


def records_of(key: SheetKey) -> list[object]:
    return GENERATORS[key.kind].records(key)


def all_sheet_keys() -> list[SheetKey]:
    keys = (key for generator in GENERATORS.values() for key in generator.all_keys())
    return list(dict.fromkeys(keys))


def _witch_keys() -> list[SheetKey]:
    variants = product(SCALES, (True, False))
    return [sheet_keys.witch(scale, hatted=hatted) for scale, hatted in variants]


def _guest_keys() -> list[SheetKey]:
    names = [VariantName("guest", theme).text for theme in area_themes()]
    return list(starmap(sheet_keys.party_witch, product(names, SCALES)))


def _bedroom_keys() -> list[SheetKey]:
    variants = product(bedroom_layout.SHEET_NAMES, bedroom_layout.SCALES)
    return [bedroom_layout.sheet_key(name, scale) for name, scale in variants]


def _plant_records(key: SheetKey) -> list[object]:
    name = scenery_kinds.BERRY_BUSH if key.name == scenery_kinds.PICKED_BUSH else key.name
    return [plants()[name], leaves()]


def _plant_keys() -> list[SheetKey]:
    picked_bush = sheet_keys.plant(scenery_kinds.PICKED_BUSH, GROUND_SCALE)
    return [picked_bush, *_scenery_keys([scenery_kinds.kind_named(name) for name in plants()])]


def _prop_records(key: SheetKey) -> list[object]:
    name, theme, _ = VariantName.parse(key.name)
    if not theme and name != "soundsystem":
        return prop_records(name)
    return [*prop_records(name), area_themes()[theme or DEFAULT_THEME]]


def _prop_keys() -> list[SheetKey]:
    # Only the generator knows home's props, and only the tools ask for this list.
    from coven_rush.art.props.sheet import SHEET_BAKERS

    scenery = [scenery_kinds.kind_named(name) for name in props().forest]
    for area in area_types().values():
        scenery += scenery_kinds.set_piece_kinds(area.recipe)
    names = list(SHEET_BAKERS)
    for turn, theme in enumerate(area_themes()):
        build = turn % len(props().soundsystem)
        names += [VariantName("soundsystem", theme, build).text, VariantName("lantern", theme).text]
    of_the_party = [sheet_keys.prop(name, scale) for scale, name in product(SCALES, names)]
    return of_the_party + _scenery_keys(scenery)


def _scenery_keys(kinds: list[scenery_kinds.SceneryKind]) -> list[SheetKey]:
    return [
        kind.sheet(scale) for scale, kind in product(SCALES, kinds) if kind.is_visible_at(scale)
    ]


def _creature_keys() -> list[SheetKey]:
    variants = product(SCALES, genomes(), LEVELS)
    return [sheet_keys.creature(species, level, scale) for scale, species, level in variants]


GENERATORS = {
    "font": SheetGenerator(
        module="coven_rush.art.font",
        function="generate_font",
        records=lambda _: [font()],
        all_keys=lambda: [sheet_keys.FONT, sheet_keys.INK_FONT],
    ),
    "icons": SheetGenerator(
        module="coven_rush.art.icons",
        function="generate_icons",
        records=lambda _: [icons()],
        all_keys=lambda: [sheet_keys.ICONS],
    ),
    "sigils": SheetGenerator(
        module="coven_rush.art.icons",
        function="generate_sigils",
        records=lambda _: [sigils()],
        all_keys=lambda: [sheet_keys.SIGILS],
    ),
    "overlays": SheetGenerator(
        module="coven_rush.art.creatures.eye_and_gear_overlays",
        function="generate_overlays",
        records=lambda _: [eyes_by_size(), gear()],
        all_keys=lambda: sheet_keys.OVERLAYS,
    ),
    "witch": SheetGenerator(
        module="coven_rush.art.witch.sheet",
        function="generate_witch",
        records=lambda key: [decode_look(key.name), witch_records()],
        all_keys=_witch_keys,
    ),
    "party-witch": SheetGenerator(
        module="coven_rush.art.witch.sheet",
        function="generate_party_witch",
        records=lambda key: [guest_look(key.name), witch_records()],
        all_keys=_guest_keys,
    ),
    "bedroom": SheetGenerator(
        module="coven_rush.art.bedroom.sheet",
        function="generate_bedroom",
        records=lambda _: bedroom_records(),
        all_keys=_bedroom_keys,
    ),
    "sea-chart": SheetGenerator(
        module="coven_rush.art.sea_chart.sheet",
        function="generate_sea_chart",
        records=lambda _: [chart_design(), chart_stamps(), island_pictures(), font()],
        all_keys=lambda: [WALL_SHEET, *(size.sheet for size in CHART_SIZES)],
    ),
    "prop": SheetGenerator(
        module="coven_rush.art.props.sheet",
        function="generate_prop",
        records=_prop_records,
        all_keys=_prop_keys,
    ),
    "plant": SheetGenerator(
        module="coven_rush.art.plants.sheet",
        function="generate_plant",
        records=_plant_records,
        all_keys=_plant_keys,
    ),
    "creature": SheetGenerator(
        module="coven_rush.art.creatures.sheet",
        function="generate_creature",
        records=lambda key: [genomes()[key.name.partition("/")[0]]],
        all_keys=_creature_keys,
    ),
    "waking-legend": SheetGenerator(
        module="coven_rush.art.creatures.sheet",
        function="generate_waking_legend",
        records=lambda key: [genomes()[key.name]],
        all_keys=lambda: starmap(sheet_keys.waking_legend, product(genomes(), SCALES)),
    ),
    "dancer": SheetGenerator(
        module="coven_rush.art.creatures.dancing_portrait",
        function="generate_dancer",
        records=lambda key: [genomes()[key.name.partition("/")[0]], gear()],
        all_keys=lambda: [sheet_keys.dancer(species, "adult") for species in genomes()],
    ),
    "floor": SheetGenerator(
        module="coven_rush.art.floors.sheet",
        function="generate_floor",
        records=lambda key: [floors()[key.name], floor_stamps()],
        all_keys=lambda: starmap(sheet_keys.floor, product(floors(), SCALES)),
    ),
}
"""By `SheetKey.kind`."""

"""Loads all the content, and checks that every record that it names exists."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec import to_builtins
from msgspec.structs import astuple

from coven_rush.content.art.area_themes import area_themes
from coven_rush.content.art.attack_looks import attack_looks
from coven_rush.content.art.bedroom import bedroom_records, keepsakes
from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.floors import floors
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.particle_bursts import Burst, bursts
from coven_rush.content.art.party import party
from coven_rush.content.art.party_gear import gear
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.random_look_generator import look_rules
from coven_rush.content.art.sea_chart import chart_design
from coven_rush.content.art.sigils import sigils
from coven_rush.content.art.weather import weathers
from coven_rush.content.art.witch_parts import witch_records
from coven_rush.content.audio.validation import sound_references
from coven_rush.content.loading import DATA_FOLDER, read_table, suggest
from coven_rush.content.packs import file_of, packs
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import Kit, prize_favours, tour_night
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tour.prizes import PrizeKind
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.font import font
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.content.ui.hud_text_and_colours import (
    brief_texts,
    forecast_texts,
    friend_names,
    lessons,
    map_colours,
    news_texts,
)
from coven_rush.content.ui.icons import icons
from coven_rush.content.ui.prize_texts import prize_texts
from coven_rush.content.ui.results import results_texts, score_points
from coven_rush.content.ui.sea_chart_texts import sea_chart_texts
from coven_rush.content.ui.tuning_panel import knobs
from coven_rush.content.user_error import UserError
from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.content.world.areas import Species, area_types, home_recipe
from coven_rush.content.world.attacks import attacks
from coven_rush.content.world.buffs import Modifiers, buffs
from coven_rush.content.world.favours import favours
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.content.world.shores import shores

LOADERS = (
    font,
    witch_records,
    look_rules,
    bedroom_records,
    presentation,
    knobs,
    lessons,
    news_texts,
    forecast_texts,
    friend_names,
    map_colours,
    results_texts,
    score_points,
    brief_texts,
    guest_book_texts,
    sea_chart_texts,
    chart_design,
    gear,
)
"""The loaders of content that refers to no other content, and so only needs loading."""
MAX_AREAS = 400
MAX_FLOORS_IN_AREAS = 250
"""The ground map holds a floor's index in one byte, and home and the shores need a few."""


def validate_content() -> str:
    """Checks all the content, and returns a summary of how much there is."""
    for load in LOADERS:
        load()
    check_recipe("home.toml", home_recipe())
    _check_names("bursts.toml", "icon", _icons_of(bursts().values()), icons())
    _check_names("party.toml", "icon", _icons_of(astuple(party().sparkles)), icons())
    for name, look in attack_looks().items():
        named = [look.trail.icon, *(missile.icon for missile in look.missiles)]
        named += _icons_of(look.every_burst)
        _check_names(f"attack_looks.toml: {name}", "icon", named, icons())
    for reference in sound_references():
        _check_names(*reference)
    _check_shores()
    _check_garlands()
    validate_areas()
    # A pack holds neither of these, and is free to take a favour's name or a headliner's area.
    if not packs():
        _check_favours()
        _check_headliners()
        _check_tour()
        _check_prizes()
    counts = f"{len(area_types())} areas, {len(genomes())} species, {len(plants())} plants"
    return f"{counts} and {len(floors())} floors"


def validate_areas() -> None:
    """Checks the areas and the records that they name, which is all that a pack can add."""
    _check_area_counts()
    first_by_name: dict[str, Species] = {}
    for name, area_type in area_types().items():
        file, species = str(file_of("areas", name)), area_type.species
        check_recipe(file, area_type.recipe)
        if area_type.tour_only and not _is_shipped_for_the_tour(name):
            problem = "only an area that replaces one of the Tour's own can have it"
            raise UserError(f"{file}: tour_only: {problem}. Remove that line.")
        _check_names(f"{file}: species.attack", "attack", [species.attack], attacks())
        _check_names(f"{file}: species.legend_attack", "attack", [species.legend_attack], attacks())
        _check_names(f"{file}: species.name", "genome", [species.name], genomes())
        for table, known in (("sigil", sigils()), ("buff", buffs())):
            if species.name not in known:
                genome = file_of("genomes", species.name)
                raise UserError(f"{genome}: {table}: a species needs one. Add a [{table}] table.")
        if first_by_name.setdefault(species.name, species) != species:
            problem = f"another area has a {species.name} with other figures"
            raise UserError(f"{file}: species: {problem}. Make the two the same, or rename one.")


def _is_shipped_for_the_tour(area_type: str) -> bool:
    """Any other area, if kept for the Tour, would be on no island or be missed by free nights."""
    shipped = DATA_FOLDER / "areas" / f"{area_type}.toml"
    return shipped.is_file() and bool(read_table(shipped).get("tour_only"))


def _check_favours() -> None:
    lasting = {name: favour for name, favour in favours().items() if favour.treat is None}
    if shared := favours().keys() & buffs().keys():
        raise UserError(f"favours.toml: {min(shared)}: a species' buff has this name. Rename it.")
    caps = load_tuning("rush").buff_caps
    for name, favour in lasting.items():
        source = f"favours.toml: {name}"
        others = [other for other in (*lasting, *buffs()) if other != name]
        _check_names(f"{source}.parents", "favour or buff", favour.parents, others)
        if Modifiers().room_for(favour.gives, caps) == 0:
            raise UserError(
                f"{source}.gives: [buff_caps] allows none of it, so it is never offered."
            )


def _check_headliners() -> None:
    species = {area_type.species.name for area_type in area_types().values()}
    for name in headliner_acts():
        _check_names(f"headliners/{name}.toml", "species", [name], sorted(species))


def _check_area_counts() -> None:
    named: set[str] = set()
    for number, (name, area_type) in enumerate(area_types().items(), start=1):
        named |= {area_type.recipe.floor, area_type.recipe.path}
        if len(named) > MAX_FLOORS_IN_AREAS:
            problem = f"the areas have over the limit of {MAX_FLOORS_IN_AREAS} floors between them"
            raise UserError(f"{file_of('areas', name)}: recipe.floor: {problem}. Share some.")
        if number > MAX_AREAS:
            problem = f"there are over the limit of {MAX_AREAS} areas"
            raise UserError(f"{file_of('areas', name)}: {problem}. Leave some out.")


def check_recipe(file: str, recipe: AreaRecipe) -> None:
    """Refuses a floor, plant, prop or set piece that does not exist."""
    for key, floor in (("floor", recipe.floor), ("path", recipe.path)):
        _check_names(f"{file}: recipe.{key}", "floor", [floor], floors())
    for key, names in recipe.scenery_names().items():
        _check_names(f"{file}: recipe.{key}", "plant or prop", names, [*plants(), *props().forest])
    if recipe.set_piece:
        _check_names(
            f"{file}: recipe.set_piece", "set piece", [recipe.set_piece], props().set_pieces
        )


def _check_shores() -> None:
    for name, shore in shores().items():
        source = f"shores.toml: {name}"
        _check_names(source, "floor", shore.floors, floors())
        _check_names(source, "plant or prop", shore.scenery, [*plants(), *props().forest])


def _check_garlands() -> None:
    garlands = party().garlands
    _check_names("party.toml", "icon", [garland.icon for garland in garlands.values()], icons())
    for name, theme in area_themes().items():
        _check_names(f"props/themes/{name}.toml", "garland", theme.garlands, garlands)


def _icons_of(outer_bursts: Iterable[Burst]) -> Iterator[str]:
    for burst in outer_bursts:
        yield burst.icon
        yield from _icons_of(burst.also)


def _check_tour() -> None:
    _check_names("tour/prize_favours.toml", "favour", prize_favours(), favours())
    always_offered = favours().keys() - set(prize_favours())
    for name, charm in charms().items():
        source = f"tour/charms.toml: {name}"
        _check_names(source, "favour that is no prize", charm.favours, always_offered)
        _check_scales(source, charm.scales)
    for name, rule in house_rules().items():
        _check_scales(f"tour/house_rules.toml: {name}", rule.scales)
    for name, island in tour_islands().items():
        source = f"islands/{name}.toml"
        _check_names(source, "area type", island.area_types, area_types())
        _check_names(source, "weather", filter(None, [island.weather]), weathers())
        natives = {area_types()[kind].species.name for kind in island.area_types}
        _check_names(source, "native act", [island.headliner], natives & headliner_acts().keys())
        if night_tuning(tour_night(name, Kit())).island.areas < len(island.area_types):
            raise UserError(f"{source}: it has too few areas for one of each of its area types.")


def _check_scales(source: str, scales: Mapping[str, float]) -> None:
    numbers = [
        f"{table}.{knob}"
        for table, figures in to_builtins(load_tuning()).items()
        for knob, figure in figures.items()
        if type(figure) in (int, float)
    ]
    _check_names(source, "knob", scales, numbers)


def _check_prizes() -> None:
    given = [(f"tour/feats.toml: {name}", feat.prize) for name, feat in feats().items()]
    for name, island in tour_islands().items():
        given += [(f"islands/{name}.toml", prize) for prizes in island.prizes for prize in prizes]
    named: dict[PrizeKind, Collection[str]] = {"favour": prize_favours(), "charm": charms()}
    named |= prize_texts().things
    for source, prize in given:
        _check_names(source, f"prize {prize.kind}", [prize.name], named[prize.kind])
        _check_names(source, "icon", [f"{prize.kind}-{prize.name}"], icons())
    _check_names("tour/prizes.toml", "keepsake", named["keepsake"], keepsakes())


def _check_names(source: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise UserError(
                f"{source}: there is no {what} called {name}. {suggest(name, list(known))}"
            )

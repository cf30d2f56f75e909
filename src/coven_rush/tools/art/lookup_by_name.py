"""Finds art by family and name, with its sheet and the area where it appears."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from coven_rush.art.props.sheet import SHEET_BAKERS
from coven_rush.content.art.floors import floors
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.witch_looks import Broom, BroomKind, HatLook, HatShape, Look
from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError
from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.content.world.areas import area_types, home_recipe
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey

FAMILIES = ("creatures", "trees", "props", "floors", "witches")
OWN_WITCH = "witch"
HATS = tuple(shape for shape in get_args(HatShape) if shape != "none")
BROOMS: tuple[BroomKind, ...] = get_args(BroomKind)


class Subject(NamedTuple):
    """One thing that the art tools can show, such as the fox among the creatures."""

    family: str
    name: str


def names_in(family: str) -> list[str]:
    """A family's names. A witch is named for the hat or broom that replaces the default one."""
    match family:
        case "creatures":
            return sorted(genomes())
        case "trees":
            return sorted(plants(), key=lambda name: plants()[name].wood is None)
        case "props":
            return [*SHEET_BAKERS, *props().forest, *props().set_pieces]
        case "floors":
            return list(floors())
    return [OWN_WITCH, *HATS, *BROOMS]


def subjects_named(name: str) -> list[Subject]:
    """Matches a name, a whole family, or both, as in `floors/heather` where two share a name."""
    everything = [Subject(family, each) for family in FAMILIES for each in names_in(family)]
    found = [each for each in everything if name in (*each, "/".join(each))]
    if not found:
        hint = suggest(name, [*FAMILIES, *(each.name for each in everything)])
        if not hint.endswith("?"):
            hint = f"Name one of the {', '.join(FAMILIES[:-1])} or {FAMILIES[-1]}, such as fox."
        raise UserError(f"There is no art called {name}. {hint}")
    return found


def sheet_of(subject: Subject, scale: int = GROUND_SCALE) -> SheetKey:
    """The sheet key of a plant, a prop or a floor."""
    if subject.family == "trees":
        return sheet_keys.plant(subject.name, scale)
    if subject.family == "floors":
        return sheet_keys.floor(subject.name, scale)
    if subject.name in props().set_pieces:
        return sheet_keys.prop(f"{subject.name}/{floor_under(subject)}", scale)
    return sheet_keys.prop(subject.name, scale)


def tree_sheet_keys() -> list[SheetKey]:
    """The sheet keys of the plants that have trunks."""
    return [sheet_keys.plant(name, GROUND_SCALE) for name, plant in plants().items() if plant.wood]


def look_of(name: str) -> Look:
    looks = {shape: Look(hat=HatLook(shape=shape)) for shape in HATS}
    looks |= {kind: Look(broom=Broom(kind=kind)) for kind in BROOMS}
    return looks.get(name, Look())


def area_of(subject: Subject) -> str | None:
    """The first area type in which a creature, a plant or a prop is found."""
    for area, area_type in area_types().items():
        scenery = [name for names in area_type.recipe.scenery_names().values() for name in names]
        found: dict[str, Sequence[str | None]] = {
            "creatures": [area_type.species.name],
            "trees": scenery,
            "props": [*scenery, area_type.recipe.set_piece],
        }
        if subject.name in found.get(subject.family, ()):
            return area
    return None


def recipe_around(subject: Subject) -> AreaRecipe:
    area = area_of(subject)
    return area_types()[area].recipe if area else home_recipe()


def floor_under(subject: Subject) -> str:
    return subject.name if subject.family == "floors" else recipe_around(subject).floor

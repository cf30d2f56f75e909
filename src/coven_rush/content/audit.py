"""Loads all the built-in content, and checks that every name in it leads somewhere."""

from collections.abc import Collection, Iterable

from coven_rush.content.areas import area_types, home_recipe
from coven_rush.content.attacks import attacks
from coven_rush.content.buffs import buffs
from coven_rush.content.bursts import bursts
from coven_rush.content.errors import Mistake
from coven_rush.content.floors import floors
from coven_rush.content.font import font
from coven_rush.content.genomes import genomes
from coven_rush.content.icons import icons
from coven_rush.content.looks import default_look
from coven_rush.content.plants import plants
from coven_rush.content.presentation import presentation
from coven_rush.content.props import props
from coven_rush.content.reading import suggest
from coven_rush.content.recipes import Recipe
from coven_rush.content.sigils import sigils
from coven_rush.content.witch_poses import witch_skeletons


def audit() -> str:
    """Returns a count of what there is."""
    for load in (font, default_look, witch_skeletons, props, presentation):
        load()
    recipes = {f"areas/{name}.toml": kind.recipe for name, kind in area_types().items()}
    for file, recipe in {**recipes, "home.toml": home_recipe()}.items():
        check_recipe(file, recipe)
    for name, kind in area_types().items():
        file = f"areas/{name}.toml"
        _check(file, "attack", [kind.species.attack, kind.species.legend_attack], attacks())
        _check(file, "buff", [kind.species.name], buffs())
        _check(file, "genome", [kind.species.name], genomes())
        _check(file, "sigil", [kind.species.name], sigils())
    _check("bursts.toml", "icon", (burst.icon for burst in bursts().values()), icons())
    return f"{len(recipes)} areas, {len(plants())} plants and {len(floors())} floors"


def check_recipe(file: str, recipe: Recipe) -> None:
    """Refuses a floor, plant, prop or set piece that does not exist."""
    for key, floor in (("floor", recipe.floor), ("path", recipe.path)):
        _check(f"{file}: {key}", "floor", [floor], floors())
    for key, names in recipe.standing().items():
        _check(f"{file}: {key}", "plant or prop", names, [*plants(), *props().forest])
    if recipe.set_piece:
        _check(f"{file}: set_piece", "set piece", [recipe.set_piece], props().set_pieces)


def _check(file: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise Mistake(f"{file}: there is no {what} called {name}. {suggest(name, list(known))}")

"""Rules of the source and the manual that no linter holds."""

import ast
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Final, get_origin

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "coven_rush"
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def source_of_modules():
    paths = sorted(SOURCE.rglob("*.py"))
    return {path.relative_to(SOURCE).as_posix(): path.read_text("utf-8") for path in paths}


def type_names(source):
    """Of classes, and of aliases, which are the assignments in CamelCase."""
    for node in ast.parse(source).body:
        match node:
            case ast.ClassDef(name):
                yield name
            case ast.Assign([ast.Name(name)], value) if re.match("_?[A-Z].*[a-z]", name):
                if not ast.unparse(value).startswith("TypeVar"):
                    yield name


def test_no_two_classes_or_aliases_share_a_name():
    modules = defaultdict(list)
    for module, source in source_of_modules().items():
        for name in type_names(source):
            modules[name.lstrip("_")].append(module)
    assert "Session" in modules
    assert {name: found for name, found in modules.items() if len(found) > 1} == {}


def test_only_tools_take_the_first_witch_for_the_player():
    modules = [module for module, source in source_of_modules().items() if "witches[0]" in source]
    assert [module for module in modules if not module.startswith("tools/")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_names_only_modules_and_links_only_to_files_that_exist(page):
    text = page.read_text("utf-8")
    modules = [path.as_posix() for path in (*SOURCE.rglob("*.py"), *ROOT.glob("tests/**/*.py"))]
    named = re.findall(r"`(\w+/[\w/]+\.py)`", text)
    assert [name for name in named if not any(m.endswith(f"/{name}") for m in modules)] == []
    linked = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in linked if not (page.parent / link).exists()] == []


def final_tuples_of_floats(module):
    annotations = vars(module).get("__annotations__", {})
    finals = [name for name, kind in annotations.items() if Final in (kind, get_origin(kind))]
    values = {name: getattr(module, name) for name in finals}
    tuples = {name: value for name, value in values.items() if type(value) is tuple and value}
    return [name for name, value in tuples.items() if all(type(each) is float for each in value)]


def test_no_tuple_of_floats_is_final():
    """Compiled, reading one raises NameError, which no test of plain Python would meet."""
    example = ModuleType("example")
    exec("from typing import Final; RED: Final = (1.0, 0.0); BLUE = (0.0, 1.0)", vars(example))
    assert final_tuples_of_floats(example) == ["RED"]

    paths = [path for path, source in source_of_modules().items() if ": Final" in source]
    names = ["coven_rush." + path.removesuffix(".py").replace("/", ".") for path in paths]
    found = {name: final_tuples_of_floats(import_module(name)) for name in names}
    assert {name: constants for name, constants in found.items() if constants} == {}

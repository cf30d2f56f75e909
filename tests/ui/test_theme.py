"""The theme is the only place in `ui` where a colour is written out."""

import ast
import re
from pathlib import Path

import pytest

from coven_rush.ui import theme

THEME = Path(theme.__file__)
HEX_COLOUR = re.compile(r"#[0-9a-f]{6}", re.IGNORECASE)


def is_colour(node):
    match node:
        case ast.Constant(str(text)):
            return bool(HEX_COLOUR.fullmatch(text))
        case ast.Call(ast.Name("rgb"), [ast.Constant(str(text))]):
            return not text.startswith("#")
        case ast.Tuple(parts) | ast.List(parts) if len(parts) == 3:
            # Three whole numbers are taken for a place or a size.
            values = [part.value for part in parts if isinstance(part, ast.Constant)]
            return len(values) == 3 and any(isinstance(value, float) for value in values)
    return False


def colours_in(source):
    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if is_colour(node)]


@pytest.mark.parametrize("colour", ['rgb("#FF7ab0")', 'rgb("ff7ab0")', "(1, 0.5, 0)"])
def test_each_way_to_write_a_colour_is_found(colour):
    assert len(colours_in(f"painter.text('hello', 0, 0, {colour})")) == 1


def test_no_other_ui_module_holds_a_colour():
    found = {path: colours_in(path.read_text("utf-8")) for path in THEME.parent.rglob("*.py")}
    assert [path for path, colours in found.items() if colours] == [THEME]


def test_the_theme_writes_each_colour_once():
    colours = colours_in(THEME.read_text("utf-8").lower())
    assert sorted(colours) == sorted(set(colours))

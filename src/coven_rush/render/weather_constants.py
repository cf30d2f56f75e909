"""Writes what is fixed about a weather as GLSL constants.

A software renderer runs both sides of a branch on a uniform. With constants, the compiler drops
whatever a weather does not use.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from coven_rush.content.art.weather import Weather
from coven_rush.gfx.colour import rgb

RAMP_TONES = 3


def weather_constants(weather: Weather) -> str:
    """A key such as `cover.patch_m` becomes `COVER_PATCH_M`."""
    tables = {**asdict(weather.season), "sky": weather.sky, "ground_light": weather.ground_light}
    lines = [line for name, table in tables.items() for line in _declarations(name, table)]
    return "\n".join(["#define WEATHER", *lines])


def _declarations(table_name: str, table: Struct) -> Iterator[str]:
    for key, value in asdict(table).items():
        if value is not None:
            type_name, expression = _typed_expression(value)
            yield f"const {type_name} {table_name.upper()}_{key.upper()} = {expression};"


def _typed_expression(value: Any) -> tuple[str, str]:
    """Three colours make the columns of a matrix, and any other list of them makes an array."""
    if isinstance(value, str):
        return "vec3", f"vec3{rgb(value)}"
    if not isinstance(value, tuple):
        return "float", repr(float(value))
    item_types, items = zip(*map(_typed_expression, value), strict=True)
    if item_types[0] == "float":
        type_name = f"vec{len(items)}"
    elif item_types[0] == "vec3" and len(items) == RAMP_TONES:
        type_name = "mat3"
    else:
        type_name = f"{item_types[0]}[{len(items)}]"
    return type_name, f"{type_name}({', '.join(items)})"

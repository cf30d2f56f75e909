"""Hands uniforms to a fragment shader as flat varyings, which its vertex shader copies.

Mesa's software renderer fetches a uniform afresh for every pixel, and takes five times as long
over it as over a flat varying. A fragment shader lists those that it reads in `#pragma relay(...)`.
"""

import re
from math import ceil
from typing import NamedTuple

from coven_rush.render.uniform_block import MEMBER

PRAGMA = re.compile(r"^#pragma relay\((.+)\)$", re.MULTILINE)
COMPONENTS = {"int": 1, "float": 1, "vec2": 2, "vec3": 3, "vec4": 4}
VECTOR_LENGTH = 4


class RelayCode(NamedTuple):
    """The GLSL that goes before each stage. A vertex shader calls `relay_uniforms`."""

    vertex: str
    fragment: str


NO_RELAY = RelayCode(vertex="void relay_uniforms() {}", fragment="")


def relay_code(blocks_source: str, fragment_source: str) -> RelayCode:
    """Packs the uniforms into whole vectors, since OpenGL promises only fifteen as varyings."""
    types = {f"u_{name}": type_name for type_name, name, _ in MEMBER.findall(blocks_source)}
    names = [name for line in PRAGMA.findall(fragment_source) for name in line.split(", ")]
    if not names:
        return NO_RELAY
    copies: list[str] = []
    macros: list[str] = []
    for name in names:
        count = COMPONENTS[types[name]]
        sources = [f"{name}[{axis}]" for axis in range(count)] if count > 1 else [f"float({name})"]
        slots = [_slot(len(copies) + axis) for axis in range(count)]
        copies += [f"{slot} = {source};" for slot, source in zip(slots, sources, strict=True)]
        macros.append(f"#define {name} {types[name]}({', '.join(slots)})")
    vector_count = ceil(len(copies) / VECTOR_LENGTH)
    vectors = ", ".join(f"v_relay{each}" for each in range(vector_count))
    return RelayCode(
        vertex=f"flat out vec4 {vectors};\nvoid relay_uniforms() {{ {' '.join(copies)} }}",
        fragment="\n".join([f"flat in vec4 {vectors};", *macros]),
    )


def _slot(index: int) -> str:
    vector, axis = divmod(index, VECTOR_LENGTH)
    return f"v_relay{vector}[{axis}]"

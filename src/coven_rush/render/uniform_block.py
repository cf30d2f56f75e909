"""A uniform block that every shader pass reads, laid out from its own declaration in GLSL."""

import re
from collections.abc import Mapping
from struct import Struct
from typing import Any, NamedTuple

import moderngl

from coven_rush.gfx.vertex_layouts import BASS_RING, FADE_TARGET, LIGHT

MEMBER = re.compile(r"^ +(\w+) u_(\w+)(?:\[(\d+)\])?;", re.MULTILINE)
BLOCK_ALIGNMENT = 16


class GlslType(NamedTuple):
    """How OpenGL's std140 rules store a type."""

    struct_format: str
    alignment: int


SIMPLE_TYPES = {
    "int": GlslType("i", alignment=4),
    "float": GlslType("f", alignment=4),
    "vec2": GlslType("2f", alignment=8),
    "vec3": GlslType("3f", alignment=16),
    "vec4": GlslType("4f", alignment=16),
}
ROW_LAYOUTS = {"Light": LIGHT, "FadeTarget": FADE_TARGET, "BassRing": BASS_RING}
"""The structs that blocks hold arrays of. An array's value is the bytes of a batch."""


class UniformBlock:
    def __init__(self, context: moderngl.Context, name: str, source: str, binding: int) -> None:
        self.name, self.binding = name, binding
        declaration = source.partition(f"uniform {name} {{")[2].partition("};")[0]
        self._members: list[tuple[str, bool]] = []
        """Each member's name without the `u_`, and whether it is a vector."""
        layout = "="
        for type_name, member, length in MEMBER.findall(declaration):
            stored = _array_type(type_name, int(length)) if length else SIMPLE_TYPES[type_name]
            layout = _padded(layout, stored.alignment) + stored.struct_format
            self._members.append((member, type_name.startswith("vec")))
        self._struct = Struct(_padded(layout, BLOCK_ALIGNMENT))
        self._buffer = context.buffer(bytes(self._struct.size), dynamic=True)
        self._buffer.bind_to_uniform_block(binding)

    def write(self, values: Mapping[str, Any]) -> None:
        flat: list[Any] = []
        for member, is_vector in self._members:
            if is_vector:
                flat += values[member]
            else:
                flat.append(values[member])
        # Orphaned, so that the driver need not wait for passes that read the last values.
        self._buffer.orphan()
        self._buffer.write(self._struct.pack(*flat))
        self._buffer.bind_to_uniform_block(self.binding)


def _array_type(struct_name: str, length: int) -> GlslType:
    return GlslType(f"{ROW_LAYOUTS[struct_name].itemsize * length}s", BLOCK_ALIGNMENT)


def _padded(layout: str, alignment: int) -> str:
    return f"{layout}{-Struct(layout).size % alignment}x"

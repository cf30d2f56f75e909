"""A shader program with what it needs to draw: a whole target, or a quad for each batch row."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import moderngl
import numpy as np

from coven_rush.gfx.vertex_layouts import Batch

SHADERS = Path(__file__).parent / "shaders"
SAMPLER_2D, SAMPLER_2D_ARRAY = 0x8B5E, 0x8DC1
SAMPLERS = (SAMPLER_2D, SAMPLER_2D_ARRAY)

Uniforms = Mapping[str, Any]
"""Textures, numbers, tuples and bytes, by name without the `u_`. A program takes those it uses."""


def shader_source(name: str) -> str:
    """A shader's text with its includes in place."""
    lines = (SHADERS / f"{name}.glsl").read_text(encoding="utf-8").splitlines()
    return "\n".join(
        shader_source(line.split('"')[1]) if line.startswith("#include") else line for line in lines
    )


class ShaderPass:
    def __init__(
        self,
        context: moderngl.Context,
        vertex: str,
        fragment: str,
        layout: np.dtype[np.void] | None = None,
        *,
        variant: str = "UPRIGHT",
        low_quality: bool,
    ) -> None:
        quality = "LOW_QUALITY" if low_quality else "HIGH_QUALITY"
        header = f"#version 330 core\n#define {variant}\n#define {quality}\n"
        program = context.program(
            vertex_shader=header + shader_source(f"{vertex}.vert"),
            fragment_shader=header + shader_source(f"{fragment}.frag"),
        )
        members = {name: program[name] for name in program}
        self._textures: list[str] = []
        """The samplers' names, by texture unit."""
        self._uniforms: dict[str, moderngl.Uniform] = {}
        self._last_values: dict[str, Any] = {}
        for name, member in members.items():
            if not isinstance(member, moderngl.Uniform):
                continue
            if member.gl_type in SAMPLERS:  # type: ignore[attr-defined]  # Its stub lacks it.
                member.value = len(self._textures)
                self._textures.append(name.removeprefix("u_"))
            else:
                self._uniforms[name.removeprefix("u_")] = member
        self._instances = context.buffer(reserve=4, dynamic=True)
        content = [] if layout is None else [(self._instances, *_attributes(layout, set(members)))]
        self._vertex_array = context.vertex_array(program, content)

    def draw_fullscreen(self, uniforms: Uniforms) -> None:
        self._bind(uniforms)
        self._vertex_array.render(moderngl.TRIANGLES, vertices=3)

    def draw(self, batch: Batch, uniforms: Uniforms) -> None:
        if len(batch) == 0:
            return
        self._bind(uniforms)
        self._instances.orphan(batch.nbytes)
        self._instances.write(batch.tobytes())
        self._vertex_array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(batch))

    def _bind(self, uniforms: Uniforms) -> None:
        for unit, name in enumerate(self._textures):
            uniforms[name].use(unit)
        for name, uniform in self._uniforms.items():
            value = uniforms[name]
            # A program remembers its uniforms, and few of them change from frame to frame.
            if value == self._last_values.get(name):
                continue
            self._last_values[name] = value
            if isinstance(value, bytes):
                uniform.write(value)
            else:
                uniform.value = value


def _attributes(layout: np.dtype[np.void], used: set[str]) -> tuple[str, ...]:
    """moderngl's format and names for a batch, skipping what the compiler found unused."""
    formats, names = [], []
    for field in layout.names or ():
        size = layout[field].itemsize
        if f"in_{field}" in used:
            formats.append(f"{size // 4}f")
            names.append(f"in_{field}")
        else:
            formats.append(f"{size}x")
    return (" ".join(formats) + "/i", *names)

"""A shader program that draws a whole target, or a quad for each row of a buffer."""

from functools import cached_property

import moderngl

from coven_rush.render.instance_buffers import InstanceBuffer
from coven_rush.render.shader_inputs import ShaderInputs, shader_source
from coven_rush.render.uniform_relay import NO_RELAY, relay_code


class ShaderPass:
    """Its program is built when it first draws, so that the first frame waits only for its own."""

    def __init__(
        self,
        context: moderngl.Context,
        inputs: ShaderInputs,
        vertex: str,
        fragment: str,
        *,
        variant: str = "UPRIGHT",
        low_quality: bool,
        constants: str = "",
    ) -> None:
        self._context, self._inputs = context, inputs
        self._vertex, self._fragment = vertex, fragment
        self._variant, self._low_quality = variant, low_quality
        self._constants = constants
        self._vertex_arrays: dict[InstanceBuffer, moderngl.VertexArray] = {}

    def draw_fullscreen(self) -> None:
        self._no_vertices.render(moderngl.TRIANGLES, vertices=3)

    def draw_triangles(self, count: int) -> None:
        self._no_vertices.render(moderngl.TRIANGLES, vertices=count * 3)

    def draw_grid(self, columns: int, rows: int) -> None:
        """Two triangles for each cell. A software renderer is slow to start so many instances."""
        self._no_vertices.render(moderngl.TRIANGLES, vertices=columns * rows * 6)

    def draw(self, instances: InstanceBuffer) -> None:
        if not instances.count:
            return
        if instances not in self._vertex_arrays:
            self._vertex_arrays[instances] = self._vertex_array(instances)
        self._vertex_arrays[instances].render(
            moderngl.TRIANGLE_STRIP, vertices=4, instances=instances.count
        )

    @cached_property
    def _program(self) -> moderngl.Program:
        blocks = self._inputs.source
        quality = "LOW_QUALITY" if self._low_quality else "HIGH_QUALITY"
        header = f"#version 330 core\n#define {self._variant}\n#define {quality}\n{blocks}\n"
        header += f"{self._constants}\n"
        vertex_source = shader_source(f"{self._vertex}.vert")
        fragment_source = shader_source(f"{self._fragment}.frag")
        relay = relay_code(blocks, fragment_source) if self._low_quality else NO_RELAY
        program = self._context.program(
            vertex_shader=f"{header}{relay.vertex}\n{vertex_source}",
            fragment_shader=f"{header}{relay.fragment}\n{fragment_source}",
        )
        self._inputs.connect(program)
        return program

    @cached_property
    def _no_vertices(self) -> moderngl.VertexArray:
        return self._context.vertex_array(self._program, [])

    def _vertex_array(self, instances: InstanceBuffer) -> moderngl.VertexArray:
        """Skips the fields that the compiler found unused."""
        layout, used = instances.layout, set(self._program)
        formats, names = [], []
        for field in layout.names or ():
            size = layout[field].itemsize
            if f"in_{field}" in used:
                formats.append(f"{size // 4}f")
                names.append(f"in_{field}")
            else:
                formats.append(f"{size}x")
        content = (instances.buffer, " ".join(formats) + "/i", *names)
        return self._context.vertex_array(self._program, [content])

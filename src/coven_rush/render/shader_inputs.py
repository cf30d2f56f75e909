"""What all the shader passes read: the uniform blocks, and a texture unit for each sampler."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import count
from pathlib import Path

import moderngl

from coven_rush.render.uniform_block import UniformBlock

SHADERS = Path(__file__).parent / "shaders"


@cache
def shader_source(name: str) -> str:
    """A shader's text with its includes in place."""
    lines = (SHADERS / f"{name}.glsl").read_text(encoding="utf-8").splitlines()
    return "\n".join(
        shader_source(line.split('"')[1]) if line.startswith("#include") else line for line in lines
    )


class ShaderInputs:
    """They are set once for a scene, so that a pass has nothing to do but draw."""

    def __init__(self, context: moderngl.Context) -> None:
        self.source = shader_source("uniform_blocks")
        self.viewport = UniformBlock(context, "ViewportBlock", self.source, binding=0)
        self.scene = UniformBlock(context, "SceneBlock", self.source, binding=1)
        self.particles = UniformBlock(
            context, "ParticleBlock", shader_source("particle_block"), binding=2
        )
        self._units: defaultdict[str, int] = defaultdict(count().__next__)
        """By sampler. A new name takes the next unit."""

    def connect(self, program: moderngl.Program) -> None:
        """Points a new program's blocks and samplers at these inputs."""
        blocks = self.viewport, self.scene, self.particles
        bindings = {block.name: block.binding for block in blocks}
        for name in program:
            member = program[name]
            if isinstance(member, moderngl.UniformBlock):
                member.binding = bindings[name]
            elif isinstance(member, moderngl.Uniform):
                member.value = self._units[name.removeprefix("u_")]

    def bind_textures(
        self, textures: Mapping[str, moderngl.Texture | moderngl.TextureArray]
    ) -> None:
        """Call it after any upload of a texture, which moderngl does through one of the units."""
        for name, texture in textures.items():
            texture.use(self._units[name])

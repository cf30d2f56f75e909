"""Draws rain, snow and the like. The shader places every particle from the clock alone."""

from math import ceil, prod, sqrt

import moderngl
import numpy as np

from coven_rush.content.art.weather import ParticleLayer, weathers
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.sprite import GROUND_SCALE, Bytes
from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_pass import ShaderPass
from coven_rush.render.uniforms import UniformValues

DENSITY_SQUARE_PX = 100
ALOFT_PX_PER_M = 7
"""What falls past her is nearer than the ground, so it is drawn at a larger scale than that."""
HEIGHTS = ("ground", "low", "high")
"""As in `shaders/particle.vert.glsl`."""
STAMP_PX = (24, 16)
STAMPS_ACROSS, STAMPS_DOWN = 8, 6
"""The most frames of a layer, and the most layers."""
STAMP_INKS = {".": (0, 0), "#": (255, 255), "+": (185, 255), "-": (255, 100)}
"""The brightness and the opacity of each character of a frame."""
STRAY_CELLS = 1.5
"""A particle starts up to a cell from the middle of its own, and the grid is rounded to cells."""


class WeatherParticles:
    def __init__(self, context: moderngl.Context, inputs: ShaderInputs) -> None:
        self._inputs = inputs
        self._stamps = stamp_texture(context)
        self._weather: str | None = None

    def draw(self, shader_pass: ShaderPass, scene: Scene, draw_list: DrawList) -> None:
        if draw_list.weather is None or not draw_list.atmosphere.particle_share:
            return
        layers = weathers()[draw_list.weather].particles
        if draw_list.weather != self._weather:
            self._weather = draw_list.weather
            self._stamps.write(_stamp_texels(layers).tobytes())
        self._inputs.bind_textures({"stamps": self._stamps})
        for index, layer in enumerate(layers):
            if layer.height != "ground" or scene.baked_scale == GROUND_SCALE:
                values = _layer_values(index, layer, scene, draw_list)
                self._inputs.particles.write(values)
                shader_pass.draw_triangles(prod(values["cells"]))


def stamp_texture(context: moderngl.Context) -> moderngl.Texture:
    width, height = STAMP_PX
    texture = context.texture((STAMPS_ACROSS * width, STAMPS_DOWN * height), 2)
    texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
    return texture


def _stamp_texels(layers: tuple[ParticleLayer, ...]) -> Bytes:
    """A row of frames for each layer."""
    width, height = STAMP_PX
    texels = np.zeros((STAMPS_DOWN * height, STAMPS_ACROSS * width, 2), np.uint8)
    for index, layer in enumerate(layers):
        for number, frame in enumerate(layer.frames):
            left = number * width
            for y, row in enumerate(frame.split(), start=index * height):
                texels[y, left : left + len(row)] = [STAMP_INKS[ink] for ink in row]
    return texels


def _stamp_size(layer: ParticleLayer) -> tuple[int, int]:
    frames = [frame.split() for frame in layer.frames]
    width = max((len(row) for rows in frames for row in rows), default=0)
    return width, max(map(len, frames), default=0)


def _layer_values(
    index: int, layer: ParticleLayer, scene: Scene, draw_list: DrawList
) -> UniformValues:
    projection = draw_list.projection
    px_per_m = GROUND_SCALE if scene.baked_scale == GROUND_SCALE else ALOFT_PX_PER_M
    gust_east, gust_up = (0.0, 0.0) if layer.height == "ground" else draw_list.atmosphere.gust_mps
    velocity = ((layer.east_mps + gust_east) * px_per_m, (gust_up - layer.fall_mps) * px_per_m)
    cell_px, stamp_size = DENSITY_SQUARE_PX / sqrt(layer.density), _stamp_size(layer)
    extent_px = max(stamp_size) / 2 if layer.frames else layer.streak_m * px_per_m
    reach_px = layer.flutter_m * px_per_m + extent_px
    zoom = projection.scale / scene.baked_scale
    cells = [
        2 * ceil(((side / zoom + abs(speed) * layer.life_s) / 2 + reach_px) / cell_px + STRAY_CELLS)
        for side, speed in zip(projection.size, velocity, strict=True)
    ]
    first, second, third = (layer.colours * 3)[:3]
    return {
        "layer": index,
        "height": HEIGHTS.index(layer.height),
        "cells": cells,
        "cell_px": cell_px,
        "velocity_px": velocity,
        "life_s": layer.life_s,
        "flutter_px": layer.flutter_m * px_per_m,
        "streak_px": layer.streak_m * px_per_m,
        "bunching": layer.bunching,
        "stamp_size": stamp_size,
        "frame_count": len(layer.frames),
        "frames_per_s": layer.frames_per_s,
        "first_colour": rgb(first),
        "second_colour": rgb(second),
        "third_colour": rgb(third),
        "particle_opacity": layer.opacity,
        "particle_glow": layer.glow,
    }

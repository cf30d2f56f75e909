"""Turns the parts of a DrawList into the shaders' uniforms."""

from math import floor
from typing import Any

import numpy as np

from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.vertex_layouts import Batch

MAX_LIGHTS = 16
"""As in lighting.glsl. Lights past this many are drawn into the light map."""
MAX_LIT_HEIGHT_M = 30.0

UniformValues = dict[str, Any]


def camera_px(projection: Projection) -> tuple[float, float]:
    return projection.x * projection.scale, projection.y * projection.scale * GROUND_SQUASH


def for_projection(projection: Projection) -> UniformValues:
    right, up = camera_px(projection)
    return {
        "camera": (floor(right), floor(up)),
        "scale": projection.scale,
        "canvas_size": projection.size,
        "bend": projection.bend,
        "arch": projection.arch,
        "horizon": projection.horizon,
        "light_map_bounds": tuple(projection.bounds(radius=2.0, height=MAX_LIT_HEIGHT_M)),
    }


def for_atmosphere(atmosphere: Atmosphere) -> UniformValues:
    return {
        **atmosphere._asdict(),
        "fog_span": (*atmosphere.fog_from, atmosphere.fog_start_m, atmosphere.fog_full_m),
    }


def for_lights(lights: Batch) -> UniformValues:
    places = np.zeros((MAX_LIGHTS, 4), np.float32)
    colours = np.zeros((MAX_LIGHTS, 3), np.float32)
    places[: len(lights), :3] = lights["place"]
    places[: len(lights), 3] = lights["reach"]
    colours[: len(lights)] = lights["colour"]
    return {
        "light_count": len(lights),
        "light_places": places.tobytes(),
        "light_colours": colours.tobytes(),
    }


def for_upscale(draw_list: DrawList, buffer: tuple[int, int]) -> UniformValues:
    """Shifts in screen pixels: the scene is centred, and the HUD hangs from the top left."""
    width, height, hud_pixel = draw_list.viewport
    pixel = draw_list.projection.pixel
    right, up = camera_px(draw_list.projection)
    return {
        "pixel": pixel,
        "hud_pixel": hud_pixel,
        "scene_shift": (
            floor((buffer[0] / 2 + right % 1) * pixel - width / 2),
            floor((buffer[1] / 2 + up % 1) * pixel - height / 2),
        ),
        "hud_shift": (0, buffer[1] * hud_pixel - height),
    }

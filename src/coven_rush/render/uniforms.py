"""Turns the parts of a DrawList into the shaders' uniforms."""

from math import floor
from typing import Any

import numpy as np

from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.vertex_layouts import Batch

MOST_LIGHTS = 16
"""As in lighting.glsl. The rest are gathered in the light map."""
TALLEST_LIT_M = 30.0

Values = dict[str, Any]


def camera_px(projection: Projection) -> tuple[float, float]:
    return projection.x * projection.scale, projection.y * projection.scale * GROUND_SQUASH


def of_projection(projection: Projection) -> Values:
    right, up = camera_px(projection)
    return {
        "camera": (floor(right), floor(up)),
        "scale": projection.scale,
        "shown": projection.size,
        "bend": projection.bend,
        "arch": projection.arch,
        "horizon": projection.horizon,
        "light_map_bounds": tuple(projection.bounds(radius=2.0, height=TALLEST_LIT_M)),
    }


def of_atmosphere(atmosphere: Atmosphere) -> Values:
    return {
        **atmosphere._asdict(),
        "fog_span": (*atmosphere.fog_from, atmosphere.fog_start_m, atmosphere.fog_full_m),
    }


def of_lights(lights: Batch) -> Values:
    places = np.zeros((MOST_LIGHTS, 4), np.float32)
    colours = np.zeros((MOST_LIGHTS, 3), np.float32)
    places[: len(lights), :3] = lights["place"]
    places[: len(lights), 3] = lights["reach"]
    colours[: len(lights)] = lights["colour"]
    return {
        "light_count": len(lights),
        "light_places": places.tobytes(),
        "light_colours": colours.tobytes(),
    }


def of_upscale(draw_list: DrawList, buffer: tuple[int, int]) -> Values:
    """Shifts in screen pixels: the scene is centred, and the HUD hangs from the top left."""
    width, height, hud_pixel = draw_list.screen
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

"""Turns a DrawList into the values of the blocks in `shaders/uniform_blocks.glsl`."""

from math import floor
from typing import Any

from coven_rush.gfx.draw_list import DrawList, Ground, Scene
from coven_rush.gfx.ground_map import DETAIL_RANGE_M, SHORE_RANGE_M, SeaLook
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.vertex_layouts import MAX_BASS_RINGS, Batch

MAX_SHADED_LIGHTS = 16
"""As in the scene's block. Lights past this many are drawn into the light map."""
MAX_LIT_HEIGHT_M = 30.0

UniformValues = dict[str, Any]
UNREAD_GROUND_VALUES: UniformValues = {
    "ground_grid": (0, 0, 0),
    "sand_floor": 0,
    "bank_floor": 0,
    "beach_m": 0,
    **SeaLook()._asdict(),
}
"""They fill the block of a scene with no ground, none of whose passes reads them."""


def camera_px(projection: Projection) -> tuple[int, int]:
    """The world point in the middle of the canvas, in whole unbent pixels."""
    right, up = _exact_camera_px(projection)
    return floor(right), floor(up)


def for_viewport(draw_list: DrawList, buffer_size: tuple[int, int]) -> UniformValues:
    projection, (width, height, hud_pixel) = draw_list.projection, draw_list.viewport
    right, up = _exact_camera_px(projection)
    buffer_width, buffer_height = buffer_size
    return {
        **draw_list.atmosphere._asdict(),
        "size": buffer_size,
        "canvas_size": projection.size,
        "camera": camera_px(projection),
        "scale": projection.scale,
        "bend": projection.bend,
        "arch": projection.arch,
        "horizon": projection.horizon,
        "seconds": draw_list.seconds,
        "light_map_bounds": projection.bounds(radius=2.0, height=MAX_LIT_HEIGHT_M).edges,
        "pixel": projection.pixel,
        "hud_pixel": hud_pixel,
        "viewport_size": (width, height),
        # The scene is centred, and the HUD hangs from the top left.
        "scene_shift": (
            floor((buffer_width / 2 + right % 1) * projection.pixel - width / 2),
            floor((buffer_height / 2 + up % 1) * projection.pixel - height / 2),
        ),
        "hud_shift": (0, buffer_height * hud_pixel - height),
    }


def for_scene(scene: Scene, projection: Projection, shaded_lights: Batch) -> UniformValues:
    canopy, bass_rings = scene.canopy, scene.bass_rings[:MAX_BASS_RINGS]
    return {
        "zoom": projection.scale / scene.baked_scale,
        "opacity": scene.opacity,
        **(_for_ground(scene.ground) if scene.ground else UNREAD_GROUND_VALUES),
        "ground_ranges": (SHORE_RANGE_M, DETAIL_RANGE_M),
        "fade_px": canopy.fade_px,
        "faded_opacity": canopy.faded_opacity,
        "fade_target_count": len(canopy.targets),
        "fade_targets": canopy.targets.tobytes(),
        "bass_ring_count": len(bass_rings),
        "bass_rings": bass_rings.tobytes(),
        "light_count": len(shaded_lights),
        "lights": shaded_lights.tobytes(),
    }


def _for_ground(ground: Ground) -> UniformValues:
    ground_map, floors = ground
    return {
        "ground_grid": (ground_map.west, ground_map.south, ground_map.cell_m),
        "sand_floor": floors.sand,
        "bank_floor": floors.bank,
        "beach_m": floors.beach_m,
        **floors.sea._asdict(),
    }


def _exact_camera_px(projection: Projection) -> tuple[float, float]:
    return projection.x * projection.scale, projection.y * projection.scale * GROUND_SQUASH

"""Builds the lab's scene: the preview on its own floor, under the game's lights."""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.world.area_recipes import AreaMood
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.draw_list import Ground, Scene
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.sprite import FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.tools.art.lab.preview_sprites import HEADINGS, LabPreview
from coven_rush.view.scene_builder import SceneBuilder

SHEET = SheetKey("lab", "preview")
"""Every preview has this key, so it reuses the last one's sprite ids and space in the atlas."""
LIGHTS = ("moon", "lantern", "party", "dawn")
FRAMES_PER_S = 6
FILL_FRACTION = 0.72
"""The most of the free space that the preview fills when the zoom is "to fit"."""
MAX_ZOOM = 4
LAMP_OUT_M, LAMP_UP_M, LAMP_REACH_M = 1.0, 2.0, 8.0
"""A lamp's distance, height and reach. Each is added to an allowance for the subject's size."""
NO_FOG_M = 1000.0
PLAIN_WEAR = 105
INLAND = GroundMap(
    west=0.0,
    south=0.0,
    cell_m=1.0,
    cells=np.array([[[0, PLAIN_WEAR, 255, 0]]], np.uint8),
    detail_cells=np.array([[[255, 255, 0, 0]]], np.uint8),
)


class Lighting(NamedTuple):
    light: str = "lantern"
    angle_deg: float = 225
    """The lamp's direction, anticlockwise from the east."""
    zoom: int = 0
    """0 is as large as fits."""


def register_sprites(preview: LabPreview, sprites: SpriteRegistry) -> None:
    sheet = {FrameKey("shown", number): sprite for number, sprite in enumerate(preview.frames)}
    if preview.under:
        sheet[FrameKey("under")] = preview.under
    sprites.add_sheet(SHEET, sheet | preview.floor)


def fit_projection(
    preview: LabPreview, zoom: int, canvas_size: tuple[int, int], covered_px: int
) -> Projection:
    """Centres the preview in the space to the right of the panel, which is `covered_px` wide."""
    width, height = _size_px(preview)
    fit_zoom = min((canvas_size[0] - covered_px) / width, canvas_size[1] / height)
    zoom = zoom or min(MAX_ZOOM, max(1, int(FILL_FRACTION * fit_zoom)))
    scale = preview.request.scale
    above_px = max((sprite.origin[1] for sprite in preview.frames), default=0) - height // 2
    west_px = covered_px // 2 // zoom
    return Projection(-west_px / scale, above_px / scale / GROUND_SQUASH, scale * zoom, canvas_size)


def build_scene(
    builder: SceneBuilder, preview: LabPreview, lighting: Lighting, seconds: float
) -> Scene:
    sprites, request, origin = builder.sprites, preview.request, (0, 0, 0)
    if preview.frames:
        frame = FrameKey("shown", int(seconds * FRAMES_PER_S) % len(preview.frames))
        alive = request.family in ("creatures", "witches")
        stance = Stance.CHARACTER if alive else Stance.SCENERY
        stretch = (-1 if HEADINGS[request.heading].mirrored else 1, 1)
        sprite_id = sprites.sprite_id(SHEET, frame)
        builder.solids.add(sprite_id, origin, stretch=stretch, stance=stance)
        if preview.under:
            under = sprites.sprite_id(SHEET, FrameKey("under"))
            builder.solids.add(under, origin, stretch=stretch, stance=Stance.FLAT)
    _add_lamps(builder, lighting, radius_m=max(_size_px(preview)) / 2 / request.scale)
    tiles = np.array([[sprites.sprite_id(SHEET, FrameKey(growth)) for growth in FLOOR_GROWTHS]])
    return builder.build(1.0, Ground(INLAND, FloorTiles(tiles, sand=0, bank=0, beach_m=1.0)))


def atmosphere_of(mood: AreaMood, light: str) -> Atmosphere:
    style, by_day = presentation(), light == "dawn"
    sky = style.dawn if by_day else style.night
    return Atmosphere(
        shade=rgb(style.dawn.shade if by_day else mood.shade),
        moonlight=rgb(style.dawn.sunlight if by_day else mood.moonlight),
        night_sight=sky.night_sight,
        fill=sky.fill,
        rim=rgb(sky.rim),
        mist=rgb(mood.mist),
        fog=rgb(sky.fog),
        fog_from=(0, 0),
        fog_start_m=NO_FOG_M,
        fog_full_m=2 * NO_FOG_M,
        zenith=rgb(sky.zenith),
        tilt_shift_px=0,
    )


def _add_lamps(builder: SceneBuilder, lighting: Lighting, radius_m: float) -> None:
    party = presentation().party
    colours = {"lantern": [party.witch_light], "party": party.colours}.get(lighting.light, ())
    for number, colour in enumerate(colours):
        angle = radians(lighting.angle_deg + 360 * number / len(colours))
        out_m = radius_m + LAMP_OUT_M
        position = (out_m * cos(angle), out_m * sin(angle), radius_m + LAMP_UP_M)
        dimmed = scale_colour(rgb(colour), len(colours) ** -0.5)
        builder.lights.add(position, dimmed, 2.5 * radius_m + LAMP_REACH_M)


def _size_px(preview: LabPreview) -> tuple[int, int]:
    shown = preview.frames or list(preview.floor.values())
    height, width, _ = np.max([sprite.texels.shape for sprite in shown], axis=0).tolist()
    return width, height

"""Stands a tableau on its own floor, under the game's own lights."""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.presentation import presentation
from coven_rush.content.world.area_recipes import Mood
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.ground_map import Floors, GroundMap
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.prop_poses import FLOOR_GROWTHS
from coven_rush.gfx.sprite import Frame, SheetKey
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import Stance, lights, sprites
from coven_rush.tools.art.lab.preview_request import HEADINGS, Tableau
from coven_rush.view.scene_builder import Stage

SHEET = SheetKey("lab", "tableau")
"""Each tableau takes the last one's sprite numbers, and so its room in the atlas."""
LIGHTS = ("moon", "lantern", "party", "dawn")
FRAMES_PER_S = 6
FILLS_SHARE = 0.72
"""Of the room, at most, when the zoom is left to fit."""
MOST_ZOOM = 4
LAMP_OUT_M, LAMP_UP_M, LAMP_REACH_M = 1.0, 2.0, 8.0
"""Each beyond the size of what is lit."""
NO_FOG_M = 1000.0
PLAIN_WEAR = 105
INLAND = GroundMap(
    west=0.0,
    south=0.0,
    cell_m=1.0,
    cells=np.array([[[0, PLAIN_WEAR, 255, 0]]], np.uint8),
    ways=np.array([[[255, 255, 0, 0]]], np.uint8),
)


class Lighting(NamedTuple):
    light: str = "lantern"
    angle_deg: float = 225
    """Of the lamp, anticlockwise from the east."""
    zoom: int = 0
    """0 is as large as fits."""


def stow(tableau: Tableau, book: SpriteBook) -> None:
    sheet = {Frame("shown", number): sprite for number, sprite in enumerate(tableau.frames)}
    if tableau.under:
        sheet[Frame("under")] = tableau.under
    book.receive(SHEET, sheet | tableau.floor)


def framing(tableau: Tableau, zoom: int, picture: tuple[int, int], covered_px: int) -> Projection:
    """Puts it in the middle of what the panel, `covered_px` wide on the left, leaves clear."""
    width, height = _size_px(tableau)
    room = min((picture[0] - covered_px) / width, picture[1] / height)
    zoom = zoom or min(MOST_ZOOM, max(1, int(FILLS_SHARE * room)))
    scale = tableau.sitting.scale
    above_px = max((sprite.origin[1] for sprite in tableau.frames), default=0) - height // 2
    west_px = covered_px // 2 // zoom
    return Projection(-west_px / scale, above_px / scale / GROUND_SQUASH, scale * zoom, picture)


def staged(stage: Stage, tableau: Tableau, lighting: Lighting, seconds: float) -> Scene:
    book, sitting, origin = stage.book, tableau.sitting, (0, 0, 0)
    if tableau.frames:
        frame = Frame("shown", int(seconds * FRAMES_PER_S) % len(tableau.frames))
        alive = sitting.family in ("creatures", "witches")
        stance = Stance.CHARACTER if alive else Stance.SCENERY
        stretch = (-1 if HEADINGS[sitting.heading].mirrored else 1, 1)
        shown = book.number(SHEET, frame)
        stage.solids.append(sprites(shown, origin, stretch=stretch, stance=stance))
        if tableau.under:
            under = book.number(SHEET, Frame("under"))
            stage.solids.append(sprites(under, origin, stretch=stretch, stance=Stance.FLAT))
    _hang_lamps(stage, lighting, radius_m=max(_size_px(tableau)) / 2 / sitting.scale)
    tiles = np.array([[book.number(SHEET, Frame(growth)) for growth in FLOOR_GROWTHS]])
    return stage.scene(1.0, INLAND, Floors(tiles, sand=0, bank=0, beach_m=1.0))


def atmosphere_of(mood: Mood, light: str) -> Atmosphere:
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


def _hang_lamps(stage: Stage, lighting: Lighting, radius_m: float) -> None:
    party = presentation().party
    colours = {"lantern": [party.witch_light], "party": party.colours}.get(lighting.light, ())
    for number, colour in enumerate(colours):
        angle, out_m = (
            radians(lighting.angle_deg + 360 * number / len(colours)),
            radius_m + LAMP_OUT_M,
        )
        place = (out_m * cos(angle), out_m * sin(angle), radius_m + LAMP_UP_M)
        shared = scaled(rgb(colour), len(colours) ** -0.5)
        stage.lights.append(lights(place, shared, 2.5 * radius_m + LAMP_REACH_M))


def _size_px(tableau: Tableau) -> tuple[int, int]:
    shown = tableau.frames or list(tableau.floor.values())
    height, width, _ = np.max([sprite.texels.shape for sprite in shown], axis=0).tolist()
    return width, height

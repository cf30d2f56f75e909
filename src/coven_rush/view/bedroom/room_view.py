"""Puts the bedroom on the stage, with its title and its witch."""

from math import sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.ground_map import Floors, GroundMap
from coven_rush.gfx.sprite import Frame
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.gfx.vertex_layouts import Stance, lights, pairs, points, sprites
from coven_rush.view.bedroom.decorations import Decorations
from coven_rush.view.bedroom.framing import Framing
from coven_rush.view.bedroom.interior import FLOOR_BEHIND_PX, Interior
from coven_rush.view.bedroom.outdoors import Outdoors
from coven_rush.view.bedroom.witch_movement import Pottering
from coven_rush.view.scene_builder import Stage

NO_GROUND = GroundMap(0, 0, 1, *np.full((2, 2, 2, 4), (0, 255, 255, 0), np.uint8))
NO_FLOORS = Floors(np.full((1, 3), NOTHING), sand=0, bank=0, beach_m=0)
"""The sky hides the ground, so there need be none."""
SHADE = rgb("#4c4888")
MOONLIGHT = rgb("#24346c")
HER_LIGHT = rgb("#ffc080")
HER_REACH_M = 6.5
HER_OWN_COLOUR = 0.45
POOL_OPACITY = 0.12
SHADOW_OPACITY = 0.35
SHADOW = rgb("#201030")
TITLE_NEARER_PX = 600
BROOM_BOB_S = 3.0
SPARKLE_S = 0.6
SPARKLES = 12
SPARKLE_RING_M = (1.2, 2.6)


class Mood(NamedTuple):
    seconds: float
    lit_share: float
    """Of the fairy lights."""
    brightness: float
    flickering: float
    since_dressed_s: float


class RoomView:
    def __init__(self, book: SpriteBook, framing: Framing) -> None:
        self.framing = framing
        self._book = book
        self._outdoors = Outdoors(book, framing)
        self._interior = Interior(book, framing)
        self._decorations = Decorations(book, framing.scale)
        trimmings = bedroom_layout.sheet("trimmings", framing.scale)
        self._pool = book.number(trimmings, Frame("pool"))
        self._shadow = book.number(trimmings, Frame("shadow"))
        top = pairs(framing.middle[0], framing.title_top)
        self._title = framing.pasted(book.number(trimmings, Frame("title")), top, -TITLE_NEARER_PX)

    def scene(self, mood: Mood, witch: Pottering, figure: int, broom: int) -> Scene:
        """`figure` and `broom` are the numbers of her sprite and her parked broom's."""
        stage = Stage(self._book, self.framing.projection, self.framing.scale)
        stage.solids.append(self._outdoors.solids)
        outdoors, seconds = self._outdoors, mood.seconds
        stage.overlays += [outdoors.stars(seconds), outdoors.fireflies(seconds)]
        self._interior.draw(stage, mood.seconds, mood.brightness, mood.flickering)
        self._draw_witch(stage, mood, witch, figure)
        rack = bedroom_layout.in_world((*room().broom_at, 0))
        bob = (0, round(1.4 * sin(tau * mood.seconds / BROOM_BOB_S)))
        glow = HER_OWN_COLOUR * mood.brightness
        stage.solids.append(sprites(broom, rack, nudge=bob, glow=glow, stance=Stance.FLOATING))
        self._decorations.draw(stage, mood.seconds, mood.lit_share, mood.brightness)
        stage.overlays.append(self._title)
        return stage.scene(1.0, NO_GROUND, NO_FLOORS)

    def _draw_witch(self, stage: Stage, mood: Mood, witch: Pottering, figure: int) -> None:
        feet = bedroom_layout.in_world((*witch.place, 0))
        facing = (-1 if witch.faces_left else 1, 1)
        stage.solids.append(
            sprites(figure, feet, stretch=facing, glow=HER_OWN_COLOUR, stance=Stance.CHARACTER)
        )
        stage.lights.append(lights(feet + np.array([0, -1, 2]), HER_LIGHT, HER_REACH_M))
        on_floor = feet[1] - (FLOOR_BEHIND_PX - 100) / self.framing.north_px
        stage.overlays += [
            sprites(self._pool, feet, tint=HER_LIGHT, opacity=POOL_OPACITY, nearer=on_floor),
            sprites(self._shadow, feet, tint=SHADOW, opacity=SHADOW_OPACITY, nearer=on_floor),
        ]
        if (age := mood.since_dressed_s / SPARKLE_S) < 1:
            turns = np.arange(SPARKLES) / SPARKLES
            bearings, reach_m = 5 * tau * turns + 2 * age, np.interp(age, (0, 1), SPARKLE_RING_M)
            ring = points(reach_m * np.cos(bearings), reach_m * np.sin(bearings), 4 * turns + age)
            spark = self._book.number(
                sheet_keys.ICONS, Frame("spark", int(age * sheet_keys.SPARK_FRAMES))
            )
            stage.overlays.append(sprites(spark, feet + ring, tint=HER_LIGHT))


def atmosphere(brightness: float) -> Atmosphere:
    return Atmosphere(
        shade=scaled(SHADE, 0.3 + 0.7 * brightness),
        moonlight=MOONLIGHT,
        night_sight=0.0,
        rim=rgb("#583878"),
        mist=SHADE,
        fog=SHADE,
        fog_from=(0.0, 0.0),
        fog_start_m=1000.0,
        fog_full_m=2000.0,
        zenith=SHADE,
        tilt_shift_px=0.0,
    )

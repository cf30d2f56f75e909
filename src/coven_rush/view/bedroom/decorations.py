"""The bedroom's bunting, and the fairy lights that come on as the night loads."""

from itertools import pairwise
from math import dist

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.prop_basics import PropPoint
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import (
    STROKE,
    Stance,
    concat_batches,
    light_batch,
    sprite_batch,
    stroke_batch,
)
from coven_rush.view.scene_builder import SceneBuilder

WIRE = rgb("#2a1c30")
STRING = rgb("#d8c0a0")
UNLIT = np.array(rgb("#4c4060"))
BULB_FLASH = 0.25
FLAG_GLOW = 0.45
BULBS_NEARER_M = 3.0
"""Sorts the bulbs in front of the trunk, which would otherwise hide those that hang on it."""
BULBS_PER_LIGHT = 8
LIGHT_REACH_M = 6.0
LIGHT_STRENGTH = 0.4
HALO_OPACITY = 0.085


class BedroomDecorations:
    def __init__(self, sprites: SpriteRegistry, scale: int) -> None:
        sheet, fairy = bedroom_layout.sheet_key("trimmings", scale), room().fairy_lights
        strings = [
            _sagging_line(*each.ends, each.sag_m, len(each.words)) for each in room().banners
        ]
        flag_places = np.vstack([string[1::2] for string in strings])
        flags = sprites.pose_ids(sheet, "flag", len(flag_places))
        self._flags = sprite_batch(flags, flag_places, glow=FLAG_GLOW, stance=Stance.FLOATING)

        wires = [
            _sagging_line(start, end, fairy.sag_m, round(dist(start, end) / fairy.gap_m))
            for string in fairy.strings
            for start, end in pairwise(string)
        ]
        cords = [stroke_batch(line[:-1], line[1:], STRING, glow=0, nearer=-1) for line in strings]
        cords += [
            stroke_batch(line[:-1], line[1:], WIRE, glow=0, nearer=BULBS_NEARER_M - 1)
            for line in wires
        ]
        self._cords = concat_batches(cords, STROKE)
        self._bulb_places = np.vstack([wire[1::2] for wire in wires])
        self._colours = np.resize(
            [rgb(colour) for colour in fairy.colours], self._bulb_places.shape
        )
        self._bulb = sprites.sprite_id(sheet, FrameKey("bulb"))
        self._halos = sprites.pose_ids(sheet, "halo", 2)

    def draw(
        self, scene: SceneBuilder, seconds: float, lit_fraction: float, brightness: float
    ) -> None:
        self._flags["glow"] = FLAG_GLOW * brightness
        self._flags["nudge"][:, 1] = np.sin(1.3 * seconds + np.arange(len(self._flags))) > 0.8
        scene.solids.append(self._flags)
        scene.strokes.append(self._cords)

        places, order = self._bulb_places, np.arange(len(self._bulb_places))
        on = (lit_fraction * len(order) - order).clip(0, 1)
        shine = on * (0.9 + 0.1 * np.sin(2.0 * seconds - 1.1 * order)) * (0.5 + brightness / 2)
        tints = UNLIT + (self._colours - UNLIT) * shine[:, None]
        halos = HALO_OPACITY * shine
        scene.overlays += [
            *(
                sprite_batch(halo, places, tint=tints, opacity=halos, glow=1, nearer=BULBS_NEARER_M)
                for halo in self._halos
            ),
            sprite_batch(
                self._bulb,
                places,
                tint=tints,
                glow=shine,
                flash=BULB_FLASH * shine,
                nearer=BULBS_NEARER_M,
            ),
        ]
        light_bulbs = slice(BULBS_PER_LIGHT // 2, None, BULBS_PER_LIGHT)
        warmth = self._colours[0] * on[light_bulbs, None] * LIGHT_STRENGTH * brightness
        scene.lights.append(light_batch(places[light_bulbs], warmth, LIGHT_REACH_M))


def _sagging_line(start: PropPoint, end: PropPoint, sag_m: float, count: int) -> Floats:
    """A hanging line, on which every other point is the place for one of `count` things."""
    fraction = np.linspace(0, 1, 2 * count + 1)
    line = np.linspace(start, end, len(fraction))
    line[:, 2] -= 4 * sag_m * fraction * (1 - fraction)
    return bedroom_layout.room_to_world(line)

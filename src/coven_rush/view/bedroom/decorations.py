"""The bedroom's bunting, and the fairy lights that come on as the night loads."""

from itertools import pairwise
from math import dist, sin

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.prop_basics import PropPoint
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.colour import mix, rgb, scale_colour
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance, sprite_batch
from coven_rush.gfx.vertex_writers import Place, SpriteWriter, StrokeWriter
from coven_rush.rules.maths import clamp
from coven_rush.view.scene_builder import SceneBuilder

WIRE = rgb("#2a1c30")
STRING = rgb("#d8c0a0")
UNLIT = rgb("#4c4060")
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
        flag_places = [place for string in strings for place in string[1::2]]
        flags = sprites.pose_ids(sheet, "flag", len(flag_places))
        self._flags = sprite_batch(flags, flag_places, glow=FLAG_GLOW, stance=Stance.FLOATING)

        wires = [
            _sagging_line(start, end, fairy.sag_m, round(dist(start, end) / fairy.gap_m))
            for string in fairy.strings
            for start, end in pairwise(string)
        ]
        cords = StrokeWriter()
        for line in strings:
            for start, end in pairwise(line):
                cords.add(start, end, STRING, glow=0, nearer=-1)
        for line in wires:
            for start, end in pairwise(line):
                cords.add(start, end, WIRE, glow=0, nearer=BULBS_NEARER_M - 1)
        self._cords = cords.batch()
        self._bulb_places = [place for wire in wires for place in wire[1::2]]
        self._colours = [rgb(colour) for colour in fairy.colours]
        self._bulb = sprites.sprite_id(sheet, FrameKey("bulb"))
        self._halos = sprites.sheet(sheet).strip("halo", 2)

    def draw(
        self, scene: SceneBuilder, seconds: float, lit_fraction: float, brightness: float
    ) -> None:
        self._flags["glow"] = FLAG_GLOW * brightness
        self._flags["nudge"][:, 1] = np.sin(1.3 * seconds + np.arange(len(self._flags))) > 0.8
        scene.solids.add_batch(self._flags)
        scene.strokes.add_batch(self._cords)

        bulbs = SpriteWriter()
        for index, place in enumerate(self._bulb_places):
            on = clamp(lit_fraction * len(self._bulb_places) - index, 0.0, 1.0)
            shine = on * (0.9 + 0.1 * sin(2.0 * seconds - 1.1 * index)) * (0.5 + brightness / 2)
            tint = mix(UNLIT, self._colours[index % len(self._colours)], shine)
            for halo in self._halos:
                opacity = HALO_OPACITY * shine
                scene.overlays.add(
                    halo, place, tint=tint, opacity=opacity, glow=1, nearer=BULBS_NEARER_M
                )
            flash = BULB_FLASH * shine
            bulbs.add(self._bulb, place, tint=tint, glow=shine, flash=flash, nearer=BULBS_NEARER_M)
            if index % BULBS_PER_LIGHT == BULBS_PER_LIGHT // 2:
                warmth = scale_colour(self._colours[0], on * LIGHT_STRENGTH * brightness)
                scene.lights.add(place, warmth, LIGHT_REACH_M)
        # No halo may veil a neighbour's bulb.
        scene.overlays.add_batch(bulbs.batch())


def _sagging_line(start: PropPoint, end: PropPoint, sag_m: float, count: int) -> list[Place]:
    """A hanging line, on which every other point is the place for one of `count` things."""
    fraction = np.linspace(0, 1, 2 * count + 1)
    line = np.linspace(start, end, len(fraction))
    line[:, 2] -= 4 * sag_m * fraction * (1 - fraction)
    return [(x, y, z) for x, y, z in bedroom_layout.room_to_world(line).tolist()]

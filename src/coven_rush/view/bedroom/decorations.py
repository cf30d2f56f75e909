"""The bunting, and the fairy lights that come on as the night is made ready."""

from itertools import pairwise
from math import dist

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.prop_pieces import Point
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Frame
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import STROKE, Stance, joined, lights, sprites, strokes
from coven_rush.view.scene_builder import Stage

WIRE = rgb("#2a1c30")
STRING = rgb("#d8c0a0")
UNLIT = np.array(rgb("#4c4060"))
WHITE_HEAT = 0.25
FLAG_GLOW = 0.45
BULBS_NEARER_M = 3.0
"""The trunk stands in front of where its own lights hang."""
BULBS_TO_A_LIGHT = 8
LIGHT_REACH_M = 6.0
LIGHT_STRENGTH = 0.4
HALO_OPACITY = 0.085


class Decorations:
    def __init__(self, book: SpriteBook, scale: int) -> None:
        sheet, fairy = bedroom_layout.sheet("trimmings", scale), room().fairy_lights
        strings = [_swag(*each.ends, each.sag_m, len(each.words)) for each in room().banners]
        pegs = np.vstack([string[1::2] for string in strings])
        flags = book.strip(sheet, "flag", len(pegs))
        self._flags = sprites(flags, pegs, glow=FLAG_GLOW, stance=Stance.FLOATING)

        wires = [
            _swag(start, end, fairy.sag_m, round(dist(start, end) / fairy.gap_m))
            for string in fairy.strings
            for start, end in pairwise(string)
        ]
        cords = [strokes(line[:-1], line[1:], STRING, glow=0, nearer=-1) for line in strings]
        cords += [
            strokes(line[:-1], line[1:], WIRE, glow=0, nearer=BULBS_NEARER_M - 1) for line in wires
        ]
        self._cords = joined(cords, STROKE)
        self._places = np.vstack([wire[1::2] for wire in wires])
        self._colours = np.resize([rgb(colour) for colour in fairy.colours], self._places.shape)
        self._bulb = book.number(sheet, Frame("bulb"))
        self._halos = book.strip(sheet, "halo", 2)

    def draw(self, stage: Stage, seconds: float, lit_share: float, brightness: float) -> None:
        self._flags["glow"] = FLAG_GLOW * brightness
        self._flags["nudge"][:, 1] = np.sin(1.3 * seconds + np.arange(len(self._flags))) > 0.8
        stage.solids.append(self._flags)
        stage.strokes.append(self._cords)

        places, order = self._places, np.arange(len(self._places))
        on = (lit_share * len(order) - order).clip(0, 1)
        shine = on * (0.9 + 0.1 * np.sin(2.0 * seconds - 1.1 * order)) * (0.5 + brightness / 2)
        tints = UNLIT + (self._colours - UNLIT) * shine[:, None]
        halos = HALO_OPACITY * shine
        stage.overlays += [
            *(
                sprites(halo, places, tint=tints, opacity=halos, glow=1, nearer=BULBS_NEARER_M)
                for halo in self._halos
            ),
            sprites(
                self._bulb,
                places,
                tint=tints,
                glow=shine,
                flash=WHITE_HEAT * shine,
                nearer=BULBS_NEARER_M,
            ),
        ]
        few = slice(BULBS_TO_A_LIGHT // 2, None, BULBS_TO_A_LIGHT)
        warmth = self._colours[0] * on[few, None] * LIGHT_STRENGTH * brightness
        stage.lights.append(lights(places[few], warmth, LIGHT_REACH_M))


def _swag(start: Point, end: Point, sag_m: float, count: int) -> Floats:
    """A hanging line, on which every other point is the place for one of `count` things."""
    share = np.linspace(0, 1, 2 * count + 1)
    line = np.linspace(start, end, len(share))
    line[:, 2] -= 4 * sag_m * share * (1 - share)
    return bedroom_layout.in_world(line)

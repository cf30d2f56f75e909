"""Paints on a canvas from back to front, in metres right of and above a plant's foot."""

from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.space import unit
from coven_rush.content.plants import Ornament, Ramp, Stamp
from coven_rush.drawing.sprite import GROUND_SCALE, Floats, Ints

DEEPEST, SHADED, MIDDLE, LIT, BRIGHTEST = range(5)
"""The steps of a ramp."""
STEP_TONES = np.array([Tone.SHADOW, Tone.MID, Tone.LIGHT, Tone.MID, Tone.LIGHT])
LIFTS = {"=": -2, "-": -1, "#": 0, "+": 1, "*": 2}
"""The steps that each mark of a stamp adds."""
CLEAR = -9
STAMP_PX = 15
STILL = 0
SWAY_REGIONS = 255


@dataclass(frozen=True)
class Paint:
    """A step and a normal for each of some dabs, and the sway region that they share."""

    ramp: Ramp
    steps: Floats
    normals: Floats
    sway: int = STILL


class Easel:
    def __init__(self, height_m: float, scale: int, dice: np.random.Generator) -> None:
        reach = ceil(height_m * scale * 1.2) + STAMP_PX
        self.canvas = Canvas(2 * reach, reach + reach // 4, origin=(reach, reach))
        self.scale = scale
        self.is_near = scale >= GROUND_SCALE
        self.pixel_m = 1 / scale
        self.dice = dice
        self._regions = 0

    def new_sway(self) -> int:
        self._regions += 1
        return self._regions % SWAY_REGIONS + 1

    def pixels_within(self, low: Floats, high: Floats) -> Floats:
        """The centre of every pixel in a box."""
        xs, ys = (
            np.arange(np.floor(start * self.scale), np.ceil(stop * self.scale)) + 0.5
            for start, stop in zip(low, high, strict=True)
        )
        return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2) / self.scale

    def dab(self, places: Floats, paint: Paint) -> None:
        """One pixel at each place. Later ones cover earlier ones."""
        canvas = self.canvas
        height, width = canvas.slot.shape
        right, up = np.floor(places * self.scale).astype(np.intp).T
        pixels = (
            (canvas.origin[1] - 1 - up).clip(0, height - 1),
            (canvas.origin[0] + right).clip(0, width - 1),
        )
        steps = np.round(paint.steps).clip(DEEPEST, BRIGHTEST).astype(np.intp)
        in_shade, in_light = (canvas.slot_of(material) for material in _materials(paint.ramp))
        canvas.slot[pixels] = np.where(steps > MIDDLE, in_light, in_shade)
        canvas.tone[pixels] = STEP_TONES[steps]
        canvas.normal[pixels] = unit(paint.normals)
        canvas.sway[pixels] = paint.sway

    def stamp(self, stamps: Ints, places: Floats, paint: Paint) -> None:
        """One stamp centred on each place, all of it lit as its centre is."""
        which, rows, columns = np.nonzero(stamps != CLEAR)
        offsets = np.column_stack([columns - STAMP_PX // 2, STAMP_PX // 2 - rows])
        steps = np.round(paint.steps).clip(DEEPEST, BRIGHTEST)[which] + stamps[which, rows, columns]
        centres = np.floor(places * self.scale)[which] + 0.5
        spread = Paint(paint.ramp, steps, paint.normals[which], paint.sway)
        self.dab((centres + offsets) / self.scale, spread)

    def adorn(self, ornament: Ornament, place: Floats, sway: int) -> None:
        if self.dice.uniform() > ornament.share:
            return
        choices = ornament.near if self.is_near else ornament.far
        stamp = lifts_of(choices[self.dice.integers(len(choices))])
        upward = np.array([[0.0, 0.6, 0.8]])
        self.stamp(stamp[None], place[None], Paint(ornament.ramp, np.full(1, MIDDLE), upward, sway))


@cache
def lifts_of(stamp: Stamp) -> Ints:
    """A stamp centred in a square of the one size, so that many can be stacked."""
    lifts = np.full((STAMP_PX, STAMP_PX), CLEAR, np.intp)
    for row, marks in enumerate(stamp, start=(STAMP_PX - len(stamp)) // 2):
        for column, mark in enumerate(marks, start=(STAMP_PX - len(stamp[0])) // 2):
            lifts[row, column] = LIFTS.get(mark, CLEAR)
    return lifts


@cache
def _materials(ramp: Ramp) -> tuple[Material, Material]:
    """A ramp is two materials of three tones each: one in the shade and one in the light."""
    in_shade, in_light = (
        Material(name, mid, ramp.glow, shadow=shadow, light=light, outlined=ramp.outlined)
        for name, (shadow, mid, light) in (("shade", ramp.colours[:3]), ("light", ramp.colours[2:]))
    )
    return in_shade, in_light

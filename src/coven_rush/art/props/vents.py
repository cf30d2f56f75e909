"""A vent: the cracked ground round it, its rim of stones, and its fountain of lava."""

from math import ceil, cos, sin, tau

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.paint_and_motif_lookup import material_of
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.props.rocks import rock_shape
from coven_rush.art.stylise import FLAT, shifted, stylise
from coven_rush.content.art.home_props import VentRecord
from coven_rush.gfx.noise import SPIRAL_ANGLE, noise, seeded_rng
from coven_rush.gfx.pose_names_and_counts import FOUNTAIN_FRAMES, VENT_VARIANTS
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats, FrameKey, Mask, Sheet, Sprite

PLATES = 46
PLATE_CROWDING = 0.62
"""Over a half, the plates are smaller toward the mouth."""
WIDEST_SEAM_M = 0.36
HOT_FRACTION, WARM_FRACTION = 0.55, 0.86
"""Of the scar's radius, within which its seams are brightest, and within which they glow at all."""
STONE_RADII_M = (0.42, 0.66)

SPOUTING_FRACTION = 0.42
"""Of an eruption, for which drops leave the mouth."""
SPLASH_FRACTION = 0.45
"""Of the drops, which are flung low and wide in the first instant."""
DROP_RADII_M = (0.24, 0.7)
STREAK = 0.07
"""A drop is drawn out over so much of its flight."""


def vent_sheet(vent: VentRecord, scale: int) -> Sheet:
    sheet: Sheet = {}
    for number in range(VENT_VARIANTS):
        scar = VentScar(vent, scale, number)
        sheet[FrameKey("scar", number)] = scar.cold()
        sheet[FrameKey("glow", number)] = scar.hot()
        sheet[FrameKey("rim", number)] = _bake_rim(vent, scale, number)
    for number in range(FOUNTAIN_FRAMES):
        gone = (number + 0.6) / FOUNTAIN_FRAMES
        sheet[FrameKey("fountain", number)] = _bake_fountain(vent, scale, gone)
    return sheet


def _material(vent: VentRecord, name: str) -> Material:
    return material_of(name, vent.paints[name])


class VentScar:
    """Plates of cooled lava, with seams between them that narrow away from the mouth."""

    def __init__(self, vent: VentRecord, scale: int, number: int) -> None:
        self._vent, self._scale = vent, scale
        rng = seeded_rng("vent", number)
        self._half = ceil(vent.scar_radius_m * 1.3 * scale)
        down, right = np.indices((self._half, 2 * self._half)) + 0.5
        north = (self._half // 2 - down) / GROUND_SQUASH
        places = np.stack([right - self._half, north], axis=-1) / scale
        wobble = np.stack([noise(places * 0.9, seed) for seed in (number, number + 9)], axis=-1)
        places = places + 0.3 * wobble
        ranks = np.arange(PLATES) + rng.uniform(0, 1, PLATES)
        reaches = 1.3 * vent.scar_radius_m * (ranks / PLATES) ** PLATE_CROWDING
        bearings = np.arange(PLATES) * SPIRAL_ANGLE + rng.uniform(-0.2, 0.2, PLATES) + number
        sites = reaches[:, None] * np.column_stack([np.cos(bearings), np.sin(bearings)])
        gaps = np.linalg.norm(places[..., None, :] - sites, axis=-1)
        self._plate = gaps.argmin(axis=-1)
        nearest = np.sort(gaps, axis=-1)
        self._from_seam = (nearest[..., 1] - nearest[..., 0]) / 2
        self._away_m = np.linalg.norm(places, axis=-1)
        self._away = self._away_m / vent.scar_radius_m
        self._grain = noise(places * 2.2, number)
        self._inside = self._away + 0.5 * reaches[self._plate] / vent.scar_radius_m < 1.5
        # A seam is never under a pixel wide, or it would break into dots.
        self._edge = (self._plate != shifted(self._plate, 1, 0)) | (
            self._plate != shifted(self._plate, 0, 1)
        )

    def cold(self) -> Sprite:
        canvas = self._canvas()
        seams = self._seams(0.5)
        canvas.slot[self._inside] = canvas.slot_of(_material(self._vent, "crust"))
        canvas.tone[self._grain + self._plate % 3 * 0.3 < 0.0] = PaletteTone.SHADOW
        canvas.tone[shifted(seams, 0, -1)] = PaletteTone.LIGHT
        canvas.tone[seams] = PaletteTone.LINE
        warm = seams & (self._away + 0.2 * self._grain < WARM_FRACTION)
        canvas.slot[warm] = canvas.slot_of(_material(self._vent, "seam"))
        canvas.tone[warm] = PaletteTone.SHADOW
        canvas.tone[warm & (self._away < HOT_FRACTION)] = PaletteTone.MID
        mouth = self._away_m < self._vent.mouth_radius_m
        canvas.slot[mouth] = canvas.slot_of(_material(self._vent, "seam"))
        canvas.tone[mouth] = np.where(self._grain > -0.1, PaletteTone.LIGHT, PaletteTone.MID)[mouth]
        return stylise(canvas, FLAT)

    def hot(self) -> Sprite:
        """Only what glows, to be laid over the cold scar."""
        canvas = self._canvas()
        molten = self._seams(1.0) | (self._away_m < self._vent.mouth_radius_m)
        canvas.slot[molten] = canvas.slot_of(_material(self._vent, "lava"))
        heat = self._away + 0.15 * self._grain
        canvas.tone[heat > HOT_FRACTION] = PaletteTone.SHADOW
        canvas.tone[heat + 0.2 * self._grain < HOT_FRACTION / 3] = PaletteTone.LIGHT
        return stylise(canvas, FLAT)

    def _seams(self, openness: float) -> Mask:
        width = WIDEST_SEAM_M * openness * (1 - self._away / WARM_FRACTION)
        return np.asarray(self._inside & (self._edge | (self._from_seam < width)))

    def _canvas(self) -> Canvas:
        canvas = Canvas(2 * self._half, self._half, origin=(self._half, self._half // 2))
        canvas.normal[:] = (0.0, HEIGHT_SQUASH, GROUND_SQUASH)
        canvas.tone[:] = PaletteTone.MID
        return canvas


def _bake_rim(vent: VentRecord, scale: int, number: int) -> Sprite:
    """Low at the front, so that the lava shows over it."""
    model, rng = PropModel(scale), seeded_rng("vent rim", number)
    for stone in range(vent.rim_stones):
        bearing = tau * (stone + rng.uniform(-0.2, 0.2)) / vent.rim_stones
        radius = rng.uniform(*STONE_RADII_M)
        half = radius * vector(1.15, 1, 0.85 + 0.4 * sin(bearing))
        foot = (vent.mouth_radius_m + radius / 2) * vector(x=cos(bearing), y=sin(bearing))
        with model.at(foot + vector(z=0.7 * half[2]), yaw=bearing, scale=half):
            model.add(rock_shape("round", rng), _material(vent, "basalt"))
    return model.bake()


def _bake_fountain(vent: VentRecord, scale: int, gone: float) -> Sprite:
    """Drops on their arcs, which merge where they crowd, and cool as they fall."""
    half_width = ceil((vent.scar_radius_m + 2) * scale)
    above = ceil((vent.fountain_height_m + 2) * scale)
    canvas = Canvas(2 * half_width, above + half_width // 2, origin=(half_width, above))
    down, right = np.indices(canvas.slot.shape) + 0.5
    x, up = (right - half_width) / scale, (above - down) / scale
    depth = np.zeros(x.shape)
    warmth = np.zeros(x.shape)
    for (start_x, start_up), (end_x, end_up), radius, flown in _drops(vent, gone):
        radius = max(radius, 0.7 / scale)
        margin = radius + abs(end_up - start_up)
        top = max(0, int(above - (end_up + margin) * scale))
        rows = slice(top, top + ceil(2 * margin * scale) + 2)
        run_x, run_up = end_x - start_x, end_up - start_up
        off_x, off_up = x[rows] - start_x, up[rows] - start_up
        along = ((off_x * run_x + off_up * run_up) / (run_x**2 + run_up**2 + 1e-9)).clip(0, 1)
        away = np.hypot(off_x - along * run_x, off_up - along * run_up)
        cover = (1 - (away / (radius * (0.55 + 0.45 * along))) ** 2).clip(0)
        depth[rows] += cover
        warmth[rows] += cover * (1 - flown)
    heat = warmth / np.maximum(depth, 1e-9) * (0.7 + 0.16 * depth.clip(0, 4))
    canvas.slot[depth > 0] = canvas.slot_of(_material(vent, "cinder"))
    canvas.tone[:] = np.where(heat > 0.1, PaletteTone.MID, PaletteTone.SHADOW)
    molten = (heat > 0.2) & (depth > 0.3)
    canvas.slot[molten] = canvas.slot_of(_material(vent, "lava"))
    canvas.tone[molten] = (PaletteTone.SHADOW + np.digitize(heat, (0.52, 0.88)))[molten]
    return stylise(canvas, FLAT)


def _drops(vent: VentRecord, gone: float) -> list[tuple[Floats, Floats, float, float]]:
    """Each that is in the air: its tail and head as seen, its radius and how far it has flown."""
    rng, drops = seeded_rng("fountain"), []
    for number in range(vent.drops):
        start, lift, reach, size = rng.uniform(0, 1, 4)
        if number < vent.drops * SPLASH_FRACTION:
            start, flight = start * 0.1 - 0.08, 0.34 + 0.24 * lift
            top_m, reach_m = 1.2 + 4 * lift, vent.scar_radius_m * (0.55 + 0.5 * reach)
        else:
            start = SPOUTING_FRACTION * start**1.5 - 0.08
            top_m = vent.fountain_height_m * (1 - start) * (0.3 + 0.62 * lift)
            flight = (1 - start) * (0.55 + 0.45 * lift)
            reach_m = vent.scar_radius_m * reach**2 * 0.8
        flown = (gone - start) / flight
        if 0 < flown < 1:
            times = np.array([max(0.0, flown - STREAK), flown])
            out_m = 0.5 * vent.mouth_radius_m * size + reach_m * times
            bearing = number * SPIRAL_ANGLE
            up = 4 * top_m * times * (1 - times) * HEIGHT_SQUASH
            tail, head = np.column_stack(
                [out_m * cos(bearing), up + out_m * sin(bearing) * GROUND_SQUASH]
            )
            radius = np.interp(size**2, (0, 1), DROP_RADII_M) * (1.25 - 0.85 * flown)
            drops.append((tail, head, float(radius), flown))
    return drops

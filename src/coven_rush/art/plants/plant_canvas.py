"""The canvas on which plants are painted back to front, in metres from the plant's foot."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import ceil

import numpy as np

from coven_rush.art.bake_budget import (
    CALL_COST,
    DISTANCE_COST,
    PIXEL_COST,
    check_canvas_size,
    spend_budget,
)
from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.modeller.shapes import EPSILON
from coven_rush.art.modeller.transforms import length_squared, normalise, vector
from coven_rush.art.plants.curves import Oval, curve_steps, lengths, perpendicular
from coven_rush.art.plants.sway_encoding import MAX_SWAY_PX, STILL, Flexibility, encode_sway
from coven_rush.art.stylise import FLAT, SIDES, shifted, stylise
from coven_rush.content.art.plant_stamps import STAMP_PX, PlantOrnament, PlantRamp, PlantStamp
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask, Sprite

DARKEST, SHADED, MIDDLE, LIT, BRIGHTEST = range(5)
"""The steps of a ramp."""
STEP_TONES = np.array(
    [PaletteTone.SHADOW, PaletteTone.MID, PaletteTone.LIGHT, PaletteTone.MID, PaletteTone.LIGHT]
)
MARK_STEPS = {"=": -2, "-": -1, "#": 0, "+": 1, "*": 2}
"""The steps that each mark of a stamp adds."""
CLEAR = -9
ACROSS_STAMP = range(-(STAMP_PX // 2), STAMP_PX // 2 + 1)
STAMP_OFFSETS = np.array([(right, -down) for down in ACROSS_STAMP for right in ACROSS_STAMP]) + 0.5
"""Pixels right of and above a stamp's centre, for each of its marks row by row."""
MIN_RADIUS_PX = 0.55
"""The radius under which a stroke would break into dots."""
MARGIN_M = 1.5
MAX_CACHED_GRID_PX = 20_000
UP_NORMAL = vector(y=0.6, z=0.8)


@dataclass(frozen=True)
class Brush:
    """What to paint with. The step and the normal are one for all the points, or one for each."""

    ramp: PlantRamp
    step: Floats | float
    normal: Floats
    sway: int = STILL

    def with_step(self, step: Floats | float) -> "Brush":
        return Brush(self.ramp, step, self.normal, self.sway)

    def select(self, chosen: Ints | Mask) -> "Brush":
        """The brush for only some of its points, which may be repeated."""
        step = self.step[chosen] if isinstance(self.step, np.ndarray) else self.step
        normal = self.normal[chosen] if self.normal.ndim > 1 else self.normal
        return Brush(self.ramp, step, normal, self.sway)

    def lightened(self, steps: Floats | float) -> "Brush":
        return self.with_step(self.step + steps)


class PlantCanvas:
    """Collects a plant's pixels as small indices, which `to_sprite` turns into colours.

    A crown takes thousands of brush strokes, so each must be cheap.
    """

    def __init__(self, height_m: float, scale: int, rng: np.random.Generator) -> None:
        reach = ceil((height_m * 1.3 + MARGIN_M) * scale) + STAMP_PX
        size = (reach + reach // 4, 2 * reach)
        self._origin = (reach, reach)
        """The column and row at whose top left corner the plant stands."""
        self._lowest_px = -(reach // 4)
        """Whatever hangs farther below the foot is painted along this row."""
        self._ink = np.zeros(size, np.uint8)
        self._sway = np.zeros(size, np.uint8)
        self._normal_index = np.zeros(size, np.int32)
        self._normals = [UP_NORMAL[None]]
        self._normal_count = 1
        self._ramps: dict[PlantRamp, int] = {}
        self._regions = 0
        self.scale = scale
        self.pixel_m = 1 / scale
        self.is_near = scale >= GROUND_SCALE
        self.rng = rng

    def new_sway(self, flexibility: Flexibility = Flexibility.SUPPLE) -> int:
        """The sway byte of a new region, in front of the rest. Far away it sways one pixel."""
        self._regions += 1
        return encode_sway(self._regions, flexibility if self.is_near else Flexibility.STIFF)

    def pixels_within(self, low: Floats, high: Floats) -> Floats:
        """The centre of every pixel in a box."""
        corner = np.floor(low * self.scale)
        width, height = (np.ceil(high * self.scale) - corner).tolist()
        check_canvas_size(width, height)
        spend_budget(width * height, DISTANCE_COST)
        grid = _grid if width * height > MAX_CACHED_GRID_PX else _cached_grid
        return np.asarray((grid(int(width), int(height)) + corner) / self.scale)

    def pixels_in(self, oval: Oval) -> Floats:
        points = self.pixels_within(oval.centre - oval.radii, oval.centre + oval.radii)
        return np.asarray(points[lengths(oval.offsets(points)) < 1])

    def pixels_along(self, spine: Floats, radii: Floats) -> tuple[Floats, Ints]:
        """The pixels that a tapering line covers, and the nearest joint of the line to each."""
        radii = np.maximum(radii, MIN_RADIUS_PX * self.pixel_m)
        reach = radii.max()
        points = self.pixels_within(spine.min(axis=0) - reach, spine.max(axis=0) + reach)
        spend_budget(len(points) * len(spine), DISTANCE_COST)
        squares = length_squared(points)[:, None] - 2 * points @ spine.T + length_squared(spine)
        joints = (np.sqrt(np.abs(squares)) - radii).argmin(axis=1)
        # Each joint reaches half way to the next, or a thin line would be a string of beads.
        offsets, strides = points - spine[joints], curve_steps(spine)[joints]
        along = _fraction_along(offsets, strides).clip(-0.5, 0.5)
        covered = lengths(offsets - along[:, None] * strides) < radii[joints]
        return points[covered], joints[covered]

    def paint_pixels(self, points: Floats, brush: Brush) -> None:
        """Paints one pixel at each point."""
        spend_budget(1, CALL_COST)
        spend_budget(len(points), PIXEL_COST)
        right, up = np.floor(points * self.scale).astype(np.intp).T
        up = np.maximum(up, self._lowest_px)
        try:
            pixels = self._pixels_at(right, up)
        except ValueError:
            self._grow_to_fit(right, up)
            pixels = self._pixels_at(right, up)
        first_ink = self._ramps.setdefault(brush.ramp, 1 + len(self._ramps) * len(STEP_TONES))
        steps = np.minimum(np.maximum(np.rint(brush.step), DARKEST), BRIGHTEST)
        normals = brush.normal.reshape(-1, 3)
        self._ink.put(pixels, (first_ink + steps).astype(np.uint8))
        self._sway.put(pixels, brush.sway)
        self._normal_index.put(pixels, np.arange(len(normals), dtype=np.int32) + self._normal_count)
        self._normals.append(normals)
        self._normal_count += len(normals)

    def paint_polygon(self, corners: Floats, brush: Brush) -> None:
        """A convex shape, with its corners in order either way round."""
        points = self.pixels_within(corners.min(axis=0), corners.max(axis=0))
        edges = np.roll(corners, -1, axis=0) - corners
        sides = ((points[:, None] - corners) * perpendicular(edges)).sum(axis=-1)
        self.paint_pixels(points[(sides >= 0).all(axis=1) | (sides <= 0).all(axis=1)], brush)

    def paint_spikes(self, roots: Floats, tips: Floats, radius: float, brush: Brush) -> None:
        """Straight strokes that taper to a point: needles and leaflets."""
        directions = tips - roots
        samples = 2 + int(lengths(directions).max() * self.scale * 1.5)
        along = np.arange(samples)[:, None] / (samples - 1)
        half_widths = np.maximum(radius * (1 - along) - 0.15 * self.pixel_m, 0)
        lanes = ceil(radius * self.scale * 1.5)
        spend_budget((2 * lanes + 1) * samples * len(roots), DISTANCE_COST)
        across = np.arange(-lanes, lanes + 1)[:, None, None] / lanes * half_widths
        sideways = perpendicular(directions) / (lengths(directions)[:, None] + EPSILON)
        points = roots + along[..., None] * directions + across[..., None] * sideways
        self.paint_pixels(points.reshape(-1, 2), brush)

    def stamp(self, stamps: Ints, points: Floats, brush: Brush) -> None:
        """Centres one of a stack of stamps on each point."""
        which, marks = np.nonzero(stamps.reshape(-1, STAMP_PX**2) != CLEAR)
        centres = np.floor(points * self.scale)[which]
        steps = stamps.reshape(-1, STAMP_PX**2)[which, marks]
        self.paint_pixels(
            (centres + STAMP_OFFSETS[marks]) / self.scale,
            brush.select(which).lightened(steps.astype(np.float64)),
        )

    def paint_ornament(
        self, ornament: PlantOrnament, place: Floats, sway: int, step: float = MIDDLE
    ) -> None:
        choices = ornament.near if self.is_near else ornament.far
        stamp = stamp_steps(choices[self.rng.integers(len(choices))])
        self.stamp(stamp[None], place[None], Brush(ornament.ramp, step, UP_NORMAL, sway))

    def remove_stray_pixels(self) -> None:
        """Paints over each pixel unlike all four beside it, in the commonest of their inks."""
        window = self._painted_slices()
        ink = self._ink[window]
        around = np.stack([shifted(ink, *side) for side in SIDES])
        rows, columns = np.nonzero((around != ink).all(axis=0))
        around = around[:, rows, columns]
        agreeing = (around[:, None] == around).sum(axis=0) * (around > 0)
        right, down = np.array(SIDES)[agreeing.argmax(axis=0)].T
        for layer in (self._ink, self._normal_index, self._sway):
            padded = np.pad(layer[window], 1)
            layer[window][rows, columns] = padded[rows + 1 + down, columns + 1 + right]

    def to_sprite(self) -> Sprite:
        """The finished sprite, with a margin at each side for the wind to move it into."""
        rows, columns = window = self._painted_slices()
        ink = self._ink[window]
        origin = (self._origin[0] - columns.start, self._origin[1] - rows.start)
        canvas = Canvas(ink.shape[1], ink.shape[0], origin)
        slots = [0]
        for ramp in self._ramps:
            in_shade, in_light = (canvas.slot_of(material) for material in _materials(ramp))
            slots += [in_shade, in_shade, in_shade, in_light, in_light]
        canvas.slot = np.array(slots, np.uint8)[ink]
        canvas.tone = STEP_TONES[(ink - 1) % len(STEP_TONES)]
        canvas.normal = normalise(
            np.concatenate(self._normals).take(self._normal_index[window], axis=0)
        )
        canvas.sway = self._sway[window]
        sprite = stylise(canvas, FLAT)
        texels = np.pad(sprite.texels, ((0, 0), (MAX_SWAY_PX, MAX_SWAY_PX), (0, 0)))
        column, row = sprite.origin
        return replace(sprite, texels=texels, origin=(column + MAX_SWAY_PX, row))

    def _pixels_at(self, right: Ints, up: Ints) -> Ints:
        """Flat indices into the layers. Raises ValueError if any falls outside them."""
        column, row = self._origin
        return np.asarray(np.ravel_multi_index((row - 1 - up, column + right), self._ink.shape))

    def _grow_to_fit(self, right: Ints, up: Ints) -> None:
        """Enlarges the layers, for a plant that spreads much farther than its height suggests."""
        column, row = self._origin
        margins = [
            (max(-int(indices.min()), 0), max(int(indices.max()) + 1 - size, 0))
            for indices, size in zip((row - 1 - up, column + right), self._ink.shape, strict=True)
        ]
        height, width = np.sum(margins, axis=1) + self._ink.shape
        check_canvas_size(width, height)
        spend_budget(width * height, DISTANCE_COST)
        self._ink, self._sway = np.pad(self._ink, margins), np.pad(self._sway, margins)
        self._normal_index = np.pad(self._normal_index, margins)
        (above, _), (left, _) = margins
        self._origin = (column + left, row + above)

    def _painted_slices(self) -> tuple[slice, slice]:
        """The painted area, and a pixel round it. Most of the canvas is empty."""
        rows, columns = (np.flatnonzero(self._ink.any(axis=axis)).tolist() for axis in (1, 0))
        if not rows:
            return slice(0, 1), slice(0, 1)
        return (
            slice(max(rows[0] - 1, 0), rows[-1] + 2),
            slice(max(columns[0] - 1, 0), columns[-1] + 2),
        )


def _grid(width: int, height: int) -> Floats:
    return np.indices((width, height), np.float64).reshape(2, -1).T + 0.5


_cached_grid = lru_cache(maxsize=256)(_grid)


@cache
def stamp_steps(stamp: PlantStamp) -> Ints:
    """The steps of a stamp, centred in a square of fixed size, so that many can be stacked."""
    steps = np.full((STAMP_PX, STAMP_PX), CLEAR, np.intp)
    for row, marks in enumerate(stamp, start=(STAMP_PX - len(stamp)) // 2):
        for column, mark in enumerate(marks, start=(STAMP_PX - len(marks)) // 2):
            steps[row, column] = MARK_STEPS.get(mark, CLEAR)
    return steps


def _fraction_along(offsets: Floats, directions: Floats) -> Floats:
    dots = offsets[..., 0] * directions[..., 0] + offsets[..., 1] * directions[..., 1]
    return np.asarray(dots / (lengths(directions) ** 2 + EPSILON))


@cache
def _materials(ramp: PlantRamp) -> tuple[Material, Material]:
    """A ramp is two materials of three tones each: one in the shade and one in the light."""
    in_shade, in_light = (
        Material(name, mid, ramp.glow, shadow=shadow, light=light, outlined=ramp.outlined)
        for name, (shadow, mid, light) in (("shade", ramp.colours[:3]), ("light", ramp.colours[2:]))
    )
    return in_shade, in_light

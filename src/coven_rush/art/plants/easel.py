"""Paints on a canvas from back to front, in metres right of and above a plant's foot."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import ceil

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.limits import CALL, DISTANCE, PIXEL, charge, check_canvas
from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.shapes import TINY
from coven_rush.art.modeller.space import squared, unit, vector
from coven_rush.art.plants.curves import Oval, lengths, strides_of, to_the_right
from coven_rush.art.plants.sway import MOST_SWAY_PX, STILL, Give, sway_of
from coven_rush.art.stylise import FLAT, SIDES, beside, stylise
from coven_rush.content.art.plant_stamps import STAMP_PX, Ornament, Ramp, Stamp
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask, Sprite

DEEPEST, SHADED, MIDDLE, LIT, BRIGHTEST = range(5)
"""The steps of a ramp."""
STEP_TONES = np.array([Tone.SHADOW, Tone.MID, Tone.LIGHT, Tone.MID, Tone.LIGHT])
LIFTS = {"=": -2, "-": -1, "#": 0, "+": 1, "*": 2}
"""The steps that each mark of a stamp adds."""
CLEAR = -9
ACROSS_STAMP = range(-(STAMP_PX // 2), STAMP_PX // 2 + 1)
STAMP_OFFSETS = np.array([(right, -down) for down in ACROSS_STAMP for right in ACROSS_STAMP]) + 0.5
"""Pixels right of and above a stamp's centre, for each of its marks row by row."""
THINNEST_PX = 0.55
"""The radius under which a stroke would break into dots."""
MARGIN_M = 1.5
LARGEST_KEPT_GRID_PX = 20_000
SKYWARD = vector(y=0.6, z=0.8)


@dataclass(frozen=True)
class Paint:
    """The step and the normal are one for all the places painted, or one for each."""

    ramp: Ramp
    step: Floats | float
    normal: Floats
    sway: int = STILL

    def at(self, step: Floats | float) -> "Paint":
        return Paint(self.ramp, step, self.normal, self.sway)

    def of(self, chosen: Ints | Mask) -> "Paint":
        """For only some of the places, or for some of them many times."""
        step = self.step[chosen] if isinstance(self.step, np.ndarray) else self.step
        normal = self.normal[chosen] if self.normal.ndim > 1 else self.normal
        return Paint(self.ramp, step, normal, self.sway)

    def lifted(self, steps: Floats | float) -> "Paint":
        return self.at(self.step + steps)


class Easel:
    """A crown takes thousands of dabs, so a dab writes small numbers that `finish` looks up."""

    def __init__(self, height_m: float, scale: int, dice: np.random.Generator) -> None:
        reach = ceil((height_m * 1.3 + MARGIN_M) * scale) + STAMP_PX
        size = (reach + reach // 4, 2 * reach)
        self._foot = (reach, reach)
        """The column and row at whose top left corner the plant stands."""
        self._lowest_px = -(reach // 4)
        """Whatever hangs farther below the foot is painted along this row."""
        self._ink = np.zeros(size, np.uint8)
        self._sway = np.zeros(size, np.uint8)
        self._facing = np.zeros(size, np.int32)
        self._normals = [SKYWARD[None]]
        self._facings = 1
        self._ramps: dict[Ramp, int] = {}
        self._regions = 0
        self.scale = scale
        self.pixel_m = 1 / scale
        self.is_near = scale >= GROUND_SCALE
        self.dice = dice

    def new_sway(self, give: Give = Give.SUPPLE) -> int:
        """A region in front of those before it. From the treetops, one pixel is sway enough."""
        self._regions += 1
        return sway_of(self._regions, give if self.is_near else Give.STIFF)

    def pixels_within(self, low: Floats, high: Floats) -> Floats:
        """The centre of every pixel in a box."""
        corner = np.floor(low * self.scale)
        width, height = (np.ceil(high * self.scale) - corner).tolist()
        check_canvas(width, height)
        charge(width * height, DISTANCE)
        grid = _grid if width * height > LARGEST_KEPT_GRID_PX else _kept_grid
        return np.asarray((grid(int(width), int(height)) + corner) / self.scale)

    def pixels_in(self, oval: Oval) -> Floats:
        places = self.pixels_within(oval.centre - oval.radii, oval.centre + oval.radii)
        return np.asarray(places[lengths(oval.offsets(places)) < 1])

    def pixels_along(self, spine: Floats, radii: Floats) -> tuple[Floats, Ints]:
        """The pixels that a tapering line covers, and the joint of it that each lies by."""
        radii = np.maximum(radii, THINNEST_PX * self.pixel_m)
        reach = radii.max()
        places = self.pixels_within(spine.min(axis=0) - reach, spine.max(axis=0) + reach)
        charge(len(places) * len(spine), DISTANCE)
        squares = squared(places)[:, None] - 2 * places @ spine.T + squared(spine)
        joints = (np.sqrt(np.abs(squares)) - radii).argmin(axis=1)
        # Each joint reaches half way to the next, or a thin line would be a string of beads.
        offsets, strides = places - spine[joints], strides_of(spine)[joints]
        along = _share_along(offsets, strides).clip(-0.5, 0.5)
        covered = lengths(offsets - along[:, None] * strides) < radii[joints]
        return places[covered], joints[covered]

    def dab(self, places: Floats, paint: Paint) -> None:
        """One pixel at each place."""
        charge(1, CALL)
        charge(len(places), PIXEL)
        right, up = np.floor(places * self.scale).astype(np.intp).T
        up = np.maximum(up, self._lowest_px)
        try:
            pixels = self._pixels_at(right, up)
        except ValueError:
            self._enlarge_to_hold(right, up)
            pixels = self._pixels_at(right, up)
        first_ink = self._ramps.setdefault(paint.ramp, 1 + len(self._ramps) * len(STEP_TONES))
        steps = np.minimum(np.maximum(np.rint(paint.step), DEEPEST), BRIGHTEST)
        normals = paint.normal.reshape(-1, 3)
        self._ink.put(pixels, (first_ink + steps).astype(np.uint8))
        self._sway.put(pixels, paint.sway)
        self._facing.put(pixels, np.arange(len(normals), dtype=np.int32) + self._facings)
        self._normals.append(normals)
        self._facings += len(normals)

    def facet(self, corners: Floats, paint: Paint) -> None:
        """A convex shape, with its corners in order either way round."""
        places = self.pixels_within(corners.min(axis=0), corners.max(axis=0))
        edges = np.roll(corners, -1, axis=0) - corners
        sides = ((places[:, None] - corners) * to_the_right(edges)).sum(axis=-1)
        self.dab(places[(sides >= 0).all(axis=1) | (sides <= 0).all(axis=1)], paint)

    def spikes(self, roots: Floats, tips: Floats, radius: float, paint: Paint) -> None:
        """Straight strokes that taper to a point: needles and leaflets."""
        ways = tips - roots
        samples = 2 + int(lengths(ways).max() * self.scale * 1.5)
        along = np.arange(samples)[:, None] / (samples - 1)
        half_widths = np.maximum(radius * (1 - along) - 0.15 * self.pixel_m, 0)
        lanes = ceil(radius * self.scale * 1.5)
        charge((2 * lanes + 1) * samples * len(roots), DISTANCE)
        across = np.arange(-lanes, lanes + 1)[:, None, None] / lanes * half_widths
        sideways = to_the_right(ways) / (lengths(ways)[:, None] + TINY)
        places = roots + along[..., None] * ways + across[..., None] * sideways
        self.dab(places.reshape(-1, 2), paint)

    def stamp(self, stamps: Ints, places: Floats, paint: Paint) -> None:
        """One of a stack of stamps centred on each place."""
        which, marks = np.nonzero(stamps.reshape(-1, STAMP_PX**2) != CLEAR)
        centres = np.floor(places * self.scale)[which]
        lifts = stamps.reshape(-1, STAMP_PX**2)[which, marks]
        self.dab(
            (centres + STAMP_OFFSETS[marks]) / self.scale,
            paint.of(which).lifted(lifts.astype(np.float64)),
        )

    def adorn(self, ornament: Ornament, place: Floats, sway: int, step: float = MIDDLE) -> None:
        choices = ornament.near if self.is_near else ornament.far
        stamp = lifts_of(choices[self.dice.integers(len(choices))])
        self.stamp(stamp[None], place[None], Paint(ornament.ramp, step, SKYWARD, sway))

    def tidy(self) -> None:
        """Paints over each pixel unlike all four beside it, in the commonest of their inks."""
        window = self._window()
        ink = self._ink[window]
        around = np.stack([beside(ink, *side) for side in SIDES])
        rows, columns = np.nonzero((around != ink).all(axis=0))
        around = around[:, rows, columns]
        agreeing = (around[:, None] == around).sum(axis=0) * (around > 0)
        right, down = np.array(SIDES)[agreeing.argmax(axis=0)].T
        for layer in (self._ink, self._facing, self._sway):
            padded = np.pad(layer[window], 1)
            layer[window][rows, columns] = padded[rows + 1 + down, columns + 1 + right]

    def finish(self) -> Sprite:
        """The sprite, with room at each side for the wind to move it into."""
        rows, columns = window = self._window()
        ink = self._ink[window]
        origin = (self._foot[0] - columns.start, self._foot[1] - rows.start)
        canvas = Canvas(ink.shape[1], ink.shape[0], origin)
        slots = [0]
        for ramp in self._ramps:
            in_shade, in_light = (canvas.slot_of(material) for material in _materials(ramp))
            slots += [in_shade, in_shade, in_shade, in_light, in_light]
        canvas.slot = np.array(slots, np.uint8)[ink]
        canvas.tone = STEP_TONES[(ink - 1) % len(STEP_TONES)]
        canvas.normal = unit(np.concatenate(self._normals).take(self._facing[window], axis=0))
        canvas.sway = self._sway[window]
        sprite = stylise(canvas, FLAT)
        texels = np.pad(sprite.texels, ((0, 0), (MOST_SWAY_PX, MOST_SWAY_PX), (0, 0)))
        column, row = sprite.origin
        return replace(sprite, texels=texels, origin=(column + MOST_SWAY_PX, row))

    def _pixels_at(self, right: Ints, up: Ints) -> Ints:
        """Flat indices into the layers. Raises ValueError if any falls outside them."""
        column, row = self._foot
        return np.asarray(np.ravel_multi_index((row - 1 - up, column + right), self._ink.shape))

    def _enlarge_to_hold(self, right: Ints, up: Ints) -> None:
        """For a plant that spreads much farther than its height suggests."""
        column, row = self._foot
        margins = [
            (max(-int(places.min()), 0), max(int(places.max()) + 1 - size, 0))
            for places, size in zip((row - 1 - up, column + right), self._ink.shape, strict=True)
        ]
        height, width = np.sum(margins, axis=1) + self._ink.shape
        check_canvas(width, height)
        charge(width * height, DISTANCE)
        self._ink, self._sway = np.pad(self._ink, margins), np.pad(self._sway, margins)
        self._facing = np.pad(self._facing, margins)
        (above, _), (left, _) = margins
        self._foot = (column + left, row + above)

    def _window(self) -> tuple[slice, slice]:
        """What has been painted, and a pixel round it: most of the easel is bare."""
        rows, columns = (np.flatnonzero(self._ink.any(axis=axis)).tolist() for axis in (1, 0))
        if not rows:
            return slice(0, 1), slice(0, 1)
        return (
            slice(max(rows[0] - 1, 0), rows[-1] + 2),
            slice(max(columns[0] - 1, 0), columns[-1] + 2),
        )


def _grid(width: int, height: int) -> Floats:
    return np.indices((width, height), np.float64).reshape(2, -1).T + 0.5


_kept_grid = lru_cache(maxsize=256)(_grid)


@cache
def lifts_of(stamp: Stamp) -> Ints:
    """A stamp centred in a square of the one size, so that many can be stacked."""
    lifts = np.full((STAMP_PX, STAMP_PX), CLEAR, np.intp)
    for row, marks in enumerate(stamp, start=(STAMP_PX - len(stamp)) // 2):
        for column, mark in enumerate(marks, start=(STAMP_PX - len(marks)) // 2):
            lifts[row, column] = LIFTS.get(mark, CLEAR)
    return lifts


def _share_along(offsets: Floats, ways: Floats) -> Floats:
    dots = offsets[..., 0] * ways[..., 0] + offsets[..., 1] * ways[..., 1]
    return np.asarray(dots / (lengths(ways) ** 2 + TINY))


@cache
def _materials(ramp: Ramp) -> tuple[Material, Material]:
    """A ramp is two materials of three tones each: one in the shade and one in the light."""
    in_shade, in_light = (
        Material(name, mid, ramp.glow, shadow=shadow, light=light, outlined=ramp.outlined)
        for name, (shadow, mid, light) in (("shade", ramp.colours[:3]), ("light", ramp.colours[2:]))
    )
    return in_shade, in_light

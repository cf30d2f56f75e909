"""Deals a coast from the seed: a body of land, with headlands added and inlets and bays cut out."""

from math import floor, sqrt
from typing import Final

from coven_rush.content.tuning.island import CoastFeatureTuning, CoastTuning
from coven_rush.content.user_error import UserError
from coven_rush.rules.island.coast import Coast, SeaRock
from coven_rush.rules.island.geometry import (
    ORIGIN,
    Point,
    between,
    distance,
    distance_to_line,
    step_from,
)
from coven_rush.rules.maths import PI, TAU, atan2, clamp, cos, length, lerp, sin
from coven_rush.rules.random_streams import RandomStream

NO_ROOM: Final = "The sea leaves no room for home. Make the coast's inlets and bays smaller."
TOO_LONG: Final = "The island is too long. Lower coast.stretch or coast.home_offset_share."
# From home. A longer coast would take many seconds to measure, so a save may not hold one either.
FARTHEST_SHORE_M: Final = 4_000.0

# A long island lies within this angle of east and west, as a screen does.
LIE_SWING: Final = 0.45
# Of the gap between two of a kind, by which each may be out of place.
JITTER: Final = 0.2
# A feature's sizes are from the least to the whole of its knobs.
LEAST_SIZE: Final = 0.65
# How far from square to the coast a feature may point, in radians.
SLANT: Final = 0.3
# A straight side stands between these fractions of the radius from the middle.
NEAREST_SIDE: Final = 0.8
FARTHEST_SIDE: Final = 1.05
# No inlet or bay comes nearer than this to a long island's backbone, or it might cut it in two.
BACKBONE_M: Final = 70.0
SHORTENING: Final = 0.92
SHORTENINGS: Final = 30
# Each size of lump in the waterline, as its width in metres and its share of the raggedness.
LUMPS: Final = [(150.0, 1.0), (64.0, 0.6), (29.0, 0.3)]
WINDING_WIDTH_M: Final = 140.0
NOISE_SIDE: Final = 16

TRACE_STEP_M: Final = 14.0
ROW_HEIGHT: Final = sqrt(3.0) / 2.0
# Few digits keep a save small.
STEPS_PER_M: Final = 8

NEAREST_ROCKS_M: Final = 16.0
FARTHEST_ROCKS_M: Final = 60.0
MOST_ROCKS_TOGETHER: Final = 4
LEAST_ROCK_RADIUS_M: Final = 3.5
MOST_ROCK_RADIUS_M: Final = 10.0
# Open water between a rock and the land, or the next rock.
ROCK_GAP_M: Final = 6.0


def plan_coast(rng: RandomStream, tuning: CoastTuning, radius: float, home_radius: float) -> Coast:
    """It has as much land as a disc of `radius`, and all is dry within `home_radius` of home."""
    outline = _trace(_LandShape(rng, tuning, radius, home_radius))
    area = _area_within(outline)
    if area <= 0.0:
        raise UserError(NO_ROOM)
    scale = radius * sqrt(PI / area)
    waterline = [_rounded(at.x * scale, at.y * scale) for at in outline]
    if any(distance(ORIGIN, at) > FARTHEST_SHORE_M for at in waterline):
        raise UserError(TOO_LONG)
    coast = Coast(waterline, [])
    if coast.inland(0.0, 0.0) < home_radius:
        raise UserError(NO_ROOM)
    _strew_rocks(rng, coast, tuning.rock_groups)
    return coast


class _ValueNoise:
    """Smooth lumps one unit wide, from -1 to 1."""

    def __init__(self, rng: RandomStream) -> None:
        self.heights = [rng.between(-1.0, 1.0) for _ in range(NOISE_SIDE * NOISE_SIDE)]

    def at(self, x: float, y: float) -> float:
        column, row = floor(x), floor(y)
        x, y = x - column, y - row
        x, y = x * x * (3.0 - 2.0 * x), y * y * (3.0 - 2.0 * y)
        west, east = column % NOISE_SIDE, (column + 1) % NOISE_SIDE
        south, north = row % NOISE_SIDE * NOISE_SIDE, (row + 1) % NOISE_SIDE * NOISE_SIDE
        below = lerp(self.heights[south + west], self.heights[south + east], x)
        return lerp(below, lerp(self.heights[north + west], self.heights[north + east], x), y)


class _Capsule:
    """A headland, an inlet or a bay: a disc at the coast, another at its tip, and all between."""

    def __init__(self, root: Point, tip: Point, root_radius: float, tip_radius: float) -> None:
        self.root, self.tip = root, tip
        self.root_radius, self.tip_radius = root_radius, tip_radius

    def depth_at(self, x: float, y: float) -> float:
        """Positive inside it."""
        run_x, run_y = self.tip.x - self.root.x, self.tip.y - self.root.y
        x, y = x - self.root.x, y - self.root.y
        along = (x * run_x + y * run_y) / (run_x * run_x + run_y * run_y)
        along = clamp(along, 0.0, 1.0)
        radius = lerp(self.root_radius, self.tip_radius, along)
        return radius - length(x - run_x * along, y - run_y * along)


class _LandShape:
    """Laid out along its own east-west axis, with home at the origin, and then turned."""

    def __init__(
        self, rng: RandomStream, tuning: CoastTuning, radius: float, home_radius: float
    ) -> None:
        self.rng, self.tuning, self.home_radius = rng, tuning, home_radius
        self.noise = _ValueNoise(rng)
        self.half_length = radius * sqrt(tuning.stretch)
        self.half_width = radius / sqrt(tuning.stretch)
        self.middle_x = tuning.home_offset_share * self.half_length
        lie = rng.between(-LIE_SWING, LIE_SWING) + PI * rng.below(2)
        self.lie = Point(cos(lie), sin(lie))
        phase = rng.fraction()
        # Each as its outward direction, divided by its distance from the middle in radii.
        self.sides = [
            step_from(ORIGIN, bearing, 1.0 / rng.between(NEAREST_SIDE, FARTHEST_SIDE))
            for bearing in self._spaced(tuning.sides, phase)
        ]
        self.lands = self._features(tuning.headlands, phase, outward=True)
        # With as many of each, every inlet or bay lies between two headlands.
        between_headlands = phase + 0.5 / max(1, tuning.headlands.count)
        self.waters = self._features(tuning.inlets, between_headlands, outward=False)
        self.waters += self._features(tuning.bays, between_headlands, outward=False)

    def height_at(self, east: float, north: float) -> float:
        """Positive on land. It is about the metres from the waterline."""
        tuning, noise, lie = self.tuning, self.noise, self.lie
        x, y = east * lie.x + north * lie.y, north * lie.x - east * lie.y
        lumps = 0.0
        for width, share in LUMPS:
            lumps += share * noise.at(east / width + width, north / width)
        across, up = east / WINDING_WIDTH_M, north / WINDING_WIDTH_M
        x += tuning.winding_m * noise.at(across, up + NOISE_SIDE / 3.0)
        y += tuning.winding_m * noise.at(across, up - NOISE_SIDE / 3.0)
        height = self._body_at(x, y)
        for land in self.lands:
            height = self._joined(height, land.depth_at(x, y))
        height += tuning.raggedness_m * lumps
        for water in self.waters:
            # Half as ragged, so that the lumps do not dam it.
            depth = water.depth_at(x, y) - tuning.raggedness_m * lumps / 2.0
            height = -self._joined(-height, depth)
        return self._joined(height, self.home_radius - length(east, north))

    def _body_at(self, x: float, y: float) -> float:
        x, y = (x - self.middle_x) / self.half_length, y / self.half_width
        radii = max([x * side.x + y * side.y for side in self.sides] or [length(x, y)])
        return (1.0 - radii) * self.half_width

    def _joined(self, one: float, other: float) -> float:
        """The greater of two heights, with the corner between them rounded off."""
        rounding = self.tuning.rounding_m
        overlap = max(0.0, rounding - abs(one - other))
        return max(one, other) + overlap * overlap / (4.0 * rounding)

    def _spaced(self, count: int, phase: float) -> list[float]:
        """Bearings about evenly round the island."""
        places = [index + self.rng.between(-JITTER, JITTER) for index in range(count)]
        return [TAU * (phase + place / count) for place in places]

    def _features(self, kind: CoastFeatureTuning, phase: float, outward: bool) -> list[_Capsule]:
        capsules: list[_Capsule] = []
        for bearing in self._spaced(kind.count, phase):
            east, north = sin(bearing), cos(bearing)
            root = Point(self.middle_x + east * self.half_length, north * self.half_width)
            # On a straight side, the body's edge is nearer or farther than the oval's.
            radii = 1.0 - self._body_at(root.x, root.y) / self.half_width
            root = between(Point(self.middle_x, 0.0), root, 1.0 / radii)
            heading = atan2(east / self.half_length, north / self.half_width)
            heading += self.rng.between(-SLANT, SLANT) + (0.0 if outward else PI)
            size = self.rng.between(LEAST_SIZE, 1.0)
            tip = step_from(root, heading, kind.length_m * size)
            girth = lerp(size, 1.0, self.rng.fraction()) / 2.0
            capsule = _Capsule(root, tip, kind.root_width_m * girth, kind.tip_width_m * girth)
            capsules.append(capsule if outward else self._kept_off_backbone(capsule))
        return capsules

    def _kept_off_backbone(self, water: _Capsule) -> _Capsule:
        reach = self.half_length - self.half_width
        west, east = Point(self.middle_x - reach, 0.0), Point(self.middle_x + reach, 0.0)
        for _ in range(SHORTENINGS):
            from_backbone = distance_to_line(water.tip, west, east) - BACKBONE_M
            from_home = distance(water.tip, ORIGIN) - self.home_radius
            if min(from_backbone, from_home) > water.tip_radius:
                break
            water.tip = between(water.root, water.tip, SHORTENING)
        return water


class _LatticePoint:
    """A corner of a lattice of triangles."""

    def __init__(self, shape: _LandShape, column: int, row: int) -> None:
        self.column, self.row = column, row
        self.at = Point((column + row / 2.0) * TRACE_STEP_M, row * ROW_HEIGHT * TRACE_STEP_M)
        self.height = shape.height_at(self.at.x, self.at.y)


def _trace(shape: _LandShape) -> list[Point]:
    """The first waterline east of home, followed across the triangles with land to the left."""
    dry, wet = _LatticePoint(shape, 0, 0), _LatticePoint(shape, 1, 0)
    while wet.height > 0.0:
        dry, wet = wet, _LatticePoint(shape, wet.column + 1, 0)
    first_edge = (dry.column, dry.row, wet.column, wet.row)
    behind = _LatticePoint(shape, wet.column, -1)
    outline: list[Point] = []
    while not outline or (dry.column, dry.row, wet.column, wet.row) != first_edge:
        outline.append(between(dry.at, wet.at, dry.height / (dry.height - wet.height)))
        column, row = dry.column + wet.column - behind.column, dry.row + wet.row - behind.row
        ahead = _LatticePoint(shape, column, row)
        if ahead.height > 0.0:
            behind, dry = dry, ahead
        else:
            behind, wet = wet, ahead
    return outline[::2]


def _area_within(outline: list[Point]) -> float:
    """Negative if the trace went round a pool, and not round the island."""
    twice = 0.0
    for index, at in enumerate(outline):
        twice += outline[index - 1].x * at.y - at.x * outline[index - 1].y
    return twice / 2.0


def _rounded(x: float, y: float) -> Point:
    return Point(round(x * STEPS_PER_M) / STEPS_PER_M, round(y * STEPS_PER_M) / STEPS_PER_M)


def _strew_rocks(rng: RandomStream, coast: Coast, groups: int) -> None:
    """Each group is a large rock, and smaller ones that trail away from it."""
    for group in range(groups):
        shore = coast.waterline[int((group + rng.fraction()) / groups * len(coast.waterline))]
        out_x, out_y = coast.seaward(shore.x, shore.y)
        heading = atan2(out_x, out_y)
        at = step_from(shore, heading, rng.between(NEAREST_ROCKS_M, FARTHEST_ROCKS_M))
        radius = rng.between(LEAST_ROCK_RADIUS_M, MOST_ROCK_RADIUS_M)
        for _ in range(1 + rng.below(MOST_ROCKS_TOGETHER)):
            rock = SeaRock(_rounded(at.x, at.y), round(radius * STEPS_PER_M) / STEPS_PER_M)
            if _has_sea_room(coast, rock):
                coast.rocks.append(rock)
            onward = heading + rng.between(-PI / 2.0, PI / 2.0)
            at = step_from(at, onward, 2.0 * radius + ROCK_GAP_M)
            radius = rng.between(LEAST_ROCK_RADIUS_M, radius)


def _has_sea_room(coast: Coast, rock: SeaRock) -> bool:
    room = rock.radius + ROCK_GAP_M
    return coast.inland(rock.centre.x, rock.centre.y) < -room and all(
        distance(rock.centre, other.centre) > room + other.radius for other in coast.rocks
    )

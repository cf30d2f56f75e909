"""The parts of a composition that were built: boats, jetties, huts, arches and walls."""

from itertools import pairwise, product
from math import atan2, hypot, pi, tau

import numpy as np
from numpy.random import Generator

from coven_rush.art.modeller.shapes import Cuboid, Cylinder, Plate
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.props.prop_model import EAST, SOUTH, UP
from coven_rush.art.props.roofs import add_roof
from coven_rush.art.props.weathering_and_finish import WeatheredModel
from coven_rush.content.art import prop_parts as parts
from coven_rush.content.art.home_props import Roof
from coven_rush.gfx.sprite import Floats

BEAMS = {
    "square": (0.62, 0.86, 0.98, 1.0, 1.0, 0.98, 0.86, 0.62),
    "pointed": (0.6, 0.84, 0.97, 1.0, 0.95, 0.78, 0.48, 0.03),
}
"""A hull's width at each rib from the stern, as a fraction of its widest."""
STRAKES = 3
PLANK_M = 0.62
PLANK_THICKNESS_M = 0.2
POST_GAP_M = 2.6
RAIL_M = 1.5
FINIAL_M = 0.3
BOLLARD_M = (0.35, 0.9)
"""How far a post stands above a deck that has no rail."""
WALL_LOG_M = 0.62
EAVES_M = 0.7
ROOF_COURSES = 4
ROOF_THICKNESS_M = 0.55
WEDGES = 9
STRAND_TWIST = 2.6
"""Radians that a strand winds round its arch, for each radian of the arch."""
COURSE_M = 0.55
WALL_STONE_M = (0.65, 1.3)
COPING_M = 0.45
WALL_STONE_SHADES = (-0.35, -0.1, 0.25)


def add_punt(model: WeatheredModel, punt: parts.Punt, rng: Generator) -> None:
    wood, trim = model.paint(punt.paint), model.paint(punt.trim)
    sides = [_hull_side(punt, side) for side in (-1, 1)]
    ribs = len(BEAMS[punt.bow])
    for hull in sides:
        for strake, rib in product(range(STRAKES), range(ribs - 1)):
            low, high = hull[strake : strake + 2, rib : rib + 2]
            if rng.random() >= punt.decay * strake * (1 - rib / ribs):
                plank = Plate([*low, *high[::-1]])
                model.add(plank, trim if strake == STRAKES - 1 else wood, shade=0.45 * (strake % 2))
        model.add_branch(hull[-1], (0.13, 0.13), "timber")
        for frame in hull.swapaxes(0, 1)[1:-1] * vector(1, 0.82, 0.95) if punt.decay else ():
            model.add_branch(frame[[0, 1, -1]], (0.09, 0.09), "dark-timber")
    near, far = sides
    for rib in range(ribs - 1):
        model.add(
            Plate([*near[0, rib : rib + 2], *far[0, rib : rib + 2][::-1]]),
            model.paint("dark-timber"),
            shade=-0.7,
        )
    for end in (0, -1):
        model.add(Plate([*near[:, end], *far[::-1, end]]), trim)
        model.add_branch(np.array([near[-1, end], far[-1, end]]), (0.14, 0.14), "timber")
    for rib in (2, ribs - 3):
        thwart = vector(x=0.7, y=2 * far[-2, rib, 1], z=PLANK_THICKNESS_M)
        model.add(
            Cuboid(far[-2, rib] * vector(1, 0, 1.15), thwart), model.paint("timber"), shade=0.2
        )


def _hull_side(punt: parts.Punt, side: int) -> Floats:
    """A point for each seam, from the bottom up, at each rib."""
    length, width, height = punt.size_m
    beams = np.array(BEAMS[punt.bow])
    along = np.linspace(-1, 1, len(beams))
    rise = np.linspace(0, 1, STRAKES + 1)[:, None]
    east = along * length / 2 * (0.84 + 0.16 * rise)
    north = side * beams * width / 2 * (0.66 + 0.34 * rise**0.6)
    sheer = 0.32 * along**2 + 0.3 * along.clip(0) ** 3 * (punt.bow == "pointed")
    return np.stack([east, north, height * (rise + sheer)], axis=-1)


def add_jetty(model: WeatheredModel, jetty: parts.Jetty, rng: Generator) -> None:
    length, width, height = jetty.size_m

    def deck(count: int) -> Floats:
        along = np.linspace(-1, 1, max(count, 2))
        rise = height + jetty.hump_m * (1 - along**2)
        return np.column_stack([along * length / 2, np.zeros_like(along), rise])

    for number, centre in enumerate(deck(round(length / PLANK_M) + 1)):
        size = vector(PLANK_M - 0.1, width * rng.uniform(0.95, 1.12), PLANK_THICKNESS_M)
        slope = -8 * jetty.hump_m * centre[0] / length**2
        if rng.random() >= jetty.decay:
            with model.at(centre, yaw=rng.uniform(-0.04, 0.04), pitch=slope):
                shade = -0.38 * (number % 2) + rng.uniform(-0.05, 0.12)
                model.add(Cuboid(vector(), size), model.paint(jetty.paint), shade=shade)
    posts = deck(round(length / POST_GAP_M) + 1) * vector(0.94, 1, 1)
    for edge in (SOUTH * width / 2, -SOUTH * width / 2):
        model.add_branch(posts + 0.85 * edge - 0.28 * UP, (0.17, 0.17), "dark-timber")
        for post in posts + edge:
            proud = RAIL_M + FINIAL_M if jetty.rails else rng.uniform(*BOLLARD_M)
            foot, top = post * vector(x=1, y=1), post + vector(x=rng.uniform(-0.12, 0.12), z=proud)
            pile = Cylinder(foot, top, start_radius=0.25, end_radius=0.22)
            model.add(pile, model.paint("dark-timber"))
        if jetty.rails:
            model.add_branch(posts + edge + UP * RAIL_M, (0.13, 0.13), jetty.paint)


def add_hut(model: WeatheredModel, hut: parts.Hut, rng: Generator) -> None:
    width, depth, height = hut.size_m
    wood = model.paint(hut.paint)
    model.add(Cuboid(UP * height / 2, vector(width - 0.2, depth - 0.2, height)), wood, shade=-1.2)
    if hut.walls == "logs":
        _add_log_walls(model, hut, rng)
    else:
        _add_board_walls(model, hut, rng)
    pitch, slope = atan2(hut.roof_m, width / 2), hypot(hut.roof_m, width / 2) + EAVES_M
    ridge = UP * (height + hut.roof_m + ROOF_THICKNESS_M / 2)
    for side in (-1, 1):
        with model.at(ridge, pitch=-side * pitch):
            for course in range(ROOF_COURSES):
                middle = EAST * side * slope * (course + 0.5) / ROOF_COURSES
                size = vector(1.3 * slope / ROOF_COURSES, depth + 2 * EAVES_M, ROOF_THICKNESS_M)
                with model.at(middle, pitch=side * 0.14):
                    model.add(Cuboid(vector(), size, rounding=0.25), model.paint(hut.roof))
            gable = SOUTH * (depth / 2 + EAVES_M) - UP * ROOF_THICKNESS_M / 2
            barge = np.array([gable - EAST * side * 1.1, gable + EAST * side * slope])
            model.add_branch(barge, (0.15, 0.19), "dark-timber")


def _add_log_walls(model: WeatheredModel, hut: parts.Hut, rng: Generator) -> None:
    width, depth, height = hut.size_m
    radius, wood = WALL_LOG_M / 2, model.paint(hut.paint)
    for rise in np.arange(radius, height + hut.roof_m - radius, WALL_LOG_M):
        half = np.interp(rise, (height - radius, height + hut.roof_m), (width / 2 + 0.5, 0))
        middle = vector(y=-depth / 2, z=rise)
        front = Cylinder(middle - EAST * half, middle + EAST * half, radius, radius)
        model.add(front, wood, shade=rng.uniform(-0.15, 0.1))
        for side in (-1, 1) if rise < height - radius else ():
            end = middle + vector(x=side * width / 2, y=-0.5, z=radius)
            model.add(Cylinder(end, end - SOUTH * (depth + 0.8), radius, radius), wood)
            sawn = Cylinder(end, end + 0.03 * SOUTH, 0.8 * radius, 0.8 * radius)
            model.add(sawn, model.paint("heartwood"))


def _add_board_walls(model: WeatheredModel, hut: parts.Hut, rng: Generator) -> None:
    width, depth, height = hut.size_m

    def nail(foot: Vector, size: Vector) -> None:
        board = Cuboid(foot + UP * size[2] / 2, size)
        model.add(board, model.paint(hut.paint), shade=rng.uniform(-0.25, 0.3))

    for east in np.arange(PLANK_M / 2 - width / 2, width / 2, PLANK_M):
        tall = height + hut.roof_m * (1 - 2 * abs(east) / width)
        nail(vector(east, -depth / 2), vector(PLANK_M - 0.1, 0.05, tall))
    for side, north in product((-1, 1), np.arange(PLANK_M / 2 - depth / 2, depth / 2, PLANK_M)):
        nail(vector(side * width / 2, north), vector(0.05, PLANK_M - 0.1, height))


def add_shingle_roof(model: WeatheredModel, roof: parts.ShingleRoof, _: Generator) -> None:
    add_roof(model, Roof((0, 0, 0), roof.size_m, roof.paint, ridge_m=roof.ridge_m))


def add_arch(model: WeatheredModel, arch: parts.Arch, rng: Generator) -> None:
    around = np.linspace(0, pi, WEDGES + 1)
    outward = np.column_stack([np.cos(around), np.zeros_like(around), np.sin(around)])
    square_shouldered = np.sign(outward) * np.abs(outward) ** 0.85
    line = square_shouldered * vector(x=arch.span_m / 2, z=arch.height_m)
    if arch.strands:
        _add_strands(model, arch, line, around, outward, rng)
    else:
        _add_wedges(model, arch, line, rng)


def _add_strands(
    model: WeatheredModel,
    arch: parts.Arch,
    line: Floats,
    around: Floats,
    outward: Floats,
    rng: Generator,
) -> None:
    """Adds strands that wind round the arch, from each foot in turn, and spread at the ground."""
    near_the_feet = outward[:, :1] ** 8
    splay = 0.42 * arch.thickness_m * (1 + 1.1 * near_the_feet)
    crowding = 1 + arch.strands**0.5 / 1.5
    for strand in range(arch.strands):
        twist = STRAND_TWIST * around + tau * strand / arch.strands + rng.uniform(-0.4, 0.4)
        path = line + splay * (outward * np.cos(twist[:, None]) + SOUTH * np.sin(twist[:, None]))
        radius = arch.thickness_m * rng.uniform(0.7, 1.0) / crowding
        model.add_branch(path[::-1] if strand % 2 else path, (radius, 0.55 * radius), arch.paint)


def _add_wedges(model: WeatheredModel, arch: parts.Arch, line: Floats, rng: Generator) -> None:
    thickness = arch.thickness_m
    for start, end in pairwise(line):
        east, _, up = end - start
        size = vector(x=hypot(east, up), y=thickness, z=thickness * rng.uniform(0.9, 1.15))
        with model.at((start + end) / 2, pitch=atan2(up, east)):
            model.add(Cuboid(vector(), size, rounding=0.2), model.paint(arch.paint))


def add_wall(model: WeatheredModel, wall: parts.Wall, rng: Generator) -> None:
    length, depth, height = wall.size_m
    breach = rng.uniform(-0.15, 0.15) * length

    def lay(centre: Vector, size: Vector, lean: float) -> None:
        fallen = wall.decay * height * max(0.0, 1 - 3 * abs(centre[0] - breach) / length)
        if centre[2] < height + COPING_M - 1.5 * fallen:
            with model.at(centre + SOUTH * rng.uniform(-0.1, 0.1), pitch=lean):
                stone = Cuboid(vector(), size, rounding=0.42 * size.min())
                model.add(stone, model.paint(wall.paint), shade=rng.choice(WALL_STONE_SHADES))

    core = vector(length - 0.4, 0.4 * depth, height * (1 - wall.decay) ** 2)
    model.add(Cuboid(UP * core[2] / 2, core), model.paint(wall.paint), shade=-2.0)
    for rise in np.arange(COURSE_M / 2, height, COURSE_M):
        widths = rng.uniform(*WALL_STONE_M, max(1, round(length / np.mean(WALL_STONE_M))))
        widths *= length / widths.sum()
        for width, end in zip(widths, widths.cumsum() - length / 2, strict=True):
            size = vector(width - 0.03, depth * (1 - 0.25 * rise / height), COURSE_M)
            lay(vector(end - width / 2, 0, rise), size, rng.uniform(-0.08, 0.08))
    for east in np.arange(COPING_M / 2 - length / 2, length / 2, COPING_M):
        size = vector(COPING_M, 0.75 * depth, rng.uniform(0.55, 0.85))
        lay(vector(east, 0, height + 0.2), size, rng.uniform(0.1, 0.35))

"""One loudspeaker cabinet or brass trumpet."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from coven_rush.art.material import Material
from coven_rush.art.modeller.shapes import Box, Cone, Cylinder, Ellipsoid, Hits, Plate
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.art.props.model import EAST, SOUTH, PropModel
from coven_rush.art.props.paints import paint
from coven_rush.content.props import Cabinet
from coven_rush.drawing.sprite import Floats

LAYER = SOUTH * 0.012
"""Each detail of a face lies this far in front of the last."""
FRAME_M = 0.2


@dataclass(frozen=True)
class Dish:
    """A flat disc that is shaded as a hollow."""

    centre: Vector
    facing: Vector
    radius: float

    def _disc(self) -> Cylinder:
        return Cylinder(self.centre - 0.001 * self.facing, self.centre, self.radius, self.radius)

    def hull(self) -> Floats:
        return self._disc().hull()

    def hit(self, starts: Floats, direction: Vector) -> Hits:
        distance = self._disc().hit(starts, direction).distance
        points = starts + np.nan_to_num(distance, posinf=0)[:, None] * direction
        return Hits(distance, self.facing - 0.8 * unit(points - self.centre))


@dataclass(frozen=True)
class Baffle:
    """The panel that holds the drivers. Its points are measured from its middle."""

    model: PropModel
    width: float
    height: float
    trim: Material
    pumping: bool

    def add_driver(self, centre: Vector, radius: float) -> None:
        model = self.model
        cone = radius - 1.2 * model.pixel
        model.add(_flat_disc(centre + LAYER, radius), self.trim, shade=0.5 * self.pumping)
        if cone < 1.5 * model.pixel:
            model.add(Dish(centre + 2 * LAYER, SOUTH, 0.5 * radius), paint("hollow"))
            return
        model.add(_flat_disc(centre + 2 * LAYER, cone), paint("hollow"))
        paper = cone if self.pumping else cone - model.pixel
        model.add(Dish(centre + 3 * LAYER, SOUTH, paper), paint("cone"), shade=0.25 * self.pumping)
        cap = radius * (0.42 if self.pumping else 0.27)
        cap_paint = self.trim if self.pumping else paint("brass")
        model.add(Ellipsoid(centre + 4 * LAYER, vector(cap, 0.1, cap)), cap_paint, shade=0.15)

    def add_mouth(self, centre: Vector, half: Vector, lining: Material) -> None:
        """A square flare, drawn as four walls that run in to a throat."""
        corners = [vector(x=-1, z=-1), vector(x=-1, z=1), vector(x=1, z=1), vector(x=1, z=-1)]
        throat = half * 0.35
        left_top_right_bottom = (-0.5, -0.7, 0.0, 0.5)
        for (one, other), shade in zip(
            pairwise([*corners, corners[0]]), left_top_right_bottom, strict=True
        ):
            wall = [one * half, other * half, other * throat, one * throat]
            self.model.add(Plate([centre + LAYER + corner for corner in wall]), lining, shade=shade)
        self.model.add(Plate([centre + LAYER + corner * throat for corner in corners]), self.trim)


def add_cabinet(model: PropModel, cabinet: Cabinet, *, live: bool, pumping: bool) -> None:
    """Stands a cabinet on the origin, facing south."""
    size = vector(*cabinet.size_m)
    width, depth, height = size
    wood = paint(cabinet.paint)
    model.add(Box(vector(z=height / 2), size, rounding=0.14), wood, shade=0.05)
    trim = paint(cabinet.trim if live else "burnt-out")
    baffle = Baffle(model, width - 2 * FRAME_M, height - 2 * FRAME_M, trim, pumping and live)
    with model.at(vector(y=-depth / 2, z=height / 2)):
        model.add(Box(vector(), vector(baffle.width, 0.01, baffle.height)), paint("baffle"))
        FACES[cabinet.face](baffle)
        for across in (-1, 1):
            for up in (-1, 1):
                corner = vector(x=across * (width / 2 - 0.13), z=up * (height / 2 - 0.15))
                model.hang("rivet", corner, "brass", reach=0.3)
        if not live:
            model.hang("crack", vector(x=0.15 * width, z=0.1 * height), cabinet.paint, reach=0.3)


def add_trumpet(model: PropModel, throat: Vector, mouth: Vector, radius: float, glow: str) -> None:
    """It rises from its throat, and bends over to flare outward and south."""
    facing = unit(vector(x=np.sign(mouth[0] - throat[0]), y=-0.62, z=0.42))
    neck = mouth - facing * radius * 1.5
    waist = mouth - facing * radius * 0.55
    brass = paint("brass")
    model.add(Cone(throat, neck, model.thick(0.16 * radius), 0.24 * radius), brass)
    model.add(Cylinder(neck, waist, 0.24 * radius, 0.48 * radius), brass)
    model.add(Cylinder(waist, mouth, 0.48 * radius, radius), brass)
    model.add(Dish(mouth + 0.01 * facing, facing, radius), brass, shade=2.0)
    model.add(Dish(mouth + 0.02 * facing, facing, radius - 1.2 * model.pixel), brass, shade=-0.45)
    deep = (
        mouth
        + 0.03 * facing
        + 0.25 * radius * unit(np.cross(facing, np.cross(facing, EAST * facing[0])))
    )
    model.add(Dish(deep, facing, 0.45 * radius), paint(glow))


def _flat_disc(centre: Vector, radius: float) -> Cylinder:
    return Cylinder(centre - LAYER, centre, radius, radius)


def _cone(baffle: Baffle) -> None:
    baffle.add_driver(vector(), min(baffle.width, baffle.height) / 2)


def _pair(baffle: Baffle) -> None:
    for side in (-1, 1):
        baffle.add_driver(
            vector(x=side * baffle.width / 4), min(baffle.width / 4.2, baffle.height / 2)
        )


def _scoop(baffle: Baffle) -> None:
    radius = baffle.width / 2
    baffle.add_driver(vector(z=baffle.height / 2 - radius), radius)
    half = vector(x=radius, z=baffle.height / 2 - radius - 0.05)
    baffle.add_mouth(vector(z=half[2] - baffle.height / 2), half, paint("cone"))


def _horn(baffle: Baffle) -> None:
    baffle.add_mouth(vector(), vector(x=baffle.width, z=baffle.height) / 2, paint("brass"))


def _grin(baffle: Baffle) -> None:
    """Two tweeters for eyes, over a woofer."""
    radius = baffle.width / 2
    baffle.add_driver(vector(z=radius - baffle.height / 2), radius)
    eye = "eye" if baffle.trim.glow else "shut-eye"
    for side in (-1, 1):
        socket = vector(x=side * 0.55 * radius, z=baffle.height / 2 - 0.35)
        baffle.model.hang(eye, socket, "gold" if baffle.trim.glow else "burnt-out")


FACES: dict[str, Callable[[Baffle], None]] = {
    "cone": _cone,
    "pair": _pair,
    "scoop": _scoop,
    "horn": _horn,
    "grin": _grin,
}

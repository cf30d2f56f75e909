"""One loudspeaker cabinet, and the faces that it can have."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise, product

from coven_rush.art.material import Material
from coven_rush.art.modeller.shapes import Box, Cylinder, Plate
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.props.model import SOUTH, PropModel
from coven_rush.art.props.paints import paint, tinged
from coven_rush.art.props.trumpets import Dish
from coven_rush.content.art.home_props import Cabinet

LAYER = SOUTH * 0.012
"""Each detail of a face lies this far in front of the last."""
FRAME_M = 0.2


class Harm(IntEnum):
    NONE = 0
    CRACKED = 1
    DEAD = 2


@dataclass(frozen=True)
class Baffle:
    """The panel that holds the drivers. Its points are measured from its middle."""

    model: PropModel
    width: float
    height: float
    trim: Material
    harm: Harm
    pumping: bool

    def add_driver(self, centre: Vector, radius: float) -> None:
        model, pixel = self.model, self.model.pixel
        centre = model.snapped(centre)
        model.add(_flat_disc(centre + LAYER, radius), self.trim)
        well = max(radius - 1.2 * pixel, 0.5 * radius)
        model.add(_flat_disc(centre + 2 * LAYER, well), paint("hollow"))
        if well < 1.5 * pixel:
            return
        paper = Dish(centre + 3 * LAYER, SOUTH, well if self.pumping else well - pixel)
        model.add(paper, paint("cone"), shade=0.25 * self.pumping)
        cap = radius * (0.42 if self.pumping else 0.26)
        model.add(_flat_disc(centre + 4 * LAYER, cap), self.trim, shade=-0.4 * (not self.pumping))
        shine = centre + vector(x=-0.25 * cap, z=0.25 * cap) + 5 * LAYER
        model.add(_flat_disc(shine, 0.5 * cap), self.trim, shade=0.5 * self.pumping)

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


def add_cabinet(model: PropModel, cabinet: Cabinet, harm: Harm, *, pumping: bool = False) -> None:
    """Stands a cabinet on the origin, facing south."""
    size = vector(*cabinet.size_m)
    width, depth, height = size
    dead = harm is Harm.DEAD
    wood = tinged(paint(cabinet.paint), paint("soot"), share=0.55 * dead)
    model.add(Box(vector(z=height / 2), size, rounding=0.14), wood, shade=0.05)
    trim = paint("burnt-out" if dead else cabinet.trim)
    baffle = Baffle(
        model, width - 2 * FRAME_M, height - 2 * FRAME_M, trim, harm, pumping and not dead
    )
    with model.at(vector(y=-depth / 2, z=height / 2)):
        model.add(Box(vector(), vector(baffle.width, 0.01, baffle.height)), paint("baffle"))
        FACES[cabinet.face](baffle)
        for across, up in product((-1, 1), repeat=2):
            corner = vector(x=across * (width / 2 - 0.13), z=up * (height / 2 - 0.15))
            model.hang("rivet", corner, "tarnish" if dead else "brass", reach=0.3)
        if harm is not Harm.NONE:
            model.hang(
                "crack",
                vector(x=0.2 * width, z=height / 2 - 0.1),
                "burnt-out" if dead else cabinet.paint,
                reach=0.6,
            )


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
    lining = paint("tarnish" if baffle.harm is Harm.DEAD else "brass")
    baffle.add_mouth(vector(), vector(x=baffle.width, z=baffle.height) / 2, lining)


def _grin(baffle: Baffle) -> None:
    """Two tweeters for eyes, over a woofer. They crease with pleasure on the beat."""
    radius = 0.47 * baffle.width
    baffle.add_driver(vector(z=radius - baffle.height / 2), radius)
    for side, put_out_at in ((-1, Harm.DEAD), (1, Harm.CRACKED)):
        socket = vector(x=side * 0.55 * radius, z=baffle.height / 2 - 0.3)
        if baffle.harm >= put_out_at:
            baffle.model.hang("crossed-eye", socket, "burnt-out")
        else:
            baffle.model.hang("glad-eye" if baffle.pumping else "eye", socket, "gold")


def _meter(baffle: Baffle) -> None:
    levels = "high-levels" if baffle.pumping else "low-levels"
    baffle.model.hang(levels, vector(), baffle.trim.name)


FACES: dict[str, Callable[[Baffle], None]] = {
    "cone": _cone,
    "pair": _pair,
    "scoop": _scoop,
    "horn": _horn,
    "grin": _grin,
    "meter": _meter,
}

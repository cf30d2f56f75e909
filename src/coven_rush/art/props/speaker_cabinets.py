"""One loudspeaker cabinet, and the faces that it can have."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise, product

from coven_rush.art.material import Material
from coven_rush.art.modeller.shapes import Cuboid, Cylinder, Plate
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.props.paint_and_motif_lookup import blend_materials, paint
from coven_rush.art.props.prop_model import SOUTH, PropModel
from coven_rush.art.props.speaker_horns import Dish
from coven_rush.content.art.home_props import Cabinet

LAYER_OFFSET = SOUTH * 0.012
"""Each detail of a face lies this far in front of the last."""
FRAME_M = 0.2


class CabinetDamage(IntEnum):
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
    damage: CabinetDamage
    pumping: bool

    def add_driver(self, centre: Vector, radius: float) -> None:
        model, pixel = self.model, self.model.pixel
        centre = model.snap_to_pixel(centre)
        model.add(_flat_disc(centre + LAYER_OFFSET, radius), self.trim)
        well = max(radius - 1.2 * pixel, 0.5 * radius)
        model.add(_flat_disc(centre + 2 * LAYER_OFFSET, well), paint("hollow"))
        if well < 1.5 * pixel:
            return
        paper = Dish(centre + 3 * LAYER_OFFSET, SOUTH, well if self.pumping else well - pixel)
        model.add(paper, paint("cone"), shade=0.25 * self.pumping)
        cap = radius * (0.42 if self.pumping else 0.26)
        model.add(
            _flat_disc(centre + 4 * LAYER_OFFSET, cap), self.trim, shade=-0.4 * (not self.pumping)
        )
        shine = centre + vector(x=-0.25 * cap, z=0.25 * cap) + 5 * LAYER_OFFSET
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
            self.model.add(
                Plate([centre + LAYER_OFFSET + corner for corner in wall]), lining, shade=shade
            )
        self.model.add(
            Plate([centre + LAYER_OFFSET + corner * throat for corner in corners]), self.trim
        )


def add_cabinet(
    model: PropModel, cabinet: Cabinet, damage: CabinetDamage, *, pumping: bool = False
) -> None:
    """Stands a cabinet on the origin, facing south."""
    size = vector(*cabinet.size_m)
    width, depth, height = size
    dead = damage is CabinetDamage.DEAD
    wood = blend_materials(model.paint(cabinet.paint), paint("soot"), fraction=0.55 * dead)
    model.add(Cuboid(vector(z=height / 2), size, rounding=0.14), wood, shade=0.05)
    trim = paint("burnt-out" if dead else cabinet.trim)
    baffle = Baffle(
        model, width - 2 * FRAME_M, height - 2 * FRAME_M, trim, damage, pumping and not dead
    )
    with model.at(vector(y=-depth / 2, z=height / 2)):
        model.add(Cuboid(vector(), vector(baffle.width, 0.01, baffle.height)), paint("baffle"))
        FACE_BUILDERS[cabinet.face](baffle)
        for across, up in product((-1, 1), repeat=2):
            corner = vector(x=across * (width / 2 - 0.13), z=up * (height / 2 - 0.15))
            model.add_motif("rivet", corner, "tarnish" if dead else "brass", reach=0.3)
        if damage is not CabinetDamage.NONE:
            model.add_motif(
                "crack",
                vector(x=0.2 * width, z=height / 2 - 0.1),
                "burnt-out" if dead else cabinet.paint,
                reach=0.6,
            )


def _flat_disc(centre: Vector, radius: float) -> Cylinder:
    return Cylinder(centre - LAYER_OFFSET, centre, radius, radius)


def _add_cone_face(baffle: Baffle) -> None:
    baffle.add_driver(vector(), min(baffle.width, baffle.height) / 2)


def _add_pair_face(baffle: Baffle) -> None:
    for side in (-1, 1):
        baffle.add_driver(
            vector(x=side * baffle.width / 4), min(baffle.width / 4.2, baffle.height / 2)
        )


def _add_scoop_face(baffle: Baffle) -> None:
    radius = baffle.width / 2
    baffle.add_driver(vector(z=baffle.height / 2 - radius), radius)
    half = vector(x=radius, z=baffle.height / 2 - radius - 0.05)
    baffle.add_mouth(vector(z=half[2] - baffle.height / 2), half, paint("cone"))


def _add_horn_face(baffle: Baffle) -> None:
    lining = paint("tarnish" if baffle.damage is CabinetDamage.DEAD else "brass")
    baffle.add_mouth(vector(), vector(x=baffle.width, z=baffle.height) / 2, lining)


def _add_grin_face(baffle: Baffle) -> None:
    """Two tweeters for eyes, over a woofer. They crease with pleasure on the beat."""
    radius = 0.47 * baffle.width
    baffle.add_driver(vector(z=radius - baffle.height / 2), radius)
    for side, put_out_at in ((-1, CabinetDamage.DEAD), (1, CabinetDamage.CRACKED)):
        socket = vector(x=side * 0.55 * radius, z=baffle.height / 2 - 0.3)
        if baffle.damage >= put_out_at:
            baffle.model.add_motif("crossed-eye", socket, "burnt-out")
        else:
            baffle.model.add_motif("glad-eye" if baffle.pumping else "eye", socket, "gold")


def _add_meter_face(baffle: Baffle) -> None:
    levels = "high-levels" if baffle.pumping else "low-levels"
    baffle.model.add_motif(levels, vector(), baffle.trim.name)


FACE_BUILDERS: dict[str, Callable[[Baffle], None]] = {
    "cone": _add_cone_face,
    "pair": _add_pair_face,
    "scoop": _add_scoop_face,
    "horn": _add_horn_face,
    "grin": _add_grin_face,
    "meter": _add_meter_face,
}

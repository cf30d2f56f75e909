"""Models the brass gramophone horns of speakers and soundsystems."""

from dataclasses import dataclass

import numpy as np

from coven_rush.art.modeller.shapes import Cylinder, RayHits, RoundCone
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.content.art.home_props import SpeakerHorn
from coven_rush.gfx.sprite import Floats

HOP_M = 0.115
"""On the beat a horn jumps by one pixel, close up."""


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

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        distance = self._disc().hit(starts, direction).distance
        points = starts + np.nan_to_num(distance, posinf=0)[:, None] * direction
        return RayHits(distance, self.facing - 0.8 * normalise(points - self.centre))


def add_horn(model: PropModel, horn: SpeakerHorn, *, broken: bool, pumping: bool) -> None:
    """A horn rises from its throat, and bends over to flare outward and south."""
    throat, mouth, radius = vector(*horn.throat), vector(*horn.mouth), horn.radius_m
    outward = np.sign(mouth[0] - throat[0])
    proud, drooping = vector(x=outward, y=-0.62, z=0.42), vector(x=outward, y=-1.1, z=0.1)
    facing = normalise(drooping if broken else proud)
    metal, depths = paint("brass"), paint("gold" if pumping else "pink")
    if broken:
        mouth += vector(x=0.6 * outward, y=-0.4, z=-0.8) * radius
        metal, depths = paint("tarnish"), paint("hollow")
    elif pumping:
        mouth += vector(z=HOP_M)
        radius += HOP_M / 2

    neck, waist = mouth - 1.5 * radius * facing, mouth - 0.55 * radius * facing
    neck_radius, waist_radius = 0.24 * radius, 0.48 * radius
    model.add(RoundCone(throat, neck, model.visible_radius(0.16 * radius), neck_radius), metal)
    model.add(Cylinder(neck, waist, neck_radius, waist_radius), metal)
    model.add(Cylinder(waist, mouth, waist_radius, radius), metal)
    layer = 0.01 * facing
    model.add(Dish(mouth + layer, facing, radius), metal, shade=2.0)
    model.add(Dish(mouth + 2 * layer, facing, radius - 1.2 * model.pixel), metal, shade=-0.45)
    # Seen from the side, the bottom of a funnel lies toward its far lip.
    toward_far_lip = normalise(facing * facing[0] - vector(x=1.0)) * outward
    bottom = mouth + 3 * layer + 0.25 * radius * toward_far_lip
    model.add(Dish(bottom, facing, 0.45 * radius), depths)

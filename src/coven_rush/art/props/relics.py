"""Relics: giant bottles, still half full, that are found half sunk in the ground."""

from itertools import pairwise
from math import tau

import numpy as np
from msgspec.structs import replace

from coven_rush.art.material import Material
from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.art.props.earth_mounds import add_bank
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import UP, PropModel
from coven_rush.art.props.rocks import ConvexSolid
from coven_rush.art.props.rocks_limbs_and_garlands import ROCK_OPTIONS, outdoor_model
from coven_rush.content.art.home_props import RelicBottle
from coven_rush.gfx.sprite import Floats, Mask, Sprite

GLASS = BlendGroup("glass", blend=0.1)
SIDES = 6
STREAK = (-0.68, -0.5)
"""Where the moon's reflection runs, from -1 at the bottle's left edge to 1 at its right."""
STREAK_BREAK_M = 0.12
"""Half the height of the gap in the streak."""
GLINT_DROP_M = 0.3
"""How far below the label lie that gap and the twinkle on the far edge."""
FAR_EDGE = 0.8
"""Across the bottle from -1 to 1, as for `STREAK`."""
EDGE_SHADE, BODY_SHADE = 0.75, -0.22
MENISCUS_M = 0.16
LABEL_RADII = vector(x=0.62, y=3.0, z=0.72)
LABEL_BORDER_M = 0.12
BUBBLES = ((0.62, 0.75), (0.3, 1.05))
"""Across the bottle as for `STREAK`, and in metres above the label."""


def bake_buried_relic(name: str, relic: RelicBottle, scale: int) -> Sprite:
    model = _build_bottle(name, relic, scale)
    add_bank(model, radius=float(_radius(relic, relic.sunk_m + 0.3)))
    return model.bake(ROCK_OPTIONS)


def bake_dug_relic(name: str, relic: RelicBottle, scale: int) -> Sprite:
    """The bottle upright on its base, as full as it was when buried."""
    upright = replace(relic, lean_rad=0.0, sunk_m=0.0, brim_full_m=relic.brim_full_m + relic.sunk_m)
    return _build_bottle(name, upright, scale).bake(ROCK_OPTIONS)


def _build_bottle(name: str, relic: RelicBottle, scale: int) -> PropModel:
    model = outdoor_model(scale)
    glass, drink = paint(f"{name}-glass"), paint(f"{name}-drink")
    with model.at(vector(), pitch=relic.lean_rad), model.at(-UP * relic.sunk_m):
        _add_glass(model, relic, glass)
        _add_stopper(model, relic, drink)
        _add_label(model, relic, glass, f"{name}-drink")
        _add_shine(model, relic, glass, drink)
    _add_drink(model, relic, glass, drink)
    return model


def _radius(relic: RelicBottle, height: Floats | float) -> Floats:
    heights, radii = np.array(relic.profile_m).T
    return np.asarray(np.interp(height, heights, radii))


def _on_front(relic: RelicBottle, across: float, height: float) -> Vector:
    radius = float(_radius(relic, height))
    return vector(x=across * radius, y=-radius * (1 - across**2) ** 0.5, z=height)


def _add_glass(model: PropModel, relic: RelicBottle, glass: Material) -> None:
    for (foot, foot_radius), (top, top_radius) in pairwise(relic.profile_m):
        if relic.faceted:
            size = vector(foot_radius, foot_radius, (top - foot) / 2)
            with model.at(UP * (foot + top) / 2, scale=size):
                model.add(_prism(top_radius / foot_radius), glass, GLASS)
        else:
            model.add(Cylinder(UP * foot, UP * top, foot_radius, top_radius), glass, GLASS)


def _prism(taper: float) -> ConvexSolid:
    """A prism whose foot has a radius of 1, and whose top has a radius of `taper`."""
    bearings = tau * (np.arange(SIDES) + 0.5) / SIDES
    slope = np.full(SIDES, (1 - taper) / 2)
    walls = np.column_stack([np.cos(bearings), np.sin(bearings), slope])
    offsets = (1 + taper) / 2 / np.linalg.norm(walls, axis=-1)
    return ConvexSolid(np.vstack([normalise(walls), UP, -UP]), np.append(offsets, (1.0, 1.0)))


def _add_stopper(model: PropModel, relic: RelicBottle, gem: Material) -> None:
    height, radius = relic.profile_m[-1]
    lip, collar = UP * height, radius + 0.12
    model.add(Cylinder(lip - UP * 0.3, lip, collar, collar), paint("brass"))
    if relic.stopper == "cork":
        cork = Cylinder(lip, lip + UP * 0.55, start_radius=0.8 * radius, end_radius=radius)
        model.add(cork, paint("heartwood"))
    else:
        model.add(Ellipsoid(lip + UP * 0.5, radii=0.52), gem)
    model.add_motif("twinkle", lip + vector(x=-collar, y=-collar), "starlight")


def _add_label(model: PropModel, relic: RelicBottle, glass: Material, seal_paint: str) -> None:
    middle = _on_front(relic, across=0.1, height=relic.label_m)
    for radii, name in ((LABEL_RADII - LABEL_BORDER_M, "cream"), (LABEL_RADII, "brass")):
        model.add_marking(Ellipsoid(middle, radii).contains, paint(name), over=glass)
    model.add_motif("seal", middle, seal_paint)


def _add_shine(model: PropModel, relic: RelicBottle, glass: Material, drink: Material) -> None:
    def across(points: Floats) -> Floats:
        return points[:, 0] / _radius(relic, points[:, 2])

    def streak(points: Floats) -> Mask:
        left, right = STREAK
        broken = np.abs(points[:, 2] - relic.label_m + GLINT_DROP_M) < STREAK_BREAK_M
        return np.asarray((across(points) > left) & (across(points) < right) & ~broken)

    def shining_through(points: Floats) -> Floats:
        """Light that enters glass on one side leaves it along the far edge."""
        return np.where(across(points) > FAR_EDGE, EDGE_SHADE, BODY_SHADE)

    model.add_marking(streak, paint("glint"), over=glass)
    for material in (glass, drink):
        model.add_texture(material, shining_through)
    for place, rise in BUBBLES:
        model.add_motif("fizz", _on_front(relic, place, relic.label_m + rise), drink.name)
    glint = _on_front(relic, across=0.95, height=relic.label_m - GLINT_DROP_M)
    model.add_motif("twinkle", glint, "starlight")


def _add_drink(model: PropModel, relic: RelicBottle, glass: Material, drink: Material) -> None:
    """The drink lies level however the bottle leans."""

    def meniscus(points: Floats) -> Floats:
        depth = relic.brim_full_m - points[:, 2]
        return np.where(depth < max(MENISCUS_M, model.pixel), 1.0, 0.0)

    model.add_marking(lambda points: points[:, 2] < relic.brim_full_m, drink, over=glass)
    model.add_texture(drink, meniscus)

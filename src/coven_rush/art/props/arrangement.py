"""Limbs, garlands and ornaments, from the records that place them."""

from itertools import cycle, pairwise

import numpy as np

from coven_rush.art.material import Tone
from coven_rush.art.modeller.model import Mass
from coven_rush.art.modeller.shapes import Cone
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.noise import dice_named
from coven_rush.art.props import grains
from coven_rush.art.props.model import PropModel
from coven_rush.art.props.paints import PARTY_GLOWS, paint
from coven_rush.art.props.rocks import add_rock
from coven_rush.content.props import Arrangement, Garland, Limb, Ornament
from coven_rush.drawing.sprite import Floats

WOOD = Mass("wood", melt=0.55)
FLAG_PAINTS = ("rose", "cream", "teal", "saffron")
GAPS_PX = {"bulbs": (7, 4), "bunting": (7, 4), "ivy": (3, 2)}
"""Between the things on a garland: close up, and from the treetops."""


def outdoor_model(scale: int, furrows: Vector = grains.UPRIGHT) -> PropModel:
    """An empty model in which bark, stone and moss already have their grain."""
    model = PropModel(scale)
    if model.close_up:
        model.grain(paint("bark"), grains.bark(furrows))
        model.grain(paint("stone"), grains.weathered)
        model.grain(paint("moss"), grains.tufted)
    return model


def arrange(model: PropModel, arrangement: Arrangement) -> None:
    for limb in arrangement.limbs:
        _add_limb(model, limb)
    for rock in arrangement.rocks:
        add_rock(model, rock)
    for garland in arrangement.garlands:
        add_garland(model, garland)
    for ornament in arrangement.ornaments:
        add_ornament(model, ornament)


def add_ornament(model: PropModel, ornament: Ornament) -> None:
    point = vector(*ornament.at)
    model.hang(ornament.motif, point, ornament.tint, reach=0.9)
    if ornament.pool_m:
        model.lamp(point, ornament.pool_m)


def add_garland(model: PropModel, garland: Garland) -> None:
    dice = dice_named("garland", garland.through)
    gap = GAPS_PX[garland.kind][0 if model.close_up else 1]
    colours = cycle(FLAG_PAINTS if garland.kind == "bunting" else PARTY_GLOWS)
    for start, end in pairwise(np.array(garland.through)):
        span = np.linalg.norm((model.in_picture(end) - model.in_picture(start))[:2])
        share = np.linspace(0, 1, 2 * max(1, round(span / gap)) + 1)[:, None]
        line = start + (end - start) * share - vector(z=garland.sag_m) * 4 * share * (1 - share)
        if model.close_up:
            model.cord(line, paint("cord"))
        for point in line[1::2]:
            if garland.kind == "ivy":
                tone = Tone(dice.choice([Tone.MID, Tone.MID, Tone.LIGHT]))
                model.hang("ivy", point + dice.uniform(-0.22, 0.22, 3), "ivy", tone=tone, reach=1.2)
            else:
                model.hang("flag" if garland.kind == "bunting" else "bulb", point, next(colours))


def _add_limb(model: PropModel, limb: Limb) -> None:
    spine = _rounded(np.array(limb.through))
    thickest, thinnest = limb.radii_m
    radii = [model.thick(radius) for radius in np.geomspace(thickest, thinnest, len(spine))]
    mass = WOOD if limb.paint == "bark" else None
    for (start, end), (start_radius, end_radius) in zip(
        pairwise(spine), pairwise(radii), strict=True
    ):
        model.add(Cone(start, end, start_radius, end_radius), paint(limb.paint), mass)


def _rounded(corners: Floats) -> Floats:
    """The same path with each corner cut off."""
    quarters = [
        start + (end - start) * share for start, end in pairwise(corners) for share in (0.25, 0.75)
    ]
    return np.array([corners[0], *quarters[1:-1], corners[-1]])

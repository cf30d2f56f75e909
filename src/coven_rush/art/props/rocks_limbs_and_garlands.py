"""Models an arrangement of limbs, rocks, garlands and ornaments, alone or as part of a prop."""

from itertools import cycle, pairwise

import numpy as np

from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props import textures
from coven_rush.art.props.paint_and_motif_lookup import PARTY_GLOWS, paint
from coven_rush.art.props.prop_model import PropModel, sagging_line
from coven_rush.art.props.rocks import add_rock
from coven_rush.art.props.trunks_and_poles import add_limbs
from coven_rush.art.stylise import StyliseOptions
from coven_rush.content.art.prop_basics import Arrangement, Garland, PropOrnament
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Sprite

ROCK_OPTIONS = StyliseOptions(line_step=6.5)
"""A facet seen edge on drops steeply, and at the usual step would be inked as an edge."""
IVY_STRAY_M = 0.2
FLAG_PAINTS = ("rose", "cream", "teal", "saffron")
GAPS_PX = {"bulbs": (7, 4), "bunting": (7, 4), "ivy": (5, 3)}
"""Between the things on a garland: close up, and from the treetops."""


def outdoor_model(scale: int) -> PropModel:
    """An empty model in which stone and moss already have their textures."""
    model = PropModel(scale)
    if model.close_up:
        model.add_texture(paint("stone"), textures.stone)
        model.add_texture(paint("damp-stone"), textures.stone)
        model.add_texture(paint("moss"), textures.moss)
    return model


def add_arrangement(model: PropModel, arrangement: Arrangement) -> None:
    add_limbs(model, arrangement.limbs)
    for rock in arrangement.rocks:
        add_rock(model, rock)
    for garland in arrangement.garlands:
        add_garland(model, garland)
    for ornament in arrangement.ornaments:
        add_ornament(model, ornament)


def add_ornament(model: PropModel, ornament: PropOrnament) -> None:
    point = vector(*ornament.at)
    model.add_motif(ornament.motif, point, ornament.tint, reach=0.9)
    if ornament.pool_m:
        model.add_lamp(point, ornament.pool_m)


def add_garland(model: PropModel, garland: Garland) -> None:
    rng = seeded_rng("garland", garland.through)
    gap = GAPS_PX[garland.kind][0 if model.close_up else 1]
    colours = cycle(FLAG_PAINTS if garland.kind == "bunting" else PARTY_GLOWS)
    leaves = cycle(("ivy-left", "ivy-right"))
    for start, end in pairwise(np.array(garland.through)):
        span = np.linalg.norm((model.to_camera(end) - model.to_camera(start))[:2])
        line = sagging_line(start, end, garland.sag_m, count=max(1, round(span / gap)))
        if model.close_up:
            model.add_cord(line, paint("cord"))
        for point in line[1::2]:
            if garland.kind == "ivy":
                tone = PaletteTone(rng.choice([PaletteTone.MID, PaletteTone.LIGHT], p=(0.8, 0.2)))
                leaf = point + rng.uniform(-IVY_STRAY_M, IVY_STRAY_M, 3)
                model.add_motif(next(leaves), leaf, "ivy", tone=tone, reach=1.2)
            else:
                model.add_motif(
                    "flag" if garland.kind == "bunting" else "bulb", point, next(colours)
                )


def bake_arrangement(arrangement: Arrangement, scale: int) -> Sprite:
    model = outdoor_model(scale)
    add_arrangement(model, arrangement)
    return model.bake(ROCK_OPTIONS)

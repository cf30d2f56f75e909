"""Turned earth: a burrower's mound, and the bank round something half buried."""

from math import cos, pi, sin, tau

from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props import textures
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import UP, PropModel
from coven_rush.art.stylise import StyliseOptions
from coven_rush.content.art.home_props import Molehill
from coven_rush.gfx.noise import SPIRAL_ANGLE, seeded_rng
from coven_rush.gfx.sprite import Sprite

EARTH_OPTIONS = StyliseOptions(line_step=5.0, shadow_px=2)
CLOD_RADII_M = (0.17, 0.24)
HEAVE = 0.14
THROWN_CLODS = 3
THROW_HEIGHT_M = 0.75
BANK_LUMPS = 11
BANK_LUMP_RADII_M = (0.3, 0.5)


def bake_molehill(hill: Molehill, scale: int, number: int) -> Sprite:
    """Clods well up at the top and tumble down the sides, in a loop."""
    model, earth = PropModel(scale), paint(hill.paint)
    phase = number / hill.frames
    width, depth, height = hill.size_m
    radii = vector(width / 2, depth / 2, height * (1 + HEAVE * cos(tau * phase)))
    model.add(Ellipsoid(vector(), radii * vector(1, 1, 0.4)), earth, shade=-0.45)
    model.add(Ellipsoid(vector(), radii * vector(0.68, 0.68, 1)), earth, shade=-0.25)
    sizes = seeded_rng("clods", hill.clods).uniform(*CLOD_RADII_M, hill.clods)
    for clod, size in enumerate(sizes):
        fallen, bearing = (clod / hill.clods + phase) % 1, clod * SPIRAL_ANGLE
        place = radii * vector(fallen * cos(bearing), fallen * sin(bearing), 1.05 - fallen**1.5)
        model.add(Ellipsoid(place, size), paint(hill.clod_paints[clod % len(hill.clod_paints)]))
    for clod in range(THROWN_CLODS):
        flown, side = (phase + (clod + 0.5) / THROWN_CLODS) % 1, (-1) ** clod
        rise = height + THROW_HEIGHT_M * (sin(pi * flown) + 0.4 - flown)
        place = vector(x=side * flown * radii[0]) + UP * rise
        model.add(
            Ellipsoid(model.snap_to_pixel(place), model.visible_radius(0.13)), earth, shade=0.2
        )
    for side in (-1, 1) if hill.tufted else ():
        model.add_motif("tuft", radii * vector(x=0.85 * side, y=-0.4) + UP * 0.2, "grass")
    return model.bake(EARTH_OPTIONS)


def add_bank(model: PropModel, radius: float) -> None:
    rng = seeded_rng("bank", radius)
    apron = vector(x=radius + 0.75, y=radius + 0.55, z=0.22)
    model.add(Ellipsoid(vector(), apron), paint("earth"), shade=-0.45)
    if model.close_up:
        model.add_texture(paint("earth"), textures.moss)
    for lump in range(BANK_LUMPS):
        bearing = tau * (lump + rng.uniform(-0.3, 0.3)) / BANK_LUMPS
        place = (radius + 0.1) * vector(x=cos(bearing), y=sin(bearing))
        radii = rng.uniform(*BANK_LUMP_RADII_M) * vector(1.35, 1, 1)
        model.add(Ellipsoid(place, radii), paint("moss" if lump % 3 else "earth"))
        if lump % 2 == 0:
            model.add_motif("tuft", 1.3 * place + UP * 0.35, "grass")

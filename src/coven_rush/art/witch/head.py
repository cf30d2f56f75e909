"""Models the witch's head, with its face, glasses and headphones."""

import numpy as np

from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.hair import HAIR, hair_kit
from coven_rush.art.witch.strands_and_cloth import SphereChain
from coven_rush.content.art.witch_parts import motifs
from coven_rush.gfx.sprite import Floats, Mask

SKULL = Ellipsoid(vector(), radii=vector(x=0.66, y=0.76, z=0.68))
BACK_HAIR = Ellipsoid(vector(x=-0.18, z=0.05), radii=vector(x=0.68, y=0.86, z=0.68))
EYE_LINE = vector(x=0.6, z=-0.14)
NEAR_EYE = vector(x=0.42, y=-0.55, z=-0.15)
HAIRLINE = 0.1
"""Its height when seen from the side. From in front it is wherever the fringe begins."""
FACE_HALF_WIDTH = 0.72
EARS = np.array([vector(x=-0.02, y=0.82 * side, z=-0.12) for side in (-1, 1)])
CUP_RADIUS = 0.29
LAMP_RADIUS = 0.2
LAMP_OUT = 1.12
"""How far out the headphones' lamps are, relative to the ears."""
EAR_SQUASH = vector(x=0.95, y=0.55, z=1.0)


def add_head(builder: WitchBuilder) -> None:
    model, paints = builder.model, builder.paints
    model.add_texture(paints["skin"], _skin_texture)
    with builder.at_head(), model.at(vector(), yaw=builder.pose.gaze_rad):
        builder.add(SKULL, "skin", HAIR, shade=0.12)
        builder.add(BACK_HAIR, "hair", HAIR, shade=0.15)
        if builder.pose.gaze_rad < 0:
            _add_face(builder)
        else:
            _add_hairline(builder, HAIRLINE)
            builder.stamp(builder.motif("profile"), NEAR_EYE)
        if builder.look.accessories.headphones:
            _add_headphones(builder)


def _add_face(builder: WitchBuilder) -> None:
    features = motifs().expressions[builder.pose.expression]
    fringe = builder.motif(f"fringe-{hair_kit(builder).fringe}")
    eyes, mouth = builder.motif(features.eyes), builder.motif(features.mouth)
    rows = [*fringe, *eyes, *mouth]
    builder.stamp(rows, EYE_LINE)
    pixels_a_metre = builder.rig.scale * builder.rig.head_size
    _add_hairline(builder, EYE_LINE[2] + (len(rows) // 2 - 1) / pixels_a_metre)
    if (glasses := builder.look.accessories.glasses) != "none":
        lenses = builder.motif(glasses)
        clear = ["." * len(lenses[0])]
        below = len(eyes) + len(mouth) - len(lenses)
        builder.stamp(clear * len(fringe) + lenses + clear * below, EYE_LINE)


def _skin_texture(points: Floats) -> Floats:
    """Keeps shadow off her skin: on so small a face it would read as a beard."""
    return np.full(len(points), 0.6)


def _add_hairline(builder: WitchBuilder, height: float) -> None:
    def above(points: Floats) -> Mask:
        _, left, up = points.T
        temples = (left / FACE_HALF_WIDTH) ** 8
        return np.asarray(up > height - temples)

    builder.model.add_marking(above, builder.paints["hair"], over=builder.paints["skin"], on=HAIR)


def _add_headphones(builder: WitchBuilder) -> None:
    with builder.model.at(vector(), scale=EAR_SQUASH):
        cups = EARS / EAR_SQUASH
        builder.add(SphereChain(cups, np.full(2, CUP_RADIUS)), "cups", shade=0.2)
        builder.add(
            SphereChain(cups * (1, LAMP_OUT, 1), np.full(2, LAMP_RADIUS)), "glow", shade=0.3
        )

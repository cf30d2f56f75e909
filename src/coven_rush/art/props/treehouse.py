"""Bakes the treehouse: timber storeys up a giant tree, with the DJ booth at the front."""

from math import pi

import numpy as np

from coven_rush.art.modeller.shapes import Cuboid, Cylinder
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.props import carpentry
from coven_rush.art.props.dj_booth import add_booth, add_desk
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import EAST, UP, PropModel
from coven_rush.art.props.rocks_limbs_and_garlands import add_arrangement, outdoor_model
from coven_rush.art.props.treehouse_leaves import add_crown
from coven_rush.art.stylise import StyliseOptions
from coven_rush.content.art.home_props import Treehouse
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats, FrameKey, Mask, Sheet

CHIMNEY_COURSES = 7
CHIMNEY_CAP = vector(x=1.3, y=1.3, z=1.0)


def treehouse_sheet(house: Treehouse, scale: int) -> Sheet:
    """The witch is drawn between the two frames."""
    back, front = outdoor_model(scale), PropModel(scale)
    _add_tree(back, house)
    for storey in house.storeys:
        carpentry.add_storey(back, storey)
    carpentry.add_stair(back, *np.array(house.stair))
    carpentry.add_ladder(back, *np.array(house.ladder))
    _add_chimney(back, *np.array(house.chimney))
    feet = vector(*house.booth.at)
    with back.at(feet):
        add_booth(back, house.booth)
    add_arrangement(back, house.dressing)
    back.add_anchor("dj", feet)
    with front.at(feet):
        add_desk(front, house.booth)
    deep_eaves = StyliseOptions(line_step=0.5 * scale + 1, shadow_px=scale // 2)
    return {
        FrameKey("back"): add_crown(back.to_canvas(), deep_eaves, house.crown, scale),
        FrameKey("front"): front.bake(),
    }


def _add_tree(model: PropModel, house: Treehouse) -> None:
    add_arrangement(model, house.tree)
    lowest_leaves = min(clump.at[1] for clump in house.crown.clumps)

    def under_leaves(points: Floats) -> Floats:
        return np.interp(points[:, 2], (lowest_leaves - 2, lowest_leaves), (0.0, -0.5))

    def mossy(points: Floats) -> Mask:
        patches, fraying = noise(points * 0.7, seed=3), 0.35 * noise(points * 2.6)
        dryness = 0.1 + 0.25 * points[:, 2]
        return patches + fraying > dryness

    model.add_texture(paint("bark"), under_leaves)
    model.add_marking(mossy, paint("moss"), over=paint("bark"))


def _add_chimney(model: PropModel, top: Vector, foot: Vector) -> None:
    course = vector(x=1.15, y=1.0, z=(top - foot)[2] / CHIMNEY_COURSES + 0.1)
    for number, centre in enumerate(np.linspace(foot, top, CHIMNEY_COURSES + 1)):
        crooked = EAST * 0.18 * np.sin(number * pi / 3)
        flare = CHIMNEY_CAP if number == CHIMNEY_COURSES else 1.0
        stone = Cuboid(centre + crooked, course * flare, rounding=0.2)
        model.add(stone, paint("brick"))
        joint = stone.centre + vector(x=0.15 * (-1) ** number, y=-0.5)
        model.add_motif("mortar", joint, "brick", surface=paint("brick"))
    pot = Cylinder(top, top + UP, start_radius=0.36, end_radius=0.28)
    model.add(pot, paint("tile"))

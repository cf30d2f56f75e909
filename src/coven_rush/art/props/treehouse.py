"""The witch's home: timber storeys up a giant tree, with her booth at the front."""

from math import pi

import numpy as np

from coven_rush.art.modeller.shapes import Box, Cone, Cylinder
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.noise import noise
from coven_rush.art.props import carpentry
from coven_rush.art.props.arrangement import arrange, outdoor_model
from coven_rush.art.props.carpentry import DECK_THICKNESS_M, add_beam, add_boards
from coven_rush.art.props.crown import crowned
from coven_rush.art.props.model import EAST, UP, PropModel
from coven_rush.art.props.paints import paint
from coven_rush.art.props.roofs import add_roof
from coven_rush.art.stylise import Finish
from coven_rush.content.props import Booth, Treehouse
from coven_rush.drawing.sprite import Floats, Frame, Mask, Sheet

DESK_GAP_M = 0.7
"""Between the witch and her desk."""
CHIMNEY_COURSES = 7
CURTAIN_FOLDS = 3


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
        _add_booth(back, house.booth)
    arrange(back, house.dressing)
    back.anchor("dj", feet)
    with front.at(feet):
        _add_desk(front, house.booth)
    deep_eaves = Finish(line_step=0.5 * scale + 1, cast_reach=scale // 2)
    return {
        Frame("back"): crowned(back.canvas(), deep_eaves, house.crown, scale),
        Frame("front"): front.bake(),
    }


def _add_tree(model: PropModel, house: Treehouse) -> None:
    arrange(model, house.tree)
    lowest_leaves = min(clump.at[1] for clump in house.crown.clumps)

    def under_leaves(points: Floats) -> Floats:
        return np.interp(points[:, 2], (lowest_leaves - 2, lowest_leaves), (0.0, -0.5))

    def mossy(points: Floats) -> Mask:
        patchiness = noise(points * 0.7, seed=3) + 0.35 * noise(points * 2.6)
        return patchiness > 0.1 + 0.25 * points[:, 2]

    model.grain(paint("bark"), under_leaves)
    model.mark(mossy, paint("moss"), over=paint("bark"))


def _add_booth(model: PropModel, booth: Booth) -> None:
    width, depth, height = booth.size_m
    wall, lip = depth / 2, _lip(booth)
    deck = vector(booth.deck_width_m, wall - lip + 1, DECK_THICKNESS_M)
    add_boards(model, Box(vector(y=lip + deck[1] / 2, z=-deck[2] / 2), deck), "floorboard")
    add_beam(model, vector(-deck[0] / 2, lip, -0.2), vector(deck[0] / 2, lip, -0.2), 0.26, "plank")
    add_boards(model, Box(vector(y=wall, z=height / 2), vector(width, 0.2, height)), "panel")
    for side in (-1, 1):
        post = vector(x=side * width / 2, y=-0.3)
        add_beam(model, post, post + UP * (height - 0.9), radius=0.28)
        stilt = vector(x=side * (booth.deck_width_m / 2 - 0.9), y=lip + 0.5, z=-DECK_THICKNESS_M)
        add_beam(model, stilt, stilt - UP * (booth.at[2] - DECK_THICKNESS_M), radius=0.28)
        add_beam(model, stilt - 1.6 * UP, stilt - side * 1.5 * EAST, radius=0.17)
        _add_curtain(model, post + vector(y=0.6), inward=-side, height=height)
    arrange(model, booth.furnishing)
    add_roof(model, booth.roof)


def _add_curtain(model: PropModel, foot: Vector, inward: int, height: float) -> None:
    """Gathered at the post, and fanning out along the eaves."""
    tie = foot + vector(x=0.35 * inward, z=0.42 * height)
    for fold in range(CURTAIN_FOLDS):
        rail = foot + vector(
            x=(0.35 + 0.5 * fold) * inward, y=0.1 * fold, z=height - 0.6 + 0.3 * fold
        )
        belly = (tie + rail) / 2 + vector(x=0.1 * fold * inward)
        model.add(Cone(tie, belly, 0.14, 0.26), paint("velvet"))
        model.add(Cone(belly, rail, 0.26, 0.3), paint("velvet"))
    model.add(Cone(tie, foot + 0.45 * inward * EAST, 0.2, 0.42), paint("velvet"))
    model.hang("rivet", tie, "brass")


def _add_desk(model: PropModel, booth: Booth) -> None:
    width, depth, height = booth.desk_m
    middle = vector(y=-DESK_GAP_M - depth / 2)
    add_boards(model, Box(middle + UP * height / 2, vector(*booth.desk_m)), "desk")
    model.add(Box(middle + UP * height, vector(width + 0.4, depth + 0.1, 0.24)), paint("beam"))
    for side in (-1, 1):
        ends = [
            vector(x=side * span / 2, y=_lip(booth) + 0.2)
            for span in (width + 0.6, booth.deck_width_m - 0.4)
        ]
        carpentry.add_rail(model, np.array(ends))
    arrange(model, booth.on_desk)


def _lip(booth: Booth) -> float:
    """How far north of the witch the deck's front edge lies."""
    return -(DESK_GAP_M + booth.desk_m[1] + 0.3)


def _add_chimney(model: PropModel, top: Vector, foot: Vector) -> None:
    course = vector(x=1.15, y=1.0, z=(top - foot)[2] / CHIMNEY_COURSES + 0.1)
    for number, centre in enumerate(np.linspace(foot, top, CHIMNEY_COURSES + 1)):
        crooked = EAST * 0.18 * np.sin(number * pi / 3)
        cap = 1.3 if number == CHIMNEY_COURSES else 1.0
        stone = Box(centre + crooked, course * vector(cap, cap, 1), rounding=0.2)
        model.add(stone, paint("brick"))
        joint = stone.centre + vector(x=0.15 * (-1) ** number, y=-0.5)
        model.hang("mortar", joint, "brick", bed=paint("brick"))
    model.add(Cylinder(top, top + UP, 0.36, 0.28), paint("pumpkin"))

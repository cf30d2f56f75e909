"""Models the treehouse's cutaway DJ booth, with its origin at the witch's feet."""

import numpy as np

from coven_rush.art.modeller.shapes import Cuboid, RoundCone
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.props.carpentry import DECK_THICKNESS_M, add_beam, add_boards, add_rail
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import EAST, UP, PropModel
from coven_rush.art.props.rocks_limbs_and_garlands import add_arrangement
from coven_rush.art.props.roofs import add_roof
from coven_rush.content.art.home_props import DjBooth

DESK_GAP_M = 0.7
"""Between the witch and her desk."""
LEDGE_M = 0.3
"""Between the desk and the deck's front edge."""
POST_RADIUS_M = 0.28
BRACE_M = 1.55
CURTAIN_FOLDS = 3
FOLD_RADIUS_M = 0.28


def add_booth(model: PropModel, booth: DjBooth) -> None:
    """Adds all that is drawn behind the witch."""
    width, depth, height = booth.size_m
    _add_deck(model, booth)
    wall = Cuboid(vector(y=depth / 2, z=height / 2), size=vector(x=width, y=0.2, z=height))
    add_boards(model, wall, "panel")
    for side in (-1, 1):
        post = vector(x=side * width / 2, y=-0.3)
        add_beam(model, post, post + UP * (height - 0.9), POST_RADIUS_M)
        _add_curtain(model, post + vector(y=0.6), inward=-side * EAST, height=height - 0.6)
    add_arrangement(model, booth.furnishing)
    add_roof(model, booth.roof)


def add_desk(model: PropModel, booth: DjBooth) -> None:
    """Adds all that is drawn in front of the witch."""
    width, depth, height = booth.desk_m
    middle = vector(y=-DESK_GAP_M - depth / 2)
    add_boards(model, Cuboid(middle + UP * height / 2, vector(*booth.desk_m)), "desk")
    counter = vector(x=width + 0.4, y=depth + 0.1, z=0.24)
    model.add(Cuboid(middle + UP * height, counter), paint("beam"))
    front = _front_edge(booth) + vector(y=0.2)
    by_desk, by_corner = EAST * (width / 2 + 0.3), EAST * (booth.deck_width_m / 2 - 0.2)
    for side in (-1, 1):
        add_rail(model, front + side * np.array([by_desk, by_corner]))
    add_arrangement(model, booth.on_desk)


def _front_edge(booth: DjBooth) -> Vector:
    return vector(y=-(DESK_GAP_M + booth.desk_m[1] + LEDGE_M))


def _add_deck(model: PropModel, booth: DjBooth) -> None:
    front = _front_edge(booth) - UP * DECK_THICKNESS_M / 2
    depth = booth.size_m[1] - front[1]
    size = vector(x=booth.deck_width_m, y=depth, z=DECK_THICKNESS_M)
    add_boards(model, Cuboid(front + vector(y=depth / 2), size), "floorboard")
    to_corner = EAST * booth.deck_width_m / 2
    add_beam(model, front - to_corner, front + to_corner, radius=0.26, wood="plank")
    for side in (-1, 1):
        head = front + side * (to_corner - 0.9 * EAST) + vector(y=0.5, z=-DECK_THICKNESS_M / 2)
        add_beam(model, head, head - UP * booth.at[2], POST_RADIUS_M)
        add_beam(model, head - BRACE_M * UP, head - side * BRACE_M * EAST, radius=0.17)


def _add_curtain(model: PropModel, foot: Vector, inward: Vector, height: float) -> None:
    """Adds a curtain that is gathered at the post, and fans out along the eaves."""
    velvet = paint("velvet")
    tie = foot + 0.35 * inward + 0.47 * height * UP
    first_hook = foot + 0.35 * inward + height * UP
    to_next_hook = 0.5 * inward + vector(y=0.1, z=0.3)
    for fold in range(CURTAIN_FOLDS):
        hook = first_hook + fold * to_next_hook
        belly = (tie + hook) / 2 + 0.1 * fold * inward
        model.add(RoundCone(tie, belly, FOLD_RADIUS_M / 2, FOLD_RADIUS_M), velvet)
        model.add(RoundCone(belly, hook, FOLD_RADIUS_M, FOLD_RADIUS_M), velvet)
    hem = foot + 0.45 * inward
    model.add(RoundCone(tie, hem, start_radius=0.2, end_radius=0.42), velvet)
    model.add_motif("rivet", tie, "brass")

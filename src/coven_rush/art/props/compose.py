"""Bakes forest props and set pieces from their parts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import cycle
from math import tau
from typing import Any

import numpy as np
from numpy.random import Generator

from coven_rush.art.canvas import FROM_NORMAL, Canvas
from coven_rush.art.modeller.space import vector
from coven_rush.art.props import growth, solids, works
from coven_rush.art.props.diorama import Diorama, places
from coven_rush.art.props.model import UP
from coven_rush.art.props.paints import floor_paints
from coven_rush.art.stylise import Finish, stylise
from coven_rush.content import prop_parts as parts
from coven_rush.content.compositions import Composition, ForestProp, SetPiece
from coven_rush.content.prop_pieces import Paint
from coven_rush.drawing.noise import dice_named
from coven_rush.drawing.sprite import Frame, Sheet

WEATHERED = Finish(line_step=6.0)
GOLDEN_ANGLE = 2.4
"""Radians. It never brings two things into line."""
HEAP_SCALES = (1.2, 0.72)
"""At the bottom and at the top."""
UNDERFOOT_M = 0.15


def forest_sheet(prop: ForestProp, scale: int) -> Sheet:
    sheet = {}
    for number, variant in enumerate(prop.variants):
        roll = 0 if prop.loops else number
        canvas = _compose(prop, [*(prop.shared or ()), *variant], scale, {}, roll)
        sheet[Frame("stand", number)] = stylise(canvas, WEATHERED)
    return sheet


def set_piece_sheet(piece: SetPiece, floor: str, scale: int) -> Sheet:
    """One picture in two frames, so that what lies underfoot never hides anyone."""
    canvas = _compose(piece, piece.parts, scale, floor_paints(floor), roll=0)
    whole = stylise(canvas, WEATHERED)
    # A reed drawn over a pool keeps the pool's depth, yet it stands.
    traced = (canvas.slot > 0) & (canvas.tone == FROM_NORMAL)
    underfoot = traced & (places(canvas, scale)[..., 2] < UNDERFOOT_M)
    # The sprite is cropped from the canvas and a pixel's margin for its outline.
    left, top = np.subtract(canvas.origin, whole.origin) + 1
    height, width = whole.texels.shape[:2]
    underfoot = np.pad(underfoot, 1)[top : top + height, left : left + width, None]
    return {
        Frame("ground"): replace(whole, texels=whole.texels * underfoot),
        Frame("stand"): replace(whole, texels=whole.texels * ~underfoot),
    }


def _compose(
    record: Composition,
    contents: Iterable[parts.Part],
    scale: int,
    paints: Mapping[str, Paint],
    roll: int,
) -> Canvas:
    model = Diorama(record, scale, paints, roll)
    for part in contents:
        _add(model, part, dice_named(roll, type(part).__name__, part.at, part.seed))
    canvas = model.canvas()
    if not canvas.slot.any():
        # A small drawing may not show from the treetops at all, yet a sprite needs a pixel.
        canvas.slot[canvas.origin[::-1]] = canvas.slot_of(model.paint("mud"))
    return canvas


def _add(model: Diorama, part: parts.Part, dice: Generator) -> None:
    turn = {"yaw": part.yaw_rad, "pitch": part.lean_rad, "roll": part.tip_rad}
    with model.at(vector(*part.at), scale=part.scale, **turn):
        # Dice of its own: how many it throws differs with the scale, and must not move the rest.
        BUILDERS[type(part)](model, part, dice.spawn(1)[0])


def _add_group(model: Diorama, group: parts.Group, dice: Generator) -> None:
    for part in group.of:
        _add(model, part, dice)


def _add_ring(model: Diorama, ring: parts.Ring, dice: Generator) -> None:
    first, last = ring.arc_turns
    for number, part in zip(range(ring.count), cycle(ring.of)):
        slip, growth_share, lean = ring.variety * dice.uniform(-1, 1, 3)
        bearing = tau * (first + (last - first) * (number + 0.5 + slip) / ring.count)
        reach = vector(*ring.size_m) / 2 * (1 - ring.fill * dice.random() ** 1.5)
        place = solids.compass(np.array(bearing)) * reach
        with model.at(place, yaw=bearing, pitch=0.4 * lean, scale=1 + 0.9 * growth_share):
            _add(model, part, dice)


def _add_heap(model: Diorama, heap: parts.Heap, dice: Generator) -> None:
    width, depth, height = heap.size_m
    for number, part in zip(range(heap.count), cycle(heap.of)):
        # A cone has most of its room near the bottom.
        rise = 1 - (1 - number / max(1, heap.count - 1)) ** 0.55
        bearing = number * GOLDEN_ANGLE + dice.uniform(-0.3, 0.3)
        place = solids.compass(np.array(bearing)) * vector(width, depth) / 2 * (1 - rise)
        pitch, roll = heap.tumble_rad * dice.uniform(-1, 1, 2)
        size = np.interp(rise, (0, 1), HEAP_SCALES) * dice.uniform(0.8, 1.2)
        yaw = dice.uniform(0, tau)
        with model.at(place + UP * height * rise, yaw=yaw, pitch=pitch, roll=roll, scale=size):
            _add(model, part, dice)


BUILDERS: dict[type[parts.Part], Callable[[Diorama, Any, Generator], None]] = {
    parts.Ball: solids.add_ball,
    parts.Block: solids.add_block,
    parts.Column: solids.add_column,
    parts.Branch: solids.add_branch,
    parts.Panel: solids.add_panel,
    parts.Stone: solids.add_stone,
    parts.Crystal: solids.add_crystal,
    parts.Patch: solids.add_patch,
    parts.Drawing: solids.add_drawing,
    parts.Cord: solids.add_cord,
    parts.Web: solids.add_web,
    parts.Log: growth.add_log,
    parts.Stump: growth.add_stump,
    parts.Toadstool: growth.add_toadstool,
    parts.Bush: growth.add_bush,
    parts.Fern: growth.add_fern,
    parts.GreatTree: growth.add_great_tree,
    parts.Punt: works.add_punt,
    parts.Jetty: works.add_jetty,
    parts.Hut: works.add_hut,
    parts.ShingleRoof: works.add_shingle_roof,
    parts.Arch: works.add_arch,
    parts.Wall: works.add_wall,
    parts.Group: _add_group,
    parts.Ring: _add_ring,
    parts.Heap: _add_heap,
}

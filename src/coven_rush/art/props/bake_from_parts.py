"""Bakes forest props and set pieces from their parts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import cycle
from math import tau
from typing import Any

import numpy as np
from numpy.random import Generator

from coven_rush.art.bake_budget import CALL_COST, error_key, spend_budget
from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.sway_encoding import MAX_SWAY_PX
from coven_rush.art.props import basic_parts, plant_parts, structure_parts
from coven_rush.art.props.paint_and_motif_lookup import floor_paints, paint_record
from coven_rush.art.props.prop_model import UP, PropModel, bearing_vectors
from coven_rush.art.props.weathering_and_finish import WeatheredModel, world_points
from coven_rush.art.stylise import StyliseOptions, stylise
from coven_rush.content.art import prop_parts as parts
from coven_rush.content.art.composed_props import Composition, ForestProp, SetPiece
from coven_rush.content.art.prop_basics import PaintRecord
from coven_rush.content.art.prop_variants import Variant
from coven_rush.gfx.noise import SPIRAL_ANGLE, seeded_rng
from coven_rush.gfx.sprite import GROUND_SCALE, Bytes, FrameKey, Mask, Sheet, Sprite

WEATHERED_OPTIONS = StyliseOptions(line_step=6.0)
HEAP_SCALES = (1.2, 0.72)
"""The scale of a heap's parts at the bottom and at the top."""
MIRROR = vector(x=-1.0, y=1.0, z=1.0)
SEEDS_PER_VARIANT = 8
"""One for each frame that a forest prop can have."""
UNDERFOOT_M = 0.15
CALLS_PER_PART = 6
"""A part is placed, given a random stream and built, even if it then adds no shape."""
MARGIN_PX = 1 + MAX_SWAY_PX
"""The margin round a canvas, for the outline and the wind."""


def forest_sheet(
    prop: ForestProp, scale: int, number: int, paints: Mapping[str, PaintRecord]
) -> Sheet:
    sheet, variant = {}, Variant(number, prop.family_size)
    count = prop.frames if scale == GROUND_SCALE else prop.frames_aloft
    for frame in range(count):
        # Each frame that is seen from the treetops stands for a run of those on the ground.
        index = (2 * frame + 1) * prop.frames // (2 * count)
        contents = [*(prop.shared or ()), *prop.variants[index]]
        model = build_model(prop, contents, scale, paints, variant, 0 if prop.loops else index)
        sheet[FrameKey("stand", frame)] = _to_sprites(model, [model.to_canvas()])[0]
    return sheet


def set_piece_sheet(piece: SetPiece, floor: str, scale: int, number: int = 0) -> Sheet:
    """The sprite is cut in two, so that the part that lies on the ground never hides anyone."""
    variant = Variant(number, piece.family_size)
    model = build_model(piece, piece.parts, scale, floor_paints(floor), variant)
    canvases = (
        model.animation_frames(piece.frames)
        if piece.loops and model.close_up
        else [model.to_canvas()]
    )
    sprites = _to_sprites(model, canvases)
    lying = np.all([_ground_mask(canvas, scale) for canvas in canvases], axis=0)
    left, top = np.subtract(canvases[0].origin, sprites[0].origin) + MARGIN_PX
    height, width, _ = sprites[0].texels.shape
    underfoot = np.pad(lying, MARGIN_PX)[top : top + height, left : left + width, None]
    sheet = {FrameKey("ground"): _cropped(sprites[0], sprites[0].texels * underfoot)}
    for frame, sprite in enumerate(sprites):
        sheet[FrameKey("stand", frame)] = replace(sprite, texels=sprite.texels * ~underfoot)
    return sheet


def still_sprite(model: PropModel) -> Sprite:
    """For what is not scenery, and so has no margin for the wind to move its leaves into."""
    canvas = model.to_canvas()
    canvas.sway[:] = 0
    return stylise(canvas, WEATHERED_OPTIONS)


def _cropped(sprite: Sprite, texels: Bytes) -> Sprite:
    """The sprite with other texels, less the empty rows above them."""
    top = int(texels[..., 0].any(axis=1).argmax()) if texels.any() else len(texels) - 1
    column, row = sprite.origin
    return replace(sprite, texels=texels[top:].copy(), origin=(column, row - top))


def _ground_mask(canvas: Canvas, scale: int) -> Mask:
    # A reed drawn over a pool keeps the pool's depth, yet it stands.
    traced = (canvas.slot > 0) & (canvas.tone == AUTO_TONE)
    return np.asarray(traced & (world_points(canvas, scale)[..., 2] < UNDERFOOT_M))


def _to_sprites(model: WeatheredModel, canvases: list[Canvas]) -> list[Sprite]:
    """Sprites all of one size, with a margin downwind of whatever sways."""
    for canvas in canvases:
        if not canvas.slot.any():
            # A small drawing may not show from the treetops at all, yet a sprite needs a pixel.
            canvas.slot[canvas.origin[::-1]] = canvas.slot_of(model.paint("mud"))
    sprites = [stylise(canvas, WEATHERED_OPTIONS) for canvas in canvases]
    origin = np.add(canvases[0].origin, MARGIN_PX)
    size = np.add(canvases[0].slot.shape, 2 * MARGIN_PX)
    layers = np.zeros((len(sprites), *size, 4), np.uint8)
    for layer, sprite in zip(layers, sprites, strict=True):
        (left, top), (height, width, _) = origin - sprite.origin, sprite.texels.shape
        layer[top : top + height, left : left + width] = sprite.texels
    blown = np.roll(layers[..., 3], MAX_SWAY_PX, axis=-1)
    rows, columns = np.nonzero(np.any(layers[..., 0] | blown, axis=0))
    window = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    foot = int(origin[0] - columns.min()), int(origin[1] - rows.min())
    return [
        replace(sprite, texels=layer[window].copy(), origin=foot)
        for sprite, layer in zip(sprites, layers, strict=True)
    ]


def build_model(
    record: Composition,
    contents: Iterable[parts.PropPart],
    scale: int,
    local_paints: Mapping[str, PaintRecord],
    variant: Variant,
    frame: int = 0,
) -> WeatheredModel:
    """`local_paints` are its area's. They replace the shared paints, but not its own."""
    paints = {**local_paints, **record.paints}
    swaps = record.colourway(variant).swaps
    paints |= {old: paints.get(new) or paint_record(new) for old, new in swaps.items()}
    seed = frame + SEEDS_PER_VARIANT * variant.number
    model = WeatheredModel(record, scale, paints, seed)
    builder = PartBuilder(model, variant)
    east = -1.0 if record.is_mirrored(variant) else 1.0
    height = record.height_factor(variant, frame) if isinstance(record, ForestProp) else 1.0
    with model.at(vector(), scale=vector(east, 1.0, height)):
        for number, part in enumerate(contents):
            with error_key(f"parts[{number}]"):
                rng = seeded_rng(seed, type(part).__name__, part.at, part.seed)
                # With the size in the key, two compositions do not vary in step with each other.
                builder.add(part, f"{record.size_m}/{frame}/{number}", rng)
    return model


class PartBuilder:
    """Adds parts to a model as one variant has them.

    A part's `key` is its place in the composition, so each copy in a ring varies by itself.
    """

    def __init__(self, model: WeatheredModel, variant: Variant) -> None:
        self._model, self._variant = model, variant

    def add(self, part: parts.PropPart, key: str, rng: Generator) -> None:
        spend_budget(CALLS_PER_PART, CALL_COST)
        # Each part has its own random stream. How many numbers it draws varies with the scale, and
        # must not move the other parts.
        rng = rng.spawn(1)[0]
        if not self._variant.has(part, key):
            return
        model, part = self._model, self._variant.of(part, key)
        turn = {"yaw": part.yaw_rad, "pitch": part.lean_rad, "roll": part.tip_rad}
        with (
            model.at(vector(), scale=MIRROR if part.mirrored else 1.0),
            model.at(vector(*part.at), scale=part.scale * vector(*part.stretch), **turn),
        ):
            match part:
                case parts.Ring():
                    self._add_ring(part, key, rng)
                case parts.Heap():
                    self._add_heap(part, key, rng)
                case parts.Group():
                    for number, member in enumerate(part.of):
                        self.add(member, f"{key}/{number}", rng)
                case _:
                    BUILDERS[type(part)](model, part, rng)

    def _add_ring(self, ring: parts.Ring, key: str, rng: Generator) -> None:
        first, last = ring.arc_turns
        for number, part in zip(range(ring.count), cycle(ring.of)):
            slip, size_change, lean = ring.variety * rng.uniform(-1, 1, 3)
            bearing = tau * (first + (last - first) * (number + 0.5 + slip) / ring.count)
            reach = vector(*ring.size_m) / 2 * (1 - ring.fill * rng.random() ** 1.5)
            place = bearing_vectors(np.array(bearing)) * reach
            with self._model.at(place, yaw=bearing, pitch=0.4 * lean, scale=1 + 0.9 * size_change):
                self.add(part, f"{key}/{number}", rng)

    def _add_heap(self, heap: parts.Heap, key: str, rng: Generator) -> None:
        width, depth, height = heap.size_m
        for number, part in zip(range(heap.count), cycle(heap.of)):
            # A cone has most of its volume near the bottom.
            rise = 1 - (1 - number / max(1, heap.count - 1)) ** 0.55
            bearing = number * SPIRAL_ANGLE + rng.uniform(-0.3, 0.3)
            place = bearing_vectors(np.array(bearing)) * vector(width, depth) / 2 * (1 - rise)
            pitch, roll = heap.tumble_rad * rng.uniform(-1, 1, 2)
            size = np.interp(rise, (0, 1), HEAP_SCALES) * rng.uniform(0.8, 1.2)
            yaw = rng.uniform(0, tau)
            place += UP * height * rise
            with self._model.at(place, yaw=yaw, pitch=pitch, roll=roll, scale=size):
                self.add(part, f"{key}/{number}", rng)


BUILDERS: dict[type[parts.PropPart], Callable[[WeatheredModel, Any, Generator], None]] = {
    parts.Ball: basic_parts.add_ball,
    parts.Block: basic_parts.add_block,
    parts.Column: basic_parts.add_column,
    parts.Branch: basic_parts.add_branch,
    parts.Panel: basic_parts.add_panel,
    parts.Stone: basic_parts.add_stone,
    parts.Crystal: basic_parts.add_crystal,
    parts.Prism: basic_parts.add_prism,
    parts.Patch: basic_parts.add_patch,
    parts.Drawing: basic_parts.add_drawing,
    parts.Cord: basic_parts.add_cord,
    parts.Web: basic_parts.add_web,
    parts.Log: plant_parts.add_log,
    parts.Stump: plant_parts.add_stump,
    parts.Toadstool: plant_parts.add_toadstool,
    parts.Bush: plant_parts.add_bush,
    parts.Fern: plant_parts.add_fern,
    parts.GreatTree: plant_parts.add_great_tree,
    parts.Punt: structure_parts.add_punt,
    parts.Jetty: structure_parts.add_jetty,
    parts.Hut: structure_parts.add_hut,
    parts.ShingleRoof: structure_parts.add_shingle_roof,
    parts.Arch: structure_parts.add_arch,
    parts.Wall: structure_parts.add_wall,
}

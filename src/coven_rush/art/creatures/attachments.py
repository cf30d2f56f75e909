"""Attaches parts from the kit, such as ears, horns and tails, to an animal's sockets."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from math import acos, asin, atan2, cos, pi, sin

import numpy as np

from coven_rush.art.bake_budget import CALL_COST, DOT_COST, BakeLimitError, error_key, spend_budget
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.markings import paint_patch, subdivide_curve
from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.shapes import Plate
from coven_rush.art.modeller.transforms import Vector, length_of, normalise, rotation, vector
from coven_rush.content.art.creature_parts import (
    ORIGIN,
    UNIT_SCALE,
    CopyScatter,
    KitHinge,
    KitPart,
    KitPiece,
    KitPoint,
    Socket,
)
from coven_rush.content.art.genomes import ArmSide, Attachment
from coven_rush.gfx.noise import GOLDEN_ANGLE, seeded_rng

PART_BLEND = 0.08
MIN_PIECE_PX = 0.3
"""A piece that is nowhere thicker than this would be only a fleck, and is left out."""
MIN_COPY_SCALE = 1e-9
"""Copies in a shrinking row stop at this scale: far too small to show, but not yet zero."""
MAX_COPY_SCALE = 10_000
MIN_CURVE_PX = 7
"""Between joints any closer than this, a curve looks no different from a straight line."""


@dataclass(frozen=True)
class PartParent:
    """The blend group, shade and bend that a part inherits from what it is attached to."""

    group: BlendGroup
    shade: float = 0.0
    curl: float = 0.0
    """Radians of yaw for each unit from the socket."""
    swing: float = 0.0
    """Radians of yaw that the socket has already been given."""
    gape: float = 0.0
    """How far the pieces with a hinge have opened, from 0 to 1."""

    def bend(self, point: KitPoint) -> Vector:
        straight = vector(*point)
        if not self.curl:
            return straight
        return rotation(yaw=self.curl * length_of(straight)) @ straight


def attach_parts(
    builder: CreatureBuilder, socket: Socket, parent: PartParent, side: ArmSide | None = None
) -> None:
    """Adds whatever the animal wears on a socket, in the builder's current space."""
    for attachment, part in builder.attachments:
        if part.socket != socket or not (builder.is_baked or part.patches):
            continue
        if side and attachment.side not in (None, side):
            continue
        spend_budget(1, CALL_COST)
        group = builder.blend_group(attachment.part, PART_BLEND) if part.apart else parent.group
        owner = PartParent(
            group, parent.shade, 0.0 if part.stiff else parent.curl, gape=parent.gape
        )
        shift, yaw = vector(*attachment.shift), attachment.yaw - (parent.swing if part.stiff else 0)
        scale = vector(*attachment.stretch) * attachment.size
        wrapped = part.wraps and builder.posture.curled
        for pitch in (attachment.pitch, attachment.pitch + pi) if wrapped else (attachment.pitch,):
            placed = builder.at(shift, yaw=yaw, pitch=pitch, roll=attachment.roll, scale=scale)
            with error_key(f"the part {attachment.part}"), placed:
                _add_part(builder, part, attachment, owner)


def _add_part(
    builder: CreatureBuilder, part: KitPart, attachment: Attachment, parent: PartParent
) -> None:
    for piece in part.pieces if builder.is_baked else ():
        with _on_hinge(builder, piece.hinge, parent.gape) if piece.hinge else nullcontext():
            for _ in _each_copy(builder, piece, parent):
                spend_budget(len(piece.joints) + len(piece.corners), DOT_COST)
                _add_piece(builder, piece, attachment, parent)
    for patch in part.patches:
        paint_patch(builder, patch, attachment, parent.bend(patch.at), parent.group)


@contextmanager
def _on_hinge(builder: CreatureBuilder, hinge: KitHinge, gape: float) -> Iterator[None]:
    pivot = vector(*hinge.at)
    yaw, pitch, roll = gape * hinge.yaw, gape * hinge.pitch, gape * hinge.roll
    with builder.at(pivot, yaw=yaw, pitch=pitch, roll=roll), builder.at(-pivot):
        yield


def _each_copy(builder: CreatureBuilder, piece: KitPiece, parent: PartParent) -> Iterator[None]:
    """Yields once for each copy of a piece, with the builder in that copy's space."""
    row = piece.row
    for side in (NEAR, FAR) if piece.paired else (FAR,):
        with builder.on_side(side) if side == NEAR else nullcontext():
            for (x, y, z, size), n in product(piece.places or [(*ORIGIN, 1.0)], range(row.count)):
                spend_budget(1, CALL_COST)
                scale = size * row.scale**n
                if scale < MIN_COPY_SCALE:
                    continue
                if scale > MAX_COPY_SCALE:
                    limit = f"the limit of {MAX_COPY_SCALE:,} times its size"
                    raise BakeLimitError(f"a row grows past {limit}. Lower row.scale or row.count")
                turns = {"yaw": row.yaw * n, "pitch": row.pitch * n, "roll": row.roll * n}
                point = parent.bend((x, y, z)) + size * n * vector(*row.shift)
                with builder.at(point, scale=scale, **turns):
                    yield from _each_scattered(builder, piece.scatter) if piece.scatter else [None]


def _each_scattered(builder: CreatureBuilder, scatter: CopyScatter) -> Iterator[None]:
    for n, (spot, pitch, roll, size) in enumerate(_scatter_points(scatter)):
        spend_budget(1, CALL_COST)
        with builder.at(spot, pitch=pitch, roll=roll, scale=size), builder.at(yaw=n * scatter.spin):
            yield


@cache
def _scatter_points(scatter: CopyScatter) -> list[tuple[Vector, float, float, float]]:
    """The position, pitch, roll and size of each copy, spaced like the seeds of a sunflower."""
    pitch, roll = _pitch_and_roll(normalise(vector(*scatter.towards)))
    to_cap, spots = rotation(pitch=pitch, roll=roll), []
    sizes = seeded_rng("scatter", scatter.count).uniform(0.75, 1.2, scatter.count)
    for n, size in enumerate(sizes.tolist()):
        out = acos(1 - (1 - cos(scatter.reach)) * (n + 0.5) / scatter.count)
        around = n * GOLDEN_ANGLE
        spot = to_cap @ vector(sin(out) * cos(around), sin(out) * sin(around), cos(out))
        spots.append((spot, *_pitch_and_roll(spot), size))
    return spots


def _pitch_and_roll(direction: Vector) -> tuple[float, float]:
    """The pitch and roll that tip the vertical over to a direction."""
    forward, left, up = direction
    return atan2(-forward, up), -asin(left)


def _add_piece(
    builder: CreatureBuilder, piece: KitPiece, attachment: Attachment, parent: PartParent
) -> None:
    colour = attachment.colours.get(piece.colour, piece.colour)
    group = (
        BlendGroup(parent.group.name, blend=0.0) if piece.loose or piece.facets else parent.group
    )
    shade = parent.shade + piece.shade
    if piece.corners:
        plate = Plate([parent.bend(corner) for corner in piece.corners])
        builder.model.add(plate, builder.materials[colour], group, shade=shade)
        return
    if max(radius for *_, radius in piece.joints) < MIN_PIECE_PX * builder.pixel:
        return
    squash = vector(*piece.squash)
    joints = [
        BodyJoint(parent.bend((x, y, z)) / squash, radius) for x, y, z, radius in piece.joints
    ]
    tip_spans = 1
    if piece.curved and length_of(joints[1].point - joints[0].point) > MIN_CURVE_PX * builder.pixel:
        rows = subdivide_curve(np.array([(*point, radius) for point, radius in joints]))
        joints, tip_spans = [BodyJoint(row[:3], float(row[3])) for row in rows], 2
    runs = [(joints, colour)]
    if piece.tip:
        tip = attachment.colours.get(piece.tip, piece.tip)
        runs = [(joints[-1 - tip_spans :], tip), (joints[:-tip_spans], colour)]
    with nullcontext() if piece.squash == UNIT_SCALE else builder.at(scale=squash):
        for run, role in runs:
            if piece.facets:
                for side in _facets(run, joints[-1].point - joints[0].point, piece.facets):
                    builder.model.add(side, builder.materials[role], group, shade=shade)
            else:
                builder.add_strand(run, role, group, shade)


def _facets(joints: list[BodyJoint], axis: Vector, count: int) -> Iterator[Plate]:
    """The flat sides of a prism, which has a ring of corners round each joint."""
    pitch, roll = _pitch_and_roll(normalise(axis))
    turns = (np.arange(count) + 0.5) * 2 * pi / count
    ring = np.column_stack([np.sin(turns), np.cos(turns), np.zeros(count)])
    ring = ring @ rotation(pitch=pitch, roll=roll).T
    for low, high in pairwise(point + radius * ring for point, radius in joints):
        for n in range(count):
            yield Plate([low[n - 1], low[n], high[n], high[n - 1]])

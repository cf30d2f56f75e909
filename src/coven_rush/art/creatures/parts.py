"""Fits the kit's parts to an animal's sockets."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from math import acos, asin, atan2, cos, pi, sin

import numpy as np

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.patches import paint_patch, swept
from coven_rush.art.limits import CALL, DOT, LimitError, charge, drawing_key
from coven_rush.art.modeller.model import Mass
from coven_rush.art.modeller.shapes import Plate
from coven_rush.art.modeller.space import Vector, length_of, rotation, unit, vector
from coven_rush.content.art.genome_kit import EVEN, ORIGIN, Part, Piece, Point, Scatter, Socket
from coven_rush.content.art.genomes import Fitting
from coven_rush.gfx.golden_angle import GOLDEN_ANGLE
from coven_rush.gfx.noise import dice_named

PART_MELT = 0.08
FINEST_PX = 0.3
"""A piece that is nowhere thicker than this would be only a fleck, and is left out."""
LEAST_COPY_SCALE = 1e-9
"""A row that shrinks is left off here, long after it could show and before it rounds to zero."""
MOST_COPY_SCALE = 10_000
KINK_PX = 7
"""Between joints any closer than this, a curve looks no different from a straight line."""


@dataclass(frozen=True)
class Host:
    """What a part grows from."""

    mass: Mass
    shade: float = 0.0
    curl: float = 0.0
    """Radians of yaw for each unit from the socket."""
    swing: float = 0.0
    """Radians of yaw that the socket has already been given."""

    def bent(self, point: Point) -> Vector:
        straight = vector(*point)
        if not self.curl:
            return straight
        return rotation(yaw=self.curl * length_of(straight)) @ straight


def fit(figure: Figure, socket: Socket, host: Host) -> None:
    """Adds whatever the animal wears on a socket, in the figure's present space."""
    for fitting, part in figure.fittings:
        if part.socket != socket or not (figure.will_show or part.patches):
            continue
        charge(1, CALL)
        mass = figure.mass(fitting.part, PART_MELT) if part.apart else host.mass
        owner = Host(mass, host.shade, 0.0 if part.stiff else host.curl)
        shift, yaw = vector(*fitting.shift), -host.swing if part.stiff else 0.0
        scale = vector(*fitting.stretch) * fitting.size
        wrapped = part.wraps and figure.posture.curled
        for pitch in (fitting.pitch, fitting.pitch + pi) if wrapped else (fitting.pitch,):
            placed = figure.at(shift, yaw=yaw, pitch=pitch, roll=fitting.roll, scale=scale)
            with drawing_key(f"the part {fitting.part}"), placed:
                _add_part(figure, part, fitting, owner)


def _add_part(figure: Figure, part: Part, fitting: Fitting, host: Host) -> None:
    for piece in part.pieces if figure.will_show else ():
        for _ in _copies(figure, piece, host):
            charge(len(piece.joints) + len(piece.corners), DOT)
            _add_piece(figure, piece, fitting, host)
    for patch in part.patches:
        paint_patch(figure, patch, fitting, host.bent(patch.at), host.mass)


def _copies(figure: Figure, piece: Piece, host: Host) -> Iterator[None]:
    """Holds the figure in the space of each copy in turn."""
    row = piece.row
    for side in (NEAR, FAR) if piece.paired else (FAR,):
        with figure.on_side(side) if side == NEAR else nullcontext():
            for (x, y, z, size), n in product(piece.places or [(*ORIGIN, 1.0)], range(row.count)):
                charge(1, CALL)
                scale = size * row.scale**n
                if scale < LEAST_COPY_SCALE:
                    continue
                if scale > MOST_COPY_SCALE:
                    limit = f"the limit of {MOST_COPY_SCALE:,} times its size"
                    raise LimitError(f"a row grows past {limit}. Lower row.scale or row.count")
                turns = {"yaw": row.yaw * n, "pitch": row.pitch * n, "roll": row.roll * n}
                point = host.bent((x, y, z)) + size * n * vector(*row.shift)
                with figure.at(point, scale=scale, **turns):
                    yield from _scattered(figure, piece.scatter) if piece.scatter else [None]


def _scattered(figure: Figure, scatter: Scatter) -> Iterator[None]:
    for n, (spot, pitch, roll, size) in enumerate(_spots(scatter)):
        charge(1, CALL)
        with figure.at(spot, pitch=pitch, roll=roll, scale=size), figure.at(yaw=n * scatter.spin):
            yield


@cache
def _spots(scatter: Scatter) -> list[tuple[Vector, float, float, float]]:
    """The place, pitch, roll and size of each, spaced like the seeds of a sunflower."""
    pitch, roll = _leaning(unit(vector(*scatter.towards)))
    to_cap, spots = rotation(pitch=pitch, roll=roll), []
    sizes = dice_named("scatter", scatter.count).uniform(0.75, 1.2, scatter.count)
    for n, size in enumerate(sizes.tolist()):
        out = acos(1 - (1 - cos(scatter.reach)) * (n + 0.5) / scatter.count)
        around = n * GOLDEN_ANGLE
        spot = to_cap @ vector(sin(out) * cos(around), sin(out) * sin(around), cos(out))
        spots.append((spot, *_leaning(spot), size))
    return spots


def _leaning(direction: Vector) -> tuple[float, float]:
    """The pitch and roll that tip the vertical over to a direction."""
    forward, left, up = direction
    return atan2(-forward, up), -asin(left)


def _add_piece(figure: Figure, piece: Piece, fitting: Fitting, host: Host) -> None:
    colour = fitting.colours.get(piece.colour, piece.colour)
    mass = Mass(host.mass.name, melt=0.0) if piece.loose or piece.facets else host.mass
    shade = host.shade + piece.shade
    if piece.corners:
        plate = Plate([host.bent(corner) for corner in piece.corners])
        figure.model.add(plate, figure.materials[colour], mass, shade=shade)
        return
    if max(radius for *_, radius in piece.joints) < FINEST_PX * figure.pixel:
        return
    squash = vector(*piece.squash)
    joints = [Joint(host.bent((x, y, z)) / squash, radius) for x, y, z, radius in piece.joints]
    tip_spans = 1
    if piece.curved and length_of(joints[1].point - joints[0].point) > KINK_PX * figure.pixel:
        rows = swept(np.array([(*point, radius) for point, radius in joints]))
        joints, tip_spans = [Joint(row[:3], float(row[3])) for row in rows], 2
    runs = [(joints, colour)]
    if piece.tip:
        tip = fitting.colours.get(piece.tip, piece.tip)
        runs = [(joints[-1 - tip_spans :], tip), (joints[:-tip_spans], colour)]
    with nullcontext() if piece.squash == EVEN else figure.at(scale=squash):
        for run, role in runs:
            if piece.facets:
                for side in _facets(run, joints[-1].point - joints[0].point, piece.facets):
                    figure.model.add(side, figure.materials[role], mass, shade=shade)
            else:
                figure.strand(run, role, mass, shade)


def _facets(joints: list[Joint], axis: Vector, count: int) -> Iterator[Plate]:
    """The flat sides of a prism, which has a ring of corners round each joint."""
    pitch, roll = _leaning(unit(axis))
    turns = (np.arange(count) + 0.5) * 2 * pi / count
    ring = np.column_stack([np.sin(turns), np.cos(turns), np.zeros(count)])
    ring = ring @ rotation(pitch=pitch, roll=roll).T
    for low, high in pairwise(point + radius * ring for point, radius in joints):
        for n in range(count):
            yield Plate([low[n - 1], low[n], high[n], high[n - 1]])

"""Fits the kit's parts to an animal's sockets."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import acos, asin, atan2, cos, pi, sin, sqrt

import numpy as np

from coven_rush.art.creatures.coat import zigzag
from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.modeller.model import Mass, Region
from coven_rush.art.modeller.shapes import Ellipsoid, Plate
from coven_rush.art.modeller.space import Vector, rotation, unit, vector
from coven_rush.content.genome_kit import Part, Patch, Piece, Point, Scatter, Socket
from coven_rush.content.genomes import Fitting
from coven_rush.drawing.noise import dice_named, noise
from coven_rush.drawing.sprite import Floats, Mask

GOLDEN_ANGLE = pi * (3 - sqrt(5))
PART_MELT = 0.08
FINEST_PX = 0.3
"""A piece that is nowhere thicker than this would be only a fleck, and is left out."""
KINK_PX = 7
"""Between joints any closer than this, a curve looks no different from a straight line."""


@dataclass(frozen=True)
class Host:
    """What a part grows from."""

    mass: Mass
    shade: float = 0.0
    curl: float = 0.0
    """Radians of yaw for each unit from the socket."""

    def bent(self, point: Point) -> Vector:
        straight = vector(*point)
        if not self.curl:
            return straight
        return rotation(yaw=self.curl * float(np.linalg.norm(straight))) @ straight


def fit(figure: Figure, socket: Socket, host: Host) -> None:
    """Adds whatever the animal wears on a socket, in the figure's present space."""
    for fitting, part in figure.fittings:
        if part.socket != socket:
            continue
        mass = figure.mass(fitting.part, PART_MELT) if part.apart else host.mass
        owner = Host(mass, host.shade, host.curl)
        scale = vector(*fitting.stretch) * fitting.size
        wrapped = part.wraps and figure.posture.curled
        for pitch in (fitting.pitch, fitting.pitch + pi) if wrapped else (fitting.pitch,):
            with figure.at(vector(*fitting.shift), pitch=pitch, roll=fitting.roll, scale=scale):
                _add_part(figure, part, fitting, owner)


def _add_part(figure: Figure, part: Part, fitting: Fitting, host: Host) -> None:
    for piece in part.pieces:
        for _ in _copies(figure, piece):
            _add_piece(figure, piece, fitting, host)
    for patch in part.patches:
        _paint_patch(figure, patch, fitting, host)


def _copies(figure: Figure, piece: Piece) -> Iterator[None]:
    """Holds the figure in the space of each copy in turn."""
    row = piece.row
    for side in (NEAR, FAR) if piece.paired else (FAR,):
        with figure.on_side(side):
            for n in range(row.count):
                turns = {"yaw": row.yaw * n, "pitch": row.pitch * n, "roll": row.roll * n}
                with figure.at(vector(*row.shift) * n, scale=row.scale**n, **turns):
                    yield from _scattered(figure, piece.scatter) if piece.scatter else [None]


def _scattered(figure: Figure, scatter: Scatter) -> Iterator[None]:
    """Spaced like the seeds of a sunflower: evenly, but in no rows."""
    pitch, roll = _leaning(unit(vector(*scatter.towards)))
    to_cap = rotation(pitch=pitch, roll=roll)
    sizes = dice_named("scatter", scatter.count).uniform(0.75, 1.2, scatter.count)
    for n, size in enumerate(sizes):
        out = acos(1 - (1 - cos(scatter.reach)) * (n + 0.5) / scatter.count)
        around = n * GOLDEN_ANGLE
        spot = to_cap @ vector(sin(out) * cos(around), sin(out) * sin(around), cos(out))
        pitch, roll = _leaning(spot)
        with figure.at(spot, pitch=pitch, roll=roll, scale=size):
            yield


def _leaning(direction: Vector) -> tuple[float, float]:
    """The pitch and roll that tip the vertical over to a direction."""
    forward, left, up = direction
    return atan2(-forward, up), -asin(left)


def _add_piece(figure: Figure, piece: Piece, fitting: Fitting, host: Host) -> None:
    colour = fitting.colours.get(piece.colour, piece.colour)
    shade = host.shade + piece.shade
    if piece.corners:
        plate = Plate([host.bent(corner) for corner in piece.corners])
        figure.model.add(plate, figure.materials[colour], host.mass, shade=shade)
        return
    squash = vector(*piece.squash)
    joints = [Joint(host.bent((x, y, z)) / squash, radius) for x, y, z, radius in piece.joints]
    if piece.curved and np.linalg.norm(joints[1].point - joints[0].point) > KINK_PX * figure.pixel:
        joints = _swept(joints)
    if max(joint.radius for joint in joints) >= FINEST_PX * figure.pixel:
        with figure.at(scale=squash):
            figure.strand(joints, colour, host.mass, shade)


def _swept(joints: list[Joint]) -> list[Joint]:
    """Puts a joint between each two, on the curve through their neighbours."""
    given = np.array([(*point, radius) for point, radius in joints])
    run = np.vstack([2 * given[0] - given[1], given, 2 * given[-1] - given[-2]])
    between = (9 * (run[1:-2] + run[2:-1]) - run[:-3] - run[3:]) / 16
    merged = np.insert(given, range(1, len(given)), between, axis=0)
    return [Joint(row[:3], float(row[3])) for row in merged]


def _paint_patch(figure: Figure, patch: Patch, fitting: Fitting, host: Host) -> None:
    paint, over = (
        figure.materials[fitting.colours.get(role, role)] for role in (patch.colour, patch.over)
    )
    tooth = figure.form.growth.lock_px * figure.pixel if patch.ragged else 0.0
    bounds = Ellipsoid(host.bent(patch.at), vector(*patch.radii))
    figure.model.mark(_region(patch, bounds, tooth), paint, over=over, on=host.mass)


def _region(patch: Patch, bounds: Ellipsoid, tooth: float) -> Region:
    def holds(points: Floats) -> Mask:
        if patch.paired:
            points[:, 1] = np.abs(points[:, 1])
        if tooth:
            forward, left, up = points.T
            teeth = zigzag((0.7 * forward + left - 0.5 * up) / tooth) - 0.5
            points += 0.5 * tooth * teeth[:, None] * vector(x=1, z=1)
        inside = bounds.holds(points)
        if patch.stripes:
            inside &= (points @ vector(*patch.stripes)) % 1 < patch.cover
        if patch.spots:
            inside &= noise(points * patch.spots) > 0.5 - patch.cover
        return inside

    return holds

"""Bakes the pieces of a rigged creature, each at the headings where it looks different."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.creatures import skeleton
from coven_rush.art.creatures.figure import Figure
from coven_rush.art.creatures.legs import leg_radius
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.relief import carve_relief, only, pivoted
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.creatures.serpent import sockets_along
from coven_rush.art.creatures.sitter import Sitter
from coven_rush.art.modeller.model import Part
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.modeller.trace import trace
from coven_rush.content.art.postures import Posture
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.creature_poses import EAST, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, TURNS
from coven_rush.gfx.rig_data import LEVEL_RELIEF, view_of
from coven_rush.gfx.sprite import Frame, Sheet, Sprite

EVERY_HEADING = tuple(range(len(TURNS)))
FEW_HEADINGS = (SOUTH, SOUTH_EAST, NORTH_EAST)
"""Enough for a small piece."""
HEAD_HEADINGS = (EVERY_HEADING, (SOUTH, SOUTH_EAST), (SOUTH_EAST,), (SOUTH_EAST,))
"""For each of the heads. Dancers and the dazed turn to the viewer."""
PROFILE_TURN = 1.25
"""Side on, a head turns further toward the viewer, to keep both eyes."""
THIGH_FROM = 1.5
"""In leg radii. A hip thicker than this is part of the torso's shape."""
OUTLINE_SINKING = 0.2
"""In a genome's units."""
LEAST_SINKING_PX = 3


class Piece(NamedTuple):
    name: str
    figure: Figure
    parts: list[Part]
    pivot: Vector
    headings: tuple[int, ...]


def rig_pieces(sitter: Sitter) -> Sheet:
    trunk = _growths(sitter) if sitter.form.plan == "serpent" else _trunk(sitter)
    sheet = {}
    for piece in (*_heads(sitter), *trunk, *_wings(sitter), *_feet(sitter)):
        for heading in piece.headings if piece.parts else ():
            if sprite := _baked(sitter, piece, TURNS[heading]):
                sheet[Frame(piece.name, heading)] = sprite
    return sheet


def _baked(sitter: Sitter, piece: Piece, turn: float) -> Sprite | None:
    """None if it is so slight that it falls between the rays. The rig needs even a blank head."""
    model = only(piece.figure.model, piece.parts, face=piece.name in poses.HEADS)
    canvas = trace(model, sitter.scale, turn)
    pivot = piece.pivot @ view_of(turn) * sitter.unit_px
    carve_relief(canvas, pivot[2])
    if (canvas.slot > 0).sum() <= 2 and piece.name != "head":
        return None
    sinking_px = max(LEAST_SINKING_PX, round(OUTLINE_SINKING * sitter.unit_px))
    sinking_px = min(sinking_px, LEVEL_RELIEF)
    return pivoted(retouched(canvas, sitter.unit_px), pivot, sinking_px)


def _heads(sitter: Sitter) -> Iterator[Piece]:
    """Each with its neck, whose root lies deep enough in the chest to slide about there."""
    postures = skeleton.head_postures(sitter).items()
    for (name, posture), headings in zip(postures, HEAD_HEADINGS, strict=True):
        for heading in headings:
            figure = sitter.modelled(
                _head_turned(replace(posture, squash=0.0), heading), only="head"
            )
            pivot = skeleton.skeleton_of(figure).shoulders.point
            yield Piece(name, figure, figure.pieces["head"], pivot, (heading,))


def _head_turned(posture: Posture, heading: int) -> Posture:
    """Looking straight at the viewer, as when looking away, its eyes are not slid round."""
    return {
        SOUTH: replace(posture, turn=0.0, away=True),
        SOUTH_EAST: posture,
        EAST: replace(posture, turn=PROFILE_TURN * posture.turn),
        NORTH_EAST: posture.from_behind(),
        NORTH: replace(posture.from_behind(), turn=0.0),
    }[heading]


def _trunk(sitter: Sitter) -> Iterator[Piece]:
    winged = bool(skeleton.wing_postures(sitter))
    for name, posture in skeleton.torso_postures(sitter).items():
        figure = sitter.modelled(posture, only="torso")
        bones = skeleton.skeleton_of(figure)
        with figure.piece("torso"), figure.at(scale=figure.unit_m):
            for leg in bones.legs:
                if leg.hip.radius > THIGH_FROM * leg_radius(figure):
                    figure.strand([leg.hip], leg.bones[0].colour, bones.legs[0].host.mass)
        # A bird's tail is stiff, and stays on its body.
        torso = [part for part in figure.pieces["torso"] if winged or not _of_tail(figure, part)]
        yield Piece(name, figure, torso, bones.middle, EVERY_HEADING)
    if not winged:
        figure = sitter.modelled(Posture(hop=skeleton.CLEAR_OF_THE_GROUND), only="torso")
        tail = [part for part in figure.pieces["torso"] if _of_tail(figure, part)]
        yield Piece("tail", figure, tail, skeleton.skeleton_of(figure).tail_root, EVERY_HEADING)


def _of_tail(figure: Figure, part: Part) -> bool:
    apart = (fitting.part for fitting, worn in figure.fittings if worn.socket == "tail")
    return part.mass is not None and part.mass.name in ("tail", *apart)


def _growths(sitter: Sitter) -> Iterator[Piece]:
    figure = sitter.modelled(Posture(tail_lift=sitter.posture("walk").tail_lift))
    spine = skeleton.skeleton_of(figure).spine
    for name, (socket, joint) in zip(poses.GROWTHS, sockets_along(spine), strict=False):
        headings = EVERY_HEADING if socket == "tail" else FEW_HEADINGS
        yield Piece(name, figure, figure.pieces[name], spine[joint].point, headings)


def _wings(sitter: Sitter) -> Iterator[Piece]:
    for name, posture in skeleton.wing_postures(sitter).items():
        # Their turn toward the viewer leaves nothing between the side view and the one before it.
        for heading in (*FEW_HEADINGS, NORTH):
            figure = sitter.modelled(posture, TURNS[heading], only="wings")
            pivot = skeleton.skeleton_of(figure).wing_root
            yield Piece(name, figure, figure.pieces["wings"], pivot, (heading,))


def _feet(sitter: Sitter) -> Iterator[Piece]:
    """Where the hind feet are shaped as the fore, one piece serves both."""
    shapes, headings = [], FEW_HEADINGS if sitter.level == "legend" else poses.SHOE_HEADINGS
    for socket in ("fore-foot", "hind-foot"):
        figure = sitter.figure(Posture())
        shape = [
            (part.pieces, each.size) for each, part in figure.fittings if part.socket == socket
        ]
        if shape in shapes:
            continue
        shapes.append(shape)
        radius = leg_radius(figure)
        with figure.at(scale=figure.unit_m), figure.at(vector(z=radius), scale=radius):
            fit(figure, socket, Host(figure.mass("foot", melt=0.1)))
        yield Piece(socket, figure, figure.model.parts, vector(z=radius), headings)

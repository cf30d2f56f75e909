"""Bakes the pieces of a rigged creature, each at the headings where it looks different."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.creatures import skeleton
from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import CreatureBuilder
from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.art.creatures.depth_sprites import model_subset, set_pivot, store_depth
from coven_rush.art.creatures.legs import leg_radius
from coven_rush.art.creatures.serpent import sockets_along
from coven_rush.art.creatures.sprite_finishing import finish_sprite
from coven_rush.art.modeller.model import ModelPart
from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.content.art.creature_postures import Posture
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.creature_poses import EAST, HEADING_ANGLES, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST
from coven_rush.gfx.rig_data import ZERO_DEPTH, view_matrix
from coven_rush.gfx.sprite import FrameKey, Sheet, Sprite

ALL_HEADINGS = tuple(range(len(HEADING_ANGLES)))
FEW_HEADINGS = (SOUTH, SOUTH_EAST, NORTH_EAST)
"""Enough for a small piece."""
HEAD_HEADINGS = (ALL_HEADINGS, (SOUTH, SOUTH_EAST), (SOUTH_EAST,), (SOUTH_EAST,))
"""The headings of each kind of head. Dancing and dazed animals turn to the viewer."""
PROFILE_TURN = 1.25
"""Side on, a head turns further toward the viewer, to keep both eyes."""
THIGH_THRESHOLD = 1.5
"""In leg radii. A hip thicker than this is part of the torso's shape."""
OUTLINE_DEPTH = 0.2
"""In a genome's units."""
MIN_OUTLINE_DEPTH_PX = 3


class RigPiece(NamedTuple):
    name: str
    builder: CreatureBuilder
    parts: list[ModelPart]
    pivot: Vector
    headings: tuple[int, ...]


def bake_rig_pieces(spec: CreatureSpec) -> Sheet:
    trunk = _spine_pieces(spec) if spec.form.plan == "serpent" else _trunk_pieces(spec)
    sheet = {}
    limbs = (*_wing_pieces(spec), *_arm_pieces(spec), *_foot_pieces(spec))
    for piece in (*_head_pieces(spec), *trunk, *limbs):
        for heading in piece.headings if piece.parts else ():
            if sprite := _bake_piece(spec, piece, HEADING_ANGLES[heading]):
                sheet[FrameKey(piece.name, heading)] = sprite
    return sheet


def _bake_piece(spec: CreatureSpec, piece: RigPiece, turn: float) -> Sprite | None:
    """None if the piece is so small that the rays miss it. The rig needs even a blank head."""
    model = model_subset(piece.builder.model, piece.parts, face=piece.name in poses.HEADS)
    canvas = trace(model, spec.scale, turn)
    pivot = piece.pivot @ view_matrix(turn) * spec.unit_px
    store_depth(canvas, pivot[2])
    if (canvas.slot > 0).sum() <= 2 and piece.name != "head":
        return None
    outline_depth_px = max(MIN_OUTLINE_DEPTH_PX, round(OUTLINE_DEPTH * spec.unit_px))
    outline_depth_px = min(outline_depth_px, ZERO_DEPTH)
    return set_pivot(finish_sprite(canvas, spec.unit_px), pivot, outline_depth_px)


def _head_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    """Each head with its neck, whose root lies deep enough in the chest to slide about there."""
    postures = skeleton.head_postures(spec).items()
    for (name, posture), headings in zip(postures, HEAD_HEADINGS, strict=True):
        for heading in headings:
            builder = spec.build(_turn_head(replace(posture, squash=0.0), heading), only="head")
            pivot = skeleton.skeleton_of(builder).shoulders.point
            yield RigPiece(name, builder, builder.pieces["head"], pivot, (heading,))


def _turn_head(posture: Posture, heading: int) -> Posture:
    """The posture for a heading. Facing straight at the viewer or away, the eyes do not slide."""
    return {
        SOUTH: replace(posture, turn=0.0, away=True),
        SOUTH_EAST: posture,
        EAST: replace(posture, turn=PROFILE_TURN * posture.turn),
        NORTH_EAST: posture.from_behind(),
        NORTH: replace(posture.from_behind(), turn=0.0),
    }[heading]


def _trunk_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    winged = bool(skeleton.wing_postures(spec))
    for name, posture in skeleton.torso_postures(spec).items():
        builder = spec.build(posture, only="torso")
        bones = skeleton.skeleton_of(builder)
        with builder.piece("torso"), builder.at(scale=builder.unit_m):
            for leg in bones.legs:
                if leg.hip.radius > THIGH_THRESHOLD * leg_radius(builder):
                    builder.add_strand([leg.hip], leg.bones[0].colour, bones.legs[0].parent.group)
        # A bird's tail is stiff, and stays on its body.
        torso = [
            part for part in builder.pieces["torso"] if winged or not _is_tail_part(builder, part)
        ]
        yield RigPiece(name, builder, torso, bones.middle, ALL_HEADINGS)
    if not winged:
        builder = spec.build(Posture(hop=skeleton.GROUND_CLEARANCE), only="torso")
        tail = [part for part in builder.pieces["torso"] if _is_tail_part(builder, part)]
        yield RigPiece("tail", builder, tail, skeleton.skeleton_of(builder).tail_root, ALL_HEADINGS)


def _is_tail_part(builder: CreatureBuilder, part: ModelPart) -> bool:
    apart = (attachment.part for attachment, worn in builder.attachments if worn.socket == "tail")
    return part.group is not None and part.group.name in ("tail", *apart)


def _spine_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    builder = spec.build(Posture(tail_lift=spec.posture("walk").tail_lift))
    spine = skeleton.skeleton_of(builder).spine
    for name, (socket, joint) in zip(poses.SPINE_PIECES, sockets_along(spine), strict=False):
        headings = ALL_HEADINGS if socket == "tail" else FEW_HEADINGS
        yield RigPiece(name, builder, builder.pieces[name], spine[joint].point, headings)


def _wing_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    for name, posture in skeleton.wing_postures(spec).items():
        # Wings turn toward the viewer, so facing east looks no different from south-east.
        for heading in (*FEW_HEADINGS, NORTH):
            builder = spec.build(posture, HEADING_ANGLES[heading], only="wings")
            pivot = skeleton.skeleton_of(builder).arm_root
            yield RigPiece(name, builder, builder.pieces["wings"], pivot, (heading,))


def _arm_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    for name, posture in skeleton.arm_postures(spec).items():
        builder = spec.build(posture, only="arms")
        pivot = skeleton.skeleton_of(builder).arm_root
        yield RigPiece(name, builder, builder.pieces["arms"], pivot, ALL_HEADINGS)


def _foot_pieces(spec: CreatureSpec) -> Iterator[RigPiece]:
    """Where the hind feet are shaped as the fore, one piece serves both."""
    shapes, headings = [], FEW_HEADINGS if spec.level == "legend" else poses.SHOE_HEADINGS
    for socket in ("fore-foot", "hind-foot"):
        builder = spec.new_builder(Posture())
        shape = [
            (part.pieces, each.size) for each, part in builder.attachments if part.socket == socket
        ]
        if shape in shapes:
            continue
        shapes.append(shape)
        radius = leg_radius(builder)
        with builder.at(scale=builder.unit_m), builder.at(vector(z=radius), scale=radius):
            attach_parts(builder, socket, PartParent(builder.blend_group("foot", blend=0.1)))
        yield RigPiece(socket, builder, builder.model.parts, vector(z=radius), headings)

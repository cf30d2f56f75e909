"""Bakes parts in the bedroom's own paints, turned so that the room is seen from a corner."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos

from coven_rush.art.props.bake_from_parts import forest_sheet
from coven_rush.content.art.bedroom import Furnishing, palette
from coven_rush.content.art.composed_props import ForestProp
from coven_rush.content.art.prop_parts import AnyPart, Group
from coven_rush.gfx.bedroom_layout import FACINGS, ROOM_YAW
from coven_rush.gfx.sprite import PITCH, FrameKey, Sheet, Sprite


def bake_parts(
    parts: Sequence[AnyPart], scale: int, *, turn: float = ROOM_YAW, down_m: float = 0
) -> Sprite:
    """`down_m` is how far the parts reach below their origin, where a prop would be cut off."""
    lift_px = round(down_m * scale * cos(PITCH))
    group = Group(of=list(parts), yaw_rad=turn, at=(0, 0, lift_px / (scale * cos(PITCH))))
    prop = ForestProp(
        size_m=(1, 1, 1),
        moss=0,
        paints=palette().paints,
        motifs=palette().motifs,
        variants=[[group]],
    )
    sprite = forest_sheet(prop, scale, number=0, paints={})[FrameKey("stand")]
    return replace(sprite, origin=(sprite.origin[0], sprite.origin[1] - lift_px))


def furnishing_sheet(name: str, piece: Furnishing, scale: int) -> Sheet:
    turn = ROOM_YAW + FACINGS[piece.faces]
    return {
        FrameKey(name, number): bake_parts([*piece.parts, *moving], scale, turn=turn)
        for number, moving in enumerate(piece.frames or [[]])
    }

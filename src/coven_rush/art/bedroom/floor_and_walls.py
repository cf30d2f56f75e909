"""Bakes the bedroom's floor and its two far walls, plank by plank."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from coven_rush.art.bedroom.furniture import bake_parts
from coven_rush.art.material import PaletteTone
from coven_rush.content.art.bedroom import furniture, room, room_decor
from coven_rush.content.art.prop_parts import AnyPart, Block, Group
from coven_rush.gfx.bedroom_layout import DIAGONAL, FACINGS, world_to_room
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.gfx.sprite import FrameKey, Mask, Sheet, Sprite

BOARD_M = 0.3
"""The thickness of floorboards and planks."""
BOARD_LENGTHS_M = (3.5, 7.0)
STREAK_LENGTHS_M = (0.6, 2.2)
SEAM_PX = 1.42
"""The width of the seam between two boards. Seen from the corner, it comes to one pixel."""
SHADOW_SPREAD_M = 0.3
WALL_SHADOW_M = 0.7


def floor_sheet(scale: int) -> Sheet:
    side = room().side_m
    beneath = Block(
        at=(0, 0, -BOARD_M), size_m=(side, side, BOARD_M - 0.001), paint="seam", rounding_m=0
    )
    boards = bake_parts([beneath, *_floorboards(SEAM_PX / scale)], scale, down_m=2 * BOARD_M)
    mess = bake_parts(room_decor().mess, scale)
    return {
        FrameKey("floor", 0): _add_shadows(boards, scale),
        FrameKey("floor", 1): _add_shadows(mess, scale),
    }


def wall_sheet(scale: int) -> Sheet:
    """The walls in upright strips a plank wide, so that each is lit from where it stands."""
    side, half = room().side_m, room().side_m / 2
    north = [*_planks("north", SEAM_PX / scale), *room_decor().north_wall]
    west = [*_planks("west", SEAM_PX / scale), *room_decor().west_wall]
    both = [
        Group(of=north, at=(0, half, 0)),
        Group(of=west, at=(-half, 0, 0), yaw_rad=FACINGS["east"]),
    ]
    walls = bake_parts(both, scale)
    column, row = walls.origin
    joins = [column + round(plank * scale * DIAGONAL) for plank in range(1 - side, side)]
    return {
        FrameKey("wall", number): replace(
            walls, texels=walls.texels[:, left:right].copy(), origin=(column - left, row)
        )
        for number, (left, right) in enumerate(pairwise([0, *joins, walls.texels.shape[1]]))
    }


def _floorboards(seam_m: float) -> list[AnyPart]:
    half, rng = room().side_m / 2, seeded_rng("floorboards")
    boards: list[AnyPart] = []
    for north in np.arange(0.5 - half, half):
        joints = rng.uniform(*BOARD_LENGTHS_M, room().side_m).cumsum() - half - rng.uniform(0, 3)
        for west, east in pairwise([-half, *joints[joints < half - 1], half]):
            paint, length = str(rng.choice(room().floorboards)), east - west
            size = (length - seam_m, 1 - seam_m, BOARD_M)
            middle = (west + length / 2, north, -BOARD_M)
            boards.append(Block(at=middle, size_m=size, paint=paint, rounding_m=0))
            streak = min(rng.uniform(*STREAK_LENGTHS_M), length / 2)
            along = west + length * rng.uniform(0.3, 0.7)
            streak_at = (along, north + rng.uniform(-0.2, 0.2), -BOARD_M)
            size = (streak, seam_m, BOARD_M + 0.001)
            boards.append(Block(at=streak_at, size_m=size, paint="floor-grain", rounding_m=0))
    return boards


def _planks(wall: str, seam_m: float) -> list[AnyPart]:
    side, height, rng = room().side_m, room().wall_m, seeded_rng("planks", wall)
    backing = (side, BOARD_M, height - 0.05)
    planks: list[AnyPart] = [
        Block(at=(0, BOARD_M / 2 + 0.02, 0), size_m=backing, paint="wall-seam", rounding_m=0)
    ]
    for east in np.arange(0.5 - side / 2, side / 2):
        paint, size = str(rng.choice(room().wall_planks)), (1 - seam_m, BOARD_M, height)
        planks.append(Block(at=(east, BOARD_M / 2, 0), size_m=size, paint=paint, rounding_m=0))
    return planks


def _add_shadows(floor: Sprite, scale: int) -> Sprite:
    """Darkens the floor by a tone along the walls and under the furniture, baked separately."""
    texels = floor.texels.copy()
    lit = texels[..., 0] % len(PaletteTone) > PaletteTone.SHADOW
    texels[lit & _shadow_mask(floor, scale), 0] -= 1
    return replace(floor, texels=texels)


def _shadow_mask(floor: Sprite, scale: int) -> Mask:
    rows, columns = np.indices(floor.texels.shape[:2]) + 0.5
    right, up = columns - floor.origin[0], floor.origin[1] - rows
    points = world_to_room(np.dstack([right, up / GROUND_SQUASH, 0 * up]) / scale)
    east, north = points[..., 0].copy(), points[..., 1].copy()
    inner = room().side_m / 2 - WALL_SHADOW_M
    shadowed = (east < -inner) | (north > inner)
    for piece in furniture().values():
        if piece.footprint_m:
            rounding = min(piece.half_footprint_m) / 2
            core = np.subtract(piece.half_footprint_m, rounding)
            beyond_east = (np.abs(east - piece.at[0]) - core[0]).clip(0)
            beyond_north = (np.abs(north - piece.at[1]) - core[1]).clip(0)
            shadowed |= np.sqrt(beyond_east**2 + beyond_north**2) < rounding + SHADOW_SPREAD_M
    return np.asarray(shadowed)

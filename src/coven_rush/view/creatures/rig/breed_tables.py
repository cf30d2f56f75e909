"""The sprite ids and rig data of every breed, as tables that fill as sheets are baked."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.rig_data import (
    KEY_COUNT,
    LEG,
    MAX_LEGS,
    MAX_VERTEBRAE,
    PLANTED,
    RIG_DATA,
    TRAITS,
)
from coven_rush.gfx.sprite import FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.rules.state.breed import Level

FloatTable = NDArray[np.float32]

POSE_NAMES = (*poses.CREATURE_POSES, "restless")
FRAMES_PER_POSE = 4
"""Every pose's frames are repeated to this many, so that one counter serves them all."""
POSTURE_COLUMNS = 19
PIVOTS, BEARING, WALKS = np.s_[:12], np.s_[12:18], 18


class BreedTables:
    """Indexed by breed: a species' index times the count of levels, plus the level."""

    def __init__(self, species: list[str], sprites: SpriteRegistry) -> None:
        breeds = len(species) * len(Level)
        shape = (breeds, len(POSE_NAMES), 2, FRAMES_PER_POSE)
        self.frames = {scale: np.zeros(shape, np.intp) for scale in sheet_keys.SCALES}
        """Whole sprites by breed, pose, facing and frame; NO_SPRITE where the rig takes over."""
        self.traits = {scale: np.zeros(breeds, TRAITS) for scale in sheet_keys.SCALES}
        self.postures = np.zeros((breeds * KEY_COUNT, POSTURE_COLUMNS), np.float32)
        """For each key of each breed: its pivots, its bearing, and whether its feet walk."""
        self.choices = np.zeros((breeds * KEY_COUNT, PLANTED), np.intp)
        self.joints = np.zeros((breeds * KEY_COUNT * MAX_LEGS, 4, 4), np.float32)
        self.spines = np.zeros((breeds * KEY_COUNT, MAX_VERTEBRAE, 4), np.float32)
        """With `joints`, as in RIG_DATA, but with a radius after each point."""
        self.legs = np.zeros((breeds, MAX_LEGS), LEG)
        self.growths = np.zeros((breeds, len(poses.SPINE_PIECES)), np.intp)
        self.pieces = np.zeros((breeds, len(poses.PIECES) + 1, len(poses.HEADING_ANGLES)), np.intp)
        """By breed, piece and heading. The last piece is NO_PIECE."""
        self.limb_textures = np.zeros(breeds, np.intp)
        self._sprites = sprites
        self._sheets_seen = 0
        self._pending: dict[SheetKey, tuple[int, list[int]]] = {}
        for (breed, (name, level)), scale in product(
            enumerate(product(species, Level)), sheet_keys.SCALES
        ):
            for key, pose_indices in _sheets_of(name, level, scale).items():
                self._pending[key] = (breed, pose_indices)
                # A placeholder, which draws nothing but causes its sheet to be baked.
                self.frames[scale][breed, pose_indices] = sprites.sprite_id(
                    key, FrameKey("awaited")
                )

    def load_new_sheets(self) -> None:
        if self._sheets_seen == len(self._sprites.frames):
            return
        self._sheets_seen = len(self._sprites.frames)
        for key in self._pending.keys() & self._sprites.frames.keys():
            self._load_sheet(key, *self._pending.pop(key))

    def _load_sheet(self, key: SheetKey, breed: int, pose_indices: list[int]) -> None:
        frames = self._sprites.frames[key]
        self.frames[key.scale][breed, pose_indices] = [
            [_pose_frames(frames, POSE_NAMES[pose], away) for away in (False, True)]
            for pose in pose_indices
        ]
        if key not in self._sprites.rig_data:
            return
        rig = np.frombuffer(self._sprites.rig_data[key].ljust(RIG_DATA.itemsize, b"\0"), RIG_DATA)[
            0
        ]
        self.traits[key.scale][breed] = rig["traits"]
        if rig["traits"]["rigged"]:
            self._load_rig(breed, rig)
            self.pieces[breed, :-1] = [_heading_frames(frames, piece) for piece in poses.PIECES]
            self.limb_textures[breed] = frames.get(FrameKey(poses.LIMB_TEXTURE), NO_SPRITE)

    def _load_rig(self, breed: int, rig: np.void) -> None:
        keys = np.s_[breed * KEY_COUNT : (breed + 1) * KEY_COUNT]
        posture = [
            rig["pivots"].reshape(KEY_COUNT, -1),
            rig["bearing"],
            rig["choices"][:, PLANTED],
        ]
        self.postures[keys] = np.column_stack(posture)
        self.choices[keys] = rig["choices"][:, :PLANTED]
        joints = self.joints.reshape(-1, MAX_LEGS, 4, 4)[keys]
        joints[..., :3], joints[..., 3] = rig["joints"], rig["legs"]["radii"]
        self.spines[keys, :, :3], self.spines[keys, :, 3] = rig["spine"], rig["girths"]
        self.legs[breed], self.growths[breed] = rig["legs"], rig["growths"]


def _sheets_of(species: str, level: Level, scale: int) -> dict[SheetKey, list[int]]:
    """A breed's sheets, each with the indices of the poses that it holds."""
    own, every = sheet_keys.creature(species, level.name.lower(), scale), range(len(POSE_NAMES))
    if level is not Level.LEGEND:
        return {own: list(every)}
    lying = [POSE_NAMES.index(pose) for pose in poses.LEGEND_POSES]
    return {own: lying, sheet_keys.waking_legend(species, scale): sorted({*every} - {*lying})}


def _pose_frames(frames: dict[FrameKey, int], pose: str, away: bool) -> list[int]:
    """A pose's sprite ids. One that is not baked falls back on standing, or else on the rig."""
    for first in (FrameKey(pose, 0, away), FrameKey(pose), FrameKey("stand")):
        if first in frames:
            possible = (first._replace(number=number) for number in range(FRAMES_PER_POSE))
            strip = [frames[frame] for frame in possible if frame in frames]
            return [strip[step * len(strip) // FRAMES_PER_POSE] for step in range(FRAMES_PER_POSE)]
    return [NO_SPRITE] * FRAMES_PER_POSE


def _heading_frames(frames: dict[FrameKey, int], piece: str) -> list[int]:
    """A piece's sprite id by heading. One not baked takes the one before, or the plain head."""
    sprite_ids = [NO_SPRITE]
    for heading in range(len(poses.HEADING_ANGLES)):
        plain = piece in poses.HEADS and heading != poses.EAST
        fallback = frames[FrameKey("head", heading)] if plain else sprite_ids[-1]
        sprite_ids.append(frames.get(FrameKey(piece, heading), fallback))
    return sprite_ids[1:]

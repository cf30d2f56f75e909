"""The sprites and builds of every breed, as tables that fill while their sheets arrive."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.rig_data import BUILD, KEYS, LEG, MOST_LEGS, MOST_VERTEBRAE, PLANTED, TRAITS
from coven_rush.gfx.sprite import Frame, SheetKey
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.rules.state.breed import Level

Table = NDArray[np.float32]

POSE_NAMES = (*poses.CREATURE_POSES, "restless")
LONGEST_POSE = 4
"""Every pose's frames are repeated to this many, so that one counter serves them all."""
POSTURE_NUMBERS = 19
PIVOTS, BEARING, WALKS = np.s_[:12], np.s_[12:18], 18


class Bestiary:
    """A breed's number is its species times the count of levels, plus its level."""

    def __init__(self, species: list[str], book: SpriteBook) -> None:
        breeds = len(species) * len(Level)
        shape = (breeds, len(POSE_NAMES), 2, LONGEST_POSE)
        self.frames = {scale: np.zeros(shape, np.intp) for scale in sheet_keys.SCALES}
        """Whole sprites by breed, pose, facing and frame; NOTHING where the rig takes over."""
        self.traits = {scale: np.zeros(breeds, TRAITS) for scale in sheet_keys.SCALES}
        self.postures = np.zeros((breeds * KEYS, POSTURE_NUMBERS), np.float32)
        """For each key of each breed: its pivots, its bearing, and whether its feet walk."""
        self.choices = np.zeros((breeds * KEYS, PLANTED), np.intp)
        self.joints = np.zeros((breeds * KEYS * MOST_LEGS, 4, 4), np.float32)
        self.spines = np.zeros((breeds * KEYS, MOST_VERTEBRAE, 4), np.float32)
        """As in a build, but with a radius after each point."""
        self.legs = np.zeros((breeds, MOST_LEGS), LEG)
        self.growths = np.zeros((breeds, len(poses.GROWTHS)), np.intp)
        self.pieces = np.zeros((breeds, len(poses.PIECES) + 1, len(poses.TURNS)), np.intp)
        """By breed, piece and heading. The last piece is NO_PIECE."""
        self.hides = np.zeros(breeds, np.intp)
        self._book = book
        self._noticed = 0
        self._awaited: dict[SheetKey, tuple[int, list[int]]] = {}
        for (breed, (name, level)), scale in product(
            enumerate(product(species, Level)), sheet_keys.SCALES
        ):
            for key, shown in _sheets_of(name, level, scale).items():
                self._awaited[key] = (breed, shown)
                # It draws nothing, but asks for its sheet.
                self.frames[scale][breed, shown] = book.number(key, Frame("awaited"))

    def take_arrivals(self) -> None:
        if self._noticed == len(self._book.frames):
            return
        self._noticed = len(self._book.frames)
        for key in self._awaited.keys() & self._book.frames.keys():
            self._file(key, *self._awaited.pop(key))

    def _file(self, key: SheetKey, breed: int, shown: list[int]) -> None:
        frames = self._book.frames[key]
        self.frames[key.scale][breed, shown] = [
            [_strip(frames, POSE_NAMES[pose], away) for away in (False, True)] for pose in shown
        ]
        if key not in self._book.builds:
            return
        build = np.frombuffer(self._book.builds[key].ljust(BUILD.itemsize, b"\0"), BUILD)[0]
        self.traits[key.scale][breed] = build["traits"]
        if build["traits"]["rigged"]:
            self._file_rig(breed, build)
            self.pieces[breed, :-1] = [_headings(frames, piece) for piece in poses.PIECES]
            self.hides[breed] = frames.get(Frame(poses.HIDE), NOTHING)

    def _file_rig(self, breed: int, build: np.void) -> None:
        keys = np.s_[breed * KEYS : (breed + 1) * KEYS]
        posture = [
            build["pivots"].reshape(KEYS, -1),
            build["bearing"],
            build["choices"][:, PLANTED],
        ]
        self.postures[keys] = np.column_stack(posture)
        self.choices[keys] = build["choices"][:, :PLANTED]
        joints = self.joints.reshape(-1, MOST_LEGS, 4, 4)[keys]
        joints[..., :3], joints[..., 3] = build["joints"], build["legs"]["radii"]
        self.spines[keys, :, :3], self.spines[keys, :, 3] = build["spine"], build["girths"]
        self.legs[breed], self.growths[breed] = build["legs"], build["growths"]


def _sheets_of(species: str, level: Level, scale: int) -> dict[SheetKey, list[int]]:
    """Each with the poses that it shows."""
    own, every = sheet_keys.creature(species, level.name.lower(), scale), range(len(POSE_NAMES))
    if level is not Level.LEGEND:
        return {own: list(every)}
    lying = [POSE_NAMES.index(pose) for pose in poses.LEGEND_POSES]
    return {own: lying, sheet_keys.waking_legend(species, scale): sorted({*every} - {*lying})}


def _strip(frames: dict[Frame, int], pose: str, away: bool) -> list[int]:
    """Where a pose is not baked, the creature stands, or else is rigged."""
    for first in (Frame(pose, 0, away), Frame(pose), Frame("stand")):
        if first in frames:
            possible = (first._replace(number=number) for number in range(LONGEST_POSE))
            strip = [frames[frame] for frame in possible if frame in frames]
            return [strip[step * len(strip) // LONGEST_POSE] for step in range(LONGEST_POSE)]
    return [NOTHING] * LONGEST_POSE


def _headings(frames: dict[Frame, int], piece: str) -> list[int]:
    """Where a heading is not baked, the one before serves, or the plain head if facing away."""
    numbers = [NOTHING]
    for heading in range(len(poses.TURNS)):
        plain = piece in poses.HEADS and heading != poses.EAST
        spare = frames[Frame("head", heading)] if plain else numbers[-1]
        numbers.append(frames.get(Frame(piece, heading), spare))
    return numbers[1:]

"""The sprites and builds of every breed, as tables that fill while their sheets arrive."""

from itertools import product

import numpy as np

from coven_rush.drawing import creature_poses as poses
from coven_rush.drawing import sheets
from coven_rush.drawing.book import NOTHING, SpriteBook
from coven_rush.drawing.build import BUILD, TRAITS
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, Frame, SheetKey
from coven_rush.rules.state.breed import Level

POSE_NAMES = (*poses.CREATURE_POSES, "restless")
LONGEST_POSE = 4
"""Every pose's frames are repeated to this many, so that one counter serves them all."""
SCALES = (GROUND_SCALE, TREETOP_SCALE)


class Bestiary:
    """A breed's number is its species times the count of levels, plus its level."""

    def __init__(self, species: list[str], book: SpriteBook) -> None:
        breeds = len(species) * len(Level)
        shape = (breeds, len(POSE_NAMES), 2, LONGEST_POSE)
        self.frames = {scale: np.zeros(shape, np.intp) for scale in SCALES}
        """Whole sprites by breed, pose, facing and frame; NOTHING where the rig takes over."""
        self.traits = {scale: np.zeros(breeds, TRAITS) for scale in SCALES}
        self._builds = {name: np.zeros(breeds, BUILD[name]) for name in BUILD.names or ()}
        self.tables = {
            name: table.reshape(-1, *table.shape[2:]) for name, table in self._builds.items()
        }
        """Each field of the builds, with the rows of one breed after those of another."""
        self.joints = self.tables["joints"].reshape(-1, *self.tables["joints"].shape[2:])
        self.pieces = np.zeros((breeds, len(poses.PIECES) + 1, len(poses.TURNS)), np.intp)
        """By breed, piece and heading. The last piece is NO_PIECE."""
        self.hides = np.zeros(breeds, np.intp)
        self._book = book
        self._noticed = 0
        self._awaited: dict[SheetKey, tuple[int, list[int]]] = {}
        for (breed, (name, level)), scale in product(enumerate(product(species, Level)), SCALES):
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
            for name, table in self._builds.items():
                table[breed] = build[name]
            self.pieces[breed, :-1] = [_headings(frames, piece) for piece in poses.PIECES]
            self.hides[breed] = frames.get(Frame(poses.HIDE), NOTHING)


def _sheets_of(species: str, level: Level, scale: int) -> dict[SheetKey, list[int]]:
    """Each with the poses that it shows."""
    own, every = sheets.creature(species, level.name.lower(), scale), range(len(POSE_NAMES))
    if level is not Level.LEGEND:
        return {own: list(every)}
    lying = [POSE_NAMES.index(pose) for pose in poses.LEGEND_POSES]
    return {own: lying, sheets.waking_legend(species, scale): sorted({*every} - {*lying})}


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

"""The ground and all that grows on it, from the chunks round the camera."""

from functools import lru_cache
from math import floor

import numpy as np

from coven_rush.drawing import sheets
from coven_rush.drawing.batches import lights, points, sprites
from coven_rush.drawing.book import NOTHING, SpriteBook
from coven_rush.drawing.ground import Floors, GroundMap
from coven_rush.drawing.poses import FLOOR_GROWTHS, PLANT_VARIANTS
from coven_rush.drawing.projection import Bounds
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, Frame, Ints
from coven_rush.rules.island.land import Island
from coven_rush.scenery.kinds import PICKED_BUSH, SAND, SEA, Storey
from coven_rush.scenery.woodland import CELL_M, CHUNK_M, THING, Square, Woodland
from coven_rush.view.canopy import Subjects, canopy_opacity
from coven_rush.view.rows import Rows
from coven_rush.view.stage import Stage

WIDEST_CROWN_M = 10.0
TALLEST_TREE_M = 23.0
AHEAD_M = 90.0
"""Chunks this far out of sight are grown one a frame, so that no frame has to grow many."""
CHUNKS_KEPT = 400
DIMMEST_TREE = 0.78
RIPE_GLOW = 0.44
"""Berries are food, and must be told from mere scenery."""
BERRY_LIGHT = (0.7, 0.15, 0.25)
BERRY_LIGHT_M = 4.5


class Woods:
    def __init__(self, island: Island, book: SpriteBook) -> None:
        self._woodland = Woodland(island)
        self._book = book
        self._chunk = lru_cache(CHUNKS_KEPT)(self._woodland.grow)
        self._grown_ahead: set[Square] = set()
        self._squares: list[list[Square]] = []
        self._things = np.empty(0, THING)
        self.ground = GroundMap(0, 0, CELL_M, np.zeros((1, 1, 4), np.uint8))

        kinds = self._woodland.kinds
        self._is_tree = np.array([kind.storey is Storey.TREES for kind in kinds.standing])
        self._berry_bush = kinds.standing.index(kinds.berry_bush)
        scales = (GROUND_SCALE, TREETOP_SCALE)
        self._numbers = {scale: self._numbers_at(scale) for scale in scales}
        self.floors = {scale: self._floors_at(scale) for scale in scales}

    def draw(self, stage: Stage, subjects: Subjects, picked: Rows) -> None:
        bounds = stage.projection.bounds(WIDEST_CROWN_M, TALLEST_TREE_M)
        self._cover(bounds)
        things = self._things[bounds.holds(self._things["x"], self._things["y"])]
        numbers = self._numbers[stage.scale][things["kind"], things["variant"]]
        things, numbers = things[numbers != NOTHING], numbers[numbers != NOTHING]

        ripe = things["kind"] == self._berry_bush
        if len(picked):
            bare = ripe & np.isin(things["x"], picked["x"])
            numbers[bare] = stage.book.number(
                sheets.plant(PICKED_BUSH, stage.scale), Frame("stand")
            )
            ripe &= ~bare
        trees = self._is_tree[things["kind"]]
        opacity = np.ones(len(things))
        place = points(things["x"], things["y"])
        opacity[trees] = canopy_opacity(stage, numbers[trees], place[trees], subjects)
        # No two neighbours are quite as bright, which parts their crowns.
        brightness = DIMMEST_TREE + (1 - DIMMEST_TREE) * things["luck"] ** 0.5
        stage.solids.append(
            sprites(
                numbers, place, opacity=opacity, tint=brightness[:, None], glow=ripe * RIPE_GLOW
            )
        )
        stage.lights.append(lights(place[ripe], BERRY_LIGHT, BERRY_LIGHT_M))

    def _cover(self, bounds: Bounds) -> None:
        squares = _squares_in(bounds)
        if squares != self._squares:
            self._squares = squares
            rows = [[self._chunk(square) for square in row] for row in squares]
            cells = np.vstack([np.hstack([chunk.cells for chunk in row]) for row in rows])
            corner = squares[0][0]
            self.ground = GroundMap(corner.column * CHUNK_M, corner.row * CHUNK_M, CELL_M, cells)
            self._things = np.concatenate([chunk.things for row in rows for chunk in row])
            return
        around = {square for row in _squares_in(bounds.grown(AHEAD_M)) for square in row}
        self._grown_ahead &= around
        if waiting := around - self._grown_ahead:
            self._chunk(min(waiting))
            self._grown_ahead.add(min(waiting))

    def _numbers_at(self, scale: int) -> Ints:
        return np.array(
            [
                self._book.strip(kind.sheet(scale), "stand", PLANT_VARIANTS)
                if kind.shows_at(scale)
                else [NOTHING] * PLANT_VARIANTS
                for kind in self._woodland.kinds.standing
            ]
        )

    def _floors_at(self, scale: int) -> Floors:
        names = self._woodland.kinds.floors
        tiles = [
            [
                self._book.number(sheets.floor(name, scale), Frame(growth))
                for growth in FLOOR_GROWTHS
            ]
            for name in names
        ]
        beach_m = self._woodland.island.beach_width
        return Floors(np.array(tiles), names.index(SAND), names.index(SEA), beach_m)


def _squares_in(bounds: Bounds) -> list[list[Square]]:
    west, south, east, north = (floor(edge / CHUNK_M) for edge in bounds)
    columns = range(west, east + 1)
    return [[Square(column, row) for column in columns] for row in range(south, north + 1)]

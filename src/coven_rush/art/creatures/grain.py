"""The six coats, which gather pixels into overlapping cells that each share one normal.

Cells are laid in the picture, not on the model, so that each is a whole, clean cluster.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.coat import Pelt, zigzag
from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.content.art.genomes import Coat
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask

Cells = NDArray[np.intp]

PINS = MIDDLE, FACE, FACE_RIM = "coat middle", "coat face", "coat face rim"
FACE_REACH = 1.45
"""In head radii."""
SMALLEST_CELL_PX = 3
CELLS_ACROSS = 64
LUCK = dice_named("coat").random((CELLS_ACROSS, CELLS_ACROSS))
PARTED = 0.4
PARTING_LENGTH = 0.7
SEAM_PX = (-1.6, 1.3)
AGREEMENT = 0.8
"""The cosine past which a pixel lies round a corner from its cell, and keeps its own normal."""


@dataclass(frozen=True)
class Lay:
    """Rows of cells, each hanging its tips over the next. Lengths are in cell sizes."""

    width: float
    length: float
    tip: float
    """How much of the next row a tip covers."""
    bluntness: float
    """1 is a point, 2 a scallop, and more a slab."""
    heading: float = 0.0
    """Radians from straight down toward the tail."""
    shagginess: float = 0.0
    """How much the tips differ in length."""
    parting: float = 0.0
    """The shade in the wedge between two tips, which shows in one cell of every few."""
    seam: float = 0.0
    """The shade of the line under a tip."""
    sheen: float = 0.0
    """The light along the edge of a hard cell."""
    mottle: float = 0.0
    """How much whole cells differ in shade."""
    curve: float = 0.0
    """How far the rows bend round the body."""


LAYS: dict[Coat, Lay] = {
    "fur": Lay(
        0.85, 1.25, tip=1, bluntness=1, heading=0.6, shagginess=0.2, parting=0.6, mottle=0.4
    ),
    "bristles": Lay(0.6, 1.6, tip=1, bluntness=1, heading=1.0, parting=0.9, mottle=0.6),
    "feathers": Lay(1.2, 0.9, tip=0.85, bluntness=2, seam=0.6, mottle=0.4),
    "scales": Lay(1.2, 0.6, tip=0.9, bluntness=2, seam=0.9, mottle=0.15),
    "plates": Lay(2.6, 1.6, tip=0.3, bluntness=4, heading=1.57, seam=1.8, sheen=0.7, curve=0.3),
    "shell": Lay(1.8, 1.5, tip=0.35, bluntness=1, sheen=0.5, mottle=0.9, seam=0.5, curve=0.25),
}


def add_grain(figure: Figure, middle: Vector, head: Joint) -> None:
    """Pins the cells to the trunk, or they would crawl over it from frame to frame."""
    if figure.scale == GROUND_SCALE:
        face = head.point + vector(x=0.2 * head.radius)
        figure.model.anchor(MIDDLE, middle)
        figure.model.anchor(FACE, face)
        figure.model.anchor(FACE_RIM, face + vector(z=FACE_REACH * head.radius))


def lay_coats(canvas: Canvas) -> None:
    """Uses up the pins that `add_grain` left. Without them the animal stays smooth."""
    if MIDDLE not in canvas.anchors:
        return
    middle, face, rim = np.array([canvas.anchors.pop(pin) for pin in PINS])[..., None]
    for slot, pelt in enumerate(canvas.materials, start=1):
        if isinstance(pelt, Pelt) and pelt.coat in LAYS and pelt.cell_px >= SMALLEST_CELL_PX:
            pixels = np.flatnonzero(canvas.slot == slot)
            rows, columns = np.divmod(pixels, canvas.slot.shape[1])
            places = np.array([columns - canvas.origin[0], rows - canvas.origin[1]])
            on_face = ((places - face) ** 2).sum(axis=0) < ((rim - face) ** 2).sum()
            _gather(canvas, pixels[~on_face], places.compress(~on_face, axis=1) - middle, pelt)
            down = replace(pelt, cell_px=pelt.cell_px // 2, relief=0.0)
            _gather(canvas, pixels[on_face], places.compress(on_face, axis=1) - face, down)


def _gather(canvas: Canvas, pixels: Ints, places: Ints, pelt: Pelt) -> None:
    """Pixels are counted along the rows, and `places` has a row of right and a row of down."""
    if pelt.cell_px < SMALLEST_CELL_PX or not len(pixels):
        return
    lay = LAYS[pelt.coat]
    right, down = places + 0.5
    across = right * np.cos(lay.heading) + down * np.sin(lay.heading)
    along = down * np.cos(lay.heading) - right * np.sin(lay.heading)
    along -= lay.curve * canvas.depth.take(pixels)
    cells, is_root = _cells(across, along, lay, pelt.cell_px)
    normals = canvas.normal.reshape(-1, 3)
    own = normals.take(pixels, axis=0).T.copy()
    totals = np.array([np.bincount(cells, axis)[cells] for axis in own], float)
    shared = unit(totals.T).T
    agrees = (own * shared).sum(axis=0) > AGREEMENT
    normals[pixels] = np.where(agrees, shared, own).T
    if not pelt.relief:
        return

    luck = LUCK[cells % CELLS_ACROSS, cells // CELLS_ACROSS]
    shade = lay.mottle * (luck - 0.5) - lay.parting * (is_root & (luck < PARTED))
    if lay.seam:
        before, after = (_cells(across, along + way, lay, pelt.cell_px)[0] for way in SEAM_PX)
        shade += lay.sheen * (after != cells) - lay.seam * (before != cells)
    canvas.shade.reshape(-1)[pixels] += pelt.relief * shade


def _cells(across: Floats, along: Floats, lay: Lay, cell_px: int) -> tuple[Cells, Mask]:
    """The number of the cell at each place, and whether that lies between the tips above."""
    across, along = across / round(lay.width * cell_px), along / round(lay.length * cell_px)
    row = np.floor(along).astype(np.intp)
    upper, lower = (_cell_in_row(across, each) for each in (row - 1, row))
    outline = 1 - zigzag(across + (row - 1) / 2) ** lay.bluntness
    reach = lay.tip * outline * (1 - lay.shagginess * LUCK.take(upper))
    covered = along - row < reach
    return np.where(covered, upper, lower), ~covered & (along - row < PARTING_LENGTH * lay.tip)


def _cell_in_row(across: Floats, row: Cells) -> Cells:
    column = np.floor(across + row / 2).astype(np.intp)
    return row % CELLS_ACROSS * CELLS_ACROSS + column % CELLS_ACROSS

"""Textures a coat, such as fur or scales, as overlapping cells that each share one normal.

Cells are laid out on the canvas, not on the model, so that each is a whole, clean cluster.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from coven_rush.art.canvas import Canvas
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.coat_materials import CoatMaterial, triangle_wave
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.content.art.genomes import Coat
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask

CellIds = NDArray[np.intp]

COAT_ANCHORS = MIDDLE, FACE, FACE_RIM = "coat middle", "coat face", "coat face rim"
FACE_RADIUS = 1.45
"""In head radii."""
MIN_CELL_PX = 3
CELLS_ACROSS = 64
CELL_NOISE = seeded_rng("coat").random((CELLS_ACROSS, CELLS_ACROSS))
PARTING_CHANCE = 0.4
PARTING_LENGTH = 0.7
SEAM_PX = (-1.6, 1.3)
MIN_NORMAL_COSINE = 0.8
"""The cosine past which a pixel lies round a corner from its cell, and keeps its own normal."""


@dataclass(frozen=True)
class CoatPattern:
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


COAT_PATTERNS: dict[Coat, CoatPattern] = {
    "fur": CoatPattern(
        0.85, 1.25, tip=1, bluntness=1, heading=0.6, shagginess=0.2, parting=0.6, mottle=0.4
    ),
    "bristles": CoatPattern(0.6, 1.6, tip=1, bluntness=1, heading=1.0, parting=0.9, mottle=0.6),
    "feathers": CoatPattern(1.2, 0.9, tip=0.85, bluntness=2, seam=0.6, mottle=0.4),
    "scales": CoatPattern(1.2, 0.6, tip=0.9, bluntness=2, seam=0.9, mottle=0.15),
    "plates": CoatPattern(
        2.6, 1.6, tip=0.3, bluntness=4, heading=1.57, seam=1.8, sheen=0.7, curve=0.3
    ),
    "shell": CoatPattern(
        1.8, 1.5, tip=0.35, bluntness=1, sheen=0.5, mottle=0.9, seam=0.5, curve=0.25
    ),
}


def add_coat_anchors(builder: CreatureBuilder, middle: Vector, head: BodyJoint) -> None:
    """Anchors the cells to the trunk, or they would crawl over it from frame to frame."""
    if builder.scale == GROUND_SCALE:
        face = head.point + vector(x=0.2 * head.radius)
        builder.model.add_anchor(MIDDLE, middle)
        builder.model.add_anchor(FACE, face)
        builder.model.add_anchor(FACE_RIM, face + vector(z=FACE_RADIUS * head.radius))


def apply_coats(canvas: Canvas) -> None:
    """Consumes the anchors from `add_coat_anchors`. Without them the animal stays smooth."""
    if MIDDLE not in canvas.anchors:
        return
    middle, face, rim = np.array([canvas.anchors.pop(anchor) for anchor in COAT_ANCHORS])[..., None]
    for slot, material in enumerate(canvas.materials, start=1):
        if (
            isinstance(material, CoatMaterial)
            and material.coat in COAT_PATTERNS
            and material.cell_px >= MIN_CELL_PX
        ):
            pixels = np.flatnonzero(canvas.slot == slot)
            rows, columns = np.divmod(pixels, canvas.slot.shape[1])
            positions = np.array([columns - canvas.origin[0], rows - canvas.origin[1]])
            on_face = ((positions - face) ** 2).sum(axis=0) < ((rim - face) ** 2).sum()
            _apply_cells(
                canvas, pixels[~on_face], positions.compress(~on_face, axis=1) - middle, material
            )
            face_material = replace(material, cell_px=material.cell_px // 2, relief=0.0)
            _apply_cells(
                canvas, pixels[on_face], positions.compress(on_face, axis=1) - face, face_material
            )


def _apply_cells(canvas: Canvas, pixels: Ints, positions: Ints, material: CoatMaterial) -> None:
    """`pixels` are flat indices, and `positions` has a row of rights and a row of downs."""
    if material.cell_px < MIN_CELL_PX or not len(pixels):
        return
    pattern = COAT_PATTERNS[material.coat]
    right, down = positions + 0.5
    across = right * np.cos(pattern.heading) + down * np.sin(pattern.heading)
    along = down * np.cos(pattern.heading) - right * np.sin(pattern.heading)
    along -= pattern.curve * canvas.depth.take(pixels)
    cells, is_root = _cell_ids(across, along, pattern, material.cell_px)
    normals = canvas.normal.reshape(-1, 3)
    own = normals.take(pixels, axis=0).T.copy()
    totals = np.array([np.bincount(cells, axis)[cells] for axis in own], float)
    shared = normalise(totals.T).T
    agrees = (own * shared).sum(axis=0) > MIN_NORMAL_COSINE
    normals[pixels] = np.where(agrees, shared, own).T
    if not material.relief:
        return

    jitter = CELL_NOISE[cells % CELLS_ACROSS, cells // CELLS_ACROSS]
    shade = pattern.mottle * (jitter - 0.5) - pattern.parting * (
        is_root & (jitter < PARTING_CHANCE)
    )
    if pattern.seam:
        before, after = (
            _cell_ids(across, along + way, pattern, material.cell_px)[0] for way in SEAM_PX
        )
        shade += pattern.sheen * (after != cells) - pattern.seam * (before != cells)
    canvas.shade.reshape(-1)[pixels] += material.relief * shade


def _cell_ids(
    across: Floats, along: Floats, pattern: CoatPattern, cell_px: int
) -> tuple[CellIds, Mask]:
    """The id of the cell at each point, and whether the point lies between the tips above."""
    across, along = across / round(pattern.width * cell_px), along / round(pattern.length * cell_px)
    row = np.floor(along).astype(np.intp)
    upper, lower = (_cell_in_row(across, each) for each in (row - 1, row))
    outline = 1 - triangle_wave(across + (row - 1) / 2) ** pattern.bluntness
    reach = pattern.tip * outline * (1 - pattern.shagginess * CELL_NOISE.take(upper))
    covered = along - row < reach
    return np.where(covered, upper, lower), ~covered & (along - row < PARTING_LENGTH * pattern.tip)


def _cell_in_row(across: Floats, row: CellIds) -> CellIds:
    column = np.floor(across + row / 2).astype(np.intp)
    return row % CELLS_ACROSS * CELLS_ACROSS + column % CELLS_ACROSS

"""A creature's dance in its party gear, as whole frames that fit a square. The results show it."""

from dataclasses import replace

import numpy as np

from coven_rush.art.bake_budget import bake_budget
from coven_rush.art.creatures.portrait import portrait
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.packs import file_of
from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.gfx.sprite import FrameKey, Ints, Sheet, SheetKey, Sprite

MOST_ENLARGED = 2
"""A baby is drawn larger than life, but should still look small."""


def generate_dancer(key: SheetKey) -> Sheet:
    """Every frame's origin is the middle of the whole dance."""
    species, level, side = key.name.split("/")
    genome, side_px = genomes()[species], int(side)
    with bake_budget(file_of("genomes", species), level):
        scale = key.scale * MOST_ENLARGED
        while True:
            frames = _dance(genome, level, scale)
            first, last = _corners(frames)
            spans_px = int((last - first).max())
            if spans_px <= side_px or scale == 1:
                break
            scale = max(1, scale * side_px // spans_px)
    right, down = ((first + last) // 2).tolist()
    return {
        FrameKey("dance", number): replace(
            frame, origin=(frame.origin[0] + right, frame.origin[1] + down), anchors={}
        )
        for number, frame in enumerate(frames)
    }


def _dance(genome: Genome, level: str, scale: int) -> list[Sprite]:
    return [
        portrait(genome, level, scale, pose="dance", frame=number, face="happy", dressed=True)
        for number in range(CREATURE_POSES["dance"])
    ]


def _corners(frames: list[Sprite]) -> tuple[Ints, Ints]:
    """The top left and bottom right of all the frames, right of and down from their origins."""
    origins = np.array([frame.origin for frame in frames])
    sizes = np.array([frame.texels.shape[1::-1] for frame in frames])
    return (-origins).min(axis=0), (sizes - origins).max(axis=0)

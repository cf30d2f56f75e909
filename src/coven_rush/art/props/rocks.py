"""Boulders and slabs: blocks with their corners knocked off, and moss on what is left."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from coven_rush.art.modeller.shapes import CUBE_CORNERS, TINY, Hits
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.art.noise import dice_named, noise
from coven_rush.art.props.model import PropModel
from coven_rush.art.props.paints import paint
from coven_rush.content.props import Rock
from coven_rush.drawing.sprite import Floats, Mask

FACES = np.array([way for way in product((-1, 0, 1), repeat=3) if any(way) and way[2] >= 0])
"""Toward a cube's sides, edges and corners, but for those underneath."""
SLAB_TAPER = 0.16
DRIPS = vector(x=4.0, y=2.0, z=1.6)
"""Lumps a metre in the edge of the moss, which runs down in tongues."""
TOP_CUTS = {
    "slant": [vector(x=0.45, y=-0.15, z=1)],
    "peak": [vector(x=-0.7, y=-0.1, z=1), vector(x=0.5, y=-0.2, z=1)],
    "flat": [vector(x=-0.08, z=1)],
    "notched": [vector(x=-0.3, y=-0.1, z=1)],
}


@dataclass(frozen=True)
class Facets:
    """What lies above the ground and behind every one of some planes, within about a unit cube."""

    normals: Floats
    offsets: Floats

    def hull(self) -> Floats:
        return CUBE_CORNERS * 1.4

    def hit(self, starts: Floats, direction: Vector) -> Hits:
        closing = self.normals @ direction
        crossings = (self.offsets - starts @ self.normals.T) / np.where(closing, closing, TINY)
        entries = np.where(closing < 0, crossings, -np.inf)
        exits = np.where(closing < 0, np.inf, crossings)
        distance = entries.max(axis=-1)
        struck = distance <= exits.min(axis=-1)
        return Hits(np.where(struck, distance, np.inf), self.normals[entries.argmax(axis=-1)])


def add_rock(model: PropModel, rock: Rock) -> None:
    dice = dice_named("rock", rock.size_m, rock.at)
    half = vector(*rock.size_m) / 2
    foot = vector(*rock.at)
    with model.at(foot, yaw=dice.uniform(-0.3, 0.3), pitch=rock.lean_rad):
        if rock.top == "notched":
            tall, short = half * vector(0.66, 1, 1), half * vector(0.55, 0.9, 0.78)
            _add_block(model, vector(x=tall[0] - half[0]), tall, _facets(rock.top, dice))
            _add_block(model, vector(x=half[0] - short[0]), short, _facets("slant", dice))
        else:
            _add_block(model, vector(), half, _facets(rock.top, dice))
        patches = dice.uniform(0, 20, size=3)

        def mossy(points: Floats) -> Mask:
            height = points[:, 2] / (2 * half[2])
            cap, skirt = (height - 0.72) * 3.2, (0.16 - height) * 4
            patchiness = noise(points * 1.1 + patches) + 0.5 * noise(points * DRIPS)
            growth = np.maximum(cap, skirt) + 0.8 * patchiness - 0.25 * points[:, 0] / half[0]
            return (growth > 1.2 - 1.5 * rock.moss) & (np.abs(points[:, 0]) < 1.2 * half[0])

        model.mark(mossy, paint("moss"), over=paint("stone"))
    for side in (-0.8, dice.uniform(0.3, 0.9)):
        model.hang("tuft", foot + half * vector(x=side, y=-0.9) + vector(z=0.1), "grass")


def _add_block(model: PropModel, foot: Vector, half: Vector, facets: Facets) -> None:
    with model.at(foot + vector(z=half[2]), scale=half):
        model.add(facets, paint("stone"))


def _facets(top: str, dice: np.random.Generator) -> Facets:
    if top == "round":
        normals = unit(FACES + dice.uniform(-0.28, 0.28, FACES.shape))
        waist = vector(z=-0.25)
        offsets = dice.uniform(0.92, 1.05, len(normals)) + (normals @ waist) * (1 - normals[:, 2])
    else:
        normals = unit(FACES + dice.uniform(-0.12, 0.12, FACES.shape) + vector(z=SLAB_TAPER))
        squareness = np.abs(normals).sum(axis=-1) ** 0.5
        offsets = squareness * dice.uniform(0.84, 0.94, len(normals))
        cuts = unit(np.array(TOP_CUTS[top]) * vector(x=0.75, y=0.55, z=1))
        normals, offsets = np.vstack([normals, cuts]), np.append(offsets, 0.8 * cuts[:, 2])
    return Facets(np.vstack([normals, vector(z=-1)]), np.append(offsets, 1.0))

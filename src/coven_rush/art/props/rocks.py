"""Boulders and slabs: blocks with their corners knocked off, and moss on what is left."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from coven_rush.art.modeller.shapes import CUBE_CORNERS, EPSILON, Cuboid, RayHits
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.content.art.prop_basics import Rock
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import Floats, Mask

FACES = np.array([way for way in product((-1, 0, 1), repeat=3) if any(way) and way[2] >= 0])
"""Directions to a cube's sides, edges and corners, except those underneath."""
SLAB_TAPER = 0.16
TALL_PRONG, SHORT_PRONG = vector(x=0.66, y=1, z=1), vector(x=0.55, y=0.9, z=0.78)
"""The two prongs of a notched rock, as fractions of the whole."""
CAP_FROM, SKIRT_UP_TO = 0.72, 0.16
"""Where moss takes hold, as fractions of a rock's height."""
MIN_LICHEN_HEIGHT_M = 3.0
DRIPS = vector(x=4.0, y=2.0, z=1.6)
"""Noise frequencies, in lumps a metre, for the edge of the moss, which runs down in tongues."""
STREAKS = vector(x=2.0, y=0.5, z=0.7)
HIPS = np.array([vector(x=-1, y=-0.3, z=-0.3), vector(x=1, y=-0.3, z=-0.3)])
"""Cuts that draw a slab in at the foot, without which it would pass for a gravestone."""
TOP_CUTS = {
    "slant": [vector(x=0.36, y=-0.12, z=1)],
    "peak": [vector(x=-0.75, y=-0.1, z=1), vector(x=0.25, y=-0.15, z=1)],
    "flat": [vector(x=-0.14, z=1)],
    "notched": [vector(x=-0.3, y=-0.1, z=1)],
}


@dataclass(frozen=True)
class ConvexSolid:
    """The space behind all of some planes, each about one unit from the centre."""

    normals: Floats
    offsets: Floats

    def hull(self) -> Floats:
        return np.asarray(CUBE_CORNERS * 1.4)

    def hit(self, starts: Floats, direction: Vector) -> RayHits:
        closing = self.normals @ direction
        crossings = (self.offsets - starts @ self.normals.T) / np.where(closing, closing, EPSILON)
        entries = np.where(closing < 0, crossings, -np.inf)
        exits = np.where(closing < 0, np.inf, crossings)
        distance = entries.max(axis=-1)
        is_hit = distance <= exits.min(axis=-1)
        return RayHits(np.where(is_hit, distance, np.inf), self.normals[entries.argmax(axis=-1)])


def add_rock(model: PropModel, rock: Rock) -> None:
    rng = seeded_rng("rock", rock.size_m, rock.at)
    half = vector(*rock.size_m) / 2
    foot = vector(*rock.at)
    with model.at(foot, yaw=rng.uniform(-0.3, 0.3), pitch=rock.lean_rad):
        if rock.top == "notched":
            tall, short = half * TALL_PRONG, half * SHORT_PRONG
            _add_block(model, vector(x=tall[0] - half[0]), tall, rock_shape(rock.top, rng))
            _add_block(model, vector(x=half[0] - short[0]), short, rock_shape("slant", rng))
        else:
            _add_block(model, vector(), half, rock_shape(rock.top, rng))
        _add_weathering(model, half, rock.moss, rng)
    for side in (-0.8, rng.uniform(0.3, 0.9)) if rock.moss else ():
        model.add_motif("tuft", foot + half * vector(x=side, y=-0.9) + vector(z=0.1), "grass")


def _add_weathering(model: PropModel, half: Vector, moss: float, rng: np.random.Generator) -> None:
    """Moss on the cap and round the foot, streaks of damp, and lichen on the tall ones."""
    bounds = Cuboid(vector(z=half[2]), 2.3 * half)
    noise_offset = rng.uniform(0, 20, size=3)

    def mossy(points: Floats) -> Mask:
        height = points[:, 2] / (2 * half[2])
        cap, skirt = (height - CAP_FROM) * 3.2, (SKIRT_UP_TO - height) * 4
        cushions, tongues = noise(points * 1.1 + noise_offset), noise(points * DRIPS)
        patchiness = 0.8 * cushions + 0.4 * tongues
        growth: Floats = np.maximum(cap, skirt) + patchiness + 1.8 * moss
        return (growth > 1) & bounds.contains(points)

    def damp(points: Floats) -> Mask:
        streaks = noise(points * STREAKS + noise_offset, seed=1) + 0.3 * noise(points * 3)
        wet_foot, drying = 1.1, 1.2 * points[:, 2] / half[2]
        wetness: Floats = streaks + wet_foot - drying
        return (wetness > 0) & bounds.contains(points)

    model.add_marking(mossy, paint("moss"), over=paint("stone"))
    model.add_marking(damp, paint("damp-stone"), over=paint("stone"))
    if 2 * half[2] > MIN_LICHEN_HEIGHT_M:
        for height in (0.5, 1.1):
            spot = half * vector(x=rng.choice([-0.55, 0.55]), y=-1, z=height)
            model.add_motif("lichen", spot, "lichen", reach=0.5)


def _add_block(model: PropModel, foot: Vector, half: Vector, shape: ConvexSolid) -> None:
    with model.at(foot + vector(z=half[2]), scale=half):
        model.add(shape, paint("stone"))


def rock_shape(top: str, rng: np.random.Generator) -> ConvexSolid:
    if top == "round":
        normals = normalise(FACES + rng.uniform(-0.28, 0.28, FACES.shape))
        offsets = rng.uniform(0.92, 1.05, len(normals)) - 0.2 * normals[:, 2] * (1 - normals[:, 2])
    else:
        sides = normalise(FACES + rng.uniform(-0.16, 0.16, FACES.shape) + vector(z=SLAB_TAPER))
        squareness = np.abs(sides).sum(axis=-1) ** 0.68
        cuts = normalise(np.array(TOP_CUTS[top]))
        hips = normalise(HIPS + rng.uniform(-0.12, 0.12, HIPS.shape))
        normals = np.vstack([sides, cuts, hips])
        to_sides = squareness * rng.uniform(0.8, 0.92, len(sides))
        to_cuts, to_hips = 0.8 * cuts[:, 2], np.full(len(hips), 0.98)
        offsets = np.concatenate([to_sides, to_cuts, to_hips])
    return ConvexSolid(np.vstack([normals, vector(z=-1)]), np.append(offsets, 1.0))

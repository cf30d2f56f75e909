"""The island's areas and its shore, for every pixel of the map at once."""

import numpy as np

from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.rules.island.island import Island
from coven_rush.rules.island.terrain import BAY_DEPTH, BAY_STRETCH, RIPPLE_STEP_M


def sample_island(island: Island, x: Floats, y: Floats) -> tuple[Ints, Floats]:
    """`Island.area_at` and `Island.inland` for a whole picture, which they are too slow for."""
    terrain = island.borders.terrain
    ripple = np.array(terrain.ripple)
    rises = np.roll(ripple, -1) - ripple

    def height(along: Floats) -> Floats:
        position = along / RIPPLE_STEP_M
        whole = np.floor(position)
        index = whole.astype(np.intp) % len(ripple)
        return np.asarray(ripple[index] + rises[index] * (position - whole))

    bays = height(x / BAY_STRETCH) + height(y / BAY_STRETCH)
    inland = terrain.coast_radius + BAY_DEPTH * bays - np.hypot(x, y)
    x = x + height(y)
    y = y + height(x)
    slide = height(x + y) / 2
    # The nearest site has the greatest dot product, less half its own square.
    warped = np.stack([x + slide, y - slide, np.ones_like(x)], axis=-1, dtype=np.float32)
    sites = [(site.x, site.y, -(site.x**2 + site.y**2) / 2) for site in island.borders.sites]
    columns = np.array(sites, np.float32).T.copy()
    return np.array([(row @ columns).argmax(axis=1) for row in warped]), inland

"""The open ground: home's meadow, and the clearings of runestones and legends."""

import numpy as np

from coven_rush.drawing.sprite import Floats
from coven_rush.rules.island.land import HOME, Island

STONE_GLADE_SPARE_M = 9.0
"""Beyond the clearing itself, because a crown is wide and the area's animals roam here."""
HOME_SPARE_M = 6.0
TREEHOUSE_GLADE_M = 17.0
NEAR_M = 140.0


class Glades:
    def __init__(self, island: Island) -> None:
        treehouse = island.treehouse
        circles = [
            (0.0, 0.0, island.ring_radius + HOME_SPARE_M),
            (treehouse.x, treehouse.y, TREEHOUSE_GLADE_M),
        ]
        for area in island.areas:
            if area.id != HOME:
                stone_glade = area.stone_clearing_radius + STONE_GLADE_SPARE_M
                circles.append((area.stone.x, area.stone.y, stone_glade))
                circles.append((area.clearing.x, area.clearing.y, area.clearing_radius))
        table = np.array(circles)
        self._centres, self._radii = table[:, :2], table[:, 2]

    def share_out(self, places: Floats) -> Floats:
        """For places near each other: 0 in a glade's middle, 1 at its edge, and more outside."""
        near = np.hypot(*(self._centres - places.mean(axis=0)).T) < NEAR_M
        away = np.linalg.norm(places[:, None] - self._centres[near], axis=-1)
        shares: Floats = (away / self._radii[near]).min(axis=1, initial=10.0)
        return shares

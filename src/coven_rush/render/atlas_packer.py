"""Finds room for rectangles on square pages, in whatever order they come and go."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

SHELF_STEP_PX = 4
HEADROOM = 1.15
"""A sprite takes a shelf up to this much taller than it needs, before it starts one of its own."""


@dataclass
class Shelf:
    page: int
    top: int
    gaps: dict[int, int]
    """From the left of each free stretch to its right."""


class Place(NamedTuple):
    shelf: Shelf
    left: int
    width: int


class Shelves:
    def __init__(self, page_px: int) -> None:
        self._page_px = page_px
        self._by_height: dict[int, list[Shelf]] = defaultdict(list)
        self._shelved_px: list[int] = []

    @property
    def pages(self) -> int:
        """How many are in use."""
        return len(self._shelved_px)

    def take(self, width: int, height: int) -> Place:
        height += -height % SHELF_STEP_PX
        for taller in range(height, int(height * HEADROOM) + 1, SHELF_STEP_PX):
            for shelf in self._by_height[taller]:
                for left, right in shelf.gaps.items():
                    if right - left >= width:
                        return _fill(shelf, left, width)
        return _fill(self._new_shelf(height), 0, width)

    def give_back(self, place: Place) -> None:
        gaps, end = place.shelf.gaps, place.left + place.width
        start = next((left for left, right in gaps.items() if right == place.left), place.left)
        gaps[start] = gaps.pop(end, end)

    def _new_shelf(self, height: int) -> Shelf:
        roomy = (page for page, top in enumerate(self._shelved_px) if top + height <= self._page_px)
        page = next(roomy, self.pages)
        if page == self.pages:
            self._shelved_px.append(0)
        shelf = Shelf(page, self._shelved_px[page], gaps={0: self._page_px})
        self._shelved_px[page] += height
        self._by_height[height].append(shelf)
        return shelf


def _fill(shelf: Shelf, left: int, width: int) -> Place:
    right = shelf.gaps.pop(left)
    if left + width < right:
        shelf.gaps[left + width] = right
    return Place(shelf, left, width)

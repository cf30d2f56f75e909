"""Packs rectangles into rows (shelves) on square pages, in whatever order they come and go."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

SHELF_STEP_PX = 4
HEADROOM = 1.15
"""A sprite takes a shelf up to this much taller than it needs, before it starts one of its own."""


@dataclass
class AtlasShelf:
    page: int
    top: int
    gaps: dict[int, int]
    """Each free span of the shelf, as its left edge mapped to its right."""


class AtlasSlot(NamedTuple):
    shelf: AtlasShelf
    left: int
    width: int


class ShelfPacker:
    def __init__(self, page_px: int) -> None:
        self._page_px = page_px
        self._by_height: dict[int, list[AtlasShelf]] = defaultdict(list)
        self._used_heights: list[int] = []

    @property
    def pages(self) -> int:
        """How many pages are in use."""
        return len(self._used_heights)

    def allocate(self, width: int, height: int) -> AtlasSlot:
        height += -height % SHELF_STEP_PX
        for taller in range(height, int(height * HEADROOM) + 1, SHELF_STEP_PX):
            for shelf in self._by_height[taller]:
                for left, right in shelf.gaps.items():
                    if right - left >= width:
                        return _fill(shelf, left, width)
        return _fill(self._new_shelf(height), 0, width)

    def free(self, slot: AtlasSlot) -> None:
        gaps, end = slot.shelf.gaps, slot.left + slot.width
        start = next((left for left, right in gaps.items() if right == slot.left), slot.left)
        gaps[start] = gaps.pop(end, end)

    def _new_shelf(self, height: int) -> AtlasShelf:
        with_space = (
            page for page, top in enumerate(self._used_heights) if top + height <= self._page_px
        )
        page = next(with_space, self.pages)
        if page == self.pages:
            self._used_heights.append(0)
        shelf = AtlasShelf(page, self._used_heights[page], gaps={0: self._page_px})
        self._used_heights[page] += height
        self._by_height[height].append(shelf)
        return shelf


def _fill(shelf: AtlasShelf, left: int, width: int) -> AtlasSlot:
    right = shelf.gaps.pop(left)
    if left + width < right:
        shelf.gaps[left + width] = right
    return AtlasSlot(shelf, left, width)

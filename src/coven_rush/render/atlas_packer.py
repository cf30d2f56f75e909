"""Packs rectangles into rows (shelves) on square pages, in whatever order they come and go."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

SHELF_STEP_PX = 4
HEADROOM = 1.15
"""A sprite takes a shelf up to this much taller than it needs, before it starts one of its own."""


class FreeSpans:
    """The parts of a line that are not in use."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._ends_by_start = {0: length}

    @property
    def all_free(self) -> bool:
        return self._ends_by_start.get(0) == self._length

    def take(self, length: int) -> int | None:
        """Returns where the span starts, or None if none is long enough."""
        for start, end in self._ends_by_start.items():
            if end - start >= length:
                del self._ends_by_start[start]
                if start + length < end:
                    self._ends_by_start[start + length] = end
                return start
        return None

    def give_back(self, start: int, length: int) -> None:
        spans, end = self._ends_by_start, start + length
        joined_start = next((before for before in spans if spans[before] == start), start)
        spans[joined_start] = spans.pop(end, end)


@dataclass(eq=False)
class AtlasShelf:
    page: int
    top: int
    height: int
    columns: FreeSpans


class AtlasSlot(NamedTuple):
    shelf: AtlasShelf
    left: int
    width: int


class ShelfPacker:
    def __init__(self, page_px: int, pages: Iterable[int]) -> None:
        self._page_px = page_px
        self._by_height: dict[int, list[AtlasShelf]] = defaultdict(list)
        self._rows_by_page = {page: FreeSpans(page_px) for page in pages}

    def add_page(self, page: int) -> None:
        self._rows_by_page[page] = FreeSpans(self._page_px)

    def allocate(self, width: int, height: int) -> AtlasSlot | None:
        """None if there is no room."""
        height += -height % SHELF_STEP_PX
        for taller in range(height, int(height * HEADROOM) + 1, SHELF_STEP_PX):
            for shelf in self._by_height[taller]:
                if (left := shelf.columns.take(width)) is not None:
                    return AtlasSlot(shelf, left, width)
        for page, rows in self._rows_by_page.items():
            if (top := rows.take(height)) is not None:
                shelf = AtlasShelf(page, top, height, FreeSpans(self._page_px))
                self._by_height[height].append(shelf)
                shelf.columns.take(width)
                return AtlasSlot(shelf, 0, width)
        return None

    def free(self, slot: AtlasSlot) -> None:
        """A shelf that is left empty gives its rows back, for shelves of any height."""
        shelf = slot.shelf
        shelf.columns.give_back(slot.left, slot.width)
        if shelf.columns.all_free:
            self._by_height[shelf.height].remove(shelf)
            self._rows_by_page[shelf.page].give_back(shelf.top, shelf.height)

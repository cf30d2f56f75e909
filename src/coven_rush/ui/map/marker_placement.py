"""Finds each marker room on the map, so that none lies on another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

from coven_rush.ui.map.marker_kinds import MapMarker, MarkerKind
from coven_rush.ui.map.markers import MarkedPlace
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.painter import text_width
from coven_rush.ui.widgets.menu_row import Rect

RING_PX = 5
SPOTS_PER_RING = 8
QUIET_RINGS = 2
CELL_PX = 32
"""Bounds are filed in a grid of this size, so that only neighbours are compared."""
RANKS = {kind: rank for rank, kind in enumerate(MarkerKind)}


class PlacedMarker(NamedTuple):
    marker: MapMarker
    at: tuple[int, int]
    belongs_at: tuple[int, int]
    caption: str


def marker_bounds(marker: MapMarker, x: int, y: int) -> Rect:
    width, height = marker.kind.value.size
    if marker.wave is not None:
        width = max(width, text_width(str(marker.wave)) + 2)
    return Rect(x - width // 2, y - height // 2, width, height + marker.below_px)


def place_markers(
    marked: Iterable[MarkedPlace], projection: MapProjection, window: Rect
) -> tuple[PlacedMarker, ...]:
    """Those that belong in `window`. They stay wholly inside it."""
    taken: defaultdict[tuple[int, int], list[Rect]] = defaultdict(list)
    placed = []
    for marker, place, caption in sorted(marked, key=lambda each: RANKS[each.marker.kind]):
        x, y = projection.to_canvas(place)
        if not window.contains(x, y):
            continue
        for right, down in _offsets(marker.kind, reach_px=max(window.width, window.height)):
            bounds = marker_bounds(marker, x + right, y + down)
            if _is_inside(bounds, window) and _is_free(bounds, taken):
                for cell in _cells(bounds):
                    taken[cell].append(bounds)
                placed.append(PlacedMarker(marker, (x + right, y + down), (x, y), caption))
                break
    return tuple(placed)


def _offsets(kind: MarkerKind, reach_px: int) -> Iterator[tuple[int, int]]:
    """The spots that a marker may take, nearest to its place first."""
    yield 0, 0
    rings = QUIET_RINGS if kind.value.quiet else reach_px // RING_PX
    for ring in range(1, rings + 1):
        yield from _ring(ring)


@cache
def _ring(ring: int) -> list[tuple[int, int]]:
    angles = (tau * spot / SPOTS_PER_RING for spot in range(SPOTS_PER_RING))
    radius = ring * RING_PX
    return [(round(radius * cos(angle)), round(-radius * sin(angle))) for angle in angles]


def _is_inside(bounds: Rect, window: Rect) -> bool:
    return window.contains(bounds.left, bounds.top) and window.contains(bounds.right, bounds.bottom)


def _is_free(bounds: Rect, taken: defaultdict[tuple[int, int], list[Rect]]) -> bool:
    left, top, width, height = bounds
    for cell in _cells(bounds):
        for other_left, other_top, other_width, other_height in taken[cell]:
            if (
                -width < left - other_left < other_width
                and -height < top - other_top < other_height
            ):
                return False
    return True


def _cells(bounds: Rect) -> Iterable[tuple[int, int]]:
    left, top, width, height = bounds
    columns = range(left // CELL_PX, (left + width) // CELL_PX + 1)
    return product(columns, range(top // CELL_PX, (top + height) // CELL_PX + 1))

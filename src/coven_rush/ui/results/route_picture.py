"""The night's route as a patchwork of areas, which light up or go dark as a line passes them."""

from statistics import median

import numpy as np

from coven_rush.gfx.colour import mix
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.rules.island.island import HOME, Island
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.theme import (
    ACCENT,
    BACKDROP,
    MUTED,
    ROUTE_HELD,
    ROUTE_RUIN,
    ROUTE_WILD,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import fill_mask

HELD, FELL, UNREACHED = range(3)
"""The frames of the icons "route-stone" and "route-dot"."""
KEY_PX = 15
KEY_GAP_PX = 9
PADDING_PX = 3
PATCH_REACH = 0.8
"""How far a patch may spread from its stone, as a fraction of the usual gap between stones."""
MAX_REACH_PX = 36
MAX_WHOLE_AREAS = 24
"""An island of no more than this is drawn whole, since its few stones would look lost."""
MAX_STRETCH = 1.45
"""The island is foreshortened, as it is in play, to fill a wide panel."""
MIN_LARGE_MARKERS_PX = 11
"""Patches that reach less far than this get small markers, which leave the line in view."""
HOME_CROSS_PX = 3
"""How far right and down from a fallen home its cross lies."""
WOBBLE_PX = 1.3
WOBBLE_LENGTH_PX = 3.5
EDGE_LIGHT = 0.22
NO_PATCH = -1


class RoutePicture:
    """Patch 0 is home, and patch n is the nth area on the route. The borders are not the map's."""

    def __init__(self, island: Island, end: NightEnd, planned: int, rect: Rect) -> None:
        """`planned` is how many stones a whole night would have reached."""
        self.rect, self._end = rect, end
        self._size = max(1, rect.width - 2 * PADDING_PX), max(1, rect.height - KEY_PX - PADDING_PX)
        areas = [HOME, *island.route[: max(planned, len(end.stones))]]
        self._marked, self._lines = len(areas), island.lines
        if len(island.areas) <= MAX_WHOLE_AREAS:
            areas += [area.id for area in island.areas if area.id not in areas]
        stones = [island.areas[area].stone for area in areas[1:]]
        places = np.array([(0.0, 0.0), *((stone.x, -stone.y) for stone in stones)])
        self._stones, reach_px = _fit(places, self._marked, self._lines, self._size)
        self._marker = "route-stone" if reach_px >= MIN_LARGE_MARKERS_PX else "route-dot"
        self._patches = _nearest_stones(self._stones, reach_px, self._size)

    def draw(self, painter: Painter, fraction: float) -> None:
        """`fraction` is how far the line has come."""
        at = self.rect.left + PADDING_PX, self.rect.top + PADDING_PX
        links = fraction * len(self._end.stones)
        reached = int(links)
        painter.draw_cached(self._draw_wild, at=at)
        for patch in range(reached + 1):
            painter.draw_cached(self._draw_patch, patch, at=at)
        for link in range(reached):
            painter.draw_cached(self._draw_link, link, at=at)
        for patch in range(self._marked):
            self._draw_marker(painter, patch, reached, at)
        if reached < len(self._end.stones):
            start, end = _ends_of(self._stones, reached, self._lines)
            x, y = (at + start + (end - start) * (links - reached)).tolist()
            painter.icon("ley-head", 0, x, y, ACCENT)
        ruins = sum(stone.fell_at is not None for stone in self._end.stones[:reached])
        key_at = self.rect.centre_x, self.rect.bottom - KEY_PX + PADDING_PX
        painter.draw_cached(_draw_key, self._marker, reached - ruins, ruins, at=key_at)

    def _held(self, patch: int) -> bool:
        end = self._end
        return end.stones[patch - 1].fell_at is None if patch else not end.home_was_silent

    def _draw_wild(self, painter: Painter) -> None:
        fill_mask(painter, 0, 0, self._patches != NO_PATCH, ROUTE_WILD)

    def _draw_patch(self, painter: Painter, patch: int) -> None:
        colour = ROUTE_HELD[patch % len(ROUTE_HELD)] if self._held(patch) else ROUTE_RUIN
        inside = self._patches == patch
        fill_mask(painter, 0, 0, inside, colour)
        top_edge = inside & ~np.roll(inside, 1, axis=0)
        fill_mask(painter, 0, 0, top_edge, mix(colour, TEXT, EDGE_LIGHT * self._held(patch)))

    def _draw_link(self, painter: Painter, link: int) -> None:
        start, end = _ends_of(self._stones, link, self._lines)
        pixels = np.rint(np.linspace(start, end, np.abs(end - start).max() + 1))
        if link % self._lines:
            # The second of two ley lines is a double line, as it is on the ground.
            aside = np.eye(2)[np.abs(end - start).argmin()]
            pixels = np.concatenate([pixels - aside, pixels + aside])
        x, y = pixels.T
        painter.rects(x, y + 1, (1, 1), BACKDROP)
        painter.rects(x, y, (1, 1), TEXT if self._held(link + 1) else MUTED)

    def _draw_marker(self, painter: Painter, patch: int, reached: int, at: tuple[int, int]) -> None:
        x, y = (self._stones[patch] + at).tolist()
        frame = UNREACHED if patch > reached else HELD if self._held(patch) else FELL
        if patch:
            painter.icon(self._marker, frame, x, y)
            return
        # The HUD's picture of a fallen home is too dim to be seen on a ruin's patch.
        painter.icon("home", 0, x, y)
        if frame == FELL:
            painter.icon("route-dot", FELL, x + HOME_CROSS_PX, y + HOME_CROSS_PX)


def _ends_of(stones: Ints, link: int, lines: int) -> tuple[Ints, Ints]:
    """Home is the first of the stones."""
    return stones[max(0, link + 1 - lines)], stones[link + 1]


def _fit(places: Floats, on_route: int, lines: int, size: tuple[int, int]) -> tuple[Ints, float]:
    """The places in pixels, and how far a patch reaches from each. The route's come first."""
    links_m = [
        np.hypot(*(places[end] - places[max(0, end - lines)])) for end in range(1, max(2, on_route))
    ]
    reach_m = PATCH_REACH * float(median(links_m))
    least, most = places.min(axis=0), places.max(axis=0)
    across, down = np.minimum(np.array(size) / (most - least + 2 * reach_m), MAX_REACH_PX / reach_m)
    px_per_m = np.array([min(across, down * MAX_STRETCH), min(across, down)])
    pixels = (places - (least + most) / 2) * px_per_m + np.array(size) / 2
    return np.rint(pixels).astype(np.intp), reach_m * px_per_m.min() - WOBBLE_PX


def _nearest_stones(stones: Ints, reach_px: float, size: tuple[int, int]) -> Ints:
    """The patch of each pixel, with a gap of one pixel between neighbours."""
    down, right = np.indices(size[::-1], np.float32)
    x = right + WOBBLE_PX * np.sin(down / WOBBLE_LENGTH_PX)
    y = down + WOBBLE_PX * np.sin(right / WOBBLE_LENGTH_PX)
    patches = np.full(x.shape, NO_PATCH, np.intp)
    nearest = np.full(x.shape, reach_px**2, np.float32)
    for patch, (stone_x, stone_y) in enumerate(stones.tolist()):
        squared = (x - stone_x) ** 2 + (y - stone_y) ** 2
        patches[squared < nearest] = patch
        np.minimum(nearest, squared, out=nearest)
    border = (patches != np.roll(patches, 1, axis=0)) | (patches != np.roll(patches, 1, axis=1))
    return np.where(border, NO_PATCH, patches)


def _draw_key(painter: Painter, marker: str, held: int, fell: int) -> None:
    entries = ((HELD, f"*{held}* held"), (FELL, f"*{fell}* fell"))
    left = -sum(text_width(text) + 2 * KEY_GAP_PX for _, text in entries) // 2 + KEY_GAP_PX
    for frame, text in entries:
        painter.icon(marker, frame, left, 3)
        painter.text(text, left + KEY_GAP_PX - 2, 0, MUTED, Align.LEFT)
        left += text_width(text) + 2 * KEY_GAP_PX

"""The map's key, which has a row for each kind of marker."""

from coven_rush.ui.map.marker_kinds import MapMarker, MarkerKind, draw_marker
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import MUTED
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

PADDING_PX = 3
MARKER_COLUMN_PX = 20
MIN_ROW_PX = 11
KEY_WIDTH_PX = 114
ABSENT_OPACITY = 0.4


def key_row_height(kind: MarkerKind) -> int:
    """Neighbours share a row of outline."""
    return max(MIN_ROW_PX, kind.value.size[1] - 1)


KEY_HEIGHT_PX = sum(map(key_row_height, MarkerKind)) + 2 * PADDING_PX


def draw_key_row(painter: Painter, kind: MarkerKind) -> None:
    middle, example = key_row_height(kind) // 2, MapMarker(kind, kind.value.example_sigil)
    centre = MARKER_COLUMN_PX // 2 - 1, middle
    if kind is MarkerKind.PULSE:
        painter.icon("map-route", 0, *centre)
    painter.draw_cached(draw_marker, example, at=centre)
    painter.text(kind.value.meaning, MARKER_COLUMN_PX, middle - 3, MUTED, Align.LEFT)


def draw_key(painter: Painter, present: frozenset[MarkerKind]) -> None:
    """The kinds that the map does not show at present are dimmed."""
    draw_panel(painter, Rect(0, 0, KEY_WIDTH_PX, KEY_HEIGHT_PX))
    top = PADDING_PX
    for kind in MarkerKind:
        opacity = 1.0 if kind in present else ABSENT_OPACITY
        painter.draw_cached(draw_key_row, kind, at=(PADDING_PX, top), opacity=opacity)
        top += key_row_height(kind)

"""Where the parts of the sea chart's screen lie, in a canvas of any shape."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from coven_rush.content.tour.islands import tour_island
from coven_rush.gfx.chart_sizes import CHART_SIZES, WALL_SHEET, ChartSize
from coven_rush.gfx.sheet_keys import INK_FONT
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import is_tall
from coven_rush.ui.painter import text_width
from coven_rush.ui.widgets.menu_row import Rect

CARD_WIDTHS_PX = (178, 196)
"""The least and the most, beside the chart."""
CARD_HEIGHTS_PX = (222, 328)
"""The least and the most, under the chart."""
ROOMY_CARD_PX = 320
"""A card this tall has large titles and pictures."""
MARGIN_PX = 2
GAP_PX = 3
MOST_GAP_PX = 8
FOOTER_PX = 16
HINT_PX = 15
LIGHTS_PX = 14
BACK_WIDTH_PX = 52
PADDING_PX = 6
ROW_HEIGHTS_PX = (14, 16)
SAIL_HEIGHTS_PX = (17, 24)
"""On a small card, and on a roomy one."""
PLATE_PX = 13
PLATE_PADDING_PX = 3


class ChartFocus(Enum):
    """In the order that the down key visits them."""

    ENCORE = auto()
    PLUS_ONE = auto()
    CHARM = auto()
    SAIL = auto()
    PARTY = auto()
    BACK = auto()


KIT_ROWS = (ChartFocus.ENCORE, ChartFocus.PLUS_ONE, ChartFocus.CHARM)


class CardSpace(NamedTuple):
    """The room that a page of the card has."""

    width: int
    height: int
    is_roomy: bool


class SeaChartLayout(NamedTuple):
    size: ChartSize
    chart: Rect
    card: Rect
    hint: Rect
    back: Rect
    party: Rect

    @property
    def sheets(self) -> tuple[SheetKey, ...]:
        """The art that the screen has of its own, at this size."""
        # The font is quick to bake, and the guest book is blank without it too.
        return INK_FONT, self.size.sheet, WALL_SHEET

    @property
    def has_lights(self) -> bool:
        return min(self.chart.top, self.card.top) >= LIGHTS_PX

    @property
    def lights_top(self) -> int:
        return max(0, min(self.chart.top, self.card.top) - 2 * LIGHTS_PX)

    @property
    def is_roomy(self) -> bool:
        return self.card.height >= ROOMY_CARD_PX

    @property
    def inside_card(self) -> Rect:
        left, top, width, height = self.card
        return Rect(
            left + PADDING_PX, top + PADDING_PX, width - 2 * PADDING_PX, height - 2 * PADDING_PX
        )

    def control(self, focus: ChartFocus) -> Rect:
        if focus in (ChartFocus.BACK, ChartFocus.PARTY):
            return self.back if focus is ChartFocus.BACK else self.party
        inside, sail_px = self.inside_card, SAIL_HEIGHTS_PX[self.is_roomy]
        sail = Rect(inside.left, inside.bottom - sail_px, inside.width, sail_px)
        if focus is ChartFocus.SAIL:
            return sail
        row_px, rows_below = ROW_HEIGHTS_PX[self.is_roomy], len(KIT_ROWS) - KIT_ROWS.index(focus)
        return sail._replace(top=sail.top - GAP_PX - rows_below * row_px, height=row_px)

    def page_above(self, focus: ChartFocus) -> CardSpace:
        inside = self.inside_card
        return CardSpace(inside.width, self.control(focus).top - GAP_PX - inside.top, self.is_roomy)

    def island_middle(self, name: str) -> tuple[int, int]:
        x, y = self.size.to_pixel(tour_island(name).chart.place)
        return self.chart.left + x, self.chart.top + y

    def island_radii(self, name: str) -> tuple[int, int]:
        return self.size.radii_of(tour_island(name).chart)

    def island_rect(self, name: str) -> Rect:
        (x, y), (across, down) = self.island_middle(name), self.island_radii(name)
        return Rect(x - across, y - down, 2 * across, 2 * down)

    def plate_rect(self, name: str) -> Rect:
        """Where the island's name is written, under it."""
        island = self.island_rect(name)
        width = text_width(tour_island(name).title) + 2 * PLATE_PADDING_PX
        return Rect(island.centre_x - width // 2, island.bottom, width, PLATE_PX)


@lru_cache(maxsize=4)
def sea_chart_layout(canvas_size: tuple[int, int]) -> SeaChartLayout:
    width, height = canvas_size
    room = width - 2 * MARGIN_PX, height - MARGIN_PX - HINT_PX
    arrange = _stacked if is_tall(canvas_size) else _side_by_side
    size, chart, card, footer = arrange(*room)
    spare_px = room[1] - footer.bottom
    left = (width - max(chart.right, card.right)) // 2
    top = MARGIN_PX + min(spare_px, (spare_px + LIGHTS_PX) // 2)
    chart, card, footer = (
        each._replace(left=each.left + left, top=each.top + top) for each in (chart, card, footer)
    )
    party_left = footer.left + BACK_WIDTH_PX + MOST_GAP_PX
    return SeaChartLayout(
        size,
        chart,
        card,
        hint=Rect(0, footer.bottom, width, HINT_PX),
        back=footer._replace(width=BACK_WIDTH_PX),
        party=footer._replace(left=party_left, width=footer.right - party_left),
    )


def _side_by_side(width: int, height: int) -> tuple[ChartSize, Rect, Rect, Rect]:
    least_px, most_px = CARD_WIDTHS_PX
    size = _largest_within(width - least_px - GAP_PX, height - FOOTER_PX - GAP_PX)
    column_px = size.height + GAP_PX + FOOTER_PX
    # A squarish window has no room for a larger chart, but may have for a roomy card.
    spare_px = max(0, ROOMY_CARD_PX - column_px) if height - LIGHTS_PX >= ROOMY_CARD_PX else 0
    footer = Rect(0, column_px + spare_px - FOOTER_PX, size.width, FOOTER_PX)
    card_px = min(most_px, width - size.width - GAP_PX)
    gap_px = min(MOST_GAP_PX, width - size.width - card_px)
    card = Rect(size.width + gap_px, 0, card_px, footer.bottom)
    return size, Rect(0, spare_px // 2, size.width, size.height), card, footer


def _stacked(width: int, height: int) -> tuple[ChartSize, Rect, Rect, Rect]:
    least_px, most_px = CARD_HEIGHTS_PX
    height -= LIGHTS_PX + FOOTER_PX + 2 * GAP_PX
    size = _largest_within(width, height - least_px)
    card = Rect(0, size.height + GAP_PX, size.width, min(most_px, height - size.height))
    footer = Rect(0, card.bottom + GAP_PX, size.width, FOOTER_PX)
    return size, Rect(0, 0, size.width, size.height), card, footer


def _largest_within(width: int, height: int) -> ChartSize:
    fitting = (size for size in CHART_SIZES if size.width <= width and size.height <= height)
    return next(fitting, CHART_SIZES[-1])

"""The card's pages for her kit: the plus-one or charm that is chosen, over a grid of the rest."""

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.ui.sea_chart_texts import chart_words
from coven_rush.gfx.sheet_keys import ICONS
from coven_rush.ui.painter import Painter
from coven_rush.ui.prizes import draw_prize_icon
from coven_rush.ui.sea_chart.card_writer import (
    BESIDE_PORTRAIT_PX,
    PORTRAIT_PX,
    TITLE_HEIGHTS_PX,
    CardWriter,
    draw_portrait,
    draw_spotlight,
    portrait_sheet,
    species_title,
)
from coven_rush.ui.sea_chart.layout import CardSpace
from coven_rush.ui.sea_chart.selection import ChartOptions
from coven_rush.ui.theme import FOCUS, HIGHLIGHT, SECTION_HEADER
from coven_rush.ui.widgets.menu_row import Rect

CELL_SIDES_PX = (23, 18, 15, 13)
"""The largest at which all fit is used."""
GRID_GAP_PX = 6
CHARM_SCALE = 3

KitOptions = tuple[str | None, ...]


def kit_cells(count: int, chosen: int, space: CardSpace) -> dict[int, Rect]:
    """By index. If there are too many, they are shown a gridful at a time."""
    top = _portrait_top(space) + PORTRAIT_PX + GRID_GAP_PX
    for side in CELL_SIDES_PX:
        columns = space.width // side
        gridful = columns * max(1, (space.height - top) // side)
        if count <= gridful:
            break
    first = chosen - chosen % gridful
    cells = {}
    for index in range(first, min(count, first + gridful)):
        row, column = divmod(index - first, columns)
        cells[index] = Rect(column * side, top + row * side, side, side)
    return cells


def with_unwon_charms(options: KitOptions) -> KitOptions:
    """Her grid of charms ends with those that are still to win."""
    return *options, *(name for name in charms() if name not in options)


def plus_one_title(species: str | None) -> str:
    return species_title(species) if species else chart_words("none")


def charm_title(charm: str | None) -> str:
    return charms()[charm].name if charm else chart_words("none")


def draw_plus_one_page(
    painter: Painter,
    guests: ChartOptions[str | None],
    space: CardSpace,
    at: tuple[int, int],
    seconds: float,
) -> None:
    painter.draw_cached(_draw_plus_ones, guests.options, guests.index, space, at=at)
    if guests.value:
        sheet = portrait_sheet(guests.value, "young")
        draw_portrait(painter, sheet, at[0], at[1] + _portrait_top(space), seconds)


def draw_charm_page(painter: Painter, options: KitOptions, chosen: int, space: CardSpace) -> None:
    charm = options[chosen]
    says = charms()[charm].says if charm else chart_words("no_charm_says")
    if len(options) == 1:
        first = next(each for each in all_prizes() if each.prize.kind == "charm")
        says = chart_words("charm_how", how=first.how)
    _draw_chosen(painter, chart_words("charm"), charm and charm_title(charm), says, space)
    if charm:
        middle = PORTRAIT_PX // 2, _portrait_top(space) + PORTRAIT_PX // 2
        draw_prize_icon(painter, Prize("charm", charm), *middle, CHARM_SCALE)
    for name, x, y in _draw_grid(painter, with_unwon_charms(options), chosen, space):
        draw_prize_icon(painter, Prize("charm", name), x, y, won=name in options)


def _draw_plus_ones(painter: Painter, options: KitOptions, chosen: int, space: CardSpace) -> None:
    species = options[chosen]
    says = "plus_one_says" if species else "alone_says"
    if len(options) == 1:
        says = "plus_one_how"
    name = species and species_title(species)
    _draw_chosen(painter, chart_words("plus_one"), name, chart_words(says), space)
    for each, x, y in _draw_grid(painter, options, chosen, space):
        painter.sigil(each, x, y)


def _draw_chosen(
    painter: Painter, title: str, name: str | None, says: str, space: CardSpace
) -> None:
    writer, top = CardWriter(painter, space), _portrait_top(space)
    writer.title(title)
    draw_spotlight(painter, 0, top)
    writer.left, writer.top = BESIDE_PORTRAIT_PX, top + 5
    if name:
        writer.line(name)
    else:
        painter.enlarged(ICONS, "chart-none", PORTRAIT_PX // 2 - 1, top + PORTRAIT_PX // 2 - 1, 2)
    writer.paragraph(says)


def _draw_grid(
    painter: Painter, options: KitOptions, chosen: int, space: CardSpace
) -> list[tuple[str, int, int]]:
    """Returns each name with the middle of its cell, for its icon."""
    named: list[tuple[str, int, int]] = []
    if len(options) == 1:
        return named
    for index, (left, top, side, _) in kit_cells(len(options), chosen, space).items():
        if index == chosen:
            painter.rounded_rect(left - 1, top - 1, side + 1, side + 1, 1, HIGHLIGHT)
        colour = FOCUS if index == chosen else SECTION_HEADER
        painter.rounded_rect(left, top, side - 1, side - 1, 1, colour)
        x, y = left + (side - 1) // 2, top + (side - 1) // 2
        if name := options[index]:
            named.append((name, x, y))
        else:
            painter.icon("chart-none", 0, x, y)
    return named


def _portrait_top(space: CardSpace) -> int:
    return TITLE_HEIGHTS_PX[space.is_roomy] + 1

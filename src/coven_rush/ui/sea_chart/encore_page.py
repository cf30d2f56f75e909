"""The card's page for encores: a ladder with a house rule on each rung."""

from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.night_choice import TOP_ENCORE
from coven_rush.content.ui.font import CAPITAL_PX
from coven_rush.content.ui.sea_chart_texts import chart_words
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.sea_chart.card_writer import CardWriter
from coven_rush.ui.sea_chart.layout import CardSpace
from coven_rush.ui.theme import FOCUS, HIGHLIGHT, MUTED, PANEL_EDGE, SCROLL_HANDLE, TEXT
from coven_rush.ui.widgets.menu_row import Rect

HEAD_HEIGHTS_PX = (36, 76)
"""Above the ladder, on a small card and on a roomy one."""
RAILS_X = (3, 17)
RAIL_PX = 2
NUMBER_X = 25
RULE_X = 35
SHUT_OPACITY = 0.5


def rung_rects(space: CardSpace) -> list[Rect]:
    """From the ground, which is no encore, up."""
    rung_px = (space.height - HEAD_HEIGHTS_PX[space.is_roomy]) // (TOP_ENCORE + 1)
    tops = (space.height - (rung + 1) * rung_px for rung in range(TOP_ENCORE + 1))
    return [Rect(0, top, space.width, rung_px) for top in tops]


def draw_encore_page(
    painter: Painter, chosen: int, won: int, highest_open: int, space: CardSpace
) -> None:
    rules, rects = list(house_rules().values()), rung_rects(space)
    writer = CardWriter(painter, space)
    if space.is_roomy or not chosen:
        writer.title(chart_words("encores"))
        writer.paragraph(chart_words("encores_say"))
    else:
        writer.line(f"*{chart_words('encores')}*", chart_words("encores_say_briefly"))
    if chosen:
        writer.gap()
        writer.paragraph(f"*{rules[chosen - 1].name}:* {rules[chosen - 1].says}", TEXT)
    painter.rounded_rect(*rects[chosen], 1, FOCUS)
    painter.rects(RAILS_X, rects[-1].top, (RAIL_PX, space.height - rects[-1].top), SCROLL_HANDLE)
    names = [chart_words("no_encore"), *(rule.name for rule in rules)]
    for rung, (name, rect) in enumerate(zip(names, rects, strict=True)):
        applies = rung == chosen or 0 < rung < chosen
        top = rect.top + (rect.height - CAPITAL_PX) // 2
        colour = HIGHLIGHT if applies else MUTED
        opacity = 1 if rung <= highest_open else SHUT_OPACITY
        painter.text(name, RULE_X, top, colour, Align.LEFT, opacity=opacity)
        if rung:
            _draw_tread(painter, rect, climbed=applies)
            painter.text(str(rung), NUMBER_X, top, MUTED, Align.LEFT, opacity=opacity)
        if 0 < rung <= won or rung > highest_open:
            painter.icon("chart-tick" if rung <= won else "chart-lock", 0, rect.right - 7, top + 3)
    painter.icon("map-witch", 0, sum(RAILS_X) // 2 + 1, rects[chosen].bottom - 8)


def _draw_tread(painter: Painter, rung: Rect, *, climbed: bool) -> None:
    left, right = RAILS_X[0] + RAIL_PX, RAILS_X[1]
    thickness_px, colour = (2, HIGHLIGHT) if climbed else (1, PANEL_EDGE)
    painter.rect(left, rung.bottom - 2, (right - left, thickness_px), colour)

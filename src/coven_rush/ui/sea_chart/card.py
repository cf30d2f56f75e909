"""Draws all that lies round the chart: the card, the buttons and the line of hints."""

from coven_rush.content.tour.night_choice import Kit, tour_night
from coven_rush.content.ui.sea_chart_texts import chart_words, sea_chart_texts
from coven_rush.input.controls_snapshot import Controls
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.sea_chart.buttons import (
    draw_back_button,
    draw_row,
    draw_sail_button,
    draw_shut_button,
)
from coven_rush.ui.sea_chart.encore_page import draw_encore_page
from coven_rush.ui.sea_chart.island_page import draw_island_page, island_facts, shut_text
from coven_rush.ui.sea_chart.kit_pages import (
    charm_title,
    draw_charm_page,
    draw_plus_one_page,
    plus_one_title,
)
from coven_rush.ui.sea_chart.layout import KIT_ROWS, CardSpace, ChartFocus, SeaChartLayout
from coven_rush.ui.sea_chart.navigation import ChartNavigation
from coven_rush.ui.sea_chart.party_page import TonightsParty, draw_invitation, draw_party_page
from coven_rush.ui.theme import MUTED
from coven_rush.ui.widgets.shapes import draw_panel


def draw_card(
    painter: Painter,
    layout: SeaChartLayout,
    navigation: ChartNavigation,
    party: TonightsParty,
    seconds: float,
) -> None:
    draw_panel(painter, layout.card)
    inside = layout.inside_card
    if navigation.focus is ChartFocus.PARTY:
        space = CardSpace(inside.width, inside.height, layout.is_roomy)
        draw_party_page(painter, party, space, inside[:2], seconds)
    else:
        _draw_page(painter, layout, navigation, seconds)
        _draw_rows(painter, layout, navigation)
        _draw_sail(painter, layout, navigation)


def draw_footer(
    painter: Painter,
    layout: SeaChartLayout,
    navigation: ChartNavigation,
    party: TonightsParty,
    controls: Controls,
) -> None:
    back, note, focus = layout.back, layout.party, navigation.focus
    label = chart_words("back")
    painter.draw_cached(draw_back_button, label, back[2:], focus is ChartFocus.BACK, at=back[:2])
    painter.draw_cached(draw_invitation, party, *note[2:], focus is ChartFocus.PARTY, at=note[:2])
    texts = sea_chart_texts()
    hints = texts.pointer_hints if navigation.uses_pointer else texts.key_hints
    hint = layout_text(hints[_hint_key(navigation)], layout.hint.width, controls.menu_names)
    at = layout.hint.centre_x, layout.hint.top + 4
    painter.draw_cached(draw_rich_text, hint, MUTED, Align.CENTRE, at=at)


def _draw_page(
    painter: Painter, layout: SeaChartLayout, navigation: ChartNavigation, seconds: float
) -> None:
    selection, space = navigation.selection, navigation.page_space(layout)
    profile, island, at = selection.profile, selection.island.value, layout.inside_card[:2]
    match navigation.focus:
        case ChartFocus.ENCORE:
            rungs = profile.island(island).encores_won, profile.top_encore(island)
            painter.draw_cached(draw_encore_page, selection.encore.value, *rungs, space, at=at)
        case ChartFocus.PLUS_ONE:
            draw_plus_one_page(painter, selection.plus_one, space, at, seconds)
        case ChartFocus.CHARM:
            charm = selection.charm
            painter.draw_cached(draw_charm_page, charm.options, charm.index, space, at=at)
        case _:
            night = tour_night(island, Kit(charm=selection.charm.value), selection.encore.value)
            draw_island_page(painter, island_facts(profile, night), space, at, seconds)


def _draw_rows(painter: Painter, layout: SeaChartLayout, navigation: ChartNavigation) -> None:
    selection = navigation.selection
    values = {
        ChartFocus.ENCORE: str(selection.encore.value or chart_words("none")),
        ChartFocus.PLUS_ONE: plus_one_title(selection.plus_one.value),
        ChartFocus.CHARM: charm_title(selection.charm.value),
    }
    for row in navigation.rows:
        rect, has_choice = layout.control(row), navigation.options_of(row).has_choice
        label, focused = chart_words(row.name.lower()), row is navigation.focus
        value = values[row] if has_choice else chart_words("none_yet")
        painter.draw_cached(draw_row, label, value, has_choice, rect[2:], focused, at=rect[:2])


def _draw_sail(painter: Painter, layout: SeaChartLayout, navigation: ChartNavigation) -> None:
    selection, rect = navigation.selection, layout.control(ChartFocus.SAIL)
    draw, label = draw_sail_button, chart_words("sail")
    if not selection.can_sail:
        draw, label = draw_shut_button, shut_text(selection.island.value)
    painter.draw_cached(draw, label, rect[2:], navigation.focus is ChartFocus.SAIL, at=rect[:2])


def _hint_key(navigation: ChartNavigation) -> str:
    focus = navigation.focus
    if focus in KIT_ROWS:
        return "row" if navigation.options_of(focus).has_choice else "empty_row"
    is_shut = focus is ChartFocus.SAIL and not navigation.selection.can_sail
    return "shut" if is_shut else focus.name.lower()

"""The bedroom's hints: the line under the room, and the captions of the scroll and furniture."""

from coven_rush.gfx.colour import Rgb
from coven_rush.input.controls_snapshot import Controls
from coven_rush.ui.bedroom.layout import BedroomLayout
from coven_rush.ui.bedroom.main_menu import LINK_HELP, BedroomLink
from coven_rush.ui.bedroom.menu_panels import BedroomFocus, BedroomPanels
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import LINE_PX, RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_panel

NAVIGATION_HINT = "[left] dress   [down] menu   [move] walk"
MARGIN_PX = 4
"""Between a hint's text and the side of its shade."""
PROMPT_UP_PX = 17
TAG_GAP_PX = 9
"""Between the scroll and the tag that names its night."""
SHADE_OPACITY = 0.6
LABEL_OPACITY = 0.8


def draw_hint_line(
    painter: Painter,
    layout: BedroomLayout,
    panels: BedroomPanels,
    controls: Controls,
    *,
    ready: bool,
) -> None:
    """`ready` is whether the scroll is open."""
    names, footer = controls.menu_names, layout.footer
    width = footer.width - 2 * MARGIN_PX
    hint = layout_text(_hint_text(panels, controls, ready=ready), width, names)
    _draw_shaded(painter, hint, (footer.centre_x, footer.bottom - 1), MUTED, SHADE_OPACITY)

    prompt = layout_text(_prompt(panels, controls, ready=ready), width, names)
    centre_x = min(layout.scroll.centre_x, footer.right - 3 - prompt.width // 2)
    colour, top = TEXT if ready else MUTED, layout.scroll.top - PROMPT_UP_PX
    painter.draw_cached(draw_rich_text, prompt, colour, Align.CENTRE, at=(centre_x, top))
    # A hint of several lines may need the tag's place.
    if footer.bottom - hint.height >= layout.scroll.bottom:
        _draw_night_tag(painter, panels.options.chooser.label, layout.scroll)


def draw_furniture_label(painter: Painter, link: BedroomLink, bounds: Rect) -> None:
    label = layout_text(f"*{link.value}*", bounds.centre_x)
    _draw_shaded(painter, label, (bounds.centre_x, bounds.top - 2), TEXT, LABEL_OPACITY)


def _draw_night_tag(painter: Painter, label: str, scroll: Rect) -> None:
    width = text_width(label) + 2 * MARGIN_PX + 2
    tag = Rect(scroll.left - TAG_GAP_PX - width, scroll.bottom - LINE_PX - 1, width, LINE_PX)
    draw_panel(painter, tag)
    draw_arrowhead(painter, tag.right + 2, tag.top + tag.height // 2, 1, HIGHLIGHT)
    painter.text(label, tag.centre_x + 1, tag.top + 4, HIGHLIGHT)


def _draw_shaded(
    painter: Painter, text: RichText, foot: tuple[int, int], colour: Rgb, opacity: float
) -> None:
    """`foot` is the middle of the shade's bottom edge."""
    centre_x, bottom = foot
    width, height = text.width + 2 * MARGIN_PX, text.height + 1
    painter.rounded_rect(centre_x - width // 2, bottom - height, width, height, opacity)
    at = centre_x, bottom - height + 4
    painter.draw_cached(draw_rich_text, text, colour, Align.CENTRE, at=at)


def _prompt(panels: BedroomPanels, controls: Controls, *, ready: bool) -> str:
    if not ready:
        return "Loading…"
    if controls.pointer:
        return "*Click* to cast"
    return "" if panels.menu else "[confirm] to cast"


def _hint_text(panels: BedroomPanels, controls: Controls, *, ready: bool) -> str:
    if panels.options.message:
        return panels.options.message
    if panels.hovered_link:
        return LINK_HELP[panels.hovered_link]
    if panels.menu and panels.menu.focus.help:
        return panels.menu.focus.help
    if panels.focus is BedroomFocus.ROOM:
        return "[move] walk   [back] back"
    if controls.pointer:
        return "Dress her, then click the scroll" if ready else "The scroll will open soon"
    return "[confirm] choose   [back] back" if panels.menu else NAVIGATION_HINT

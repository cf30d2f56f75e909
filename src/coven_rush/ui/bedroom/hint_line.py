"""The bedroom's hints: the line under the room, and the caption over the scroll."""

from coven_rush.input.controls_snapshot import Controls
from coven_rush.ui.bedroom.layout import BedroomLayout
from coven_rush.ui.bedroom.menu_panels import BedroomFocus, BedroomPanels
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import MUTED, TEXT

ARROWS = {"left": "←", "down": "↓", "up": "↑"}
"""Labels that suit both the arrow keys and a d-pad."""
NAVIGATION_HINT = "[left] dress   [down] menu   [up] walk"
CAPTION_UP_PX = 17
SHADE_OPACITY = 0.6


def draw_hint_line(
    painter: Painter,
    layout: BedroomLayout,
    panels: BedroomPanels,
    controls: Controls,
    *,
    ready: bool,
) -> None:
    """`ready` is whether the scroll is open."""
    names, footer = {**controls.names, **ARROWS}, layout.footer
    hint = layout_text(_hint_text(panels, controls, ready=ready), footer.width, names)
    width = hint.width + 8
    painter.rounded_rect(
        footer.centre_x - width // 2, footer.top - 2, width, footer.height + 1, SHADE_OPACITY
    )
    painter.draw_cached(
        draw_rich_text, hint, MUTED, Align.CENTRE, at=(footer.centre_x, footer.top + 2)
    )

    caption = layout_text(_caption(panels, controls) if ready else "Loading…", footer.width, names)
    centre_x = min(layout.scroll.centre_x, footer.right - 3 - caption.width // 2)
    colour, top = TEXT if ready else MUTED, layout.scroll.top - CAPTION_UP_PX
    painter.draw_cached(draw_rich_text, caption, colour, Align.CENTRE, at=(centre_x, top))


def _caption(panels: BedroomPanels, controls: Controls) -> str:
    if controls.pointer:
        return "*Click* to cast"
    return "" if panels.menu else "[confirm] to cast"


def _hint_text(panels: BedroomPanels, controls: Controls, *, ready: bool) -> str:
    if panels.message:
        return panels.message
    if panels.menu and panels.menu.focus.help:
        return panels.menu.focus.help
    if panels.focus is BedroomFocus.ROOM:
        return "[move] walk   [back] back"
    if controls.pointer:
        return "Dress her, then click the scroll" if ready else "The scroll will open soon"
    return "[confirm] choose   [back] back" if panels.menu else NAVIGATION_HINT

"""The line under the room, which says what to do next."""

from coven_rush.input.controls import Controls
from coven_rush.ui.bedroom.layout import Layout
from coven_rush.ui.bedroom.panel_focus import Focus, Panels
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.rich_text import draw_phrase, phrase
from coven_rush.ui.theme import MUTED, TEXT

ARROWS = {"left": "←", "down": "↓", "up": "↑"}
"""Keys, or a pad's."""
WAYS = "[left] dress   [down] menu   [up] walk"
CAPTION_UP_PX = 17
SHADE_OPACITY = 0.6


def draw_foot(pen: Pen, layout: Layout, panels: Panels, controls: Controls, *, ready: bool) -> None:
    """`ready` is whether the scroll is open."""
    names, foot = {**controls.names, **ARROWS}, layout.foot
    advice = phrase(_advice(panels, controls, ready=ready), foot.width, names)
    width = advice.width + 8
    pen.panel(foot.middle - width // 2, foot.top - 2, width, foot.height + 1, SHADE_OPACITY)
    pen.stamp(draw_phrase, advice, MUTED, Align.CENTRE, at=(foot.middle, foot.top + 2))

    caption = phrase(_caption(panels, controls) if ready else "Loading…", foot.width, names)
    middle = min(layout.scroll.middle, foot.right - 3 - caption.width // 2)
    ink, top = TEXT if ready else MUTED, layout.scroll.top - CAPTION_UP_PX
    pen.stamp(draw_phrase, caption, ink, Align.CENTRE, at=(middle, top))


def _caption(panels: Panels, controls: Controls) -> str:
    if controls.pointer:
        return "*Click* to cast"
    return "" if panels.menu else "[confirm] to cast"


def _advice(panels: Panels, controls: Controls, *, ready: bool) -> str:
    if panels.message:
        return panels.message
    if panels.menu and panels.menu.focus.help:
        return panels.menu.focus.help
    if panels.focus is Focus.ROOM:
        return "[move] walk   [back] back"
    if controls.pointer:
        return "Dress her, then click the scroll" if ready else "The scroll will open soon"
    return "[confirm] choose   [back] back" if panels.menu else WAYS

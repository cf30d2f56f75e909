"""The line under the room, which says what to do next."""

from coven_rush.ui.controls import Controls
from coven_rush.ui.creator.layout import Layout
from coven_rush.ui.creator.panels import Focus, Panels
from coven_rush.ui.pen import CREAM, MUTED, NIGHT, Pen, text_width

WAYS = "*left* dress · *down* menu · *up* walk"
REPLACES = "A new night replaces the saved one · *down* menu"
CAPTION_UP_PX = 15


def draw_foot(pen: Pen, layout: Layout, panels: Panels, controls: Controls, *, ready: bool) -> None:
    """`ready` is whether the scroll is open."""
    words, foot = _advice(panels, controls, ready=ready).format_map(controls.names), layout.foot
    width = text_width(words) + 8
    pen.box(foot.middle - width // 2, foot.top, (width, foot.height - 2), NIGHT, 0.6)
    pen.text(words, foot.middle, foot.top + 3, MUTED)

    caption = _caption(panels, controls).format_map(controls.names) if ready else "Loading..."
    right = min(layout.scroll.middle, foot.right - 3 - text_width(caption) // 2)
    pen.text(caption, right, layout.scroll.top - CAPTION_UP_PX, CREAM if ready else MUTED)


def _caption(panels: Panels, controls: Controls) -> str:
    if controls.pointer:
        return "*Click* to cast"
    return "" if panels.menu else "*{confirm}* to cast"


def _advice(panels: Panels, controls: Controls, *, ready: bool) -> str:
    if panels.menu:
        usual = "*{confirm}* choose · *{back}* back"
        if controls.pointer:
            usual = "Click the scroll to begin" if ready else "The scroll will open soon"
        return panels.menu.focus.help or usual
    if panels.has_a_save and panels.focus is Focus.SCROLL:
        return REPLACES
    cast = "*{confirm}* cast · " * ready
    if panels.focus is Focus.ROOM:
        return f"{cast}*{{move}}* walk · *{{back}}* back"
    return cast + WAYS

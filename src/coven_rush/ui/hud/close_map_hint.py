"""Names the control that closes the map."""

from coven_rush.gfx.projection import is_tall
from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.element import CORNER_PX, FOOT_PX, HudElement, HudLayout
from coven_rush.ui.menus.corner_buttons import buttons_room
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.rich_text import draw_phrase, phrase
from coven_rush.ui.theme import MUTED
from coven_rush.view.frame_context import Moment


class CloseMapHint(HudElement):
    def __init__(self) -> None:
        self._controls = Controls()

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        self._controls = controls

    def draw_over_map(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        text = phrase("[map] close", layout.width, self._controls.names)
        if is_tall(layout.size):
            align, place = Align.LEFT, (CORNER_PX, layout.height - FOOT_PX + 2)
        else:
            right = buttons_room(layout.size).left if self._controls.pointer else layout.width
            align, place = Align.RIGHT, (right - CORNER_PX, 2 * CORNER_PX)
        pen.stamp(draw_phrase, text, MUTED, align, at=place)

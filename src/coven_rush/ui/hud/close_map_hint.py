"""The HUD's hint that names the control that closes the map."""

from coven_rush.gfx.viewport import is_tall
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.hud.element import CORNER_PX, FOOTER_PX, HudElement, HudLayout
from coven_rush.ui.menus.corner_buttons import buttons_bounds
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import MUTED
from coven_rush.view.frame_context import FrameContext


class CloseMapHint(HudElement):
    def __init__(self) -> None:
        self._controls = Controls()

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        self._controls = controls

    def draw_over_map(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        text = layout_text("[map] close", layout.width, self._controls.names)
        if is_tall(layout.size):
            align, place = Align.LEFT, (CORNER_PX, layout.height - FOOTER_PX + 2)
        else:
            right = buttons_bounds(layout.size).left if self._controls.pointer else layout.width
            align, place = Align.RIGHT, (right - CORNER_PX, 2 * CORNER_PX)
        painter.draw_cached(draw_rich_text, text, MUTED, align, at=place)

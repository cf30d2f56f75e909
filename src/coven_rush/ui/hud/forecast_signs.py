"""The signs that stand over the next stones, and say whether each will hold."""

from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.rules.night.forecast import ForecastVerdict
from coven_rush.ui.hud.edge_pointers import to_canvas, witch_on_canvas
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.stone_forecasts import ForecastNote, StoneForecasts
from coven_rush.ui.theme import ALARM, FRIENDLY, HIGHLIGHT, MUTED, PANEL, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect
from coven_rush.view.drops.timing import card_opacity
from coven_rush.view.easing import smoothing, smoothstep
from coven_rush.view.frame_context import FrameContext

VERDICT_COLOURS = {
    ForecastVerdict.HOLD: FRIENDLY,
    ForecastVerdict.CLOSE: HIGHLIGHT,
    ForecastVerdict.FALL: ALARM,
}
STONE_TOP_M = 4.0
POST_PX = 22
"""From the stone's top to the sign, which leaves space for a pointer's marker."""
HANGS_PX = 44
"""From the stone's top to a sign that hangs below it, and clear of its guards."""
HEIGHT_PX = 30
PADDING_PX = 5
ICON_PX = 15
WAVE_GAP_PX = 7
VERDICT_DOWN_PX = 6
REASON_DOWN_PX = 18
PANEL_OPACITY = 0.85
FADE_PX = 12
"""A sign fades over this distance as it nears the edge, the rest of the HUD or the witch."""
WITCH_HEIGHT_PX = 50
LIFT_LAG_S = 0.12
OVER_WITCH_OPACITY = 0.2


class ForecastSigns(HudElement):
    def __init__(self, forecasts: StoneForecasts) -> None:
        self._forecasts = forecasts
        self._lifts_px: dict[int, float] = {}
        """By area, how far each sign has risen to stay clear of her."""
        self._drawn_s = 0.0

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        projection, witch = layout.projection, _witch_bounds(frame, layout)
        easing, self._drawn_s = smoothing(frame.seconds - self._drawn_s, LIFT_LAG_S), frame.seconds
        for note in self._forecasts.notes:
            stone = frame.game.island.areas[note.area].stone
            if (stone.y - projection.y) * projection.scale * GROUND_SQUASH > projection.horizon:
                continue
            x, y = to_canvas(projection, stone.x, stone.y, STONE_TOP_M)
            if 0 < x < layout.width and 0 < y < layout.height + POST_PX:
                bounds = _resting_bounds(frame, layout, note, round(x), round(y))
                in_the_way = not _hangs(frame) and bounds.gap_to(witch) < FADE_PX
                wanted_px = bounds.bottom + FADE_PX - witch.top if in_the_way else 0
                lift_px = self._lifts_px.get(note.area, wanted_px)
                self._lifts_px[note.area] = lift_px = lift_px + (wanted_px - lift_px) * easing
                bounds = bounds._replace(top=bounds.top - round(lift_px))
                _place_sign(painter, frame, layout, note, round(x), bounds)


def _witch_bounds(frame: FrameContext, layout: HudLayout) -> Rect:
    x, y = witch_on_canvas(layout.projection, frame)
    return Rect(round(x), round(y) - WITCH_HEIGHT_PX, 1, WITCH_HEIGHT_PX)


def _hangs(frame: FrameContext) -> bool:
    """Aloft, the place above a stone is where she hovers, so there the sign hangs below it."""
    return frame.altitude > 0.5


def _resting_bounds(
    frame: FrameContext, layout: HudLayout, note: ForecastNote, x: int, y: int
) -> Rect:
    """Near the canvas's sides it slides along its post, so that it stays whole."""
    width = _width_of(note)
    left = min(max(x - width // 2, 0), layout.width - width)
    return Rect(left, y + HANGS_PX if _hangs(frame) else y - POST_PX - HEIGHT_PX, width, HEIGHT_PX)


def _place_sign(
    painter: Painter,
    frame: FrameContext,
    layout: HudLayout,
    note: ForecastNote,
    x: int,
    bounds: Rect,
) -> None:
    gaps = [bounds.gap_to(other) for other in layout.taken]
    edges = (x, layout.width - x, bounds.top, layout.height - bounds.top - HEIGHT_PX // 2)
    opacity = smoothstep(min(*edges, *gaps), 0.0, FADE_PX)
    opacity *= abs(2 * frame.altitude - 1) * card_opacity(frame)

    witch, hangs = _witch_bounds(frame, layout), _hangs(frame)
    opacity *= max(OVER_WITCH_OPACITY, smoothstep(bounds.gap_to(witch), 0.0, FADE_PX))
    post_at = (x, bounds.top - 1 if hangs else bounds.bottom)
    painter.draw_cached(_draw_post, note.verdict, -1 if hangs else 1, at=post_at, opacity=opacity)
    painter.draw_cached(_draw_sign, note, at=(bounds.left, bounds.top), opacity=opacity)
    if opacity > 0.5:
        layout.taken.append(bounds)


def _wave_text(note: ForecastNote) -> str:
    return f"wave {note.wave}"


def _width_of(note: ForecastNote) -> int:
    heading_px = ICON_PX + text_width(note.words) + WAVE_GAP_PX + text_width(_wave_text(note))
    return max(heading_px, text_width(note.reason)) + 2 * PADDING_PX


def _draw_post(painter: Painter, verdict: ForecastVerdict, down: int) -> None:
    """Dotted, so that it is not taken for a leash or the ley line. `down` is 1, or -1 for up."""
    colour = VERDICT_COLOURS[verdict]
    painter.rects((-2, -1), (0, down), ((5, 1), (3, 1)), colour)
    painter.rects(0, range(2 * down, POST_PX * down, 3 * down), (1, 1), colour)


def _draw_sign(painter: Painter, note: ForecastNote) -> None:
    width, colour = _width_of(note), VERDICT_COLOURS[note.verdict]
    draw_rounded_rect(painter, Rect(0, 0, width, HEIGHT_PX), PANEL, PANEL_OPACITY)
    painter.rects(1, (0, HEIGHT_PX - 1), (width - 2, 1), colour)
    painter.rects((0, width - 1), 1, (1, HEIGHT_PX - 2), colour)
    painter.icon(note.icon, 0, PADDING_PX + 5, VERDICT_DOWN_PX + 3)
    painter.text(note.words, PADDING_PX + ICON_PX, VERDICT_DOWN_PX, colour, Align.LEFT)
    painter.text(_wave_text(note), width - PADDING_PX + 1, VERDICT_DOWN_PX, MUTED, Align.RIGHT)
    painter.text(note.reason, width // 2 + 1, REASON_DOWN_PX, TEXT)

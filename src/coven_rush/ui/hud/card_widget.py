"""Message cards: the panels that lessons, advice, prompts and warnings are written on."""

from collections.abc import Mapping
from enum import IntEnum, auto

from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import ALARM, HIGHLIGHT, MUTED, TEXT, WARNING_PANEL
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel, draw_rounded_rect
from coven_rush.view.easing import ease_out_back, smoothstep

MAX_TEXT_WIDTH_PX = 350
PADDING_PX = 8
EDGE_PX = 4
"""Kept clear on either side of a card."""
TEXT_DOWN_PX = 7
MARGINS_PX = 6
"""The margins above and below the text, added together."""
QUIET_OPACITY = 0.55
FADE_S = 0.3
RISE_PX = 5
CELEBRATION_S = 0.6
CELEBRATION_RISE_PX = 14
CELEBRATION_SPARKS = 7


class CardStyle(IntEnum):
    LESSON = auto()
    QUIET = auto()
    OFFER = auto()
    """The same faint background as `QUIET`, with bright text."""
    WARNING = auto()


class MessageCard:
    """The card at the bottom of the canvas. It slides in, fades out and can throw sparks."""

    def __init__(self) -> None:
        self._name = ""
        self._text = ""
        self._key_names: Mapping[str, str] = {}
        self._style = CardStyle.QUIET
        self._changed_s = 0.0
        self._celebrated_s = -CELEBRATION_S

    def show(
        self, name: str, text: str, key_names: Mapping[str, str], style: CardStyle, seconds: float
    ) -> None:
        """New text under the same `name` replaces the old without sliding in again."""
        if name != self._name:
            self._changed_s = seconds
        self._name, self._text, self._key_names, self._style = name, text, key_names, style

    def hide(self, seconds: float) -> None:
        if self._name:
            self._name, self._changed_s = "", seconds

    def celebrate(self, seconds: float) -> None:
        self._celebrated_s = seconds

    def draw(self, painter: Painter, seconds: float, width: int, bottom: int) -> Rect | None:
        """Draws centred on a canvas of this `width`. Returns the card's bounds, if it is shown."""
        progress = (seconds - self._changed_s) / FADE_S
        if not self._text or (progress >= 1 and not self._name):
            return None
        opacity = smoothstep(progress, 0.0, 1.0) if self._name else smoothstep(progress, 1.0, 0.0)
        offset_y = round(RISE_PX * (1 - ease_out_back(progress))) if self._name else 0
        rich_text = layout_text(self._text, max_text_width(width), self._key_names)
        top = bottom - card_height(rich_text) + offset_y
        bounds = draw_card(painter, rich_text, self._style, width // 2, top, opacity)
        if (celebration := (seconds - self._celebrated_s) / CELEBRATION_S) < 1:
            for spark in range(CELEBRATION_SPARKS):
                x = bounds.left + bounds.width * (spark + 0.5) / CELEBRATION_SPARKS
                y = bounds.top - CELEBRATION_RISE_PX * celebration * (1 + spark % 2) / 2
                painter.icon("spark", int(4 * celebration), x, y, HIGHLIGHT)
        return bounds


def max_text_width(width: int) -> int:
    """The widest line of text whose card fits in this `width`."""
    return min(MAX_TEXT_WIDTH_PX, width - 2 * (PADDING_PX + EDGE_PX))


def card_height(rich_text: RichText) -> int:
    return rich_text.height + MARGINS_PX


def draw_card(
    painter: Painter,
    rich_text: RichText,
    style: CardStyle,
    centre_x: int,
    top: int,
    opacity: float = 1,
) -> Rect:
    """Returns the card's bounds."""
    width = rich_text.width + 2 * PADDING_PX
    painter.draw_cached(
        _draw_card_body, rich_text, style, width, at=(centre_x, top), opacity=opacity
    )
    return Rect(centre_x - width // 2, top, width, card_height(rich_text))


def _draw_card_body(painter: Painter, rich_text: RichText, style: CardStyle, width: int) -> None:
    bounds = Rect(-(width // 2), 0, width, card_height(rich_text))
    match style:
        case CardStyle.LESSON:
            draw_panel(painter, bounds)
        case CardStyle.QUIET | CardStyle.OFFER:
            painter.rounded_rect(
                bounds.left + 2, 2, bounds.width - 4, bounds.height - 4, QUIET_OPACITY
            )
        case CardStyle.WARNING:
            draw_rounded_rect(painter, bounds, ALARM)
            draw_rounded_rect(
                painter,
                Rect(bounds.left + 1, 1, bounds.width - 2, bounds.height - 2),
                WARNING_PANEL,
            )
    colour = MUTED if style is CardStyle.QUIET else TEXT
    painter.draw_cached(draw_rich_text, rich_text, colour, Align.CENTRE, at=(0, TEXT_DOWN_PX))

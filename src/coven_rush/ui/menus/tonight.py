"""What the pause menu tells of a night of the Tour: beside it if there is room, and on a page."""

from collections.abc import Callable

from coven_rush.content.ui.hud_text_and_colours import brief_texts
from coven_rush.ui.menus.page_stack import MARGIN_PX, PAGE_OPACITY, TITLE_PX, MenuPage
from coven_rush.ui.night_brief import NightBrief
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import LINE_PX, RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import ACCENT, HIGHLIGHT, MUTED, TEXT, TRACK
from coven_rush.ui.widgets.button_rows import ButtonRow
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_panel

ROW_TEXT_PX = 224
"""What a page's row holds on the narrowest canvas."""
ROW_TEXT_DOWN_PX = 4
CODE_PX = 24
GAP_PX = 6
COPY_HELP = "Whoever pastes it in their bedroom plays this same night"


class ParagraphRow(MenuRow):
    """It takes the focus, so that keys and pads can scroll a long page."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._text = layout_text(text, ROW_TEXT_PX)
        self.height = self._text.height

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        at = (rect.left + PADDING_PX, rect.top + ROW_TEXT_DOWN_PX)
        painter.draw_cached(
            draw_rich_text, self._text, TEXT if focused else MUTED, Align.LEFT, at=at
        )


def tonight_page(brief: NightBrief, copy: Callable[[str], bool]) -> MenuPage:
    """`copy` puts text on the clipboard, and says whether that worked."""

    def copy_code() -> None:
        button.help = "*Copied*" if copy(brief.code) else "*Not copied:* the clipboard is busy"

    button = ButtonRow("Copy code", copy_code, lambda: brief.code, help=COPY_HELP)
    paragraphs = filter(None, (brief.occasion, brief.goal, *brief.details))
    rows = [ParagraphRow(text) for text in paragraphs]
    return MenuPage(brief.title, [button, *rows] if brief.code else rows)


def draw_tonight_note(brief: NightBrief, painter: Painter, rect: Rect) -> None:
    size = (rect.width, rect.height)
    painter.draw_cached(_draw_note, brief, size, at=(rect.left, rect.top))


def _draw_note(painter: Painter, brief: NightBrief, size: tuple[int, int]) -> None:
    width, height = size
    text_px, top = width - 2 * MARGIN_PX, TITLE_PX + ROW_TEXT_DOWN_PX
    draw_panel(painter, Rect(0, 0, width, height), opacity=PAGE_OPACITY)
    painter.text(brief.title, MARGIN_PX, MARGIN_PX, HIGHLIGHT, Align.LEFT, large=True)
    painter.text(brief.occasion, width - MARGIN_PX, MARGIN_PX + PADDING_PX, ACCENT, Align.RIGHT)
    goal = layout_text(brief.goal, text_px)
    painter.draw_cached(draw_rich_text, goal, TEXT, Align.LEFT, at=(MARGIN_PX, top))
    top += goal.height + GAP_PX
    details = _details_within(brief, text_px, height - CODE_PX - top + LINE_PX // 2)
    painter.draw_cached(draw_rich_text, details, MUTED, Align.LEFT, at=(MARGIN_PX, top))
    if brief.code:
        painter.rect(MARGIN_PX, height - CODE_PX + ROW_TEXT_DOWN_PX, (text_px, 1), TRACK)
        code = brief_texts().code.format(code=brief.code)
        painter.text(code, width // 2, height - CODE_PX + MARGIN_PX, MUTED)


def _details_within(brief: NightBrief, width: int, height: int) -> RichText:
    details = layout_text("\n".join(brief.details), width)
    if details.height <= height:
        return details
    return layout_text("\n".join(brief.short_details), width)

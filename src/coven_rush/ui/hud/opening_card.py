"""The card that opens a night of the Tour, with its island, its goal and its twist."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud import clock
from coven_rush.ui.hud.card_widget import EDGE_PX
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.night_brief import NightBrief, night_brief
from coven_rush.ui.night_queries import is_first_night
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import RichText, draw_rich_text, layout_text, wrap_lines
from coven_rush.ui.theme import ACCENT, FESTIVE_BUNTING, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import SWAG_PX, draw_bunting, draw_panel
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

SHOWN_AT_LEAST_S = 7.0
"""So that it is read by a player who comes from the bedroom with a key already down."""
FIRST_SHOWN_AT_LEAST_S = 3.0
"""The first night's card has few words, and may hide the baby that she is sent to."""
FADE_S = 0.5
TOP_PX = clock.HEIGHT_PX + 4
MAX_WIDTH_PX = 400
PADDING_PX = 10
BUNTING_PX = 20
HEADING_PX = 13
LARGE_LINE_PX = 20
OCCASION_DOWN_PX = 5
MOST_HEIGHT_FRACTION = 0.37
"""Of the canvas. A taller card would cover her, so it then only names the house rules."""


class OpeningFace(NamedTuple):
    """All that decides how the card is drawn, and so the key by which it is cached."""

    heading: str
    large_lines: tuple[str, ...]
    occasion: str
    """Beside the large line."""
    goal: RichText | None
    """None if the large lines are the goal."""
    details: RichText

    @property
    def width(self) -> int:
        large_px = max(text_width(line, large=True) for line in self.large_lines)
        if self.occasion:
            # On both sides, so that the large line stays in the middle.
            large_px += 2 * (text_width(self.occasion) + PADDING_PX)
        goal_px = self.goal.width if self.goal else 0
        return max(large_px, goal_px, self.details.width) + 2 * PADDING_PX

    @property
    def height(self) -> int:
        titles_px = HEADING_PX * bool(self.heading) + LARGE_LINE_PX * len(self.large_lines)
        goal_px = self.goal.height if self.goal else 0
        return BUNTING_PX + titles_px + goal_px + self.details.height


class OpeningCard(HudElement):
    """It stays until she moves."""

    def __init__(self) -> None:
        self._brief: NightBrief | None = None
        self.is_dismissed = False

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        game = frame.game
        if self.is_dismissed or not game.tour or not _opacity(game):
            self._brief = None
        elif self._brief is None:
            self._brief = night_brief(game, game.tour)

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        if self._brief is None:
            return
        face = _face(self._brief, layout.size, is_first=is_first_night(frame.game))
        bounds = Rect((layout.width - face.width) // 2, TOP_PX, face.width, face.height)
        if (status := layout.witch_status) and status.gap_to(bounds) < 0:
            bounds = bounds._replace(top=status.bottom + 2)
        at = (bounds.left, bounds.top)
        painter.draw_cached(_draw_face, face, at=at, opacity=_opacity(frame.game))
        layout.taken.append(bounds)


def _opacity(game: Game) -> float:
    if game.party_over:
        return 0.0
    if game.stepped_off_at == NEVER:
        return 1.0
    at_least_s = FIRST_SHOWN_AT_LEAST_S if is_first_night(game) else SHOWN_AT_LEAST_S
    fades_at_s = max(at_least_s, seconds_in(game.stepped_off_at))
    return 1 - smoothstep(seconds_in(game.steps) - fades_at_s, 0.0, FADE_S)


@lru_cache(maxsize=1)
def _face(brief: NightBrief, canvas_size: tuple[int, int], *, is_first: bool) -> OpeningFace:
    width = min(MAX_WIDTH_PX, canvas_size[0] - 2 * (EDGE_PX + PADDING_PX))
    details = layout_text("\n".join(brief.details), width)
    if is_first:
        # Large letters are twice as wide.
        return OpeningFace(brief.title, wrap_lines(brief.goal, width // 2), "", None, details)
    face = OpeningFace("", (brief.title,), brief.occasion, layout_text(brief.goal, width), details)
    if face.width > width + 2 * PADDING_PX:
        face = face._replace(heading=brief.occasion, occasion="")
    if face.height > canvas_size[1] * MOST_HEIGHT_FRACTION:
        return face._replace(details=layout_text("\n".join(brief.short_details), width))
    return face


def _draw_face(painter: Painter, face: OpeningFace) -> None:
    centre_x, top = face.width // 2, BUNTING_PX
    draw_panel(painter, Rect(0, 0, face.width, face.height))
    strung_px = face.width - face.width % SWAG_PX
    bunting_at = (centre_x + strung_px // 2, 1)
    painter.draw_cached(draw_bunting, strung_px, FESTIVE_BUNTING, at=bunting_at)
    if face.heading:
        painter.text(face.heading, centre_x, top, ACCENT)
        top += HEADING_PX
    for line in face.large_lines:
        painter.text(line, centre_x, top, HIGHLIGHT, large=True)
        beside_x = centre_x + text_width(line, large=True) // 2 + PADDING_PX
        painter.text(face.occasion, beside_x, top + OCCASION_DOWN_PX, ACCENT, Align.LEFT)
        top += LARGE_LINE_PX
    if face.goal:
        painter.draw_cached(draw_rich_text, face.goal, TEXT, Align.CENTRE, at=(centre_x, top))
        top += face.goal.height
    painter.draw_cached(draw_rich_text, face.details, MUTED, Align.CENTRE, at=(centre_x, top))

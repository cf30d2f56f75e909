"""`ResultsPage`: the results, from their fading in to the press of a button."""

from collections.abc import Mapping, Sequence

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.night.endings import soundsystems_by_dawn
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.ui.hud.card_widget import CardStyle, card_height, draw_card
from coven_rush.ui.hud.element import FOOTER_PX
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.results import timing
from coven_rush.ui.results.buttons import (
    WHEN_ASKED,
    WHEN_UNASKED,
    ResultsButton,
    ResultsButtons,
    ResultsChoice,
)
from coven_rush.ui.results.decorations import draw_confetti, draw_fairy_lights, draw_sky
from coven_rush.ui.results.favour_rows import draw_favour_rows, favour_rows_of
from coven_rush.ui.results.heading import draw_heading
from coven_rush.ui.results.layout import ResultsLayout, results_layout
from coven_rush.ui.results.panels import draw_friend, draw_score
from coven_rush.ui.results.route_picture import RoutePicture
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

PROMPT = "[pause] for the results"
STAR_SOUNDS = ("first-star", "second-star", "third-star")
ADVICE_MARGIN_PX = 14


class ResultsPage:
    def __init__(
        self, game: Game, summary: NightSummary, buttons: Sequence[ResultsButton], *, asked: bool
    ) -> None:
        """Unless the player `asked` for them, her hands may still be busy with the night."""
        self.summary = summary
        self.buttons = ResultsButtons(buttons, WHEN_ASKED if asked else WHEN_UNASKED)
        self.cues: list[str] = []
        """The names of the sounds to play for the last frame."""
        self._island = game.island
        lost = summary.outcome is Outcome.PARTY_OVER
        self._planned = soundsystems_by_dawn(game) if lost else len(summary.end.stones)
        self._route: RoutePicture | None = None
        self._age_s = 0.0
        self._pointer: tuple[float, float] | None = None

    def update(
        self, elapsed_s: float, controls: Controls, canvas_size: tuple[int, int]
    ) -> ResultsChoice | None:
        before_s, self._age_s = self._age_s, self._age_s + elapsed_s
        self._pointer = controls.pointer
        self.cues = [
            sound
            for star, sound in enumerate(STAR_SOUNDS[: self.summary.end.stars])
            if before_s < timing.star_lands_s(star) <= self._age_s
        ]
        return self.buttons.update(elapsed_s, controls, self._layout(canvas_size))

    def draw(self, painter: Painter, canvas_size: tuple[int, int], *, flashes: bool) -> None:
        layout, summary, age_s = self._layout(canvas_size), self.summary, self._age_s
        draw_sky(painter, canvas_size, summary.outcome, timing.fraction_done(age_s, 0.0))
        drawn = timing.fraction_done(age_s, timing.ROUTE_FROM_S, timing.ROUTE_S)
        if layout.roomy:
            held = summary.end.soundsystems / max(1, len(summary.end.stones))
            draw_fairy_lights(painter, canvas_size[0], held * drawn)
        if (falling_s := age_s - timing.star_lands_s(0)) > 0:
            # Lower down, a scrap would pass for a mark in the hint.
            draw_confetti(
                painter, (canvas_size[0], layout.advice.bottom), summary.end.stars, falling_s
            )
        for rect in (layout.route, layout.score, layout.friend):
            draw_panel(painter, rect)
        # Laying the route out takes a few milliseconds, so the busy first frame leaves it out.
        if age_s > 0:
            self._route_in(layout.route).draw(painter, drawn)
        draw_score(painter, summary, layout.score, age_s)
        draw_friend(painter, summary, layout.friend, layout.dancer_px, age_s)
        draw_favour_rows(painter, summary, layout.favour_rows, age_s)
        advised = timing.fraction_done(age_s, timing.ADVICE_S)
        painter.draw_cached(_draw_advice, summary.advice, layout.advice, opacity=advised)
        draw_heading(painter, summary, layout, age_s, flashes=flashes)
        self.buttons.draw(painter, layout)
        if self._pointer:
            painter.icon("pointer", 0, *self._pointer)

    def _route_in(self, rect: Rect) -> RoutePicture:
        if self._route is None or self._route.rect != rect:
            self._route = RoutePicture(self._island, self.summary.end, self._planned, rect)
        return self._route

    def _layout(self, canvas_size: tuple[int, int]) -> ResultsLayout:
        return results_layout(
            canvas_size, len(self.buttons.buttons), len(favour_rows_of(self.summary))
        )


def _draw_advice(painter: Painter, advice: str, rect: Rect) -> None:
    draw_panel(painter, rect)
    text = layout_text(advice, rect.width - ADVICE_MARGIN_PX)
    at = rect.centre_x, rect.top + (rect.height - text.height) // 2 + 4
    painter.draw_cached(draw_rich_text, text, TEXT, Align.CENTRE, at=at)


def draw_results_prompt(
    painter: Painter, canvas_size: tuple[int, int], names: Mapping[str, str]
) -> None:
    width, height = canvas_size
    text = layout_text(PROMPT, width, names)
    draw_card(painter, text, CardStyle.QUIET, width // 2, height - FOOTER_PX - card_height(text))

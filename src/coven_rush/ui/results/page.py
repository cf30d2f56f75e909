"""`ResultsPage`: the results, from their fading in to the press of a button."""

from collections.abc import Mapping, Sequence

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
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
from coven_rush.ui.results.gains_panel import draw_gains
from coven_rush.ui.results.heading import draw_heading
from coven_rush.ui.results.layout import ResultsLayout, results_layout
from coven_rush.ui.results.next_prize_list import draw_next_prizes
from coven_rush.ui.results.panels import draw_friend, draw_score
from coven_rush.ui.results.prize_stage import PrizeStage, draw_prize_to_win
from coven_rush.ui.results.route_picture import RoutePicture
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.toolbar import Leaf, ResultsToolbar
from coven_rush.ui.results.winnings import Winnings
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

PROMPT = "[pause] for the results"
STAR_SOUNDS = ("first-star", "second-star", "third-star")
ADVICE_MARGIN_PX = 14


class ResultsPage:
    """One leaf tells of the night. A night that is credited has another, of its prizes."""

    def __init__(
        self,
        game: Game,
        summary: NightSummary,
        buttons: Sequence[ResultsButton],
        winnings: Winnings | None = None,
        *,
        asked: bool,
    ) -> None:
        """Unless the player `asked` for them, her hands may still be busy with the night."""
        self.summary, self.winnings = summary, winnings
        self.buttons = ResultsButtons(buttons, WHEN_ASKED if asked else WHEN_UNASKED)
        self.toolbar = _toolbar_for(summary, winnings)
        prizes = winnings.prizes if winnings else ()
        self.stage = PrizeStage(prizes, summary.end.stars) if prizes else None
        self.cues: list[str] = []
        """The names of the sounds to play for the last frame."""
        self._island = game.island
        lost = summary.outcome is Outcome.PARTY_OVER
        self._planned = soundsystems_by_dawn(game) if lost else len(summary.end.stones)
        self._route: RoutePicture | None = None
        self._age_s = 0.0
        self._leaf_ages_s = dict.fromkeys(Leaf, 0.0)
        """Each leaf plays its show when it is first turned to."""
        self._controls = Controls()

    def update(
        self, elapsed_s: float, controls: Controls, canvas_size: tuple[int, int]
    ) -> ResultsChoice | None:
        before_s, self._age_s = self._age_s, self._age_s + elapsed_s
        self._controls, layout, toolbar = controls, self.layout(canvas_size), self.toolbar
        self._leaf_ages_s[toolbar.leaf] += elapsed_s
        self.cues = [
            sound
            for star, sound in enumerate(STAR_SOUNDS[: self.summary.end.stars])
            if before_s < timing.star_lands_s(star) <= self._age_s
        ]
        if self.stage and toolbar.leaf is Leaf.PRIZES:
            self.cues += self.stage.update(elapsed_s, controls.pointer, layout.stage)
        toolbar.update(elapsed_s)
        choice = self.buttons.update(elapsed_s, controls, layout, toolbar.buttons(layout.toolbar))
        choice = choice or self._shortcut(controls)
        if choice is ResultsChoice.TURN_LEAF:
            toolbar.turn_leaf()
        elif choice is ResultsChoice.COPY_CODE:
            toolbar.copy_code(controls.clipboard)
        return choice

    def draw(self, painter: Painter, canvas_size: tuple[int, int], *, flashes: bool) -> None:
        layout, summary, age_s = self.layout(canvas_size), self.summary, self._age_s
        draw_sky(painter, canvas_size, summary.outcome, timing.fraction_done(age_s, 0.0))
        if layout.roomy:
            held = summary.end.soundsystems / max(1, len(summary.end.stones))
            lit = timing.fraction_done(age_s, timing.ROUTE_FROM_S, timing.ROUTE_S)
            draw_fairy_lights(painter, canvas_size[0], held * lit)
        if (falling_s := age_s - timing.star_lands_s(0)) > 0:
            # Lower down, a scrap would pass for a mark in the hint.
            draw_confetti(
                painter, (canvas_size[0], layout.advice.bottom), summary.end.stars, falling_s
            )
        if self.winnings and self.toolbar.leaf is Leaf.PRIZES:
            self._draw_prizes(painter, self.winnings, layout)
        else:
            self._draw_night(painter, layout)
        if advised := timing.fraction_done(age_s, timing.ADVICE_S):
            painter.draw_cached(_draw_advice, summary.advice, layout.advice, opacity=advised)
        draw_heading(painter, summary, layout, age_s, flashes=flashes)
        focus = self.buttons.focused.choice if self.buttons.ready else None
        self.toolbar.draw(painter, layout.toolbar, focus, self._controls.names)
        self.buttons.draw(painter, layout)
        if self._controls.pointer:
            painter.icon("pointer", 0, *self._controls.pointer)

    def layout(self, canvas_size: tuple[int, int]) -> ResultsLayout:
        buttons, favour_rows = self.buttons.buttons, len(favour_rows_of(self.summary))
        has_lead = buttons[0].choice in (ResultsChoice.NEXT_ISLAND, ResultsChoice.ENDING)
        return results_layout(canvas_size, len(buttons), favour_rows, has_lead_button=has_lead)

    def _shortcut(self, controls: Controls) -> ResultsChoice | None:
        if self.summary.night.code and Gesture.COPY in controls.gestures:
            return ResultsChoice.COPY_CODE
        can_turn = self.toolbar.has_tabs and self.buttons.ready
        return ResultsChoice.TURN_LEAF if can_turn and controls.pressed & Button.CYCLE else None

    def _draw_prizes(self, painter: Painter, winnings: Winnings, layout: ResultsLayout) -> None:
        age_s, to_win = self._leaf_ages_s[Leaf.PRIZES], winnings.to_win
        draw_gains(painter, self.summary, winnings, layout.gains, age_s)
        listed = to_win if self.stage else to_win[1:]
        draw_panel(painter, layout.to_win)
        if shown := timing.fraction_done(age_s, timing.TO_WIN_S):
            painter.draw_cached(draw_next_prizes, listed, layout.to_win, opacity=shown)
        # The stage's beams take a few milliseconds, so the busy first frame leaves them out.
        if age_s == 0:
            draw_panel(painter, layout.stage)
        elif self.stage:
            self.stage.draw(painter, layout.stage)
        else:
            draw_prize_to_win(painter, to_win[0] if to_win else None, layout.stage)

    def _draw_night(self, painter: Painter, layout: ResultsLayout) -> None:
        summary, age_s = self.summary, self._leaf_ages_s[Leaf.NIGHT]
        for rect in (layout.route, layout.score, layout.friend):
            draw_panel(painter, rect)
        # Laying the route out takes a few milliseconds, so the busy first frame leaves it out.
        if age_s > 0:
            drawn = timing.fraction_done(age_s, timing.ROUTE_FROM_S, timing.ROUTE_S)
            self._route_in(layout.route).draw(painter, drawn)
        is_best = bool(self.winnings and self.winnings.is_best_score)
        draw_score(painter, summary, layout.score, age_s, is_best=is_best)
        draw_friend(painter, summary, layout.friend, layout.dancer_px, age_s)
        draw_favour_rows(painter, summary, layout.favour_rows, age_s)

    def _route_in(self, rect: Rect) -> RoutePicture:
        if self._route is None or self._route.rect != rect:
            self._route = RoutePicture(self._island, self.summary.end, self._planned, rect)
        return self._route


def _toolbar_for(summary: NightSummary, winnings: Winnings | None) -> ResultsToolbar:
    """The prizes come first if she has gained anything, or has lost and needs a reason to go on."""
    if winnings is None or (winnings.reason and not winnings.has_gains):
        note = winnings.reason if winnings else ""
        return ResultsToolbar(Leaf.NIGHT, summary.night.code, note, has_tabs=False)
    first = Leaf.PRIZES if winnings.has_gains or not summary.end.stars else Leaf.NIGHT
    return ResultsToolbar(first, summary.night.code, "", has_tabs=True)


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

"""The clock, her hits, and the prompts that she plays by."""

import numpy as np

from coven_rush import __version__
from coven_rush.content.font import font
from coven_rush.drawing.projection import Projection
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.ui.controls import Controls
from coven_rush.ui.hints import Hint, Hints
from coven_rush.ui.news import News
from coven_rush.ui.pen import ALARM, CREAM, GOLD, MUTED, PINK, Align, Pen, text_width
from coven_rush.ui.pointers import Pointer, draw_pointers
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.prompts import legend_caption, use_prompt
from coven_rush.ui.vitals import draw_vitals
from coven_rush.view.moment import Moment

MARGIN_PX = 8
HINT_FROM_BOTTOM_PX = 16
PROMPT_BELOW_PX = 13


class Hud:
    def __init__(self, preferences: Preferences, *, teaching: bool) -> None:
        self._preferences = preferences
        self._controls = Controls()
        self._teaching = teaching
        self._hints = Hints()
        self._news = News()

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        self._controls = controls
        self._hints.notice(events, moment.game)
        self._news.notice(events, moment)

    def draw(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        width, _ = projection.size
        _draw_clock(pen, moment.game, width // 2)
        draw_vitals(pen, moment)
        _draw_use_prompt(pen, moment, projection)
        hint = self._hints.hint(moment.game) if self._teaching else Hint()
        way = [Pointer(hint.toward.x, hint.toward.y, "heart", PINK)] if hint.toward else []
        draw_pointers(pen, moment, projection, way)
        _draw_caption(pen, legend_caption(moment.game, moment.witch) or [hint.words], projection)
        self._news.draw(pen, moment, width // 2)


def draw_corner(pen: Pen, game: Game, picture: tuple[int, int]) -> None:
    words = f"v{__version__} · seed {game.island.seed}"
    pen.text(words, picture[0] - 4, picture[1] - 12, MUTED, Align.RIGHT, opacity=0.55)


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60:02}:{int(seconds) % 60:02}"


def _draw_clock(pen: Pen, game: Game, middle: int) -> None:
    pen.text(
        minutes(game.seconds), middle, MARGIN_PX - 2, GOLD if game.hurrying else CREAM, large=True
    )
    if game.party_over:
        line = "afterparty"
    elif game.stepped_off_at == NEVER:
        line = "at the decks"
    elif not game.booted:
        line = f"speakers *{len(game.speakers)}* of {len(game.island.ring)}"
    elif game.waves == 0:
        line = f"first wave in *{minutes(ley_line.seconds_to_wave(game))}*"
    else:
        of_the_night = f" of {game.tuning.dawn.last_wave}" if game.dawn_at == NEVER else ""
        line = f"wave *{game.waves}*{of_the_night} · *{game.soundsystems_standing}* standing"
        line += f" · next *{minutes(ley_line.seconds_to_wave(game))}*"
    pen.text(line, middle, MARGIN_PX + 16, MUTED)


def _draw_use_prompt(pen: Pen, moment: Moment, projection: Projection) -> None:
    prompt, warning = use_prompt(moment.game, moment.witch)
    if prompt:
        right, up = projection.to_picture(*map(np.array, moment.place_of(moment.witch)))
        width, height = projection.size
        x, y = width / 2 + float(right), height / 2 - float(up) + PROMPT_BELOW_PX
        pen.text(prompt, x, y)
        pen.text(warning, x, y + font().line_height, ALARM)


def _draw_caption(pen: Pen, lines: list[str], projection: Projection) -> None:
    if not any(lines):
        return
    width, height = projection.size
    span, depth = max(map(text_width, lines)) + 14, font().line_height * len(lines)
    top = height - HINT_FROM_BOTTOM_PX - depth
    pen.panel(round((width - span) / 2), top - 5, span, depth + 6, 0.6)
    for row, line in enumerate(lines):
        pen.text(line, width / 2, top + row * font().line_height)

"""The clock, her hits, and the prompts that she plays by."""

import numpy as np

from coven_rush import __version__
from coven_rush.drawing.projection import Projection
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.use import Use, what_use_does
from coven_rush.ui.hints import Hint, Hints
from coven_rush.ui.news import News
from coven_rush.ui.pen import CREAM, GOLD, MUTED, PINK, Align, Pen, text_width
from coven_rush.ui.pointers import Pointer, draw_pointers
from coven_rush.ui.vitals import draw_vitals
from coven_rush.view.moment import Moment

MARGIN_PX = 8
HINT_FROM_BOTTOM_PX = 28
PROMPT_BELOW_PX = 13
USES = {Use.TAKE: "*E* take back", Use.LEASH: "*E* leash", Use.HAT: "*E* put your hat on"}


class Hud:
    def __init__(self, *, teaching: bool) -> None:
        self._teaching = teaching
        self._hints = Hints()
        self._news = News()

    def notice(self, events: list[Event], moment: Moment) -> None:
        self._hints.notice(events)
        self._news.notice(events, moment)

    def draw(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        width, _ = projection.size
        _draw_clock(pen, moment.game, width // 2)
        draw_vitals(pen, moment)
        _draw_use_prompt(pen, moment, projection)
        hint = self._hints.hint(moment.game) if self._teaching else Hint()
        way = [Pointer(hint.toward.x, hint.toward.y, "heart", PINK)] if hint.toward else []
        draw_pointers(pen, moment, projection, way)
        _draw_hint(pen, hint, projection)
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
    use, _ = what_use_does(moment.game, moment.witch)
    if use in USES:
        x, y = moment.place_of(moment.witch)
        right, up = projection.to_picture(np.array(x), np.array(y))
        width, height = projection.size
        pen.text(USES[use], width / 2 + float(right), height / 2 - float(up) + PROMPT_BELOW_PX)


def _draw_hint(pen: Pen, hint: Hint, projection: Projection) -> None:
    width, height = projection.size
    if hint.words:
        span, top = text_width(hint.words) + 14, height - HINT_FROM_BOTTOM_PX
        pen.panel(round((width - span) / 2), top - 5, span, 18, 0.6)
        pen.text(hint.words, width / 2, top)

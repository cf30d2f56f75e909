"""The HUD's clock: the time, the state of the party, and how near the next wave is."""

from math import ceil, inf
from typing import NamedTuple

from coven_rush.content.ui.font import font
from coven_rush.gfx.colour import Rgb
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import clamp
from coven_rush.rules.night.endings import dawn_is_breaking
from coven_rush.rules.night.first_night import first_wave_waits
from coven_rush.rules.night.schedule import dawn_is_next, dawn_waits
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.element import CORNER_PX, HudElement, HudLayout
from coven_rush.ui.night_queries import next_wave_areas
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import ALARM, FLASH, FRIENDLY, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext

TIME_TOP_PX = 4
LINE_TOP_PX = 22
HEIGHT_PX = 34
BESIDE_TIME_PX = 40
TIME_REACH_PX = 50
"""The distance from the clock's centre to the far side of an icon beside the time."""
MIN_WIDTH_PX = 100
REFRESH_STEPS = 6
HOP_S = 0.7
HOP_PX = 3
CHEVRONS_PER_S = 8
SHADE_OPACITY = 0.6
SHADE_PX = 5
SLIDE_S = 0.25
RETURN_AFTER_S = 1.0
"""So that it does not rock to and fro while she flies about a legend."""


class StatusSpan(NamedTuple):
    """A piece of the status line under the time. It hops and flashes when it has just changed."""

    text: str
    changed_at: int = NEVER
    flash: Rgb = FLASH


def format_time(seconds: float) -> str:
    return f"{int(seconds) // 60:02}:{int(seconds) % 60:02}"


class HudClock(HudElement):
    def __init__(self) -> None:
        self._spans: tuple[StatusSpan, ...] = ()
        self._refreshed_at = NEVER
        self._width = 0
        self._changed_at = NEVER
        self._raised = 0.0
        """From 0 in its place to 1 off the top of the canvas."""
        self._covered_s = self._drawn_s = -inf

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        """It slides off the top for a legend, and leaves the wave and the countdown in a corner."""
        centre_x, seconds = layout.width // 2, frame.seconds
        if layout.covers_a_legend(Rect(centre_x - self._width // 2, 0, self._width, HEIGHT_PX)):
            self._covered_s = seconds
        change, self._drawn_s = (seconds - self._drawn_s) / SLIDE_S, seconds
        stays_up = seconds - self._covered_s < RETURN_AFTER_S
        self._raised = clamp(self._raised + (change if stays_up else -change), 0.0, 1.0)
        raised = smoothstep(self._raised, 0.0, 1.0)
        layout.taken.append(self._draw_at(painter, frame, centre_x, round(-HEIGHT_PX * raised)))
        if raised and frame.game.booted and not frame.game.party_over:
            layout.taken.append(_draw_in_corner(painter, frame.game, layout.width, raised))

    def draw_over_map(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        self._draw_at(painter, frame, layout.width // 2)

    def draw_paused(self, painter: Painter, frame: FrameContext, size: tuple[int, int]) -> None:
        self._draw_at(painter, frame, size[0] // 2)

    def _draw_at(self, painter: Painter, frame: FrameContext, centre_x: int, top: int = 0) -> Rect:
        """Returns the bounds of what it drew."""
        game = frame.game
        if game.hurrying or game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refresh(game)
        if frame.seconds_since(self._changed_at) < HOP_S:
            hops = tuple(frame.seconds_since(span.changed_at) / HOP_S for span in self._spans)
            _draw_line(painter, self._spans, hops, (centre_x, top))
        else:
            settled = (1.0,) * len(self._spans)
            painter.draw_cached(_draw_line, self._spans, settled, (0, 0), at=(centre_x, top))

        painter.text(
            format_time(game.seconds), centre_x, top + TIME_TOP_PX, _time_colour(game), large=True
        )
        _draw_side_icon(painter, frame, centre_x, top + TIME_TOP_PX + 7)
        return Rect(centre_x - self._width // 2, top, self._width, HEIGHT_PX)

    def _refresh(self, game: Game) -> None:
        self._spans, self._refreshed_at = tuple(_status_spans(game)), game.steps
        self._changed_at = max(span.changed_at for span in self._spans)
        self._width = max(_width_of(self._spans), MIN_WIDTH_PX)


def _draw_in_corner(painter: Painter, game: Game, canvas_width: int, opacity: float) -> Rect:
    text = f"wave *{game.waves}* · {_countdown(game)}"
    if first_wave_waits(game):
        text = "wave *1* waits for a *guard*"
    elif dawn_waits(game) or dawn_is_breaking(game):
        text = f"wave *{game.waves}* · {_what_comes_next(game)}"
    width = text_width(text) + 2 * SHADE_PX
    bounds = Rect(canvas_width - CORNER_PX - width, LINE_TOP_PX, width, font().line_height + 1)
    painter.rounded_rect(*bounds, SHADE_OPACITY * opacity)
    painter.text(text, bounds.left + SHADE_PX, bounds.top + 3, MUTED, Align.LEFT, opacity=opacity)
    return bounds


def _time_colour(game: Game) -> Rgb:
    if game.hurrying:
        return HIGHLIGHT
    return FRIENDLY if game.slowed else MUTED if game.party_over else TEXT


def _status_spans(game: Game) -> list[StatusSpan]:
    if game.party_over:
        return [StatusSpan("afterparty")]
    if game.stepped_off_at == NEVER:
        return [StatusSpan("at the decks")]
    if not game.booted and game.tour is not None:
        return [StatusSpan(f"first wave in {_countdown(game)}")]
    if not game.booted:
        newest = game.speakers[-1].rose_at if game.speakers else NEVER
        risen = StatusSpan(f"*{len(game.speakers)}*", newest)
        return [StatusSpan("speakers "), risen, StatusSpan(f" of {len(game.island.ring)}")]
    if first_wave_waits(game):
        return [StatusSpan("wave *1* waits until you leave a *guard* at its stone")]
    if game.waves == 0:
        ring = "the ring is up · " if game.tour is None else ""
        return [StatusSpan(f"{ring}first wave in {_countdown(game)}")]

    landed_at = game.soundsystems[-1].rose_at
    ruins = (system.hit_at for system in game.soundsystems if not system.standing)
    fell_at = max(ruins, default=NEVER)
    standing = f"*{game.soundsystems_standing}*"
    of_the_night = f" of {game.tuning.dawn.last_wave}" if game.dawn_at == NEVER else ""
    coming = _what_comes_next(game)
    return [
        StatusSpan("wave "),
        StatusSpan(f"*{game.waves}*", landed_at),
        StatusSpan(f"{of_the_night} · "),
        StatusSpan(standing, fell_at, ALARM)
        if fell_at > landed_at
        else StatusSpan(standing, landed_at),
        StatusSpan(f" standing · {coming}" if coming else " standing"),
    ]


def _what_comes_next(game: Game) -> str:
    if dawn_is_breaking(game):
        return "*dawn* is here"
    if dawn_waits(game):
        return "dawn *waits* for the giant"
    if dawn_is_next(game):
        return f"dawn {_countdown(game)}"
    return f"next {_countdown(game)}" if next_wave_areas(game) else ""


def _countdown(game: Game) -> str:
    return f"*{format_time(ceil(ley_line.seconds_to_wave(game)))}*"


def _width_of(spans: tuple[StatusSpan, ...]) -> int:
    return sum(text_width(span.text) for span in spans)


def _draw_line(
    painter: Painter, spans: tuple[StatusSpan, ...], hops: tuple[float, ...], at: tuple[int, int]
) -> None:
    width = _width_of(spans)
    left, top = at[0] - width // 2, at[1] + LINE_TOP_PX
    painter.rounded_rect(left - SHADE_PX, top - 3, width + 9, font().line_height + 1, SHADE_OPACITY)
    for span, hop_progress in zip(spans, hops, strict=True):
        _draw_span(painter, span, left, top, hop_progress)
        left += text_width(span.text)


def _draw_span(
    painter: Painter, span: StatusSpan, left: int, top: float, hop_progress: float
) -> None:
    if hop_progress >= 1:
        painter.text(span.text, left, top, MUTED, Align.LEFT)
        return
    top -= HOP_PX * (1 - ease_out_back(hop_progress))
    painter.text(span.text, left, top, MUTED, Align.LEFT)
    flashing = 1 - smoothstep(hop_progress, 0.4, 1.0)
    painter.text(span.text.strip("*"), left, top, span.flash, Align.LEFT, opacity=flashing)


def _draw_side_icon(painter: Painter, frame: FrameContext, centre_x: int, y: int) -> None:
    """An icon beside the time says that it is hurried, slowed or ended."""
    game = frame.game
    if game.hurrying:
        nudge = int(frame.seconds * CHEVRONS_PER_S) % 3
        painter.icon("blink", 0, centre_x + BESIDE_TIME_PX + nudge, y, HIGHLIGHT)
    elif game.slowed:
        painter.icon("hourglass", 0, centre_x + BESIDE_TIME_PX, y)
    elif game.party_over:
        painter.icon("sleep", 1, centre_x + BESIDE_TIME_PX, y)

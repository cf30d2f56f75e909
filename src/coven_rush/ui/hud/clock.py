"""The top of the picture: the time, the state of the party, and how near the next wave is."""

from math import ceil
from typing import NamedTuple

from coven_rush.content.ui.font import font
from coven_rush.gfx.colour import Rgb
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.night_queries import next_stops
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.theme import ACCENT, ALARM, FLASH, FRIENDLY, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.row import Box
from coven_rush.view.easing import ramp, spring
from coven_rush.view.frame_context import Moment

TIME_TOP_PX = 4
LINE_TOP_PX = 22
TRACK_TOP_PX = 34
TRACK_PX = 72
HEIGHT_PX = 38
BESIDE_TIME_PX = 40
TIME_REACH_PX = 50
"""From the middle to the farthest star beside the time."""
NARROWEST_PX = 100
READ_EVERY_STEPS = 6
STAR_GAP_PX = 7
STARS_AFTER_S = 4.0
"""Since dawn, so as not to give away the news of them."""
HOP_S = 0.7
HOP_PX = 3
IMMINENT_S = 10.0
CHEVRONS_PER_S = 8
SHADE_OPACITY = 0.6


class Part(NamedTuple):
    """A run of the small line. One that has just changed hops."""

    words: str
    changed_at: int = NEVER
    flash: Rgb = FLASH


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60:02}:{int(seconds) % 60:02}"


class Clock(HudElement):
    def __init__(self) -> None:
        self._parts: tuple[Part, ...] = ()
        self._read_at = NEVER
        self._width = 0
        self._changed_at = NEVER

    def draw(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        layout.fixed.append(self._draw_at(pen, moment, layout.width // 2))

    def draw_over_map(self, pen: Pen, moment: Moment, layout: HudLayout) -> None:
        self._draw_at(pen, moment, layout.width // 2)

    def draw_paused(self, pen: Pen, moment: Moment, size: tuple[int, int]) -> None:
        self._draw_at(pen, moment, size[0] // 2)

    def _draw_at(self, pen: Pen, moment: Moment, middle: int) -> Box:
        """Returns the room that it took."""
        game = moment.game
        if game.hurrying or game.steps - self._read_at >= READ_EVERY_STEPS:
            self._read(game)
        if moment.since(self._changed_at) < HOP_S:
            hops = tuple(moment.since(part.changed_at) / HOP_S for part in self._parts)
            _draw_line(pen, self._parts, middle, hops)
        else:
            pen.stamp(_draw_line, self._parts, middle, (1.0,) * len(self._parts))

        pen.text(minutes(game.seconds), middle, TIME_TOP_PX, _ink_of_time(game), large=True)
        _draw_omens(pen, moment, middle)
        if game.stepped_off_at != NEVER and not game.party_over:
            _draw_track(pen, game, middle)
        return Box(middle - self._width // 2, 0, self._width, HEIGHT_PX)

    def _read(self, game: Game) -> None:
        self._parts, self._read_at = tuple(_parts(game)), game.steps
        self._changed_at = max(part.changed_at for part in self._parts)
        self._width = max(_width_of(self._parts), NARROWEST_PX)


def _ink_of_time(game: Game) -> Rgb:
    if game.hurrying:
        return HIGHLIGHT
    return FRIENDLY if game.slowed else MUTED if game.party_over else TEXT


def _parts(game: Game) -> list[Part]:
    if game.party_over:
        return [Part("afterparty")]
    if game.stepped_off_at == NEVER:
        return [Part("at the decks")]
    if not game.booted:
        newest = game.speakers[-1].rose_at if game.speakers else NEVER
        risen = Part(f"*{len(game.speakers)}*", newest)
        return [Part("speakers "), risen, Part(f" of {len(game.island.ring)}")]
    left = f"*{minutes(ceil(ley_line.seconds_to_wave(game)))}*"
    if game.waves == 0:
        return [Part(f"the ring is up · first wave in {left}")]

    landed_at = game.soundsystems[-1].rose_at
    ruins = (system.hit_at for system in game.soundsystems if not system.standing)
    fell_at = max(ruins, default=NEVER)
    standing = f"*{game.soundsystems_standing}*"
    of_the_night = f" of {game.tuning.dawn.last_wave}" if game.dawn_at == NEVER else ""
    coming = "dawn" if dawn_is_next(game) else "next" if next_stops(game) else ""
    return [
        Part("wave "),
        Part(f"*{game.waves}*", landed_at),
        Part(f"{of_the_night} · "),
        Part(standing, fell_at, ALARM) if fell_at > landed_at else Part(standing, landed_at),
        Part(f" standing · {coming} {left}" if coming else " standing"),
    ]


def _width_of(parts: tuple[Part, ...]) -> int:
    return sum(text_width(part.words) for part in parts)


def _draw_line(pen: Pen, parts: tuple[Part, ...], middle: int, hops: tuple[float, ...]) -> None:
    width = _width_of(parts)
    left = middle - width // 2
    pen.panel(left - 5, LINE_TOP_PX - 3, width + 9, font().line_height + 1, SHADE_OPACITY)
    for part, share_of_hop in zip(parts, hops, strict=True):
        _draw_part(pen, part, left, share_of_hop)
        left += text_width(part.words)


def _draw_part(pen: Pen, part: Part, left: int, share_of_hop: float) -> None:
    if share_of_hop >= 1:
        pen.text(part.words, left, LINE_TOP_PX, MUTED, Align.LEFT)
        return
    top = LINE_TOP_PX - HOP_PX * (1 - spring(share_of_hop))
    pen.text(part.words, left, top, MUTED, Align.LEFT)
    flashing = 1 - ramp(share_of_hop, 0.4, 1.0)
    pen.text(part.words.strip("*"), left, top, part.flash, Align.LEFT, opacity=flashing)


def _draw_omens(pen: Pen, moment: Moment, middle: int) -> None:
    """What is happening to time on its right, and the stars that she has won on its left."""
    game, y = moment.game, TIME_TOP_PX + 7
    if game.hurrying:
        nudge = int(moment.seconds * CHEVRONS_PER_S) % 3
        pen.icon("blink", 0, middle + BESIDE_TIME_PX + nudge, y, HIGHLIGHT)
    elif game.slowed:
        pen.icon("hourglass", 0, middle + BESIDE_TIME_PX, y)
    elif game.party_over:
        pen.icon("sleep", 1, middle + BESIDE_TIME_PX, y)
    for star in range(game.stars if moment.since(game.dawn_at) > STARS_AFTER_S else 0):
        pen.icon("star", 0, middle - BESIDE_TIME_PX + 3 - star * STAR_GAP_PX, y)


def _draw_track(pen: Pen, game: Game, middle: int) -> None:
    share = ley_line.countdown_share(game) if game.booted else ley_line.boot_share(game)
    imminent = game.booted and ley_line.seconds_to_wave(game) < IMMINENT_S
    colour = HIGHLIGHT if imminent or not game.booted else ACCENT
    pen.bar(middle, TRACK_TOP_PX, TRACK_PX, share, colour)
    pen.icon("spark", 1 if imminent else 2, middle + (share - 0.5) * TRACK_PX, TRACK_TOP_PX)

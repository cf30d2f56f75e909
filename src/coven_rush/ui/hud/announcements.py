"""Announcements: banners under the clock for events that the player may not have seen."""

from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.viewport import is_tall
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.night.endings import DAWN_S, MAX_STARS, dawn_is_breaking
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.element import HudElement, HudLayout
from coven_rush.ui.hud.news import (
    Announcement,
    announcements_for,
    friends_lost_announcement,
    make_announcement,
)
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import ALARM, BACKDROP, HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext

SHOWN_S = 5.0
SHOWN_IF_QUEUED_S = 2.5
"""How long an announcement is shown while others are waiting."""
WAITS_S = 6.0
"""With a legend in both its places, a banner waits this long, and then shows all the same."""
FADE_S = 0.4
MAX_QUEUED = 3
BUFF_NEWS = ("buff_gained", "top_buff_gained")
FIRST_NEWS = ("home_lost", *BUFF_NEWS)
TOP_PX = 48
TALL_TOP_FRACTION = 0.23
"""The banner's top as a fraction of a tall canvas's height, which clears the buffs and gauges."""
DROP_PX = 5
HEADLINE_PX = 22
MAX_WIDTH_PX = 300
FLOURISH_PX = 26
FLOURISH_GAP_PX = 9
SHADE_OPACITY = 0.7
SHADE_ABOVE_PX = 4
SHADE_STEPS = 8
SHADE_STEP_PX = 3
SHADE_FADE_PX = SHADE_STEPS * SHADE_STEP_PX
HEADLINE_COLOURS = {
    "soundsystem_lost": ALARM,
    "home_lost": ALARM,
    "knockout": ALARM,
    "gatecrashers_raid": ALARM,
    "legend_angry": ALARM,
    "party_over": MUTED,
    "grey_dawn": MUTED,
    "silent_dawn": MUTED,
}
"""The colours of the headlines that are bad news. The rest are gold."""

STARS_PX = 34
STAR_GAP_PX = 28
FIRST_STAR_S = 1.2
STAR_EVERY_S = 0.7
POP_S = 0.6
POP_DROP_PX = 5
FLASH_FRACTION = 0.2
SPARKS = 8
SPARKS_FLY_PX = 24


class BannerPlacement(NamedTuple):
    """Where on the canvas an announcement is drawn."""

    centre_x: int
    top: int
    max_width: int


class Announcements(HudElement):
    def __init__(self) -> None:
        self.current: Announcement | None = None
        self._shown_at_s = self._due_at_s = 0.0
        self._at_foot = False
        """Whether the current one has had to leave the top to a legend."""
        self._queue: list[Announcement] = []
        self._losses: list[Event] = []
        """The beaten friends whom she has still to be told of. They share one announcement."""

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        for event in events:
            for announcement in announcements_for(event, frame.game):
                self._enqueue(announcement)
        if losses := [event for event in events if event.kind is EventKind.FRIEND_LOST]:
            self._losses += losses
            self._enqueue(friends_lost_announcement(self._losses, frame.game))
        age_s = frame.seconds - self._shown_at_s
        if self.current is None or age_s > (SHOWN_IF_QUEUED_S if self._queue else SHOWN_S):
            self.current = self._queue.pop(0) if self._queue else None
            self._shown_at_s = self._due_at_s = frame.seconds
            self._at_foot = False
            if self.current and self.current.name == EventKind.FRIEND_LOST:
                self._losses = []

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        game, banner = frame.game, _place_banner(layout.size, layout.witch_status)
        if dawn_is_breaking(game):
            layout.taken.append(
                _draw_dawn(painter, game, banner, frame.seconds_since(game.dawn_at))
            )
        elif self.current:
            age_s = frame.seconds - self._shown_at_s
            bounds = _bounds_of(self.current, banner)
            self._at_foot = self._at_foot or layout.covers_a_legend(bounds)
            if self._at_foot:
                banner = banner._replace(top=layout.free_bottom - bounds.height)
                waited_s = frame.seconds - self._due_at_s
                if waited_s < WAITS_S and layout.covers_a_legend(_bounds_of(self.current, banner)):
                    self._shown_at_s = frame.seconds
                    return
            opacity = _opacity(age_s, SHOWN_S)
            layout.taken.append(_draw_announcement(painter, self.current, banner, age_s, opacity))

    def _enqueue(self, announcement: Announcement) -> None:
        """Replaces any of the same kind in the queue, unless it is of a buff.

        A full queue keeps buffs and home's fall first, then beaten friends, and then headlines.
        """
        if announcement.name == "party_over":
            self.current, self._queue = None, []
        outdated = "" if announcement.name in BUFF_NEWS else announcement.name
        waiting = [other for other in self._queue if other.name != outdated] + [announcement]
        waiting.sort(key=_rank_in_queue)
        self._queue = waiting[:MAX_QUEUED]


def _rank_in_queue(announcement: Announcement) -> tuple[bool, bool, bool]:
    name = announcement.name
    return name not in FIRST_NEWS, name != EventKind.FRIEND_LOST, not announcement.headline


def _place_banner(canvas_size: tuple[int, int], status: Rect | None) -> BannerPlacement:
    width, height = canvas_size
    top = round(height * TALL_TOP_FRACTION) if is_tall(canvas_size) else TOP_PX
    beside_px = status.right if status and status.bottom > top else SHADE_FADE_PX
    return BannerPlacement(width // 2, top, min(MAX_WIDTH_PX, width - 2 * beside_px))


def _opacity(age_s: float, lasts_s: float) -> float:
    return smoothstep(age_s, 0.0, FADE_S) * (1 - smoothstep(age_s, lasts_s - FADE_S, lasts_s))


@lru_cache(maxsize=4)
def _bounds_of(announcement: Announcement, banner: BannerPlacement) -> Rect:
    detail = layout_text(announcement.detail, banner.max_width)
    width, height = detail.width, detail.height
    if announcement.headline:
        _, headline_px, flourish_px = _headline_layout(announcement.headline, banner.max_width)
        width = max(width, headline_px + 2 * (FLOURISH_GAP_PX + flourish_px))
        height += HEADLINE_PX
    return Rect(banner.centre_x - width // 2, banner.top - SHADE_ABOVE_PX, width, height)


@lru_cache(maxsize=1)
def _headline_layout(headline: str, max_width: int) -> tuple[bool, int, int]:
    """Whether it fits in large letters, its width, and the length of each flourish."""
    large = text_width(headline, large=True) + 2 * FLOURISH_GAP_PX <= max_width
    headline_px = text_width(headline, large=large)
    room_px = (max_width - headline_px) // 2 - FLOURISH_GAP_PX
    return large, headline_px, min(FLOURISH_PX, max(0, room_px))


def _draw_announcement(
    painter: Painter,
    announcement: Announcement,
    banner: BannerPlacement,
    age_s: float,
    opacity: float,
) -> Rect:
    centre_x = banner.centre_x
    top = round(banner.top - DROP_PX * (1 - ease_out_back(age_s / FADE_S)))
    detail = layout_text(announcement.detail, banner.max_width)
    detail_down_px = HEADLINE_PX * bool(announcement.headline)
    bounds, shade_at = _bounds_of(announcement, banner), (centre_x, top - SHADE_ABOVE_PX)
    painter.draw_cached(_draw_shade, bounds.width, bounds.height, at=shade_at, opacity=opacity)
    if announcement.headline:
        large, headline_px, flourish_px = _headline_layout(announcement.headline, banner.max_width)
        colour = HEADLINE_COLOURS.get(announcement.name, HIGHLIGHT)
        painter.text(
            announcement.headline,
            centre_x,
            top if large else top + 4,
            colour,
            large=large,
            opacity=opacity,
        )
        flourish_length = round(flourish_px * smoothstep(age_s, 0.0, 2 * FADE_S))
        inner = headline_px // 2 + FLOURISH_GAP_PX
        painter.draw_cached(
            _draw_flourishes,
            inner,
            flourish_length,
            colour,
            at=(centre_x, top + 7),
            opacity=opacity,
        )
    painter.draw_cached(
        draw_rich_text,
        detail,
        TEXT,
        Align.CENTRE,
        at=(centre_x, top + detail_down_px),
        opacity=opacity,
    )
    return bounds


def _draw_shade(painter: Painter, width: int, height: int) -> None:
    """A dark band that fades out at both ends."""
    half = width // 2
    painter.rect(-half, 0, (2 * half, height), BACKDROP, SHADE_OPACITY)
    for step in range(SHADE_STEPS):
        out, opacity = half + step * SHADE_STEP_PX, SHADE_OPACITY * (1 - (step + 0.5) / SHADE_STEPS)
        painter.rects((out, -out - SHADE_STEP_PX), 0, (SHADE_STEP_PX, height), BACKDROP, opacity)


def _draw_flourishes(painter: Painter, inner: int, length: int, colour: Rgb) -> None:
    """A rule on either side of a headline, with a spark at its inner end."""
    painter.rects((-inner - length, inner), 0, (length, 1), colour)
    for x in (-inner - 1, inner):
        painter.icon("spark", 1, x, 0, colour)


def _draw_dawn(painter: Painter, game: Game, banner: BannerPlacement, age_s: float) -> Rect:
    end = NightEnd.of(game)
    standing, risen = end.soundsystems, len(end.stones)
    enough = standing >= risen * game.tuning.dawn.one_star_share
    name = "dawn" if game.stars else "silent_dawn" if enough else "grey_dawn"
    announcement = make_announcement(name, {"standing": standing, "risen": risen})
    opacity = _opacity(age_s, DAWN_S)
    bounds = _draw_announcement(painter, announcement, banner, age_s, opacity)
    for star in range(MAX_STARS):
        x, y = banner.centre_x + (star - 1) * STAR_GAP_PX, bounds.bottom + STARS_PX // 2
        progress = (age_s - FIRST_STAR_S - star * STAR_EVERY_S) / POP_S
        if star < game.stars and progress >= 0:
            _draw_star(painter, x, y, progress, opacity)
        else:
            painter.icon("dawn-star", 1, x, y, opacity=opacity)
    return bounds._replace(height=bounds.height + STARS_PX)


def _draw_star(painter: Painter, x: int, y: int, progress: float, opacity: float) -> None:
    """A star flashes white as it lands, bounces, and throws off sparks."""
    icon_frame = 2 if progress < FLASH_FRACTION else 0
    painter.icon(
        "dawn-star", icon_frame, x, y - POP_DROP_PX * (1 - ease_out_back(progress)), opacity=opacity
    )
    if progress < 1:
        reach = SPARKS_FLY_PX * (1 - (1 - progress) ** 2 / 2)
        for spark in range(SPARKS):
            angle = tau * spark / SPARKS
            painter.icon(
                "spark",
                int(4 * progress),
                x + reach * cos(angle),
                y + reach * sin(angle),
                HIGHLIGHT,
            )

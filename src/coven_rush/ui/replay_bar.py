"""The playback bar of a replay: pause, speed, and a timeline to seek along."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules.clock import seconds_in, steps_in
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.painter import Painter, text_width
from coven_rush.ui.theme import ACCENT, ALARM, BACKDROP, FOCUS, HIGHLIGHT, MUTED, TEXT, TRACK
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_panel, draw_rounded_rect

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
SPEED_CHANGES = {Gesture.UP: 1, Gesture.DOWN: -1}
SKIPS = {Gesture.LEFT: -steps_in(10), Gesture.RIGHT: steps_in(10)}
WAVE_KEYS = {"page-up": -1, "left-shoulder": -1, "page-down": 1, "right-shoulder": 1}
JUST_PASSED_STEPS = steps_in(2)
"""Seeking back skips a wave that landed this recently, or it could never get past one."""
KEY_HELP = "*Space* {verb} · *← →* seek · *↑ ↓* speed · *PgUp PgDn* wave"
PAD_HELP = "*{confirm}* {verb} · *D-pad* seek and speed · *{shoulders}* wave"
COMMON_HELP = " · *{map}* map · *{back}* leave"
SEPARATOR = " · "

HIDE_AFTER_S = 3.0
MAX_WIDTH_PX = 460
MARGIN_PX = 6
FROM_BOTTOM_PX = 16
HEIGHT_PX = 33
BUTTON_PX = 13
CLOCK_PX = 34
SPEED_PX = 30
TEXT_DOWN_PX = 3
GLYPH_PX = 7
KNOB_PX = 9
LOADING_BAR_PX = 100


class ReplayBarLayout(NamedTuple):
    bar: Rect
    pause: Rect
    clock: Rect
    timeline: Rect
    length: Rect
    slower: Rect
    speed: Rect
    faster: Rect
    map: Rect


class ReplayBar:
    def __init__(self, start: int, end: int, waves: Sequence[int]) -> None:
        """The recording's `start` and `end`, and the times of its `waves`, are in steps."""
        self.paused = False
        self.speed = 1.0
        self.wants_exit = False
        self.dragging = False
        self.wants_map = False
        """Whether the player asked for the map in this frame."""
        self._start, self._end, self._waves = start, end, waves
        self._controls = Controls()
        self._idle_s = 0.0

    def handle_input(
        self, controls: Controls, position: int, canvas_size: tuple[int, int], elapsed_s: float
    ) -> int | None:
        """Returns the step to seek to, if one is asked for."""
        self._controls, self.wants_map = controls, Gesture.MAP in controls.gestures
        active = controls.gestures or controls.key or self.paused
        self._idle_s = 0.0 if active else self._idle_s + elapsed_s
        self.dragging &= controls.pointer_down
        seek_to = None
        if controls.key in WAVE_KEYS:
            seek_to = self._adjacent_wave(position, WAVE_KEYS[controls.key])
        for gesture in controls.gestures:
            if gesture in SKIPS:
                seek_to = position + SKIPS[gesture]
            elif gesture in SPEED_CHANGES:
                self._change_speed(SPEED_CHANGES[gesture])
            elif gesture is Gesture.BACK:
                self.wants_exit = True
            elif gesture in (Gesture.CONFIRM, Gesture.PAUSE):
                self.paused = not self.paused
            elif gesture in (Gesture.CLICK, Gesture.POINTER_MOVED) and controls.pointer:
                layout = replay_bar_layout(canvas_size)
                if gesture is Gesture.CLICK:
                    self._click(layout, *controls.pointer)
                if self.dragging:
                    seek_to = self._step_at(layout.timeline, controls.pointer[0])
        return None if seek_to is None else min(self._end, max(self._start, seek_to))

    def draw(
        self, painter: Painter, position: int, canvas_size: tuple[int, int], *, desynced: bool
    ) -> None:
        """The bar hides after a few seconds without input, unless the pointer is over it."""
        layout, pointer = replay_bar_layout(canvas_size), self._controls.pointer
        if self._idle_s > HIDE_AFTER_S and not (pointer and layout.bar.contains(*pointer)):
            return
        draw_panel(painter, layout.bar)
        for button in (layout.pause, layout.slower, layout.faster, layout.map):
            if pointer and button.contains(*pointer):
                draw_rounded_rect(painter, button, FOCUS)
        self._draw_pause(painter, layout.pause)
        self._draw_timeline(painter, layout.timeline, position, desynced=desynced)
        self._draw_speed(painter, layout)
        painter.icon("map", 0, layout.map.centre_x, layout.map.top + BUTTON_PX // 2, MUTED)
        top = layout.clock.top + TEXT_DOWN_PX
        painter.text(format_time(seconds_in(position)), layout.clock.centre_x, top)
        painter.text(format_time(seconds_in(self._end)), layout.length.centre_x, top, MUTED)
        painter.text(self._help(layout.bar), layout.bar.centre_x, top + BUTTON_PX + 2, MUTED)
        if pointer:
            if layout.timeline.contains(*pointer):
                self._draw_label(painter, layout, pointer[0])
            painter.icon("crosshair", 0, *pointer)

    def _help(self, bar: Rect) -> str:
        names = self._controls.names
        help = KEY_HELP if names["confirm"] == DEFAULT_CONTROL_NAMES["confirm"] else PAD_HELP
        verb = "play" if self.paused else "pause"
        hints = (help + COMMON_HELP).format(verb=verb, **names).split(SEPARATOR)
        while len(hints) > 1 and text_width(SEPARATOR.join(hints)) > bar.width - MARGIN_PX:
            del hints[-2]  # The way out is the last to go.
        return SEPARATOR.join(hints)

    def _adjacent_wave(self, position: int, direction: int) -> int:
        if direction > 0:
            return min((wave for wave in self._waves if wave > position), default=self._end)
        earlier = (wave for wave in self._waves if wave < position - JUST_PASSED_STEPS)
        return max(earlier, default=self._start)

    def _change_speed(self, change: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + change))]

    def _click(self, layout: ReplayBarLayout, x: float, y: float) -> None:
        if layout.timeline.contains(x, y):
            self.dragging = True
        elif layout.slower.contains(x, y) or layout.faster.contains(x, y):
            self._change_speed(1 if layout.faster.contains(x, y) else -1)
        elif layout.map.contains(x, y):
            self.wants_map = True
        elif layout.pause.contains(x, y) or not layout.bar.contains(x, y):
            self.paused = not self.paused

    def _step_at(self, timeline: Rect, x: float) -> int:
        return self._start + round(timeline.fraction_across(x) * (self._end - self._start))

    def _x_of(self, timeline: Rect, step: int) -> int:
        fraction = (step - self._start) / max(1, self._end - self._start)
        return timeline.left + round(fraction * (timeline.width - 1))

    def _draw_pause(self, painter: Painter, rect: Rect) -> None:
        left, top = rect.centre_x - 2, rect.top + TEXT_DOWN_PX
        if self.paused:
            rows = np.arange(GLYPH_PX)
            widths = 2 * np.minimum(rows, rows[::-1]) + 1
            painter.rects(left - 1, top + rows, pairs(widths, 1), HIGHLIGHT)
        else:
            painter.icon("pause", 0, rect.centre_x, top + GLYPH_PX // 2, TEXT)

    def _draw_timeline(
        self, painter: Painter, rect: Rect, position: int, *, desynced: bool
    ) -> None:
        middle, knob = rect.top + rect.height // 2, self._x_of(rect, position)
        draw_rounded_rect(painter, Rect(rect.left - 1, middle - 2, rect.width + 2, 5), BACKDROP)
        painter.rect(rect.left, middle - 1, (rect.width, 3), TRACK)
        painter.rect(rect.left, middle - 1, (knob - rect.left, 3), ALARM if desynced else ACCENT)
        if self._waves:
            painter.rects(
                [self._x_of(rect, wave) for wave in self._waves], middle - 2, (1, 5), HIGHLIGHT
            )
        draw_rounded_rect(
            painter, Rect(knob - 2, middle - KNOB_PX // 2 - 1, 5, KNOB_PX + 2), BACKDROP
        )
        draw_rounded_rect(painter, Rect(knob - 1, middle - KNOB_PX // 2, 3, KNOB_PX), TEXT)

    def _draw_speed(self, painter: Painter, layout: ReplayBarLayout) -> None:
        middle = layout.speed.top + BUTTON_PX // 2
        slower = TRACK if self.speed == SPEEDS[0] else MUTED
        faster = TRACK if self.speed == SPEEDS[-1] else MUTED
        draw_arrowhead(painter, layout.slower.centre_x - 1, middle, -1, slower)
        draw_arrowhead(painter, layout.faster.centre_x + 1, middle, 1, faster)
        colour = TEXT if self.speed == 1 else HIGHLIGHT
        painter.text(
            f"{self.speed:g}x", layout.speed.centre_x, layout.speed.top + TEXT_DOWN_PX, colour
        )

    def _draw_label(self, painter: Painter, layout: ReplayBarLayout, x: float) -> None:
        """Shows the time at the point of the timeline that is under the pointer."""
        top = layout.bar.top - BUTTON_PX - 2
        painter.rounded_rect(round(x) - CLOCK_PX // 2, top, CLOCK_PX, BUTTON_PX, opacity=0.85)
        painter.text(
            format_time(seconds_in(self._step_at(layout.timeline, x))), x, top + TEXT_DOWN_PX
        )


def draw_loading(painter: Painter, canvas_size: tuple[int, int], fraction: float) -> None:
    """Draws a progress bar while the replay's art is baked."""
    middle, top = canvas_size[0] // 2, canvas_size[1] // 2
    painter.text("Painting the forest", middle, top - BUTTON_PX, MUTED)
    painter.bar(middle, top, LOADING_BAR_PX, fraction, ACCENT)


def replay_bar_layout(canvas_size: tuple[int, int]) -> ReplayBarLayout:
    width = min(MAX_WIDTH_PX, canvas_size[0] - 2 * MARGIN_PX)
    bar = Rect(
        (canvas_size[0] - width) // 2, canvas_size[1] - FROM_BOTTOM_PX - HEIGHT_PX, width, HEIGHT_PX
    )
    before, after = (BUTTON_PX, CLOCK_PX), (CLOCK_PX, BUTTON_PX, SPEED_PX, BUTTON_PX, BUTTON_PX)
    timeline_px = max(1, width - 2 * MARGIN_PX - sum(before) - sum(after))
    rects, left = [], bar.left + MARGIN_PX
    for part_px in (*before, timeline_px, *after):
        rects.append(Rect(left, bar.top + TEXT_DOWN_PX, part_px, BUTTON_PX))
        left += part_px
    return ReplayBarLayout(bar, *rects)

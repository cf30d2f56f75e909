"""The bar under a recording: pause, speed, and a timeline to seek along."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.input.controls import USUAL_NAMES, Controls, Gesture
from coven_rush.rules.clock import seconds_in, steps_in
from coven_rush.ui.hud.clock import minutes
from coven_rush.ui.painter import Pen, text_width
from coven_rush.ui.theme import ACCENT, ALARM, BACKDROP, FOCUS, HIGHLIGHT, MUTED, TEXT, TRACK
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import arrowhead, lozenge, plate

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
SPEED_CHANGES = {Gesture.UP: 1, Gesture.DOWN: -1}
SKIPS = {Gesture.LEFT: -steps_in(10), Gesture.RIGHT: steps_in(10)}
WAVE_KEYS = {"page-up": -1, "left-shoulder": -1, "page-down": 1, "right-shoulder": 1}
JUST_PASSED_STEPS = steps_in(2)
"""Going back skips a wave that landed this lately, or it could never get past one."""
KEY_HELP = "*Space* {verb} · *← →* seek · *↑ ↓* speed · *PgUp PgDn* wave"
PAD_HELP = "*{confirm}* {verb} · *D-pad* seek and speed · *{shoulders}* wave"
COMMON_HELP = " · *{map}* map · *{back}* leave"
BETWEEN = " · "

LINGER_S = 3.0
WIDEST_PX = 460
MARGIN_PX = 6
FROM_BOTTOM_PX = 16
HEIGHT_PX = 33
BUTTON_PX = 13
CLOCK_PX = 34
SPEED_PX = 30
TEXT_DOWN_PX = 3
GLYPH_PX = 7
KNOB_PX = 9
WAITING_BAR_PX = 100


class Layout(NamedTuple):
    bar: Box
    pause: Box
    clock: Box
    timeline: Box
    length: Box
    slower: Box
    speed: Box
    faster: Box
    map: Box


class Transport:
    def __init__(self, start: int, end: int, waves: Sequence[int]) -> None:
        """All three are in steps."""
        self.paused = False
        self.speed = 1.0
        self.leaving = False
        self.dragging = False
        self.asks_for_map = False
        """In this frame."""
        self._start, self._end, self._waves = start, end, waves
        self._controls = Controls()
        self._idle_s = 0.0

    def heed(
        self, controls: Controls, position: int, picture: tuple[int, int], elapsed_s: float
    ) -> int | None:
        """Returns the step to seek to, if one is asked for."""
        self._controls, self.asks_for_map = controls, Gesture.MAP in controls.gestures
        stirred = controls.gestures or controls.key or self.paused
        self._idle_s = 0.0 if stirred else self._idle_s + elapsed_s
        self.dragging &= controls.clicking
        sought = None
        if controls.key in WAVE_KEYS:
            sought = self._wave_beside(position, WAVE_KEYS[controls.key])
        for gesture in controls.gestures:
            if gesture in SKIPS:
                sought = position + SKIPS[gesture]
            elif gesture in SPEED_CHANGES:
                self._change_speed(SPEED_CHANGES[gesture])
            elif gesture is Gesture.BACK:
                self.leaving = True
            elif gesture in (Gesture.CONFIRM, Gesture.PAUSE):
                self.paused = not self.paused
            elif gesture in (Gesture.CLICK, Gesture.POINT) and controls.pointer:
                layout = laid_out(picture)
                if gesture is Gesture.CLICK:
                    self._click(layout, *controls.pointer)
                if self.dragging:
                    sought = self._step_at(layout.timeline, controls.pointer[0])
        return None if sought is None else min(self._end, max(self._start, sought))

    def draw(self, pen: Pen, position: int, picture: tuple[int, int], *, astray: bool) -> None:
        """It gets out of the way when it is left alone."""
        layout, pointer = laid_out(picture), self._controls.pointer
        if self._idle_s > LINGER_S and not (pointer and layout.bar.holds(*pointer)):
            return
        plate(pen, layout.bar)
        for button in (layout.pause, layout.slower, layout.faster, layout.map):
            if pointer and button.holds(*pointer):
                lozenge(pen, button, FOCUS)
        self._draw_pause(pen, layout.pause)
        self._draw_timeline(pen, layout.timeline, position, astray=astray)
        self._draw_speed(pen, layout)
        pen.icon("map", 0, layout.map.middle, layout.map.top + BUTTON_PX // 2, MUTED)
        top = layout.clock.top + TEXT_DOWN_PX
        pen.text(minutes(seconds_in(position)), layout.clock.middle, top)
        pen.text(minutes(seconds_in(self._end)), layout.length.middle, top, MUTED)
        pen.text(self._help(layout.bar), layout.bar.middle, top + BUTTON_PX + 2, MUTED)
        if pointer:
            if layout.timeline.holds(*pointer):
                self._draw_label(pen, layout, pointer[0])
            pen.icon("crosshair", 0, *pointer)

    def _help(self, bar: Box) -> str:
        names = self._controls.names
        help = KEY_HELP if names["confirm"] == USUAL_NAMES["confirm"] else PAD_HELP
        verb = "play" if self.paused else "pause"
        hints = (help + COMMON_HELP).format(verb=verb, **names).split(BETWEEN)
        while len(hints) > 1 and text_width(BETWEEN.join(hints)) > bar.width - MARGIN_PX:
            del hints[-2]  # The way out is the last to go.
        return BETWEEN.join(hints)

    def _wave_beside(self, position: int, direction: int) -> int:
        if direction > 0:
            return min((wave for wave in self._waves if wave > position), default=self._end)
        earlier = (wave for wave in self._waves if wave < position - JUST_PASSED_STEPS)
        return max(earlier, default=self._start)

    def _change_speed(self, change: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + change))]

    def _click(self, layout: Layout, x: float, y: float) -> None:
        if layout.timeline.holds(x, y):
            self.dragging = True
        elif layout.slower.holds(x, y) or layout.faster.holds(x, y):
            self._change_speed(1 if layout.faster.holds(x, y) else -1)
        elif layout.map.holds(x, y):
            self.asks_for_map = True
        elif layout.pause.holds(x, y) or not layout.bar.holds(x, y):
            self.paused = not self.paused

    def _step_at(self, timeline: Box, x: float) -> int:
        return self._start + round(timeline.share_across(x) * (self._end - self._start))

    def _x_of(self, timeline: Box, step: int) -> int:
        share = (step - self._start) / max(1, self._end - self._start)
        return timeline.left + round(share * (timeline.width - 1))

    def _draw_pause(self, pen: Pen, box: Box) -> None:
        left, top = box.middle - 2, box.top + TEXT_DOWN_PX
        if self.paused:
            rows = np.arange(GLYPH_PX)
            widths = 2 * np.minimum(rows, rows[::-1]) + 1
            pen.box(left - 1, top + rows, pairs(widths, 1), HIGHLIGHT)
        else:
            pen.icon("pause", 0, box.middle, top + GLYPH_PX // 2, TEXT)

    def _draw_timeline(self, pen: Pen, box: Box, position: int, *, astray: bool) -> None:
        middle, knob = box.top + box.height // 2, self._x_of(box, position)
        lozenge(pen, Box(box.left - 1, middle - 2, box.width + 2, 5), BACKDROP)
        pen.box(box.left, middle - 1, (box.width, 3), TRACK)
        pen.box(box.left, middle - 1, (knob - box.left, 3), ALARM if astray else ACCENT)
        if self._waves:
            pen.box([self._x_of(box, wave) for wave in self._waves], middle - 2, (1, 5), HIGHLIGHT)
        lozenge(pen, Box(knob - 2, middle - KNOB_PX // 2 - 1, 5, KNOB_PX + 2), BACKDROP)
        lozenge(pen, Box(knob - 1, middle - KNOB_PX // 2, 3, KNOB_PX), TEXT)

    def _draw_speed(self, pen: Pen, layout: Layout) -> None:
        middle = layout.speed.top + BUTTON_PX // 2
        slower = TRACK if self.speed == SPEEDS[0] else MUTED
        faster = TRACK if self.speed == SPEEDS[-1] else MUTED
        arrowhead(pen, layout.slower.middle - 1, middle, -1, slower)
        arrowhead(pen, layout.faster.middle + 1, middle, 1, faster)
        ink = TEXT if self.speed == 1 else HIGHLIGHT
        pen.text(f"{self.speed:g}x", layout.speed.middle, layout.speed.top + TEXT_DOWN_PX, ink)

    def _draw_label(self, pen: Pen, layout: Layout, x: float) -> None:
        """The time under the pointer."""
        top = layout.bar.top - BUTTON_PX - 2
        pen.panel(round(x) - CLOCK_PX // 2, top, CLOCK_PX, BUTTON_PX, opacity=0.85)
        pen.text(minutes(seconds_in(self._step_at(layout.timeline, x))), x, top + TEXT_DOWN_PX)


def draw_waiting(pen: Pen, picture: tuple[int, int], share: float) -> None:
    """While the art is baked."""
    middle, top = picture[0] // 2, picture[1] // 2
    pen.text("Painting the forest", middle, top - BUTTON_PX, MUTED)
    pen.bar(middle, top, WAITING_BAR_PX, share, ACCENT)


def laid_out(picture: tuple[int, int]) -> Layout:
    width = min(WIDEST_PX, picture[0] - 2 * MARGIN_PX)
    bar = Box((picture[0] - width) // 2, picture[1] - FROM_BOTTOM_PX - HEIGHT_PX, width, HEIGHT_PX)
    before, after = (BUTTON_PX, CLOCK_PX), (CLOCK_PX, BUTTON_PX, SPEED_PX, BUTTON_PX, BUTTON_PX)
    timeline_px = max(1, width - 2 * MARGIN_PX - sum(before) - sum(after))
    boxes, left = [], bar.left + MARGIN_PX
    for part_px in (*before, timeline_px, *after):
        boxes.append(Box(left, bar.top + TEXT_DOWN_PX, part_px, BUTTON_PX))
        left += part_px
    return Layout(bar, *boxes)

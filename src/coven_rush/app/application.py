"""The window and all that serves it: devices, renderer, sound, workers, settings and notices."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from math import inf
from pathlib import Path
from threading import Event

import pygame

from coven_rush.app.auto_quality import Stamina, rest_after
from coven_rush.app.frame_timing import (
    LOADING_FRAMES_PER_S,
    MINIMISED_FRAMES_PER_S,
    USUAL_REFRESH_HZ,
    Timing,
    frame_cap,
)
from coven_rush.app.quit_signals import quit_signals_deferred
from coven_rush.app.watchdog import Watchdog
from coven_rush.app.window import Window
from coven_rush.app.window_size import Size, SizeMemory
from coven_rush.assets.asset_loader import Bakery
from coven_rush.audio.process.audio_client import Sound
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sheet_keys import FONT, ICONS
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Gesture
from coven_rush.input.devices import Devices
from coven_rush.render.context import describe, is_software
from coven_rush.render.renderer import Renderer
from coven_rush.screens.screen import ScreenStack, Services, Show
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S
from coven_rush.storage import exports
from coven_rush.storage.settings_file import SettingsFile
from coven_rush.system.heap_trim import keep_trimming
from coven_rush.system.stderr_messages import print_warning
from coven_rush.ui.notices import Notices
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences

SLOW_MACHINE = "Quality is now low, for speed. Settings can raise it."


class Theatre:
    def __init__(
        self,
        window: Window,
        book: SpriteBook,
        bakery: Bakery,
        settings_file: SettingsFile,
        flags: Mapping[str, object],
        *,
        notices: Notices,
        quitting: Event,
        watchdog: Watchdog,
        remembers_size: bool,
    ) -> None:
        self.book = book
        self.timing = Timing()
        self.performance = self.timing.performance
        self._window, self._bakery = window, bakery
        self._quitting, self._watchdog = quitting, watchdog
        self._notices = notices
        self._settings_file = settings_file
        self.preferences = Preferences(self._settings_file.settings, flags)
        self._size_memory = SizeMemory(self.preferences, window.size) if remembers_size else None
        self.sound = Sound(self.preferences, self.warn)
        # A software renderer would fail its trial, and take seconds to compile both qualities.
        self._stamina = Stamina(flagging=is_software(window.context))
        self._was_focused = False
        self._renderer = Renderer(window.context, book, low_quality=self._wants_low_quality)
        self._renderer.restyle(self.preferences.settings.display.style)
        self.devices = Devices()
        self._pen = Pen(book)
        self.services = Services(
            book, self.preferences, self.sound, self.devices.rumble, self.warn, self.keep
        )
        if self._settings_file.complaint:
            self.warn(self._settings_file.complaint)

    @property
    def baking(self) -> bool:
        return self._bakery.baking

    def run(self, screens: ScreenStack, most_frames_per_s: int | None = None) -> None:
        """The main loop. It turns until the player quits, by default at the display's own rate."""
        pacer, last_s = pygame.time.Clock(), time.perf_counter()
        while not (self.devices.closed or self._quitting.is_set() or screens.finished):
            now_s = time.perf_counter()
            self.turn(screens, now_s - last_s, now_s)
            last_s = now_s
            if self._window.minimised:
                pacer.tick(MINIMISED_FRAMES_PER_S)
            elif screens.top.loading:
                if self.baking:
                    time.sleep(rest_after(self.timing.latest["draw"].passed_s))
                pacer.tick(LOADING_FRAMES_PER_S)
            else:
                pacer.tick(most_frames_per_s or frame_cap(self._window.refresh_hz))

    def warn(self, words: str) -> None:
        _warn(self._notices, words)

    def keep(self, what: str, write: Callable[[], Path]) -> None:
        """Writes a file that the player asked for, and says where it is or why it is not."""
        try:
            self._notices.post(f"The {what} is in {write()}")
        except OSError as error:
            self.warn(f"The {what} could not be saved ({error.strerror or error}).")

    def turn(self, screens: ScreenStack, elapsed_s: float, now_s: float) -> None:
        """One frame. In a minimised window the show goes on, but no picture is made."""
        self._watchdog.feed()
        settings, window = self.preferences.settings, self._window
        screen = Screen.fitted(*window.size, settings.display.pixel or None)
        controls = self.devices.read(settings, self.preferences.hud_screen(screen).pixel, now_s)
        with self.timing.of("step"):
            screens.advance(elapsed_s, controls, screen)
        show = screens.top
        if window.minimised:
            self._bakery.tend(show.wishes())
            self._renderer.stow_arrivals()
        else:
            frame = self._draw(show, screen, elapsed_s)
            self._note_times(show, elapsed_s)
            for gesture in controls.gestures:
                self._heed(gesture, frame)
        self._was_focused = window.focused
        window.claim_input(pointer=show.confines_pointer)
        if self._size_memory:
            self._size_memory.update(window.size, window.desktop_sizes, now_s)
        self._apply_settings()

    def _draw(self, show: Show, screen: Screen, elapsed_s: float) -> DrawList:
        """Returns the show's own picture, without the notices."""
        timing = self.timing
        with timing.of("view"):
            bare_frame = show.frame(screen)
            frame = self._with_notices(bare_frame, elapsed_s)
        with timing.of("upload"):
            # Whatever is in the picture already cannot wait its turn.
            wishes = [*self.book.unbaked_sheets(frame.sprite_numbers()), *show.wishes()]
            self._bakery.tend(wishes, inf if show.loading else timing.spare_s(self._refresh_hz))
            self._renderer.stow_arrivals()
        with timing.of("draw"):
            self._renderer.draw(frame)
            self._window.show()
        return bare_frame

    @property
    def _refresh_hz(self) -> int:
        return self._window.refresh_hz or USUAL_REFRESH_HZ

    def _with_notices(self, frame: DrawList, elapsed_s: float) -> DrawList:
        # A notice must not run out in a stall, or before there are letters to read it by.
        if FONT in self.book.baked:
            self._notices.advance(min(elapsed_s, LONGEST_FRAME_S))
        self.performance.draw(self._pen, self._refresh_hz)
        self._notices.draw(self._pen, frame.screen.picture)
        return frame.with_overlay(self._pen.take())

    def _note_times(self, show: Show, elapsed_s: float) -> None:
        self.performance.note("frame", elapsed_s)
        for bake_s in self._bakery.take_times():
            self.performance.note("bake", bake_s)
        self.timing.reach("first_frame")
        if not show.loading:
            self.timing.reach("ready")
        # A desktop may give a window in the background as little as one frame a second.
        is_watched = self._was_focused and self._window.focused
        if is_watched and self.preferences.settings.display.quality == "auto":
            self._judge_speed(elapsed_s)

    def _judge_speed(self, elapsed_s: float) -> None:
        # The workers slow the game's own part of a frame, however fast the machine.
        pace_s = elapsed_s if self._bakery.idle else self.timing.latest["draw"].passed_s
        if self._stamina.gives_out(pace_s, self._refresh_hz):
            self._notices.post(SLOW_MACHINE)

    def _heed(self, gesture: Gesture, frame: DrawList) -> None:
        match gesture:
            case Gesture.FULLSCREEN:
                fullscreen = self.preferences.settings.display.fullscreen
                self.preferences.change("display.fullscreen", not fullscreen)
            case Gesture.SCREENSHOT:
                picture = self._renderer.photograph(frame)
                self.keep("screenshot", lambda: exports.keep_screenshot(picture))
            case Gesture.PERFORMANCE:
                self.performance.shown = not self.performance.shown
            case Gesture.SAVE_LOG:
                log = {
                    "renderer": describe(self._window.context),
                    "window": self._window.size,
                    "median_and_worst_ms": self.performance.figures(),
                    "load_s": self.performance.load_s,
                }
                self.keep("log", lambda: exports.keep_log("performance", log))

    @property
    def _wants_low_quality(self) -> bool:
        quality = self.preferences.settings.display.quality
        return quality == "low" or (quality == "auto" and self._stamina.flagging)

    def _apply_settings(self) -> None:
        display = self.preferences.settings.display
        self._window.fill_screen(display.fullscreen)
        self._renderer.low_quality = self._wants_low_quality
        self._renderer.restyle(display.style)
        # Not while a slider is being dragged, which would write the file at every frame.
        if not self.devices.clicking:
            self._keep_settings()

    def close(self) -> None:
        self.sound.close()
        if self._size_memory:
            self._size_memory.flush()
        self._keep_settings()
        self._settings_file.close()

    def _keep_settings(self) -> None:
        try:
            self._settings_file.keep(self.preferences.remembered)
        except OSError as error:
            self.warn(f"The settings could not be saved ({error.strerror or error}).")


def _warn(notices: Notices, text: str) -> None:
    """On the screen, and on standard error where it outlasts the window."""
    print_warning(text)
    notices.post(text)


@contextmanager
def open_theatre(flags: Mapping[str, object], size: Size | None = None) -> Iterator[Theatre]:
    """`flags` override the settings by dotted key, and `size` the window's, for this run only."""
    keep_trimming()
    book, notices = SpriteBook(), Notices()
    with ExitStack() as opened:
        quitting = opened.enter_context(quit_signals_deferred())
        watchdog = opened.enter_context(closing(Watchdog()))
        bakery = opened.enter_context(closing(Bakery(book, partial(_warn, notices))))
        # With an empty cache, the workers start up while the window opens.
        bakery.tend([FONT, ICONS])
        settings_file = SettingsFile()
        remembered = settings_file.settings.display.window_size
        window = opened.enter_context(closing(Window(size, remembered=remembered)))
        theatre = Theatre(
            window,
            book,
            bakery,
            settings_file,
            flags,
            notices=notices,
            quitting=quitting,
            watchdog=watchdog,
            remembers_size=size is None,
        )
        yield opened.enter_context(closing(theatre))

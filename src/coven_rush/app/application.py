"""The main loop and what it drives: window, devices, renderer, sound, art loader and settings."""

import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from threading import Event

import pygame

from coven_rush.app.auto_quality import AutoQuality, loading_sleep_s
from coven_rush.app.frame_timing import (
    DEFAULT_REFRESH_HZ,
    LOADING_FRAMES_PER_S,
    MINIMISED_FRAMES_PER_S,
    FrameTimer,
    frame_cap,
)
from coven_rush.app.watchdog import Watchdog
from coven_rush.app.window import Window
from coven_rush.app.window_size import WindowSizeTracker
from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sheet_keys import FONT
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.input.devices import InputDevices
from coven_rush.render.gl_context import describe_driver, is_software
from coven_rush.render.renderer import Renderer
from coven_rush.screens.screen import Screen, ScreenStack, Services
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.storage import exports
from coven_rush.storage.profile_saver import ProfileSaver
from coven_rush.storage.settings_file import SettingsFile
from coven_rush.storage.settings_saver import SettingsSaver
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.toasts import Toasts

QUALITY_LOWERED_MESSAGE = "Quality is now low, for speed. Settings can raise it."
SHADER_WARM_UP_S = 0.04
"""A loading frame starts on no more shaders once it has spent this long on them."""


class Application:
    def __init__(
        self,
        window: Window,
        sprites: SpriteRegistry,
        loader: AssetLoader,
        settings_file: SettingsFile,
        preferences: Preferences,
        *,
        toasts: Toasts,
        warn: Callable[[str], None],
        quitting: Event,
        watchdog: Watchdog,
        remembers_size: bool,
    ) -> None:
        self.sprites = sprites
        self.timing = FrameTimer()
        self.performance = self.timing.performance
        self._window, self._loader = window, loader
        self._quitting, self._watchdog = quitting, watchdog
        self._toasts = toasts
        self.warn = warn
        self.preferences = preferences
        self._settings_saver = SettingsSaver(settings_file, warn)
        self._profiles = ProfileSaver(warn)
        self._size_tracker = (
            WindowSizeTracker(self.preferences, window.size) if remembers_size else None
        )
        self.sound = AudioClient(self.preferences, self.warn)
        # A software renderer would prove too slow, and take seconds to compile both qualities.
        self._auto_quality = AutoQuality(is_slow=is_software(window.context))
        self._was_focused = False
        self._has_shown_a_scene = self._is_loading_ahead = False
        self._renderer = Renderer(window.context, sprites, low_quality=self._wants_low_quality)
        self._renderer.set_style(self.preferences.settings.display.style)
        self.devices = InputDevices()
        self._painter = Painter(sprites)
        self.services = Services(
            sprites,
            self.preferences,
            self._profiles,
            self.sound,
            self.devices.rumble,
            self.warn,
            self.export,
        )
        if settings_file.load_error:
            self.warn(settings_file.load_error)

    @property
    def baking(self) -> bool:
        return self._loader.baking

    def run(self, screens: ScreenStack, max_fps: int | None = None) -> None:
        """The main loop. It runs until the player quits, by default at the display's own rate."""
        clock, last_s = pygame.time.Clock(), time.perf_counter()
        while not (self.devices.quit_requested or self._quitting.is_set() or screens.finished):
            now_s = time.perf_counter()
            self.run_frame(screens, now_s - last_s, now_s)
            last_s = now_s
            if self._window.minimised:
                clock.tick(MINIMISED_FRAMES_PER_S)
            elif screens.top.loading:
                self._loader.sleep_while_baking(loading_sleep_s(self.timing.latest["draw"].wall_s))
                clock.tick(LOADING_FRAMES_PER_S)
            else:
                clock.tick(max_fps or frame_cap(self._window.refresh_hz))

    def export(self, description: str, write: Callable[[], Path]) -> None:
        """Writes a file that the player asked for, and says where it is or why it is not."""
        try:
            self._toasts.post(f"The {description} is in {write()}")
        except OSError as error:
            self.warn(f"The {description} could not be saved ({error.strerror or error}).")

    def run_frame(self, screens: ScreenStack, elapsed_s: float, now_s: float) -> None:
        """One frame. In a minimised window the screen is updated, but not drawn."""
        self._watchdog.feed()
        settings, window = self.preferences.settings, self._window
        viewport = Viewport.fit(*window.size, settings.display.pixel or None)
        controls = self.devices.poll(settings, self.preferences.hud_viewport(viewport).pixel, now_s)
        with self.timing.measure("step"):
            screens.update(elapsed_s, controls, viewport)
        screen = screens.top
        if window.minimised:
            self._loader.update(screen.wanted_sheets())
            self._renderer.upload_new_sprites()
        else:
            draw_list = self._draw(screen, viewport, elapsed_s)
            self._record_times(screen, elapsed_s)
            for gesture in controls.gestures:
                self._handle_gesture(gesture, draw_list)
        self._was_focused = window.focused
        window.capture_input(pointer=screen.confines_pointer)
        if self._size_tracker:
            self._size_tracker.update(window.size, window.desktop_sizes, now_s)
        self._apply_settings()
        self._profiles.poll()

    def _draw(self, screen: Screen, viewport: Viewport, elapsed_s: float) -> DrawList:
        """Returns the screen's own draw list, without the toasts or the performance overlay."""
        timing = self.timing
        with timing.measure("view"):
            bare_draw_list = screen.draw(viewport)
            draw_list = self._with_overlays(bare_draw_list, elapsed_s)
        with timing.measure("upload"):
            # Sheets that this frame draws come before those that the screen will need later.
            missing_sheets = self.sprites.unbaked_sheets(draw_list.sprite_ids())
            wanted_sheets = [*missing_sheets, *screen.wanted_sheets()]
            self._loader.update(
                wanted_sheets, inf if screen.loading else timing.upload_budget_s(self._refresh_hz)
            )
            self._renderer.upload_new_sprites(draw_list)
        self._warm_up_shaders(screen, draw_list, wanted_sheets)
        with timing.measure("draw"):
            self._renderer.draw(draw_list)
            self._window.swap_buffers()
        if not (self._has_shown_a_scene or missing_sheets):
            self._has_shown_a_scene = any(scene.opacity for scene in draw_list.scenes)
        return bare_draw_list

    def _warm_up_shaders(
        self, screen: Screen, draw_list: DrawList, wanted_sheets: list[SheetKey]
    ) -> None:
        """Compiling stops every thread, so it waits until the workers have been given later art."""
        if self._has_shown_a_scene and not self._is_loading_ahead:
            self._is_loading_ahead = not self.sprites.baked.issuperset(wanted_sheets)
        if not screen.loading:
            self._renderer.warm_up(draw_list, inf)
        elif self._is_loading_ahead:
            self._renderer.warm_up(draw_list, SHADER_WARM_UP_S)

    @property
    def _refresh_hz(self) -> int:
        return self._window.refresh_hz or DEFAULT_REFRESH_HZ

    def _with_overlays(self, draw_list: DrawList, elapsed_s: float) -> DrawList:
        # A toast must not expire during a stall, or before the font has been baked.
        if FONT in self.sprites.baked:
            self._toasts.update(min(elapsed_s, MAX_FRAME_S))
        self.performance.draw(self._painter, self._refresh_hz)
        self._toasts.draw(self._painter, draw_list.viewport.canvas_size)
        return draw_list.with_overlay(self._painter.flush())

    def _record_times(self, screen: Screen, elapsed_s: float) -> None:
        self.performance.record("frame", elapsed_s)
        for bake_s in self._loader.take_load_times():
            self.performance.record("bake", bake_s)
        self.timing.mark_milestone("first_frame")
        if not screen.loading:
            self.timing.mark_milestone("ready")
        # A desktop may give a window in the background as little as one frame a second.
        in_foreground = self._was_focused and self._window.focused
        if in_foreground and self.preferences.settings.display.quality == "auto":
            self._update_auto_quality(elapsed_s)

    def _update_auto_quality(self, elapsed_s: float) -> None:
        # Busy bake workers slow the game's Python on any machine, so then only drawing counts.
        frame_s = elapsed_s if self._loader.idle else self.timing.latest["draw"].wall_s
        if self._auto_quality.record_frame(frame_s, self._refresh_hz):
            self._toasts.post(QUALITY_LOWERED_MESSAGE)

    def _handle_gesture(self, gesture: Gesture, draw_list: DrawList) -> None:
        match gesture:
            case Gesture.FULLSCREEN:
                fullscreen = self.preferences.settings.display.fullscreen
                self.preferences.set("display.fullscreen", not fullscreen)
            case Gesture.SCREENSHOT:
                image = self._renderer.screenshot(draw_list)
                self.export("screenshot", lambda: exports.save_screenshot(image))
            case Gesture.PERFORMANCE:
                self.performance.visible = not self.performance.visible
            case Gesture.SAVE_LOG:
                log = {
                    "renderer": describe_driver(self._window.context),
                    "window": self._window.size,
                    "median_and_worst_ms": self.performance.summary(),
                    "load_s": self.performance.load_s,
                }
                self.export("log", lambda: exports.save_log("performance", log))

    @property
    def _wants_low_quality(self) -> bool:
        quality = self.preferences.settings.display.quality
        return quality == "low" or (quality == "auto" and self._auto_quality.is_slow)

    def _apply_settings(self) -> None:
        display = self.preferences.settings.display
        self._window.set_fullscreen(display.fullscreen)
        self._renderer.low_quality = self._wants_low_quality
        self._renderer.set_style(display.style)
        # Not while a slider is being dragged, which would write the file at every frame.
        if not self.devices.pointer_down:
            self._settings_saver.update(self.preferences.saved)

    def close(self) -> None:
        self._profiles.close()
        self.sound.close()
        if self._size_tracker:
            self._size_tracker.flush()
        self._settings_saver.update(self.preferences.saved)
        self._settings_saver.close()

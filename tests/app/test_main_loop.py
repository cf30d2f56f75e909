"""The real Application and Window, with SDL, the renderer, the workers and the clock faked."""

import faulthandler
import sys
import time
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from math import inf
from unittest.mock import Mock, PropertyMock, create_autospec

import numpy as np
import pygame
import pytest

from coven_rush.app import application, launch, sticky_keys, window
from coven_rush.app.application import QUALITY_LOWERED_MESSAGE, SHADER_WARM_UP_S
from coven_rush.app.frame_timing import MAX_UPLOAD_FRACTION, FrameTimer
from coven_rush.app.launch import open_application
from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sheet_keys import FONT, SIGILS
from coven_rush.gfx.vertex_layouts import SPRITE, concat_batches
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.input.devices import InputDevices
from coven_rush.render.renderer import Renderer
from coven_rush.screens.screen import Screen, ScreenStack
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.storage import background_writer
from coven_rush.storage.settings_file import SettingsFile
from coven_rush.ui.toasts import Toasts

DESKTOP = (1920, 1080)
USUAL_SIZE = (1280, 720)
STICKY, TOGGLE, FILTER = 0x3A, 0x34, 0x32
STRUCTURE_BYTES = {STICKY: 8, TOGGLE: 8, FILTER: 24}
FACTORY_FLAGS, WITHOUT_SHORTCUT, FEATURE_ON = 0x7E, 0x7A, 0x7F


class InlineExecutor(Executor):
    """Runs a job at once, so that a test sees which frame asked for a file to be written."""

    def submit(self, job):
        future = Future()
        future.set_result(job())
        return future


class FakeDesktop:
    """Whatever a test sets here is what SDL and Windows then report."""

    def __init__(self, monkeypatch):
        self.handle = Mock(pygame.Window, focused=True, position=(0, 0), mouse_rect=None)
        self.size, self.minimised, self.refresh_hz = None, False, 60
        self.key_flags = dict.fromkeys(STRUCTURE_BYTES, FACTORY_FLAGS)
        self.screen = create_autospec(Screen, instance=True, loading=False, confines_pointer=False)
        self.screens = ScreenStack(self.screen)
        self.screen.update.return_value = None
        self.screen.wanted_sheets.return_value = []
        self.screen.draw.side_effect = self._empty_draw_list
        self.renderer = create_autospec(Renderer, instance=True)
        self.toasts = create_autospec(Toasts, instance=True)
        self.loader = create_autospec(AssetLoader, instance=True, baking=False, idle=True)
        self.loader.take_load_times.return_value = []
        self.controls, self.now_s = Controls(), 0.0
        display = Mock(get_desktop_sizes=lambda: [DESKTOP], get_window_size=lambda: self.size)
        display.get_active = lambda: not self.minimised
        display.get_current_refresh_rate = lambda: self.refresh_hz
        devices = Mock(InputDevices, quit_requested=False, pointer_down=False)
        devices.poll = lambda *_: self.controls
        stand_ins = {
            pygame: {"display": display, "mouse": Mock(), "key": Mock()},
            window: {"_open": self._open, "connect_to_display": Mock(), "window_context": Mock()},
            sticky_keys: {"system_parameters_info": self._system_parameters_info},
            background_writer: {"ThreadPoolExecutor": lambda **_: InlineExecutor()},
            launch: {
                "AssetLoader": lambda sprites, warn, first_sheets, early_workers: self.loader,
                "Toasts": lambda: self.toasts,
                "start_heap_trimmer": Mock(),
            },
            application: {
                "InputDevices": lambda *_: devices,
                "Renderer": Mock(return_value=self.renderer),
                "AudioClient": create_autospec(AudioClient),
                "is_software": lambda context: False,
            },
        }
        for module, replacements in stand_ins.items():
            for name, replacement in replacements.items():
                monkeypatch.setattr(module, name, replacement)

    @contextmanager
    def playing(self, size=None):
        with open_application({}, size) as self.app:
            yield

    def wait(self, seconds, frames_per_s=10):
        for _ in range(round(seconds * frames_per_s)):
            self.now_s += 1 / frames_per_s
            self.app.run_frame(self.screens, 1 / frames_per_s, self.now_s)

    def frame_cap(self, monkeypatch):
        tick = Mock(side_effect=lambda _: setattr(self.screens, "finished", True))
        monkeypatch.setattr(pygame.time, "Clock", lambda: Mock(tick=tick))
        self.app.run(self.screens)
        return tick.call_args.args[0]

    def _open(self, size, **_):
        self.size = size
        return self.handle

    def _empty_draw_list(self, viewport):
        return DrawList(viewport, None, None, 0.0, [], concat_batches([], SPRITE))

    def _system_parameters_info(self, action, size, state, options):
        """Each feature's action to set is one above its action to get."""
        feature, is_setting = action & ~1, action & 1
        assert (size, state[0], options) == (STRUCTURE_BYTES[feature], size, 0)
        if is_setting:
            self.key_flags[feature] = state[1]
        else:
            state[1] = self.key_flags[feature]
        return True


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return FakeDesktop(monkeypatch)


def remembered_size():
    return SettingsFile().settings.display.window_size


def test_the_window_asks_for_eight_bits_a_colour(desktop):
    """Xvfb gives eight whatever is asked, but another driver may give SDL's default of fewer."""
    with desktop.playing():
        asked = dict(call.args for call in pygame.display.gl_set_attribute.mock_calls)
    sizes = (pygame.GL_RED_SIZE, pygame.GL_GREEN_SIZE, pygame.GL_BLUE_SIZE)
    assert [asked.get(size) for size in sizes] == [8, 8, 8]


def test_the_fullscreen_shortcut_fills_the_desktop_and_then_gives_it_back(desktop):
    def press_it():
        desktop.controls = Controls(gestures=(Gesture.FULLSCREEN,))
        desktop.wait(0.1)
        desktop.controls = Controls()
        desktop.wait(0.2)

    with desktop.playing():
        press_it()
        desktop.handle.set_fullscreen.assert_called_once_with(desktop=True)
        desktop.handle.set_windowed.assert_not_called()
        press_it()
        desktop.handle.set_windowed.assert_called_once_with()


def test_the_pointer_is_confined_only_while_the_screen_asks_and_the_window_has_the_focus(desktop):
    seen = []
    with desktop.playing():
        for asks, focused in [(False, True), (True, True), (True, False), (True, True)]:
            desktop.screen.confines_pointer, desktop.handle.focused = asks, focused
            desktop.wait(0.1)
            seen.append(desktop.handle.mouse_rect)
        desktop.size = (900, 500)
        desktop.wait(0.1)
    assert seen == [None, (0, 0, *USUAL_SIZE), None, (0, 0, *USUAL_SIZE)]
    assert desktop.handle.mouse_rect == (0, 0, 900, 500)


def test_the_pointer_is_confined_afresh_when_the_window_moves(desktop):
    type(desktop.handle).mouse_rect = mouse_rect = PropertyMock()
    desktop.screen.confines_pointer = True
    with desktop.playing():
        for desktop.handle.position in [(0, 0), (300, 200)]:
            mouse_rect.reset_mock()
            desktop.wait(0.3)
            mouse_rect.assert_called_once_with((0, 0, *USUAL_SIZE))


def test_sticky_keys_shortcuts_are_off_only_while_the_game_has_the_focus(desktop):
    seen = []
    with pytest.raises(ZeroDivisionError), desktop.playing():
        for desktop.handle.focused in (True, False, True):
            desktop.wait(0.2)
            seen += set(desktop.key_flags.values())
        raise ZeroDivisionError
    assert seen == [WITHOUT_SHORTCUT, FACTORY_FLAGS, WITHOUT_SHORTCUT]
    assert set(desktop.key_flags.values()) == {FACTORY_FLAGS}


def test_a_feature_in_use_and_a_shortcut_that_the_player_switched_off_are_left_alone(desktop):
    desktop.key_flags |= {STICKY: FEATURE_ON, TOGGLE: WITHOUT_SHORTCUT}
    before = dict(desktop.key_flags)
    with desktop.playing():
        desktop.wait(0.1)
        assert desktop.key_flags == before | {FILTER: WITHOUT_SHORTCUT}
    assert desktop.key_flags == before


@pytest.mark.parametrize("state", ["unfocused", "minimised"])
def test_slow_frames_in_the_background_cost_no_quality(desktop, state):
    desktop.handle.focused, desktop.minimised = state != "unfocused", state == "minimised"
    with desktop.playing():
        desktop.wait(30, frames_per_s=1)
    assert not desktop.renderer.low_quality


def test_quality_comes_back_when_a_busy_spell_is_over(desktop):
    with desktop.playing():
        desktop.wait(5, frames_per_s=10)
        assert desktop.renderer.low_quality
        desktop.toasts.post.assert_called_once_with(QUALITY_LOWERED_MESSAGE)
        desktop.wait(28, frames_per_s=60)
        assert not desktop.renderer.low_quality


def test_a_24_hz_television_is_not_taken_for_a_slow_machine(desktop):
    desktop.refresh_hz = 24
    with desktop.playing():
        desktop.wait(5, frames_per_s=24)
    assert not desktop.renderer.low_quality


def test_the_windows_close_button_ends_the_loop_after_that_frame(desktop):
    def request_quit(*_):
        assert not desktop.app.devices.quit_requested
        desktop.app.devices.quit_requested = True

    desktop.screen.update.side_effect = request_quit
    with desktop.playing():
        desktop.app.run(desktop.screens)
    desktop.screen.update.assert_called_once()


def test_later_shaders_wait_for_a_scene_and_later_art_and_finish_when_loading_ends(desktop):
    def budgets_s():
        return [call.args[1] for call in desktop.renderer.warm_up.mock_calls]

    scene = Mock(opacity=0.0)
    draw_list = Mock(viewport=Viewport(*USUAL_SIZE, 2), scenes=[scene])
    draw_list.with_overlay.return_value = draw_list
    draw_list.sprite_ids.return_value = np.zeros(0, np.intp)
    desktop.screen.draw.side_effect = lambda viewport: draw_list
    desktop.screen.loading = True
    with desktop.playing():
        desktop.screen.wanted_sheets.return_value = [FONT]
        desktop.wait(0.3)
        scene.opacity, desktop.screen.wanted_sheets.return_value = 1.0, []
        desktop.wait(0.3)
        assert budgets_s() == []
        desktop.screen.wanted_sheets.return_value = [SIGILS]
        desktop.wait(0.2)
        desktop.screen.loading = False
        desktop.wait(0.1)
    assert budgets_s() == [SHADER_WARM_UP_S, SHADER_WARM_UP_S, inf]


def test_a_minimised_game_goes_on_at_full_speed_and_is_not_drawn(desktop, monkeypatch):
    desktop.minimised = True
    with desktop.playing():
        desktop.wait(1)
        assert sum(call.args[0] for call in desktop.screen.update.mock_calls) == pytest.approx(1)
        assert 2 / MAX_FRAME_S < desktop.frame_cap(monkeypatch) <= 20
        assert not desktop.screen.draw.called
        assert not desktop.renderer.draw.called
        assert not desktop.toasts.update.called
        desktop.minimised = False
        desktop.wait(0.1)
        assert desktop.renderer.draw.called


@pytest.mark.parametrize(("refresh_hz", "cap"), [(60, 75), (360, 450), (0, 250)])
def test_the_cap_on_frames_lies_above_the_displays_own_rate(desktop, monkeypatch, refresh_hz, cap):
    desktop.refresh_hz = refresh_hz
    with desktop.playing():
        assert desktop.frame_cap(monkeypatch) == cap


@pytest.mark.parametrize(("refresh_hz", "budget_ms"), [(30, 12), (60, 5), (144, 1.5)])
def test_on_windows_the_time_left_for_art_follows_a_fine_clock_and_the_display(
    monkeypatch, refresh_hz, budget_ms
):
    clock = Mock(return_value=0.0)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(time, "perf_counter", clock)
        windows.setattr(time, "thread_time", lambda: clock() // 0.0156 * 0.0156)
        timing = FrameTimer()
        for part in ("step", "view"):
            with timing.measure(part):
                clock.return_value += 0.002
    assert timing.upload_budget_s(refresh_hz) * 1000 == pytest.approx(budget_ms)


@pytest.mark.parametrize("refresh_hz", [30, 144])
def test_the_time_given_to_art_in_a_frame_follows_the_display(desktop, monkeypatch, refresh_hz):
    for clock in ("perf_counter", "thread_time"):
        monkeypatch.setattr(time, clock, lambda: desktop.now_s)
    desktop.refresh_hz = refresh_hz
    with desktop.playing():
        desktop.wait(0.1)
    _, given_s = desktop.loader.update.call_args.args
    assert given_s == pytest.approx(MAX_UPLOAD_FRACTION / refresh_hz)


def test_a_dragged_size_is_written_once_it_rests_and_is_the_size_at_the_next_launch(desktop):
    with desktop.playing():
        for width in range(700, 730):
            desktop.size = (width, 500)
            desktop.wait(0.1)
        assert not SettingsFile().path.exists()
        desktop.wait(1.1)
        assert remembered_size() == (729, 500)
        desktop.size = (800, 600)
        desktop.wait(0.1)
    with desktop.playing():
        assert desktop.size == (800, 600)


@pytest.mark.parametrize(
    ("forced", "fullscreen", "size"),
    [
        (None, False, USUAL_SIZE),
        (None, True, (1920, 1050)),
        (None, False, DESKTOP),
        (None, False, (900, 1)),
        ((1000, 600), False, (900, 500)),
    ],
    ids=["untouched", "fullscreen", "leaving fullscreen", "a sliver", "a benchmark's"],
)
def test_a_size_that_the_player_did_not_mean_is_not_remembered(desktop, forced, fullscreen, size):
    with desktop.playing(forced):
        desktop.app.preferences.set("display.fullscreen", fullscreen)
        desktop.size = size
        desktop.wait(2)
    assert remembered_size() == (0, 0)


@pytest.mark.parametrize(
    ("remembered", "opens_at"),
    [((3000, 2000), (1728, 972)), ((1920, 1000), (1920, 1000)), ((3, 900), USUAL_SIZE)],
)
def test_it_opens_within_the_desktop_and_keeps_the_size_for_a_larger_one(
    desktop, tmp_path, remembered, opens_at
):
    (tmp_path / "settings.toml").write_text(f"[display]\nwindow_size = {list(remembered)}")
    with desktop.playing():
        desktop.wait(2)
    assert (desktop.size, remembered_size()) == (opens_at, remembered)


def test_the_watchdog_runs_from_before_the_window_opens_until_after_it_closes(desktop, monkeypatch):
    calls = Mock()
    monkeypatch.setattr(faulthandler, "dump_traceback_later", calls.start)
    monkeypatch.setattr(faulthandler, "cancel_dump_traceback_later", calls.stop)
    monkeypatch.setattr(window, "connect_to_display", calls.open)
    monkeypatch.setattr(pygame.display, "quit", calls.close)
    monkeypatch.setattr("coven_rush.app.watchdog.monotonic", lambda: desktop.now_s)
    with desktop.playing():
        desktop.wait(4)
    order = [name for name, *_ in calls.mock_calls]
    assert order == ["start", "open", "stop", "start", "close", "stop"]

"""Keys and buttons as SDL reports them, in no window."""

import pygame
import pytest
from armchair import post_key, post_taps

from coven_rush.app.devices import Devices
from coven_rush.app.stamina import Stamina
from coven_rush.content.settings import Settings
from coven_rush.rules.intent import Button
from coven_rush.ui.controls import Gesture
from coven_rush.ui.menus.bindings import rebind
from coven_rush.ui.preferences import Preferences

USUAL = Settings()


@pytest.fixture
def read(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    devices = Devices()
    yield lambda settings=USUAL, now_s=0.0: devices.read(settings, 1, now_s)
    pygame.display.quit()


def test_no_key_sticks_when_the_focus_is_lost(read):
    post_key("w")
    post_key("f")
    held = read()
    assert (held.move, held.held) == ((0, 1), Button.THROW)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    lost = read()
    assert (lost.move, lost.held, lost.gestures) == ((0, 0), 0, (Gesture.LOOK_AWAY,))


def test_presses_that_turn_pages_in_one_slow_frame_come_one_at_a_time(read):
    post_taps("escape down down enter r escape")
    frames = [read() for _ in range(6)]
    assert [frame.key for frame in frames] == ["escape", "down", "enter", "r", "escape", None]
    assert frames[1].gestures == (Gesture.DOWN, Gesture.DOWN)


def test_presses_of_play_are_not_held_back(read):
    post_taps("w d e")
    controls = read()
    assert (controls.move, controls.pressed) == ((1, 1), Button.USE)


def test_an_arrow_bound_to_fly_the_other_way_still_works_the_menus(read):
    preferences = Preferences()
    rebind(preferences, "keys", "south", "up")
    post_key("up")
    controls = read(preferences.settings)
    assert (controls.move, controls.gestures) == ((0, -1), (Gesture.UP,))
    assert read(preferences.settings, now_s=0.1).gestures == ()
    assert read(preferences.settings, now_s=1.0).gestures == (Gesture.UP,)


def test_a_trigger_that_trembles_half_way_is_one_press(read):
    presses = []
    for pull in (0.45, 0.38, 0.42, 0.1, 0.5):
        motion = {"axis": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "value": round(pull * 32767)}
        pygame.event.post(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=7, **motion))
        presses.append(read().pressed == Button.BLINK)
    assert presses == [True, False, False, False, True]


@pytest.mark.parametrize(
    ("frames_s", "flagging"),
    [([1 / 15] * 90, True), ([1 / 30] * 150, False), ([5.0] + [1 / 60] * 300, False)],
    ids=["slow machine", "30 Hz display", "one freeze"],
)
def test_auto_quality_drops_only_on_a_slow_machine(frames_s, flagging):
    stamina = Stamina()
    told = [frame_s for frame_s in frames_s if stamina.gives_out(frame_s)]
    assert len(told) == flagging
    assert stamina.flagging is flagging

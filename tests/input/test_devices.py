"""Keys and buttons as SDL reports them, in no window."""

import sys

import pygame
import pytest
from support.offscreen_game import post_key, post_taps

from coven_rush.content.ui.player_settings import KeyBindings, Settings
from coven_rush.input.binding_lookup import text_of
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.input.devices import InputDevices
from coven_rush.input.modifier_shortcuts import MODIFIERS
from coven_rush.rules.intent import Button
from coven_rush.ui.menus.key_binding_page import rebind
from coven_rush.ui.preferences import Preferences

DEFAULTS = Settings()


@pytest.fixture
def poll(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    devices = InputDevices()
    yield lambda settings=DEFAULTS, now_s=0.0: devices.poll(settings, 1, now_s)
    pygame.display.quit()


def test_no_key_sticks_when_the_focus_is_lost(poll):
    post_key("w")
    post_key("f")
    held = poll()
    assert (held.move, held.held) == ((0, 1), Button.THROW)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    lost = poll()
    assert (lost.move, lost.held, lost.gestures) == ((0, 0), 0, (Gesture.FOCUS_LOST,))


@pytest.mark.usefixtures("poll")
def test_the_windows_close_button_requests_a_quit():
    devices = InputDevices()
    assert not devices.quit_requested
    pygame.event.post(pygame.Event(pygame.QUIT))
    devices.poll(DEFAULTS, 1, 0.0)
    assert devices.quit_requested


def test_presses_that_change_pages_in_one_slow_frame_come_one_at_a_time(poll):
    post_taps("escape down down enter r escape")
    frames = [poll() for _ in range(6)]
    assert [frame.key for frame in frames] == ["escape", "down", "enter", "r", "escape", None]
    assert frames[1].gestures == (Gesture.DOWN, Gesture.DOWN)


def test_gameplay_presses_are_not_held_back(poll):
    post_taps("w d e")
    controls = poll()
    assert (controls.move, controls.pressed) == ((1, 1), Button.USE)


@pytest.mark.parametrize(
    ("keys", "is_steering"), [("w", True), ("a d", True), ("up", False), ("w left", False)]
)
def test_w_a_s_d_are_told_from_the_arrows(poll, keys, is_steering):
    post_taps(keys)
    assert poll().is_steering is is_steering


def test_text_has_letters_and_digits_in_order_and_no_other_key(poll):
    post_taps("w 7 minus tab keypad-2 backspace z")
    controls = poll()
    assert (controls.text, controls.typed) == ("W72\bZ", "72\b")


def test_a_letter_is_typed_by_its_label_and_a_digit_by_its_place():
    french = {"q": "A", "m": "Comma", "2": "É", "south": "A"}
    assert [text_of(key, french) for key in french] == ["A", "", "2", ""]


def test_an_arrow_bound_to_fly_the_other_way_still_works_the_menus(poll):
    preferences = Preferences()
    rebind(preferences, "keys", "south", "up")
    post_key("up")
    controls = poll(preferences.settings)
    assert (controls.move, controls.gestures) == ((0, -1), (Gesture.UP,))
    assert poll(preferences.settings, now_s=0.1).gestures == ()
    assert poll(preferences.settings, now_s=1.0).gestures == (Gesture.UP,)


def chord(poll, modifier, key, settings=DEFAULTS, also=0):
    """The controls of the frame in which a key is pressed while a modifier is held."""
    held = MODIFIERS[modifier] | also
    post_key(modifier, mod=held)
    poll(settings)
    post_key(key, mod=held)
    return poll(settings)


@pytest.mark.parametrize("alt", ["left-alt", "right-alt"])
@pytest.mark.parametrize("enter", ["enter", "keypad-enter"])
def test_alt_enter_is_fullscreen_and_nothing_else(poll, alt, enter):
    controls = chord(poll, alt, enter)
    assert (controls.gestures, controls.key) == ((Gesture.FULLSCREEN,), None)


@pytest.mark.parametrize(
    ("modifier", "keys"),
    [
        ("left-alt", "tab f4 f2 space escape left-shift"),
        ("right-alt", "tab f4 space"),
        ("left-super", "q h m w d tab space left"),
        ("left-ctrl", "escape w f 1 right"),
    ],
)
def test_a_shortcut_of_the_desktop_does_nothing_in_the_game(poll, modifier, keys):
    for key in keys.split():
        controls = chord(poll, modifier, key)
        assert (controls.gestures, controls.key, controls.typed) == ((), None, ""), key
        assert (controls.move, controls.held, controls.pressed) == ((0, 0), 0, 0), key


@pytest.mark.parametrize("modifier", ["left-ctrl", "left-alt", "right-alt"])
def test_she_flies_and_acts_under_a_modifier_that_is_bound(poll, modifier):
    settings = Settings(keys=KeyBindings(hurry=(modifier,), use=("v",), cycle=("enter",)))
    for key in ("w", "space", "v", "enter"):
        controls = chord(poll, modifier, key, settings)
        assert Gesture.FULLSCREEN not in controls.gestures
    assert controls.move == (0, 1)
    assert controls.held == Button.HURRY | Button.RISE | Button.USE | Button.CYCLE


def test_alt_keeps_its_shortcuts_when_it_is_bound(poll):
    settings = Settings(keys=KeyBindings(blink=("left-alt",)))
    assert chord(poll, "left-alt", "tab", settings).gestures == ()
    assert chord(poll, "left-alt", "enter", settings).gestures == (Gesture.FULLSCREEN,)


def test_shift_and_the_locks_make_no_shortcut(poll):
    post_key("w", mod=pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert poll().move == (0, 1)


@pytest.mark.parametrize("also", [0, pygame.KMOD_LCTRL], ids=["alone", "with Windows' false Ctrl"])
def test_alt_gr_makes_no_shortcut(poll, also):
    assert chord(poll, "right-alt", "w", also=also).move == (0, 1)
    assert chord(poll, "right-alt", "v", also=also).gestures == ()


@pytest.mark.parametrize(
    ("system", "its_own", "other"),
    [("linux", "right-ctrl", "left-super"), ("darwin", "left-super", "left-ctrl")],
)
def test_copy_and_paste_take_the_systems_own_modifier(poll, monkeypatch, system, its_own, other):
    monkeypatch.setattr(sys, "platform", system)
    settings = Settings(keys=KeyBindings(map=("v",)))
    assert chord(poll, its_own, "c", settings).gestures == (Gesture.COPY,)
    assert chord(poll, its_own, "v", settings).gestures == (Gesture.PASTE,)
    assert chord(poll, other, "v", settings).gestures == ()


def scroll(poll, frames):
    """The gestures of frames that each scroll so many notches, which SDL adds into whole ones."""
    gestures, unspent = [], 0.0
    for frame, notches in enumerate(frames):
        unspent += notches
        if notches:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=int(unspent), precise_y=notches))
        unspent -= int(unspent)
        gestures += poll(now_s=frame / 60).gestures
    return gestures


def test_a_swipe_zooms_one_step_and_scrolls_all_the_way(poll):
    swipe = [0.1, 0.7, 2.0, 3.3] + [3 * 0.93**frame for frame in range(60)]
    rest = [0] * 10
    gestures = scroll(poll, swipe + rest + swipe + [-notches for notches in swipe])
    zooms = [each for each in gestures if each in (Gesture.ZOOM_IN, Gesture.ZOOM_OUT)]
    assert zooms == [Gesture.ZOOM_IN, Gesture.ZOOM_IN, Gesture.ZOOM_OUT]
    assert gestures.count(Gesture.SCROLL_DOWN) > 20


@pytest.mark.parametrize("notch", [[1.0], [0.125] * 8], ids=["plain wheel", "fine wheel"])
def test_each_notch_of_a_wheel_zooms(poll, notch):
    assert scroll(poll, notch * 3).count(Gesture.ZOOM_IN) == 3

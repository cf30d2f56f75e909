"""Which device is in use, and what a pad shows and feels, with SDL's virtual pads."""

import sys
from unittest.mock import Mock

import pygame
import pytest
from support.offscreen_game import post_key, post_taps
from support.virtual_pad import VirtualPad, loaded_sdl

from coven_rush.content.ui.font import font
from coven_rush.content.ui.gamepads import pad_data
from coven_rush.content.ui.key_names import PAD_NAMES
from coven_rush.content.ui.settings import PadSettings, Settings
from coven_rush.input.controls import Gesture
from coven_rush.input.devices import InputDevices
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.intent import Button
from coven_rush.ui.replay_bar import ReplayBar

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")

SONY, NINTENDO, MICROSOFT = 0x054C, 0x057E, 0x045E


class Desk:
    def __init__(self):
        self.devices, self.settings, self.pads = InputDevices(), Settings(), []
        self.now_s = 0.0

    def read(self):
        self.now_s += 1 / 60
        return self.devices.poll(self.settings, 1, self.now_s)

    def plug_in(self, *details):
        self.pads.append(VirtualPad(*details))
        self.read()
        return self.pads[-1]

    def pick_up(self, *details):
        pad = self.plug_in(*details)
        for down in (True, False):
            pad.set("left-stick", down=down)
            self.read()
        return pad

    def move_mouse(self, *across):
        for x in across:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, 100)))
        return self.read()

    def happen(self, kind):
        self.devices.rumble([Event(kind, 0.0, 0.0, 0.0, 0, 0)])


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    pygame.display.init()
    desk = Desk()
    yield desk
    for pad in desk.pads:
        if pad.plugged_in:
            pad.pull_out()
    desk.read()
    pygame.display.quit()


@pytest.mark.parametrize("rest", [0.25, 0.45, 0.95], ids=["worn", "very worn", "lain on"])
def test_an_idle_pads_stick_takes_nothing_from_the_keys_and_mouse(desk, rest):
    pad = desk.plug_in()
    for stick in ("move", "aim"):
        pad.push(stick, rest, 0)
    desk.read()
    post_taps("e")
    desk.move_mouse(100)
    for tremble in [0.04, -0.04] * 30:
        pad.push("move", rest + tremble, tremble)
        idle = desk.read()
        assert (idle.move, idle.aim, idle.gestures) == ((0, 0), (0, 0), ())
        assert idle.pointer is not None
        assert idle.names["confirm"] == "Enter"
    post_key("a")
    assert desk.read().move == (-1, 0)


def test_a_push_takes_her_from_the_keys_and_springing_back_does_not(desk):
    pad = desk.plug_in()
    pad.push("move", 0, 1)
    assert desk.read().move == (0, 1)
    post_taps("e")
    for north in (1, 0.6, 0.25):
        pad.push("move", 0, north)
        assert desk.read().move == (0, 0)
    pad.push("move", 0, 1)
    assert desk.read().move == (0, 1)


def test_a_second_pad_does_nothing_until_it_is_used(desk):
    first, second = desk.pick_up(), desk.plug_in("PS4 Controller")
    second.push("move", 0.45, 0)
    first.push("move", 0, 0.3)
    controls = desk.read()
    assert controls.move[0] == 0 < controls.move[1]
    assert controls.names["confirm"] == controls.labels["south"] == "A"
    second.set("west", down=True)
    controls = desk.read()
    assert controls.move[0] > 0 == controls.move[1]
    assert (controls.held, controls.names["confirm"]) == (Button.USE, "✕")


def test_a_nudged_mouse_or_a_screenshot_leaves_her_to_the_pad(desk):
    pad = desk.pick_up()
    for place in range(100, 200, 10):
        desk.now_s += 1
        nudged = desk.move_mouse(place, place + 10)
        assert (nudged.pointer, nudged.gestures) == (None, ())
    post_taps("f12")
    assert desk.read().names["confirm"] == "A"
    pad.push("move", 1, 0)
    desk.read()
    assert desk.move_mouse(200, 400).move == (1, 0)
    pad.push("move", 0, 0)
    desk.read()
    moved = desk.move_mouse(450, 500)
    assert moved.pointer is not None
    assert (moved.gestures, moved.names["confirm"]) == ((Gesture.POINTER_MOVED,), "Enter")


def test_the_dead_zone_is_a_setting(desk):
    pad = desk.pick_up()
    pad.push("move", 0.25, 0)
    assert desk.read().move[0] > 0
    desk.settings = Settings(pad_feel=PadSettings(dead_zone=0.3))
    assert desk.read().move == (0, 0)
    pad.push("move", 1, 0)
    assert desk.read().move == (1, 0)


def test_a_trigger_that_trembles_half_way_is_one_press(desk):
    pad, presses = desk.plug_in(), []
    for pull in (0.45, 0.38, 0.42, 0.1, 0.5):
        pad.pull("left-trigger", pull)
        presses.append(desk.read().pressed == Button.BLINK)
    assert presses == [True, False, False, False, True]


def test_only_the_pad_in_use_is_missed(desk):
    put_down, in_use, never_used = desk.pick_up(), desk.pick_up(), desk.plug_in()
    in_use.set("right-trigger", down=True)
    for idle in (put_down, never_used):
        idle.pull_out()
        controls = desk.read()
        assert (controls.gestures, controls.held) == ((), Button.THROW)
    in_use.pull_out()
    controls = desk.read()
    assert (controls.gestures, controls.held) == ((Gesture.PAD_UNPLUGGED,), 0)

    left_for_the_keys = desk.pick_up()
    post_taps("e")
    desk.read()
    left_for_the_keys.pull_out()
    assert desk.read().gestures == ()


@pytest.mark.parametrize(
    ("details", "named"),
    [
        (("Xbox Series X Controller", MICROSOFT, 1), "A, B, X, right trigger, Back, Start"),
        (("DualSense Wireless Controller", SONY, 1), "✕, ○, ◻, R2, Create, Options"),
        (("Wireless Controller", SONY, 2), "✕, ○, ◻, R2, Share, Options"),
        (("Razer Panthera (PS3)",), "✕, ○, ◻, R2, Select, Start"),
        (("Pro Controller", NINTENDO, 1), "A, B, X, ZR, Minus, Plus"),
        (("HORI Wireless Switch Pad",), "A, B, X, ZR, Minus, Plus"),
    ],
)
def test_a_pad_is_named_as_it_is_printed(desk, details, named):
    desk.pick_up(*details)
    names = desk.read().names
    controls = ("confirm", "back", "use", "throw", "map", "pause")
    assert ", ".join(names[control] for control in controls) == named
    post_taps("e")
    assert desk.read().labels["right-trigger"] == names["throw"], "as the bindings page shows it"


def test_a_replay_names_the_pads_own_buttons(desk):
    desk.pick_up("PS4 Controller")
    transport, pen, picture = ReplayBar(0, 600, []), Mock(), (640, 360)
    transport.handle_input(desk.read(), 0, picture, 0.0)
    transport.draw(pen, 0, picture, desynced=False)
    drawn = " ".join(call.args[0] for call in pen.text.call_args_list)
    assert all(f"*{name}*" in drawn for name in ("✕", "L1 R1", "Share", "○"))


def test_sdl_is_told_to_report_a_nintendo_pads_buttons_by_their_letters(desk):
    assert loaded_sdl().SDL_GetHintBoolean(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 0)


def test_the_pads_data_names_real_buttons_and_events_in_letters_that_the_font_has():
    data = pad_data()
    for labels in (data.labels, *(model.labels for model in data.models)):
        assert labels.keys() <= {*PAD_NAMES, "shoulders"}
        assert set("".join(labels.values())) <= {" ", *font().glyphs}
    assert data.rumbles.keys() <= {kind.value for kind in EventKind}


def test_only_the_pad_in_use_rumbles_and_only_for_a_hit(desk):
    idle, in_use = desk.pick_up(), desk.pick_up()
    desk.happen(EventKind.LETTER_THROWN)
    desk.happen(EventKind.WITCH_HIT)
    post_taps("e")
    desk.read()
    desk.happen(EventKind.KNOCKOUT)
    assert (idle.rumbles, in_use.rumbles) == ([], [(0.6, 0.8)])


def test_rumble_is_a_setting_that_is_felt_as_it_changes(desk):
    pad = desk.pick_up()
    for strength in (0.5, 0.0):
        desk.settings = Settings(pad_feel=PadSettings(rumble=strength))
        desk.read()
        desk.happen(EventKind.KNOCKOUT)
    assert pad.rumbles == [(0.3, 0.4), (0.5, 0.3)]

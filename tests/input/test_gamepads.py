"""Which device is active, and pads' labels and rumble, tested with SDL's virtual pads."""

import sys
from unittest.mock import create_autospec

import pygame
import pytest
from support.offscreen_game import post_key, post_taps
from support.virtual_pad import VirtualPad, loaded_sdl

from coven_rush.content.ui.font import font
from coven_rush.content.ui.gamepads import pad_data
from coven_rush.content.ui.key_names import PAD_NAMES
from coven_rush.content.ui.player_settings import PadSettings, Settings
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.input.devices import InputDevices
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.intent import Button
from coven_rush.ui.painter import Painter
from coven_rush.ui.replay_bar import ReplayBar

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")

SONY, NINTENDO, MICROSOFT = 0x054C, 0x057E, 0x045E


class InputHarness:
    """The game's `InputDevices`, with virtual pads, a mouse and a clock to drive them."""

    def __init__(self):
        self.devices, self.settings, self.pads = InputDevices(), Settings(), []
        self.now_s = 0.0

    def poll(self):
        self.now_s += 1 / 60
        return self.devices.poll(self.settings, 1, self.now_s)

    def plug_in(self, *details):
        self.pads.append(VirtualPad(*details))
        self.poll()
        return self.pads[-1]

    def pick_up(self, *details):
        pad = self.plug_in(*details)
        for down in (True, False):
            pad.set("left-stick", down=down)
            self.poll()
        return pad

    def move_mouse(self, *across):
        for x in across:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, 100)))
        return self.poll()

    def emit(self, kind):
        self.devices.rumble([Event(kind, 0.0, 0.0, 0.0, 0, 0)])


@pytest.fixture
def harness(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    pygame.display.init()
    harness = InputHarness()
    yield harness
    for pad in harness.pads:
        if pad.plugged_in:
            pad.pull_out()
    harness.poll()
    pygame.display.quit()


@pytest.mark.parametrize("rest", [0.25, 0.45, 0.95], ids=["worn", "very worn", "lain on"])
def test_an_idle_pads_stick_does_not_take_over_from_the_keys_and_mouse(harness, rest):
    pad = harness.plug_in()
    for stick in ("move", "aim"):
        pad.push(stick, rest, 0)
    harness.poll()
    post_taps("e")
    harness.move_mouse(100)
    for tremble in [0.04, -0.04] * 30:
        pad.push("move", rest + tremble, tremble)
        idle = harness.poll()
        assert (idle.move, idle.aim, idle.gestures) == ((0, 0), (0, 0), ())
        assert idle.pointer is not None
        assert idle.names["confirm"] == "Enter"
    post_key("a")
    assert harness.poll().move == (-1, 0)


def test_a_push_takes_over_from_the_keys_and_springing_back_does_not(harness):
    pad = harness.plug_in()
    pad.push("move", 0, 1)
    assert harness.poll().move == (0, 1)
    post_taps("e")
    for north in (1, 0.6, 0.25):
        pad.push("move", 0, north)
        assert harness.poll().move == (0, 0)
    pad.push("move", 0, 1)
    assert harness.poll().move == (0, 1)


def test_a_second_pad_does_nothing_until_it_is_used(harness):
    first, second = harness.pick_up(), harness.plug_in("PS4 Controller")
    second.push("move", 0.45, 0)
    first.push("move", 0, 0.3)
    controls = harness.poll()
    assert controls.move[0] == 0 < controls.move[1]
    assert controls.names["confirm"] == controls.labels["south"] == "A"
    second.set("west", down=True)
    controls = harness.poll()
    assert controls.move[0] > 0 == controls.move[1]
    assert (controls.held, controls.names["confirm"]) == (Button.USE, "✕")


def test_a_nudged_mouse_or_a_screenshot_leaves_the_pad_active(harness):
    pad = harness.pick_up()
    for x in range(100, 200, 10):
        harness.now_s += 1
        nudged = harness.move_mouse(x, x + 10)
        assert (nudged.pointer, nudged.gestures) == (None, ())
    post_taps("f12")
    assert harness.poll().names["confirm"] == "A"
    pad.push("move", 1, 0)
    harness.poll()
    assert harness.move_mouse(200, 400).move == (1, 0)
    pad.push("move", 0, 0)
    harness.poll()
    moved = harness.move_mouse(450, 500)
    assert moved.pointer is not None
    assert (moved.gestures, moved.names["confirm"]) == ((Gesture.POINTER_MOVED,), "Enter")


def test_the_dead_zone_is_a_setting(harness):
    pad = harness.pick_up()
    pad.push("move", 0.25, 0)
    assert harness.poll().move[0] > 0
    harness.settings = Settings(pad_feel=PadSettings(dead_zone=0.3))
    assert harness.poll().move == (0, 0)
    pad.push("move", 1, 0)
    assert harness.poll().move == (1, 0)


def test_a_trigger_that_trembles_half_way_is_one_press(harness):
    pad, presses = harness.plug_in(), []
    for pull in (0.45, 0.38, 0.42, 0.1, 0.5):
        pad.pull("left-trigger", pull)
        presses.append(harness.poll().pressed == Button.BLINK)
    assert presses == [True, False, False, False, True]


def test_only_unplugging_the_active_pad_is_reported(harness):
    put_down, in_use, never_used = harness.pick_up(), harness.pick_up(), harness.plug_in()
    in_use.set("right-trigger", down=True)
    for idle in (put_down, never_used):
        idle.pull_out()
        controls = harness.poll()
        assert (controls.gestures, controls.held) == ((), Button.THROW)
    in_use.pull_out()
    controls = harness.poll()
    assert (controls.gestures, controls.held) == ((Gesture.PAD_UNPLUGGED,), 0)

    left_for_the_keys = harness.pick_up()
    post_taps("e")
    harness.poll()
    left_for_the_keys.pull_out()
    assert harness.poll().gestures == ()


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
def test_a_pad_is_named_as_it_is_printed(harness, details, named):
    harness.pick_up(*details)
    names = harness.poll().names
    controls = ("confirm", "back", "use", "throw", "map", "pause")
    assert ", ".join(names[control] for control in controls) == named
    post_taps("e")
    assert harness.poll().labels["right-trigger"] == names["throw"], "as the bindings page shows it"


def test_a_replay_names_the_pads_own_buttons(harness):
    harness.pick_up("PS4 Controller")
    replay_bar, canvas_size = ReplayBar(0, 600, []), (640, 360)
    painter = create_autospec(Painter, instance=True)
    replay_bar.handle_input(harness.poll(), 0, canvas_size, 0.0)
    replay_bar.draw(painter, 0, canvas_size, desynced=False)
    drawn = " ".join(call.args[0] for call in painter.text.call_args_list)
    assert all(f"*{name}*" in drawn for name in ("✕", "L1 R1", "Share", "○"))


def test_sdl_is_told_to_report_a_nintendo_pads_buttons_by_their_letters(harness):
    assert loaded_sdl().SDL_GetHintBoolean(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 0)


def test_the_pads_data_names_real_buttons_and_events_in_characters_that_the_font_has():
    data = pad_data()
    for labels in (data.labels, *(model.labels for model in data.models)):
        assert labels.keys() <= {*PAD_NAMES, "shoulders"}
        assert set("".join(labels.values())) <= {" ", *font().glyphs}
    assert data.rumbles.keys() <= {kind.value for kind in EventKind}


def test_only_the_pad_in_use_rumbles_and_only_for_a_hit(harness):
    idle, in_use = harness.pick_up(), harness.pick_up()
    harness.emit(EventKind.LETTER_THROWN)
    harness.emit(EventKind.WITCH_HIT)
    post_taps("e")
    harness.poll()
    harness.emit(EventKind.KNOCKOUT)
    assert (idle.rumbles, in_use.rumbles) == ([], [(0.6, 0.8)])


def test_rumble_is_a_setting_that_is_felt_as_it_changes(harness):
    pad = harness.pick_up()
    for strength in (0.5, 0.0):
        harness.settings = Settings(pad_feel=PadSettings(rumble=strength))
        harness.poll()
        harness.emit(EventKind.KNOCKOUT)
    assert pad.rumbles == [(0.3, 0.4), (0.5, 0.3)]

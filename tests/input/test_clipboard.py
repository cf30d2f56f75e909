"""Copy and paste with real keys in a real window, on several layouts."""

import os
import subprocess
import sys

import pytest
from support.desktop import PATIENCE_S, set_layout, xvfb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")

PRESS_CHORDS = """
import subprocess, sys, pygame
from coven_rush.input.devices import InputDevices
from coven_rush.app.window import connect_to_display
from coven_rush.content.ui.player_settings import Settings
connect_to_display()
pygame.display.set_mode((99, 99))
devices, window = InputDevices(), pygame.display.get_wm_info()["window"]
subprocess.run(f"xdotool windowfocus --sync {window} key {sys.argv[1]} F3".split())
names, IGNORED = [], ("POINTER_MOVED", "FOCUS_LOST")
while "PERFORMANCE" not in names:
    controls = devices.poll(Settings(), 1, 0.0)
    names += [each.name for each in controls.gestures if each.name not in IGNORED]
    pygame.time.wait(10)
controls.clipboard.write("123")
print(*names[:-1], controls.clipboard.read())
"""
CTRL, US_C, US_V, US_I, US_FULL_STOP = 37, 54, 55, 31, 60
"""X11 keycodes, which are places on the keyboard."""


@pytest.mark.parametrize(
    ("layout", "keycodes"),
    [("us(dvorak)", [US_V, US_I, US_FULL_STOP]), ("ru", [US_FULL_STOP, US_C, US_V])],
)
def test_copy_and_paste_follow_the_layouts_letters_or_else_the_key_positions(layout, keycodes):
    chords = " ".join(f"{CTRL}+{keycode}" for keycode in keycodes)
    with xvfb() as display:
        set_layout(display, layout)
        output = subprocess.check_output(
            [sys.executable, "-c", PRESS_CHORDS, chords],
            env=os.environ | {"DISPLAY": display},
            text=True,
            timeout=PATIENCE_S,
        )
    assert output.splitlines()[-1] == "COPY PASTE 123"

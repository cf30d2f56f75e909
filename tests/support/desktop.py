"""A real window under Xvfb, played with real key presses and clicks."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from coven_rush.ui.theme import FOCUS

PATIENCE_S = 180
RETAP_AFTER_S = 2
POLL_S = 0.05
FOCUSED_ROW_PIXELS = 500


def game_command():
    """Runs the wheel that `run.py test` has built, or else the package in this interpreter."""
    built = os.environ.get("COVEN_RUSH_BUILT")
    return [built] if built else [sys.executable, "-m", "coven_rush"]


def private_home(folder):
    """An environment with settings and saves of its own, and the art that all tests share."""
    home, shared = folder / "home", Path(os.environ["COVEN_RUSH_HOME"], "cache").resolve()
    if not home.exists():
        shared.mkdir(parents=True, exist_ok=True)
        home.mkdir()
        (home / "cache").symlink_to(shared)
    return os.environ | {"COVEN_RUSH_HOME": str(home)}


def wait_until(condition, what):
    """Software rendering is slow, so tests wait for things to happen, not for the clock."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(POLL_S)
    return result


@contextmanager
def xvfb(size="1000x600"):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def set_layout(display, layout):
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)


def _as_from_a_terminal():
    """Gives the game its own process group, and restores signals that nohup may have ignored."""
    os.setpgid(0, 0)
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class WindowDriver:
    """Starts the game, sends it input with xdotool, and reads its event log and its pixels."""

    def __init__(self, display, folder, *flags):
        self.display = display
        self._log = folder / "events.jsonl"
        self._errors = folder / "errors.txt"
        self._environment = private_home(folder) | {"DISPLAY": display}
        self.home = Path(self._environment["COVEN_RUSH_HOME"])
        with self._errors.open("w") as errors:
            command = [*game_command(), "--events", self._log, *flags]
            self.process = subprocess.Popen(
                command,
                env=self._environment,
                cwd=folder,
                stderr=errors,
                preexec_fn=_as_from_a_terminal,
            )

    def wait_and_focus(self):
        wait_until(lambda: self.screenshot().std() > 10, "a picture")
        self.xdotool("windowfocus", "--sync", self.window)

    @property
    def window(self):
        """Found afresh, because SDL makes a second one if the first is refused vsync."""
        return wait_until(self._find_window, "the window")

    def _find_window(self):
        self._check_alive()
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).strip()

    def _check_alive(self):
        assert self.process.poll() is None, self.errors()

    def errors(self):
        return self._errors.read_text()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def unfocus(self):
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").strip()
        self.xdotool("windowfocus", root)

    def point_at(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def pointer_can_leave(self):
        """Pushes the pointer from inside the window to the foot of the screen, as a mouse would."""
        self.point_at(50, 50)
        self.xdotool("mousemove_relative", 0, 5000)
        return self._shell_values("getmouselocation")["Y"] > self._corners()[-1]

    def tap(self, keys):
        self.xdotool("key", *keys.split())

    @contextmanager
    def holding(self, keys="", button=None):
        downs = [("keydown", "keyup", key) for key in keys.split()]
        downs += [("mousedown", "mouseup", button)] if button else []
        for press, _, key in downs:
            self.xdotool(press, key)
        yield
        for _, release, key in downs:
            self.xdotool(release, key)

    def events(self, kind):
        self._check_alive()
        if not self._log.exists():
            return []
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if event["event"] == kind]

    def wait_for_event(self, kind, after=0):
        return wait_until(lambda: self.events(kind)[after:], f"the event {kind}")[-1]

    def tap_until(self, key, kind):
        """Taps until one more event of a kind is seen. Not for a key that a second tap undoes."""
        before = len(self.events(kind))

        def answered():
            self.tap(key)
            for _ in range(round(RETAP_AFTER_S / POLL_S)):
                time.sleep(POLL_S)
                if answers := self.events(kind)[before:]:
                    return answers
            return None

        return wait_until(answered, f"{key} to bring the event {kind}")[-1]

    def screenshot(self):
        return np.asarray(ImageGrab.grab(self._corners(), xdisplay=self.display))

    def _corners(self):
        box = wait_until(lambda: self._shell_values("getwindowgeometry", self.window), "its size")
        return box["X"], box["Y"], box["X"] + box["WIDTH"], box["Y"] + box["HEIGHT"]

    def _shell_values(self, command, *arguments):
        lines = self.xdotool(command, "--shell", *arguments).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def shows_a_menu(self):
        """Looks for the colour of the row that has the focus."""
        lit = np.abs(self.screenshot() - np.multiply(FOCUS, 255)).max(axis=-1) < 2
        return lit.sum() > FOCUSED_ROW_PIXELS

    def quit_from_the_pause_menu(self):
        wait_until(self.shows_a_menu, "the pause menu")
        self.wait_and_focus()
        self.tap("Up Return")
        assert self.process.wait(timeout=PATIENCE_S) == 0
        assert self.errors() == ""

    def close(self):
        self.process.kill()
        self.process.wait()

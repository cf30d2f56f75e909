"""A real window under Xvfb, played with real key presses and clicks."""

import json
import math
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

PATIENCE_S = 180
ANSWER_S = 3
AIR_SPEED_MPS = 48
COMPASS = ["d", "d w", "w", "w a", "a", "a s", "s", "s d"]


def game_command():
    """The installed wheel when `run.py test` has built one, or else this interpreter's."""
    built = os.environ.get("COVEN_RUSH_BUILT")
    return [built] if built else [sys.executable, "-m", "coven_rush"]


def wait_until(condition, what):
    """Software rendering is slow, so tests wait for things to happen, not for the clock."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


@contextmanager
def xvfb(size="1600x900"):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _heed_ctrl_c():
    """Whatever a shell starts in the background inherits a deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Player:
    def __init__(self, display, folder, *flags):
        self.display = display
        self._log = folder / "events.jsonl"
        self._errors = folder / "errors.txt"
        self._environment = os.environ | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        with self._errors.open("w") as errors:
            command = [*game_command(), "--events", self._log, *flags]
            self.process = subprocess.Popen(
                command, env=self._environment, cwd=folder, stderr=errors, preexec_fn=_heed_ctrl_c
            )
        self.xdotool("windowfocus", self.window)
        self.point_at(700, 300)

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

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def point_at(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def tap(self, key):
        self.xdotool("key", key)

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
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if event["event"] == kind]

    def see(self, kind, after=0):
        return wait_until(lambda: self.events(kind)[after:], f"the event {kind}")[-1]

    def tap_until(self, key, kind):
        """Taps a key, as often as it takes, until one more event of a kind is seen."""
        before = len(self.events(kind))

        def answered():
            self.tap(key)
            # A second tap could undo the first, so a slow frame is given time to answer.
            for _ in range(ANSWER_S):
                time.sleep(1.0)
                if answers := self.events(kind)[before:]:
                    return answers
            return None

        return wait_until(answered, f"{key} to bring the event {kind}")[-1]

    def fly_to(self, goal, near_m):
        """Hops over the treetops until she lands near a place."""
        for _ in range(20):
            x, y = self.tap_until("space", "rise")["at"]
            octant = round(math.atan2(goal[1] - y, goal[0] - x) / math.tau * 8)
            with self.holding(COMPASS[octant % 8]):
                time.sleep(0.9 * math.dist((x, y), goal) / AIR_SPEED_MPS)
            time.sleep(1.0)
            if math.dist(self.tap_until("space", "land")["at"], goal) < near_m:
                return
        raise AssertionError(f"She never reached {goal}.")

    def picture(self):
        geometry = self.xdotool("getwindowgeometry", "--shell", self.window)
        box = {name: int(value) for name, value in (line.split("=") for line in geometry.split())}
        corners = (box["X"], box["Y"], box["X"] + box["WIDTH"], box["Y"] + box["HEIGHT"])
        return np.asarray(ImageGrab.grab(corners, xdisplay=self.display))

    def close(self):
        self.process.kill()
        self.process.wait()

"""The installed game in a real window, played by key presses and clicks alone."""

import json
import math
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from desktop import Player, game_command, wait_until, xvfb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")

SEED = "123"
# The test cannot see well enough to aim or dodge, so her letters home and she is hard to beat.
BLINDFOLD = [
    "letters.homing_cone_deg=180",
    "letters.homing_deg_per_s=1800",
    "letters.range_m=70",
    "leash.reach_m=100",
    "hits.farthest_throw_m=0",
    "hits.count=99",
    "hits.grounded_s=0",
]


@pytest.fixture
def display():
    with xvfb() as name:
        yield name


def first_stones():
    island = json.loads(subprocess.check_output([*game_command(), "map", "--seed", SEED, "--json"]))
    stones = {area["id"]: area["stone"] for area in island["areas"]}
    return [(area, stones[area]) for area in island["route"][:2]]


def test_a_night_is_played_from_the_cast_to_the_first_siege(display, tmp_path):
    (first_area, first_stone), (_, second_stone) = first_stones()
    flags = ["--seed", SEED, "--quality", "low", *(f"--set={knob}" for knob in BLINDFOLD)]
    with closing(Player(display, tmp_path, *flags)) as player:
        player.tap_until("Return", "cast")
        at_the_decks = player.picture()
        assert at_the_decks.std() > 20
        with player.holding("s"):
            player.see("step_off")

        player.fly_to(second_stone, near_m=35)
        with player.holding(button=1):
            player.see("invited")
        leashed = player.tap_until("e", "leashed")
        parked = player.tap_until("e", "sigil_placed")
        friends = {event["subject"] for event in player.events("invited")}
        assert {leashed["subject"], parked["subject"]} <= friends

        player.fly_to(first_stone, near_m=45)
        player.tap_until("space", "rise")
        with player.holding("h"):
            wave = player.see("wave")
        assert wave["area"] == first_area
        assert math.dist(player.see("soundsystem_hit")["at"], first_stone) < 1
        over_the_siege = player.picture()
        assert over_the_siege.std() > 20
        assert (over_the_siege != at_the_decks).any(axis=-1).mean() > 0.9

        for key in ("Escape", "Up", "Return"):
            player.tap(key)
        assert player.process.wait(timeout=60) == 0
        assert player.errors() == ""


def children_of(process):
    files = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [child for file in files for child in file.read_text().split()]


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGKILL", 9)])
def test_no_worker_outlives_the_game(display, tmp_path, ending):
    with closing(Player(display, tmp_path, "--seed", SEED)) as player:
        wait_until(lambda: len(children_of(player.process)) > 2, "the workers")
        workers = children_of(player.process)
        player.process.send_signal(ending)
        player.process.wait(timeout=60)
        wait_until(lambda: not any(map(is_running, workers)), "the workers to exit")


def complaint_of(environment, *words):
    done = subprocess.run(
        [*game_command(), *words], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    return done.stderr


def test_with_no_display_it_names_the_commands_that_need_none():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    complaint = complaint_of(
        {name: value for name, value in os.environ.items() if name not in unset}
    )
    assert all(words in complaint for words in ("no display", "shot", "sim"))


@pytest.mark.parametrize("words", [(), ("shot", "home", "--out", "unwritten.png")])
def test_without_opengl_3_3_it_says_so(display, words):
    old_driver = os.environ | {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    assert "OpenGL 3.3 is not available" in complaint_of(old_driver, *words)

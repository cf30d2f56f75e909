import faulthandler
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest
from support.desktop import wait_until

from coven_rush.app import watchdog
from coven_rush.app.watchdog import Watchdog

HOLDS_THE_INTERPRETER = """
import re, threading
from coven_rush.app import watchdog

def idle_worker():
    threading.Event().wait()

def stuck_frame():
    re.fullmatch("(a+)+", "a" * 99 + "b")

threading.Thread(target=idle_worker, daemon=True).start()
watchdog.STUCK_S = 0.5
running = watchdog.Watchdog()
stuck_frame()
"""


@pytest.fixture(autouse=True)
def log(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path / "logs" / "stuck.txt"


def test_a_game_that_is_stuck_for_good_logs_every_thread_before_it_is_killed(log):
    with subprocess.Popen([sys.executable, "-c", HOLDS_THE_INTERPRETER]) as game:
        try:
            wait_until(lambda: log.exists() and "stuck_frame" in log.read_text(), "the stacks")
        finally:
            game.kill()
    Watchdog().close()
    assert "idle_worker" in log.read_text()


def test_a_game_that_comes_unstuck_dates_its_log_even_after_another_copy_has_closed(
    log, monkeypatch
):
    with closing(Watchdog()) as running:
        Watchdog().close()
        monkeypatch.setattr(watchdog, "RESTART_EVERY_S", 0)
        monkeypatch.setattr(watchdog, "STUCK_S", 0.01)
        running.feed()
        wait_until(lambda: "most recent call first" in log.read_text(), "the stacks")
    assert "went on at" in log.read_text()


def test_a_game_that_runs_well_leaves_no_file_and_seldom_restarts_the_countdown(log, monkeypatch):
    start, clock = Mock(), Mock(return_value=0.0)
    monkeypatch.setattr(faulthandler, "dump_traceback_later", start)
    monkeypatch.setattr(watchdog, "monotonic", clock)
    with closing(Watchdog()) as running:
        for frame in range(60 * 60):
            clock.return_value = frame / 60
            running.feed()
    assert [call.args for call in start.call_args_list] == [(30,)] * 20
    assert not list(log.parent.iterdir())


def test_a_logs_folder_that_cannot_be_made_stops_nothing(log, monkeypatch):
    monkeypatch.setattr(watchdog, "RESTART_EVERY_S", 0)
    log.parent.write_text("In the way")
    with closing(Watchdog()) as running:
        running.feed()
    assert log.parent.read_text() == "In the way"

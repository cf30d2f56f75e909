import sys

import pytest
from support.desktop import private_home

from coven_rush.content.user_error import UserError
from coven_rush.tools.bench import game_process
from coven_rush.tools.bench.game_process import run_game_process

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would open a window")


def test_a_launch_shows_the_bedroom_and_then_opens_the_scroll_all_in_its_own_home(tmp_path):
    private_home(tmp_path)
    reached = run_game_process("launch", 123, tmp_path / "home", lambda done: None)
    assert reached["bedroom"] < reached["scroll"]
    assert (tmp_path / "home/stderr.txt").read_text() == ""


def test_a_game_that_stops_early_gives_no_metrics_and_says_why(tmp_path):
    with pytest.raises(UserError, match=r"stopped during the launch benchmark.*no_such"):
        run_game_process("launch", 123, tmp_path, lambda done: None, ["--set=waves.no_such=1"])


def test_a_game_that_reports_nothing_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(game_process, "SILENCE_LIMIT_S", game_process.POLL_S)
    with pytest.raises(UserError, match="stopped answering"):
        run_game_process("memory", 123, tmp_path, lambda done: None)


def test_the_tour_of_the_screens_times_each_one_and_reports_the_slowest(tmp_path):
    private_home(tmp_path)
    metrics = run_game_process("screens", 123, tmp_path / "home", lambda done: None)["metrics"]
    slowest_ms, _ = metrics.pop("slowest_ms"), metrics.pop("loading_ms")
    names = "bedroom sea_chart guest_book prizes last_dawn"
    names += " cast map pause tuning performance zoom rise landing ending return"
    assert list(metrics) == [f"{name}_ms" for name in names.split()]
    assert slowest_ms == max(metrics.values())
    assert (tmp_path / "home/stderr.txt").read_text() == ""

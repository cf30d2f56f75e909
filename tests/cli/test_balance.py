import json
import subprocess
import sys

import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from coven_rush.cli import balance
from coven_rush.content.file_type_detection import PDF, SVG, detect_kind
from coven_rush.content.user_error import UserError
from coven_rush.session.session import Session

BRIEF = [
    *("--pace", "rush"),
    *("--set", "boot.ring_s=1"),
    *("--set", "waves.interval_s=2"),
    *("--set", "dawn.last_wave=2"),
]
ONE_NIGHT = [*BRIEF, "--bot", "idle", "--seeds", "1-1"]


def invoke(*flags):
    app = typer.Typer()
    app.command()(balance.command)
    return CliRunner().invoke(app, list(map(str, flags)))


def test_workers_play_each_bot_on_each_seed_and_json_is_all_that_it_prints():
    flags = [*BRIEF, "--bot", "hurrier", "--bot", "idle", "--seeds", "3-4", "--json"]
    command = [sys.executable, "-m", "coven_rush", "balance", *flags]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    played = [(night["bot"], night["seed"]) for night in report["nights"]]
    assert played == [("hurrier", 3), ("hurrier", 4), ("idle", 3), ("idle", 4)]
    assert [(summary["nights"], summary["dawns"]) for summary in report["bots"]] == [(2, 2)] * 2
    assert report["nights"][-1]["standing"][-1] == 2
    assert report["nights"][0]["seconds"] < report["nights"][2]["seconds"]


def test_it_prints_a_table_and_draws_a_plot(tmp_path):
    pytest.importorskip("matplotlib")
    done = invoke(*ONE_NIGHT, "--plot", tmp_path / "idle.png")
    assert ["idle", "100%", "***"] in [line.split()[:3] for line in done.stdout.splitlines()]
    assert Image.open(tmp_path / "idle.png").width > 600


@pytest.mark.parametrize("kind", [SVG, PDF])
def test_a_plot_has_the_format_of_its_suffix(tmp_path, kind):
    pytest.importorskip("matplotlib")
    path = tmp_path / f"idle{kind.suffixes[0]}"
    invoke(*ONE_NIGHT, "--plot", path)
    assert detect_kind(path) == kind


def test_without_matplotlib_a_plot_is_refused_with_the_extra_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(balance, "find_spec", lambda name: None)
    assert "coven-rush[plots]" in str(invoke("--plot", tmp_path / "plot.png").exception)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--bot", "drovr"], "Did you mean drover"),
        (["--seeds", "9-1"], "runs backwards"),
        (["--seeds", "1-99999999999"], "too many"),
        (["--fights", "--buffs"], "only one"),
        (["--fights", "--bot", "idle"], "for nights"),
        (["--favours"], "--pace rush"),
        (["--pace", "rush", "--favour", "revreb"], "Did you mean reverb"),
        (["--buffs", "--favour", "reverb"], "Leave it out"),
        (["--plot", "plot.docx"], ".png"),
        (["--plot", "no/such/folder.png"], "cannot be written"),
        (["--set", "waves.intervl_s=1"], "interval_s"),
    ],
)
def test_a_user_error_is_refused_before_any_night_is_played(monkeypatch, flags, message):
    monkeypatch.setattr(balance, "find_spec", lambda name: True)
    monkeypatch.delattr(balance.BalanceRun, "_for_each")
    error = invoke(*flags).exception
    assert isinstance(error, UserError)
    assert message in str(error)


def test_a_fault_names_its_night_and_fails_the_command(monkeypatch):
    monkeypatch.setattr(Session, "step", lambda session: 1 / 0)
    done = invoke(*ONE_NIGHT)
    assert done.exit_code == 1
    assert "idle, seed 1, step 0: ZeroDivisionError" in done.stderr

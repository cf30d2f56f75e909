import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from coven_rush.cli import sim
from coven_rush.session.session import Session

BRIEF = ["--set", "boot.ring_s=2", "--set", "waves.interval_s=3"]


def run_sim(*flags):
    command = [sys.executable, "-m", "coven_rush", "sim", "--seed", "123", *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_json_is_all_that_it_prints_and_events_go_to_their_file(tmp_path):
    log = tmp_path / "events.jsonl"
    done = run_sim(*BRIEF, "--bot", "idle", "--witches", 2, "--waves", 2, "--events", log, "--json")
    report = json.loads(done.stdout)
    expected = {"seed": 123, "waves": 2, "outcome": "running", "leashed": 0, "standing": 4}
    assert done.returncode == 0
    assert report.items() >= expected.items()
    assert report.keys() >= {"steps", "seconds", "creatures", "fingerprint", "compiled"}
    events = [json.loads(line) for line in log.read_text().splitlines()]
    waves = [event for event in events if event["event"] == "wave"]
    assert (events[0]["event"], events[0]["t"]) == ("cast", 0)
    assert len({wave["area"] for wave in waves}) == 4
    assert waves[-1]["t"] == report["seconds"]


def test_it_stops_when_the_clock_reads_so_many_minutes():
    assert "00:06 (360 steps)" in run_sim("--minutes", 0.1).stdout


def test_it_stops_at_dawn():
    report = json.loads(run_sim(*BRIEF, "--set", "dawn.last_wave=2", "--json").stdout)
    assert (report["outcome"], report["waves"], report["stars"]) == ("dawn", 2, 3)
    assert report["score"] == 2 * 100 + 2 * 250 + 12 * 50 + 3 * 2000


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bot", "lazy"], "lazy"),
        (["--set", "waves.interval=3"], "interval_s"),
        (["--minutes", "nan"], "--minutes"),
        (["--events", "no/such/folder/events.jsonl"], "--events"),
    ],
)
def test_a_user_error_gets_one_line_and_status_two(flags, cause):
    done = run_sim(*flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_an_exception_is_reported_with_status_one(monkeypatch):
    monkeypatch.setattr(Session, "step", lambda session: 1 / 0)
    app = typer.Typer()
    app.command()(sim.command)
    done = CliRunner().invoke(app, ["--seed", "1", "--json"])
    assert done.exit_code == 1
    assert "ZeroDivisionError" in json.loads(done.stdout)["faults"][0]

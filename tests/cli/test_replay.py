"""Saves and recordings pass between the installed wheel and this interpreter's plain rules."""

import json
import subprocess

import pytest
from support.desktop import game_command
from support.sample_nights import BRIEF, SAMPLES, blocks_of, brief_game, forge, play, record

from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.storage.nights.container_format import RECORDING
from coven_rush.storage.nights.save_format import open_save
from coven_rush.tools.simulation import Simulation

SAVED = SAMPLES / "format-1.save"
RECORDED = SAMPLES / "format-1.recording"


def run(*arguments):
    command = [*game_command(), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_night_saved_resumed_and_replayed_is_the_night_that_never_stopped(tmp_path):
    saved, recording = tmp_path / "night.save", tmp_path / "night.recording"
    unbroken = Simulation(brief_game(), "champion")
    knobs = ["--seed=1", "--pace=rush", *(f"--set={knob}" for knob in BRIEF)]
    run("sim", *knobs, "--bot=champion", "--minutes=0.2", "--save", saved)
    assert fingerprint(open_save(saved).game) == fingerprint(play(unbroken, 720).game)

    resumed = run("sim", "--resume", saved, "--minutes=0.3", "--record", recording, "--json")
    verified = run("replay", recording, "--verify", "--json")
    report = json.loads(resumed.stdout)
    assert report["fingerprint"] == fingerprint(play(unbroken, 1080).game)
    assert (verified.returncode, json.loads(verified.stdout)) == (0, report | {"parted_at": None})


def test_a_recording_that_desyncs_fails_the_check(tmp_path):
    path = tmp_path / "night.recording"
    record(path, 310, bot="idle")
    parts = blocks_of(path, RECORDING)
    parts[0]["tuning"]["boot"]["ring_s"] = 100
    done = run("replay", forge(path, RECORDING, parts), "--verify", "--json")
    assert (done.returncode, json.loads(done.stdout)["parted_at"]) == (1, 300)
    assert "parts from these rules at step 300" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sim", "--resume", SAVED, "--pace", "rush"], "Leave out --pace"),
        (["sim", "--resume", RECORDED], "this is a recording"),
        (["sim", "--resume", "DAMAGED", "--record", "DAMAGED"], "both name"),
        (["sim", "--save", "no/such/folder/night.save"], "--save"),
        (["replay", "DAMAGED", "--verify"], "cut short"),
    ],
)
def test_a_user_error_gets_one_line_and_status_two(tmp_path, arguments, cause):
    damaged = tmp_path / "damaged.recording"
    damaged.write_bytes(RECORDED.read_bytes()[:-9])
    done = run(*(damaged if argument == "DAMAGED" else argument for argument in arguments))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr

"""Fixed runs whose fingerprints show that a change is the same game, on any machine.

After a change that is meant to alter play, refresh them with `python tests/rules/test_golden.py
--refresh`, and commit `golden.json` with the change.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from coven_rush.content.tuning import load_tuning
from coven_rush.play.simulation import Simulation
from coven_rush.rules.snapshot import fingerprint

GOLDEN = Path(__file__).with_name("golden.json")
# A whole night in a few minutes, so that short runs reach gatecrashers, losses and both endings.
BRIEF = [
    "boot.ring_s=5",
    "waves.interval_s=12",
    "waves.loss_penalty_s=2",
    "waves.gatecrashers_per_wave=0.6",
    "waves.gatecrasher_delay_s=3",
    "growth.first_young=3",
    "dawn.last_wave=5",
]
FRAIL = ["soundsystems.health=40", "soundsystems.home_health=60", "waves.interval_s=40"]
RUNS = {
    "skilled on rush to wave 2": {"seed": 123, "bot": "skilled", "waves": 2, "settings": []},
    "two witches to a brief dawn": {"seed": 7, "bot": "skilled", "witches": 2, "settings": BRIEF},
    "idle until the party is over": {"seed": 2, "bot": "idle", "settings": BRIEF + FRAIL},
}


def play(settings, **run):
    simulation = Simulation(tuning=load_tuning("rush", None, settings), **run)
    for _ in simulation.run():
        pass
    game = simulation.game
    assert simulation.faults == []
    return {"steps": game.steps, "outcome": game.outcome.value, "fingerprint": fingerprint(game)}


@pytest.mark.parametrize("name", RUNS)
def test_a_golden_run_ends_in_its_recorded_state(name):
    assert play(**RUNS[name]) == json.loads(GOLDEN.read_text())[name]


def test_the_runs_are_the_same_under_another_hash_seed_and_without_fused_arithmetic():
    switches = {"PYTHONHASHSEED": "4242", "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4"}
    printed = subprocess.check_output([sys.executable, __file__], env=os.environ | switches)
    assert json.loads(printed) == json.loads(GOLDEN.read_text())


if __name__ == "__main__":
    results = json.dumps({name: play(**run) for name, run in RUNS.items()}, indent=2)
    if "--refresh" in sys.argv:
        GOLDEN.write_text(results + "\n")
    print(results)

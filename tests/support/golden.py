"""Fixed runs whose fingerprints show that a change is the same game, on any machine.

Run as a script it prints their results, so that tests can try other Pythons and switches.
"""

import json
from pathlib import Path

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.simulation import Simulation

SWITCHES = {"PYTHONHASHSEED": "4242", "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4"}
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
    "champion among the legends": {"seed": 1, "bot": "champion", "waves": 2, "settings": []},
    "idle until the party is over": {"seed": 2, "bot": "idle", "settings": BRIEF + FRAIL},
}


def play(seed, settings, witches=1, **run):
    spec = NightSpec(seed, load_tuning("rush", None, settings), witches)
    simulation = Simulation(spec.new_game(), **run)
    for _ in simulation.run():
        pass
    game = simulation.game
    assert simulation.faults == []
    return {"steps": game.steps, "outcome": game.outcome.value, "fingerprint": fingerprint(game)}


def results():
    return json.dumps({name: play(**run) for name, run in RUNS.items()}, indent=2) + "\n"


def refresh():
    Path(__file__).with_suffix(".json").write_text(results())


if __name__ == "__main__":
    print(results(), end="")

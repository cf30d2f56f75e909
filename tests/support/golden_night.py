"""One whole night, to wave 30, with its fingerprint every 300 steps.

The first line that differs from `golden_night.txt` shows when a change began to alter play.
It takes minutes in plain Python, so the tests run it on the compiled rules.
"""

from pathlib import Path

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.simulation import Simulation


def checkpoints():
    simulation = Simulation(NightSpec(123, load_tuning("rush")).new_game(), "champion", waves=30)
    game = simulation.game
    for _ in simulation.run():
        yield f"step {game.steps}, wave {game.waves}: {fingerprint(game)}"
    assert simulation.faults == []


def refresh():
    Path(__file__).with_suffix(".txt").write_text("\n".join(checkpoints()) + "\n")


if __name__ == "__main__":
    print("\n".join(checkpoints()))

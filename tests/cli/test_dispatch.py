"""The usual launches skip Typer, and must mean what they would mean to it."""

import subprocess
import sys

import pytest
from typer.testing import CliRunner

from coven_rush.cli import dispatch, play
from coven_rush.cli.main import app
from coven_rush.cli.options import Pace
from coven_rush.content.world.seeds import MAX_SEED


@pytest.mark.parametrize(
    "line",
    [
        "",
        "--seed 0",
        "--seed 007",
        f"--seed {MAX_SEED}",
        "--seed 1 --pace rush --seed 2",
        *(f"--pace {pace} --seed 5" for pace in Pace),
    ],
)
def test_a_usual_launch_is_read_as_typer_reads_it(line, monkeypatch):
    started = []
    monkeypatch.setattr(play, "start_game", lambda _, **flags: started.append(flags))
    assert CliRunner().invoke(app, line.split()).exit_code == 0
    (flags,) = started
    assert dispatch.usual_launch(line.split()) == (flags["seed"], flags["pace"])


@pytest.mark.parametrize(
    "arguments",
    [
        [""],
        ["--seed"],
        ["--seed 1"],
        ["--seed", "-1"],
        ["--seed", str(MAX_SEED + 1)],
        ["--pace", "slow"],
        ["--seed", "1", "sim"],
        ["--seed", "1", "--help"],
    ],
)
def test_anything_else_is_left_to_typer(arguments):
    assert dispatch.usual_launch(arguments) is None


def test_ctrl_c_ends_a_usual_launch_with_the_status_of_an_interrupt(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "argv", ["coven-rush"])
    monkeypatch.setattr(dispatch, "start_game", interrupt)
    with pytest.raises(SystemExit, match="130"):
        dispatch.run(None)


def test_the_bedroom_imports_neither_typer_nor_the_night():
    modules = ("cli.dispatch", "app.launch", "app.application", "screens.bedroom_screen")
    imports = "".join(f"import coven_rush.{module};" for module in modules)
    command = [sys.executable, "-c", f"{imports}import sys; print(*sys.modules)"]
    imported = subprocess.check_output(command, text=True).split()
    assert "coven_rush.screens.bedroom_screen" in imported
    assert not {"typer", "scipy", "PIL", "coven_rush.screens.night_screen"}.intersection(imported)

"""A launch with no arguments skips Typer, and must mean what it would mean to it."""

import subprocess
import sys
from inspect import signature

import pytest
from typer.testing import CliRunner

from coven_rush.cli import dispatch, play
from coven_rush.cli.game_start import start_game
from coven_rush.cli.main import app
from coven_rush.content.user_error import UserError


def test_a_launch_with_no_arguments_is_the_one_that_typer_would_make(monkeypatch):
    started = []
    monkeypatch.setattr(play, "start_game", lambda _, **flags: started.append(flags))
    assert CliRunner().invoke(app, []).exit_code == 0
    (flags,) = started
    defaults = signature(start_game).parameters
    assert not any([*flags.values(), *(defaults[name].default for name in flags)])


@pytest.mark.parametrize(
    ("flags", "title", "takes_own_kit"),
    [
        ("--island the-fens --encore 2", "The Fens, encore 2", True),
        ("--daily 2027-10-31", ", 2027-10-31", False),
        ("--code 3TNT-A", "Rush", False),
    ],
)
def test_flags_name_the_night_to_play(monkeypatch, flags, title, takes_own_kit):
    started = {}
    monkeypatch.setattr(play, "start_game", lambda _, **flags: started.update(flags))
    assert CliRunner().invoke(app, flags).exit_code == 0
    assert started["night"].title.endswith(title)
    assert started["takes_own_kit"] is takes_own_kit


@pytest.mark.parametrize(
    "flags",
    ["--island fens", "--encore 1", "--code 3TNT-B", "--daily soon", "--pace rush --code BD"],
)
def test_a_night_that_cannot_be_is_refused_before_the_game_starts(monkeypatch, flags):
    monkeypatch.setattr(play, "start_game", pytest.fail)
    assert isinstance(CliRunner().invoke(app, flags).exception, UserError)


def test_ctrl_c_ends_such_a_launch_with_the_status_of_an_interrupt(monkeypatch):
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

"""The installed command, run from outside the checkout."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.desktop import game_command

from coven_rush import __version__


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        return subprocess.run(
            [*game_command(), *arguments], cwd=tmp_path, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize("command", ["", "map", "sim", "shot", "tour", "check", "doctor"])
def test_every_command_has_help_with_an_example(run, command):
    assert f"Example: coven-rush {command}" in " ".join(
        run(*command.split(), "--help").stdout.split()
    )


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--sed 3", "--seed"),
        ("--seed many", "--seed"),
        ("--pace slow", "rush"),
        ("--bot skiled", "Did you mean skilled?"),
        ("--tuning absent.toml", "absent.toml"),
        ("--set waves.loss_penalty=3", "Did you mean loss_penalty_s?"),
        ("--events absent/log", "absent/log"),
        ("--seed 3 sim", "after `sim`"),
        ("mpa", "map"),
        ("shot home", "--out"),
        ("shot hoem --out a.png", "Did you mean home?"),
        ("shot ground:mooor --out a.png", "Did you mean moor?"),
        ("shot home --out a.txt", ".png"),
        ("shot home --out a.png --frames 2", "folder"),
        ("shot home --out a.png --size 0x9", "1280x720"),
        ("shot decks --seed 123 --out absent/a.png --size 9x9", "absent/a.png"),
        ("check absent.toml", "absent.toml"),
    ],
)
def test_a_user_error_gets_one_line_that_names_it(run, arguments, named):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr


def test_check_passes_the_built_in_content_and_judges_a_tuning_file(run, tmp_path):
    assert "48 areas" in run("check").stdout
    file = tmp_path / "mine.toml"
    file.write_bytes("[waves]\r\ninterval_s = 90\r\n".encode("utf-8-sig"))
    assert run("check", file).returncode == 0
    file.write_text("[waves]\ninterval_s = -1\n")
    assert "waves.interval_s must be a number from" in run("check", file).stderr


def test_doctor_agrees_with_version_and_finds_opengl(run):
    report = json.loads(run("doctor", "--json").stdout)
    assert report["version"] == run("--version").stdout.strip()
    assert __version__ in report["version"]
    assert float(report["opengl"][:3]) >= 3.3
    assert report["cache"] == str(Path(report["files"], "cache"))
    assert report["profile"] == str(Path(report["files"], "tour.profile"))


def test_a_shot_is_the_same_picture_each_time_and_is_warm_at_the_party(run, tmp_path):
    for name in ("one.png", "two.png"):
        assert (
            run("shot", "decks", "--seed", "123", "--size", "640x360", "--out", name).stderr == ""
        )
    one, two = (np.asarray(Image.open(tmp_path / name), int) for name in ("one.png", "two.png"))
    assert one.shape == (360, 640, 3)
    assert np.array_equal(one, two)
    warmth = one[..., 0] - one[..., 2]
    assert warmth[150:280, 270:370].mean() > 20
    assert warmth[:, :100].mean() < -10


def test_frames_go_to_a_gif_or_a_folder(run, tmp_path):
    for out in ("film.gif", "film"):
        run("shot", "decks", "--seed", "123", "--size", "320x180", "--frames", "3", "--out", out)
    with Image.open(tmp_path / "film.gif") as gif:
        assert gif.n_frames == 3
    assert sorted(path.name for path in (tmp_path / "film").iterdir()) == [
        "0000.png",
        "0001.png",
        "0002.png",
    ]

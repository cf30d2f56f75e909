"""The game as `run.py` builds it into a wheel and installs it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import golden, golden_night

import coven_rush

BUILT = os.environ.get("COVEN_RUSH_BUILT")
pytestmark = pytest.mark.skipif(not BUILT, reason="`python3 run.py test` builds the wheel")


def built_python(*words):
    return subprocess.check_output([Path(BUILT).with_name("python"), *words], text=True)


def test_the_wheel_carries_every_data_file_and_shader():
    def carried(package):
        files = [*package.rglob("*.toml"), *package.rglob("*.glsl")]
        return {file.relative_to(package) for file in files}

    installed = Path(built_python("-c", "import coven_rush; print(coven_rush.__file__)").strip())
    source = Path(coven_rush.__file__)
    assert installed != source
    assert carried(installed.parent) == carried(source.parent)


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_with_a_c_compiler_the_rules_are_compiled():
    assert "(compiled rules)" in subprocess.check_output([BUILT, "--version"], text=True)


@pytest.mark.parametrize("switches", [{}, golden.SWITCHES])
def test_the_built_game_plays_the_golden_runs(monkeypatch, switches):
    for name, value in switches.items():
        monkeypatch.setenv(name, value)
    assert built_python(golden.__file__) == Path(golden.__file__).with_suffix(".json").read_text()


def test_the_built_game_plays_the_golden_night_to_wave_30():
    recorded = Path(golden_night.__file__).with_suffix(".txt").read_text().splitlines()
    assert built_python(golden_night.__file__).splitlines() == recorded
    assert "wave 30" in recorded[-1]

import json
from copy import deepcopy

import numpy as np
import pytest
from typer.testing import CliRunner

from coven_rush.cli.main import app
from coven_rush.content.user_error import UserError
from coven_rush.tools.bench import benchmark_run, state_and_pixel_hashes

PIXELS = np.zeros((360, 640, 3), np.uint8)


def result(median_ms, at_most):
    return {
        "measured": {"median_ms": median_ms},
        "at_most": {"median_ms": at_most},
        "at_least": {},
        "within_budget": median_ms <= at_most,
    }


RUN = {
    "version": "0.1.0",
    "python": "3.11.7",
    "compiled": True,
    "seed": 7,
    "benchmarks": {"step": result(0.2, at_most=0.3) | {"plain": result(6, at_most=5)}},
    "fingerprints": {"battle": "17a4f6e50beed2c0", "skilled": "b61a6602ca0ab061"},
    "pictures": {
        "renderer": "llvmpipe",
        "scenes": dict.fromkeys(("home", "late"), state_and_pixel_hashes.tile_hashes(PIXELS)),
    },
}


class BenchCommand:
    """The command, on a machine that always measures `RUN`."""

    def __init__(self, file):
        self.file, self.earlier = file, deepcopy(RUN)

    def measure(self, names, seed, start_benchmark):
        self.asked = (names, seed)
        return RUN

    def run(self, *flags):
        return CliRunner().invoke(app, ["bench", *flags], catch_exceptions=False)

    def compare(self, *flags, encoding="utf-8"):
        self.file.write_text(json.dumps(self.earlier), encoding)
        return self.run("--against", str(self.file), *flags)


@pytest.fixture
def bench(tmp_path, monkeypatch):
    bench = BenchCommand(tmp_path / "before.json")
    monkeypatch.setattr(benchmark_run, "measure", bench.measure)
    return bench


def rows_of(done):
    return [" ".join(line.split()) for line in done.stdout.splitlines()]


def test_the_table_has_plain_python_beside_compiled_and_names_what_missed(bench):
    rows = rows_of(bench.run())
    assert "step median_ms 0.2 6 at most 0.3" in rows
    assert "Missed: step, plain (median_ms)" in rows


def test_a_plain_install_says_that_it_has_no_compiled_figures(bench, monkeypatch):
    monkeypatch.setitem(RUN, "compiled", False)
    monkeypatch.setitem(RUN, "benchmarks", {"step": result(2, at_most=5)})
    assert "no compiled figures" in bench.run().stdout


def test_a_change_of_speed_alone_is_shown_and_is_the_same_game(bench):
    bench.earlier["benchmarks"]["step"] = result(0.4, at_most=0.3) | {"plain": result(4, at_most=5)}
    done = bench.compare()
    assert (done.exit_code, rows_of(done)[-1]) == (0, "It is the same game.")
    assert "step median_ms 0.2 0.4 -50% at most 0.3" in rows_of(done)
    assert "step, plain median_ms 6 4 +50% at most 5" in rows_of(done)


def test_the_earlier_run_is_repeated_on_its_own_seed(bench):
    bench.compare()
    assert bench.asked == (["step", "fingerprints", "pictures"], 7)
    bench.compare("--only", "music")
    assert bench.asked == (["music", "fingerprints", "pictures"], 7)
    with pytest.raises(UserError, match="earlier run's is 7"):
        bench.compare("--seed", "8")


def test_a_run_that_ends_otherwise_is_named_and_fails(bench):
    bench.earlier["fingerprints"]["skilled"] = "0" * 16
    done = bench.compare("--json")
    against = json.loads(done.stdout)["against"]
    assert (done.exit_code, against["same_game"]) == (1, False)
    assert list(against["fingerprints"]["different"]) == ["skilled"]


def test_one_pixel_that_differs_names_its_scene_and_fails(bench):
    touched = PIXELS.copy()
    touched[-1, -1, 2] = 1
    bench.earlier["pictures"]["scenes"]["late"] = state_and_pixel_hashes.tile_hashes(touched)
    done = bench.compare()
    assert done.exit_code == 1
    assert rows_of(done)[-3:-1] == ["Pictures: 1 of 2 scenes differ:", "late (2% of its tiles)"]


def test_pictures_from_another_renderer_are_not_compared(bench):
    bench.earlier["pictures"] = {"renderer": "Apple M2", "scenes": {"home": "0"}}
    done = bench.compare()
    assert done.exit_code == 0
    assert "another renderer" in done.stdout


def test_a_run_from_before_they_were_recorded_is_not_called_the_same_game(bench):
    del bench.earlier["fingerprints"], bench.earlier["pictures"]
    done = bench.compare()
    assert (done.exit_code, done.stdout.count("not recorded")) == (0, 2)
    assert json.loads(bench.compare("--json").stdout)["against"]["same_game"] is None


def test_a_run_saved_by_powershell_opens(bench):
    assert bench.compare(encoding="utf-16").exit_code == 0


@pytest.mark.parametrize(
    "text", [None, "", "step 0.2", "[]", '{"seed": 7}', "[" * 5000], ids=range(6)
)
def test_a_file_that_is_no_run_is_refused_by_name(bench, text):
    if text is not None:
        bench.file.write_text(text)
    with pytest.raises(UserError, match=r"before\.json: .* Make one with"):
        bench.run("--against", str(bench.file))


def test_fingerprints_repeat_and_tell_a_change_of_rules(monkeypatch):
    monkeypatch.setattr(state_and_pixel_hashes, "BOTS", ())
    monkeypatch.setattr(state_and_pixel_hashes, "BATTLE_S", 0.1)
    usual = state_and_pixel_hashes.take_fingerprints(7, print)
    assert state_and_pixel_hashes.take_fingerprints(7, print) == usual
    monkeypatch.setattr(state_and_pixel_hashes, "step", lambda game, intents: [])
    assert state_and_pixel_hashes.take_fingerprints(7, print) != usual

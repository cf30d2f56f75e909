"""The budgets, the stopwatch, and the fights that the benchmarks time."""

from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.rules.intent import Intent
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena
from coven_rush.tools.bench import scaling
from coven_rush.tools.bench.benchmarks_and_budgets import Benchmark
from coven_rush.tools.bench.stopwatch import Stopwatch
from coven_rush.tools.bench.stress_battle import stage_battle, stage_melee, throwing_intent
from coven_rush.tools.bench.uncompiled import SourceFinder


@pytest.mark.parametrize(("ms", "rate", "met"), [(5, 10, True), (6, 10, False), (5, 9, False)])
def test_a_budget_is_met_only_if_every_figure_is_within_it(ms, rate, met):
    benchmark = Benchmark(
        lambda *_: {"ms": ms, "rate": rate}, at_most={"ms": 5}, at_least={"rate": 10}
    )
    assert benchmark.run(1, print)["within_budget"] is met


def test_the_stopwatch_gives_its_percentiles_in_milliseconds():
    stopwatch = Stopwatch()
    stopwatch.laps_s = [lap / 1000 for lap in range(101)]
    assert (stopwatch.median_ms, stopwatch.p99_ms, stopwatch.slowest_ms) == (50, 99, 100)


def test_the_battle_is_crowded_with_many_sieges_and_the_witchs_posse_in_one():
    game = stage_battle(123)
    steps_with_letters = 0
    for _ in range(90):
        step(game, [throwing_intent(game)])
        steps_with_letters += bool(game.letters)
    besiegers = [creature for creature in game.awake if creature.siege]
    assert len(game.creatures) >= 2600
    assert len({creature.siege.id for creature in besiegers}) >= 20
    assert sum(creature.target is not None for creature in game.witches[0].stack) >= 10
    assert steps_with_letters > 0


def test_nearly_everyone_in_the_melee_has_a_foe():
    arena = Arena(123, load_tuning())
    game = arena.reset()
    stage_melee(arena, 100)
    for _ in range(30):
        step(game, [Intent()])
    assert len(game.creatures) == 100
    assert sum(creature.target is not None for creature in game.creatures) >= 90


def test_ten_times_the_fighters_take_more_memory_but_not_twelve_times_as_much(monkeypatch):
    monkeypatch.setattr(scaling, "FIGHTS", 1)
    monkeypatch.setattr(scaling, "FIGHT_S", 0.05)
    assert 3 < scaling.measure_fight_scaling(123, lambda fraction: None)["memory_ratio"] < 12


def test_plain_python_is_measured_from_the_source_beside_a_compiled_module(tmp_path):
    for suffix in (".py", EXTENSION_SUFFIXES[0]):
        (tmp_path / f"step{suffix}").touch()
    found = SourceFinder.find_spec("coven_rush.rules.step", [str(tmp_path)])
    assert found.origin == str(tmp_path / "step.py")
    assert SourceFinder.find_spec("numpy.step", [str(tmp_path)]) is None

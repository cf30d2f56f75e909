"""`coven-rush bench`: how fast the game runs on this machine, and whether it is the same game."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from coven_rush.cli.command_setup import progress_bar
from coven_rush.cli.options import JsonFlag
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED

if TYPE_CHECKING:
    from coven_rush.tools.bench.benchmark_run import BenchRun
    from coven_rush.tools.bench.stopwatch import ReportProgress

DEFAULT_SEED = 123

OnlyFlag = Annotated[
    list[str] | None,
    Option(
        "--only",
        metavar="NAME",
        help="step, night, island, snapshot, growth-areas, growth-fight, frame, frame-coven, "
        "busiest-build, frame-python, rig, bake, music, draw-calls, frame-rate, launch, flight, "
        "screens, memory (on Linux), fingerprints or pictures. May be repeated.",
    ),
]
AgainstFlag = Annotated[
    Path | None,
    Option(
        "--against",
        metavar="FILE",
        help="Repeat the run whose --json is in this file, and show what has changed. "
        "Exits with 1 if its fingerprints or pictures differ.",
    ),
]
FixedSeedFlag = Annotated[
    int | None,
    Option(
        "--seed",
        min=0,
        max=MAX_SEED,
        metavar="N",
        help=f"The island: {DEFAULT_SEED}, or the earlier run's, if left out.",
    ),
]


def command(
    only: OnlyFlag = None,
    against: AgainstFlag = None,
    seed: FixedSeedFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure the game's speed against its budgets. It needs no display.

    Example: coven-rush bench --json > before.json

    And after a change: coven-rush bench --against before.json
    """
    from coven_rush.cli.output.bench_tables import print_comparison, print_run
    from coven_rush.tools.bench.benchmark_run import read_run, select_benchmarks
    from coven_rush.tools.bench.comparison import compare

    earlier = read_run(against) if against else None
    run = _measure(select_benchmarks(only or [], earlier), _seed_for(seed, earlier))
    comparison = compare(earlier, run) if earlier else None
    if as_json:
        print(json.dumps({**run, "against": comparison} if comparison else run))
    else:
        print_run(run, comparison)
        if earlier and comparison:
            print_comparison(earlier, run, comparison)
    if comparison and comparison["same_game"] is False:
        raise Exit(1)


def _seed_for(seed: int | None, earlier: "BenchRun | None") -> int:
    if earlier is None:
        return DEFAULT_SEED if seed is None else seed
    if seed not in (None, earlier["seed"]):
        raise UserError(f"--seed {seed}: the earlier run's is {earlier['seed']}. Leave --seed out.")
    return earlier["seed"]


def _measure(names: list[str], seed: int) -> "BenchRun":
    from coven_rush.tools.bench.benchmark_run import measure

    progress = progress_bar()
    # A thread that redrew the bar would take its time out of whatever was being timed.
    progress.live.auto_refresh = False
    task = progress.add_task("", total=1.0)

    def start_benchmark(name: str) -> "ReportProgress":
        progress.reset(task, description=f"{name} ({names.index(name) + 1} of {len(names)})")
        return lambda fraction: progress.update(task, completed=fraction, refresh=True)

    with progress:
        return measure(names, seed, start_benchmark)

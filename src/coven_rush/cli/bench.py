"""`coven-rush bench`: how fast the game runs on this machine."""

import json
import platform
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option

from coven_rush import __version__
from coven_rush.cli.options import LARGEST_SEED, JsonFlag
from coven_rush.cli.play import version_line
from coven_rush.cli.shared import progress_bar

if TYPE_CHECKING:
    from coven_rush.app.bench.rows import Result, Row

USUAL_SEED = 123

OnlyFlag = Annotated[
    list[str] | None,
    Option(
        "--only",
        metavar="NAME",
        help="step, night, island, snapshot, frame-python, rig, bake, music, draw-calls or "
        "frame-rate. May be repeated.",
    ),
]
FixedSeedFlag = Annotated[
    int, Option("--seed", min=0, max=LARGEST_SEED, metavar="N", help="The island.")
]


def command(
    only: OnlyFlag = None, seed: FixedSeedFlag = USUAL_SEED, as_json: JsonFlag = False
) -> None:
    """Measure the game's speed against its budgets. It needs no display.

    Example: coven-rush bench --only step --only frame-python --json
    """
    from coven_rush.app.bench.rows import ROWS, rows_named
    from coven_rush.rules.build import is_compiled

    results = _run(rows_named(only) if only else ROWS, seed)
    if as_json:
        build = {"version": __version__, "python": platform.python_version()}
        print(json.dumps(build | {"compiled": is_compiled(), "seed": seed, "benchmarks": results}))
    else:
        _print_table(results, seed)


def _run(rows: Mapping[str, "Row"], seed: int) -> dict[str, "Result"]:
    progress = progress_bar()
    # A thread that redrew the bar would take its time out of whatever was being timed.
    progress.live.auto_refresh = False
    task = progress.add_task("", total=1.0)

    def report(name: str, share: float) -> None:
        progress.update(task, description=name, completed=share, refresh=True)

    results = {}
    with progress:
        for name, row in rows.items():
            progress.reset(task, description=name)
            results[name] = row.run(seed, partial(report, name))
    return results


def _print_table(results: dict[str, "Result"], seed: int) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(
        Column("Benchmark", no_wrap=True),
        Column("Figure", no_wrap=True),
        Column("Measured", justify="right"),
        Column("Budget", no_wrap=True),
        Column("Verdict", no_wrap=True),
        caption=f"{version_line()}, seed {seed}",
    )
    for name, result in results.items():
        heading = name
        verdict = "[green]met" if result["within_budget"] else "[red]missed"
        for figure, value in result["measured"].items():
            table.add_row(heading, figure, str(value), _budget(result, figure), verdict)
            heading = verdict = ""
        table.add_section()
    Console().print(table)


def _budget(result: "Result", figure: str) -> str:
    if figure in result["at_most"]:
        return f"at most {result['at_most'][figure]:g}"
    if figure in result["at_least"]:
        return f"at least {result['at_least'][figure]:g}"
    return ""

"""The tables and verdicts that `coven-rush bench` prints."""

from collections.abc import Callable

from rich.box import HORIZONTALS
from rich.table import Column, Table
from rich.text import Text

from coven_rush.cli.command_setup import version_line
from coven_rush.cli.output.console import LiteralConsole
from coven_rush.tools.bench.benchmark_run import CHECKS, BenchRun, results_of
from coven_rush.tools.bench.benchmarks_and_budgets import (
    PLAIN_BENCHMARKS,
    BenchResult,
    missed_budgets,
)
from coven_rush.tools.bench.comparison import HashComparison, MetricChange, RunComparison

TableCell = str | Text


def print_run(run: BenchRun, comparison: RunComparison | None) -> None:
    console = LiteralConsole()
    console.print(f"{version_line()}, seed {run['seed']}\n")
    if run["benchmarks"]:
        console.print(_comparison_table(run, comparison) if comparison else _results_table(run), "")
        for name, result in results_of(run).items():
            if missed := missed_budgets(result):
                console.print(Text("Missed:", "red"), f"{name} ({', '.join(missed)})")
        if all(result["within_budget"] for result in results_of(run).values()):
            console.print("Within budget.", style="green")
    if not run["compiled"] and run["benchmarks"].keys() & PLAIN_BENCHMARKS:
        console.print("This install has no compiled figures. A built wheel gives both kinds.")
    if comparison is None and any(check in run for check in CHECKS):
        console.print("To keep this run for --against, add --json and send it to a file.")


def print_comparison(earlier: BenchRun, run: BenchRun, comparison: RunComparison) -> None:
    console = LiteralConsole(soft_wrap=True)
    if earlier["compiled"] != run["compiled"]:
        rules = "compiled" if earlier["compiled"] else "plain Python"
        console.print(f"The earlier run's rules were {rules}, so its times are not like for like.")
    fingerprints, pictures = comparison["fingerprints"], comparison["pictures"]
    scenes = [
        f"{name} ({fraction:.0%} of its tiles)" for name, fraction in pictures["different"].items()
    ]
    console.print(
        "Fingerprints:", _describe_hashes(fingerprints, "runs", list(fingerprints["different"]))
    )
    console.print("Pictures:", _describe_hashes(pictures, "scenes", scenes))
    if comparison["same_game"] is None:
        console.print("Nothing shows whether it is the same game.")
    elif not comparison["same_game"]:
        console.print("It is not the same game.", style="red")
    elif fingerprints["verdict"] == pictures["verdict"]:
        console.print("It is the same game.", style="green")
    else:
        console.print("It is the same game, as far as could be compared.", style="green")


def _describe_hashes(hashes: HashComparison, noun: str, different: list[str]) -> str:
    count = len(hashes["compared"])
    match hashes["verdict"]:
        case "same":
            return f"all {count} {noun} are the same."
        case "different":
            return "\n  ".join([f"{len(different)} of {count} {noun} differ:", *different])
        case "not_recorded":
            return "not recorded in the earlier run."
        case "other_renderer":
            return "cannot be compared, as another renderer drew the earlier ones."


def _results_table(run: BenchRun) -> Table:
    both_ways = any("plain" in result for result in run["benchmarks"].values())

    def cells(_name: str, result: BenchResult, metric: str) -> list[TableCell]:
        plain = _measured_cell(result["plain"], metric) if "plain" in result else ""
        return [plain] if both_ways else []

    return _table(run["benchmarks"], ["Compiled", "Plain"] if both_ways else ["Measured"], cells)


def _comparison_table(run: BenchRun, comparison: RunComparison) -> Table:
    def cells(name: str, _result: BenchResult, metric: str) -> list[TableCell]:
        return _before_and_change(comparison["changes"].get(name, {}).get(metric))

    return _table(results_of(run), ["Measured", "Before", "Change"], cells)


def _table(
    results: dict[str, BenchResult],
    headings: list[str],
    extra_cells: Callable[[str, BenchResult, str], list[TableCell]],
) -> Table:
    """`extra_cells` gives the cells that go between a metric's measured value and its budget."""
    table = Table(
        Column("Benchmark", no_wrap=True),
        Column("Figure", no_wrap=True),
        *(Column(heading, justify="right", overflow="fold") for heading in headings),
        Column("Budget", no_wrap=True),
        box=HORIZONTALS,
        show_edge=False,
        pad_edge=False,
        padding=(0, 0, 0, 1),
    )
    for name, result in results.items():
        for row, metric in enumerate(result["measured"]):
            cells = [_measured_cell(result, metric), *extra_cells(name, result, metric)]
            budget = _budget(result, metric)
            if "Plain" in headings and "plain" in result and metric in result["plain"]["at_most"]:
                budget += f"\nplain, {result['plain']['at_most'][metric]:g}"
            table.add_row("" if row else name, metric, *cells, budget)
        table.add_section()
    return table


def _measured_cell(result: BenchResult, metric: str) -> TableCell:
    text = _format_value(result["measured"][metric])
    return Text(text, "bold red") if metric in missed_budgets(result) else text


def _format_value(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value:,.10g}"


def _before_and_change(change: MetricChange | None) -> list[TableCell]:
    if change is None:
        return ["none", ""]
    times = change["times"]
    return [
        _format_value(change["before"]),
        "" if times is None or times == 1 else f"{times - 1:+.0%}",
    ]


def _budget(result: BenchResult, metric: str) -> str:
    if metric in result["at_most"]:
        return f"at most {result['at_most'][metric]:g}"
    if metric in result["at_least"]:
        return f"at least {result['at_least'][metric]:g}"
    return ""

"""A run of `coven-rush bench`, for people to read."""

from collections.abc import Callable

from rich.box import HORIZONTALS
from rich.table import Column, Table
from rich.text import Text

from coven_rush.cli.output.console import LiteralConsole
from coven_rush.cli.shared import version_line
from coven_rush.tools.bench.budgets import PLAIN_ROWS, Result, misses
from coven_rush.tools.bench.comparison import Change, Comparison, Finding
from coven_rush.tools.bench.results import CHECKS, Run, results_of

Cell = str | Text


def print_run(run: Run, comparison: Comparison | None) -> None:
    console = LiteralConsole()
    console.print(f"{version_line()}, seed {run['seed']}\n")
    if run["benchmarks"]:
        console.print(_beside_earlier(run, comparison) if comparison else _beside_plain(run), "")
        for name, result in results_of(run).items():
            if missed := misses(result):
                console.print(Text("Missed:", "red"), f"{name} ({', '.join(missed)})")
        if all(result["within_budget"] for result in results_of(run).values()):
            console.print("Within budget.", style="green")
    if not run["compiled"] and run["benchmarks"].keys() & PLAIN_ROWS:
        console.print("This install has no compiled figures. A built wheel gives both kinds.")
    if comparison is None and any(check in run for check in CHECKS):
        console.print("To keep this run for --against, add --json and send it to a file.")


def print_sameness(earlier: Run, run: Run, comparison: Comparison) -> None:
    console = LiteralConsole(soft_wrap=True)
    if earlier["compiled"] != run["compiled"]:
        rules = "compiled" if earlier["compiled"] else "plain Python"
        console.print(f"The earlier run's rules were {rules}, so its times are not like for like.")
    fingerprints, pictures = comparison["fingerprints"], comparison["pictures"]
    scenes = [f"{name} ({share:.0%} of its tiles)" for name, share in pictures["different"].items()]
    console.print("Fingerprints:", _said(fingerprints, "runs", list(fingerprints["different"])))
    console.print("Pictures:", _said(pictures, "scenes", scenes))
    if comparison["same_game"] is None:
        console.print("Nothing shows whether it is the same game.")
    elif not comparison["same_game"]:
        console.print("It is not the same game.", style="red")
    elif fingerprints["verdict"] == pictures["verdict"]:
        console.print("It is the same game.", style="green")
    else:
        console.print("It is the same game, as far as could be compared.", style="green")


def _said(finding: Finding, things: str, different: list[str]) -> str:
    count = len(finding["compared"])
    match finding["verdict"]:
        case "same":
            return f"all {count} {things} are the same."
        case "different":
            return "\n  ".join([f"{len(different)} of {count} {things} differ:", *different])
        case "not_recorded":
            return "not recorded in the earlier run."
        case "other_renderer":
            return "cannot be compared, as another renderer drew the earlier ones."


def _beside_plain(run: Run) -> Table:
    both_ways = any("plain" in result for result in run["benchmarks"].values())

    def cells(_name: str, result: Result, figure: str) -> list[Cell]:
        plain = _measured(result["plain"], figure) if "plain" in result else ""
        return [plain] if both_ways else []

    return _table(run["benchmarks"], ["Compiled", "Plain"] if both_ways else ["Measured"], cells)


def _beside_earlier(run: Run, comparison: Comparison) -> Table:
    def cells(name: str, _result: Result, figure: str) -> list[Cell]:
        return _before_and_change(comparison["changes"].get(name, {}).get(figure))

    return _table(results_of(run), ["Measured", "Before", "Change"], cells)


def _table(
    results: dict[str, Result],
    headings: list[str],
    beside: Callable[[str, Result, str], list[Cell]],
) -> Table:
    """`beside` gives the cells that follow each figure as it was measured."""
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
        for row, figure in enumerate(result["measured"]):
            cells = [_measured(result, figure), *beside(name, result, figure)]
            budget = _budget(result, figure)
            if "Plain" in headings and "plain" in result and figure in result["plain"]["at_most"]:
                budget += f"\nplain, {result['plain']['at_most'][figure]:g}"
            table.add_row("" if row else name, figure, *cells, budget)
        table.add_section()
    return table


def _measured(result: Result, figure: str) -> Cell:
    shown = _shown(result["measured"][figure])
    return Text(shown, "bold red") if figure in misses(result) else shown


def _shown(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value:,.10g}"


def _before_and_change(change: Change | None) -> list[Cell]:
    if change is None:
        return ["none", ""]
    times = change["times"]
    return [_shown(change["before"]), "" if times is None or times == 1 else f"{times - 1:+.0%}"]


def _budget(result: Result, figure: str) -> str:
    if figure in result["at_most"]:
        return f"at most {result['at_most'][figure]:g}"
    if figure in result["at_least"]:
        return f"at least {result['at_least'][figure]:g}"
    return ""

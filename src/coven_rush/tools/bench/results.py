"""One run of the benchmarks, as `--json` prints it and `--against` reads it back."""

import json
import platform
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, NotRequired, TypedDict

import msgspec

from coven_rush import __version__
from coven_rush.content.errors import Mistake
from coven_rush.content.loading import LARGEST_FILE_BYTES, suggest
from coven_rush.rules.compiled_check import is_compiled
from coven_rush.rules.maths import lerp
from coven_rush.tools.bench.budgets import PLAIN_ROWS, ROWS, Result
from coven_rush.tools.bench.measurement import Report
from coven_rush.tools.bench.regression_checks import Pictures, take_fingerprints, take_pictures
from coven_rush.tools.bench.uncompiled import measure_plain

CHECKS = ("fingerprints", "pictures")
"""Named like benchmarks, but they time nothing."""
NAMES = (*ROWS, *CHECKS)
COMPILED_SHARE = 0.2
"""Of the progress of a benchmark that is taken both ways."""


class Run(TypedDict):
    """The keys are public."""

    version: str
    python: str
    compiled: bool
    seed: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
    benchmarks: dict[str, Result]
    fingerprints: NotRequired[dict[str, str]]
    pictures: NotRequired[Pictures]


def results_of(run: Run) -> dict[str, Result]:
    """With each that was taken in plain Python too under a name of its own."""
    results = {}
    for name, result in run["benchmarks"].items():
        results[name] = result
        if "plain" in result:
            results[f"{name}, plain"] = result["plain"]
    return results


def choose(only: list[str], earlier: Run | None) -> list[str]:
    """Those asked for, or else all that the earlier run has. Its checks are always repeated."""
    for name in only:
        if name not in NAMES:
            raise Mistake(f"There is no benchmark called {name}. {suggest(name, list(NAMES))}")
    if earlier is None:
        return list(dict.fromkeys(only or NAMES))
    timed = only or [name for name in ROWS if name in earlier["benchmarks"]]
    return list(dict.fromkeys(timed + [check for check in CHECKS if check in earlier]))


def measure(names: Iterable[str], seed: int, begin: Callable[[str], Report]) -> Run:
    """`begin` is told each name as its turn comes."""
    run = Run(
        version=__version__,
        python=platform.python_version(),
        compiled=is_compiled(),
        seed=seed,
        benchmarks={},
    )
    for name in names:
        report = begin(name)
        if name == "fingerprints":
            run["fingerprints"] = take_fingerprints(seed, report)
        elif name == "pictures":
            run["pictures"] = take_pictures(seed, report)
        else:
            run["benchmarks"][name] = _result(name, seed, report)
    return run


def _result(name: str, seed: int, report: Report) -> Result:
    if name not in PLAIN_ROWS or not is_compiled():
        return ROWS[name].run(seed, report)
    result = ROWS[name].run(seed, lambda share: report(share * COMPILED_SHARE))
    figures = measure_plain(name, seed, lambda share: report(lerp(COMPILED_SHARE, 1.0, share)))
    result["plain"] = PLAIN_ROWS[name].judge(figures)
    return result


def read_run(path: Path) -> Run:
    mend = "Make one with `coven-rush bench --json > before.json`."
    try:
        with path.open("rb") as file:
            return msgspec.convert(json.loads(file.read(LARGEST_FILE_BYTES)), Run)
    except OSError as error:
        raise Mistake(f"--against {path}: cannot be read ({error.strerror}). {mend}") from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Mistake(f"--against {path}: not a run of bench ({error}). {mend}") from error

"""One run of the benchmarks, as `--json` prints it and `--against` reads it back."""

import json
import platform
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, NotRequired, TypedDict

import msgspec

from coven_rush import __version__
from coven_rush.content.loading import MAX_FILE_BYTES, suggest
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.rules.is_compiled import is_compiled
from coven_rush.rules.maths import lerp
from coven_rush.tools.bench.benchmarks_and_budgets import BENCHMARKS, PLAIN_BENCHMARKS, BenchResult
from coven_rush.tools.bench.state_and_pixel_hashes import (
    SceneHashes,
    hash_scenes,
    take_fingerprints,
)
from coven_rush.tools.bench.stopwatch import ReportProgress
from coven_rush.tools.bench.uncompiled import measure_plain

CHECKS = ("fingerprints", "pictures")
"""These are chosen by name like benchmarks, but they time nothing."""
NAMES = (*BENCHMARKS, *CHECKS)
COMPILED_FRACTION = 0.2
"""The compiled run's part of the progress bar, for a benchmark also run in plain Python."""


class BenchRun(TypedDict):
    """The results of one run. The keys are public JSON keys."""

    version: str
    python: str
    compiled: bool
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    benchmarks: dict[str, BenchResult]
    fingerprints: NotRequired[dict[str, str]]
    pictures: NotRequired[SceneHashes]


def results_of(run: BenchRun) -> dict[str, BenchResult]:
    """The results by name, with each plain Python result listed apart, as in "step, plain"."""
    results = {}
    for name, result in run["benchmarks"].items():
        results[name] = result
        if "plain" in result:
            results[f"{name}, plain"] = result["plain"]
    return results


def select_benchmarks(only: list[str], earlier: BenchRun | None) -> list[str]:
    """The names asked for, else the earlier run's, else all. Earlier checks are always repeated."""
    for name in only:
        if name not in NAMES:
            raise UserError(f"There is no benchmark called {name}. {suggest(name, list(NAMES))}")
    if earlier is None:
        return list(dict.fromkeys(only or NAMES))
    timed = only or [name for name in BENCHMARKS if name in earlier["benchmarks"]]
    return list(dict.fromkeys(timed + [check for check in CHECKS if check in earlier]))


def measure(
    names: Iterable[str], seed: int, start_benchmark: Callable[[str], ReportProgress]
) -> BenchRun:
    """`start_benchmark` is called with each name in turn, and returns its progress callback."""
    run = BenchRun(
        version=__version__,
        python=platform.python_version(),
        compiled=is_compiled(),
        seed=seed,
        benchmarks={},
    )
    for name in names:
        report = start_benchmark(name)
        if name == "fingerprints":
            run["fingerprints"] = take_fingerprints(seed, report)
        elif name == "pictures":
            run["pictures"] = hash_scenes(seed, report)
        else:
            run["benchmarks"][name] = _result(name, seed, report)
    return run


def _result(name: str, seed: int, report: ReportProgress) -> BenchResult:
    if name not in PLAIN_BENCHMARKS or not is_compiled():
        return BENCHMARKS[name].run(seed, report)
    result = BENCHMARKS[name].run(seed, lambda fraction: report(fraction * COMPILED_FRACTION))
    metrics = measure_plain(
        name, seed, lambda fraction: report(lerp(COMPILED_FRACTION, 1.0, fraction))
    )
    result["plain"] = PLAIN_BENCHMARKS[name].check_budget(metrics)
    return result


def read_run(path: Path) -> BenchRun:
    hint = "Make one with `coven-rush bench --json > before.json`."
    try:
        with path.open("rb") as file:
            return msgspec.convert(json.loads(file.read(MAX_FILE_BYTES)), BenchRun)
    except OSError as error:
        raise UserError(f"--against {path}: cannot be read ({error.strerror}). {hint}") from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise UserError(f"--against {path}: not a run of bench ({error}). {hint}") from error

"""Takes a measurement from the `.py` files that a wheel keeps beside its compiled rules.

The process that does so imports this module first, so it must import nothing of the rules.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from types import ModuleType

from coven_rush.system.worker_process import Worker
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress


class SourceFinder:
    """Finds the game's modules as Python would if none were compiled."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not path or not name.startswith("coven_rush."):
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name, target)


def measure_plain(benchmark: str, seed: int, report: ReportProgress) -> BenchMetrics:
    """Runs a benchmark in a fresh process, since one cannot import a module both ways."""
    worker = Worker()
    try:
        return worker.run(partial(_measure, benchmark, seed), report)
    finally:
        worker.release()


def _measure(benchmark: str, seed: int, report: ReportProgress) -> BenchMetrics:
    sys.meta_path.insert(0, SourceFinder)
    from coven_rush.rules.is_compiled import is_compiled
    from coven_rush.tools.bench.benchmarks_and_budgets import PLAIN_BENCHMARKS

    assert not is_compiled()
    return PLAIN_BENCHMARKS[benchmark].measure(seed, report)

"""Takes a measurement from the `.py` files that a wheel keeps beside its compiled rules.

The process that does so imports this module first, so it must import nothing of the rules.
"""

import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from multiprocessing.connection import Connection
from types import ModuleType

from coven_rush.app.bench.measure import Figures, Report
from coven_rush.app.spawning import SPAWNING


class SourceFinder:
    """Finds the game's modules as Python would if none were compiled."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not path or not name.startswith("coven_rush."):
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name, target)


def measure_plain(benchmark: str, seed: int, report: Report) -> Figures:
    """In a fresh process, since a module cannot be imported both ways in one."""
    inbox, outbox = SPAWNING.Pipe(duplex=False)
    process = SPAWNING.Process(target=_measure, args=(benchmark, seed, outbox), daemon=True)
    with closing(outbox):
        process.start()
    with closing(inbox):
        while isinstance(news := inbox.recv(), float):
            report(news)
    process.join()
    return dict(news)


def _measure(benchmark: str, seed: int, outbox: "Connection[float | Figures, None]") -> None:
    """Sends shares of the work done, and then the figures. It ends if nobody is listening."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.meta_path.insert(0, SourceFinder)
    from coven_rush.app.bench.rows import PLAIN_ROWS
    from coven_rush.rules.build import is_compiled

    assert not is_compiled()
    with suppress(BrokenPipeError):
        outbox.send(PLAIN_ROWS[benchmark].measure(seed, lambda share: outbox.send(float(share))))

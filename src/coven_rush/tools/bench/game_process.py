"""Runs the real game in a fresh process with a temporary home folder, played by a driver."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from coven_rush.content.user_error import UserError
from coven_rush.storage.folders import HOME_VARIABLE
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress

POLL_S = 0.25
SILENCE_LIMIT_S = 600.0
"""The flight reports nothing until it has baked its art and flown its course."""


@contextmanager
def temporary_home() -> Iterator[Path]:
    with TemporaryDirectory(prefix="coven-rush-") as folder:
        yield Path(folder)


def cold_and_warm(
    measure: Callable[[int, Path, ReportProgress], BenchMetrics], seed: int, report: ReportProgress
) -> BenchMetrics:
    """Measures with an empty cache, and again with the cache that the first run left."""
    with temporary_home() as home:
        cold = measure(seed, home, lambda done: report(done / 2))
        warm = measure(seed, home, lambda done: report((1 + done) / 2))
    return warm | {f"cold_{name}": value for name, value in cold.items()}


def run_game_process(
    name: str,
    seed: int,
    home: Path,
    report: ReportProgress,
    flags: Sequence[str] = (),
) -> dict[str, Any]:
    """Returns all that the named driver reported. The `flags` are the `coven-rush` command's."""
    variables = {
        HOME_VARIABLE: str(home),
        # A first launch has no compiled shaders either.
        "MESA_SHADER_CACHE_DIR": str(home / "shaders"),
        "SDL_AUDIODRIVER": "dummy",
    }
    if sys.platform == "linux":
        variables["SDL_VIDEODRIVER"] = "offscreen"
    command = [sys.executable, "-m", "coven_rush.cli.driver_main", name, str(seed), *flags]
    results_file, stderr_file = home / "results.jsonl", home / "stderr.txt"
    with (
        results_file.open("wb") as output,
        stderr_file.open("wb") as errors,
        subprocess.Popen(
            command, env=os.environ | variables, stdout=output, stderr=errors
        ) as process,
    ):
        try:
            results = _collect_results(process, results_file, report)
        finally:
            process.kill()
    if results.get("done") != 1:
        message = stderr_file.read_text(errors="replace").strip() or f"status {process.returncode}"
        raise UserError(f"The game stopped during the {name} benchmark: {message}")
    return results


def _collect_results(
    process: "subprocess.Popen[bytes]", results_file: Path, report: ReportProgress
) -> dict[str, Any]:
    """Reads results until the game ends. A file is used, as a read of a pipe has no timeout."""
    results: dict[str, Any] = {}
    lines_read, silent_s = 0, 0.0
    while silent_s < SILENCE_LIMIT_S:
        time.sleep(POLL_S)
        silent_s += POLL_S
        has_ended = process.poll() is not None
        *whole_lines, _ = results_file.read_bytes().split(b"\n")
        for line in whole_lines[lines_read:]:
            results |= json.loads(line)
            report(results.get("done", 0.0))
            lines_read, silent_s = lines_read + 1, 0.0
        if has_ended:
            return results
    raise UserError("The game stopped answering during a benchmark, and was ended.")

"""Runs the real game in a fresh process and a scratch home, with a driver at the controls."""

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

from coven_rush.content.errors import Mistake
from coven_rush.storage.folders import HOME_VARIABLE
from coven_rush.tools.bench.measurement import Figures, Report

POLL_S = 0.25
SILENCE_LIMIT_S = 600.0
"""The flight tells nothing until it has baked its art and flown its course."""


@contextmanager
def scratch_home() -> Iterator[Path]:
    with TemporaryDirectory(prefix="coven-rush-") as folder:
        yield Path(folder)


def cold_and_warm(
    measure: Callable[[int, Path, Report], Figures], seed: int, report: Report
) -> Figures:
    """With an empty cache, and then with what that run left."""
    with scratch_home() as home:
        cold = measure(seed, home, lambda done: report(done / 2))
        warm = measure(seed, home, lambda done: report((1 + done) / 2))
    return warm | {f"cold_{name}": figure for name, figure in cold.items()}


def rehearse(
    name: str,
    seed: int,
    home: Path,
    report: Report,
    settings: Sequence[str] = (),
    pace: str = "classic",
    bot: str | None = None,
) -> dict[str, Any]:
    """All that the driver of that name reported. `settings` are as `--set` takes them."""
    variables = {
        HOME_VARIABLE: str(home),
        # A first launch has no compiled shaders either.
        "MESA_SHADER_CACHE_DIR": str(home / "shaders"),
        "SDL_AUDIODRIVER": "dummy",
        # As the game's own entry point sets them.
        "OPENBLAS_NUM_THREADS": "1",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    if sys.platform == "linux":
        variables["SDL_VIDEODRIVER"] = "offscreen"
    job = {"name": name, "seed": seed, "settings": settings, "pace": pace, "bot": bot}
    command = [sys.executable, "-m", "coven_rush.tools.bench.driver_main", json.dumps(job)]
    told, complaints = home / "findings.jsonl", home / "complaints.txt"
    with (
        told.open("wb") as output,
        complaints.open("wb") as errors,
        subprocess.Popen(command, env=os.environ | variables, stdout=output, stderr=errors) as game,
    ):
        try:
            findings = _collect_findings(game, told, report)
        finally:
            game.kill()
    if findings.get("done") != 1:
        said = complaints.read_text(errors="replace").strip() or f"status {game.returncode}"
        raise Mistake(f"The game stopped during the {name} benchmark: {said}")
    return findings


def _collect_findings(
    game: "subprocess.Popen[bytes]", told: Path, report: Report
) -> dict[str, Any]:
    """Until the game ends. They come by a file, since a read of a pipe has no time limit."""
    findings: dict[str, Any] = {}
    lines_read, silent_s = 0, 0.0
    while silent_s < SILENCE_LIMIT_S:
        time.sleep(POLL_S)
        silent_s += POLL_S
        has_ended = game.poll() is not None
        *whole_lines, _ = told.read_bytes().split(b"\n")
        for line in whole_lines[lines_read:]:
            findings |= json.loads(line)
            report(findings.get("done", 0.0))
            lines_read, silent_s = lines_read + 1, 0.0
        if has_ended:
            return findings
    raise Mistake("The game stopped answering during a benchmark, and was ended.")

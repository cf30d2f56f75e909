"""Writes a log of a crash, and tells the player where the log and the recording are."""

import platform
import traceback
from pathlib import Path
from typing import NamedTuple

from coven_rush.rules.is_compiled import is_compiled
from coven_rush.storage import exports
from coven_rush.system.stderr_messages import print_warning

CRASH_EXIT_CODE = 1


class RecordingPosition(NamedTuple):
    """A night's recording, and the step that the night has reached."""

    path: Path
    seed: int
    step: int


def report_crash(crash: Exception, recording: RecordingPosition | None) -> None:
    trace = "".join(traceback.format_exception(crash))
    log: dict[str, object] = {
        "python": platform.python_version(),
        "system": platform.platform(),
        "compiled": is_compiled(),
        "traceback": trace.splitlines(),
    }
    lines = [f"The game has crashed ({type(crash).__name__}: {crash})."]
    if recording:
        log |= {"seed": recording.seed, "step": recording.step, "recording": str(recording.path)}
        lines.append(f"The recording is in {recording.path}")
    try:
        lines.append(f"The log is in {exports.save_log('crash', log)}")
    except OSError as error:
        lines.append(f"The log could not be saved ({error.strerror or error}):\n{trace}")
    for line in lines:
        print_warning(line)

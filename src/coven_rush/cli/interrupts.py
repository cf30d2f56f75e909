"""Makes sure that Ctrl-C ends a command, even one that is still loading."""

import os
import signal
from types import FrameType

INTERRUPTED_STATUS = 130
IMPORT_MACHINERY = "<frozen importlib._bootstrap>"


def handle_interrupts() -> None:
    # A shell sets its background jobs to ignore Ctrl-C, and they should go on doing so.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)


def _interrupt(_number: int, frame: FrameType | None) -> None:
    while frame:
        # A library that is being imported may swallow the exception, and the command would go on.
        if frame.f_code.co_filename == IMPORT_MACHINERY:
            os._exit(INTERRUPTED_STATUS)
        frame = frame.f_back
    raise KeyboardInterrupt

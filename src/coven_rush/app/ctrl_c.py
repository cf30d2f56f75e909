"""Holds Ctrl-C back while a window is open.

Raised at just any moment, it could split a step, which cannot then be saved. In OpenGL's loader
it is swallowed, and may leave a function unloaded.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event


@contextmanager
def ctrl_c_held() -> Iterator[Event]:
    """The first sets the event, and is raised as the block ends. A second is raised at once."""
    pressed = Event()

    def hold(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        pressed.set()

    usual = signal.getsignal(signal.SIGINT)
    # What a shell starts in the background is meant not to hear it.
    if usual is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, hold)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed.is_set():
        raise KeyboardInterrupt

"""Turns the system's requests to quit into an event, so that the game can save before it ends.

Acted on at just any moment, a signal could split a step, which cannot then be saved. In OpenGL's
loader a KeyboardInterrupt is swallowed, and may leave a function unloaded.
"""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Thread
from time import monotonic

from coven_rush.app.windows_shutdown import defer_session_end

# SIGQUIT is left alone: it ends even a game that is stuck in a driver, where no Python can run.
if sys.platform == "win32":
    SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
    HANG_UP = None
else:
    SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    HANG_UP = signal.SIGHUP

SAME_REQUEST_S = 2.0
"""One request often arrives twice: sent to the whole process group, and passed on by a launcher."""
FORCED_EXIT_AFTER_S = 3.0
SIGNAL_STATUS_BASE = 128


class _QuitRequests:
    """Tells an echo of the first request from somebody asking again."""

    def __init__(self) -> None:
        self.first: int | None = None
        self._first_s = 0.0

    def is_second(self, signal_number: int) -> bool:
        if self.first is None:
            self.first, self._first_s = signal_number, monotonic()
            return False
        # A closing terminal and its shell each hang up, and neither means "do not wait".
        return signal_number != HANG_UP and monotonic() - self._first_s >= SAME_REQUEST_S


@contextmanager
def defer_quit_signals() -> Iterator[Event]:
    """The first request sets the event, and ends the program once the block is done.

    A second one is raised at once, for a game that is stuck.
    """
    quitting, requests = Event(), _QuitRequests()

    def defer(signal_number: int, _frame: object) -> None:
        is_first = requests.first is None
        if requests.is_second(signal_number):
            raise _exit_for(signal_number)
        # Only once: a handler can interrupt another, which may be holding the event's lock.
        if is_first:
            quitting.set()

    with ExitStack() as installed:
        installed.enter_context(_forced_exit())
        for signal_number in SIGNALS:
            # Under nohup, or in a shell's background, the game is meant to ignore some of them.
            if signal.getsignal(signal_number) is not signal.SIG_IGN:
                installed.callback(
                    signal.signal, signal_number, signal.signal(signal_number, defer)
                )
        if sys.platform == "win32":
            installed.enter_context(defer_session_end(quitting))
        yield quitting
    if requests.first is not None:
        raise _exit_for(requests.first)


def _exit_for(signal_number: int) -> BaseException:
    if signal_number == signal.SIGINT:
        return KeyboardInterrupt()
    return SystemExit(SIGNAL_STATUS_BASE + signal_number)


@contextmanager
def _forced_exit() -> Iterator[None]:
    """Ends the process if a second request goes unanswered.

    Handlers run only in the main thread, and never while it waits inside a C library. So another
    thread listens too, on a socket to which Python writes each signal's number as it arrives.
    """
    finished, requests = Event(), _QuitRequests()
    reader, writer = socket.socketpair()

    def listen() -> None:
        with reader:
            while received := reader.recv(1):
                signal_number = received[0]
                asked_again = signal_number in SIGNALS and requests.is_second(signal_number)
                if asked_again and not finished.wait(FORCED_EXIT_AFTER_S):
                    os._exit(SIGNAL_STATUS_BASE + signal_number)

    with writer:
        writer.setblocking(False)
        Thread(target=listen, daemon=True).start()
        previous = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        try:
            yield
        finally:
            signal.set_wakeup_fd(previous)
            finished.set()

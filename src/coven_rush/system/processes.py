"""How the game's other processes start and end."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from pathlib import Path

from coven_rush.content.packs import packs, use_checked_packs
from coven_rush.system.heap_trim import start_heap_trimmer

SPAWN_CONTEXT = multiprocessing.get_context("spawn")
"""Never forked: a copy of a process that holds OpenGL and SDL is not safe."""
EXIT_TIMEOUT_S = 5.0

# A terminal sends these to every process of the game, and they are the parent's to handle.
if sys.platform == "win32":
    TERMINAL_SIGNALS = (signal.SIGINT, signal.SIGBREAK)
else:
    TERMINAL_SIGNALS = (signal.SIGINT, signal.SIGHUP)


def start_process(target: Callable[..., None], *arguments: object) -> BaseProcess:
    """Calls `target` in a new process, which uses the packs that this one is using now."""
    process = SPAWN_CONTEXT.Process(
        target=_run_child, args=(packs(), target, *arguments), daemon=True
    )
    with _terminal_signals_blocked():
        process.start()
    return process


def end_process(process: BaseProcess) -> None:
    process.kill()
    process.join(EXIT_TIMEOUT_S)


def _run_child(pack_folders: list[Path], target: Callable[..., None], *arguments: object) -> None:
    """A child's entry point. It ignores the terminal's signals, and exits when its parent does."""
    for number in TERMINAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    start_heap_trimmer()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    use_checked_packs(pack_folders)
    target(*arguments)


@contextmanager
def _terminal_signals_blocked() -> Iterator[None]:
    """A child inherits the blocked signals, which protects it until it ignores them."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, TERMINAL_SIGNALS)
    try:
        # The first process to be started also starts this helper, which unblocks SIGINT.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, TERMINAL_SIGNALS)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@atexit.register
def _kill_children() -> None:
    """Runs before multiprocessing's own exit handler, which sends SIGTERM and waits for ever.

    A suspended process does not act on SIGTERM, and nor does one in which SDL is running.
    """
    for child in multiprocessing.active_children():
        child.kill()

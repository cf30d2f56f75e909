"""What runs in a worker process: one sheet at a time, from the cache or freshly baked."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from coven_rush.app.heap import keep_trimming, share_one_heap
from coven_rush.drawing.sprite import Sheet, SheetKey
from coven_rush.storage import art_cache

NICENESS = 5
"""Behind the picture and the sound, but not so far that a software renderer starves the bakers."""


class Baked(NamedTuple):
    sheet: Sheet
    took_s: float
    unsaved_because: str | None = None


class Hatch(Protocol):
    """One end of a pipe, whose class differs between systems."""

    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


def light() -> None:
    """Prepares a worker. Ctrl-C is the game's to handle, and however the game ends, so does it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    share_one_heap()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    keep_trimming()


def fetch(key: SheetKey) -> Baked:
    start_s = time.perf_counter()
    if cached := art_cache.load(key):
        return Baked(cached, time.perf_counter() - start_s)
    # A full cache never needs the generators, so they are not imported until now.
    from coven_rush.art.catalogue import bake

    sheet = bake(key)
    took_s = time.perf_counter() - start_s
    try:
        art_cache.store(key, sheet)
    except OSError as error:
        return Baked(sheet, took_s, unsaved_because=error.strerror or str(error))
    return Baked(sheet, took_s)


def serve(hatch: Hatch) -> None:
    """Answers each key with its sheet, or with what went wrong."""
    light()
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            key = hatch.recv()
            try:
                baked: Baked | Exception = fetch(key)
            except Exception as error:
                error.add_note(traceback.format_exc())
                baked = error
            hatch.send(baked)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

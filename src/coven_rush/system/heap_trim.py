"""Hands freed memory back to the system, which glibc does not do for the holes in its heaps."""

import ctypes
import platform
import threading
import time
from typing import NoReturn

TRIM_EVERY_S = 10.0
ON_GLIBC = platform.libc_ver()[0] == "glibc"
M_ARENA_MAX = -8


def start_heap_trimmer() -> None:
    """For a process whose threads make and drop large arrays. Call it before they start."""
    if ON_GLIBC:
        # glibc trims the end of its first heap only, so the threads must all share that one.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
        threading.Thread(target=_trim_for_ever, daemon=True).start()


def _trim_for_ever() -> NoReturn:
    libc = ctypes.CDLL(None)
    while True:
        time.sleep(TRIM_EVERY_S)
        libc.malloc_trim(0)

"""Lets the game save when Windows closes its console, logs off or shuts down.

None of these is a signal. Windows calls a handler, and ends the process as soon as that returns,
so each handler here asks the game to quit and then waits until it has.
"""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_int, c_size_t, c_ssize_t, c_uint, c_void_p, wintypes
from threading import Event, Thread
from typing import Any

CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT = 2, 5, 6
WM_ENDSESSION = 0x16
GWLP_WNDPROC = -4
LONGEST_WAIT_S = 20.0
"""Windows itself usually gives up after five seconds."""

# On 64-bit Windows, the only kind supported, these are the same as `WINFUNCTYPE`s.
ConsoleHandler = ctypes.CFUNCTYPE(c_int, c_uint)
WindowProcedure = ctypes.CFUNCTYPE(c_ssize_t, c_void_p, c_uint, c_size_t, c_ssize_t)

_console_handlers: list[object] = []
"""Kept for good, since Windows may be inside one while the game is ending."""


@contextmanager
def defer_session_end(quitting: Event) -> Iterator[None]:
    """Sets the event when Windows is about to end the process, and holds that off for the block."""
    finished = Event()

    def quit_and_wait() -> None:
        quitting.set()
        finished.wait(LONGEST_WAIT_S)

    _add_console_handler(ctypes.CDLL("kernel32"), quit_and_wait)
    user32 = ctypes.CDLL("user32")
    Thread(target=_run_hidden_window, args=(user32, quit_and_wait), daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _add_console_handler(kernel32: Any, on_end: Callable[[], None]) -> None:
    def handle(event: int) -> bool:
        if event in (CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT):
            on_end()
        # On to the next handler, which makes signals of Ctrl-C and Ctrl-Break.
        return False

    handler = ConsoleHandler(handle)
    _console_handlers.append(handler)
    kernel32.SetConsoleCtrlHandler(handler, True)


def _run_hidden_window(user32: Any, on_end: Callable[[], None]) -> None:
    """A process that has windows is told of a log-off or shutdown only through them.

    SDL's window ignores the message, and belongs to the thread that has the saving to do.
    """
    default_procedure = WindowProcedure(ctypes.cast(user32.DefWindowProcW, c_void_p).value or 0)

    def handle(window: int, message: int, is_ending: int, reason: int) -> int:
        if message == WM_ENDSESSION and is_ending:
            on_end()
        return int(default_procedure(window, message, is_ending, reason))

    procedure = WindowProcedure(handle)
    user32.CreateWindowExW.restype = c_void_p
    no_style, no_bounds, no_owners = 0, (0, 0, 0, 0), (None, None, None, None)
    window = user32.CreateWindowExW(no_style, "STATIC", None, no_style, *no_bounds, *no_owners)
    user32.SetWindowLongPtrW(c_void_p(window), GWLP_WNDPROC, procedure)
    message = wintypes.MSG()
    while user32.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
        user32.DispatchMessageW(ctypes.byref(message))

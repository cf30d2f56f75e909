import ctypes
import signal
import subprocess
import sys
from queue import Queue
from threading import Event, Thread
from unittest.mock import Mock

import pytest

from coven_rush.app import quit_signals, windows_shutdown
from coven_rush.app.quit_signals import defer_quit_signals

NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
PATIENCE_S = 60
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

STUCK_IN_C = """
import ctypes
from coven_rush.app import quit_signals

quit_signals.SAME_REQUEST_S = quit_signals.FORCED_EXIT_AFTER_S = 0
libc, mutex = ctypes.CDLL(None), ctypes.create_string_buffer(64)
libc.pthread_mutex_init(mutex, None)
libc.pthread_mutex_lock(mutex)
with quit_signals.defer_quit_signals():
    print(flush=True)
    libc.pthread_mutex_lock(mutex)
"""


@pytest.fixture(autouse=True)
def received():
    """The signals that reach the handlers which were there before."""
    numbers = []
    inherited = {each: signal.signal(each, lambda n, _: numbers.append(n)) for each in SIGNALS}
    yield numbers
    for number, handler in inherited.items():
        signal.signal(number, handler)


def outcome_of(*numbers):
    """How many of the signals the block outlived, and the exit status that followed."""
    outlived = 0
    with pytest.raises((KeyboardInterrupt, SystemExit)) as end, defer_quit_signals() as quitting:
        for number in numbers:
            signal.raise_signal(number)
            outlived += quitting.is_set()
    return outlived, 130 if end.type is KeyboardInterrupt else end.value.code


@pytest.mark.parametrize("number", SIGNALS)
def test_a_request_and_its_echo_wait_for_the_end_of_the_block(number, monkeypatch):
    monkeypatch.setattr(quit_signals, "monotonic", lambda: 0.0)
    assert outcome_of(number, number) == (2, 128 + number)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_asking_again_later_does_not_wait(number, monkeypatch):
    monkeypatch.setattr(quit_signals, "SAME_REQUEST_S", 0)
    assert outcome_of(number, number) == (1, 128 + number)


@posix_only
def test_no_hang_up_cuts_the_block_short_however_late(monkeypatch):
    monkeypatch.setattr(quit_signals, "SAME_REQUEST_S", 0)
    assert outcome_of(signal.SIGTERM, signal.SIGHUP, signal.SIGHUP) == (3, 143)


@pytest.mark.parametrize("number", SIGNALS)
def test_after_the_block_the_old_handler_is_back(number, received):
    with defer_quit_signals() as quitting:
        assert not quitting.is_set()
    signal.raise_signal(number)
    assert received == [number]


@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_that_was_ignored_at_launch_stays_ignored(number):
    signal.signal(number, signal.SIG_IGN)
    with defer_quit_signals() as quitting:
        signal.raise_signal(number)
        assert not quitting.is_set()


@posix_only
def test_asking_again_ends_a_game_that_is_stuck_in_a_c_library():
    with subprocess.Popen([sys.executable, "-c", STUCK_IN_C], stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        for _ in range(PATIENCE_S * 10):
            game.terminate()
            try:
                game.wait(0.1)
                break
            except subprocess.TimeoutExpired:
                continue
        game.kill()
    assert game.returncode == 143


@pytest.fixture
def windows(monkeypatch):
    """Stands for kernel32 and user32, and hands over each handler that they are given."""
    library = Mock(console=Queue(), window=Queue())
    library.DefWindowProcW = windows_shutdown.WindowProcedure(lambda *_: 0)
    library.CreateWindowExW.return_value = 1
    library.GetMessageW.return_value = 0
    library.SetConsoleCtrlHandler = lambda handler, _: library.console.put(handler)
    library.SetWindowLongPtrW = lambda _window, _index, handler: library.window.put(handler)
    monkeypatch.setattr(ctypes, "CDLL", lambda name: library)
    return library


@pytest.mark.parametrize(
    ("handler", "message"),
    [("console", [2]), ("console", [5]), ("console", [6]), ("window", [1, 0x16, True, 0])],
    ids=["console closed", "console's log-off", "console's shutdown", "session ended"],
)
def test_windows_is_kept_waiting_until_the_block_is_done(windows, handler, message):
    quitting = Event()
    with windows_shutdown.defer_session_end(quitting):
        system = Thread(target=getattr(windows, handler).get(timeout=PATIENCE_S), args=message)
        system.start()
        assert quitting.wait(PATIENCE_S)
        system.join(0.05)
        assert system.is_alive()
    system.join(PATIENCE_S)
    assert not system.is_alive()


def test_on_windows_closing_the_console_is_a_request_to_quit(windows, monkeypatch):
    monkeypatch.setattr(quit_signals, "sys", Mock(platform="win32"))
    monkeypatch.setattr(windows_shutdown, "LONGEST_WAIT_S", 0)
    with defer_quit_signals() as quitting:
        windows.console.get_nowait()(windows_shutdown.CTRL_CLOSE_EVENT)
        assert quitting.is_set()
        windows.window.get(timeout=PATIENCE_S)


def test_ctrl_c_on_windows_is_passed_on_and_a_cancelled_shutdown_ends_nothing(windows):
    quitting = Event()
    with windows_shutdown.defer_session_end(quitting):
        assert not windows.console.get(timeout=PATIENCE_S)(0)
        windows.window.get(timeout=PATIENCE_S)(1, 0x16, False, 0)
        assert not quitting.is_set()

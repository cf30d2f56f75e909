"""Runs jobs in another process, and never waits for ever on it.

The benchmark of the uncompiled rules imports this module first, so it must not import the rules.
"""

import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from math import inf
from multiprocessing import connection
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from coven_rush.content.user_error import UserError
from coven_rush.system.processes import SPAWN_CONTEXT, end_process, start_process

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase

    PipeEnd = _ConnectionBase[Any, Any]

T = TypeVar("T")
ProgressCallback = Callable[[float], None]

HEARTBEAT_S = 0.5
SILENCE_LIMIT_S = 20.0
"""Long enough for Python to start, or a large library to load, on a machine that is overloaded."""


class WorkerLostError(UserError):
    """The worker died or stopped answering. Another might well finish the same job."""


class JobTimeoutError(UserError):
    """The worker was running, but the job went on too long."""


class _JobProgress(NamedTuple):
    fraction: float


class _JobResult(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Worker:
    """Does one job at a time, for one thread. It starts a process whenever it needs one."""

    def __init__(
        self, time_limit_s: float = inf, niceness: int = 0, process: "WatchedProcess | None" = None
    ) -> None:
        """The time limit is for each job. It takes over any `process` that was started for it."""
        self._time_limit_s, self._niceness = time_limit_s, niceness
        self._process = process
        self._stopped = False

    @property
    def has_process(self) -> bool:
        return self._process is not None

    def run(self, job: Callable[..., T], on_progress: ProgressCallback | None = None) -> T:
        """Returns or raises what the job does. The job must be one that can be pickled.

        Given `on_progress`, the job is passed a function by which to call it.
        """
        if self._process and self._process.has_ended:
            self.release()
        try:
            process = self._process or self._start()
            result = process.exchange(job, on_progress, self._time_limit_s)
        except BaseException:
            self.release()
            raise
        if result.error is not None:
            raise result.error
        value: T = result.value
        return value

    def release(self) -> None:
        """Ends the process, which gives its memory back."""
        process, self._process = self._process, None
        if process:
            process.close()

    def stop(self) -> None:
        """Breaks off the job in hand, and refuses any more. Any thread may call it."""
        self._stopped = True
        if process := self._process:
            process.kill()

    def _start(self) -> "WatchedProcess":
        if not self._stopped:
            try:
                process = self._process = WatchedProcess(self._niceness)
            except OSError as error:
                raise WorkerLostError(f"A worker could not start: {error.strerror}.") from error
            # A `stop` that came during the start found no process to kill.
            if not self._stopped:
                return process
        raise WorkerLostError("The worker has been stopped.")


class WatchedProcess:
    """A worker's process, and a thread that kills it if it falls silent or overruns.

    The kill ends any read or write on its pipe that is under way.
    """

    def __init__(self, niceness: int, modules: Sequence[str] = ()) -> None:
        """It imports the `modules` while it waits for its first job."""
        self._pipe, child_pipe = SPAWN_CONTEXT.Pipe()
        self._heartbeats, child_heartbeats = SPAWN_CONTEXT.Pipe(duplex=False)
        with child_pipe, child_heartbeats:
            self._process = start_process(_serve, child_pipe, child_heartbeats, niceness, modules)
        self._failure: UserError = WorkerLostError("A worker died, perhaps for want of memory.")
        self._watched_s = 0.0
        """Counted by the watching thread, so that Ctrl-Z or a laptop's sleep adds nothing."""
        self._deadline_s = inf
        self._is_ready = False
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._ends_within(0)

    def exchange(
        self, job: Callable[..., object], on_progress: ProgressCallback | None, time_limit_s: float
    ) -> _JobResult:
        if not self._is_ready:
            # Until then Windows leaves both pipe ends open here, so a write could hang.
            self._receive()
            self._is_ready = True
        request = pickle.dumps((job, on_progress is not None))
        self._deadline_s = self._watched_s + time_limit_s
        try:
            self._pipe.send_bytes(request)
        except OSError as error:
            raise self._failure from error
        while isinstance(message := self._receive(), _JobProgress):
            if on_progress:
                on_progress(message.fraction)
        self._deadline_s = inf
        return message

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        end_process(self._process)
        self._pipe.close()

    def _receive(self) -> _JobProgress | _JobResult:
        try:
            if self._pipe not in connection.wait([self._pipe, self._process.sentinel]):
                raise EOFError
            message: _JobProgress | _JobResult = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise self._failure from error
        return message

    def _ends_within(self, timeout_s: float) -> bool:
        return bool(connection.wait([self._process.sentinel], timeout_s))

    def _watch(self) -> None:
        last_heartbeat_s = 0.0
        with self._heartbeats, suppress(EOFError, OSError):
            while not self._ends_within(HEARTBEAT_S):
                self._watched_s += HEARTBEAT_S
                while self._heartbeats.poll():
                    self._heartbeats.recv_bytes()
                    last_heartbeat_s = self._watched_s
                if self._watched_s - last_heartbeat_s > SILENCE_LIMIT_S:
                    self._failure = WorkerLostError("A worker stopped answering, and was ended.")
                    break
                if self._watched_s > self._deadline_s:
                    self._failure = JobTimeoutError("A worker was stuck on one job, and was ended.")
                    break
        self.kill()


def _serve(pipe: "PipeEnd", heartbeats: "PipeEnd", niceness: int, modules: Sequence[str]) -> None:
    """What runs in the worker's process."""
    threading.Thread(target=_send_heartbeats, args=(heartbeats,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    with suppress(EOFError, OSError):
        pipe.send(_JobResult())
        for name in modules:
            import_module(name)
        while True:
            pipe.send_bytes(_do_job(pipe.recv_bytes(), pipe))


def _do_job(request: bytes, pipe: "PipeEnd") -> bytes:
    """Unpickles a job, runs it and pickles the result. Any of the three may be the error."""

    def report_progress(fraction: float) -> None:
        pipe.send(_JobProgress(fraction))

    try:
        job, reports_progress = pickle.loads(request)
        return pickle.dumps(_JobResult(job(report_progress) if reports_progress else job()))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps(_JobResult(error=error))


def _send_heartbeats(heartbeats: "PipeEnd") -> None:
    with suppress(OSError):
        while True:
            heartbeats.send_bytes(b".")
            time.sleep(HEARTBEAT_S)

"""No wait on a worker is endless, whatever becomes of it."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from functools import partial
from threading import Lock, Thread

import pytest
from rich.progress import Progress
from support import worker_jobs
from support.desktop import PATIENCE_S, wait_until

from coven_rush.content.user_error import UserError
from coven_rush.system import worker_process
from coven_rush.system.worker_pool import WorkerPool
from coven_rush.system.worker_process import JobTimeoutError, Worker, WorkerLostError
from coven_rush.tools import diagnostics
from coven_rush.tools.art.batch_baker import open_batch_baker
from coven_rush.tools.balance.parallel_jobs import run_in_parallel

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

LEAVES_A_SUSPENDED_WORKER = """
import os, signal
from coven_rush.system.worker_process import Worker

worker = Worker()
os.kill(worker.run(os.getpid), signal.SIGSTOP)
"""


def call_with_timeout(function, *arguments):
    """Calls it in a thread, so that a hang fails the test and does not hang it too."""
    future = Future()

    def call():
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)

    Thread(target=call, daemon=True).start()
    return future.result(PATIENCE_S)


@pytest.fixture
def worker():
    known, worker = set(multiprocessing.active_children()), Worker()
    yield worker
    worker.release()
    assert known.issuperset(multiprocessing.active_children())


@pytest.fixture
def on_start(monkeypatch):
    """Has a function called with each new process and its end of the pipe, before it runs."""
    start_process = worker_process.start_process

    def install(action):
        def start(target, pipe, *others):
            process = start_process(target, pipe, *others)
            action(process, pipe)
            return process

        monkeypatch.setattr(worker_process, "start_process", start)

    return install


@pytest.fixture
def shorten_silence_limit(monkeypatch):
    """A function that lowers the limit. Call it once any worker that must start has done so."""
    return partial(monkeypatch.setattr, worker_process, "SILENCE_LIMIT_S", 1.0)


def test_a_job_gives_its_result_its_progress_or_its_error_and_the_process_is_kept(worker):
    pid, progress = worker.run(os.getpid), []
    assert worker.run(worker_jobs.count_to_one, progress.append) == "done"
    assert progress == [0.5, 1]
    with pytest.raises(ZeroDivisionError):
        worker.run(partial(divmod, 1, 0))
    with pytest.raises(TypeError, match="pickle"):
        worker.run(Lock)
    assert worker.run(os.getpid) == pid != os.getpid()


@needs_posix
def test_a_death_at_the_start_is_noticed_though_the_pipe_stays_open_as_on_windows(worker, on_start):
    held = []
    on_start(lambda process, pipe: (held.append(os.dup(pipe.fileno())), process.kill()))
    with pytest.raises(WorkerLostError, match="died"):
        call_with_timeout(worker.run, partial(len, bytes(10_000_000)))
    os.close(*held)


@needs_posix
def test_a_worker_that_is_suspended_at_the_start_is_given_up(
    worker, on_start, shorten_silence_limit
):
    shorten_silence_limit()
    on_start(lambda process, _: os.kill(process.pid, signal.SIGSTOP))
    with pytest.raises(WorkerLostError, match="stopped answering"):
        call_with_timeout(worker.run, os.getpid)


@needs_posix
@pytest.mark.parametrize(
    ("name", "message"), [("SIGKILL", "died"), ("SIGSTOP", "stopped answering")]
)
def test_a_worker_that_is_lost_in_mid_message_is_replaced(
    worker, shorten_silence_limit, monkeypatch, name, message
):
    first = worker.run(os.getpid)
    if name == "SIGSTOP":
        shorten_silence_limit()
    with pytest.raises(WorkerLostError, match=message):
        call_with_timeout(
            worker.run, partial(worker_jobs.signal_self_in_mid_answer, signal.Signals[name])
        )
    monkeypatch.undo()
    assert worker.run(os.getpid) != first


@needs_posix
def test_a_large_job_is_not_sent_for_ever_to_a_worker_that_is_suspended(
    worker, shorten_silence_limit
):
    os.kill(worker.run(os.getpid), signal.SIGSTOP)
    shorten_silence_limit()
    with pytest.raises(WorkerLostError, match="stopped answering"):
        call_with_timeout(worker.run, partial(len, bytes(10_000_000)))


def test_a_long_job_is_not_taken_for_silence(worker, monkeypatch):
    pid = worker.run(os.getpid)
    monkeypatch.setattr(worker_process, "SILENCE_LIMIT_S", 5.0)
    worker.run(partial(time.sleep, 6.5))
    assert worker.run(os.getpid) == pid


def test_a_job_that_is_stuck_runs_out_of_time():
    with pytest.raises(JobTimeoutError):
        call_with_timeout(Worker(time_limit_s=0.1).run, worker_jobs.never_finish)


def test_a_stop_that_comes_while_the_process_starts_is_not_missed(worker, on_start):
    on_start(lambda *_: worker.stop())
    with pytest.raises(WorkerLostError):
        call_with_timeout(worker.run, worker_jobs.never_finish)
    assert not worker.has_process


def test_a_death_between_jobs_fails_no_job(worker):
    first = worker.run(os.getpid)
    os.kill(first, signal.SIGTERM)
    wait_until(lambda: worker._process.has_ended, "its death")
    assert worker.run(os.getpid) != first


@needs_posix
def test_a_worker_ignores_the_terminal_from_its_first_moment(worker, on_start):
    def signal_from_terminal(pid):
        os.kill(pid, signal.SIGINT)
        os.kill(pid, signal.SIGHUP)

    on_start(lambda process, _: signal_from_terminal(process.pid))
    signal_from_terminal(pid := worker.run(os.getpid))
    assert worker.run(os.getpid) == pid


@needs_posix
def test_a_suspended_worker_does_not_keep_the_program_from_ending():
    command = [sys.executable, "-c", LEAVES_A_SUSPENDED_WORKER]
    done = subprocess.run(command, capture_output=True, timeout=PATIENCE_S)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_pool_works_on_after_a_death_and_shuts_down_in_the_middle_of_a_job():
    pool = WorkerPool(1)
    with pytest.raises(WorkerLostError):
        pool.submit(worker_jobs.die).result(PATIENCE_S)
    assert list(pool.map(abs, [-1, -2])) == [1, 2]
    stuck, waiting = pool.submit(worker_jobs.never_finish), pool.submit(os.getpid)
    wait_until(stuck.running, "the job")
    call_with_timeout(pool.shutdown)
    assert isinstance(stuck.exception(), WorkerLostError)
    assert waiting.cancelled()


def test_the_art_commands_get_one_line_for_a_killed_worker():
    def draw():
        with open_batch_baker(Progress(disable=True)) as baker:
            baker.map(worker_jobs.die, range(3), "Drawing")

    with pytest.raises(UserError, match="worker died"):
        call_with_timeout(draw)


@needs_posix
def test_balance_gets_one_line_for_a_suspended_worker(monkeypatch, shorten_silence_limit):
    shorten_silence_limit()
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with pytest.raises(UserError, match="stopped answering"):
        call_with_timeout(
            list, run_in_parallel([worker_jobs.suspend_self, worker_jobs.never_finish])
        )


def test_the_doctor_outlives_a_sound_driver_that_crashes(monkeypatch):
    assert diagnostics.probe_sound() == "dummy"
    monkeypatch.setattr(diagnostics, "describe_device", worker_jobs.die)
    assert diagnostics.probe_sound() == "none (the sound driver crashed or did not answer)"

"""Jobs that misbehave, in a module that a worker can import."""

import os
import signal
import threading
from multiprocessing.connection import Connection


def die(*_):
    os._exit(9)


def never_finish(*_):
    threading.Event().wait()


def signal_self_in_mid_answer(number):
    """The next message that this process sends from this thread breaks off half way."""
    send, thread = Connection._send, threading.current_thread()

    def send_half(pipe, data):
        if threading.current_thread() is thread:
            send(pipe, data[: len(data) // 2])
            os.kill(os.getpid(), number)
        else:
            send(pipe, data)

    Connection._send = send_half
    return bytes(100)


def count_to_one(report_progress):
    report_progress(0.5)
    report_progress(1)
    return "done"


def suspend_self(*_):
    os.kill(os.getpid(), signal.SIGSTOP)

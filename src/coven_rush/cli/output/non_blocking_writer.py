"""Writes from a background thread, so an unread pipe or paused terminal cannot stall the game."""

import io
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stderr
from queue import Queue
from threading import Event, Thread
from typing import TYPE_CHECKING, BinaryIO, TextIO, cast

from coven_rush.cli.output.safe_streams import ESCAPE_UNENCODABLE, STDERR, SafeStream

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MAX_QUEUED_WRITES = 20_000
CLOSE_TIMEOUT_S = 2.0
NO_READER = "nothing is reading it"
CHUNK_BYTES = 4096
END_MARK = b"\0"


class NonBlockingWriter(io.RawIOBase):
    """Opens and writes a file on a thread of its own. After a failure it drops what it is given."""

    def __init__(self, open_file: Callable[[], BinaryIO]) -> None:
        self.error: OSError | None = None
        self._queue: Queue[bytes | None] = Queue()
        # A daemon, so that the process can end while the thread is stuck in a write.
        self._thread = Thread(target=self._run, args=[open_file], name="output", daemon=True)
        self._thread.start()

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        chunk = bytes(data)
        if self._queue.qsize() >= MAX_QUEUED_WRITES:
            self.error = self.error or OSError(NO_READER)
        if self.error is None:
            self._queue.put(chunk)
        return len(chunk)

    def close(self) -> None:
        """Waits up to CLOSE_TIMEOUT_S for the queued writes to finish."""
        if not self.closed:
            super().close()
            self._queue.put(None)
            self._thread.join(CLOSE_TIMEOUT_S)
            if self._thread.is_alive():
                self.error = self.error or OSError(NO_READER)

    def _run(self, open_file: Callable[[], BinaryIO]) -> None:
        try:
            with open_file() as file:
                for chunk in iter(self._queue.get, None):
                    file.write(chunk)
                    file.flush()
        except OSError as error:
            self.error = error


@contextmanager
def stderr_in_background() -> Iterator[None]:
    """Open a window inside this, so that no warning can hold up the game or its workers."""
    mode = os.fstat(STDERR).st_mode
    with ExitStack() as stack:
        # A plain file never keeps its writer waiting.
        if not stat.S_ISREG(mode):
            original = os.dup(STDERR)
            writer = NonBlockingWriter(lambda: os.fdopen(original, "wb"))
            stack.enter_context(closing(writer))
            text = io.TextIOWrapper(cast(BinaryIO, writer), sys.stderr.encoding, ESCAPE_UNENCODABLE)
            stack.enter_context(redirect_stderr(cast(TextIO, SafeStream(text, STDERR))))
            # Not on a terminal, where a crashing driver's last message must not be lost.
            if not stat.S_ISCHR(mode):
                stack.enter_context(_relay_stderr(writer))
        yield


@contextmanager
def _relay_stderr(writer: NonBlockingWriter) -> Iterator[None]:
    """C libraries and workers write to the descriptor, so it becomes a pipe that is always read."""
    original, (read_end, write_end) = os.dup(STDERR), os.pipe()
    ending = Event()

    def relay() -> None:
        # A process that outlives the game may keep the pipe open, so a mark says where it ends.
        with os.fdopen(read_end, "rb", buffering=0) as pipe:
            while chunk := pipe.read(CHUNK_BYTES):
                writer.write(chunk.replace(END_MARK, b""))
                if ending.is_set() and END_MARK in chunk:
                    return

    thread = Thread(target=relay, name="stderr", daemon=True)
    thread.start()
    os.dup2(write_end, STDERR)
    try:
        yield
    finally:
        os.dup2(original, STDERR)
        os.close(original)
        ending.set()
        os.write(write_end, END_MARK)
        os.close(write_end)
        thread.join()

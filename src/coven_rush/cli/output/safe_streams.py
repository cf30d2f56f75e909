"""Makes standard output and standard error safe for any command to print to."""

import codecs
import io
import os
import sys
from typing import TextIO, cast

from coven_rush.content.user_error import UserError
from coven_rush.system.stderr_messages import escape_controls, json_escape

STDIN, STDOUT, STDERR = 0, 1, 2
BROKEN_PIPE_STATUS = 1
ESCAPE_UNENCODABLE = "coven-rush-escape"
"""The name of an error handler, for the characters that a stream's encoding lacks."""


class SafeStream(io.TextIOBase):
    """Shows control characters as escapes. Once a write has failed, the rest are discarded.

    A failure of standard output ends the command. One of standard error is ignored.
    """

    def __init__(self, stream: TextIO, descriptor: int, *, escaping: bool = True) -> None:
        self._stream, self._descriptor, self._escaping = stream, descriptor, escaping

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, text: str) -> int:
        shown = escape_controls(text) if self._escaping else text
        try:
            # Typer probes with an empty write, and would swallow the one report of a failure.
            if shown:
                self._stream.write(shown)
                self._stream.flush()
        except OSError as error:
            self._handle_failure(error)
        return len(text)

    def without_escaping(self) -> TextIO:
        return cast(TextIO, SafeStream(self._stream, self._descriptor, escaping=False))

    def _handle_failure(self, error: OSError) -> None:
        # Otherwise Python would try the buffered text again as it exits, and complain.
        _redirect_to_null(self._descriptor)
        if self._descriptor != STDOUT:
            return
        if isinstance(error, BrokenPipeError):
            # The reader has all that it wants, as `head` does.
            raise SystemExit(BROKEN_PIPE_STATUS) from error
        raise UserError(f"Standard output cannot be written ({error.strerror}).") from error


def prepare_streams() -> None:
    """Call it before any file is opened, as a file would take a closed stream's descriptor."""
    for descriptor in (STDIN, STDOUT, STDERR):
        try:
            os.fstat(descriptor)
        except OSError:
            _redirect_to_null(descriptor)
    codecs.register_error(ESCAPE_UNENCODABLE, _escape_unencodable)
    sys.stdout = _wrap_stream(sys.stdout, STDOUT)
    sys.stderr = _wrap_stream(sys.stderr, STDERR)
    # From Python 3.13 tracebacks are coloured, and the colours would be shown as escapes.
    os.environ["PYTHON_COLORS"] = "0"


def unescaped(stream: TextIO) -> TextIO:
    """The same stream, for a writer that sends colours of its own and escapes its own text."""
    return stream.without_escaping() if isinstance(stream, SafeStream) else stream


def _wrap_stream(stream: TextIO | None, descriptor: int) -> TextIO:
    """`stream` is None if it was closed at launch, or under pythonw."""
    if stream is None:
        _redirect_to_null(descriptor)
        stream = os.fdopen(descriptor, "w", encoding="utf-8", closefd=False)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors=ESCAPE_UNENCODABLE)
    return cast(TextIO, SafeStream(stream, descriptor))


def _redirect_to_null(descriptor: int) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    # Workers need it open too.
    os.set_inheritable(descriptor, True)


def _escape_unencodable(error: UnicodeError) -> tuple[str, int]:
    failure = cast(UnicodeEncodeError, error)
    return json_escape(failure.object[failure.start : failure.end]), failure.end

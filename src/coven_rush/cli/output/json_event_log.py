"""The log that --events writes. If it cannot be written, the night plays on without it."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from types import TracebackType
from typing import Any, Self

from coven_rush.cli.output.non_blocking_writer import NonBlockingWriter
from coven_rush.cli.output.output_file import OutputFile
from coven_rush.content.user_error import UserError
from coven_rush.rules.events import NO_AREA, NOBODY, Event, EventKind
from coven_rush.system.stderr_messages import print_warning

DETAIL_KEYS = {
    EventKind.FORECAST: "verdict",
    EventKind.GATECRASHERS: "kind",
    EventKind.HEADLINER_NAMED: "species",
    EventKind.HEADLINER_WOKE: "species",
    EventKind.HEADLINER_WON: "species",
    EventKind.SUPPORT_ACT_CAME: "species",
    EventKind.PATTERN_MARKED: "pattern",
    EventKind.PATTERN_STRUCK: "pattern",
}
"""The key that an event's detail is written under. That of any other event is its `name`."""


class LiveEventLog:
    """The log of a game in a window. Others can read it as it grows, and no frame waits for it."""

    def __init__(self, output: OutputFile | None) -> None:
        self._output = output
        self._writer: NonBlockingWriter | None = None
        self._warn: Callable[[str], None] = print_warning
        self._has_warned = False

    def start(self, warn: Callable[[str], None]) -> None:
        """Empties an old log, so call it only once the game is sure to run."""
        self._warn = warn
        output = self._output
        if output is None:
            return
        if output.is_stream:
            self._writer = NonBlockingWriter(output.open_stream)
            return
        try:
            output.write(b"")
        except UserError as error:
            warn(str(error))
        else:
            self._writer = NonBlockingWriter(lambda: output.path.open("ab"))

    def write(self, events: list[Event]) -> None:
        if self._writer and events:
            self._writer.write(_lines(events))
        self._report_error(self._warn)

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        # The window has closed by now.
        self._report_error(print_warning)

    def _report_error(self, warn: Callable[[str], None]) -> None:
        if self._writer and (error := self._writer.error) and not self._has_warned:
            self._has_warned = True
            cause = error.strerror or error
            warn(f"{self._output}: cannot be written ({cause}). The rest of the log is left out.")


class BatchEventLog:
    """The log of `sim`. It waits for a slow reader, and replaces an old log only once complete."""

    def __init__(self, output: OutputFile | None) -> None:
        self.failure: UserError | None = None
        self._exit_stack = ExitStack()
        self._file = (
            self._exit_stack.enter_context(output.open(incremental=True)) if output else None
        )

    @property
    def pipe_broken(self) -> bool:
        return self.failure is not None and isinstance(self.failure.__cause__, BrokenPipeError)

    def write(self, events: list[Event]) -> None:
        if self._file:
            try:
                self._file.write(_lines(events))
            except OSError as error:
                self._close(error)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self._close(error)

    def _close(self, error: BaseException | None) -> None:
        """Closes the file. If there was an error, the old log is not replaced."""
        self._file = None
        try:
            self._exit_stack.__exit__(type(error) if error else None, error, None)
        except UserError as failure:
            self.failure = failure


def _lines(events: list[Event]) -> bytes:
    return "".join(map(_event_line, events)).encode()


def _event_line(event: Event) -> str:
    """One line of an events file. The keys are public."""
    line: dict[str, Any] = {"t": round(event.time, 3), "event": event.kind.value}
    if event.area != NO_AREA:
        line |= {"area": event.area, "at": [round(event.x, 1), round(event.y, 1)]}
    if event.subject != NOBODY:
        line["subject"] = event.subject
    if event.detail:
        line[DETAIL_KEYS.get(event.kind, "name")] = event.detail
    return json.dumps(line) + "\n"

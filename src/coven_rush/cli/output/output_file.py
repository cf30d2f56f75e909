"""Writes the files that commands make. `OutputGuard` checks each one first."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from coven_rush.cli.output.safe_streams import STDERR, STDOUT
from coven_rush.content.file_type_detection import FileKind, detect_kind
from coven_rush.content.user_error import UserError
from coven_rush.storage.atomic_files import atomic_replace, check_not_read_only, write_atomically

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class OutputFile:
    """A file that a flag names, and the kind of contents that it is to hold."""

    flag: str
    path: Path
    kind: FileKind

    def __str__(self) -> str:
        return f"{self.flag} {self.path}"

    @property
    def is_stream(self) -> bool:
        """A pipe, a terminal or one of the command's own streams: written to, never replaced."""
        if not self.path.exists():
            return False
        mode = self.path.stat().st_mode
        return stat.S_ISFIFO(mode) or stat.S_ISCHR(mode) or self._standard_stream() is not None

    def check_replaceable(self) -> None:
        """Refuses unless there is no file yet, an empty one, or a writable one of the same kind."""
        path = self.path
        if not path.exists():
            return
        if not path.is_file():
            raise OSError("not a plain file")
        if path.stat().st_size and (found := detect_kind(path)) != self.kind:
            what = found.noun if found else "a file of another kind"
            raise UserError(f"{self} would replace {what}. Choose another name.")
        check_not_read_only(path)

    def write(self, data: bytes) -> None:
        with report_write_errors(self.flag, self.path):
            if self.is_stream:
                with self.open_stream() as stream:
                    stream.write(data)
            else:
                # Checked again, since a file may have appeared while the command ran.
                self.check_replaceable()
                write_atomically(self.path, data)

    def write_image(self, image: "Image", **options: object) -> None:
        """`options` are Pillow's, for the format."""
        encoded = BytesIO()
        image.save(encoded, self.kind.format, **options)
        self.write(encoded.getvalue())

    @contextmanager
    def open(self, *, incremental: bool = False) -> Iterator[BinaryIO]:
        """Opens the output, for contents too long to hold in memory. See `staged`."""
        with report_write_errors(self.flag, self.path):
            if self.is_stream:
                with self.open_stream() as stream:
                    yield stream
            else:
                with self.staged(incremental=incremental) as path, path.open("wb") as file:
                    yield file

    @contextmanager
    def staged(self, *, incremental: bool = False) -> Iterator[Path]:
        """Gives a path to write to, which replaces the output only if the block succeeds.

        An `incremental` file, such as a log, is of use before it is finished, so it is written in
        place where there is no old one to lose.
        """
        if incremental and not (self.path.exists() and self.path.stat().st_size):
            yield self.path
            return
        with report_write_errors(self.flag, self.path), atomic_replace(self.path) as temporary:
            yield temporary
            self.check_replaceable()

    def open_stream(self) -> BinaryIO:
        """A named pipe keeps the caller waiting until it has a reader."""
        descriptor = self._standard_stream()
        # Opened afresh, a file that the shell had redirected to would be emptied.
        return self.path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")

    def _standard_stream(self) -> int | None:
        status = self.path.stat()
        for descriptor in (STDOUT, STDERR):
            # On Windows every pipe and device has the inode number 0.
            if status.st_ino and os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
        return None


@contextmanager
def report_write_errors(flag: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"{flag} {path}: cannot be written ({error.strerror or error})."
        raise UserError(f"{message} Name a file in a folder that you can write to.") from error

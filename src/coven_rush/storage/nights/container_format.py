"""The outside of a save or a recording: a heading, then blocks of compressed MessagePack."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct
from typing import NamedTuple, TypeVar

import msgspec

from coven_rush import __version__
from coven_rush.content.errors import Mistake
from coven_rush.content.file_kinds import RECORDING_MARK, SAVE_MARK
from coven_rush.content.loading import Table
from coven_rush.storage.atomic_files import retrying
from coven_rush.storage.migrations import NIGHT_VERSION

T = TypeVar("T")

MEGABYTE = 1_000_000
LARGEST_BLOCK_MB = 64
HEADING = Struct("<16sI")
"""What the file is, and its format's version. Every release must be able to read this much."""
SIZES = Struct("<II")
"""Of a block: as it is stored, and unpacked."""
CHECKSUM = Struct("<I")


class Format(NamedTuple):
    noun: str
    mark: bytes
    version: int
    largest_mb: int
    """Of the whole file, stored or unpacked."""

    def heading(self) -> bytes:
        return _with_checksum(HEADING.pack(self.mark, self.version))


SAVE = Format("save", SAVE_MARK, NIGHT_VERSION, largest_mb=LARGEST_BLOCK_MB)
RECORDING = Format("recording", RECORDING_MARK, NIGHT_VERSION, largest_mb=512)


class Damaged(Mistake):
    """No release could use the file."""

    def __init__(self, cause: str, mend: str) -> None:
        super().__init__(f"{cause} {mend}")
        self.cause = cause


class Newer(Mistake):
    """A later release could."""


class Block(NamedTuple):
    stored: bytes
    size: int

    def decoded(self, schema: type[T]) -> T:
        # Never more than it owns up to, and 0 would mean no limit.
        unpacked = zlib.decompressobj().decompress(self.stored, max(1, self.size))
        return msgspec.msgpack.decode(unpacked, type=schema)


class Contents(NamedTuple):
    version: int
    blocks: list[Block]
    """Those before any flaw."""
    flaw: str
    """A clause, or nothing if the file is whole."""


def block_of(record: object) -> bytes:
    unpacked = msgspec.msgpack.encode(record)
    stored = zlib.compress(unpacked)
    return _with_checksum(SIZES.pack(len(stored), len(unpacked)) + stored)


def record_from(table: Table, schema: type[T]) -> T:
    """Checks a decoded block against its schema."""
    # Or text would be taken for bytes in Base64.
    return msgspec.convert(table, schema, builtin_types=[bytes])


def read_blocks(path: Path, format: Format) -> Contents:
    """Checks every checksum and size, and unpacks nothing, so it is quick."""
    largest = format.largest_mb * MEGABYTE
    try:
        if not path.is_file():
            raise Mistake(f"{path}: there is no such file. Name a Coven Rush {format.noun}.")
        with retrying(lambda: path.open("rb")) as file:
            version = _version_in(file.read(len(format.heading())), path, format)
            if path.stat().st_size > largest:
                raise _too_large(path, format)
            blocks, flaw = _blocks_in(file.read())
    except OSError as error:
        raise Mistake(f"{path}: cannot be read ({error.strerror}).") from error
    sizes = [block.size for block in blocks]
    if sum(sizes) > largest or max(sizes, default=0) > LARGEST_BLOCK_MB * MEGABYTE:
        raise _too_large(path, format)
    return Contents(version, blocks, flaw)


def damaged(path: Path, format: Format, cause: str) -> Damaged:
    complaint = f"{path}: this {format.noun} is damaged: {cause.rstrip('.')}."
    return Damaged(complaint, "Use another copy.")


@contextmanager
def making_sense_of(path: Path, format: Format) -> Iterator[None]:
    """Names the file in any complaint about what its blocks hold."""
    try:
        yield
    except (Mistake, msgspec.DecodeError, zlib.error, RecursionError, UnicodeError) as error:
        raise damaged(path, format, str(error).replace("`", "")) from error


def _with_checksum(data: bytes) -> bytes:
    return data + CHECKSUM.pack(zlib.crc32(data))


def _version_in(heading: bytes, path: Path, format: Format) -> int:
    """Refuses the heading of another kind of file, or of a newer one."""
    noun = format.noun
    for other in {SAVE, RECORDING} - {format}:
        if heading.startswith(other.mark):
            raise Damaged(f"{path}: this is a {other.noun}.", f"Name a {noun}.")
    if not format.mark.startswith(heading[: len(format.mark)]):
        raise Damaged(f"{path}: not a Coven Rush {noun}, or a damaged one.", f"Name a {noun}.")
    if len(heading) < len(format.heading()):
        raise damaged(path, format, "it is cut short" if heading else "it is empty")
    if heading != _with_checksum(heading[: HEADING.size]):
        raise damaged(path, format, "its checksum is wrong")
    version: int = HEADING.unpack_from(heading)[1]
    if version > format.version:
        raise Newer(
            f"{path}: this {noun} is from a newer Coven Rush (format {version}, where "
            f"{__version__} reads up to {format.version}). Update the game to open it."
        )
    return version


def _blocks_in(data: bytes) -> tuple[list[Block], str]:
    """Those before any flaw, and the flaw."""
    blocks: list[Block] = []
    start = 0
    while start < len(data):
        if start + SIZES.size > len(data):
            return blocks, "it is cut short"
        stored_size, size = SIZES.unpack_from(data, start)
        end = start + SIZES.size + stored_size + CHECKSUM.size
        if end > len(data):
            return blocks, "it is cut short"
        checked = data[start : end - CHECKSUM.size]
        if data[start:end] != _with_checksum(checked):
            return blocks, "its checksum is wrong"
        blocks.append(Block(checked[SIZES.size :], size))
        start = end
    return blocks, ""


def _too_large(path: Path, format: Format) -> Damaged:
    limit = f"{format.largest_mb} MB once unpacked"
    if format.largest_mb > LARGEST_BLOCK_MB:
        limit += f", and {LARGEST_BLOCK_MB} MB a block"
    return damaged(path, format, f"it is larger than the limit of {limit}")

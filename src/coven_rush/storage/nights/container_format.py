"""The container of a save, a recording or a profile: a header, then compressed MessagePack."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct
from typing import NamedTuple, TypeVar

import msgspec

from coven_rush import __version__
from coven_rush.content.file_type_detection import PROFILE_MAGIC, RECORDING_MAGIC, SAVE_MAGIC
from coven_rush.content.loading import TomlTable
from coven_rush.content.tour.profile import VERSION as PROFILE_VERSION
from coven_rush.content.user_error import UserError
from coven_rush.storage.atomic_files import with_retries
from coven_rush.storage.migrations import NIGHT_VERSION

T = TypeVar("T")

MEGABYTE = 1_000_000
MAX_BLOCK_MB = 64
HEADER = Struct("<16sI")
"""What the file is, and its format's version. Every release must be able to read this much."""
SIZES = Struct("<II")
"""A block's size as it is stored, and its size once unpacked."""
CHECKSUM = Struct("<I")


class ContainerFormat(NamedTuple):
    noun: str
    magic: bytes
    version: int
    max_mb: int
    """The limit on the whole file's size, both as stored and once unpacked."""

    def header(self) -> bytes:
        return _with_checksum(HEADER.pack(self.magic, self.version))


SAVE = ContainerFormat("save", SAVE_MAGIC, NIGHT_VERSION, max_mb=MAX_BLOCK_MB)
RECORDING = ContainerFormat("recording", RECORDING_MAGIC, NIGHT_VERSION, max_mb=512)
PROFILE = ContainerFormat("profile", PROFILE_MAGIC, PROFILE_VERSION, max_mb=8)


class DamagedFileError(UserError):
    """The file is damaged or of another kind, so no release could use it."""

    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(f"{cause} {hint}")
        self.cause = cause


class NewerFormatError(UserError):
    """The file is in a format that only a later release can read."""


class CompressedBlock(NamedTuple):
    data: bytes
    size: int

    def decode(self, schema: type[T]) -> T:
        # Unpack no more than the block's stated size. A limit of 0 would mean no limit.
        unpacked = zlib.decompressobj().decompress(self.data, max(1, self.size))
        return msgspec.msgpack.decode(unpacked, type=schema)


class ContainerContents(NamedTuple):
    version: int
    blocks: list[CompressedBlock]
    """The blocks before any damage."""
    read_error: str
    """A clause that says what is wrong with the file, or "" if it is whole."""


def encode_block(record: object) -> bytes:
    unpacked = msgspec.msgpack.encode(record)
    stored = zlib.compress(unpacked)
    return _with_checksum(SIZES.pack(len(stored), len(unpacked)) + stored)


def record_from(table: TomlTable, schema: type[T]) -> T:
    """Checks a decoded block against its schema."""
    # Without `builtin_types`, a string would be accepted as bytes in Base64.
    return msgspec.convert(table, schema, builtin_types=[bytes])


def read_blocks(path: Path, format: ContainerFormat) -> ContainerContents:
    """Checks every checksum and size, and unpacks nothing, so it is quick."""
    max_bytes = format.max_mb * MEGABYTE
    try:
        if not path.is_file():
            raise UserError(f"{path}: there is no such file. Name a Coven Rush {format.noun}.")
        with with_retries(lambda: path.open("rb")) as file:
            version = _version_in(file.read(len(format.header())), path, format)
            if path.stat().st_size > max_bytes:
                raise _too_large_error(path, format)
            blocks, read_error = _parse_blocks(file.read())
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}).") from error
    sizes = [block.size for block in blocks]
    if sum(sizes) > max_bytes or max(sizes, default=0) > MAX_BLOCK_MB * MEGABYTE:
        raise _too_large_error(path, format)
    return ContainerContents(version, blocks, read_error)


def damaged_error(path: Path, format: ContainerFormat, cause: str) -> DamagedFileError:
    message = f"{path}: this {format.noun} is damaged: {cause.rstrip('.')}."
    return DamagedFileError(message, "Use another copy.")


@contextmanager
def report_decode_errors(path: Path, format: ContainerFormat) -> Iterator[None]:
    """Turns any error in decoding the blocks into a `DamagedFileError` that names the file."""
    try:
        yield
    except (UserError, msgspec.DecodeError, zlib.error, RecursionError, UnicodeError) as error:
        raise damaged_error(path, format, str(error).replace("`", "")) from error


def _with_checksum(data: bytes) -> bytes:
    return data + CHECKSUM.pack(zlib.crc32(data))


def _version_in(header: bytes, path: Path, format: ContainerFormat) -> int:
    """The format's version. Refuses a header that is damaged, newer or of another kind of file."""
    noun = format.noun
    for other in {SAVE, RECORDING, PROFILE} - {format}:
        if header.startswith(other.magic):
            raise DamagedFileError(f"{path}: this is a {other.noun}.", f"Name a {noun}.")
    if not format.magic.startswith(header[: len(format.magic)]):
        raise DamagedFileError(
            f"{path}: not a Coven Rush {noun}, or a damaged one.", f"Name a {noun}."
        )
    if len(header) < len(format.header()):
        raise damaged_error(path, format, "it is cut short" if header else "it is empty")
    if header != _with_checksum(header[: HEADER.size]):
        raise damaged_error(path, format, "its checksum is wrong")
    version: int = HEADER.unpack_from(header)[1]
    if version > format.version:
        raise NewerFormatError(
            f"{path}: this {noun} is from a newer Coven Rush (format {version}, where "
            f"{__version__} reads up to {format.version}). Update the game to open it."
        )
    return version


def _parse_blocks(data: bytes) -> tuple[list[CompressedBlock], str]:
    """The blocks before any damage, and a clause that describes the damage ("" if none)."""
    blocks: list[CompressedBlock] = []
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
        blocks.append(CompressedBlock(checked[SIZES.size :], size))
        start = end
    return blocks, ""


def _too_large_error(path: Path, format: ContainerFormat) -> DamagedFileError:
    limit = f"{format.max_mb} MB once unpacked"
    if format.max_mb > MAX_BLOCK_MB:
        limit += f", and {MAX_BLOCK_MB} MB a block"
    return damaged_error(path, format, f"it is larger than the limit of {limit}")

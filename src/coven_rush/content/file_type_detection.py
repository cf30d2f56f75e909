"""Identifies a file by its suffix and first bytes, so none is read or replaced by mistake."""

import re
from pathlib import Path
from typing import NamedTuple

HEAD_BYTES = 1024
SAVE_MAGIC, RECORDING_MAGIC = b"Coven Rush save\n", b"Coven Rush reel\n"
PROFILE_MAGIC = b"Coven Rush tour\n"
UNPACK_ADVICE = "If it holds a pack, unpack it and name the folder."


class FileKind(NamedTuple):
    noun: str
    signature: bytes
    """A regular expression for its first bytes."""
    suffixes: tuple[str, ...] = ()
    """Only for the kinds that commands write. The first is the usual one."""
    advice: str = ""
    """For someone who gave such a file in place of a TOML file or a pack."""

    @property
    def format(self) -> str:
        """The name of an image format, as Pillow and Matplotlib know it."""
        return self.suffixes[0].removeprefix(".")


PNG = FileKind("a picture (PNG)", rb"\x89PNG\r\n\x1a\n", (".png",))
JPEG = FileKind("a picture (JPEG)", rb"\xff\xd8\xff", (".jpeg", ".jpg"))
GIF = FileKind("a picture (GIF)", rb"GIF8[79]a", (".gif",))
SVG = FileKind("a picture (SVG)", rb"(<\?xml[^>]*>\s*)?(<!DOCTYPE svg[^>]*>\s*)?<svg\b", (".svg",))
PDF = FileKind("a PDF", rb"%PDF-", (".pdf",))
WAV = FileKind("a sound (WAV)", rb"RIFF.{4}WAVE", (".wav",))
SAVE = FileKind("a saved night", SAVE_MAGIC, (".save",), "`coven-rush sim --resume` runs one.")
RECORDING = FileKind(
    "a recording", RECORDING_MAGIC, (".recording",), "`coven-rush replay` plays one."
)
EVENTS = FileKind(
    "an events log", rb'\{"t": [0-9.]+, "event": "', (".jsonl", ".ndjson", ".json", ".log", ".txt")
)
FILE_KINDS = (
    *(PNG, JPEG, GIF, SVG, PDF, WAV, SAVE, RECORDING, EVENTS),
    FileKind("a profile", PROFILE_MAGIC, advice="`coven-rush tour` shows yours."),
    FileKind("a zip archive", rb"PK\x03\x04|PK\x05\x06", advice=UNPACK_ADVICE),
    FileKind("an archive", rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", advice=UNPACK_ADVICE),
    FileKind("rich text", rb"\{\\rtf", advice="Save it again as plain text."),
    FileKind("UTF-16 text", rb"\xff\xfe|\xfe\xff", advice="Save it again as UTF-8."),
    FileKind("a binary file", rb".*\x00"),
)

OTHER_FORMATS = {
    "pictures": "apng avif bmp dds eps exr heic ico jxl pbm pcx pgm ppm psd qoi tga tif tiff webp",
    "sound": "aac aif aiff au flac m4a mid midi mp3 oga ogg opus wma",
    "video": "avi flv m4v mkv mov mp4 mpeg mpg ogv webm wmv",
    "text": "cfg css csv htm html ini md rst toml tsv xml yaml yml",
    "documents": "doc docx ods odt ppt pptx ps rtf xls xlsx",
    "programs": "bat c dll exe js py sh so",
    "archives": "7z bz2 gz rar tar tgz whl xz zip zst",
    "data": "db npy npz parquet pickle pkl sqlite",
}
"""Suffixes that promise a format which no command writes. Python's own list varies by version."""


def is_known_suffix(suffix: str) -> bool:
    ours = any(suffix in kind.suffixes for kind in FILE_KINDS)
    return ours or any(suffix[1:] in names.split() for names in OTHER_FORMATS.values())


def detect_kind(file: Path) -> FileKind | None:
    """Identifies a regular file by its first bytes. None means that it may be UTF-8 text."""
    with file.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    return next((kind for kind in FILE_KINDS if re.match(kind.signature, head, re.DOTALL)), None)


def wrong_kind_message(file: Path, wanted: str) -> str | None:
    """An error message that says what a regular file is, unless it may be UTF-8 text."""
    kind = detect_kind(file)
    return kind and f"{file}: {kind.noun}, where {wanted} should be. {kind.advice}".strip()

"""Baked sheets on disk, under a hash of the records and generators that made them."""

import glob
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from coven_rush.assets.cache_keys import QUICK_HASH_BYTES, exact_hash, quick_hash
from coven_rush.content.art.witch_looks import decode_look
from coven_rush.gfx.sprite import FrameKey, Sheet, SheetKey, Sprite
from coven_rush.storage.atomic_files import write_atomically
from coven_rush.storage.folders import art_cache_folder

READ_ERRORS = (OSError, zlib.error, msgspec.DecodeError)


class StoredSprite(msgspec.Struct, array_like=True):
    frame: FrameKey
    width: int
    texels: bytes
    palette: bytes
    origin: tuple[int, int]
    anchors: dict[str, tuple[int, int]]
    rig_data: bytes


def load_fast(key: SheetKey) -> Sheet | None:
    """Checks only the quick hash, so it misses after an edit to any record or generator."""
    with suppress(*READ_ERRORS):
        stored = _path(key).read_bytes()
        if stored.endswith(quick_hash(key)):
            return _decode(stored)[1]
    return None


def load(key: SheetKey) -> Sheet | None:
    """Checks the exact hash. None if the sheet is missing, out of date or damaged."""
    # The sources are read now, before a bake imports them, in case they are edited during it.
    wanted_exact_hash, wanted_quick_hash = exact_hash(key), quick_hash(key)
    try:
        stored = _path(key).read_bytes()
        stored_hash, sheet = _decode(stored)
    except READ_ERRORS:
        return None
    if stored_hash != wanted_exact_hash:
        return None
    if not stored.endswith(wanted_quick_hash):
        # The sheet is still good, so renew its quick hash. A failure only costs time later.
        with suppress(OSError):
            _write(key, stored[:-QUICK_HASH_BYTES])
    return sheet


def store(key: SheetKey, sheet: Sheet) -> None:
    """Replaces any older version of the sheet, so that the cache never grows."""
    sprites = [
        StoredSprite(
            frame=frame,
            width=sprite.texels.shape[1],
            texels=sprite.texels.tobytes(),
            palette=sprite.palette.tobytes(),
            origin=sprite.origin,
            anchors=sprite.anchors,
            rig_data=sprite.rig_data,
        )
        for frame, sprite in sheet.items()
    ]
    packed = msgspec.msgpack.encode((exact_hash(key), sprites), enc_hook=int)
    _write(key, zlib.compress(packed, zlib.Z_BEST_SPEED))


def _write(key: SheetKey, compressed: bytes) -> None:
    path = _path(key)
    # The temporary file is gone if another copy of the game has just stored the same sheet.
    with suppress(FileNotFoundError):
        write_atomically(path, compressed + quick_hash(key))
    # Removes any temporary file left by a worker that was killed while writing this sheet.
    for sibling in path.parent.glob(f"{glob.escape(path.stem)}.*"):
        if sibling != path:
            with suppress(OSError):
                sibling.unlink()


def _decode(stored: bytes) -> tuple[str, Sheet]:
    packed = zlib.decompress(stored[:-QUICK_HASH_BYTES])
    stored_hash, sprites = msgspec.msgpack.decode(packed, type=tuple[str, list[StoredSprite]])
    return stored_hash, {
        sprite.frame: Sprite(
            texels=np.frombuffer(sprite.texels, np.uint8).reshape(-1, sprite.width, 4),
            palette=np.frombuffer(sprite.palette, np.uint8).reshape(-1, 4),
            origin=sprite.origin,
            anchors=sprite.anchors,
            rig_data=sprite.rig_data,
        )
        for sprite in sprites
    }


def _path(key: SheetKey) -> Path:
    name = key.name.replace("/", "-")
    if key.kind == "witch":
        # A witch's key spells out her whole look. Each new look reuses the last one's file.
        name = "bareheaded" if decode_look(key.name).hat.shape == "none" else "hatted"
    return art_cache_folder() / f"{key.kind}-{name}-{key.scale}.sheet"

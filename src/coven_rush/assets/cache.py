"""Baked sheets on disk, under a hash of the records and generators that made them."""

import glob
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from coven_rush.assets.cache_keys import QUICK_HASH_BYTES, exact_hash, quick_hash
from coven_rush.content.art.looks import look_named
from coven_rush.gfx.sprite import Frame, Sheet, SheetKey, Sprite
from coven_rush.storage.atomic_files import write_whole
from coven_rush.storage.folders import cache_folder

UNUSABLE = (OSError, zlib.error, msgspec.DecodeError)


class StoredSprite(msgspec.Struct, array_like=True):
    frame: Frame
    width: int
    texels: bytes
    palette: bytes
    origin: tuple[int, int]
    anchors: dict[str, tuple[int, int]]
    build: bytes


def load_sealed(key: SheetKey) -> Sheet | None:
    """The quick way, which finds only what was stored since any record or generator changed."""
    with suppress(*UNUSABLE):
        stored = _path(key).read_bytes()
        if stored.endswith(quick_hash(key)):
            return _unpacked(stored)[1]
    return None


def load(key: SheetKey) -> Sheet | None:
    """None if the sheet is not there, is out of date or is damaged: it can be baked again."""
    # The sources are read now, before a bake imports them, in case they are edited during it.
    wanted_exact_hash, wanted_quick_hash = exact_hash(key), quick_hash(key)
    try:
        stored = _path(key).read_bytes()
        made_by, sheet = _unpacked(stored)
    except UNUSABLE:
        return None
    if made_by != wanted_exact_hash:
        return None
    if not stored.endswith(wanted_quick_hash):
        # It is still good, so a cache that cannot be written to is only slower.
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
            build=sprite.build,
        )
        for frame, sprite in sheet.items()
    ]
    packed = msgspec.msgpack.encode((exact_hash(key), sprites), enc_hook=int)
    _write(key, zlib.compress(packed, zlib.Z_BEST_SPEED))


def _write(key: SheetKey, squeezed: bytes) -> None:
    path = _path(key)
    # Its unfinished file is gone if another copy of the game has just stored the same sheet.
    with suppress(FileNotFoundError):
        write_whole(path, squeezed + quick_hash(key))
    # A worker that was killed while writing this sheet left a file, and the sheet still to store.
    for sibling in path.parent.glob(f"{glob.escape(path.stem)}.*"):
        if sibling != path:
            with suppress(OSError):
                sibling.unlink()


def _unpacked(stored: bytes) -> tuple[str, Sheet]:
    packed = zlib.decompress(stored[:-QUICK_HASH_BYTES])
    made_by, sprites = msgspec.msgpack.decode(packed, type=tuple[str, list[StoredSprite]])
    return made_by, {
        sprite.frame: Sprite(
            texels=np.frombuffer(sprite.texels, np.uint8).reshape(-1, sprite.width, 4),
            palette=np.frombuffer(sprite.palette, np.uint8).reshape(-1, 4),
            origin=sprite.origin,
            anchors=sprite.anchors,
            build=sprite.build,
        )
        for sprite in sprites
    }


def _path(key: SheetKey) -> Path:
    name = key.name.replace("/", "-")
    if key.kind == "witch":
        # Her sheets are named for her whole look. Each new look takes the file of the last.
        name = "bareheaded" if look_named(key.name).hat.shape == "none" else "hatted"
    return cache_folder() / "art" / f"{key.kind}-{name}-{key.scale}.sheet"

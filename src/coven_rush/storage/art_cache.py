"""Baked sheets on disk, under a hash of the records and generators that made them."""

import os
import zlib
from pathlib import Path

import msgspec
import numpy as np

from coven_rush.content.looks import look_named
from coven_rush.drawing.sprite import Frame, Sheet, SheetKey, Sprite
from coven_rush.storage.editions import edition
from coven_rush.storage.folders import cache_folder


class StoredSprite(msgspec.Struct, array_like=True):
    frame: Frame
    width: int
    texels: bytes
    palette: bytes
    origin: tuple[int, int]
    anchors: dict[str, tuple[int, int]]
    build: bytes


def load(key: SheetKey) -> Sheet | None:
    """None if the sheet is not there, is out of date or is damaged: it can be baked again."""
    try:
        packed = zlib.decompress(_path(key).read_bytes())
        made_by, sprites = msgspec.msgpack.decode(packed, type=tuple[str, list[StoredSprite]])
    except (OSError, zlib.error, msgspec.DecodeError):
        return None
    if made_by != edition(key):
        return None
    return {
        stored.frame: Sprite(
            texels=np.frombuffer(stored.texels, np.uint8).reshape(-1, stored.width, 4),
            palette=np.frombuffer(stored.palette, np.uint8).reshape(-1, 4),
            origin=stored.origin,
            anchors=stored.anchors,
            build=stored.build,
        )
        for stored in sprites
    }


def store(key: SheetKey, sheet: Sheet) -> None:
    """Replaces any older edition of the sheet, so that the cache never grows."""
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
    path = _path(key)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}")
    packed = msgspec.msgpack.encode((edition(key), sprites), enc_hook=int)
    unfinished.write_bytes(zlib.compress(packed))
    unfinished.replace(path)


def _path(key: SheetKey) -> Path:
    name = key.name.replace("/", "-")
    if key.kind == "witch":
        # Her sheets are named for her whole look. Each new look takes the file of the last.
        name = "bareheaded" if look_named(key.name).hat.shape == "none" else "hatted"
    return cache_folder() / "art" / f"{key.kind}-{name}-{key.scale}.sheet"

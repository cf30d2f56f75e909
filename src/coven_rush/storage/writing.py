"""Writes a player's files so that nothing is ever half written or written over."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """If the game is killed or the disk fills meanwhile, the old file is left as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.unfinished")
    with unfinished.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def fresh_path(folder: Path, stem: str, suffix: str) -> Path:
    """A dated name that no file has yet."""
    dated = f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (f"{dated}-{number}{suffix}" if number > 1 else dated + suffix for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())

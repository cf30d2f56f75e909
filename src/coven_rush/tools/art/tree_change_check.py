"""A tree's fingerprint: a thumbnail of all its variants, saved so that no change goes unseen.

It is not a hash, as processors round sines differently and may disagree on a pixel or two.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated

import numpy as np
from PIL import Image

from coven_rush.content.base_record import pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.gfx.sprite import Sheet
from coven_rush.storage.atomic_files import write_atomically

FILE = DATA_FOLDER / "tree-fingerprints.toml"
FILE_HEADER = "# Written by `coven-rush art check --accept-trees`.\n"
CELLS = 4
"""The thumbnail's width and height."""
TOLERANCE = 1
"""How far any cell's red, green or blue may differ, out of 255."""
DIGITS = CELLS * CELLS * 6
TreeFingerprint = Annotated[
    str, pattern_constraint(f"^[0-9a-f]{{{DIGITS}}}$", f"{DIGITS} hexadecimal digits")
]


def fingerprint(tree: Sheet) -> str:
    images = (Image.fromarray(sprite.to_rgba()[..., :3]) for sprite in tree.values())
    thumbnails = [image.resize((CELLS, CELLS), Image.Resampling.BOX) for image in images]
    return bytes(np.rint(np.mean(np.array(thumbnails), axis=0)).astype(np.uint8)).hex()


def check_fingerprint(found: str, saved: str | None) -> Iterator[str]:
    hint = "if it looks right, run `coven-rush art check --accept-trees`"
    if saved is None:
        yield f"it has no fingerprint: {hint}"
        return
    pairs = zip(bytes.fromhex(found), bytes.fromhex(saved), strict=True)
    if any(abs(now - before) > TOLERANCE for now, before in pairs):
        yield f"it no longer matches its fingerprint: {hint}"


def load_fingerprints() -> dict[str, str]:
    return read_record(FILE, dict[str, TreeFingerprint])


def save_fingerprints(fingerprints: Mapping[str, str]) -> None:
    lines = "".join(f'{name} = "{each}"\n' for name, each in fingerprints.items())
    write_atomically(FILE, (FILE_HEADER + lines).encode())

"""A tree's fingerprint: a thumbnail of all its variants, kept so that no change goes unseen.

It is not a hash, as processors round sines differently and may disagree on a pixel or two.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated

import numpy as np
from PIL import Image

from coven_rush.content.loading import DATA, read_record
from coven_rush.content.schema import matching
from coven_rush.gfx.sprite import Sheet
from coven_rush.storage.atomic_files import write_whole

FILE = DATA / "tree-fingerprints.toml"
HEADING = "# Written by `coven-rush art check --accept-trees`.\n"
CELLS = 4
"""Along each side."""
TOLERANCE = 1
"""Of 255, in any cell's red, green or blue."""
DIGITS = CELLS * CELLS * 6
Fingerprint = Annotated[str, matching(f"^[0-9a-f]{{{DIGITS}}}$", f"{DIGITS} hexadecimal digits")]


def fingerprint(tree: Sheet) -> str:
    pictures = (Image.fromarray(sprite.painted()[..., :3]) for sprite in tree.values())
    thumbnails = [picture.resize((CELLS, CELLS), Image.Resampling.BOX) for picture in pictures]
    return bytes(np.rint(np.mean(np.array(thumbnails), axis=0)).astype(np.uint8)).hex()


def changes(found: str, kept: str | None) -> Iterator[str]:
    mend = "if it looks right, run `coven-rush art check --accept-trees`"
    if kept is None:
        yield f"it has no fingerprint: {mend}"
        return
    pairs = zip(bytes.fromhex(found), bytes.fromhex(kept), strict=True)
    if any(abs(now - before) > TOLERANCE for now, before in pairs):
        yield f"it no longer matches its fingerprint: {mend}"


def kept_fingerprints() -> dict[str, str]:
    return read_record(FILE, dict[str, Fingerprint])


def keep_fingerprints(fingerprints: Mapping[str, str]) -> None:
    lines = "".join(f'{name} = "{each}"\n' for name, each in fingerprints.items())
    write_whole(FILE, (HEADING + lines).encode())

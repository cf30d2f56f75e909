"""A hash of all that a sheet is made from, so that an edit rebakes only what it changes."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from coven_rush.art.records import records_of
from coven_rush.drawing.sprite import SheetKey

PACKAGE = Path(__file__).parent.parent
TOOLKIT = (
    *(f"art/{name}.py" for name in ("canvas", "material", "stylise", "icons", "lettering")),
    *(f"drawing/{name}.py" for name in ("sprite", "build", "colour", "noise", "*poses")),
    "art/modeller/*.py",
    "art/catalogue.py",
)
GENERATORS = {
    "creature": "creatures",
    "waking-legend": "creatures",
    "overlays": "creatures",
    "witch": "witch",
    "party-witch": "witch",
    "plant": "plants",
    "prop": "props",
    "floor": "floors",
}
"""The package in `art` that bakes each kind of sheet, where it has one."""


def edition(key: SheetKey) -> str:
    records = msgspec.msgpack.encode(records_of(key))
    return hashlib.blake2b(_code_of(key.kind) + records, digest_size=8).hexdigest()


@cache
def _code_of(kind: str) -> bytes:
    patterns = [*TOOLKIT]
    if kind in GENERATORS:
        patterns.append(f"art/{GENERATORS[kind]}/**/*.py")
    paths = [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]
    return hashlib.blake2b(b"".join(path.read_bytes() for path in paths)).digest()

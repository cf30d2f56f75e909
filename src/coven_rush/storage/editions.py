"""A hash of all that a sheet is made from, so that an edit rebakes only what it changes."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.art.records import records_of
from coven_rush.drawing.sprite import SheetKey

PACKAGE = Path(__file__).parent.parent
TOOLKIT = (
    *(f"art/{name}.py" for name in ("canvas", "material", "stylise")),
    *(f"drawing/{name}.py" for name in ("sprite", "build", "colour", "noise", "bedroom", "*poses")),
    "art/modeller/*.py",
    "art/catalogue.py",
)
GENERATORS = {
    "creature": ["creatures"],
    "waking-legend": ["creatures"],
    "overlays": ["creatures"],
    "witch": ["witch"],
    "party-witch": ["witch"],
    "plant": ["plants"],
    "prop": ["props", "plants"],
    "bedroom": ["bedroom", "props", "plants"],
    "floor": ["floors"],
    "font": [],
    "icons": [],
    "sigils": [],
}
"""The packages in `art` that bake each kind of sheet."""


def edition(key: SheetKey) -> str:
    records = msgspec.msgpack.encode(records_of(key))
    return hashlib.blake2b(_code_of(key.kind) + records, digest_size=8).hexdigest()


@cache
def _code_of(kind: str) -> bytes:
    patterns = [*TOOLKIT, *(f"art/{package}/**/*.py" for package in GENERATORS[kind])]
    if not GENERATORS[kind]:
        patterns += ["art/icons.py", "art/lettering.py"]
    paths = [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]
    # The version stands in for whatever else a generator calls.
    return hashlib.blake2b(b"".join([__version__.encode(), *map(Path.read_bytes, paths)])).digest()

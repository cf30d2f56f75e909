"""A hash of all that a sheet is made from, so that an edit rebakes only what it changes."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.art.records import records_of
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.content.reading import DATA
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
SEALED_PACKAGES = ("art", "content", "drawing")
SEAL_BYTES = 16


def edition(key: SheetKey) -> str:
    records = msgspec.msgpack.encode(records_of(key))
    return hashlib.blake2b(_code_of(key.kind) + records, digest_size=8).hexdigest()


def seal(key: SheetKey) -> bytes:
    """Changes with any file that an edition could, and is found without parsing one of them."""
    return hashlib.blake2b(_all_sources() + key.name.encode(), digest_size=SEAL_BYTES).digest()


@cached_for_packs
def _all_sources() -> bytes:
    paths = [path for name in SEALED_PACKAGES for path in sorted(PACKAGE.glob(f"{name}/**/*.py"))]
    paths += [path for shelf in (DATA, *packs()) for path in sorted(shelf.rglob("[!.]*.toml"))]
    sources = [(path.name, path.read_bytes()) for path in paths]
    return hashlib.blake2b(msgspec.msgpack.encode((__version__, sources))).digest()


@cache
def _code_of(kind: str) -> bytes:
    patterns = [*TOOLKIT, *(f"art/{package}/**/*.py" for package in GENERATORS[kind])]
    if not GENERATORS[kind]:
        patterns += ["art/icons.py", "art/lettering.py"]
    paths = [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]
    # The version stands in for whatever else a generator calls.
    return hashlib.blake2b(b"".join([__version__.encode(), *map(Path.read_bytes, paths)])).digest()

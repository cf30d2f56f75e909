"""A hash of all that a sheet is made from, so that an edit rebakes only what it changes."""

import ast
import hashlib
from functools import cache
from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.art.records import records_of
from coven_rush.content.loading import DATA
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.gfx.sprite import SheetKey

PACKAGE = Path(__file__).parent.parent
CATALOGUE = "art/catalogue.py"
GENERATORS = {
    "creature": "art/creatures/sheet.py",
    "waking-legend": "art/creatures/sheet.py",
    "overlays": "art/creatures/overlays.py",
    "witch": "art/witch/sheet.py",
    "party-witch": "art/witch/sheet.py",
    "plant": "art/plants/sheet.py",
    "prop": "art/props/sheet.py",
    "bedroom": "art/bedroom/sheet.py",
    "floor": "art/floors/sheet.py",
    "font": "art/lettering.py",
    "icons": "art/icons.py",
    "sigils": "art/icons.py",
}
"""The module that the catalogue calls for each kind of sheet. What that imports is found."""
SEALED_PACKAGES = ("art", "content", "gfx")
"""All that the layers let a generator import."""
SEAL_BYTES = 16


def edition(key: SheetKey) -> str:
    records = msgspec.msgpack.encode(records_of(key))
    return hashlib.blake2b(_code_of(key.kind) + records, digest_size=8).hexdigest()


def seal(key: SheetKey) -> bytes:
    """Changes with any file that an edition could, and is found without parsing one of them."""
    return hashlib.blake2b(_all_sources() + key.name.encode(), digest_size=SEAL_BYTES).digest()


@cached_for_packs
def _all_sources() -> bytes:
    paths = _sealed_modules()
    paths += [path for shelf in (DATA, *packs()) for path in sorted(shelf.rglob("[!.]*.toml"))]
    sources = [(path.name, path.read_bytes()) for path in paths]
    return hashlib.blake2b(msgspec.msgpack.encode((__version__, sources))).digest()


def modules_for(kind: str) -> list[str]:
    """The files whose code can change a kind of sheet, as paths within the package."""
    # The catalogue takes only records from `content`, and those are hashed themselves.
    shared = [
        module
        for module in _imports_of(CATALOGUE)
        if module not in GENERATORS.values() and not module.startswith("content/")
    ]
    found, waiting = {CATALOGUE}, [GENERATORS[kind], *shared]
    while waiting:
        module = waiting.pop()
        if module not in found:
            found.add(module)
            waiting += _imports_of(module)
    return sorted(found)


@cache
def _code_of(kind: str) -> bytes:
    sources = [_modules()[module] for module in modules_for(kind)]
    return hashlib.blake2b(msgspec.msgpack.encode((__version__, sources))).digest()


@cache
def _modules() -> dict[str, bytes]:
    """Read all at once, so that a later edit is not taken for the code that this process runs."""
    paths = _sealed_modules()
    return {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}


@cache
def _imports_of(module: str) -> list[str]:
    """The package's own modules that one imports, even inside a function."""
    names: list[str] = []
    for node in ast.walk(ast.parse(_modules()[module])):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            # What is taken from a package may be a module.
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    stems = [name.removeprefix(f"{PACKAGE.name}.").replace(".", "/") for name in names]
    files = [file for stem in stems for file in (f"{stem}.py", f"{stem}/__init__.py")]
    return [file for file in files if file in _modules()]


def _sealed_modules() -> list[Path]:
    return [path for name in SEALED_PACKAGES for path in sorted(PACKAGE.glob(f"{name}/**/*.py"))]

"""Hashes of the records and code behind a sheet, so that an edit rebakes only what it changes."""

import ast
import hashlib
import re
from functools import cache
from pathlib import Path

import msgspec

from coven_rush import __version__
from coven_rush.assets.generators import GENERATORS, records_of
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.gfx.sprite import SheetKey

PACKAGE = Path(__file__).parent.parent
GENERATOR_PACKAGES = ("art", "content", "gfx")
"""The only packages that the import rules let a generator use."""
REGISTRY = PACKAGE / "assets" / "generators.py"
QUICK_HASH_BYTES = 16
IMPORT_STATEMENT = re.compile(
    rb"^ *(import coven_rush.*|from coven_rush\S* import (?:\([^)]*\)|.*))", re.MULTILINE
)
"""Parsing these alone is far quicker than parsing a whole module."""


def exact_hash(key: SheetKey) -> str:
    """Changes only with this sheet's own records and code."""
    records = msgspec.msgpack.encode(records_of(key))
    return hashlib.blake2b(_code_hash(key.kind) + records, digest_size=8).hexdigest()


def quick_hash(key: SheetKey) -> bytes:
    """Changes with any file that could change an exact hash, and parses none of them."""
    hashed = _all_sources_hash() + key.name.encode()
    return hashlib.blake2b(hashed, digest_size=QUICK_HASH_BYTES).digest()


@cached_for_packs
def _all_sources_hash() -> bytes:
    paths = [REGISTRY, *_module_paths()]
    paths += [path for root in (DATA_FOLDER, *packs()) for path in sorted(root.rglob("[!.]*.toml"))]
    sources = [(path.name, path.read_bytes()) for path in paths]
    return hashlib.blake2b(msgspec.msgpack.encode((__version__, sources))).digest()


def modules_for(kind: str) -> list[str]:
    """The files whose code can change a kind of sheet, as paths within the package."""
    found: set[str] = set()
    waiting = _files_of([GENERATORS[kind].module])
    while waiting:
        module = waiting.pop()
        if module not in found:
            found.add(module)
            waiting += _imports_of(module)
    return sorted(found)


@cache
def _code_hash(kind: str) -> bytes:
    sources = [_modules()[module] for module in modules_for(kind)]
    hashed = (__version__, GENERATORS[kind].function, sources)
    return hashlib.blake2b(msgspec.msgpack.encode(hashed)).digest()


@cache
def _modules() -> dict[str, bytes]:
    """Each module's source, read in one go so that a later edit is not taken for running code."""
    paths = _module_paths()
    return {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}


@cache
def _imports_of(module: str) -> list[str]:
    """The files of the generators' packages that a module imports, even inside a function."""
    names: list[str] = []
    for node in ast.parse(b"\n".join(IMPORT_STATEMENT.findall(_modules()[module]))).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            # What is taken from a package may be a module.
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    return _files_of(names)


def _files_of(names: list[str]) -> list[str]:
    """The files of those dotted names that are modules in the generators' packages."""
    stems = [name.removeprefix(f"{PACKAGE.name}.").replace(".", "/") for name in names]
    files = [file for stem in stems for file in (f"{stem}.py", f"{stem}/__init__.py")]
    return [file for file in files if file in _modules()]


def _module_paths() -> list[Path]:
    return [path for name in GENERATOR_PACKAGES for path in sorted((PACKAGE / name).rglob("*.py"))]

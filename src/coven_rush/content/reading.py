"""Reads TOML files into records, and says what is wrong with one in the player's words."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from coven_rush.content.errors import Mistake

DATA = Path(__file__).parent / "data"
LARGEST_FILE_BYTES = 1_000_000

T = TypeVar("T")
Table = dict[str, Any]


def read_table(path: Path) -> Table:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise Mistake(f"{path}: larger than the 1 MB limit for a data file.")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Mistake(f"{path}: cannot be read ({error.strerror}).") from error
    except UnicodeDecodeError as error:
        raise Mistake(f"{path}: not UTF-8 text. Save it again as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise Mistake(f"{path}: not valid TOML: {error}.") from error


def to_record(table: Table, schema: type[T], source: str | Path) -> T:
    """Checks a table against its schema. `source` is named in any complaint."""
    try:
        return msgspec.convert(table, schema)
    except msgspec.ValidationError as error:
        raise Mistake(f"{source}: {_explain(str(error), schema)}") from error


def read_record(path: Path, schema: type[T]) -> T:
    return to_record(read_table(path), schema, path)


def read_folder(folder: Path, schema: type[T]) -> dict[str, T]:
    """Every record in a folder by its file's name, in name order."""
    paths = sorted(folder.glob("[!.]*.toml"), key=lambda path: path.stem)
    return {path.stem: read_record(path, schema) for path in paths}


def overlaid(base: Table, changes: Table) -> Table:
    """`base` with only the keys that `changes` names replaced."""
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = overlaid(base[key], value) if nested else value
    return merged


def changes_from(usual: Table, table: Table) -> Table:
    """Only the keys of `table` that differ, which `overlaid` would put back."""
    return {
        key: changes_from(usual[key], value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value != usual[key]
    }


def suggest(wrong: str, names: list[str]) -> str:
    """A sentence that offers the nearest right name, or all of them if none is near."""
    nearest = difflib.get_close_matches(wrong, names, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from: {', '.join(names)}."


def _explain(complaint: str, schema: type) -> str:
    fault, _, place = complaint.partition(" - at `$")
    key = place.strip(".`")
    expected = _type_at(key, inspect.type_info(schema))
    unknown = re.search(r"unknown field `(.*)`", fault, re.DOTALL)
    if unknown and isinstance(expected, inspect.StructType):
        wrong = f"{key}.{unknown[1]}".lstrip(".")
        names = [field.encode_name for field in expected.fields]
        return f"unknown key {wrong}. {suggest(unknown[1], names)}"
    if isinstance(expected, inspect.IntType | inspect.FloatType) and expected.le is not None:
        number = "a whole number" if isinstance(expected, inspect.IntType) else "a number"
        least = f"from {expected.ge:g}" if expected.ge is not None else f"above {expected.gt:g} up"
        return f"{key} must be {number} {least} to {expected.le:g}."
    return f"{key or 'the file'}: {fault.replace('`', '').replace('object', 'table')}."


def _type_at(key: str, expected: inspect.Type) -> inspect.Type:
    """Follows a dotted key such as `waves.sizes[0]` down from a schema."""
    for part in re.findall(r"\[.*?\]|[^.\[]+", key):
        if isinstance(expected, inspect.StructType):
            expected = next(field.type for field in expected.fields if field.encode_name == part)
        elif isinstance(expected, inspect.CollectionType):
            expected = expected.item_type
        elif isinstance(expected, inspect.DictType):
            expected = expected.value_type
    return expected

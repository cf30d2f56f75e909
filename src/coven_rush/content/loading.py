"""Reads TOML files into records, and says what is wrong with one in the player's words."""

import difflib
import re
import stat
from ast import literal_eval
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from coven_rush.content.errors import Mistake
from coven_rush.content.file_kinds import wrong_kind
from coven_rush.content.schema import pattern_rule
from coven_rush.content.toml_limits import brief, parsed

DATA = Path(__file__).parent / "data"
LARGEST_FILE_BYTES = 1_000_000
UNMATCHED = "Expected `str` matching regex "
"""How msgspec starts to complain of a string. The pattern follows, as Python writes it."""

T = TypeVar("T")
Table = dict[str, Any]


def read_table(path: Path) -> Table:
    try:
        facts = path.stat()
        # Opening a pipe would wait for ever, and a device has no end.
        if not stat.S_ISREG(facts.st_mode):
            what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a pipe or a device"
            raise Mistake(f"{path}: {what}, where a TOML file should be.")
        if complaint := wrong_kind(path, "a TOML file"):
            raise Mistake(complaint)
        if facts.st_size > LARGEST_FILE_BYTES:
            raise Mistake(f"{path}: larger than the 1 MB limit for a data file.")
        return parsed(path.read_text(encoding="utf-8-sig"), path)
    except FileNotFoundError as error:
        raise Mistake(f"{path}: there is no such file or folder.") from error
    except OSError as error:
        raise Mistake(f"{path}: cannot be read ({error.strerror}).") from error
    except UnicodeDecodeError as error:
        raise Mistake(f"{path}: not UTF-8 text. Save it again as UTF-8.") from error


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
    fault, in_a_key, place = complaint.partition(" - at `key` in `$")
    if not in_a_key:
        fault, _, place = complaint.partition(" - at `$")
    key = place.strip(".`")
    if fault.startswith(UNMATCHED):
        subject = f"each key of {key or 'the file'}" if in_a_key else key
        pattern = literal_eval(fault.removeprefix(UNMATCHED))
        return f"{subject} must be {pattern_rule(pattern)}."
    expected = _type_at(key, inspect.type_info(schema))
    unknown = re.search(r"unknown field `(.*)`", fault, re.DOTALL)
    if unknown and isinstance(expected, inspect.StructType):
        wrong = f"{key}.{brief(unknown[1])}".lstrip(".")
        return f"unknown key {wrong}. {_mend_for(unknown[1], expected, key)}"
    if missing := re.search(r"missing required field `(.*)`", fault):
        return f"missing key {f'{key}.{missing[1]}'.lstrip('.')}. Add it."
    if rule := _rule_for(expected, fault):
        return f"{key} must be {rule}."
    plain_fault = fault.replace("`object`", "table").replace("`", "")
    return f"{key}: {plain_fault}." if key else f"{plain_fault}."


def _rule_for(expected: inspect.Type, fault: str) -> str | None:
    match expected:
        case inspect.LiteralType():
            return f"one of: {', '.join(map(repr, expected.values))}"
        case inspect.BoolType():
            return "true or false, with no quotes"
        case inspect.StrType() if expected.max_length and "of length" in fault:
            return f"from {expected.min_length or 1} to {expected.max_length} characters long"
        case inspect.StrType() if expected.pattern:
            return pattern_rule(expected.pattern)
        case inspect.IntType() | inspect.FloatType() if expected.le is not None:
            number = "a whole number" if isinstance(expected, inspect.IntType) else "a number"
            least = f"above {expected.gt:g} up" if expected.ge is None else f"from {expected.ge:g}"
            unquoted = ", with no quotes" if fault.endswith("got `str`") else ""
            return f"{number} {least} to {expected.le:g}{unquoted}"
        case inspect.CollectionType() if fault.startswith("Expected `array`, got"):
            return "a list, in square brackets"
    return None


def _mend_for(wrong: str, table: inspect.StructType, key: str) -> str:
    """A right key is often typed without the heading of its table."""
    homes = [
        f"[{key}.{field.encode_name}]".replace("[.", "[")
        for field in table.fields
        if isinstance(field.type, inspect.StructType)
        and any(inner.encode_name == wrong for inner in field.type.fields)
    ]
    if homes:
        return f"Put it under {' or '.join(homes)}."
    return suggest(brief(wrong), [field.encode_name for field in table.fields])


def _type_at(key: str, expected: inspect.Type) -> inspect.Type:
    """Follows a dotted key such as `waves.sizes[0]` down from a schema."""
    for part in re.findall(r"\[.*?\]|[^.\[]+", key):
        if isinstance(expected, inspect.StructType):
            expected = next(field.type for field in expected.fields if field.encode_name == part)
        elif isinstance(expected, inspect.CollectionType):
            expected = expected.item_type
        elif isinstance(expected, inspect.DictType):
            expected = expected.value_type
        expected = _given(expected)
    return expected


def _given(expected: inspect.Type) -> inspect.Type:
    """The type of an optional key that is there, since TOML has no way to write None."""
    if isinstance(expected, inspect.UnionType):
        kinds = [kind for kind in expected.types if not isinstance(kind, inspect.NoneType)]
        if len(kinds) == 1:
            return kinds[0]
    return expected

"""Reads TOML files into records, and explains any error in terms that a player can follow."""

import difflib
import re
import stat
from ast import literal_eval
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from coven_rush.content.base_record import pattern_rule
from coven_rush.content.file_type_detection import wrong_kind_message
from coven_rush.content.toml_limits import parse_toml, truncate
from coven_rush.content.user_error import UserError

DATA_FOLDER = Path(__file__).parent / "data"
MAX_FILE_BYTES = 1_000_000
REGEX_ERROR_PREFIX = "Expected `str` matching regex "
"""The start of msgspec's error for a string that fails its pattern. The pattern's repr follows."""

T = TypeVar("T")
TomlTable = dict[str, Any]


def read_table(path: Path) -> TomlTable:
    try:
        status = path.stat()
        # Opening a pipe would wait for ever, and a device has no end.
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise UserError(f"{path}: {what}, where a TOML file should be.")
        if message := wrong_kind_message(path, "a TOML file"):
            raise UserError(message)
        if status.st_size > MAX_FILE_BYTES:
            raise UserError(f"{path}: larger than the 1 MB limit for a data file.")
        return parse_toml(path.read_text(encoding="utf-8-sig"), path)
    except FileNotFoundError as error:
        raise UserError(f"{path}: there is no such file or folder.") from error
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}).") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text. Save it again as UTF-8.") from error


def to_record(table: TomlTable, schema: type[T], source: str | Path) -> T:
    """Checks a table against its schema. `source` is named in any error."""
    try:
        return msgspec.convert(table, schema)
    except msgspec.ValidationError as error:
        raise UserError(f"{source}: {_explain_error(str(error), schema)}") from error


def read_record(path: Path, schema: type[T]) -> T:
    return to_record(read_table(path), schema, path)


def read_folder(folder: Path, schema: type[T]) -> dict[str, T]:
    """Every record in a folder by its file's name, in name order."""
    paths = sorted(folder.glob("[!.]*.toml"), key=lambda path: path.stem)
    return {path.stem: read_record(path, schema) for path in paths}


def merge_tables(base: TomlTable, changes: TomlTable) -> TomlTable:
    """`base` with only the keys that `changes` names replaced."""
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge_tables(base[key], value) if nested else value
    return merged


def diff_tables(defaults: TomlTable, table: TomlTable) -> TomlTable:
    """Only the keys of `table` that differ, which `merge_tables` would put back."""
    return {
        key: diff_tables(defaults[key], value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value != defaults[key]
    }


def suggest(wrong: str, names: list[str]) -> str:
    """A sentence that offers the nearest right name, or all of them if none is near."""
    nearest = difflib.get_close_matches(wrong, names, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from: {', '.join(names)}."


def _explain_error(message: str, schema: type) -> str:
    """Rewrites one of msgspec's validation messages for a player."""
    problem, in_a_key, location = message.partition(" - at `key` in `$")
    if not in_a_key:
        problem, _, location = message.partition(" - at `$")
    key = location.strip(".`")
    if problem.startswith(REGEX_ERROR_PREFIX):
        subject = f"each key of {key or 'the file'}" if in_a_key else key
        pattern = literal_eval(problem.removeprefix(REGEX_ERROR_PREFIX))
        return f"{subject} must be {pattern_rule(pattern)}."
    expected = _type_at(key, inspect.type_info(schema))
    unknown = re.search(r"unknown field `(.*)`", problem, re.DOTALL)
    if unknown and isinstance(expected, inspect.StructType):
        wrong = f"{key}.{truncate(unknown[1])}".lstrip(".")
        return f"unknown key {wrong}. {_advice_for(unknown[1], expected, key)}"
    if missing := re.search(r"missing required field `(.*)`", problem):
        return f"missing key {f'{key}.{missing[1]}'.lstrip('.')}. Add it."
    if rule := _rule_for(expected, problem):
        return f"{key} must be {rule}."
    plain_problem = problem.replace("`object`", "table").replace("`", "")
    return f"{key}: {plain_problem}." if key else f"{plain_problem}."


def _rule_for(expected: inspect.Type, problem: str) -> str | None:
    """What a value of this type must be, in words that can follow `must be`."""
    match expected:
        case inspect.LiteralType():
            return f"one of: {', '.join(map(repr, expected.values))}"
        case inspect.BoolType():
            return "true or false, with no quotes"
        case inspect.StrType() if expected.max_length and "of length" in problem:
            return f"from {expected.min_length or 1} to {expected.max_length} characters long"
        case inspect.StrType() if expected.pattern:
            return pattern_rule(expected.pattern)
        case inspect.IntType() | inspect.FloatType() if expected.le is not None:
            number = "a whole number" if isinstance(expected, inspect.IntType) else "a number"
            least = f"above {expected.gt:g} up" if expected.ge is None else f"from {expected.ge:g}"
            unquoted = ", with no quotes" if problem.endswith("got `str`") else ""
            return f"{number} {least} to {expected.le:g}{unquoted}"
        case inspect.CollectionType() if problem.startswith("Expected `array`, got"):
            return "a list, in square brackets"
    return None


def _advice_for(wrong: str, table: inspect.StructType, key: str) -> str:
    """Advice for an unknown key, which is often a real one typed without its table's heading."""
    headings = [
        f"[{key}.{field.encode_name}]".replace("[.", "[")
        for field in table.fields
        if isinstance(field.type, inspect.StructType)
        and any(inner.encode_name == wrong for inner in field.type.fields)
    ]
    if headings:
        return f"Put it under {' or '.join(headings)}."
    return suggest(truncate(wrong), [field.encode_name for field in table.fields])


def _type_at(key: str, expected: inspect.Type) -> inspect.Type:
    """Follows a dotted key such as `waves.sizes[0]` down from a schema."""
    for part in re.findall(r"\[.*?\]|[^.\[]+", key):
        if isinstance(expected, inspect.StructType):
            expected = next(field.type for field in expected.fields if field.encode_name == part)
        elif isinstance(expected, inspect.CollectionType):
            expected = expected.item_type
        elif isinstance(expected, inspect.DictType):
            expected = expected.value_type
        expected = _unwrap_optional(expected)
    return expected


def _unwrap_optional(expected: inspect.Type) -> inspect.Type:
    """The type of an optional key that is there, since TOML has no way to write None."""
    if isinstance(expected, inspect.UnionType):
        kinds = [kind for kind in expected.types if not isinstance(kind, inspect.NoneType)]
        if len(kinds) == 1:
            return kinds[0]
    return expected

"""Parses TOML, and refuses what is too deep or too large for the code that comes after."""

import re
import tomllib
from pathlib import Path
from typing import Any

from coven_rush.content.user_error import UserError

MAX_DEPTH = 32
MAX_DIGITS = 18
MAX_NUMBER = 10**MAX_DIGITS
MAX_QUOTED_CHARS = 60
KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
OVERLONG_KEY = re.compile(rf"[\n{{,][ \t\[]*+(?:{KEY_PART}){{200}}")
"""Checked before parsing, since a dotted key takes time and memory by its length squared."""
CURLY_QUOTED = re.compile(r"[=\[,] ?[\u2018-\u201e]|[\u2018-\u201e]$")


def parse_toml(text: str, source: str | Path) -> dict[str, Any]:
    """Parses TOML within the limits. `source` is named in any error."""
    if OVERLONG_KEY.search(f"\n{text}"):
        raise _too_deep_error(source)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(
            f"{source}: not valid TOML: {error}.{_quote_error_line(text, error)}"
        ) from error
    except RecursionError as error:
        raise _too_deep_error(source) from error
    except ValueError as error:
        raise UserError(f"{source}: a number in it has more than {MAX_DIGITS} digits.") from error
    _check_limits(table, (), source)
    return table


def truncate(text: str) -> str:
    """Shortens text so that an error message can quote it."""
    return text if len(text) <= MAX_QUOTED_CHARS else f"{text[:MAX_QUOTED_CHARS]}..."


def _check_limits(
    container: dict[str, Any] | list[Any], keys: tuple[object, ...], source: object
) -> None:
    if len(keys) > MAX_DEPTH:
        raise _too_deep_error(source)
    for key, value in container.items() if isinstance(container, dict) else enumerate(container):
        if isinstance(value, (dict, list)):
            _check_limits(value, (*keys, key), source)
        # Every comparison with a NaN is false, so this refuses a NaN too.
        elif isinstance(value, (int, float)) and not abs(value) < MAX_NUMBER:
            name = truncate(".".join(part for part in (*keys, key) if isinstance(part, str)))
            raise UserError(f"{source}: {name} must be a number of at most {MAX_DIGITS} digits.")


def _too_deep_error(source: object) -> UserError:
    return UserError(f"{source}: its tables or lists are nested more than {MAX_DEPTH} deep.")


def _quote_error_line(text: str, error: tomllib.TOMLDecodeError) -> str:
    """Quotes the line at fault as a repr, which shows up a no-break space from a web page."""
    location = re.search(r"at line (\d+), column \d+\)$", str(error))
    line = text.split("\n")[int(location[1]) - 1] if location else ""
    advice = " Put straight quotes round text." if CURLY_QUOTED.search(line) else ""
    return f" The line is {truncate(line)!r}.{advice}" if line else ""

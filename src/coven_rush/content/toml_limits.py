"""Parses TOML, and refuses what is too deep or too large for the code that comes after."""

import re
import tomllib
from pathlib import Path
from typing import Any

from coven_rush.content.errors import Mistake

DEEPEST = 32
MOST_DIGITS = 18
LARGEST_NUMBER = 10**MOST_DIGITS
QUOTED_LETTERS = 60
KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
ENDLESS_KEY = re.compile(rf"[\n{{,][ \t\[]*+(?:{KEY_PART}){{200}}")
"""Looked for first, since parsing a dotted key takes time and memory by its length squared."""
CURLY_QUOTED = re.compile(r"[=\[,] ?[\u2018-\u201e]|[\u2018-\u201e]$")


def parsed(text: str, source: str | Path) -> dict[str, Any]:
    """`source` is named in any complaint."""
    if ENDLESS_KEY.search(f"\n{text}"):
        raise _too_deep(source)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Mistake(f"{source}: not valid TOML: {error}.{_line_at_fault(text, error)}") from error
    except RecursionError as error:
        raise _too_deep(source) from error
    except ValueError as error:
        raise Mistake(f"{source}: a number in it has more than {MOST_DIGITS} digits.") from error
    _check(table, (), source)
    return table


def brief(words: str) -> str:
    """Short enough to quote in a complaint."""
    return words if len(words) <= QUOTED_LETTERS else f"{words[:QUOTED_LETTERS]}..."


def _check(holder: dict[str, Any] | list[Any], keys: tuple[object, ...], source: object) -> None:
    if len(keys) > DEEPEST:
        raise _too_deep(source)
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, (dict, list)):
            _check(value, (*keys, key), source)
        # No comparison holds of a NaN, so it is refused too.
        elif isinstance(value, (int, float)) and not abs(value) < LARGEST_NUMBER:
            name = brief(".".join(part for part in (*keys, key) if isinstance(part, str)))
            raise Mistake(f"{source}: {name} must be a number of at most {MOST_DIGITS} digits.")


def _too_deep(source: object) -> Mistake:
    return Mistake(f"{source}: its tables or lists are nested more than {DEEPEST} deep.")


def _line_at_fault(text: str, error: tomllib.TOMLDecodeError) -> str:
    """As Python would write it, which shows up a no-break space from a web page."""
    place = re.search(r"at line (\d+), column \d+\)$", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    mend = " Put straight quotes round text." if CURLY_QUOTED.search(line) else ""
    return f" The line is {brief(line)!r}.{mend}" if line else ""

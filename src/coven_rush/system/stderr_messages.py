"""Prints warnings to standard error, with the control characters in them escaped."""

import json
import re
import sys
from contextlib import suppress

CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""All that a terminal obeys or that reorders text, but for tabs and new lines."""


def print_warning(message: str) -> None:
    """Never fails, even in a worker, whose standard error is just as it was inherited."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"coven-rush: {escape_controls(message)}", file=sys.stderr)


def escape_controls(text: str) -> str:
    return CONTROL_CHARACTERS.sub(lambda control: json_escape(control[0]), text)


def json_escape(characters: str) -> str:
    """Escapes in JSON's notation, so that a line of JSON is still valid and means the same."""
    return json.dumps(characters)[1:-1]

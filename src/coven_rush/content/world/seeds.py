"""Seeds: their range, picking a random one, and finding one in pasted text."""

import re
import secrets

MAX_SEED = 2**63 - 1
RANDOM_SEED_LIMIT = 1_000_000
"""Keeps a random seed short enough to read off the screen and pass to a friend."""
MAX_PASTE_CHARS = 1000
LABELLED_SEED = re.compile(
    r"""
    \bseed (?: - | (?:\s+is)? [\s:=\#"'`*]* )
    ( \d{1,3} (?:,\d{3})+ | \d+ )
    (?! \w | [.,]\d )  # Not the start of something longer.
    """,
    re.IGNORECASE | re.VERBOSE,
)
BARE_SEED = re.compile(
    r"""
    [\s\#"'`*\u201c\u2018]*
    ( \d{1,3} (?:[,\ \u00a0\u202f]\d{3})+ | \d+ )  # Its thousands may be set apart.
    [\s.,!"'`*\u201d\u2019]*
    """,
    re.VERBOSE,
)


def random_seed() -> int:
    return secrets.randbelow(RANDOM_SEED_LIMIT)


def find_seed(text: str) -> int | None:
    """A whole number by itself or after the word "seed", if it is in range."""
    if len(text) > MAX_PASTE_CHARS:
        return None
    found = BARE_SEED.fullmatch(text) or LABELLED_SEED.search(text)
    if found is None:
        return None
    seed = int("".join(filter(str.isdecimal, found[1])))
    return seed if seed <= MAX_SEED else None

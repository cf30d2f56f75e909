"""Seeds: their range, fresh ones, and finding one in pasted text."""

import re
import secrets

LARGEST_SEED = 2**63 - 1
FRESH_SEEDS = 1_000_000
"""Short enough to read off the screen and pass to a friend."""
LONGEST_PASTE = 1000
AFTER_THE_WORD = re.compile(
    r"""
    \bseed (?: - | (?:\s+is)? [\s:=\#"'`*]* )
    ( \d{1,3} (?:,\d{3})+ | \d+ )
    (?! \w | [.,]\d )  # Not the start of something longer.
    """,
    re.IGNORECASE | re.VERBOSE,
)
ALONE = re.compile(
    r"""
    [\s\#"'`*\u201c\u2018]*
    ( \d{1,3} (?:[,\ \u00a0\u202f]\d{3})+ | \d+ )  # Its thousands may be set apart.
    [\s.,!"'`*\u201d\u2019]*
    """,
    re.VERBOSE,
)


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_SEEDS)


def seed_in(text: str) -> int | None:
    """A whole number by itself or after the word "seed", if it is in range."""
    if len(text) > LONGEST_PASTE:
        return None
    found = ALONE.fullmatch(text) or AFTER_THE_WORD.search(text)
    if found is None:
        return None
    seed = int("".join(filter(str.isdecimal, found[1])))
    return seed if seed <= LARGEST_SEED else None

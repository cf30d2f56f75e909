"""Seeds for a player who has not chosen one."""

import secrets

FRESH_SEEDS = 1_000_000
"""Short enough to read off the screen and pass to a friend."""


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_SEEDS)

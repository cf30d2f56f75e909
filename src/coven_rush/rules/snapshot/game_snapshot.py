"""A whole game's snapshot, and its fingerprint."""

from hashlib import blake2b
from typing import Final

from coven_rush.rules.snapshot.creatures import creature_tables
from coven_rush.rules.snapshot.legends import legend_tables
from coven_rush.rules.snapshot.night import night_tables
from coven_rush.rules.snapshot.witches import witch_tables
from coven_rush.rules.state.game import Game

FINGERPRINT_BYTES: Final = 8


def fingerprint(game: Game) -> str:
    """Sixteen hex digits that change if anything in the game does."""
    return fingerprint_of(snapshot(game))


def fingerprint_of(packed: bytes) -> str:
    return blake2b(packed, digest_size=FINGERPRINT_BYTES).hexdigest()


def snapshot(game: Game) -> bytes:
    tables = night_tables(game) + witch_tables(game) + creature_tables(game) + legend_tables(game)
    return b"".join(tables)

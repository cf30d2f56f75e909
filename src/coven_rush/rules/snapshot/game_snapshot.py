"""A whole game's snapshot, and its fingerprint."""

from hashlib import blake2b
from typing import Final

from librt.strings import BytesWriter

from coven_rush.rules.snapshot.creatures import write_creature_tables
from coven_rush.rules.snapshot.legends import write_legend_tables
from coven_rush.rules.snapshot.night import write_night_tables
from coven_rush.rules.snapshot.party import write_party_tables
from coven_rush.rules.snapshot.witches import write_witch_tables
from coven_rush.rules.state.game import Game

FINGERPRINT_BYTES: Final = 8


def fingerprint(game: Game) -> str:
    """Sixteen hex digits that change if anything in the game does."""
    return fingerprint_of(snapshot(game))


def fingerprint_of(packed: bytes) -> str:
    return blake2b(packed, digest_size=FINGERPRINT_BYTES).hexdigest()


def snapshot(game: Game) -> bytes:
    out = BytesWriter()
    write_night_tables(out, game)
    write_witch_tables(out, game)
    write_creature_tables(out, game)
    write_legend_tables(out, game)
    write_party_tables(out, game)
    return out.getvalue()

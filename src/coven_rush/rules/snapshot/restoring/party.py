"""Restores the party's level, favours, friends and drops."""

from typing import Final

from coven_rush.rules.favours.offers import CARDS
from coven_rush.rules.favours.party_level import buzz_needed
from coven_rush.rules.snapshot.party import DROPS, FAVOURS, FRIENDS, OFFERS, PARTY
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.game import Game

# Buzz is spent a level at a time. Some may be left over when a retuning makes levels cheaper.
MOST_UNSPENT_LEVELS: Final = 100_000


def restore_party(game: Game, reader: RowReader) -> None:
    party = reader.only_row(PARTY)
    game.favour_rng.state = party.pop("favour_dice")
    game.pattern_rng.state = party.pop("pattern_dice")
    set_fields(game, party)
    spendable = game.buzz < buzz_needed(game) * MOST_UNSPENT_LEVELS
    require(spendable, f"its buzz of {game.buzz:g} is far more than a level needs")
    _restore_favours(game, reader)
    game.friends = [row["creature"] for row in reader.rows(FRIENDS)]
    for creature in game.leashed:
        require(creature.id in game.friends, f"creature {creature.id} is leashed but is no friend")
    game.drops = [BassDrop(**row) for row in reader.rows(DROPS)]


def _restore_favours(game: Game, reader: RowReader) -> None:
    names = list(game.favours)
    for row in reader.rows(FAVOURS):
        witch, name = game.witches[row["witch"]], checked_item(names, row["favour"], "favour")
        require(game.favours[name].treat is None, f"witch {witch.id} has kept the treat {name}")
        witch.favours[name] = row["rank"]
    for row in reader.rows(OFFERS):
        witch, name = game.witches[row["witch"]], checked_item(names, row["favour"], "favour")
        require(len(witch.offer) < CARDS, f"witch {witch.id} is offered over {CARDS} favours")
        witch.offer.append(name)

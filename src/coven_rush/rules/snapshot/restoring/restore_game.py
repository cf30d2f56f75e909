"""Restores a whole game from its snapshot and from what never changes in it."""

from typing import Final

from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.rules_content import Fauna
from coven_rush.rules.game_setup import empty_game_with
from coven_rush.rules.island.island import Island
from coven_rush.rules.snapshot.restoring.creatures import restore_creatures
from coven_rush.rules.snapshot.restoring.headliners import restore_headliners
from coven_rush.rules.snapshot.restoring.legends import restore_legends
from coven_rush.rules.snapshot.restoring.night import restore_night
from coven_rush.rules.snapshot.restoring.party import restore_party
from coven_rush.rules.snapshot.restoring.row_reader import RowReader, require
from coven_rush.rules.snapshot.restoring.witches import restore_witches
from coven_rush.rules.snapshot.table_parser import parse_tables
from coven_rush.rules.state.game import Game

MOST_WITCHES: Final = 4


def restore_game(
    packed: bytes,
    *,
    island: Island,
    fauna: Fauna,
    first_tuning: Tuning,
    tuning: Tuning,
    tour: TourNight | None,
) -> Game:
    """Raises a UserError if no night could have had this snapshot. Its message is a clause."""
    try:
        tables = parse_tables(packed)
        witches = tables["witches"].count
        require(1 <= witches <= MOST_WITCHES, f"it must have from 1 to {MOST_WITCHES} witches")
        game = empty_game_with(fauna, island, first_tuning, witches, tour)
        game.tuning = tuning
        reader = RowReader(tables, game)
        restore_night(game, reader)
        restore_creatures(game, reader)
        restore_legends(game, reader)
        restore_witches(game, reader)
        restore_party(game, reader)
        restore_headliners(game, reader)
    except KeyError as error:
        raise UserError(f"it lacks {error}") from error
    except (IndexError, TypeError, ValueError) as error:
        raise UserError(f"its snapshot makes no sense ({error})") from error
    require(not reader.unread, f"it has an unknown table, {' and '.join(reader.unread)}")
    return game

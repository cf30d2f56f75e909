"""A whole game from its snapshot and from what never changes in it."""

from typing import Final

from coven_rush.content.errors import Mistake
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.fauna import Fauna
from coven_rush.rules.island.land import Island
from coven_rush.rules.snapshot.reading import tables_in
from coven_rush.rules.snapshot.restoring.creatures import restore_creatures
from coven_rush.rules.snapshot.restoring.legends import restore_legends
from coven_rush.rules.snapshot.restoring.night import restore_night
from coven_rush.rules.snapshot.restoring.source import Source, require
from coven_rush.rules.snapshot.restoring.witches import restore_witches
from coven_rush.rules.start import empty_game_with
from coven_rush.rules.state.game import Game

MOST_WITCHES: Final = 4


def restored(
    packed: bytes, *, island: Island, fauna: Fauna, first_tuning: Tuning, tuning: Tuning
) -> Game:
    """Raises a Mistake whose words are a clause, if no night could have had this snapshot."""
    try:
        tables = tables_in(packed)
        witches = tables["witches"].count
        require(1 <= witches <= MOST_WITCHES, f"it must have from 1 to {MOST_WITCHES} witches")
        game = empty_game_with(fauna, island, first_tuning, witches)
        game.tuning = tuning
        source = Source(tables, game)
        restore_night(game, source)
        restore_creatures(game, source)
        restore_legends(game, source)
        restore_witches(game, source)
    except KeyError as error:
        raise Mistake(f"it lacks {error}") from error
    except (IndexError, TypeError, ValueError) as error:
        raise Mistake(f"its snapshot makes no sense ({error})") from error
    require(not source.unread, f"it has an unknown table, {' and '.join(source.unread)}")
    return game

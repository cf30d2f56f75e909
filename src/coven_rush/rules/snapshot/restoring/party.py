"""Restores the party's level, favours, drops and headliners."""

from coven_rush.rules.events import NOBODY
from coven_rush.rules.snapshot import party as tables
from coven_rush.rules.snapshot.restoring.creatures import soundsystem_numbered
from coven_rush.rules.snapshot.restoring.row_reader import RowReader, checked_item, set_fields
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, PatternBlow


def restore_party(game: Game, reader: RowReader) -> None:
    party = reader.only_row(tables.PARTY)
    game.favour_rng.state = party.pop("favour_dice")
    game.pattern_rng.state = party.pop("pattern_dice")
    set_fields(game, party)
    names = list(game.favours)
    for row in reader.rows(tables.FAVOURS):
        name = checked_item(names, row["favour"], "favour")
        game.witches[row["witch"]].favours[name] = row["rank"]
    for row in reader.rows(tables.OFFERS):
        game.witches[row["witch"]].offer.append(checked_item(names, row["favour"], "favour"))
    game.friends = [row["creature"] for row in reader.rows(tables.FRIENDS)]
    game.drops = [BassDrop(**row) for row in reader.rows(tables.DROPS)]
    _restore_headliners(game, reader)
    _restore_pattern_blows(game, reader)


def _restore_headliners(game: Game, reader: RowReader) -> None:
    for number, row in enumerate(reader.rows(tables.HEADLINERS)):
        creature, siege = game.creatures[row.pop("creature")], row.pop("siege")
        act = game.acts[game.species[creature.breed.species]]
        headliner = Headliner(game.legends[creature.area], act, number, 0)
        headliner.siege = None if siege == NOBODY else soundsystem_numbered(game, siege)
        set_fields(headliner, row)
        game.headliners.append(headliner)
    for row in reader.rows(tables.SUMMONED):
        checked_item(game.headliners, row["headliner"], "headliner").kin.append(row["creature"])


def _restore_pattern_blows(game: Game, reader: RowReader) -> None:
    for row in reader.rows(tables.PATTERN_BLOWS):
        headliner = checked_item(game.headliners, row.pop("headliner"), "headliner")
        name = checked_item(list(headliner.act.patterns), row.pop("pattern"), "pattern")
        blow = PatternBlow(headliner, name, row["x"], row["y"], row["heading"], row["marked_at"])
        set_fields(blow, row)
        game.pattern_blows.append(blow)
    for row in reader.rows(tables.PATTERN_VICTIMS):
        checked_item(game.pattern_blows, row["blow"], "blow").struck.append(row["creature"])

"""Restores the clock, the soundsystems and the gatecrashers."""

from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.boot import add_speaker
from coven_rush.rules.night.waves import add_soundsystem
from coven_rush.rules.snapshot.night import GATECRASHERS, NIGHT, SOUNDSYSTEMS
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind


def restore_night(game: Game, reader: RowReader) -> None:
    night = reader.only_row(NIGHT)
    game.outcome = checked_item(list(Outcome), night.pop("outcome"), "outcome")
    game.growth_rng.state = night.pop("growth_dice")
    game.roaming_rng.state = night.pop("roaming_dice")
    set_fields(game, night)
    _restore_soundsystems(game, reader)
    _restore_gatecrashers(game, reader)


def _restore_soundsystems(game: Game, reader: RowReader) -> None:
    for row in reader.rows(SOUNDSYSTEMS):
        system = add_speaker(game) if row["area"] == HOME else add_soundsystem(game, row["area"])
        require(row["id"] == system.id, f"soundsystem {row['id']} is out of its turn")
        set_fields(system, row)
    taken = [system.area for system in game.soundsystems]
    require(taken == game.island.route[: len(taken)], "its soundsystems are off the route")
    require(game.waves <= len(taken), "it has more waves than soundsystems")


def _restore_gatecrashers(game: Game, reader: RowReader) -> None:
    taken = [system.area for system in game.soundsystems]
    bands: dict[int, Gatecrash] = {}
    for row in reader.rows(GATECRASHERS):
        number, level = row.pop("band"), Level(row.pop("level"))
        astray = level is Level.LEGEND or row["origin"] == HOME or row["area"] not in taken
        require(not astray, f"no such gatecrasher could be bound for area {row['area']}")
        if number not in bands:
            kind = GatecrashKind(row["kind"])
            bands[number] = Gatecrash(row["area"], row["origin"], row["gate"], kind, [])
            set_fields(bands[number], row)
        bands[number].levels.append(level)
    game.gatecrashes = list(bands.values())

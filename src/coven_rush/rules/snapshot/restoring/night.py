"""The clock, the soundsystems and the gatecrashers."""

from coven_rush.rules.island.land import HOME
from coven_rush.rules.night.boot import add_speaker
from coven_rush.rules.night.waves import add_soundsystem
from coven_rush.rules.snapshot.night import GATECRASHERS, NIGHT, SOUNDSYSTEMS
from coven_rush.rules.snapshot.restoring.source import Source, fill, one_of, require
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.party import Gatecrash


def restore_night(game: Game, source: Source) -> None:
    night = source.only_row(NIGHT)
    game.outcome = one_of(list(Outcome), night.pop("outcome"), "outcome")
    game.growth_dice.state = night.pop("growth_dice")
    game.roaming_dice.state = night.pop("roaming_dice")
    fill(game, night)
    _restore_soundsystems(game, source)
    _restore_gatecrashers(game, source)


def _restore_soundsystems(game: Game, source: Source) -> None:
    for row in source.rows(SOUNDSYSTEMS):
        system = add_speaker(game) if row["area"] == HOME else add_soundsystem(game, row["area"])
        require(row["id"] == system.id, f"soundsystem {row['id']} is out of its turn")
        fill(system, row)
    taken = [system.area for system in game.soundsystems]
    require(taken == game.island.route[: len(taken)], "its soundsystems are off the route")
    require(game.waves <= len(taken), "it has more waves than soundsystems")


def _restore_gatecrashers(game: Game, source: Source) -> None:
    bands, taken = game.gatecrashes, [system.area for system in game.soundsystems]
    for row in source.rows(GATECRASHERS):
        level = Level(row.pop("level"))
        astray = level is Level.LEGEND or row["origin"] == HOME or row["area"] not in taken
        require(not astray, f"no such gatecrasher could be bound for area {row['area']}")
        if not bands or bands[-1].area != row["area"]:
            bands.append(Gatecrash(row["area"], row["origin"], []))
            fill(bands[-1], row)
        bands[-1].levels.append(level)

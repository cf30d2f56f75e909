"""Snapshot tables of the clock, the soundsystems and the gatecrashers."""

from typing import Final

from librt.strings import BytesWriter

from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.soundsystem import Soundsystem

NIGHT: Final = SnapshotTable(
    "night",
    "steps:i stepped_off_at:i boot_done_at:i dawn_at:i party_over_at:i outcome:b stars:b "
    "boot_gone:i countdown_gone:i hurrying:? waves:i growth_dice:i roaming_dice:i",
)
SOUNDSYSTEMS: Final = SnapshotTable(
    "soundsystems",
    "id:i area:i health:d rose_at:i hit_at:i besieged:? besieged_at:i baby_home_at:i",
)
# Rows with the same `band` come together. Two raids may be alike in all else.
GATECRASHERS: Final = SnapshotTable(
    "gatecrashers", "band:i area:i origin:i gate:i kind:b level:b due_at:i"
)


def write_night_tables(out: BytesWriter, game: Game) -> None:
    systems = game.speakers + game.soundsystems
    gatecrashers = [
        GATECRASHERS.pack(number, band.area, band.origin, band.gate, band.kind, level, band.due_at)
        for number, band in enumerate(game.gatecrashes)
        for level in band.levels
    ]
    NIGHT.write(out, [_night(game)])
    SOUNDSYSTEMS.write(out, [_soundsystem(system) for system in systems])
    GATECRASHERS.write(out, gatecrashers)


# The rows below keep the order of their tables' fields, a few to a line.
# fmt: off
def _soundsystem(system: Soundsystem) -> bytes:
    return SOUNDSYSTEMS.pack(
        system.id, system.area, system.health, system.rose_at, system.hit_at,
        system.besieged, system.besieged_at, system.baby_home_at,
    )


def _night(game: Game) -> bytes:
    return NIGHT.pack(
        game.steps, game.stepped_off_at, game.boot_done_at, game.dawn_at, game.party_over_at,
        list(Outcome).index(game.outcome), game.stars,
        game.boot_gone, game.countdown_gone, game.hurrying, game.waves,
        game.growth_rng.state, game.roaming_rng.state,
    )
# fmt: on

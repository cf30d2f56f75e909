"""Short nights on small islands, and ways to spoil their files."""

import struct
import zlib
from contextlib import closing
from datetime import datetime
from functools import cache
from pathlib import Path

import msgspec

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.population import populate
from coven_rush.rules.game_setup import empty_game, new_game
from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.snapshot.table_parser import field_codes, parse_tables
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Outcome
from coven_rush.rules.step import step
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.storage.nights.container_format import RECORDING, SAVE, encode_block, read_blocks
from coven_rush.storage.nights.night_header import stored_header
from coven_rush.storage.nights.recorder import Recorder
from coven_rush.storage.nights.save_format import make_save
from coven_rush.tools.simulation import Simulation
from coven_rush.ui.bedroom.saved_nights import SavedNightList

SAMPLES = Path(__file__).parents[1] / "samples"
BRIEF = (
    "island.areas=32",
    "boot.ring_s=2",
    "waves.interval_s=8",
    "waves.gatecrashers_per_wave=1",
    "waves.gatecrasher_delay_s=3",
    "growth.first_young=2",
)


@cache
def brief_tuning():
    return load_tuning("rush", None, BRIEF)


@cache
def _island(seed):
    return new_game(seed, brief_tuning(), current_content()).island


def brief_game(seed=1, witches=1):
    game = empty_game(_island(seed), brief_tuning(), current_content(), witches)
    populate(game)
    update_activation(game)
    return game


def play(night, until_step, stepper=step):
    night.last_step = until_step
    list(night.run(stepper))
    assert night.faults == []
    return night


def recorder_for(path, game):
    return closing(Recorder(lambda: path, game, stored_header(game), lambda chore: chore()))


def record(path, until_step, bot="skilled", witches=1):
    night = Simulation(brief_game(witches=witches), bot)
    night.enable_checkpoints()
    with recorder_for(path, night.game) as recorder:
        return play(night, until_step, recorder.step)


def save(path, night):
    path.write_bytes(make_save(night.game, checkpoint=night.checkpoint).encode())
    return path


def saved_night(seed=123, waves=7, seconds=750.0):
    """A line of the bedroom's list, with no file behind it."""
    saved_at = datetime(2026, 10, 31, 23, 50)
    return SavedNight(Path(f"{seed}.save"), seed, waves, seconds, saved_at, party_over=False)


def saves_of(*nights):
    return SavedNightList(nights, delete=lambda night: True)


def blocks_of(path, format):
    blocks = read_blocks(path, format).blocks
    return [msgspec.msgpack.decode(zlib.decompress(block.data)) for block in blocks]


def forge(path, format, blocks):
    """With sound checksums, as someone who has read the format would."""
    path.write_bytes(format.header() + b"".join(map(encode_block, blocks)))
    return path


def with_table(snapshot, name, change):
    """`change` alters the codes of the table's fields, and its rows."""
    packed = []
    for stored in parse_tables(snapshot).values():
        table, rows, codes = stored.table, stored.rows(), field_codes(stored.table)
        if table.name == name:
            change(codes, rows)
            table = SnapshotTable(
                name, " ".join(f"{field}:{code}" for field, code in codes.items())
            )
        layout = struct.Struct("<" + "".join(codes.values()))
        packed.append(table.encode([layout.pack(*(row[field] for field in codes)) for row in rows]))
    return b"".join(packed)


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :]


def from_a_newer_game(data, format):
    return format._replace(version=format.version + 1).header() + data[len(format.header()) :]


def _busy_night():
    """Stopped at a step when few of its tables are empty."""
    night = Simulation(brief_game(), "champion")
    game = night.game
    witch = game.witches[0]
    while not (game.waves and witch.on_ground):
        play(night, game.steps + 1)
    grant_buff(game, witch, "stag")
    for species in ("hare", "fox"):
        friend = scene_setup.add_creature(game, species, Level.YOUNG, witch.x, witch.y, State.HAPPY)
        scene_setup.leash(game, witch, friend)
    scene_setup.place_sigil(game, witch, witch.x, witch.y)
    scene_setup.add_creature(game, "owl", Level.ADULT, witch.x + 18, witch.y)
    night = Simulation(game, "champion")
    night.enable_checkpoints()
    while not (game.letters and game.shots):
        assert game.outcome is Outcome.RUNNING
        play(night, game.steps + 1)
    return night


def refresh():
    """Writes the samples of a new format version. Those of older ones are never rewritten."""
    if not (recording := SAMPLES / f"format-{RECORDING.version}.recording").exists():
        record(recording, until_step=1400, bot="champion")
    if not (saved := SAMPLES / f"format-{SAVE.version}.save").exists():
        save(saved, _busy_night())

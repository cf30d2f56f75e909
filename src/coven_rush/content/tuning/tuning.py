"""The whole tuning, and the order in which a pace, a file and flags override its defaults."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import (
    DATA_FOLDER,
    TomlTable,
    merge_tables,
    read_table,
    suggest,
    to_record,
)
from coven_rush.content.tuning import creatures, night
from coven_rush.content.tuning import island as island_tuning
from coven_rush.content.tuning import witch as witch_tuning
from coven_rush.content.tuning.drop import DropTuning, FavourTuning, OpeningTuning
from coven_rush.content.tuning.favour_effects import FavourEffectTuning
from coven_rush.content.tuning.legends import HeadlinerTuning, LegendTuning
from coven_rush.content.tuning.twists import GustTuning, IceTuning, VentTuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.buffs import Modifiers

REMOVED_KNOBS = [("afterparty", "slows_time")]
"""Players' files may still name these, and must not be told that they are misspelt."""


class Tuning(DataRecord):
    island: island_tuning.IslandTuning
    coast: island_tuning.CoastTuning
    home: island_tuning.HomeTuning
    route: island_tuning.RouteTuning
    lakes: island_tuning.LakeTuning
    ice: IceTuning
    gusts: GustTuning
    vents: VentTuning

    boot: night.BootTuning
    waves: night.WaveTuning
    growth: night.GrowthTuning
    soundsystems: night.SoundsystemTuning
    recovery: night.RecoveryTuning
    ley_line: night.LeyLineTuning
    dawn: night.DawnTuning
    afterparty: night.AfterpartyTuning
    first_night: night.FirstNightTuning
    stepping: night.SteppingTuning

    witch: witch_tuning.WitchTuning
    blink: witch_tuning.BlinkTuning
    hits: witch_tuning.HitTuning
    knockout: witch_tuning.KnockoutTuning
    letters: witch_tuning.LetterTuning
    leash: witch_tuning.LeashTuning
    load: witch_tuning.LoadTuning
    buffs: witch_tuning.BuffTuning
    buff_caps: Modifiers
    drop: DropTuning
    favours: FavourTuning
    favour_effects: FavourEffectTuning
    openings: OpeningTuning

    levels: creatures.LevelsTuning
    meters: creatures.MeterTuning
    roaming: creatures.RoamingTuning
    fights: creatures.FightTuning
    legends: LegendTuning
    headliners: HeadlinerTuning


class TuningLayer(NamedTuple):
    """Some knobs to change, and the file or flag that they came from."""

    source: str
    knobs: TomlTable


def load_tuning(
    pace: str = "classic", file: Path | None = None, settings: Sequence[str] = ()
) -> Tuning:
    """The shipped figures, overridden by the pace, then the file, then each `a.b=value`."""
    return with_layers(pace_tuning(pace), players_layers(file, settings))


@cache
def pace_tuning(pace: str) -> Tuning:
    paces = {path.stem: path for path in sorted((DATA_FOLDER / "paces").glob("*.toml"))}
    if pace not in paces:
        raise UserError(f"There is no pace called {pace}. {suggest(pace, list(paces))}")
    table: TomlTable = {}
    for path in sorted((DATA_FOLDER / "tuning").glob("*.toml")):
        table = merge_tables(table, read_table(path))
    shipped = to_record(table, Tuning, DATA_FOLDER / "tuning")
    return with_layers(shipped, [TuningLayer(str(paces[pace]), read_table(paces[pace]))])


def with_layers(tuning: Tuning, layers: Sequence[TuningLayer]) -> Tuning:
    for source, knobs in layers:
        _refuse_removed_knobs(knobs, source)
        # Checked at every layer, so that an error names the one at fault.
        tuning = to_record(merge_tables(to_builtins(tuning), knobs), Tuning, source)
    return tuning


def players_layers(file: Path | None, settings: Sequence[str]) -> list[TuningLayer]:
    """Those of `--tuning`, and then of each `--set`."""
    layers = [] if file is None else [TuningLayer(str(file), read_table(file))]
    for setting in settings:
        flag = f"--set {' '.join(setting.split())}"
        try:
            knobs = tomllib.loads(setting)
        except (ValueError, RecursionError):
            knobs = {}
        if not knobs:
            raise UserError(f"{flag}: write a knob and a number, as in waves.loss_penalty_s=45.")
        layers.append(TuningLayer(flag, knobs))
    return layers


def _refuse_removed_knobs(changes: TomlTable, source: str) -> None:
    for table, knob in REMOVED_KNOBS:
        if isinstance(changes.get(table), dict) and knob in changes[table]:
            advice = "Leave it out." if source.startswith("--set") else "Delete its line."
            raise UserError(f"{source}: {table}.{knob} is no longer a knob. {advice}")

import msgspec
import pytest
from support.sample_nights import SAMPLES, blocks_of, forge, with_table

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Intent
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.table_parser import parse_tables
from coven_rush.rules.step import step
from coven_rush.storage.decoded_night import DecodedNight
from coven_rush.storage.migration_to_4 import (
    CLASSIC_FIGURES,
    FIRST_RUSH_FIGURES,
    LATER_RUSH_FIGURES,
)
from coven_rush.storage.migrations import migrate
from coven_rush.storage.nights.container_format import RECORDING, SAVE, DamagedFileError
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.nights.save_format import open_save

SAVE_3 = SAVE._replace(version=3)
INTERVAL, BOOT = ("waves", "interval_s"), ("boot", "ring_s")


@pytest.fixture
def blocks():
    return blocks_of(SAMPLES / "format-3.save", SAVE)


@pytest.fixture
def opened(tmp_path, blocks):
    """Opens `blocks`, with these figures in its tuning."""

    def open_with(figures):
        for (table, knob), figure in figures.items():
            blocks[1]["tuning"][table][knob] = figure
        return open_save(forge(tmp_path / "night.save", SAVE_3, blocks)).game

    return open_with


def keys_of(table, prefix=""):
    keys = {prefix + key for key in table}
    for key, value in table.items():
        if isinstance(value, dict):
            keys |= keys_of(value, f"{prefix}{key}.")
    return keys


def fields_of(packed):
    tables = parse_tables(packed).items()
    return {f"{name}.{field}" for name, stored in tables for field in stored.table.fields.split()}


def switches_of(tuning):
    tables = (tuning.drop, tuning.favours, tuning.openings, tuning.recovery)
    return {table.enabled for table in tables} | {bool(tuning.headliners.waves)}


def test_an_older_save_is_given_every_knob_and_every_field(blocks):
    """A buff's cap has a default, so a missing one would not keep the save from opening."""
    _, header, progress = blocks
    migrate(DecodedNight(header, progress, []), 3)
    assert keys_of(header["tuning"]) == keys_of(msgspec.to_builtins(load_tuning()))
    today = snapshot(open_save(SAMPLES / "format-3.save").game)
    assert fields_of(progress["still"]["snapshot"]) == fields_of(today)
    assert fields_of(progress["bookmark"]["snapshot"]) == fields_of(today)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_rush_night_gains_todays_rules_and_content(version):
    game, content = open_save(SAMPLES / f"format-{version}.save").game, current_content()
    assert switches_of(game.tuning) == {True}
    acts = {name: act for name, act in content.acts.items() if name in game.species}
    assert len(acts) == 5
    assert (game.fauna.favours, game.fauna.acts) == (content.favours, acts)
    assert game.fauna.attacks["pincer"].answer == "break-the-pack"
    assert len(game.friends) == 2
    assert game.friends == sorted(creature.id for creature in game.leashed)


@pytest.mark.parametrize(
    ("figures", "rush"),
    [
        (CLASSIC_FIGURES, False),
        (CLASSIC_FIGURES | {INTERVAL: 60}, False),
        (CLASSIC_FIGURES | {INTERVAL: 60, BOOT: 60}, False),
        (FIRST_RUSH_FIGURES, True),
        (FIRST_RUSH_FIGURES | {INTERVAL: 300}, True),
        (LATER_RUSH_FIGURES, True),
        (LATER_RUSH_FIGURES | {INTERVAL: 300, BOOT: 300}, True),
    ],
)
def test_its_pace_is_told_whatever_few_knobs_she_set_and_those_are_kept(opened, figures, rush):
    tuning = opened(figures).tuning
    assert switches_of(tuning) == {rush}
    assert (tuning.waves.interval_s, tuning.boot.ring_s) == (figures[INTERVAL], figures[BOOT])


def add_waves(blocks, waves):
    route = blocks[1]["island"]["route"]

    def add_soundsystems(codes, rows):
        rows += [rows[-1] | {"id": len(rows) + n, "area": route[n + 1]} for n in range(waves - 1)]

    keyframe = blocks[2]["still"]
    packed = with_table(keyframe["snapshot"], "soundsystems", add_soundsystems)
    keyframe["snapshot"] = with_table(packed, "night", lambda _, rows: rows[0].update(waves=waves))


@pytest.mark.parametrize(
    ("figures", "waves", "owed"),
    [(LATER_RUSH_FIGURES, 19, 9), (LATER_RUSH_FIGURES, 30, 10), (CLASSIC_FIGURES, 19, 0)],
)
def test_she_is_owed_favours_for_the_waves_of_rush_behind_her(opened, blocks, figures, waves, owed):
    add_waves(blocks, waves)
    game = opened(figures)
    step(game, [Intent()])
    assert (game.party_level, len(game.witches[0].offer)) == (owed, 3 if owed else 0)


def test_a_quests_buff_rises_to_the_rank_that_it_would_come_at_today(opened):
    classic, rush = (opened(pace).witches[0] for pace in (CLASSIC_FIGURES, LATER_RUSH_FIGURES))
    assert (classic.modifiers.pierces, rush.modifiers.pierces) == (1, 3)


def test_rush_gains_room_for_ranks_except_under_a_cap_of_her_own(opened):
    own = {("buff_caps", "pierces"): 1}
    classic, rush = (opened(pace | own).tuning for pace in (CLASSIC_FIGURES, LATER_RUSH_FIGURES))
    assert rush.buff_caps.extra_letters > classic.buff_caps.extra_letters == 1
    assert rush.buff_caps.pierces == 1


def test_the_next_headliners_wave_wakes_it(opened, blocks):
    add_waves(blocks, 19)
    game = opened(LATER_RUSH_FIGURES)
    scene_setup.land_wave(game)
    assert game.headliner_up


def test_an_older_recording_is_watched_without_what_nobody_in_it_had():
    playback = Playback(open_recording(SAMPLES / "format-3.recording"))
    assert switches_of(playback.game.tuning) == {False}
    playback.seek_keyframe(playback.recording.end)
    assert (playback.game.party_level, playback.game.steps) == (0, playback.recording.end)


def test_a_friend_keeps_its_place_from_one_keyframe_to_the_next():
    header, *segments = blocks_of(SAMPLES / "format-3.recording", RECORDING)
    for segment, leashed in ((segments[0], [9]), (segments[-1], [4, 9])):
        held = [{"witch": 0, "id": id, "is_relic": False} for id in leashed]
        keyframe = segment["still"]
        keyframe["snapshot"] = with_table(
            keyframe["snapshot"], "stacks", lambda _, rows, held=held: rows.extend(held)
        )
    migrate(DecodedNight(header, None, segments), 3)
    rows = parse_tables(segments[-1]["still"]["snapshot"])["friends"].rows()
    friends = [row["creature"] for row in rows]
    assert (friends[0], 4 in friends) == (9, True)


@pytest.mark.parametrize(
    ("table", "change"),
    [
        ("buffs", lambda codes, rows: rows[0].update(species=999)),
        ("night", lambda codes, rows: rows.clear()),
        ("night", lambda codes, rows: codes.update(waves="d")),
        ("stacks", lambda codes, rows: codes.pop("is_relic")),
    ],
)
def test_a_snapshot_that_cannot_be_converted_is_damaged(opened, blocks, table, change):
    keyframe = blocks[2]["still"]
    keyframe["snapshot"] = with_table(keyframe["snapshot"], table, change)
    with pytest.raises(DamagedFileError):
        opened(LATER_RUSH_FIGURES)

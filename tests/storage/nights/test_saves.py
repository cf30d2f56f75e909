import math
import zlib

import pytest
from hypothesis import given, settings, strategies
from support.game_comparison import differences
from support.sample_nights import (
    SAMPLES,
    blocks_of,
    brief_game,
    flipped,
    forge,
    from_a_newer_game,
    play,
    save,
    with_table,
)

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.user_error import UserError
from coven_rush.rules.intent import Intent, Retune
from coven_rush.rules.is_compiled import is_compiled
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.step import step
from coven_rush.storage.nights.container_format import CHECKSUM, SAVE, SIZES, NewerFormatError
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.save_format import open_save, read_summary
from coven_rush.tools.simulation import Simulation

SAMPLE = SAMPLES / f"format-{SAVE.version}.save"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.save"


@pytest.fixture
def blocks():
    """The sample's summary, header and progress, as plain tables."""
    return blocks_of(SAMPLE, SAVE)


def error_on_opening(path):
    with pytest.raises(UserError) as caught:
        open_save(path)
    assert str(path) in str(caught.value)
    return str(caught.value)


def alter_table(blocks, name, change):
    keyframe = blocks[2]["still"]
    keyframe["snapshot"] = with_table(keyframe["snapshot"], name, change)


@pytest.mark.parametrize("bot", ["idle", "novice", "skilled", "champion"])
@settings(max_examples=4, deadline=None, derandomize=True, database=None)
@given(
    seed=strategies.integers(1, 3),
    witches=strategies.integers(1, 2),
    stops=strategies.lists(strategies.integers(0, 1500), min_size=2, max_size=2, unique=True),
)
def test_resuming_is_the_same_as_never_stopping(tmp_path_factory, bot, seed, witches, stops):
    path = tmp_path_factory.mktemp("saves") / "night.save"
    unbroken, broken = (Simulation(brief_game(seed, witches), bot) for _ in range(2))
    for stop in sorted(stops):
        broken.enable_checkpoints()
        game, checkpoint = open_save(save(path, play(broken, stop)))
        assert is_compiled() or differences(play(unbroken, stop).game, game) == []
        broken = Simulation(game, bot, checkpoint=checkpoint)
    end = max(stops) + 200
    assert fingerprint(play(broken, end).game) == fingerprint(play(unbroken, end).game)


def test_a_saved_island_is_the_one_that_was_planned(path):
    simulation = Simulation(brief_game(), "idle")
    planned, opened = simulation.game.island, open_save(save(path, simulation)).game.island
    for part in ("areas", "route", "departure", "relics", "ring", "treehouse", "beach_width"):
        assert getattr(opened, part) == getattr(planned, part)
    places = [(x * 37.0, y * 41.0) for x in range(-20, 20) for y in range(-20, 20)]
    assert [opened.area_at(*at) for at in places] == [planned.area_at(*at) for at in places]
    assert [opened.inland(*at) for at in places] == [planned.inland(*at) for at in places]


def test_a_retuned_night_keeps_its_new_knobs_and_its_old_breeds(path):
    simulation = Simulation(brief_game(), "idle")
    game, health = simulation.game, simulation.game.creatures[-1].breed.health
    step(game, [Intent()], [Retune(with_value(game.tuning, "levels.young.health", 999.0))])
    opened = open_save(save(path, simulation)).game
    assert (opened.tuning, opened.creatures[-1].breed.health) == (game.tuning, health)


def test_a_night_keeps_switches_and_lists_that_were_retuned(path):
    simulation = Simulation(brief_game(), "idle")
    tuning = with_value(simulation.game.tuning, "drop.enabled", False)
    tuning = with_value(tuning, "headliners.waves", (2, 5))
    step(simulation.game, [Intent()], [Retune(tuning)])
    saved = save(path, simulation)
    assert open_save(saved).game.tuning == tuning
    retuned = {"drop": {"enabled": False}, "headliners": {"waves": [2, 5]}}
    assert blocks_of(saved, SAVE)[2]["still"]["retuned"] == retuned


@pytest.mark.parametrize("version", range(1, SAVE.version + 1))
def test_the_sample_of_each_version_opens_and_plays_on(version):
    sample = SAMPLES / f"format-{version}.save"
    summary, (game, checkpoint) = read_summary(sample), open_save(sample)
    check_art_installed(game, sample)
    assert (game.steps, game.waves) == (summary.steps, summary.waves)
    simulation = play(Simulation(game, checkpoint.bot, checkpoint=checkpoint), summary.steps + 120)
    assert simulation.game.steps == summary.steps + 120
    assert simulation.game.tuning.waves.interval_s == 8


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda codes, rows: codes.pop("threw_at"), "witches lacks the field threw_at:i"),
        (lambda codes, rows: codes.update(threw_at="q"), "unknown field, threw_at:q"),
    ],
)
def test_a_table_with_other_fields_is_refused(path, blocks, change, cause):
    alter_table(blocks, "witches", change)
    assert cause in error_on_opening(forge(path, SAVE, blocks))


def test_a_snapshot_that_lacks_a_table_is_refused(path, blocks):
    keyframe = blocks[2]["still"]
    keyframe["snapshot"] = keyframe["snapshot"].rpartition(b"slowed_time 1 ")[0]
    assert "lacks the table slowed_time" in error_on_opening(forge(path, SAVE, blocks))


def test_a_save_opens_with_an_attack_that_a_pack_may_not_have(path, blocks):
    blocks[1]["fauna"]["attacks"]["legend-lob"]["lasts_s"] = 3600
    assert open_save(forge(path, SAVE, blocks)).game.fauna.attacks["legend-lob"].lasts_s == 3600


def test_bots_whose_checkpoint_leads_elsewhere_start_afresh_from_the_save(path, blocks):
    blocks[2]["bookmark"]["recollections"][0]["stick"] = [1.0, -1.0]
    game, checkpoint = open_save(forge(path, SAVE, blocks))
    simulation = Simulation(game, checkpoint.bot, checkpoint=checkpoint)
    assert (simulation.game, simulation.checkpoint) == (game, None)


def test_a_night_whose_pack_is_missing_can_be_run_but_is_not_shown(path, blocks):
    blocks[1]["island"]["areas"][3]["type"] = "salt-marsh"
    blocks[1]["fauna"]["species"].append(blocks[1]["fauna"]["species"][0] | {"name": "curlew"})
    blocks[1]["fauna"]["favours"]["kazoo"] = blocks[1]["fauna"]["favours"]["reverb"]
    game = open_save(forge(path, SAVE, blocks)).game
    with pytest.raises(
        UserError, match="the area type salt-marsh, the species curlew, the favour kazoo"
    ):
        check_art_installed(game, path)


def test_a_save_is_refused_wherever_it_is_cut_or_a_bit_is_flipped(path):
    whole = SAMPLE.read_bytes()
    for place in [*range(100), *range(100, len(whole), 499), len(whole) - 1]:
        for damaged in (whole[:place], flipped(whole, place)):
            path.write_bytes(damaged)
            assert "damaged" in error_on_opening(path)


def test_a_newer_save_is_refused_by_name(path):
    path.write_bytes(from_a_newer_game(SAMPLE.read_bytes(), SAVE))
    with pytest.raises(NewerFormatError, match=rf"newer Coven Rush \(format {SAVE.version + 1},"):
        open_save(path)


def test_other_files_are_refused_as_what_they_are(path):
    assert "no such file" in error_on_opening(path)
    assert "no such file" in error_on_opening(path.parent)
    assert "this is a recording" in error_on_opening(SAMPLES / "format-1.recording")
    path.write_bytes(b"")
    assert "empty" in error_on_opening(path)


@pytest.mark.parametrize(("stated_size", "cause"), [(64_000_001, "64 MB"), (100, "damaged")])
def test_a_save_that_unpacks_too_far_is_refused(path, blocks, stated_size, cause):
    stored = zlib.compress(b"\xc6\x04\x00\x00\x00" + bytes(5_000_000))
    block = SIZES.pack(len(stored), stated_size) + stored
    start = forge(path, SAVE, blocks[:2]).read_bytes()
    path.write_bytes(start + block + CHECKSUM.pack(zlib.crc32(block)))
    assert cause in error_on_opening(path)


def test_too_many_areas_are_refused(path, blocks):
    blocks[1]["island"]["areas"] *= 160
    assert "5,000 areas" in error_on_opening(forge(path, SAVE, blocks))


@pytest.mark.parametrize(
    ("table", "field", "value", "cause"),
    [
        ("creatures", "x", math.nan, "creatures.x is nan"),
        ("creatures", "area", -1, "creatures.area is -1, but must be from 0 to 32"),
        ("creatures", "activity", 99, "99 is not a valid Activity"),
        ("creatures", "state", 2, "sigils do not match"),
        ("awake", "stride", 0, "awake.stride"),
        ("awake", "quarry", 30_000, "no creature 10000"),
        ("night", "waves", 30, "more waves than soundsystems"),
        ("night", "roaming_dice", 0, "night.roaming_dice"),
        ("modifiers", "extra_letters", 1e8, "modifiers.extra_letters"),
        ("witches", "x", 90_000.0, "out at sea"),
        ("witches", "aim_x", math.inf, "witches.aim_x"),
    ],
)
def test_an_altered_snapshot_is_refused_with_its_cause(path, blocks, table, field, value, cause):
    alter_table(blocks, table, lambda codes, rows: rows[0].update({field: value}))
    assert cause in error_on_opening(forge(path, SAVE, blocks))


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda header: header["tuning"]["waves"].update(interval_s=0), "waves.interval_s"),
        (lambda header: header["tuning"]["dawn"].pop("respite_share"), "dawn.respite_share"),
        (lambda header: header["island"].update(coast_radius=9e4), "coast"),
        (lambda header: header["island"]["route"].append(7), "route"),
        (lambda header: header["fauna"]["attacks"].pop("legend-lob"), "legend-lob"),
        (lambda header: header["fauna"]["buffs"].clear(), "buff"),
        (lambda header: header.pop("island"), "island"),
    ],
)
def test_an_altered_header_is_refused_with_its_cause(path, blocks, alter, cause):
    alter(blocks[1])
    assert cause in error_on_opening(forge(path, SAVE, blocks))

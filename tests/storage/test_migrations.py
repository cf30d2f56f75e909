import pytest
from support.sample_nights import SAMPLES, blocks_of, forge

from coven_rush.content.user_error import UserError
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.snapshot.table_parser import parse_tables
from coven_rush.storage.decoded_night import DecodedNight, add_fields
from coven_rush.storage.nights.container_format import RECORDING, SAVE, DamagedFileError
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.nights.save_format import make_save, open_save, unpack_save
from coven_rush.storage.nights.save_slots import SaveSlot

SAVE_1, SAVE_2 = SAVE._replace(version=1), SAVE._replace(version=2)
RECORDING_2 = RECORDING._replace(version=2)
TIME_SLOWS = {"afterparty": {"slows_time": True}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night"


def sample(format):
    today = SAVE if format.magic == SAVE.magic else RECORDING
    return blocks_of(SAMPLES / f"format-{format.version}.{format.noun}", today)


def figures_of_newer_rules(tuning):
    return (
        tuning.buffs.backward_cone_deg,
        tuning.dawn.respite_share,
        tuning.leash.body_reach_share,
        tuning.leash.crowded_out_m,
        tuning.soundsystems.most_damage_per_s,
    )


def switch_newer_rules_off(knobs):
    """As version 2 did when it went on from a save of version 1."""
    knobs["afterparty"]["slows_time"] = True
    knobs["buffs"]["backward_cone_deg"] = 0.0
    knobs["dawn"]["respite_share"] = 0.0
    knobs["leash"] |= {"body_reach_share": 0.0, "crowded_out_m": 0.0}
    knobs["soundsystems"]["most_damage_per_s"] = 1_000_000.0


@pytest.mark.parametrize("version", range(1, SAVE.version))
def test_an_older_save_is_resumed_and_kept_as_the_previous_copy(tmp_path, version):
    older = (SAMPLES / f"format-{version}.save").read_bytes()
    slot, warnings = SaveSlot.for_file(tmp_path / "autosave.save"), []
    slot.latest.write_bytes(older)
    game = slot.resume(warnings.append, locked=True).game
    slot.write(make_save(game), warnings.append)
    assert (warnings, slot.previous.read_bytes()) == ([], older)
    assert fingerprint(open_save(slot.latest).game) == fingerprint(game)


def test_a_version_1_save_plays_by_todays_rules():
    game, progress = unpack_save(SAMPLES / "format-1.save")
    assert figures_of_newer_rules(game.tuning) == (90, 1, 0.6, 40, 50)
    assert progress.dreams_seen == ()


def test_a_version_1_save_keeps_the_knobs_that_it_has(path):
    blocks = sample(SAVE_1)
    blocks[1]["tuning"]["legends"]["siege_share"] = 0.2
    assert open_save(forge(path, SAVE_1, blocks)).game.tuning.legends.siege_share == 0.2


def test_a_night_begun_in_version_1_and_saved_in_version_2_plays_by_todays_rules(path):
    blocks = sample(SAVE_2)
    switch_newer_rules_off(blocks[1]["tuning"])
    tuning = open_save(forge(path, SAVE_2, blocks)).game.tuning
    assert figures_of_newer_rules(tuning) == (90, 1, 0.6, 40, 50)


def test_a_version_2_save_keeps_a_players_own_figures_and_her_dreams(path):
    blocks = sample(SAVE_2)
    blocks[1]["tuning"]["dawn"]["respite_share"] = 0.0
    blocks[1]["tuning"]["afterparty"]["slows_time"] = True
    blocks[2]["dreams_seen"] = [4]
    game, progress = unpack_save(forge(path, SAVE_2, blocks))
    assert figures_of_newer_rules(game.tuning) == (90, 0, 0.6, 40, 80)
    assert progress.dreams_seen == (4,)


def test_a_removed_knob_is_dropped_from_retunings_and_the_rest_are_kept(path):
    blocks = sample(RECORDING_2)
    retuned = TIME_SLOWS | {"hits": {"count": 7}}
    blocks[1]["still"]["retuned"] = TIME_SLOWS
    blocks[2]["commands"] = [{"type": "retune", "step": 0, "retuned": retuned}]
    playback = Playback(open_recording(forge(path, RECORDING_2, blocks)))
    playback.step()
    assert playback.game.tuning.hits.count == 7


def test_a_recording_that_desyncs_says_that_older_rules_made_it(path):
    blocks = sample(RECORDING_2)[:3]
    blocks[0]["tuning"]["boot"]["ring_s"] = 100
    playback = Playback(open_recording(forge(path, RECORDING_2, blocks)))
    while not playback.finished:
        playback.step()
    assert "It was made by older rules (Coven Rush 0.1.0, format 2)" in playback.desync_message


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda blocks: blocks[1].pop("tuning"), "it lacks 'tuning'"),
        (lambda blocks: blocks[1].update(tuning=3), "not laid out as format 1"),
        (lambda blocks: blocks[2].update(still="none"), "not laid out as format 1"),
    ],
)
def test_an_older_save_that_cannot_be_converted_is_damaged(path, alter, cause):
    blocks = sample(SAVE_1)
    alter(blocks)
    with pytest.raises(DamagedFileError, match=cause):
        open_save(forge(path, SAVE_1, blocks))


def test_a_damaged_version_1_save_does_not_keep_the_next_from_opening(path):
    blocks = sample(SAVE_1)
    del blocks[1]["tuning"]["afterparty"]
    with pytest.raises(DamagedFileError, match="afterparty"):
        open_save(forge(path, SAVE_1, blocks))
    assert open_save(SAMPLES / "format-1.save").game.tuning.dawn.respite_share == 1


def test_a_version_before_the_first_is_refused(path):
    with pytest.raises(UserError, match="there is no format 0"):
        open_save(forge(path, SAVE._replace(version=0), sample(SAVE_2)))


def rows_in(packed):
    return {name: stored.rows() for name, stored in parse_tables(packed).items()}


def test_a_field_is_added_to_every_row_of_a_saves_snapshots_and_nothing_else_changes():
    _, header, progress = sample(SAVE_2)
    holders = [progress["still"], progress["bookmark"]]
    expected = [rows_in(holder["snapshot"]) for holder in holders]
    for tables in expected:
        tables["creatures"] = [row | {"added": 0.5} for row in tables["creatures"]]
    add_fields(DecodedNight(header, progress, []), "creatures", {"added:d": 0.5})
    assert [rows_in(holder["snapshot"]) for holder in holders] == expected


def test_a_field_is_added_to_a_recordings_keyframes_or_its_intents():
    header, *segments = sample(RECORDING_2)
    night = DecodedNight(header, None, segments)
    add_fields(night, "witches", {"added:d": 0.5})
    add_fields(night, "intents", {"added:i": 2})
    last = segments[-1]
    assert [row["added"] for row in rows_in(last["still"]["snapshot"])["witches"]] == [0.5]
    assert {row["added"] for row in rows_in(last["intents"])["intents"]} == {2}


def test_letters_count_in_full_in_a_night_of_format_4():
    game = open_save(SAMPLES / "format-4.save").game
    assert {letter.worth for letter in game.letters} == {1.0}
    assert (game.tuning.letters.wild_factor, game.tuning.buffs.copy_share) == (1, 1)

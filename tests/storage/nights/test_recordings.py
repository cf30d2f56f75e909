import pytest
from support.sample_nights import (
    SAMPLES,
    blocks_of,
    brief_game,
    flipped,
    forge,
    from_a_newer_game,
    record,
    recorder_for,
)

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.user_error import UserError
from coven_rush.rules.intent import Button, CallItANight, Intent, Retune
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.snapshot.intents import pack_intents
from coven_rush.storage.nights.container_format import RECORDING, NewerFormatError
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording

END = 1300
SOUTH = Intent(move_y=-100, buttons=Button.CAST)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("recordings") / "night.recording"
    return path, record(path, END, witches=2).game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "other.recording"


def played(path, **options):
    playback = Playback(open_recording(path), **options)
    while not playback.finished:
        playback.step()
    return playback


def seek(playback, position):
    playback.seek_keyframe(position)
    while playback.position < position:
        playback.step()
    return fingerprint(playback.game)


def by_other_rules(recorded, path):
    blocks = blocks_of(recorded[0], RECORDING)
    blocks[0]["release"] = "0.0.1"
    blocks[0]["tuning"]["witch"]["air_speed_mps"] += 1
    return forge(path, RECORDING, blocks)


def test_a_recording_plays_to_the_night_that_made_it(recorded):
    playback = played(recorded[0])
    assert (playback.desync_step, fingerprint(playback.game)) == (None, fingerprint(recorded[1]))


def test_a_recording_has_a_fingerprint_every_300_steps_and_a_keyframe_at_each_wave(recorded):
    recording = open_recording(recorded[0])
    waves = sorted({system.rose_at for system in recorded[1].soundsystems})
    assert recording.wave_steps == waves != []
    assert {300, 600, 900, 1200} <= {
        segment.end for segment in recording.segments if segment.fingerprint
    }
    assert [segment.end for segment in recording.segments if segment.still] == [0, *waves, END]


def test_commands_are_recorded_even_before_the_cast(path):
    game = brief_game()
    quicker = with_value(game.tuning, "witch.ground_speed_mps", 33.0)
    with recorder_for(path, game) as recorder:
        recorder.step(game, [Intent()], [Retune(quicker)])
        for count in range(400):
            recorder.step(game, [SOUTH], [CallItANight()] if count == 350 else [])
    playback = played(path)
    assert (playback.desync_step, fingerprint(playback.game)) == (None, fingerprint(game))
    assert (playback.game.party_over, playback.game.tuning) == (True, quicker)


def test_a_recording_that_was_never_closed_plays_to_its_last_fingerprint(path):
    game = brief_game()
    recorder = recorder_for(path, game).thing
    for _ in range(400):
        recorder.step(game, [SOUTH])
    playback = played(path)
    assert (playback.recording.read_error, playback.desync_step, playback.game.steps) == (
        "",
        None,
        300,
    )


def test_seeking_either_way_finds_the_same_night(recorded):
    playback = Playback(open_recording(recorded[0]))
    late, early = seek(playback, END - 20), seek(playback, 40)
    assert late != early == seek(Playback(playback.recording), 40)
    assert (seek(playback, END), playback.desync_step) == (fingerprint(recorded[1]), None)


def test_other_rules_name_the_step_of_the_desync(recorded, path):
    playback = played(by_other_rules(recorded, path), resync=False)
    assert playback.desync_step == playback.game.steps == 300
    assert "at step 300. It was made by Coven Rush 0.0.1" in playback.desync_message


def test_under_other_rules_its_keyframes_bring_a_recording_to_its_true_end(recorded, path):
    playback = played(by_other_rules(recorded, path))
    assert (playback.desync_step, fingerprint(playback.game)) == (300, fingerprint(recorded[1]))


@pytest.mark.parametrize("version", range(1, RECORDING.version + 1))
def test_the_sample_of_each_version_plays_to_its_end(version):
    playback = played(SAMPLES / f"format-{version}.recording")
    check_art_installed(playback.game, playback.recording.path)
    last = playback.recording.segments[-1]
    assert (playback.game.steps, playback.game.waves) == (last.end, last.waves)
    assert fingerprint(playback.game) == fingerprint(playback.recording.header.game_at(last.still))


def test_a_damaged_recording_is_refused_or_ends_at_the_damage(recorded, path):
    whole, ends = recorded[0].read_bytes(), set()
    for place in [*range(40), *range(40, len(whole), 2999), len(whole) - 1]:
        for damaged in (whole[:place], flipped(whole, place)):
            path.write_bytes(damaged)
            try:
                recording = open_recording(path)
            except UserError as error:
                message = str(error)
            else:
                message = recording.read_error and recording.damage_message
                ends.add(recording.end)
            assert "damaged" in message
    assert 0 < max(ends) < END


def test_a_newer_recording_is_refused_by_name(recorded, path):
    path.write_bytes(from_a_newer_game(recorded[0].read_bytes(), RECORDING))
    with pytest.raises(NewerFormatError, match="recording is from a newer Coven Rush"):
        open_recording(path)


@pytest.mark.parametrize(
    ("alteration", "cause"),
    [
        ({"end": 2_000_000}, "leaps from step 0"),
        ({"intents": pack_intents([])}, "intents do not add up"),
        ({"intents": b""}, "lacks the table intents"),
        ({"commands": [{"type": "retune", "step": 5, "retuned": {"boot": 1}}]}, "boot"),
    ],
)
def test_an_altered_recording_is_refused_with_its_cause(recorded, path, alteration, cause):
    blocks = blocks_of(recorded[0], RECORDING)
    blocks[2] |= alteration
    with pytest.raises(UserError, match=cause):
        played(forge(path, RECORDING, blocks))

import errno
import json
import os
from contextlib import suppress

import pytest
from support.player_home import UNDAMAGED_SAVE, UP_AND_AWAY, PlayerHome
from support.sample_nights import blocks_of, brief_game, flipped, forge, from_a_newer_game

from coven_rush.content.dotted_keys import with_value
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import CallItANight
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.session import autosaver as autosaver_module
from coven_rush.storage.nights import playback, recorder
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.nights.save_format import read_summary
from coven_rush.storage.nights.save_slots import SaveSlot


@pytest.fixture
def home(tmp_path, monkeypatch):
    return PlayerHome(tmp_path, monkeypatch)


def raise_at_step(last_step, monkeypatch, error):
    real_step = recorder.step

    def step(game, intents, commands):
        events = real_step(game, intents, commands)
        if game.steps == last_step:
            raise error
        return events

    monkeypatch.setattr(recorder, "step", step)
    monkeypatch.setattr(playback, "step", step)


def test_quitting_saves_the_night_and_continue_resumes_it(home):
    assert home.nights() == []
    game = home.play(130)
    assert [(night.waves, round(night.seconds)) for night in home.nights()] == [(0, 2)]
    assert fingerprint(home.resume()) == fingerprint(game)
    assert open_recording(*home.files("recordings")).end == 130
    assert home.warnings == []


def test_it_saves_at_each_wave_and_well_within_thirty_seconds(home):
    game, saved = brief_game(), set()
    game.tuning = with_value(game.tuning, "waves.interval_s", 24.0)
    with home.autosaver() as autosaver:
        step = autosaver.begin_night(game)
        while not game.waves:
            step(game, [UP_AND_AWAY], ())
            if game.waves or game.steps % 300 == 0:
                (night,) = autosaver.saved_nights()
                saved.add(read_summary(night.file).steps)
    assert saved == {1, 1 + steps_in(20), game.steps}
    assert night.waves == 1
    assert read_summary(SaveSlot.for_file(night.file).previous).steps == 1 + steps_in(20)


def test_a_slow_game_is_saved_by_the_wall_clock(home, monkeypatch):
    game = brief_game()
    monkeypatch.setattr(autosaver_module, "monotonic", lambda: 100.0 + game.steps)
    with home.autosaver() as autosaver:
        step = autosaver.begin_night(game)
        for _ in range(30):
            step(game, [UP_AND_AWAY], ())
        assert read_summary(autosaver.saved_nights()[0].file).steps == 21


def test_a_night_whose_party_is_over_is_saved_as_such(home):
    home.play(5, CallItANight())
    assert [night.party_over for night in home.nights()] == [True]


@pytest.mark.parametrize(("steps", "is_human"), [(5, False), (0, True)])
def test_a_bots_night_or_one_never_begun_leaves_the_players_save_alone(home, steps, is_human):
    home.holds(UNDAMAGED_SAVE)
    home.play(steps, is_human=is_human)
    assert home.saved_bytes() == [UNDAMAGED_SAVE, UNDAMAGED_SAVE]
    assert len(home.files("recordings")) == (1 if steps else 0)


@pytest.mark.parametrize(
    "damaged", [b"", UNDAMAGED_SAVE[:-9], flipped(UNDAMAGED_SAVE, 5000)], ids=len
)
def test_a_damaged_save_is_set_aside_for_the_previous_copy(home, damaged):
    home.holds(damaged)
    assert [night.file for night in home.nights()] == [home.previous]
    steps = read_summary(home.previous).steps
    assert home.play_on(5).steps == steps + 5
    (aside,) = home.files("saves/damaged")
    assert ("damaged" in home.warnings[0], aside.name in home.warnings[0]) == (True, True)
    assert "earlier" in home.warnings[1]
    assert (aside.read_bytes(), len(home.warnings)) == (damaged, 2)
    assert read_summary(home.latest).steps == steps + 5


def test_a_night_with_no_whole_copy_is_set_aside_and_reported_once(home):
    home.holds(UNDAMAGED_SAVE[:-9], b"")
    assert home.nights() == home.nights() == []
    assert sorted(path.read_bytes() for path in home.files("saves/damaged")) == [
        b"",
        UNDAMAGED_SAVE[:-9],
    ]
    assert len(home.warnings) == 2


def test_damage_that_shows_only_on_opening_falls_back_too(home):
    home.holds(UNDAMAGED_SAVE)
    blocks = blocks_of(home.latest, SAVE)
    blocks[2]["still"]["snapshot"] = b"?"
    forge(home.latest, SAVE, blocks)
    assert home.resume().waves > 0
    assert "damaged" in home.warnings[0]


def test_a_newer_save_is_left_alone_and_outlives_a_new_night(home):
    newer = from_a_newer_game(UNDAMAGED_SAVE, SAVE)
    home.holds(newer, newer)
    assert home.nights() == []
    assert ("newer Coven Rush" in home.warnings[0], home.latest.read_bytes()) == (True, newer)
    home.play(5)
    assert home.saved_bytes().count(newer) == 2
    assert home.resume().steps == 5


def test_a_night_that_needs_a_pack_is_refused_by_name_and_kept(home):
    home.holds(UNDAMAGED_SAVE)
    blocks = blocks_of(home.latest, SAVE)
    blocks[1]["island"]["areas"][3]["type"] = "salt-marsh"
    needs_a_pack, game = forge(home.latest, SAVE, blocks).read_bytes(), brief_game()
    with home.autosaver() as autosaver:
        assert autosaver.resume(*autosaver.saved_nights()) is None
        autosaver.begin_night(game)(game, [UP_AND_AWAY], ())
    assert "salt-marsh" in home.warnings[0]
    assert home.latest.read_bytes() == needs_a_pack


def test_on_a_full_disk_it_plays_on_and_says_once_what_is_lost(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    home.holds(UNDAMAGED_SAVE)
    monkeypatch.setattr(os, "fsync", full)
    assert home.play(310).steps == 310
    assert home.warnings == [
        f"The {what} could not be saved (No space left on device)."
        for what in ("recording", "night")
    ]
    assert home.latest.read_bytes() == home.previous.read_bytes() == UNDAMAGED_SAVE


def test_a_crash_leaves_a_log_and_a_recording_that_reproduces_it(home, monkeypatch, capsys):
    raise_at_step(40, monkeypatch, ZeroDivisionError("division by zero"))
    with pytest.raises(SystemExit) as exit:
        home.play(50)
    (log,), (recording,), output = home.files("logs"), home.files("recordings"), capsys.readouterr()
    assert exit.value.code == 1
    assert str(log) in output.err
    assert str(recording) in output.err
    logged = json.loads(log.read_text())
    assert "ZeroDivisionError" in logged["traceback"][-1]
    assert (logged["seed"], logged["step"], logged["recording"]) == (1, 40, str(recording))
    assert home.resume().steps == 1
    replay = Playback(open_recording(recording))
    while not replay.finished:
        replay.step()
    assert "crash, which comes again at step 40 (ZeroDivisionError" in replay.desync_message


def test_ctrl_c_in_mid_step_does_not_save_half_a_step(home, monkeypatch):
    raise_at_step(40, monkeypatch, KeyboardInterrupt())
    with suppress(KeyboardInterrupt):
        home.play(50)
    assert (home.resume().steps, home.files("logs")) == (1, [])

"""Whatever the player, the disk, the clock or a second copy of the game does, no night is lost."""

import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.player_home import UNDAMAGED_SAVE, PlayerHome, fly
from support.sample_nights import SAMPLES, brief_game, from_a_newer_game

from coven_rush.rules.intent import CallItANight
from coven_rush.storage import atomic_files, locks
from coven_rush.storage.locks import InUseError, PathLock
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.pruning import FILES_KEPT
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.storage.nights.save_format import read_summary

HOUR_S = 3600
HOLD_THE_LOCK = """
import sys
from pathlib import Path
from coven_rush.storage.locks import PathLock
with PathLock(Path(sys.argv[1])):
    print("held", flush=True)
    input()
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    return PlayerHome(tmp_path, monkeypatch)


def steps_saved(home):
    return sorted(read_summary(night.file).steps for night in home.nights())


def fill_the_disk(patch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)


def put_dated_files(folder, names, suffix, data=b"", first_s=0):
    """Writes the files a second apart, the oldest first."""
    folder.mkdir(exist_ok=True)
    for age, name in enumerate(names):
        (folder / f"{name}{suffix}").write_bytes(data)
        os.utime(folder / f"{name}{suffix}", (first_s + age, first_s + age))


def deny_every_file_until_the_game_has_waited(patch):
    """As Windows does while a virus scanner looks at a file."""
    thread = threading.local()

    def sleep(seconds):
        thread.has_waited = seconds > 0

    def denying(action):
        def attempt(path, *args, **options):
            if path.suffix in (".save", ".recording", ".unfinished") and path.exists():
                if not getattr(thread, "has_waited", False):
                    raise PermissionError(errno.EACCES, "Access is denied")
                thread.has_waited = False
            return action(path, *args, **options)

        return attempt

    patch.setattr(atomic_files, "time", SimpleNamespace(sleep=sleep))
    for name in ("open", "replace", "rename", "unlink"):
        patch.setattr(Path, name, denying(getattr(Path, name)))


def games_own_names(count):
    return [f"night-2020-01-{day:02}-210000" for day in range(1, count + 1)]


def test_casting_again_and_again_keeps_every_night(home):
    home.holds(UNDAMAGED_SAVE)
    long_steps = read_summary(home.latest).steps
    for steps in (3, 4, 5):
        home.play(steps)
    assert steps_saved(home) == [3, 4, 5, long_steps]
    assert (home.latest.read_bytes(), home.warnings, home.files("locks")) == (
        UNDAMAGED_SAVE,
        [],
        [],
    )


def test_the_first_releases_saves_are_in_the_list_and_play_on(home):
    home.holds(UNDAMAGED_SAVE)
    replaced = home.latest.with_name("replaced.save")
    replaced.write_bytes((SAMPLES / "format-2.save").read_bytes())
    assert {night.file for night in home.nights()} == {home.latest, replaced}
    before = steps_saved(home)
    for _ in range(2):
        home.play_on(5, index=-1)
    assert (steps_saved(home), home.warnings) == ([steps + 5 for steps in before], [])


@pytest.mark.parametrize("deletes", [False, True])
def test_another_night_under_the_name_of_a_previous_copy_is_not_lost(home, deletes):
    home.play(7, seed=2)
    (other,) = home.files("saves")[1:]
    home.files("saves")[0].unlink()
    other.rename(home.previous)
    home.latest.write_bytes(UNDAMAGED_SAVE)
    if deletes:
        with home.autosaver() as autosaver:
            assert autosaver.delete(*autosaver.saved_nights())
    else:
        home.play_on(5)
    assert (steps_saved(home)[0], len(home.nights())) == (7, 1 if deletes else 2)


@pytest.mark.parametrize("name", ["MINE.SAVE", "[1] my night.v2.save", "-previous.save"])
def test_a_save_of_any_name_is_listed_and_plays_on(home, name):
    put_dated_files(home.folder / "saves", [name], "", UNDAMAGED_SAVE)
    steps = home.play_on(5).steps
    assert ([night.file.name for night in home.nights()], steps_saved(home)) == ([name], [steps])


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot make so long a path")
def test_a_save_whose_name_leaves_no_room_for_its_copy_goes_on_as_a_second_night(home):
    put_dated_files(home.folder / "saves", ["n" * 247], ".save", UNDAMAGED_SAVE)
    steps = home.play_on(5).steps
    assert (steps_saved(home), len(home.warnings)) == ([steps - 5, steps], 1)


def test_a_read_only_save_stays_as_it_is_and_goes_on_as_a_second_night(home, monkeypatch):
    home.holds(UNDAMAGED_SAVE)
    # Its permissions would not hold back an administrator.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != home.latest.name)
    steps = home.play_on(5).steps
    assert (home.latest.read_bytes(), steps_saved(home)[-1]) == (UNDAMAGED_SAVE, steps)
    assert ["read-only" in warning for warning in home.warnings] == [True]


@pytest.mark.skipif(os.name != "posix", reason="Windows makes links only with a privilege")
def test_a_link_to_a_save_shares_its_lock(home):
    home.holds(UNDAMAGED_SAVE)
    (link := home.latest.with_name("favourite.save")).symlink_to(home.latest)
    with PathLock(home.latest), pytest.raises(InUseError):
        PathLock(link)


def test_a_night_cast_on_a_full_disk_is_saved_beside_the_old_once_there_is_room(home, monkeypatch):
    home.holds(UNDAMAGED_SAVE)
    game = brief_game()
    with home.autosaver() as autosaver, monkeypatch.context() as patch:
        fill_the_disk(patch)
        fly(game, autosaver.begin_night(game), 1)
        assert len(autosaver.saved_nights()) == 1
        # The player quits with no further step, so this is the save that failed, tried again.
    assert steps_saved(home) == [1, read_summary(home.latest).steps]
    assert home.latest.read_bytes() == home.previous.read_bytes() == UNDAMAGED_SAVE
    assert not list(home.folder.rglob("*.unfinished"))


def test_where_no_lock_can_be_made_the_night_is_still_saved(home):
    home.holds(UNDAMAGED_SAVE)
    (home.folder / "locks").touch()
    steps = home.play_on(5).steps
    assert (steps_saved(home), home.warnings) == ([steps], [])


def test_two_copies_that_cast_in_the_same_second_keep_a_save_and_a_recording_each(home):
    games = brief_game(), brief_game()
    with home.autosaver() as first, home.autosaver() as second:
        steppers = first.begin_night(games[0]), second.begin_night(games[1])
        for game, step, steps in zip(games, steppers, (4, 9), strict=True):
            fly(game, step, steps)
    assert steps_saved(home) == [4, 9]
    assert sorted(open_recording(path).end for path in home.files("recordings")) == [4, 9]


def test_a_name_that_another_copy_has_just_used_and_unlocked_is_passed_over(home, monkeypatch):
    used, unused = home.folder / "used.png", home.folder / "unused.png"
    used.touch()
    monkeypatch.setattr(locks, "unused_paths", lambda *_: iter([used, unused]))
    with locks.lock_fresh_path(home.folder, "picture", ".png") as lock:
        assert lock.path == unused


def test_two_copies_that_continue_one_night_both_keep_their_progress(home):
    home.play(10)
    with home.autosaver() as first:
        (night,) = first.saved_nights()
        game = first.resume(night).game
        fly(game, first.begin_night(game), 1)
        assert first.saved_nights()
        home.play_on(100)
    assert steps_saved(home) == [11, 111]
    assert ["another copy" in warning for warning in home.warnings] == [True]


def test_with_no_locks_the_copy_that_quits_last_does_not_put_the_night_back(home):
    (home.folder / "locks").touch()
    home.play(10)
    with home.autosaver() as first:
        game = first.resume(*first.saved_nights()).game
        home.play_on(100)
        fly(game, first.begin_night(game), 2)
    assert steps_saved(home) == [12, 110]


def test_a_night_that_another_copy_holds_is_not_deleted_and_a_kill_frees_it(home):
    home.play(10)
    (night,) = home.nights()
    command = [sys.executable, "-c", HOLD_THE_LOCK, night.file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with home.autosaver() as autosaver:
            assert not autosaver.delete(night)
        other.kill()
    assert home.files("locks")
    home.play_on(5)
    assert steps_saved(home) == [15]
    assert ["another copy" in warning for warning in home.warnings] == [True]


def test_what_a_kill_in_mid_save_left_is_cleared(home):
    home.holds(UNDAMAGED_SAVE)
    home.latest.with_name("autosave.save.4242.unfinished").write_bytes(UNDAMAGED_SAVE[:100])
    home.play_on(5)
    assert home.files("saves") == [home.previous, home.latest]


def test_a_save_that_another_program_has_open_is_tried_again(home, monkeypatch):
    real_replace, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 3

    def replace(path, target):
        if refusals and target.suffix == ".save":
            raise refusals.pop()
        return real_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(atomic_files, "RETRY_DELAYS_S", [0] * len(atomic_files.RETRY_DELAYS_S))
    home.play(1)
    assert (steps_saved(home), refusals, home.warnings) == ([1], [], [])


def test_a_night_is_recorded_continued_and_deleted_while_a_scanner_opens_its_files(
    home, monkeypatch
):
    deny_every_file_until_the_game_has_waited(monkeypatch)
    home.play(5)
    assert [open_recording(path).end for path in home.files("recordings")] == [5]
    home.play_on(5)
    assert steps_saved(home) == [10]
    with home.autosaver() as autosaver:
        assert autosaver.delete(*autosaver.saved_nights())
    assert (home.files("saves"), home.warnings) == ([], [])


@pytest.mark.parametrize(("is_damaged", "pattern"), [(True, "damaged/*"), (False, "night-*")])
def test_a_save_is_moved_out_of_the_way_while_a_scanner_opens_it(
    home, monkeypatch, is_damaged, pattern
):
    other = UNDAMAGED_SAVE[:-9] if is_damaged else from_a_newer_game(UNDAMAGED_SAVE, SAVE)
    home.holds(UNDAMAGED_SAVE, other)
    with monkeypatch.context() as patch:
        deny_every_file_until_the_game_has_waited(patch)
        home.play_on(1)
    assert [path.read_bytes() for path in home.latest.parent.glob(pattern)] == [other]


def test_a_save_that_stays_open_is_not_waited_for_long(monkeypatch):
    waits_s = []

    def denied():
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(atomic_files, "time", SimpleNamespace(sleep=waits_s.append))
    with pytest.raises(PermissionError):
        atomic_files.with_retries(denied)
    assert 0.1 < sum(waits_s) < 2


def test_the_game_deletes_only_old_nights_that_are_over_and_that_it_named(home):
    home.play(5, CallItANight())
    (finished,) = home.nights()
    over, folder = finished.file.read_bytes(), home.folder / "saves"
    names = games_own_names(FILES_KEPT + 4)
    put_dated_files(folder, names[:2], ".save", UNDAMAGED_SAVE)
    put_dated_files(folder, ["my-best-night", *names[2:]], ".save", over, first_s=10)
    home.play(1)
    kept = {night.file.stem for night in home.nights()}
    assert {"my-best-night", *names} - kept == set(names[2:5])


def test_only_the_newest_recordings_and_those_that_the_player_renamed_are_kept(home):
    renamed = [
        "night-of-the-owls",
        "night-2020-01-01-120000-seed-123",
        "night-2020-01-01-120000-123",
    ]
    renamed.append("best-night-2020-01-01-120000")
    names = games_own_names(FILES_KEPT + 5)
    put_dated_files(home.folder / "recordings", renamed + names, ".recording")
    home.play(1)
    kept = {path.stem for path in home.files("recordings")}
    assert {*renamed, *names} - kept == set(names[:6])


def test_a_file_that_is_named_after_a_recording_is_not_pruned(home):
    folder, names = home.folder / "recordings", games_own_names(FILES_KEPT)
    put_dated_files(folder, names[:1], ".mp4")
    put_dated_files(folder, names, ".recording", first_s=10)
    home.play(1)
    assert [path.suffix for path in folder.glob(f"{names[0]}.*")] == [".mp4"]


def test_with_the_clock_set_back_the_latest_recordings_and_save_are_still_the_latest(home):
    ahead_s = time.time() + HOUR_S
    names = games_own_names(FILES_KEPT)
    put_dated_files(home.folder / "recordings", names, ".recording", first_s=ahead_s)
    put_dated_files(home.folder / "saves", names[:1], ".save", UNDAMAGED_SAVE, first_s=ahead_s)
    home.play(310)
    home.play(5)
    made = [path for path in home.files("recordings") if path.stem not in names]
    assert [open_recording(path).end for path in made] == [310, 5]
    assert read_summary(home.nights()[0].file).steps == 5


def test_a_recording_that_another_copy_is_writing_is_not_pruned(home):
    game = brief_game()
    with home.autosaver() as autosaver:
        step = autosaver.begin_night(game)
        fly(game, step, 1)
        assert autosaver.saved_nights()
        (open_one,) = home.files("recordings")
        os.utime(open_one, (0, 0))
        put_dated_files(open_one.parent, games_own_names(FILES_KEPT), ".recording", first_s=10)
        home.play(1)
        fly(game, step, 9)
    assert open_recording(open_one).end == 10


def test_a_recording_that_is_moved_in_mid_night_is_not_begun_again_with_no_header(home):
    game = brief_game()
    with home.autosaver() as autosaver:
        step = autosaver.begin_night(game)
        fly(game, step, 1)
        assert autosaver.saved_nights()
        home.files("recordings")[0].rename(home.folder / "mine.recording")
        fly(game, step, 9)
    assert home.files("recordings") == []
    assert home.warnings[0].startswith("The recording could not be saved")

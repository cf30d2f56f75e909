import errno
from contextlib import closing
from functools import partial
from threading import current_thread, main_thread

import msgspec
import pytest
from support.profiles import HAZEL_HOLM, SAMPLE_PROFILE, tally, well_played_profile
from support.sample_nights import SAMPLES, flipped, forge, from_a_newer_game

from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.night_choice import Kit
from coven_rush.content.tour.night_credit import MAX_COUNT
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile
from coven_rush.storage import profile_file, profile_saver
from coven_rush.storage.nights.container_format import PROFILE
from coven_rush.storage.profile_file import ProfileFile, encode_profile, read_profile
from coven_rush.storage.profile_saver import ProfileSaver

SOUND = encode_profile(well_played_profile())


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return ProfileFile()


def night(id, guests=1):
    return partial(with_night, tally=tally(id, counters={"guests": guests}), tour=HAZEL_HOLM)


def play(*changes):
    """Returns what the player was told."""
    warnings = []
    with closing(ProfileSaver(warnings.append)) as profiles:
        for change in changes:
            profiles.update(change)
            profiles.flush()
    return " ".join(warnings)


def guests(path):
    return read_profile(path).counters["guests"]


def kept(file):
    return sorted(path.read_bytes() for path in file.latest.parent.glob("*-damaged-*"))


def test_the_sample_of_every_version_opens():
    assert SAMPLE_PROFILE.exists()
    for sample in SAMPLES.glob("*.profile"):
        profile = read_profile(sample)
        assert profile.islands == {"hazel-holm": IslandProgress(stars=2, best_score=6850)}
        assert profile.guest_book == {"hare": ("baby", "adult"), "hedgehog": ("legend",)}
        assert profile.best_scores == {"2026-10-31": 1000, "rush": 900}
        assert profile.counters == {"guests": 15, "close-calls": 5}
        assert Prize("hat", "toadstool") in profile.night("one").credit.prizes
        assert profile.selection.plus_one == "hare"


def test_nothing_is_written_until_there_is_something_to_keep_and_then_a_copy_too(file):
    assert play(lambda profile: profile) == ""
    assert not list(file.latest.parent.iterdir())
    assert play(night("a"), night("b")) == ""
    assert (guests(file.latest), guests(file.previous)) == (2, 1)


def test_the_frame_never_touches_the_disk(file, monkeypatch):
    threads = []
    monkeypatch.setattr(
        ProfileFile, "update", lambda *_: threads.append(current_thread()) or Profile()
    )
    with closing(ProfileSaver(pytest.fail)) as profiles:
        profiles.update(night("a"))
        profiles.poll()
    assert len(threads) == 1
    assert threads[0] is not main_thread()


def test_two_copies_of_the_game_lose_nothing_and_count_a_shared_night_once(file):
    with closing(ProfileSaver(pytest.fail)) as one, closing(ProfileSaver(pytest.fail)) as two:
        for number in range(4):
            for name, copy in (("one", one), ("two", two)):
                copy.update(night(f"{name}{number}"))
                copy.update(night("shared", guests=100))
    assert guests(file.latest) == 108


@pytest.mark.parametrize(
    "damaged",
    [b"", SOUND[:-9], flipped(SOUND, 18), flipped(SOUND, 60), SOUND + SOUND[24:]],
    ids=len,
)
def test_a_damaged_profile_is_set_aside_and_the_previous_copy_takes_its_place(file, damaged):
    file.latest.write_bytes(damaged)
    file.previous.write_bytes(SOUND)
    told = play()
    assert "saved a little earlier" in told
    assert "kept as tour-damaged-" in told
    assert kept(file) == [damaged]
    assert read_profile(file.latest) == well_played_profile()
    assert play() == ""


def test_if_both_copies_are_damaged_both_are_kept(file):
    file.latest.write_bytes(b"one")
    forge(file.previous, PROFILE, [{"islands": {"hazel-holm": {"stars": 4}}}])
    damaged = sorted([b"one", file.previous.read_bytes()])
    assert "starts again" in play(night("a"))
    assert (kept(file), guests(file.latest)) == (damaged, 1)


def test_a_huge_number_is_refused_and_the_greatest_allowed_stays_readable(file):
    forge(file.latest, PROFILE, [{"counters": {"guests": 2**64 - 1}}])
    forge(file.previous, PROFILE, [{"counters": {"guests": MAX_COUNT}}])
    assert "saved a little earlier" in play(night("a"))
    assert guests(file.latest) == MAX_COUNT


def test_damage_while_the_game_runs_costs_nothing(file):
    with closing(ProfileSaver(lambda warning: None)) as profiles:
        for id in "abc":
            profiles.update(night(id))
            profiles.flush()
            if id == "b":
                file.latest.write_bytes(b"spoilt")
    assert (kept(file), guests(file.latest)) == ([b"spoilt"], 3)


def test_after_damage_a_copy_that_has_sat_idle_does_not_undo_the_others_play(file):
    play(night("a"))
    with closing(ProfileSaver(lambda warning: None)) as idle:
        play(night("b"), night("c"), night("d"))
        file.latest.write_bytes(b"spoilt")
        idle.update(night("e"))
    assert read_profile(file.latest).nights.keys() == set("abce")


@pytest.mark.parametrize("at_launch", [True, False])
def test_a_newer_profile_is_named_and_left_alone_and_play_goes_on(file, at_launch):
    newer, warnings = from_a_newer_game(SOUND, PROFILE), []
    if at_launch:
        file.latest.write_bytes(newer)
    with closing(ProfileSaver(warnings.append)) as profiles:
        file.latest.write_bytes(newer)
        profiles.update(night("a"))
        profiles.update(night("b"))
    [warning] = warnings
    assert f"{file.latest}: this profile is from a newer Coven Rush" in warning
    assert profiles.unsaved_reason == profile_saver.NEWER_REASON
    assert profiles.profile.counters == {"guests": 2}
    assert [path.read_bytes() for path in file.latest.parent.glob("*.profile")] == [newer]


def test_a_full_disk_is_reported_once_and_tried_again(file, monkeypatch):
    def fail(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    warnings = []
    with closing(ProfileSaver(warnings.append)) as profiles:
        with monkeypatch.context() as patch:
            patch.setattr(profile_file, "write_atomically", fail)
            profiles.update(night("a"))
            profiles.update(night("b"))
            profiles._writer.report_errors(wait=True)
            assert profiles.unsaved_reason == profile_saver.FAILED_REASON
        monkeypatch.setattr(profile_saver, "monotonic", lambda: 1e12)
        profiles.poll()
        profiles._writer.report_errors(wait=True)
        assert (guests(file.latest), profiles.unsaved_reason) == (2, "")
    [warning] = warnings
    assert "No space left on device" in warning


def test_a_profile_that_cannot_be_read_is_not_written_over(file):
    file.latest.mkdir()
    assert "could not be saved" in play(night("a"))
    assert (file.latest.is_dir(), file.previous.exists()) == (True, False)


def test_it_never_writes_a_profile_that_it_would_refuse_to_read(file, monkeypatch):
    file.latest.write_bytes(SOUND)
    monkeypatch.setattr(profile_file, "MEGABYTE", 10)
    assert "its limit of 8 MB" in play(night("a"))
    assert file.latest.read_bytes() == SOUND


def test_what_this_release_does_not_know_is_kept_but_not_brought_to_a_night(file):
    unknown = {
        "guest_book": {"yeti": ["adult"]},
        "islands": {"atlantis": {"stars": 3, "best_score": 5, "encores_won": 0}},
        "feats": ["moon-walk"],
        "prizes": [{"kind": "charm", "name": "moon-rock"}],
    }
    selection = {"island": "atlantis", "plus_one": "yeti", "charm": "moon-rock"}
    forge(file.latest, PROFILE, [unknown | {"selection": selection}])
    assert play(night("a")) == ""
    profile = read_profile(file.latest)
    written = msgspec.json.decode(msgspec.json.encode(profile))
    assert {key: written[key] for key in unknown} == unknown
    assert selection.items() <= written["selection"].items()
    assert profile.kit() == Kit()

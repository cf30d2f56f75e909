"""Whole nights, through the autosaver and the files on disk."""

import os
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import pytest
from support.free_nights import free_night
from support.profiles import night_near_dawn, win_over_a_hare
from support.sample_nights import SAMPLES, blocks_of, brief_game, forge

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.tour.profile import Profile
from coven_rush.content.tuning.tuning import pace_tuning
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button, CallItANight, Intent, Retune
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.session import autosaver as autosaver_module
from coven_rush.session.autosaver import PLAYED_BY_A_BOT, Autosaver
from coven_rush.session.tally_keeper import OLDER_TUNING, OWN_TUNING, RETUNED, WAS_BOTS
from coven_rush.storage.migration_to_4 import CLASSIC_FIGURES
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.save_format import make_save
from coven_rush.storage.profile_file import ProfileFile
from coven_rush.storage.profile_saver import ProfileSaver

DAWN_STEP, LAST_STEP = 4, 7
GUEST_STEPS = (2, 5)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path / "home"))
    # Otherwise a slow machine would save more often than the tests expect.
    monkeypatch.setattr(autosaver_module, "monotonic", lambda: 100.0)
    return tmp_path / "home"


@contextmanager
def launch():
    with closing(ProfileSaver(pytest.fail)) as profiles, Autosaver(pytest.fail, profiles) as saver:
        yield saver


def stored():
    return ProfileFile().read(pytest.fail)


def play_out(autosaver, game, last_step=LAST_STEP, commands=(), **options):
    """She wins guests before and after dawn, and calls it a night. `commands` come at step 2."""
    step = autosaver.begin_night(game, **options)
    while game.steps < last_step:
        if game.steps in GUEST_STEPS:
            win_over_a_hare(game)
        sent = {1: commands, last_step - 1: [CallItANight()]}.get(game.steps, ())
        step(game, [Intent(buttons=Button.CAST)], sent)
    return autosaver.night_credit()


def play_on(**options):
    with launch() as autosaver:
        resumed = autosaver.resume(autosaver.saved_nights()[0])
        return play_out(autosaver, resumed.game, **options)


def files_in(home):
    paths = [*home.glob("*.profile"), *home.glob("saves/*.save")]
    return {path.relative_to(home): path.read_bytes() for path in paths}


def put_files(home, files):
    (home / "saves").mkdir(parents=True)
    for name, data in files.items():
        (home / name).write_bytes(data)


@pytest.mark.parametrize("dawn_step", [DAWN_STEP, 999], ids=["won", "lost"])
def test_killed_after_any_write_a_night_is_credited_exactly_once(home, monkeypatch, dawn_step):
    moments, rename = [], os.replace

    def rename_and_look(path, target):
        rename(path, target)
        moments.append(files_in(home))
        return target

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", rename_and_look)
        with closing(ProfileSaver(pytest.fail)) as profiles:
            # As if the profile's own thread were slow, which leaves the night's to keep the order.
            patch.setattr(profiles._writer, "write", lambda what, job: None)
            with Autosaver(pytest.fail, profiles) as autosaver:
                wait_for_each_save(autosaver, patch)
                credit = play_out(autosaver, night_near_dawn(dawn_step))
    whole = stored()
    star_prizes = sum(tour_islands()["hazel-holm"].prizes, ())
    assert (whole.counters["guests"], whole.counters["waves"]) == (11, 5)
    assert credit.is_best_score
    assert credit.prizes == whole.prizes
    assert set(star_prizes) & set(whole.prizes) == set(
        star_prizes if dawn_step == DAWN_STEP else ()
    )

    saved = [files for files in moments if any(name.suffix == ".save" for name in files)]
    assert len(saved) >= 5
    for number, files in enumerate(saved):
        put_files(home / str(number), files)
        monkeypatch.setenv("COVEN_RUSH_HOME", str(home / str(number)))
        with launch() as autosaver:
            [night] = autosaver.saved_nights()
        if not night.party_over:
            assert play_on() == credit
        assert stored() == whole


def wait_for_each_save(autosaver, patch):
    """So that each write holds one save's credit, and not those of several."""
    report = autosaver._writer.report_errors
    patch.setattr(autosaver._writer, "report_errors", lambda wait=True: report(wait=True))


def test_a_night_whose_credit_never_reached_the_disk_is_credited_as_it_goes_on(home):
    with Autosaver(pytest.fail) as autosaver:
        credit = play_out(autosaver, night_near_dawn(DAWN_STEP))
    assert stored() == Profile()
    with launch() as autosaver:
        autosaver.begin_night(autosaver.resume(autosaver.saved_nights()[0]).game)
    assert stored().prizes == credit.prizes != ()


def test_a_finished_night_can_be_continued_until_the_profile_has_its_credit(home):
    unwritable, warnings = home / "tour.profile", []
    unwritable.mkdir(parents=True)
    game, profiles = night_near_dawn(999), ProfileSaver(warnings.append)
    with closing(profiles), Autosaver(pytest.fail, profiles) as autosaver:
        credit = play_out(autosaver, game)
    assert game.party_over
    assert "could not be saved" in warnings[-1]
    unwritable.rmdir()
    with launch() as autosaver:
        [night] = autosaver.saved_nights()
        assert not night.party_over
        game = autosaver.resume(night).game
        autosaver.begin_night(game)(game, [Intent()], ())
        autosaver.leave_night()
        assert [night.party_over for night in autosaver.saved_nights()] == [True]
    assert stored().prizes == credit.prizes != ()
    assert stored().island("hazel-holm").best_score > 0


def test_a_bots_night_and_one_with_her_own_tuning_earn_nothing_and_say_why(home):
    with launch() as autosaver:
        by_bot = play_out(autosaver, night_near_dawn(DAWN_STEP), is_human=False)
        tuned = play_out(autosaver, brief_game())
    assert (by_bot, tuned) == (NightCredit(reason=PLAYED_BY_A_BOT), NightCredit(reason=OWN_TUNING))
    assert not list(home.glob("*.profile"))


@pytest.mark.parametrize(
    ("knob", "value", "reason", "stars", "guests"),
    [("knockout.spared", True, "", 3, 11), ("hits.count", 9, RETUNED, 0, 9)],
)
def test_an_assist_blocks_nothing_but_the_tuning_panel_does_for_good(
    knob, value, reason, stars, guests
):
    game = night_near_dawn(DAWN_STEP)
    with launch() as autosaver:
        step = autosaver.begin_night(game)
        step(game, [Intent()], ())
        step(game, [Intent()], [Retune(with_value(game.tuning, knob, value))])
    with launch() as autosaver:
        game = autosaver.resume(autosaver.saved_nights()[0]).game
        step = autosaver.begin_night(game)
        while game.steps < LAST_STEP:
            if game.steps in GUEST_STEPS:
                win_over_a_hare(game)
            step(game, [Intent()], [Retune(game.first_tuning)])
        assert autosaver.night_credit().reason == reason
    assert (stored().island("hazel-holm").stars, stored().counters["guests"]) == (stars, guests)


def test_from_a_bots_save_she_earns_only_what_she_does_herself_and_only_once(home):
    game = night_near_dawn(DAWN_STEP)
    game.events = []
    files = {"saves/bots.save": make_save(game).encode()}
    put_files(home, files)
    for _ in range(2):
        (home / "saves/bots.save").write_bytes(files["saves/bots.save"])
        (home / "saves/bots-previous.save").unlink(missing_ok=True)
        assert play_on().reason == WAS_BOTS
    profile = stored()
    assert (profile.counters, profile.guest_book) == ({"guests": 2}, {"hare": ("baby",)})
    assert (profile.islands, profile.prizes) == ({}, ())


@cache
def rush_game():
    return free_night(1, "rush")


@pytest.mark.parametrize(("make", "reason"), [(rush_game, ""), (brief_game, OLDER_TUNING)])
def test_a_night_from_before_the_tour_earns_what_can_be_known_to_be_fair(home, make, reason):
    game = make()
    witch = game.witches[0]
    friend = scene_setup.add_creature(game, "fox", Level.ADULT, witch.x, witch.y, State.HAPPY)
    scene_setup.leash(game, witch, friend)
    put_files(home, {"saves/old.save": make_save(game).encode()})
    summary, header, progress = blocks_of(home / "saves/old.save", SAVE)
    del header["tour"], progress["tally"]
    for _ in range(2):
        forge(home / "saves/old.save", SAVE._replace(version=5), [summary, header, progress])
        (home / "saves/old-previous.save").unlink(missing_ok=True)
        assert play_on().reason == reason
    assert stored().guest_book == {"fox": ("adult",), "hare": ("baby",)}
    assert stored().counters == ({} if reason else {"guests": 2})


def test_an_untouched_classic_night_of_format_2_earns_in_full(home):
    summary, header, progress = blocks_of(SAMPLES / "format-2.save", SAVE)
    # The sample is a quick night of Rush. These are the figures that Classic had in their place.
    for (table, knob), figure in CLASSIC_FIGURES.items():
        header["tuning"][table][knob] = figure
    header["tuning"]["island"]["areas"] = 196
    header["tuning"]["growth"]["first_young"] = pace_tuning("classic").growth.first_young
    put_files(home, {})
    progress["bookmark"] = None
    forge(home / "saves/old.save", SAVE._replace(version=2), [summary, header, progress])
    credit = play_on(last_step=summary["steps"] + 3)
    assert (credit.reason, list(stored().best_scores)) == ("", ["classic"])

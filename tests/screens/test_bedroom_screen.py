"""From the bedroom to a night and back, in an application whose art is always baked."""

import gc
import weakref
from unittest.mock import Mock, create_autospec, patch

import pytest
from support.launched_screens import VIEWPORT, Launch, finished_warm_up
from support.sample_nights import SAMPLES, blocks_of, brief_game, forge

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.witch import Hat
from coven_rush.screens.night_warm_up import NightWarmUp
from coven_rush.session.autosaver import Autosaver
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.save_format import open_save

TUNINGS = {pace: load_tuning(pace) for pace in ("classic", "rush")}
SECOND_LAST_ROW = ("pause", "up", "up", "confirm")
CALL_IT_A_NIGHT = (*SECOND_LAST_ROW, "down", "confirm")
RESULTS = (*CALL_IT_A_NIGHT, None, None, "pause", *[None] * 20)
ANOTHER_NIGHT = (*RESULTS, "back", *SECOND_LAST_ROW)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))


def test_the_scroll_casts_the_chosen_night_and_another_night_starts_in_her_bedroom():
    launch = Launch()
    launch.wait(20)
    for name in ("down", "down", "right", "back"):
        launch.press(name)
    assert not launch.events
    launch.press("confirm")
    launch.wait(28)
    game = launch.screens.top.game
    assert (game.island.seed, game.seconds > 0) == (124, True)

    for name in (*ANOTHER_NIGHT, None, None):
        launch.press(name)
    assert launch.screens.top is launch.bedroom_screen
    assert launch.bedroom_screen.chooser.choice.seed != 124
    assert not launch.bedroom_screen.bedroom.scroll.is_chosen
    assert not launch.screens.finished


def test_a_night_that_is_left_is_freed_without_the_garbage_collector():
    """The next night freezes whatever garbage there is, and so would hold it to the end."""
    launch = Launch()
    launch.wait(20)
    launch.press("confirm")
    launch.wait(28)
    player = weakref.ref(launch.screens.top.player)
    gc.disable()
    try:
        for name in ANOTHER_NIGHT:
            launch.press(name)
        assert launch.screens.top is launch.bedroom_screen
        assert player() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("interruption", [Gesture.FOCUS_LOST, Gesture.PAD_UNPLUGGED])
def test_an_interruption_in_the_frame_that_opens_a_night_pauses_it(interruption):
    play_after("confirm")
    launch = Launch()
    launch.wait(3)
    launch.screens.update(0.05, Controls(gestures=(Gesture.CONFIRM, interruption)), VIEWPORT)
    assert launch.screens.top.paused


def test_a_bot_leaves_the_bedroom_as_soon_as_the_night_has_loaded():
    launch = Launch(bot="idle")
    launch.wait(6)
    assert launch.screens.top.game.seconds > 0


def test_continue_resumes_the_night_that_was_left_in_whatever_she_now_wears():
    first = Launch()
    first.preferences.set("look.hat.shape", "none")
    first.wait(20)
    first.press("confirm")
    first.wait(40)
    first.autosaver.leave_night()
    left = first.screens.top.game
    assert left.witches[0].hat is Hat.NONE

    second = Launch()
    second.wait(3)
    in_one_slow_frame = (Gesture.BACK, Gesture.DOWN, Gesture.CONFIRM)
    second.screens.update(0.05, Controls(gestures=in_one_slow_frame), VIEWPORT)
    second.wait(2)
    night = second.screens.top
    assert left.steps < night.game.steps < left.steps + 10
    assert night.game.witches[0].hat is Hat.WORN
    assert first.warnings == second.warnings == []


def test_a_save_with_two_witches_is_refused_in_the_bedroom_and_left_as_it_is():
    saved = brief_game(witches=2)
    for witch in saved.witches:
        scene_setup.put_witch(saved, witch, 0.0, 0.0)
    with Autosaver(pytest.fail) as autosaver:
        autosaver.begin_night(saved)(saved, [Intent(), Intent()], ())

    launch = Launch()
    launch.wait(2)
    launch.press("confirm")
    launch.wait(2)
    assert launch.screens.top is launch.bedroom_screen
    assert ["several witches" in warning for warning in launch.warnings] == [True]
    (listed,) = launch.autosaver.saved_nights()
    assert fingerprint(open_save(listed.file).game) == fingerprint(saved)


def test_after_a_save_fails_to_open_the_bedroom_says_why_and_can_still_cast(tmp_path):
    blocks = blocks_of(SAMPLES / f"format-{SAVE.version}.save", SAVE)
    blocks[1]["island"]["areas"][3]["type"] = "salt-marsh"
    (tmp_path / "saves").mkdir()
    forge(tmp_path / "saves" / "needs-a-pack.save", SAVE, blocks)

    launch = Launch()
    launch.wait(2)
    launch.press("confirm")
    launch.wait(20)
    assert launch.screens.top is launch.bedroom_screen
    assert ["salt-marsh" in warning for warning in launch.warnings] == [True]
    for name in ("back", "confirm"):
        launch.press(name)
    launch.wait(28)
    assert launch.screens.top.game.island.seed == 123


def test_continue_remembers_the_dreams_that_she_has_seen():
    first = Launch()
    first.wait(20)
    first.press("confirm")
    first.wait(40)
    game = first.screens.top.game
    area = game.island.route[5]
    bed = game.legends[area].bed
    scene_setup.put_witch(game, game.witches[0], bed.x + 15, bed.y)
    first.wait(10)
    scene_setup.put_witch(game, game.witches[0], 0, 0)
    first.wait(2)
    first.autosaver.leave_night()

    second = Launch()
    second.wait(2)
    second.press("confirm")
    second.wait(3)
    night = second.screens.top
    dreamers = night.player.hud.dreams.dreamers(night.game, night.game.witches[0])
    assert [legend.creature.area for legend in dreamers] == [area]


def play_after(*keys):
    launch = Launch()
    launch.wait(20)
    launch.screens.update(
        0.05, Controls(pointer=(400, 90), gestures=(Gesture.POINTER_MOVED,)), VIEWPORT
    )
    for key in keys:
        launch.press(key)
    launch.wait(40)
    launch.autosaver.leave_night()
    return launch


def test_a_saved_night_has_the_focus_and_new_nights_are_saved_beside_it():
    play_after("confirm")
    (continued,) = play_after("confirm").autosaver.saved_nights()
    play_after("back", "confirm")
    *others, oldest = play_after("back", "confirm").autosaver.saved_nights()
    assert (oldest, len(others)) == (continued, 2)
    assert all(oldest.seconds > 2 * night.seconds for night in others)


def test_any_night_in_the_list_can_be_continued():
    play_after("confirm")
    play_after("down", "down", "down", "right", "back", "confirm")
    launch = play_after("down", "confirm", "down", "confirm", "confirm")
    assert launch.screens.top.game.island.seed == 123
    assert [night.seed for night in launch.autosaver.saved_nights()] == [123, 124]


def test_a_night_is_deleted_only_after_a_confirmation(tmp_path):
    play_after("confirm")
    to_the_question = ("down", "confirm", "confirm", "down", "confirm")
    assert play_after(*to_the_question, "confirm").autosaver.saved_nights()
    launch = play_after(*to_the_question, "down", "confirm")
    assert list((tmp_path / "saves").iterdir()) == []
    assert launch.bedroom_screen.bedroom.panels.menu.rows[0].label == "Mode"


def test_after_a_finished_night_the_scroll_has_the_focus_and_not_an_older_night():
    play_after("confirm")
    play_after("back", "confirm", *[None] * 40, *CALL_IT_A_NIGHT)
    nights = play_after("confirm").autosaver.saved_nights()
    assert [night.party_over for night in nights] == [False, True, False]


@pytest.mark.parametrize("bot", [None, "idle"])
def test_the_pad_rumbles_for_the_players_night_and_not_for_a_bots(bot):
    launch = Launch(bot)
    launch.wait(20)
    launch.press("confirm")
    launch.wait(28)
    assert launch.events
    assert launch.rumbled == ([] if bot else launch.events)


@pytest.mark.parametrize("bot", [None, "idle"])
def test_the_game_confines_the_pointer_only_while_the_player_flies_her(bot):
    launch = Launch(bot)
    launch.press()
    assert not launch.screens.top.confines_pointer
    launch.wait(20)
    launch.press("confirm")
    launch.wait(28)
    for menu in ("pause", "tuning_panel"):
        launch.press(menu)
        assert not launch.screens.top.confines_pointer
        launch.press("back")
        assert launch.screens.top.confines_pointer is (bot is None)


def test_a_night_that_is_continued_before_the_warm_up_ends_opens_once_it_has():
    play_after("confirm")
    warm_up = create_autospec(NightWarmUp, instance=True)
    warm_up.update.return_value = False
    launch = Launch(warm_up=warm_up)
    launch.wait(3)
    launch.press("confirm")
    launch.wait(5)
    assert launch.screens.top is launch.bedroom_screen
    warm_up.update.return_value = True
    launch.wait(4)
    assert launch.screens.top.game.island.seed == 123


def test_the_warm_up_raises_the_error_of_content_that_cannot_be_read(monkeypatch):
    monkeypatch.setattr(
        "coven_rush.screens.night_warm_up.plants", Mock(side_effect=UserError("oak"))
    )
    with pytest.raises(UserError, match="oak"):
        finished_warm_up().update()


def launch_at_the_results(launch):
    """Returns the night's game, which has been played for a moment and called off."""
    for name in RESULTS:
        launch.press(name)
    assert launch.screens.top.results
    return launch.screens.top.game


@pytest.mark.parametrize(("presses", "same_seed"), [((), True), (("right",), False)])
def test_again_and_new_island_go_straight_into_a_night_and_keep_the_last_ones_save(
    presses, same_seed
):
    launch = Launch()
    launch.wait(20)
    launch.press("confirm")
    launch.wait(40)
    first = launch_at_the_results(launch)
    for name in (*presses, "confirm"):
        launch.press(name)
    assert not launch.screens.top.draw(VIEWPORT).scenes
    launch.wait(10)
    second = launch.screens.top.game
    assert (second.island.seed == 123, second.tuning) == (same_seed, TUNINGS["rush"])
    assert 0 < second.steps < first.steps
    launch.autosaver.leave_night()
    saved = [open_save(night.file).game for night in launch.autosaver.saved_nights()]
    assert sorted(map(fingerprint, saved)) == sorted(map(fingerprint, (first, second)))


def test_again_keeps_the_seed_and_pace_of_a_continued_night_and_not_the_bedrooms():
    game = brief_game()
    with Autosaver(print) as autosaver:
        autosaver.begin_night(game)(game, [Intent(buttons=Button.CAST)], [])
    launch = Launch()
    launch.wait(3)
    launch.press("confirm")
    launch.wait(3)
    continued = launch_at_the_results(launch)
    launch.press("confirm")
    launch.wait(10)
    again = launch.screens.top.game
    assert again is not continued
    assert (again.island.seed, again.tuning) == (game.island.seed, game.tuning)
    assert again.tuning != TUNINGS["rush"]


@pytest.mark.parametrize("presses", [("left", "confirm"), ("confirm", "back")], ids=str)
def test_the_bedroom_button_leads_there_and_so_does_going_back_while_a_night_loads(presses):
    launch = Launch()
    launch.wait(20)
    launch.press("confirm")
    launch.wait(40)
    launch_at_the_results(launch)
    for name in presses:
        launch.press(name)
    launch.wait(40)
    assert launch.screens.top is launch.bedroom_screen
    assert launch.screens.top.draw(VIEWPORT).scenes


def test_a_watched_bot_is_offered_the_results_and_plays_again():
    launch = Launch(bot="idle")
    launch.wait(6)
    first = launch_at_the_results(launch)
    labels = [button.label for button in launch.screens.top.results.page.buttons.buttons]
    assert labels == ["Again", "New island", "Watch on", "Quit"]
    launch.press("confirm")
    launch.wait(10)
    assert (launch.screens.top.game is first, launch.screens.top.game.island.seed) == (False, 123)


def test_a_watched_bots_afterparty_names_the_key_for_the_results_until_they_are_seen():
    launch = Launch(bot="idle")
    launch.wait(6)
    with patch("coven_rush.screens.night_screen.draw_results_prompt") as prompt:
        shown = []
        for presses in ((), (*CALL_IT_A_NIGHT, None, None), ("pause", "pause")):
            for name in presses:
                launch.press(name)
            prompt.reset_mock()
            launch.screens.top.draw(VIEWPORT)
            shown.append(prompt.called)
    assert shown == [False, True, False]

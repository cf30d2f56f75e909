"""From her bedroom to a night and back, in an application whose art is always baked."""

from unittest.mock import Mock

import pytest

from coven_rush.content.art.random_looks import random_look
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.state.witch import Hat
from coven_rush.screens.bedroom_screen import BedroomScreen, LaunchOptions
from coven_rush.screens.preloader import Preloader
from coven_rush.screens.screen import ScreenStack
from coven_rush.session.autosaver import Autosaver
from coven_rush.session.night_spec import NightSpec
from coven_rush.ui.preferences import Preferences

SCREEN = Viewport.fit(1280, 720)
TUNINGS = {pace: load_tuning(pace) for pace in ("classic", "rush")}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))


class Outing:
    def __init__(self, bot=None):
        self.book, self.events = SpriteRegistry(), []
        self.preferences, self.warnings = Preferences(), []
        self.autosaver = Autosaver(self.warnings.append)
        self.felt = []
        services = Mock(sprites=self.book, preferences=self.preferences, rumble=self.felt.extend)
        services.sound.update.return_value = None
        options = LaunchOptions(123, TUNINGS, "rush", bot)
        self.bedroom_screen = BedroomScreen(services, self.autosaver, options, self.events.extend)
        self.screens = ScreenStack(self.bedroom_screen)

    def wait(self, frames):
        for _ in range(frames):
            self.press()

    def press(self, name=None):
        gestures = (Gesture[name.upper()],) if name else ()
        self.screens.update(0.05, Controls(gestures=gestures), SCREEN)
        self.book.baked.update(self.screens.top.wanted_sheets())


def test_the_scroll_casts_the_chosen_night_and_another_night_starts_in_her_bedroom():
    outing = Outing()
    outing.wait(20)
    for name in ("down", "right", "back"):
        outing.press(name)
    assert not outing.events
    outing.press("confirm")
    outing.wait(28)
    game = outing.screens.top.game
    assert (game.island.seed, game.seconds > 0) == (124, True)

    second_last = ("pause", "up", "up", "confirm")
    for name in (*second_last, "down", "confirm", None, None, *second_last, None, None):
        outing.press(name)
    assert outing.screens.top is outing.bedroom_screen
    assert outing.bedroom_screen.bedroom.seed != 124
    assert not outing.bedroom_screen.bedroom.scroll.is_chosen
    assert not outing.screens.finished


def test_a_bot_leaves_the_bedroom_as_soon_as_the_night_has_loaded():
    outing = Outing(bot="idle")
    outing.wait(5)
    assert outing.screens.top.game.seconds > 0


def test_continue_takes_up_the_night_that_was_left_in_whatever_she_now_wears():
    first = Outing()
    first.preferences.set("look.hat.shape", "none")
    first.wait(20)
    first.press("confirm")
    first.wait(40)
    first.autosaver.leave_night()
    left = first.screens.top.game
    assert left.witches[0].hat is Hat.NONE

    second = Outing()
    second.wait(2)
    in_one_slow_frame = (Gesture.BACK, Gesture.DOWN, Gesture.CONFIRM)
    second.screens.update(0.05, Controls(gestures=in_one_slow_frame), SCREEN)
    second.wait(2)
    night = second.screens.top
    assert left.steps < night.game.steps < left.steps + 10
    assert night.game.witches[0].hat is Hat.WORN
    assert first.warnings == second.warnings == []


def test_continue_remembers_the_dreams_that_she_has_seen():
    first = Outing()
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

    second = Outing()
    second.wait(2)
    second.press("confirm")
    second.wait(3)
    night = second.screens.top
    dreamers = night.player.hud.dreams.dreamers(night.game, night.game.witches[0])
    assert [legend.creature.area for legend in dreamers] == [area]


def play_after(*keys):
    outing = Outing()
    outing.wait(20)
    outing.screens.update(
        0.05, Controls(pointer=(400, 90), gestures=(Gesture.POINTER_MOVED,)), SCREEN
    )
    for key in keys:
        outing.press(key)
    outing.wait(40)
    outing.autosaver.leave_night()
    return outing


def test_a_saved_night_has_the_focus_and_new_nights_are_saved_beside_it():
    play_after("confirm")
    (continued,) = play_after("confirm").autosaver.saved_nights()
    play_after("back", "confirm")
    *others, oldest = play_after("back", "confirm").autosaver.saved_nights()
    assert (oldest, len(others)) == (continued, 2)
    assert all(oldest.seconds > 2 * night.seconds for night in others)


def test_any_night_in_the_list_can_be_continued():
    play_after("confirm")
    play_after("down", "down", "right", "back", "confirm")
    outing = play_after("down", "confirm", "down", "confirm", "confirm")
    assert outing.screens.top.game.island.seed == 123
    assert [night.seed for night in outing.autosaver.saved_nights()] == [123, 124]


def test_a_night_is_deleted_only_after_a_second_asking(tmp_path):
    play_after("confirm")
    to_the_question = ("down", "confirm", "confirm", "down", "confirm")
    assert play_after(*to_the_question, "confirm").autosaver.saved_nights()
    outing = play_after(*to_the_question, "down", "confirm")
    assert list((tmp_path / "saves").iterdir()) == []
    assert outing.bedroom_screen.bedroom.panels.menu.rows[0].label == "Seed"


def test_after_a_finished_night_the_scroll_has_the_focus_and_not_an_older_night():
    play_after("confirm")
    call_it_a_night = ("pause", "up", "up", "confirm", "down", "confirm")
    play_after("back", "confirm", *[None] * 40, *call_it_a_night)
    nights = play_after("confirm").autosaver.saved_nights()
    assert [night.party_over for night in nights] == [False, True, False]


def test_trying_on_looks_uses_up_no_sprite_numbers():
    book, spec = SpriteRegistry(), NightSpec(123, TUNINGS["rush"])
    preloader = Preloader(book, spec, Look())
    for seed in range(40):
        preloader.update(spec, random_look(seed), 0.0, at_once=True)
        for key in preloader.prefetcher.witch_sheets:
            book.add_sheet(key, {FrameKey("fly", number): BLANK for number in range(70)})
    assert max(number for number, _ in book.take_uploads()) <= 4 * 70


@pytest.mark.parametrize("bot", [None, "idle"])
def test_the_pad_is_told_of_her_own_night_and_not_of_a_bots(bot):
    outing = Outing(bot)
    outing.wait(20)
    outing.press("confirm")
    outing.wait(28)
    assert outing.events
    assert outing.felt == ([] if bot else outing.events)


@pytest.mark.parametrize("bot", [None, "idle"])
def test_the_game_asks_for_the_pointer_only_while_the_player_flies_her(bot):
    outing = Outing(bot)
    outing.press()
    assert not outing.screens.top.confines_pointer
    outing.wait(20)
    outing.press("confirm")
    outing.wait(28)
    for menu in ("pause", "tuning_panel"):
        outing.press(menu)
        assert not outing.screens.top.confines_pointer
        outing.press("back")
        assert outing.screens.top.confines_pointer is (bot is None)

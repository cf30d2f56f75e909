"""From the bedroom to a night and back, in an application whose art is always baked."""

from unittest.mock import create_autospec

import pytest

from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.state.witch import Hat
from coven_rush.screens.bedroom_screen import BedroomScreen, LaunchOptions
from coven_rush.screens.screen import ScreenStack, Services
from coven_rush.session.autosaver import Autosaver
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport.fit(1280, 720)
TUNINGS = {pace: load_tuning(pace) for pace in ("classic", "rush")}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))


class Launch:
    """One run of the game's screens, with no window. Saves outlast it."""

    def __init__(self, bot=None):
        self.sprites, self.events = SpriteRegistry(), []
        self.preferences, self.warnings = Preferences(), []
        self.autosaver = Autosaver(self.warnings.append)
        self.rumbled = []
        self.sound = create_autospec(AudioClient, instance=True)
        self.sound.update.return_value = None
        services = Services(
            self.sprites,
            self.preferences,
            self.sound,
            rumble=self.rumbled.extend,
            warn=self.warnings.append,
            export=lambda description, write: write(),
        )
        options = LaunchOptions(123, TUNINGS, "rush", bot)
        self.bedroom_screen = BedroomScreen(services, self.autosaver, options, self.events.extend)
        self.screens = ScreenStack(self.bedroom_screen)

    def wait(self, frames):
        for _ in range(frames):
            self.press()

    def press(self, name=None):
        gestures = (Gesture[name.upper()],) if name else ()
        self.screens.update(0.05, Controls(gestures=gestures), VIEWPORT)
        self.sprites.baked.update(self.screens.top.wanted_sheets())


def test_the_scroll_casts_the_chosen_night_and_another_night_starts_in_her_bedroom():
    launch = Launch()
    launch.wait(20)
    for name in ("down", "right", "back"):
        launch.press(name)
    assert not launch.events
    launch.press("confirm")
    launch.wait(28)
    game = launch.screens.top.game
    assert (game.island.seed, game.seconds > 0) == (124, True)

    second_last = ("pause", "up", "up", "confirm")
    for name in (*second_last, "down", "confirm", None, None, *second_last, None, None):
        launch.press(name)
    assert launch.screens.top is launch.bedroom_screen
    assert launch.bedroom_screen.bedroom.seed != 124
    assert not launch.bedroom_screen.bedroom.scroll.is_chosen
    assert not launch.screens.finished


def test_a_bot_leaves_the_bedroom_as_soon_as_the_night_has_loaded():
    launch = Launch(bot="idle")
    launch.wait(5)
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
    second.wait(2)
    in_one_slow_frame = (Gesture.BACK, Gesture.DOWN, Gesture.CONFIRM)
    second.screens.update(0.05, Controls(gestures=in_one_slow_frame), VIEWPORT)
    second.wait(2)
    night = second.screens.top
    assert left.steps < night.game.steps < left.steps + 10
    assert night.game.witches[0].hat is Hat.WORN
    assert first.warnings == second.warnings == []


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
    play_after("down", "down", "right", "back", "confirm")
    launch = play_after("down", "confirm", "down", "confirm", "confirm")
    assert launch.screens.top.game.island.seed == 123
    assert [night.seed for night in launch.autosaver.saved_nights()] == [123, 124]


def test_a_night_is_deleted_only_after_a_confirmation(tmp_path):
    play_after("confirm")
    to_the_question = ("down", "confirm", "confirm", "down", "confirm")
    assert play_after(*to_the_question, "confirm").autosaver.saved_nights()
    launch = play_after(*to_the_question, "down", "confirm")
    assert list((tmp_path / "saves").iterdir()) == []
    assert launch.bedroom_screen.bedroom.panels.menu.rows[0].label == "Seed"


def test_after_a_finished_night_the_scroll_has_the_focus_and_not_an_older_night():
    play_after("confirm")
    call_it_a_night = ("pause", "up", "up", "confirm", "down", "confirm")
    play_after("back", "confirm", *[None] * 40, *call_it_a_night)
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

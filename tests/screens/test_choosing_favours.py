"""An offer of favours on the night's screen: choosing, not choosing, and the night's waiting."""

from unittest.mock import patch

import pytest
from support.rules_scene import RulesScene, tuned
from support.sample_nights import recorder_for

from coven_rush.bots.registry import make_bot
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button, CallItANight, Intent
from coven_rush.rules.night.endings import DAWN_S, break_dawn
from coven_rush.rules.state.witch import Phase
from coven_rush.screens.replay_screen import ReplayScreen
from coven_rush.session.local_player import LocalPlayer
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import Session
from coven_rush.storage.nights.playback import Playback
from coven_rush.storage.nights.recording_format import open_recording
from coven_rush.tools.offscreen import offscreen_night, offscreen_services
from coven_rush.ui.favours.offer_layout import offer_layout
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport.fit(640, 360)
FRAME_S = 1 / 60
OFFER = ["big-bass", "hype-girl", "reverb"]


class Chooser:
    """A night in which an offer has just come."""

    def __init__(self, offer=OFFER, witches=1):
        self.scene = RulesScene(pace="rush", witches=witches)
        self.game, self.witch = self.scene.game, self.scene.witch
        self.night = offscreen_night(self.game, SpriteRegistry(), teaching=False)
        self.events = []
        self.night._on_events = self.events.extend
        self.frame(move=(1, 0))
        self.witch.offer = list(offer)
        self.frame()

    def frame(self, *gestures, elapsed_s=FRAME_S, **controls):
        self.night.update(elapsed_s, Controls(gestures=gestures, **controls), VIEWPORT)

    def wait(self, seconds, **controls):
        for _ in range(round(seconds / 0.1)):
            self.frame(elapsed_s=0.1, **controls)

    def over(self, card):
        rect = offer_layout(VIEWPORT.canvas_size, len(self.witch.offer)).cards[card]
        return rect.centre_x, rect.top + 20

    def click(self, pointer):
        throw = {"pressed": Button.THROW, "held": Button.THROW}
        self.frame(Gesture.CLICK, pointer=pointer, pointer_down=True, **throw)

    def press_a(self):
        self.frame(Gesture.CONFIRM, pressed=Button.RISE, held=Button.RISE, on_pad=True)

    def happened(self, kind):
        return any(event.kind == kind for event in self.events)


@pytest.fixture
def chooser():
    return Chooser()


def test_a_click_takes_a_card_and_throws_nothing_until_she_clicks_again(chooser):
    chooser.wait(1)
    pointer = chooser.over(1)
    chooser.click(pointer)
    chooser.wait(1, pointer=pointer, pointer_down=True, held=Button.THROW)
    assert chooser.witch.favours == {"hype-girl": 1}
    assert not chooser.happened("letter_thrown")
    chooser.frame(pointer=pointer)
    chooser.click(pointer)
    assert chooser.happened("letter_thrown")


def test_a_number_takes_its_card_at_once_even_while_she_holds_the_throw(chooser):
    chooser.frame(typed="3", held=Button.THROW, pointer_down=True)
    assert chooser.witch.favours == {"reverb": 1}


def test_moving_and_confirming_takes_a_card_and_she_does_not_rise(chooser):
    chooser.wait(1)
    for arrow in (Gesture.LEFT, Gesture.LEFT, Gesture.RIGHT):
        chooser.frame(arrow, on_pad=True)
    chooser.press_a()
    chooser.wait(0.5, held=Button.RISE)
    assert chooser.witch.favours == {"hype-girl": 1}
    assert chooser.witch.phase is Phase.GROUND


@pytest.mark.parametrize("every_s", [0.1, 0.6])
def test_mashing_takes_no_card(chooser, every_s):
    pointer = chooser.over(0)
    for _ in range(4):
        chooser.click(pointer)
        chooser.wait(every_s, pointer=pointer)
        chooser.frame(Gesture.POINTER_MOVED, Gesture.LEFT, pointer=pointer)
        chooser.frame(Gesture.CONFIRM, pressed=Button.RISE, pointer=pointer)
        chooser.frame(typed="1", pressed=Button.BLINK, pointer=pointer)
    assert chooser.witch.offer == OFFER


def test_letting_go_of_a_long_throw_and_clicking_again_takes_no_card(chooser):
    pointer = chooser.over(0)
    chooser.wait(2, pointer=pointer, pointer_down=True, held=Button.THROW)
    chooser.wait(0.2, pointer=pointer)
    chooser.click(pointer)
    assert chooser.witch.offer == OFFER


def test_rising_while_she_still_holds_a_direction_takes_no_card(chooser):
    chooser.wait(1, move=(1, 0))
    chooser.frame(Gesture.RIGHT, move=(1, 0))
    chooser.press_a()
    assert chooser.witch.offer == OFFER


def test_a_number_that_she_flies_with_takes_no_card(chooser):
    chooser.night.player.preferences.set("keys.south", ("keypad-2",))
    for _ in range(2):
        chooser.frame(Gesture.DOWN, key="keypad-2", typed="2", move=(0, -1))
        chooser.wait(1)
    assert chooser.witch.offer == OFFER
    chooser.frame(key="2", typed="2")
    assert chooser.witch.favours == {"hype-girl": 1}


def test_an_offer_of_one_card_has_no_second():
    chooser = Chooser(["reverb"])
    chooser.frame(typed="2")
    assert chooser.night.player.offer.is_open
    chooser.frame(typed="1")
    assert chooser.witch.favours == {"reverb": 1}


@pytest.mark.parametrize("hertz", [30, 144])
def test_the_night_stands_quite_still_and_goes_on_without_a_leap_while_the_beat_plays_on(hertz):
    chooser = Chooser()
    session, player = chooser.night.session, chooser.night.player

    def shown():
        frame = player.frame_context()
        return session.seconds, frame.seconds_since(0), player.projection(VIEWPORT).x

    before, beat = shown(), session.beat_clock.beat
    for _ in range(hertz):
        chooser.frame(elapsed_s=1 / hertz)
        assert shown() == before
    assert session.beat_clock.beat > beat + 1
    chooser.frame(typed="1", elapsed_s=1 / hertz)
    assert shown()[:2] == pytest.approx((before[0] + 1 / hertz, before[1] + 1 / hertz))


@pytest.mark.parametrize("cover", [Gesture.PAUSE, Gesture.FOCUS_LOST, Gesture.MAP])
def test_no_card_is_taken_under_the_pause_menu_or_the_map_or_as_it_closes(chooser, cover):
    chooser.wait(1)
    steps, pointer = chooser.game.steps, chooser.over(0)
    chooser.frame(cover)
    chooser.wait(1)
    chooser.frame(typed="1")
    chooser.frame(Gesture.MAP if cover is Gesture.MAP else Gesture.PAUSE)
    chooser.click(pointer)
    assert (chooser.witch.offer, chooser.game.steps) == (OFFER, steps)
    chooser.frame(typed="1")
    assert chooser.witch.favours == {"big-bass": 1}


def test_calling_it_a_night_does_not_wait_for_her_choice(chooser):
    chooser.night.player.send(CallItANight())
    chooser.frame()
    assert chooser.game.party_over
    assert not chooser.night.player.offer.is_open
    assert chooser.witch.favours == {}


def test_an_offer_waits_for_the_dawn_to_be_seen(chooser):
    chooser.scene.land_wave()
    break_dawn(chooser.game)
    chooser.wait(0.5)
    assert not chooser.night.player.offer.is_open
    assert chooser.game.seconds_since(chooser.game.dawn_at) > 0.4
    chooser.scene.wait(DAWN_S)
    chooser.frame()
    assert chooser.night.player.offer.is_open


def test_a_night_that_is_continued_with_an_offer_up_shows_it_before_any_step(chooser):
    steps = chooser.game.steps
    chooser.night = offscreen_night(chooser.game, SpriteRegistry())
    chooser.wait(1)
    assert (chooser.night.player.offer.is_open, chooser.game.steps) == (True, steps)


def test_a_covens_night_goes_on_while_one_of_them_chooses():
    chooser = Chooser(witches=2)
    steps = chooser.game.steps
    chooser.wait(1)
    chooser.frame(typed="2")
    assert chooser.game.steps == steps + 61
    assert [witch.favours for witch in chooser.game.witches] == [{"hype-girl": 1}, {}]


def test_a_watched_bot_chooses_for_itself_and_no_cards_are_dealt(chooser):
    game, world = chooser.game, chooser.night.player.view.world
    session = Session(game, [make_bot("skilled", 0, game.island.seed)])
    player = LocalPlayer(session, IntentBuilder(chooser.witch), world, Preferences())
    for _ in range(30):
        player.update(session.update(0.1), Controls(), VIEWPORT)
        assert not player.offer.is_open
    assert len(chooser.witch.favours) == 1


def test_a_replay_goes_through_an_offer_and_takes_what_she_took(tmp_path):
    game, path = NightSpec(123, tuned("rush")).new_game(), tmp_path / "night.recording"
    scene_setup.put_witch(game, game.witches[0], 0.0, 0.0)
    game.witches[0].offer = list(OFFER)
    with recorder_for(path, game) as recorder:
        for choice in (0, 0, 0, 2, 0):
            recorder.step(game, [Intent(choice=choice)], ())
    playback = Playback(open_recording(path))
    screen = ReplayScreen(offscreen_services(SpriteRegistry(), Preferences()), playback)
    with patch.object(ReplayScreen, "loading", new=False):
        screen.update(0.1, Controls(), VIEWPORT)
    assert playback.game.witches[0].favours == {"hype-girl": 1}

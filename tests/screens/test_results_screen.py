"""When the results open over a night, and what can and cannot press their buttons."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.favours.offers import take_favour
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import DAWN_S, break_dawn
from coven_rush.screens.screen import Leave
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.ui.night_queries import AFTER_DAWN_S
from coven_rush.ui.results.buttons import ResultsChoice
from coven_rush.ui.results.layout import results_layout

VIEWPORT = Viewport.fit(1280, 720)
FRAME_S = 0.1
AGAIN, NEW_ISLAND, *_ = (
    (rect.centre_x, rect.top + 5) for rect in results_layout(VIEWPORT.canvas_size, 4, 2).buttons
)
CLICK = Controls(gestures=(Gesture.CLICK,), pointer=AGAIN, pointer_down=True, pressed=Button.THROW)
RISE = Controls(gestures=(Gesture.CONFIRM,), pressed=Button.RISE, held=Button.RISE)
BLINK_ON_BACK = Controls(gestures=(Gesture.BACK,), pressed=Button.BLINK, held=Button.BLINK)


class NightDriver:
    """A night of one wave, on Rush, which is about to end."""

    def __init__(self):
        self.scene = RulesScene("favours.buzz_per_s=0", pace="rush")
        self.game = self.scene.game
        self.scene.land_wave()
        self.night = offscreen_night(self.game, SpriteRegistry())

    def frame(self, controls):
        return self.night.update(FRAME_S, controls, VIEWPORT)

    def press(self, *gestures):
        return [self.frame(Controls(gestures=(gesture,))) for gesture in gestures][-1]

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            self.frame(Controls())

    def reach_the_results(self):
        break_dawn(self.game)
        while not self.night.results:
            assert self.game.seconds_since(self.game.dawn_at) < DAWN_S
            self.frame(Controls())


@pytest.fixture
def driver():
    return NightDriver()


@pytest.mark.parametrize("standing", [True, False], ids=["bright", "grey"])
def test_they_open_once_after_any_dawn_and_the_night_stands_still(driver, standing):
    driver.game.soundsystems[0].health *= standing
    driver.reach_the_results()
    assert driver.game.seconds_since(driver.game.dawn_at) == pytest.approx(AFTER_DAWN_S, abs=0.2)
    steps = driver.game.steps
    driver.wait(5)
    assert driver.game.steps == steps
    driver.press(Gesture.RIGHT, Gesture.RIGHT, Gesture.CONFIRM)
    driver.wait(2)
    assert (driver.night.results, driver.game.steps) == (None, steps + 120)


def test_they_come_before_an_offer_that_waits_on_the_dawn(driver):
    scene_setup.make_offer(driver.game, driver.scene.witch)
    driver.reach_the_results()
    assert not driver.night.player.offer.is_open
    driver.press(Gesture.BACK)
    driver.wait(DAWN_S - AFTER_DAWN_S + 1)
    assert driver.night.player.offer.is_open


def test_a_night_that_was_left_between_its_dawn_and_them_still_has_them(driver):
    break_dawn(driver.game)
    driver.wait(1)
    driver.night = offscreen_night(driver.game, SpriteRegistry())
    driver.wait(AFTER_DAWN_S)
    assert driver.night.results


def test_a_night_that_is_continued_after_them_has_them_only_in_the_pause_menu(driver):
    driver.reach_the_results()
    driver.night = offscreen_night(driver.game, SpriteRegistry())
    driver.wait(AFTER_DAWN_S + 2)
    assert driver.night.results is None
    driver.press(Gesture.PAUSE, Gesture.DOWN, Gesture.CONFIRM)
    assert driver.night.results.page.summary.end.stars == 3


def test_the_pause_menu_offers_neither_results_nor_tuning_in_mid_night(driver):
    driver.press(Gesture.PAUSE)
    labels = [row.label for row in driver.night.menus.pages.top.menu.rows]
    assert labels == ["Resume", "Settings", "Call it a night", "Quit"]


def test_they_show_the_same_after_she_has_played_on(driver):
    driver.reach_the_results()
    at_dawn = driver.night.results.page.summary
    driver.press(Gesture.BACK)
    take_favour(driver.game, driver.scene.witch, "big-bass")
    scene_setup.end_party(driver.game)
    driver.press(Gesture.PAUSE, Gesture.DOWN, Gesture.CONFIRM)
    assert driver.night.results.page.summary == at_dawn


@pytest.mark.parametrize("dawned", [False, True])
def test_nothing_opens_by_itself_at_the_afterparty_but_pause_opens_them(driver, dawned):
    if dawned:
        break_dawn(driver.game)
    scene_setup.end_party(driver.game)
    driver.wait(DAWN_S + 1)
    assert driver.night.results is None
    driver.press(Gesture.PAUSE)
    assert driver.night.results
    driver.press(Gesture.PAUSE, Gesture.PAUSE)
    assert (driver.night.results, driver.night.paused) == (None, True)


@pytest.mark.parametrize("gap_s", [0.0, 0.3, 1.2])
@pytest.mark.parametrize("mashed", [CLICK, RISE, BLINK_ON_BACK], ids=["throw", "rise", "blink"])
def test_mashing_presses_no_button(driver, mashed, gap_s):
    driver.reach_the_results()
    for _ in range(40):
        assert driver.frame(mashed) is None
        driver.wait(gap_s)
    assert driver.night.results
    driver.wait(2)
    driver.frame(mashed)
    assert driver.night.left_by or not driver.night.results


def test_a_direction_that_is_still_held_does_not_move_the_focus(driver):
    driver.reach_the_results()
    for _ in range(51):
        driver.frame(Controls(gestures=(Gesture.RIGHT,), move=(1, 0)))
    buttons = driver.night.results.page.buttons
    assert (buttons.ready, buttons.focus) == (True, 0)


def test_a_click_chooses_only_what_is_under_the_pointer(driver):
    driver.reach_the_results()
    driver.wait(4)
    assert driver.frame(Controls(gestures=(Gesture.CLICK,), pointer=(320, 150))) is None
    assert driver.frame(Controls(gestures=(Gesture.CLICK,), pointer=NEW_ISLAND)) is Leave.BACK
    assert driver.night.left_by is ResultsChoice.NEW_ISLAND


def test_the_press_that_plays_on_does_not_make_her_rise(driver):
    driver.reach_the_results()
    driver.wait(4)
    driver.press(Gesture.RIGHT, Gesture.RIGHT)
    driver.frame(RISE)
    driver.frame(Controls(held=Button.RISE))
    assert (driver.night.results, driver.scene.witch.on_ground) == (None, True)


def test_each_star_sounds_once_as_it_lands(driver):
    driver.reach_the_results()
    cues = []
    for _ in range(50):
        driver.frame(Controls())
        cues += driver.night.results.page.cues
    assert cues == ["first-star", "second-star", "third-star"]


@pytest.mark.parametrize(
    "viewport", [Viewport(400, 1000, 2), Viewport(900, 40, 2), Viewport(1, 1, 1)]
)
def test_they_can_be_drawn_in_any_viewport(driver, viewport):
    driver.reach_the_results()
    driver.wait(4)
    assert len(driver.night.draw(viewport).hud) > 0

"""The prize hats and brooms in the witch creator."""

from typing import get_args

import pytest

from coven_rush.content.art.witch_looks import FreeHatShape, HatLook, Look
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.bedroom.prize_look_row import NOTE_WIDTH_PX, PRIZE_LOOKS
from coven_rush.ui.bedroom.witch_creator import WitchCreator
from coven_rush.ui.painter import text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.menu_row import ROW_PX, Rect

RECT = Rect(0, 0, 156, 300)
ANTLERS = Prize("hat", "antlers")


class CreatorDriver:
    def __init__(self, *won, hat="pointed"):
        self.preferences = Preferences(Settings(look=Look(hat=HatLook(hat))))
        self.creator = WitchCreator(self.preferences, Profile(prizes=won))

    @property
    def hats(self):
        """The one on show, and the one that is saved."""
        return self.creator.shown_look.hat.shape, self.preferences.saved.look.hat.shape

    def row(self, label):
        return next(row for row in self.creator.menu.rows if row.label == label)

    def press(self, names):
        for name in names.split():
            self.creator.menu.handle_input(Controls(gestures=(Gesture[name.upper()],)), RECT)

    def hats_after_each(self, names, count):
        seen = set()
        for _ in range(count):
            self.press(names)
            seen.add(self.hats[1])
        return seen


def test_the_stepper_has_every_free_hat_and_only_the_prizes_that_she_has_won():
    driver = CreatorDriver(ANTLERS)
    driver.press("confirm down")
    assert driver.hats_after_each("right", 14) == {*get_args(FreeHatShape), "antlers"}


def test_stepping_only_tries_prizes_on_and_confirm_keeps_one_that_is_won():
    driver = CreatorDriver(ANTLERS)
    driver.press("confirm down down right")
    assert driver.hats == ("toadstool", "pointed")
    assert driver.hats_after_each("right", 6) == {"pointed"}
    driver.press("confirm")
    assert driver.hats == ("antlers", "pointed")
    driver.press("confirm")
    assert driver.hats == ("antlers", "antlers")
    driver.press("right down right")
    assert driver.hats == ("lily-pad", "antlers")
    driver.creator.collapse()
    assert driver.hats == ("antlers", "antlers")


def test_choosing_another_hat_takes_off_the_one_that_is_tried_on():
    driver = CreatorDriver()
    driver.press("confirm down down right up right")
    assert driver.hats == ("top-hat", "top-hat")
    driver.press("down right")
    driver.row("Her usual look").confirm()
    assert driver.hats == ("pointed", "pointed")


def test_a_click_tries_a_locked_prize_on_or_takes_it_off_and_keeps_a_won_one():
    driver = CreatorDriver(ANTLERS)
    driver.press("confirm")
    cells = driver.row("Prizes").cells(RECT._replace(top=2 * ROW_PX))
    for clicked, hats in (
        ("lily-pad", ("lily-pad", "pointed")),
        ("lily-pad", ("pointed", "pointed")),
        ("antlers", ("antlers", "antlers")),
    ):
        pointer = cells[clicked].centre_x, cells[clicked].top + 5
        driver.creator.menu.handle_input(Controls(gestures=(Gesture.CLICK,), pointer=pointer), RECT)
        assert driver.hats == hats


def test_a_prize_that_she_is_wearing_stays_hers_without_its_profile():
    driver = CreatorDriver(hat="disco-ball")
    assert driver.hats == ("disco-ball", "disco-ball")
    driver.press("confirm down right left")
    assert driver.hats == ("disco-ball", "disco-ball")


def test_randomise_picks_from_what_is_free_or_won(monkeypatch):
    monkeypatch.setattr("coven_rush.ui.bedroom.witch_creator.random_seed", iter(range(99)).__next__)
    driver = CreatorDriver(ANTLERS)
    driver.creator.menu.focus = driver.row("Randomise")
    assert driver.hats_after_each("confirm", 99) == {*get_args(FreeHatShape), "antlers"}


@pytest.mark.parametrize("kind", PRIZE_LOOKS)
def test_every_prize_look_says_how_it_is_won_within_the_panel(kind):
    goals = {each.prize.name: each.how for each in all_prizes() if each.prize.kind == kind}
    assert set(goals) == set(PRIZE_LOOKS[kind].names)
    driver = CreatorDriver()
    driver.row(kind.capitalize()).confirm()
    row = driver.row("Prizes")
    for name in PRIZE_LOOKS[kind].names:
        row.adjust(1)
        assert goals[name].lower() in " ".join(row.note).lower()
        assert max(map(text_width, row.note)) <= NOTE_WIDTH_PX

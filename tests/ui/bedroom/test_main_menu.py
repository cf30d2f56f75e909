"""The Tonight menu, and the furniture that opens the same screens."""

from itertools import permutations

import pytest
from support.bedroom_driver import BedroomDriver
from support.sample_nights import saved_night, saves_of

from coven_rush.content.tour.daily import daily_night, today
from coven_rush.content.tour.next_prizes import next_prizes
from coven_rush.content.tour.profile import Profile
from coven_rush.input.controls_snapshot import Gesture
from coven_rush.ui.bedroom.main_menu import BedroomExit, BedroomLink
from coven_rush.ui.bedroom.menu_panels import furniture_rects
from coven_rush.ui.bedroom.mode_tabs import MODES, tab_rects


def labels(driver):
    return [row.label for row in driver.bedroom.options.menu.rows]


def test_each_mode_is_one_click_from_each_other_and_the_tabs_stay_put():
    driver = BedroomDriver()
    tabs = tab_rects(driver.row_rect("Mode"))
    for pair in permutations(MODES, 2):
        for mode in pair:
            driver.click_on(tabs[mode])
            assert driver.chooser.mode == mode
            assert ("Seed" in labels(driver)) != ("Sea chart" in labels(driver)) == (mode == "tour")


def test_from_the_tour_right_is_rush_and_left_is_classic_on_the_same_seed():
    driver = BedroomDriver(mode="tour")
    assert driver.chooser.label.startswith("Hazel Holm, ")
    driver.press("down right")
    assert driver.chooser.label == "Rush, 30 min"
    driver.press("left left")
    assert (driver.chooser.label, driver.chooser.choice.seed) == ("Classic, 2 h 40 min", 123)
    assert "every 5 minutes" in driver.bedroom.panels.menu.focus.help


@pytest.mark.parametrize("link", [BedroomLink.SEA_CHART, BedroomLink.GUEST_BOOK])
def test_the_chart_and_the_book_are_named_under_the_pointer_and_open_at_a_click(link):
    driver = BedroomDriver()
    rect, start = furniture_rects(driver.layout)[link], driver.bedroom.witch.place
    driver.update(gestures=(Gesture.POINTER_MOVED,), pointer=(rect.centre_x, rect.top + 5))
    assert (driver.bedroom.panels.hovered_link, driver.bedroom.options.link) == (link, None)
    driver.click_on(rect)
    driver.wait(0.2)
    assert (driver.bedroom.options.link, driver.bedroom.witch.place) == (link, start)


def test_each_of_the_next_prizes_says_how_it_is_won_and_the_row_opens_the_prizes():
    driver = BedroomDriver(mode="tour")
    driver.focus_row("Next prizes")
    for prize in next_prizes(Profile(), 3):
        assert prize.how in driver.bedroom.panels.menu.focus.help
        driver.press("right")
    driver.press("confirm")
    assert driver.bedroom.options.link is BedroomLink.PRIZES


@pytest.mark.parametrize(("then", "exit"), [("", BedroomExit.CAST), ("back", None)])
def test_tonights_party_starts_once_the_scroll_has_opened_unless_she_goes_back(then, exit):
    driver = BedroomDriver(mode="tour", load_progress=0.5)
    driver.focus_row("Tonight's party")
    days = {today()}
    driver.press(f"confirm confirm {then}")
    driver.bedroom.load_progress = 1.0
    driver.wait(2.5)
    assert driver.chooser.choice in map(daily_night, days | {today()})
    assert driver.bedroom.exit is exit


@pytest.mark.parametrize(
    ("island", "title"), [("the-fens", "The Fens"), ("atlantis", "Unknown island")]
)
def test_the_list_of_saves_names_a_tour_nights_island(island, title):
    driver = BedroomDriver(saved=saves_of(saved_night()._replace(island=island), saved_night(7)))
    driver.press("down confirm")
    rows = driver.bedroom.options.pages.top.menu.rows
    assert [row.label for row in rows[1:3]] == [title, "Seed 7"]

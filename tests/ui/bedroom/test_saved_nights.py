"""Continuing and deleting nights on the page that lists the saves."""

import pytest
from support.sample_nights import saved_night

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.bedroom.saved_nights import SavedNightList, SavedNightsPage
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.widgets.menu_row import ROW_PX

CANVAS_SIZE = (640, 360)


class PageDriver:
    """Opens the page on `count` saved nights, and sends it presses and clicks."""

    def __init__(self, count, *, deletable=True):
        self.pages, self.continued = PageStack(), []
        saves = SavedNightList(
            [saved_night(seed) for seed in range(count)], lambda night: deletable
        )
        self.page = SavedNightsPage(self.pages, saves, self.continued.append, lambda: None)
        self.page.open()

    @property
    def seeds(self):
        return [night.seed for night in self.page.nights]

    def press(self, names):
        for name in names.split():
            self.pages.handle_input(Controls(gestures=(Gesture[name.upper()],)), CANVAS_SIZE)

    def click(self, x, y):
        self.pages.handle_input(Controls(gestures=(Gesture.CLICK,), pointer=(x, y)), CANVAS_SIZE)


@pytest.mark.parametrize("down_px", [0, ROW_PX - 1])
def test_no_number_of_clicks_on_delete_deletes(down_px):
    driver = PageDriver(3)
    driver.press("confirm")
    rect = driver.pages.menu_rect(CANVAS_SIZE)
    titles = set()
    for _ in range(4):
        driver.click(rect.centre_x, rect.top + ROW_PX + down_px)
        titles.add(driver.pages.top.title)
    assert "Delete this night?" in titles
    assert driver.seeds == [0, 1, 2]


def test_after_a_deletion_the_focus_is_on_the_next_night():
    driver = PageDriver(40)
    driver.press("down " * 35 + "confirm down confirm down confirm")
    driver.press("confirm confirm")
    assert driver.seeds == [*range(35), *range(36, 40)]
    assert [night.seed for night in driver.continued] == [36]


def test_a_night_that_could_not_be_deleted_stays_in_the_list():
    driver = PageDriver(1, deletable=False)
    driver.press("confirm down confirm down confirm")
    assert (driver.seeds, driver.pages.top.menu.focus.label) == ([0], "Seed 0")

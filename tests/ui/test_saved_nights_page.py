import pytest
from support.sample_nights import saved_night

from coven_rush.input.controls import Controls, Gesture
from coven_rush.ui.bedroom.saved_nights import SavedNightList, SavedNightsPage
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.widgets.menu_row import ROW_PX

PICTURE = (640, 360)


class Browsing:
    def __init__(self, count, *, deletable=True):
        self.pages, self.continued = PageStack(), []
        saves = SavedNightList(
            [saved_night(seed) for seed in range(count)], lambda night: deletable
        )
        self.list = SavedNightsPage(self.pages, saves, self.continued.append, lambda: None)
        self.list.open()

    @property
    def seeds(self):
        return [night.seed for night in self.list.nights]

    def press(self, names):
        for name in names.split():
            self.pages.handle_input(Controls(gestures=(Gesture[name.upper()],)), PICTURE)

    def click(self, x, y):
        self.pages.handle_input(Controls(gestures=(Gesture.CLICK,), pointer=(x, y)), PICTURE)


@pytest.mark.parametrize("down_px", [0, ROW_PX - 1])
def test_no_number_of_clicks_on_delete_deletes(down_px):
    browsing = Browsing(3)
    browsing.press("confirm")
    box = browsing.pages.menu_rect(PICTURE)
    titles = set()
    for _ in range(4):
        browsing.click(box.centre_x, box.top + ROW_PX + down_px)
        titles.add(browsing.pages.top.title)
    assert "Delete this night?" in titles
    assert browsing.seeds == [0, 1, 2]


def test_after_a_deletion_the_focus_is_on_the_next_night():
    browsing = Browsing(40)
    browsing.press("down " * 35 + "confirm down confirm down confirm")
    browsing.press("confirm confirm")
    assert browsing.seeds == [*range(35), *range(36, 40)]
    assert [night.seed for night in browsing.continued] == [36]


def test_a_night_that_could_not_be_deleted_stays_in_the_list():
    browsing = Browsing(1, deletable=False)
    browsing.press("confirm down confirm down confirm")
    assert (browsing.seeds, browsing.pages.top.menu.focus.label) == ([0], "0")

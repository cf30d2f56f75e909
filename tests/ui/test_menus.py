import pytest

from coven_rush.content.paths import changed, value_at
from coven_rush.content.settings import Settings
from coven_rush.content.tuning import load_tuning
from coven_rush.ui.controls import Controls, Gesture
from coven_rush.ui.menus.bindings import bindings_page, rebind
from coven_rush.ui.menus.pages import Pages
from coven_rush.ui.menus.tuning_panel import KNOBS
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Heading, Push
from coven_rush.ui.widgets.dials import Figure, Scale, Slider
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import ROW_PX, Bound, Box

BOX = Box(0, 0, 200, 3 * ROW_PX)
PICTURE = (640, 360)


def do(menu, *gestures, **controls):
    menu.heed(Controls(gestures=gestures, **controls), BOX)


def cell(value):
    held = [value]
    return Bound(lambda: held[-1], held.append)


def test_the_focus_skips_headings_and_wraps():
    rows = [Heading("Top"), Push("First", print), Push("Last", print)]
    menu = Menu(rows)
    assert menu.focus is rows[1]
    do(menu, Gesture.UP)
    assert menu.focus is rows[2]


def test_a_long_menu_scrolls_to_its_focus():
    chosen = []
    menu = Menu([Push(str(n), lambda n=n: chosen.append(n)) for n in range(10)])
    do(menu, Gesture.UP)
    do(menu, Gesture.CLICK, pointer=(10, BOX.bottom - 1))
    assert chosen == [9]


def test_a_slider_follows_a_drag_that_strays_off_its_row_until_the_button_comes_up():
    value = cell(0.5)
    menu = Menu([Slider("Shake", value, Scale(0, 1, 0.1)), Push("Back", print)])
    do(menu, Gesture.CLICK, pointer=(20, 5), clicking=True)
    assert value.get() == 0.5
    do(menu, Gesture.CLICK, pointer=(100, 5), clicking=True)
    do(menu, Gesture.POINT, pointer=(400, 90), clicking=True)
    assert value.get() == 1
    do(menu, Gesture.POINT, pointer=(100, 5))
    assert value.get() == 1


def test_typing_replaces_a_figure_and_stops_at_its_most():
    value = cell(777)
    do(Menu([Figure("Seed", value, most=999)]), typed="12\b345")
    assert value.get() == 134


def test_binding_a_key_that_is_taken_swaps_the_two():
    preferences = Preferences()
    rebind(preferences, "keys", "use", "q")
    assert (preferences.settings.keys.use, preferences.settings.keys.cycle) == (("q",), ("e",))
    rebind(preferences, "keys", "north", "up")
    assert preferences.settings.keys.north == ("up", "w")


@pytest.mark.parametrize("key", ["escape", "f11", "south"])
def test_a_key_of_the_menus_or_of_another_device_binds_nothing(key):
    preferences = Preferences()
    rebind(preferences, "keys", "use", key)
    assert preferences.settings == Settings()


def test_the_key_being_bound_does_not_also_work_the_menu():
    preferences, pages = Preferences(), Pages()
    pages.open(bindings_page("Pad", "pad", pages, preferences))
    pages.heed(Controls(gestures=(Gesture.CONFIRM,), key="south"), PICTURE)
    pages.heed(Controls(gestures=(Gesture.BACK,), key="east"), PICTURE)
    assert preferences.settings.pad.throw == ("east",)
    assert pages


def test_a_flag_rules_this_run_and_is_not_remembered():
    preferences = Preferences(Settings(), {"display.pixel": 5})
    preferences.change("volume.music", 0.5)
    assert preferences.settings.display.pixel == 5
    assert preferences.remembered == changed(Settings(), "volume.music", 0.5)
    preferences.change("display.pixel", 4)
    assert preferences.settings.display.pixel == 4


@pytest.mark.parametrize("knob", KNOBS, ids=lambda knob: knob.key)
def test_a_knob_of_the_panel_holds_both_paces_and_stays_in_its_range(knob):
    least, most, _ = knob.scale
    for pace in ("classic", "rush"):
        assert least <= value_at(load_tuning(pace), knob.key) <= most
    for end in (least, most):
        assert value_at(load_tuning(settings=[f"{knob.key}={end}"]), knob.key) == end

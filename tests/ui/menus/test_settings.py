"""The settings' pages, key bindings, overrides from flags, and the tuning panel's knobs."""

import pytest

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.player_settings import PadSettings, Settings
from coven_rush.content.ui.tuning_panel import knobs
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.menus.key_binding_page import binding_rows, rebind
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.menus.tuning_panel import TuningPanel
from coven_rush.ui.painter import text_width
from coven_rush.ui.preferences import Preferences

CANVAS_SIZE = (640, 360)


def test_the_pads_page_sets_the_dead_zone_and_the_rumble():
    preferences, pages = Preferences(), PageStack()
    pages.open(settings_page(pages, preferences))
    next(row for row in pages.top.menu.rows if row.label == "Pad").confirm()
    pages.handle_input(Controls(gestures=(Gesture.RIGHT, Gesture.DOWN, Gesture.LEFT)), CANVAS_SIZE)
    assert preferences.saved.pad_feel == PadSettings(dead_zone=0.25, rumble=0.95)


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
    preferences, pages = Preferences(), PageStack()
    pages.open(MenuPage("Pad", binding_rows("pad", pages, preferences)))
    pages.handle_input(Controls(gestures=(Gesture.CONFIRM,), key="south"), CANVAS_SIZE)
    pages.handle_input(Controls(gestures=(Gesture.BACK,), key="east"), CANVAS_SIZE)
    assert preferences.settings.pad.throw == ("east",)
    assert pages


def test_a_flag_overrides_a_setting_for_this_run_and_is_not_saved():
    preferences = Preferences(Settings(), {"display.pixel": 5})
    preferences.set("volume.music", 0.5)
    assert preferences.settings.display.pixel == 5
    assert preferences.saved == with_value(Settings(), "volume.music", 0.5)
    preferences.set("display.pixel", 4)
    assert preferences.settings.display.pixel == 4


@pytest.mark.parametrize("key", knobs())
def test_a_knobs_range_covers_both_paces_and_both_its_ends_are_valid(key):
    least, most = knobs()[key].least, knobs()[key].most
    for pace in ("classic", "rush"):
        assert least <= value_at(load_tuning(pace), key) <= most
    for end in (least, most):
        assert value_at(load_tuning(settings=[f"{key}={end}"]), key) == end


def test_every_setting_and_knob_has_a_line_of_help_that_fits_under_it():
    preferences, pages = Preferences(), PageStack()
    panel = TuningPanel(load_tuning(), preferences, print)
    pages.open(settings_page(pages, preferences))
    menus = [
        (panel.menu, panel.menu_rect(CANVAS_SIZE)),
        (pages.top.menu, pages.menu_rect(CANVAS_SIZE)),
    ]
    for link in pages.top.menu.rows[:5]:
        link.confirm()
        menus.append((pages.top.menu, pages.menu_rect(CANVAS_SIZE)))
    for menu, rect in menus:
        for row in menu.rows:
            assert 0 < text_width(row.help) <= rect.width or not row.focusable, row.label

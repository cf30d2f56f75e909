import pytest

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.settings import PadSettings, Settings
from coven_rush.content.ui.tuning_panel import knobs
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import break_dawn
from coven_rush.ui.bedroom.pace_descriptions import pace_help, pace_labels
from coven_rush.ui.menus.key_binding_page import binding_rows, rebind
from coven_rush.ui.menus.night_stats import NightStats
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.menus.tuning_panel import TuningPanel
from coven_rush.ui.painter import text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import ButtonRow, HeadingRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import ROW_PX, Rect, ValueBinding
from coven_rush.ui.widgets.value_rows import NumberRow, SliderRange, SliderRow

BOX = Rect(0, 0, 200, 3 * ROW_PX)
PICTURE = (640, 360)


def do(menu, *gestures, **controls):
    menu.handle_input(Controls(gestures=gestures, **controls), BOX)


def cell(value):
    held = [value]
    return ValueBinding(lambda: held[-1], held.append)


def test_the_focus_skips_headings_and_wraps():
    rows = [HeadingRow("Top"), ButtonRow("First", print), ButtonRow("Last", print)]
    menu = Menu(rows)
    assert menu.focus is rows[1]
    do(menu, Gesture.UP)
    assert menu.focus is rows[2]


def test_a_long_menu_scrolls_to_its_focus():
    chosen = []
    menu = Menu([ButtonRow(str(n), lambda n=n: chosen.append(n)) for n in range(10)])
    do(menu, Gesture.UP)
    do(menu, Gesture.CLICK, pointer=(10, BOX.bottom - 1))
    assert chosen == [9]


def test_the_wheel_scrolls_a_long_menu():
    chosen = []
    menu = Menu([ButtonRow(str(n), lambda n=n: chosen.append(n)) for n in range(10)])
    do(menu, Gesture.SCROLL_DOWN, Gesture.SCROLL_DOWN, Gesture.CLICK, pointer=(10, 1))
    assert chosen == [4]


def test_the_pads_page_sets_the_dead_zone_and_the_rumble():
    preferences, pages = Preferences(), PageStack()
    pages.open(settings_page(pages, preferences))
    next(row for row in pages.top.menu.rows if row.label == "Pad").confirm()
    do(pages.top.menu, Gesture.RIGHT, Gesture.DOWN, Gesture.LEFT)
    assert preferences.saved.pad_feel == PadSettings(dead_zone=0.25, rumble=0.95)


def test_a_slider_follows_a_drag_that_strays_off_its_row_until_the_button_comes_up():
    value = cell(0.5)
    menu = Menu([SliderRow("Shake", value, SliderRange(0, 1, 0.1)), ButtonRow("Back", print)])
    do(menu, Gesture.CLICK, pointer=(20, 5), pointer_down=True)
    assert value.get() == 0.5
    do(menu, Gesture.CLICK, pointer=(100, 5), pointer_down=True)
    do(menu, Gesture.POINTER_MOVED, pointer=(400, 90), pointer_down=True)
    assert value.get() == 1
    do(menu, Gesture.POINTER_MOVED, pointer=(100, 5))
    assert value.get() == 1


def test_typing_replaces_a_figure_and_stops_at_its_most():
    value = cell(777)
    do(Menu([NumberRow("Seed", value, maximum=999)]), typed="12\b345")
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
    preferences, pages = Preferences(), PageStack()
    pages.open(MenuPage("Pad", binding_rows("pad", pages, preferences)))
    pages.handle_input(Controls(gestures=(Gesture.CONFIRM,), key="south"), PICTURE)
    pages.handle_input(Controls(gestures=(Gesture.BACK,), key="east"), PICTURE)
    assert preferences.settings.pad.throw == ("east",)
    assert pages


def test_a_flag_rules_this_run_and_is_not_remembered():
    preferences = Preferences(Settings(), {"display.pixel": 5})
    preferences.set("volume.music", 0.5)
    assert preferences.settings.display.pixel == 5
    assert preferences.saved == with_value(Settings(), "volume.music", 0.5)
    preferences.set("display.pixel", 4)
    assert preferences.settings.display.pixel == 4


@pytest.mark.parametrize("key", knobs())
def test_a_knob_of_the_panel_holds_both_paces_and_stays_in_its_range(key):
    least, most = knobs()[key].least, knobs()[key].most
    for pace in ("classic", "rush"):
        assert least <= value_at(load_tuning(pace), key) <= most
    for end in (least, most):
        assert value_at(load_tuning(settings=[f"{key}={end}"]), key) == end


def test_a_pace_is_labelled_with_its_length_to_the_nearest_ten_minutes():
    assert pace_labels(load_tuning) == {"classic": "classic, 2 h 40 min", "rush": "rush, 30 min"}
    assert pace_help(load_tuning) == "A wave every 5 minutes, or in rush every minute"


def test_what_is_said_of_a_pace_follows_its_tuning():
    def brisk(pace):
        return load_tuning(pace, settings=["waves.interval_s=45", "dawn.last_wave=3"])

    assert pace_labels(brisk) == {"classic": "classic, 8 min", "rush": "rush, 4 min"}
    assert pace_help(brisk) == "A wave every 45 seconds"


def figures_of(game):
    return {tally.label: tally.value for tally in NightStats(game).rows}


def test_the_figures_count_a_legend_won_over_even_at_the_afterparty(scene):
    scene_setup.make_happy(scene.game, scene.add_legend())
    scene.land_wave()
    scene_setup.end_party(scene.game)
    figures = figures_of(scene.game)
    assert (figures["Legends won over"], figures["Waves"]) == ("1", "1 of 30")


def test_the_figures_keep_dawns_count_when_she_plays_on(scene):
    fell_before, falls_after = scene.land_wave(), scene.land_wave()
    fell_before.health = 0.0
    break_dawn(scene.game)
    scene.step()
    falls_after.health, falls_after.hit_at = 0.0, scene.game.steps
    scene.land_wave()
    figures = figures_of(scene.game)
    assert (figures["Waves"], figures["Soundsystems at dawn"]) == ("3", "1 of 2")


def test_every_setting_and_knob_has_a_line_of_help_that_fits_under_it():
    preferences, pages = Preferences(), PageStack()
    panel = TuningPanel(load_tuning(), preferences, print)
    pages.open(settings_page(pages, preferences))
    menus = [(panel.menu, panel.menu_rect(PICTURE)), (pages.top.menu, pages.menu_rect(PICTURE))]
    for link in pages.top.menu.rows[:5]:
        link.confirm()
        menus.append((pages.top.menu, pages.menu_rect(PICTURE)))
    for menu, box in menus:
        for row in menu.rows:
            assert 0 < text_width(row.help) <= box.width or not row.focusable, row.label

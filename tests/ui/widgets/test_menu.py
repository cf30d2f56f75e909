"""A menu's focus and scrolling, and the rows that take drags and typing."""

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.widgets.button_rows import ButtonRow, HeadingRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import ROW_PX, Rect, ValueBinding
from coven_rush.ui.widgets.value_rows import NumberRow, SliderRange, SliderRow

RECT = Rect(0, 0, 200, 3 * ROW_PX)


def send(menu, *gestures, **controls):
    menu.handle_input(Controls(gestures=gestures, **controls), RECT)


def binding_to(value):
    history = [value]
    return ValueBinding(lambda: history[-1], history.append)


def test_the_focus_skips_headings_and_wraps():
    rows = [HeadingRow("Top"), ButtonRow("First", print), ButtonRow("Last", print)]
    menu = Menu(rows)
    assert menu.focus is rows[1]
    send(menu, Gesture.UP)
    assert menu.focus is rows[2]


def test_a_long_menu_scrolls_to_its_focus():
    chosen = []
    menu = Menu([ButtonRow(str(n), lambda n=n: chosen.append(n)) for n in range(10)])
    send(menu, Gesture.UP)
    send(menu, Gesture.CLICK, pointer=(10, RECT.bottom - 1))
    assert chosen == [9]


def test_the_wheel_scrolls_a_long_menu():
    chosen = []
    menu = Menu([ButtonRow(str(n), lambda n=n: chosen.append(n)) for n in range(10)])
    send(menu, Gesture.SCROLL_DOWN, Gesture.SCROLL_DOWN, Gesture.CLICK, pointer=(10, 1))
    assert chosen == [4]


def test_a_slider_follows_a_drag_that_strays_off_its_row_until_the_button_comes_up():
    value = binding_to(0.5)
    menu = Menu([SliderRow("Shake", value, SliderRange(0, 1, 0.1)), ButtonRow("Back", print)])
    send(menu, Gesture.CLICK, pointer=(20, 5), pointer_down=True)
    assert value.get() == 0.5
    send(menu, Gesture.CLICK, pointer=(100, 5), pointer_down=True)
    send(menu, Gesture.POINTER_MOVED, pointer=(400, 90), pointer_down=True)
    assert value.get() == 1
    send(menu, Gesture.POINTER_MOVED, pointer=(100, 5))
    assert value.get() == 1


def test_typing_replaces_a_number_and_stops_at_its_maximum():
    value = binding_to(777)
    send(Menu([NumberRow("Seed", value, maximum=999)]), typed="12\b345")
    assert value.get() == 134

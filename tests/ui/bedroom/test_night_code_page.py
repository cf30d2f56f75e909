"""Night codes in the bedroom: copied, pasted, typed, and picked out with a pad or a mouse."""

from itertools import count

import pytest
from support.bedroom_driver import BedroomDriver
from support.sample_nights import saved_night, saves_of

from coven_rush.content.tour.night_choice import Kit, NightChoice, prize_favours, tour_night
from coven_rush.content.tour.night_codes import night_code, read_night_code
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.input.controls_snapshot import Clipboard, Gesture
from coven_rush.ui.bedroom.code_entry_rows import KEYS, KEYS_ACROSS, key_rects
from coven_rush.ui.bedroom.menu_panels import BedroomFocus

NIGHT = NightChoice(MAX_SEED, tour_night("the-fens", Kit("owl", "honey-pot", prize_favours()), 2))
CODE = night_code(NIGHT)
DIGITS = CODE.replace("-", "")
SLIP = CODE[:-1] + ("2" if CODE.endswith("1") else "1")


def holding(*texts):
    texts = list(texts)
    return Clipboard(lambda: texts[-1], lambda text: texts.append(text) or True)


def is_a_code(text):
    try:
        return bool(read_night_code(text))
    except UserError:
        return False


def on_the_page(mode="classic"):
    driver = BedroomDriver(mode=mode, saved=saves_of(saved_night()))
    driver.focus_row("Night code")
    driver.press("confirm")
    return driver


def assert_chosen(driver):
    """Enter must now cast it, and not continue the saved night."""
    assert driver.chooser.choice == NIGHT
    assert "The Fens, encore 2" in driver.bedroom.options.message
    assert driver.bedroom.panels.focus is BedroomFocus.SCROLL
    assert not driver.bedroom.options.pages


@pytest.mark.parametrize("mode", ["tour", "rush"])
def test_the_page_copies_the_code_of_the_chosen_night(mode):
    driver, clipboard = on_the_page(mode), holding()
    driver.update(gestures=(Gesture.CONFIRM,), clipboard=clipboard)
    assert read_night_code(clipboard.read()) == driver.chooser.choice
    assert "Copied" in driver.bedroom.options.pages.top.message


def test_a_typed_code_has_w_a_s_d_for_letters_and_a_slip_can_be_rubbed_out():
    driver = on_the_page()
    page = driver.bedroom.options.pages.top
    driver.update(text=DIGITS[:-1])
    driver.update(gestures=(Gesture.CONFIRM,), key="space")
    assert not page.message
    driver.update(text="W", gestures=(Gesture.UP,), is_steering=True)
    driver.press("confirm")
    assert "mistyped" in page.message
    assert driver.chooser.mode == "classic"
    driver.update(text="\b" + DIGITS[-1])
    driver.press("confirm")
    assert_chosen(driver)


def test_a_code_is_picked_out_with_a_pad_alone():
    driver, row, column = on_the_page(), 0, 0
    driver.press("down down down")
    for key in "7\b" + DIGITS:
        to_row, to_column = divmod(KEYS.index(key), KEYS_ACROSS)
        moves = ["down"] * (to_row - row) + ["up"] * (row - to_row)
        driver.press(
            " ".join([*moves, *["right"] * ((to_column - column) % KEYS_ACROSS), "confirm"])
        )
        row, column = to_row, to_column
    driver.press("down " * (3 - row) + "confirm")
    assert_chosen(driver)


def test_a_code_is_picked_out_with_a_mouse_alone():
    driver = BedroomDriver()
    driver.click_on(driver.row_rect("Night code"))
    for key in DIGITS:
        start = KEYS.index(key) // KEYS_ACROSS * KEYS_ACROSS
        row = driver.row_rect(KEYS[start : start + KEYS_ACROSS])
        driver.click_on(key_rects(row)[KEYS.index(key) - start])
    driver.click_on(driver.row_rect("Use this code"))
    assert_chosen(driver)


@pytest.mark.parametrize("text", [CODE.lower(), f"Beat my 2-STAR night: {CODE}!"])
def test_a_code_is_pasted_on_the_page_or_anywhere_in_the_bedroom(text):
    on_page, in_room = on_the_page(), BedroomDriver(saved=saves_of(saved_night()))
    on_page.click_on(on_page.row_rect("Paste"), clipboard=holding(text))
    in_room.focus_row("Seed")
    in_room.update(gestures=(Gesture.PASTE,), clipboard=holding(text))
    assert_chosen(on_page)
    assert_chosen(in_room)


def test_a_pasted_slip_changes_nothing_and_is_called_one():
    driver = BedroomDriver()
    driver.update(gestures=(Gesture.PASTE,), clipboard=holding(SLIP))
    assert "mistyped" in driver.bedroom.options.message
    assert driver.chooser.choice == NightChoice(123, "classic")


def test_on_the_tour_a_copy_is_a_code_and_a_pasted_number_is_a_free_nights_seed():
    driver, clipboard = BedroomDriver(mode="tour"), holding()
    driver.update(gestures=(Gesture.COPY,), clipboard=clipboard)
    assert read_night_code(clipboard.read()) == driver.chooser.choice
    also_a_code = next(filter(is_a_code, map(str, count())))
    driver.update(gestures=(Gesture.PASTE,), clipboard=holding(also_a_code))
    assert driver.chooser.choice == NightChoice(int(also_a_code), "classic")

"""The bedroom, played by gestures alone."""

from math import dist

import numpy as np
import pytest
from support.bedroom_driver import BedroomDriver
from support.sample_nights import saved_night, saves_of

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Clipboard, Gesture
from coven_rush.ui.bedroom.main_menu import BedroomExit
from coven_rush.ui.bedroom.menu_panels import BedroomFocus


def test_the_scroll_is_shut_until_the_night_has_loaded_and_then_enter_casts():
    driver = BedroomDriver(load_progress=0.9)
    driver.press("confirm")
    driver.bedroom.load_progress = 1.0
    driver.wait(3)
    assert driver.bedroom.exit is None
    driver.press("confirm")
    driver.wait(2)
    assert driver.bedroom.exit is BedroomExit.CAST
    assert driver.cues == ["scroll-open", "scroll-burst"]


def test_a_chosen_scroll_fizzes_until_a_changed_night_is_ready():
    driver = BedroomDriver()
    driver.bedroom.load_progress = 0.5
    driver.click(driver.layout.scroll.centre_x, driver.layout.scroll.top + 10)
    driver.wait(4)
    assert driver.bedroom.scroll.is_chosen
    assert driver.bedroom.exit is None
    driver.bedroom.load_progress = 1.0
    driver.wait(1)
    assert driver.bedroom.exit is BedroomExit.CAST


def test_more_fairy_lights_are_on_as_more_is_loaded():
    def lights_on(load_progress):
        return (
            BedroomDriver(load_progress=load_progress).draw().scenes[0].overlays["flash"] > 0
        ).sum()

    assert lights_on(0) == 0
    assert lights_on(0.5) == pytest.approx(lights_on(1) / 2, abs=1)
    assert lights_on(1) > 30


def test_the_room_darkens_as_the_pointer_nears_the_scroll():
    driver = BedroomDriver()
    bright = driver.draw().scenes[0].lights["colour"].sum()
    driver.wait(1, pointer=(driver.layout.scroll.centre_x, driver.layout.scroll.top + 20))
    assert driver.draw().scenes[0].lights["colour"].sum() < bright / 2


def test_the_room_darkens_as_she_is_walked_toward_the_scroll():
    driver = BedroomDriver()
    driver.click(*driver.layout.camera.to_pixel((7.4, 5.5)))
    driver.wait(4)
    assert driver.bedroom.scroll.hover > 0.5


def test_a_dragged_slider_redraws_her_in_the_same_frame_under_the_same_sprite_id():
    driver = BedroomDriver()
    rect = driver.bedroom.panels.menu_rects(driver.layout)[BedroomFocus.CREATOR]
    driver.click(rect.centre_x, rect.top + 5)
    driver.wait(2.5)
    driver.draw()
    before = dict(driver.sprites.take_uploads())
    crown_height_y = rect.top + 51
    driver.click(rect.centre_x + 20, crown_height_y)
    driver.update(
        gestures=(Gesture.POINTER_MOVED,), pointer=(rect.right + 99, 0), pointer_down=True
    )
    driver.draw()
    ((sprite_id, taller),) = driver.sprites.take_uploads()
    assert driver.look.hat.crown_height == 2
    assert len(taller.texels) > len(before[sprite_id].texels)
    assert driver.cues.count("dress") == 1


def test_every_row_of_every_item_changes_her_look_by_keys_alone():
    driver = BedroomDriver()
    for item in Look.__struct_fields__:
        driver.focus_row(item.capitalize())
        driver.press("confirm")
        assert driver.bedroom.panels.creator.open_item == item
        for field in getattr(Look(), item).__struct_fields__:
            usual = getattr(getattr(Look(), item), field)
            driver.focus_row(field.replace("_", " ").capitalize())
            driver.press("confirm" if isinstance(usual, bool) else "right")
            assert getattr(getattr(driver.preferences.saved.look, item), field) != usual


def test_she_tries_on_a_prize_until_the_focus_leaves_the_creator():
    driver = BedroomDriver()
    driver.press("left confirm down down")
    driver.wait(2.5)
    driver.press("right")
    assert driver.bedroom.panels.creator.shown_look.hat.shape == "toadstool"
    assert driver.cues.count("dress") == 1
    driver.press("map")
    assert driver.bedroom.panels.creator.shown_look == driver.look == Look()


def test_a_colour_keeps_its_hue_while_it_is_made_grey_and_rich_again():
    driver = BedroomDriver()
    driver.press("left down confirm")
    driver.focus_row("Colour")
    driver.press("confirm")
    driver.focus_row("Richness")
    driver.press("left " * 50)
    assert len(set(bytes.fromhex(driver.look.hair.colour[1:]))) == 1
    driver.press("right " * 50)
    assert driver.look.hair.colour == Look().hair.colour


def test_randomise_changes_her_and_her_usual_look_can_be_had_back():
    driver = BedroomDriver()
    driver.focus_row("Randomise")
    driver.press("confirm")
    assert driver.look != Look()
    driver.press("down confirm")
    assert driver.look == Look()


@pytest.mark.parametrize("item", Look.__struct_fields__)
def test_she_goes_to_what_is_being_changed_and_stays_there(item):
    driver = BedroomDriver()
    driver.focus_row(item.capitalize())
    driver.press("confirm")
    driver.wait(10)
    (spot,) = (spot for spot in room().spots.values() if item in spot.items)
    assert driver.bedroom.witch.place == spot.at
    assert driver.bedroom.witch.pose.pose == spot.pose


def test_left_alone_she_wanders_and_never_walks_through_the_furniture():
    driver, visited = BedroomDriver(), set()
    witch = driver.bedroom.witch
    for _ in range(300):
        driver.wait(0.2)
        assert witch.grid.is_clear(witch.place)
        visited |= {name for name, spot in room().spots.items() if spot.at == witch.place}
    assert len(visited) >= 3


def test_she_can_reach_every_spot():
    witch = BedroomDriver().bedroom.witch
    for spot in room().spots.values():
        assert witch.grid.find_path(witch.place, spot.at)[-1] == spot.at


def steer_left(driver, **controls):
    """Returns how far she went."""
    start = driver.bedroom.witch.place
    driver.wait(0.3, move=(-1, 0), gestures=(Gesture.LEFT,), **controls)
    return dist(driver.bedroom.witch.place, start)


@pytest.mark.parametrize("saved", [None, saves_of(saved_night())], ids=["scroll", "continue"])
def test_w_a_s_d_walk_her_from_the_first_frame_and_leave_the_focus_alone(saved):
    driver = BedroomDriver(load_progress=0, saved=saved)
    focus = driver.bedroom.panels.focus
    assert steer_left(driver, is_steering=True) > 1
    assert driver.bedroom.witch.faces_left
    assert driver.bedroom.panels.focus is focus


def test_the_arrows_walk_her_only_when_the_room_has_the_focus():
    driver = BedroomDriver()
    assert steer_left(driver) == 0
    driver.press("back up")
    assert steer_left(driver) > 1


@pytest.mark.parametrize("on_pad", [False, True])
def test_the_move_keys_and_the_stick_work_a_menu_that_she_has_moved_into(on_pad):
    driver = BedroomDriver()
    driver.press("pause")
    start = driver.bedroom.witch.place
    driver.update(move=(1, 0), gestures=(Gesture.RIGHT,), is_steering=True, on_pad=on_pad)
    assert (driver.chooser.mode, driver.bedroom.witch.place) == ("tour", start)


def test_the_seed_is_typed_stepped_and_rerolled_and_the_pace_is_remembered():
    driver = BedroomDriver()
    driver.press("down down")
    driver.update(typed="45")
    driver.press("right")
    assert driver.chooser.choice.seed == 46
    driver.press("down confirm up up left")
    assert driver.chooser.choice.seed != 46
    assert driver.chooser.mode == driver.preferences.saved.pace == "rush"


def test_the_longest_seed_is_pasted_and_copied_wherever_the_focus_is():
    driver, texts = BedroomDriver(), [f"Seed {2**63 - 1}\n"]
    clipboard = Clipboard(lambda: texts[-1], lambda text: texts.append(text) or True)
    driver.update(gestures=(Gesture.PASTE,), clipboard=clipboard)
    assert driver.chooser.choice.seed == 2**63 - 1
    assert "Pasted" in driver.bedroom.options.message
    driver.update(gestures=(Gesture.COPY,), clipboard=clipboard)
    driver.update(gestures=(Gesture.POINTER_MOVED,), pointer=(400, 20))
    assert texts[-1] == str(2**63 - 1)
    assert "Copied" in driver.bedroom.options.message
    driver.press("down")
    assert not driver.bedroom.options.message


def test_a_paste_of_junk_and_a_refused_copy_change_nothing_and_say_so():
    driver, clipboard = BedroomDriver(), Clipboard(lambda: "12 eggs", lambda text: False)
    for gesture, message in ((Gesture.PASTE, "Not pasted"), (Gesture.COPY, "Not copied")):
        driver.update(gestures=(gesture,), clipboard=clipboard)
        assert message in driver.bedroom.options.message
    assert driver.chooser.choice.seed == 123


def test_continue_is_offered_only_with_a_save():
    with pytest.raises(AssertionError):
        BedroomDriver().focus_row("Continue")
    driver = BedroomDriver(saved=saves_of(saved_night(waves=7)))
    driver.press("confirm")
    assert driver.bedroom.exit is BedroomExit.CONTINUE


@pytest.mark.parametrize(
    "canvas_size", [(427, 240), (480, 270), (640, 360), (683, 384), (960, 540)]
)
def test_the_menus_the_room_and_the_scroll_keep_apart_inside_the_canvas(canvas_size):
    driver = BedroomDriver(
        saved=saves_of(saved_night(waves=30, seconds=9000)), viewport=Viewport(*canvas_size, 1)
    )
    driver.press("left confirm")
    layout, half = driver.layout, room().side_m / 2
    creator, options = driver.bedroom.panels.menu_rects(layout).values()
    assert creator.bottom < options.top
    corners = [layout.camera.to_pixel((x, y)) for x in (-half, half) for y in (-half, half)]
    assert all(
        layout.column.right < x < canvas_size[0] and y < layout.footer.top for x, y in corners
    )
    under_scroll = layout.camera.to_floor(layout.scroll.left, layout.scroll.top - 15)
    assert not driver.bedroom.witch.grid.is_floor(under_scroll)
    hud = driver.draw().hud
    places = hud["place"][hud["opacity"] > 0.5, :2]
    assert np.all((places >= 0) & (places < canvas_size))

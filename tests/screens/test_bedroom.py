"""Her bedroom, played by gestures alone."""

from math import dist

import numpy as np
import pytest
from support.sample_nights import saved_night, saves_of

from coven_rush.content.art.bedroom import room
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.projection import Viewport
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import Clipboard, Controls, Gesture
from coven_rush.screens.bedroom import Bedroom
from coven_rush.ui.bedroom.night_options import BedroomExit
from coven_rush.ui.bedroom.panel_focus import BedroomFocus
from coven_rush.ui.preferences import Preferences

FRAME_S = 0.05
USUAL_SCREEN = Viewport.fit(1280, 720)


class Visit:
    def __init__(self, *, loaded=1.0, saved=None, screen=USUAL_SCREEN):
        self.book, self.preferences, self.screen = SpriteRegistry(), Preferences(), screen
        self.room = Bedroom(self.book, self.preferences, 123, "classic", saved)
        self.room.load_progress = loaded
        self.layout = self.room.layout(screen)
        self.cues = []
        self.wait(1)
        self.book.baked.update(self.room.wanted_sheets())

    @property
    def look(self):
        return self.preferences.settings.look

    def do(self, **controls):
        self.room.update(FRAME_S, Controls(**controls), self.screen)
        self.cues += self.room.cues

    def wait(self, seconds, **controls):
        for _ in range(round(seconds / FRAME_S)):
            self.do(**controls)

    def press(self, names):
        for name in names.split():
            self.do(gestures=(Gesture[name.upper()],))

    def step_to(self, label):
        for _ in range(40):
            if self.room.panels.menu and self.room.panels.menu.focus.label.strip() == label:
                return
            self.press("down")
        raise AssertionError(f"No row is called {label}.")

    def click(self, x, y):
        self.do(gestures=(Gesture.POINTER_MOVED, Gesture.CLICK), pointer=(x, y), pointer_down=True)

    def frame(self):
        return self.room.draw(self.screen)


def test_the_scroll_is_shut_until_the_night_has_loaded_and_then_enter_casts():
    visit = Visit(loaded=0.9)
    visit.press("confirm")
    visit.room.load_progress = 1.0
    visit.wait(3)
    assert visit.room.exit is None
    visit.press("confirm")
    visit.wait(2)
    assert visit.room.exit is BedroomExit.CAST
    assert visit.cues == ["scroll-open", "scroll-burst"]


def test_a_chosen_scroll_fizzes_until_a_changed_night_is_ready():
    visit = Visit()
    visit.room.load_progress = 0.5
    visit.click(visit.layout.scroll.centre_x, visit.layout.scroll.top + 10)
    visit.wait(4)
    assert visit.room.scroll.is_chosen
    assert visit.room.exit is None
    visit.room.load_progress = 1.0
    visit.wait(1)
    assert visit.room.exit is BedroomExit.CAST


def test_more_fairy_lights_are_on_as_more_is_loaded():
    def shine(loaded):
        return (Visit(loaded=loaded).frame().scenes[0].overlays["flash"] > 0).sum()

    assert shine(0) == 0
    assert shine(0.5) == pytest.approx(shine(1) / 2, abs=1)
    assert shine(1) > 30


def test_the_room_darkens_as_the_pointer_nears_the_scroll():
    visit = Visit()
    bright = visit.frame().scenes[0].lights["colour"].sum()
    visit.wait(1, pointer=(visit.layout.scroll.centre_x, visit.layout.scroll.top + 20))
    assert visit.frame().scenes[0].lights["colour"].sum() < bright / 2


def test_the_room_darkens_as_she_is_walked_toward_the_scroll():
    visit = Visit()
    visit.click(*visit.layout.camera.to_pixel((7.4, 5.5)))
    visit.wait(4)
    assert visit.room.scroll.hover > 0.5


def test_a_dragged_slider_redraws_her_in_the_same_frame_under_the_same_number():
    visit = Visit()
    box = visit.room.panels.menu_rects(visit.layout)[BedroomFocus.CREATOR]
    visit.click(box.centre_x, box.top + 5)
    visit.wait(2.5)
    visit.frame()
    before = dict(visit.book.take_uploads())
    crown_height_y = box.top + 32
    visit.click(box.centre_x + 20, crown_height_y)
    visit.do(gestures=(Gesture.POINTER_MOVED,), pointer=(box.right + 99, 0), pointer_down=True)
    visit.frame()
    ((number, taller),) = visit.book.take_uploads()
    assert visit.look.hat.crown_height == 2
    assert len(taller.texels) > len(before[number].texels)
    assert visit.cues.count("dress") == 1


def test_every_row_of_every_box_changes_her_look_by_keys_alone():
    visit = Visit()
    for item in Look.__struct_fields__:
        visit.step_to(item.capitalize())
        visit.press("confirm")
        assert visit.room.panels.creator.open_item == item
        for field in getattr(Look(), item).__struct_fields__:
            usual = getattr(getattr(Look(), item), field)
            visit.press("down " + ("confirm" if isinstance(usual, bool) else "right"))
            assert getattr(getattr(visit.preferences.saved.look, item), field) != usual


def test_a_colour_keeps_its_hue_while_it_is_made_grey_and_rich_again():
    visit = Visit()
    visit.press("left down confirm")
    visit.step_to("Colour")
    visit.press("confirm")
    visit.step_to("Richness")
    visit.press("left " * 50)
    assert len(set(bytes.fromhex(visit.look.hair.colour[1:]))) == 1
    visit.press("right " * 50)
    assert visit.look.hair.colour == Look().hair.colour


def test_randomise_changes_her_and_her_usual_look_can_be_had_back():
    visit = Visit()
    visit.step_to("Randomise")
    visit.press("confirm")
    assert visit.look != Look()
    visit.press("down confirm")
    assert visit.look == Look()


@pytest.mark.parametrize("item", Look.__struct_fields__)
def test_she_goes_to_what_is_being_changed_and_stays_there(item):
    visit = Visit()
    visit.step_to(item.capitalize())
    visit.press("confirm")
    visit.wait(10)
    (spot,) = (spot for spot in room().spots.values() if item in spot.items)
    assert visit.room.witch.place == spot.at
    assert visit.room.witch.pose.pose == spot.pose


def test_left_alone_she_potters_and_never_walks_through_the_furniture():
    visit, haunts = Visit(), set()
    witch = visit.room.witch
    for _ in range(300):
        visit.wait(0.2)
        assert witch.grid.is_clear(witch.place)
        haunts |= {name for name, spot in room().spots.items() if spot.at == witch.place}
    assert len(haunts) >= 3


def test_she_can_reach_every_spot():
    witch = Visit().room.witch
    for spot in room().spots.values():
        assert witch.grid.find_path(witch.place, spot.at)[-1] == spot.at


def test_the_move_keys_walk_her_only_when_the_room_has_the_focus():
    visit = Visit()
    start = visit.room.witch.place
    visit.wait(0.3, move=(-1, 0))
    assert visit.room.witch.place == start
    visit.press("up")
    visit.wait(0.3, move=(-1, 0))
    assert dist(visit.room.witch.place, start) > 1
    assert visit.room.witch.faces_left


def test_the_seed_is_typed_stepped_and_rerolled_and_the_pace_is_remembered():
    visit = Visit()
    visit.press("down")
    visit.do(typed="45")
    visit.press("right")
    assert visit.room.seed == 46
    visit.press("down confirm down right")
    assert visit.room.seed != 46
    assert visit.room.pace == visit.preferences.saved.pace == "rush"


def test_the_longest_seed_is_pasted_and_copied_wherever_the_focus_is():
    visit, texts = Visit(), [f"Seed {2**63 - 1}\n"]
    clipboard = Clipboard(lambda: texts[-1], lambda text: texts.append(text) or True)
    visit.do(gestures=(Gesture.PASTE,), clipboard=clipboard)
    assert visit.room.seed == 2**63 - 1
    assert "Pasted" in visit.room.panels.message
    visit.do(gestures=(Gesture.COPY,), clipboard=clipboard)
    visit.do(gestures=(Gesture.POINTER_MOVED,), pointer=(400, 20))
    assert texts[-1] == str(2**63 - 1)
    assert "Copied" in visit.room.panels.message
    visit.press("down")
    assert not visit.room.panels.message


def test_a_paste_of_junk_and_a_refused_copy_change_nothing_and_say_so():
    visit, clipboard = Visit(), Clipboard(lambda: "12 eggs", lambda text: False)
    for gesture, message in ((Gesture.PASTE, "Not pasted"), (Gesture.COPY, "Not copied")):
        visit.do(gestures=(gesture,), clipboard=clipboard)
        assert message in visit.room.panels.message
    assert visit.room.seed == 123


def test_continue_is_offered_only_with_a_save():
    with pytest.raises(AssertionError):
        Visit().step_to("Continue")
    visit = Visit(saved=saves_of(saved_night(waves=7)))
    visit.press("confirm")
    assert visit.room.exit is BedroomExit.CONTINUE


@pytest.mark.parametrize("picture", [(427, 240), (480, 270), (640, 360), (683, 384), (960, 540)])
def test_the_menus_the_room_and_the_scroll_keep_apart_inside_the_picture(picture):
    visit = Visit(saved=saves_of(saved_night(waves=30, seconds=9000)), screen=Viewport(*picture, 1))
    visit.press("left confirm")
    layout, half = visit.layout, room().side_m / 2
    creator, tonight = visit.room.panels.menu_rects(layout).values()
    assert creator.bottom < tonight.top
    corners = [layout.camera.to_pixel((x, y)) for x in (-half, half) for y in (-half, half)]
    assert all(layout.column.right < x < picture[0] and y < layout.footer.top for x, y in corners)
    under_scroll = layout.camera.to_floor(layout.scroll.left, layout.scroll.top - 15)
    assert not visit.room.witch.grid.is_floor(under_scroll)
    hud = visit.frame().hud
    places = hud["place"][hud["opacity"] > 0.5, :2]
    assert np.all((places >= 0) & (places < picture))

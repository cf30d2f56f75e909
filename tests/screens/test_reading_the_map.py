"""What the open map does to the night, and what the controls do to the map."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.bots.registry import make_bot
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.state.witch import Phase
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.ui.map.layout import map_layout

VIEWPORT = Viewport.fit(640, 360)
WINDOW = map_layout(VIEWPORT.canvas_size).window
FRAME_S = 1 / 60


class MapReader:
    """A night whose map has just been opened."""

    def __init__(self, witches=1, *, watched=False, **held):
        scene = RulesScene(pace="rush", witches=witches)
        self.game, self.witch = scene.game, scene.witch
        self.night = offscreen_night(self.game, SpriteRegistry(), teaching=False)
        self.map = self.night.player.hud.map
        if watched:
            self.night.session._sources = [make_bot("skilled", 0, self.game.island.seed)]
        self.frame(Gesture.MAP, **held)
        self.wait(**held)

    @property
    def projection(self):
        return self.map.open_map.projection

    def frame(self, *gestures, **controls):
        self.night.update(FRAME_S, Controls(gestures=gestures, **controls), VIEWPORT)

    def wait(self, frames=30, **controls):
        for _ in range(frames):
            self.frame(**controls)


@pytest.fixture
def reader():
    return MapReader()


def test_a_solo_night_stands_still_while_the_beat_and_the_map_go_on(reader):
    before, beat = snapshot(reader.game), reader.night.session.beat_clock.beat
    picture = reader.night.draw(VIEWPORT).hud.tobytes()
    reader.wait()
    assert reader.night.draw(VIEWPORT).hud.tobytes() != picture
    reader.wait(move=(1, 0), held=Button.THROW, pressed=Button.RISE)
    assert snapshot(reader.game) == before
    assert reader.night.session.beat_clock.beat > beat
    assert not reader.night.paused


@pytest.mark.parametrize("closing", [Gesture.MAP, Gesture.BACK])
def test_the_press_that_closes_it_does_nothing_else(reader, closing):
    steps = reader.game.steps
    reader.frame(closing, pressed=Button.RISE, held=Button.RISE)
    reader.wait(held=Button.RISE)
    assert not reader.map.is_visible
    assert reader.game.steps == pytest.approx(steps + 30, abs=1)
    assert reader.witch.phase is Phase.GROUND


def test_a_coven_flies_on_under_it():
    reader = MapReader(witches=2)
    steps, x, projection = reader.game.steps, reader.witch.x, reader.projection
    reader.wait(move=(1, 0))
    assert (reader.game.steps, reader.projection) == (steps + 30, projection)
    assert reader.witch.x > x + 1


def test_a_watched_bot_flies_on_while_the_keys_pan():
    reader = MapReader(watched=True)
    steps, home_x = reader.game.steps, reader.projection.home_x
    reader.wait(10, move=(1, 0))
    assert (reader.game.steps, reader.projection.home_x) == (steps + 10, home_x - 40)


def test_calling_it_a_night_does_not_wait_for_it(reader):
    reader.night.player.send(CallItANight())
    reader.frame()
    assert reader.game.party_over


def test_the_zoom_controls_zoom_it_and_not_the_camera(reader):
    framed, camera = reader.projection, reader.night.player.projection(VIEWPORT)
    reader.frame(Gesture.ZOOM_IN)
    reader.wait()
    assert reader.projection.level > framed.level
    assert reader.projection.to_canvas(reader.witch)[0] == pytest.approx(WINDOW.centre_x, abs=1)
    reader.frame(Gesture.ZOOM_OUT)
    reader.wait()
    assert reader.projection == framed
    reader.frame(Gesture.ZOOM_IN)
    reader.frame(Gesture.MAP)
    reader.wait()
    assert reader.night.player.projection(VIEWPORT).scale == camera.scale


def test_the_wheel_keeps_still_what_is_under_the_pointer(reader):
    pointer = WINDOW.left + 40, WINDOW.top + 60
    level, place = reader.projection.level, reader.projection.to_place(*pointer)
    reader.frame(Gesture.SCROLL_UP, Gesture.ZOOM_IN, pointer=pointer)
    reader.wait(pointer=pointer)
    assert reader.projection.level > level
    assert reader.projection.to_canvas(place) == pytest.approx(pointer, abs=1)


def test_zooming_out_stops_at_the_whole_island_and_one_step_comes_back(reader):
    reader.frame(*[Gesture.ZOOM_OUT] * 20)
    reader.wait()
    farthest, coast_m = reader.projection, reader.game.island.borders.terrain.coast_radius
    north, south = (farthest.to_place(0, y).y for y in (WINDOW.top, WINDOW.bottom))
    assert 2 * coast_m < north - south < 3 * coast_m
    reader.frame(Gesture.ZOOM_IN)
    reader.wait()
    assert reader.projection.level > farthest.level


def test_a_drag_pans_it_and_it_opens_framed_again(reader):
    framed = reader.projection
    reader.frame(Gesture.CLICK, pointer=(300, 200), pointer_down=True)
    reader.wait(pointer=(330, 180), pointer_down=True)
    assert reader.projection == (framed.level, framed.home_x + 30, framed.home_y - 20)
    for _ in range(2):
        reader.frame(Gesture.MAP)
        reader.wait()
    assert reader.projection == framed


def test_a_key_that_she_was_flying_with_pans_only_once_it_is_pressed_again():
    reader = MapReader(move=(0, 1))
    framed = reader.projection
    reader.wait(move=(0, 1))
    assert reader.projection == framed
    reader.frame()
    reader.wait(10, move=(0, 1))
    reader.wait()
    assert reader.projection.home_y == framed.home_y + 40


def test_esc_closes_it_and_only_a_second_esc_pauses(reader):
    reader.frame(Gesture.PAUSE, Gesture.BACK)
    assert (reader.map.is_open, reader.night.paused) == (False, False)
    reader.frame(Gesture.PAUSE, Gesture.BACK)
    assert reader.night.paused


def test_esc_closes_the_tuning_panel_that_lies_over_it_and_leaves_it_open(reader):
    reader.frame(Gesture.TUNING_PANEL)
    reader.frame(Gesture.PAUSE, Gesture.BACK)
    assert (reader.night.menus.panel, reader.map.is_open) == (None, True)

import pytest
from support.free_nights import free_night

from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.ui.menus.corner_buttons import buttons_bounds
from coven_rush.ui.menus.pause import NightExit
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M

VIEWPORT = Viewport.fit(1280, 720)
FRAME_S = 1 / 60


@pytest.fixture
def game():
    return free_night(123)


@pytest.fixture
def night(game):
    scene_setup.put_witch(game, game.witches[0], 0.0, 0.0)
    return offscreen_night(game, SpriteRegistry())


def run_frame(night, *gestures, **controls):
    night.update(FRAME_S, Controls(gestures=gestures, **controls), VIEWPORT)


@pytest.mark.parametrize("hertz", [10, 30, 60, 144, 240])
def test_the_game_runs_at_one_speed_on_any_display(night, hertz):
    for _ in range(2 * hertz):
        night.update(1 / hertz, Controls(), VIEWPORT)
    assert night.game.steps == 120


def test_a_freeze_does_not_make_the_game_leap(night):
    night.update(5.0, Controls(), VIEWPORT)
    assert night.game.steps == 15


def test_a_tap_between_two_steps_is_not_lost(night):
    night.update(FRAME_S / 4, Controls(pressed=Button.RISE), VIEWPORT)
    assert night.game.steps == 0
    night.update(FRAME_S, Controls(), VIEWPORT)
    assert night.game.witches[0].phase is Phase.RISING


def test_taps_in_consecutive_frames_are_two_presses(night):
    for _ in range(2):
        night.update(FRAME_S, Controls(pressed=Button.RISE), VIEWPORT)
    night.update(FRAME_S, Controls(), VIEWPORT)
    assert night.game.witches[0].phase is Phase.LANDING


def test_the_clock_stops_on_pause_and_when_the_focus_is_lost(night):
    for pausing in (Gesture.PAUSE, Gesture.FOCUS_LOST):
        before = night.game.steps
        run_frame(night, pausing)
        night.update(0.2, Controls(), VIEWPORT)
        assert night.game.steps == before
        run_frame(night, Gesture.PAUSE)
        run_frame(night)
        assert night.game.steps == before + 1


def test_the_key_that_closes_the_menu_does_not_make_her_rise(night):
    run_frame(night, Gesture.PAUSE)
    run_frame(night, Gesture.CONFIRM, held=Button.RISE, pressed=Button.RISE)
    run_frame(night, held=Button.RISE)
    assert not night.paused
    assert night.game.witches[0].on_ground


def test_the_menu_calls_it_a_night_and_quits(night):
    run_frame(night, Gesture.PAUSE)
    run_frame(night, Gesture.UP, Gesture.UP, Gesture.CONFIRM)
    run_frame(night)
    assert not night.game.party_over
    run_frame(night, Gesture.DOWN, Gesture.CONFIRM)
    run_frame(night)
    assert night.game.party_over
    assert night.menus.exit is None
    for _ in ("the results open", "they close", "the menu opens"):
        run_frame(night, Gesture.PAUSE)
    run_frame(night, Gesture.UP, Gesture.CONFIRM)
    assert night.menus.exit is NightExit.QUIT


def test_a_click_chooses_only_what_is_under_the_pointer(night):
    run_frame(night, Gesture.PAUSE)
    run_frame(night, Gesture.CLICK, pointer=(5, 5))
    assert night.paused
    run_frame(night, Gesture.CLICK, pointer=(190, 170))
    assert night.menus.exit is NightExit.QUIT


def test_a_new_night_opens_with_the_cast(game):
    run_frame(offscreen_night(game, SpriteRegistry()))
    assert game.witches[0].phase is Phase.CASTING


@pytest.mark.parametrize("window", [(1280, 720), (1000, 1000)])
def test_a_letter_thrown_at_her_aim_passes_under_the_pointer(night, window):
    viewport, witch = Viewport.fit(*window), night.game.witches[0]
    projection = night.player.projection(viewport)
    night.update(FRAME_S, Controls(pointer=(220, 130)), viewport)
    right, up = projection.to_canvas(witch.aim_x, witch.aim_y, FLIGHT_HEIGHT_M)
    width, height = viewport.canvas_size
    assert (width / 2 + right, height / 2 - up) == pytest.approx((220, 130), abs=0.1)


def test_half_speed_is_half_the_steps(night):
    night.player.preferences.set("assists.speed", 0.5)
    for _ in range(60):
        run_frame(night)
    assert night.game.steps == 30


def test_with_no_knockouts_she_keeps_her_last_hit(night):
    witch = night.game.witches[0]
    night.player.preferences.set("assists.no_knockouts", True)
    run_frame(night)
    for _ in range(5):
        hit_witch(night.game, witch)
    assert (witch.hits_left, witch.on_ground) == (1, True)


def test_a_toggled_throw_goes_on_until_the_next_press(night):
    witch = night.game.witches[0]
    night.player.preferences.set("assists.throw", "toggle")
    for throwing in (Button.THROW, 0):
        run_frame(night, pressed=Button.THROW)
        run_frame(night)
        assert witch.held & Button.THROW == throwing


def test_with_nothing_to_aim_by_she_throws_at_the_nearest_wild_animal(night):
    hare = scene_setup.add_creature(night.game, "hare", Level.BABY, -9.0, 7.0)
    witch = night.game.witches[0]
    run_frame(night, held=Button.THROW, pressed=Button.THROW)
    assert (witch.aim_x, witch.aim_y) == pytest.approx((hare.x, hare.y), abs=0.5)
    run_frame(night, held=Button.THROW, aim=(0.0, -1.0))
    assert witch.aim_y < -10


def test_the_tuning_panel_changes_the_night_while_it_goes_on(night):
    run_frame(night, Gesture.TUNING_PANEL)
    run_frame(night, *[Gesture.DOWN] * 4, Gesture.LEFT)
    assert (night.game.tuning.waves.interval_s, night.game.steps) == (290, 2)


def test_two_notches_of_the_wheel_in_one_frame_are_two_steps(night):
    viewport = Viewport.fit(1920, 1080)
    for gestures in [(Gesture.ZOOM_IN, Gesture.ZOOM_IN), (), (), ()]:
        night.update(0.2, Controls(gestures=gestures), viewport)
    assert night.draw(viewport).projection.pixel == viewport.pixel + 2


@pytest.mark.parametrize("before", [(), (Gesture.TUNING_PANEL,)], ids=["flying", "tuning"])
def test_losing_the_pad_pauses_the_night_and_says_why(night, before):
    night.player.preferences.set("display.pause_on_focus_loss", False)
    run_frame(night, *before)
    run_frame(night, Gesture.PAD_UNPLUGGED)
    assert night.paused
    assert night.menus.pages.top.title == "Pad disconnected"
    run_frame(night, Gesture.DOWN, key="dpad-down")
    assert night.menus.pages.top.title == "Paused"


def test_zoom_settles_on_whole_pixels_and_leaves_the_hud_its_size(night):
    viewport, pixels = Viewport.fit(1920, 1080), []
    for zoom in [Gesture.ZOOM_IN] * 3 + [Gesture.ZOOM_OUT] * 4:
        for gestures in [(zoom,), (), (), ()]:
            night.update(0.2, Controls(gestures=gestures), viewport)
        draw_list = night.draw(viewport)
        pixels.append(draw_list.projection.pixel)
        assert draw_list.viewport == viewport
    assert pixels == [4, 5, 5, 4, 3, 2, 2]


@pytest.mark.parametrize(
    "viewport",
    [Viewport(1280, 720, 8), Viewport(400, 1000, 2), Viewport(900, 40, 2), Viewport(1, 1, 1)],
)
def test_the_map_and_the_menus_open_in_any_viewport(night, viewport):
    for opening in (Gesture.MAP, Gesture.TUNING_PANEL, Gesture.BACK, Gesture.PAUSE):
        for gestures in ((opening,), ()):
            night.update(0.2, Controls(gestures=gestures), viewport)
        assert len(night.draw(viewport).hud) > 0
    assert night.paused


def test_a_night_that_was_spared_by_the_assist_is_not_once_that_is_off(night):
    night.player.preferences.set("assists.no_knockouts", True)
    run_frame(night)
    run_frame(offscreen_night(night.game, SpriteRegistry()))
    assert not night.game.tuning.knockout.spared


def test_a_pad_tries_the_tuning_panel_and_goes_back_to_it(night):
    witch = night.game.witches[0]
    run_frame(night, Gesture.TUNING_PANEL)
    run_frame(night, Gesture.UP, Gesture.UP, move=(1, 0))
    assert witch.x == 0
    run_frame(night, Gesture.CONFIRM, held=Button.RISE, pressed=Button.RISE)
    run_frame(night, Gesture.RIGHT, move=(1, 0), held=Button.RISE)
    assert (witch.x > 0, witch.on_ground) == (True, True)
    run_frame(night, Gesture.PAUSE)
    assert night.menus.panel.has_focus
    run_frame(night, Gesture.BACK)
    assert (night.menus.panel, night.paused) == (None, False)


def test_she_throws_while_the_pointer_is_off_the_tuning_panel(night):
    witch, thrown = night.game.witches[0], []
    run_frame(night, Gesture.TUNING_PANEL)
    for pointer in ((420, 200), (200, 200)):
        run_frame(night, Gesture.POINTER_MOVED, pointer=pointer)
        run_frame(night, Gesture.CLICK, pointer=pointer, pressed=Button.THROW, pointer_down=True)
        thrown.append(bool(witch.held & Button.THROW))
    assert thrown == [False, True]


def test_a_mouse_alone_opens_the_map_and_the_pause_menu_and_throws_nothing(night):
    bounds = buttons_bounds(VIEWPORT.canvas_size)
    click = {"pointer_down": True, "held": Button.THROW, "pressed": Button.THROW}
    run_frame(night, Gesture.CLICK, pointer=(bounds.left + 3, bounds.top + 3), **click)
    assert (night.player.hud.map.is_open, night.game.witches[0].held) == (True, 0)
    run_frame(night, Gesture.CLICK, pointer=(bounds.right - 3, bounds.top + 3), **click)
    assert night.paused

"""The camera's scale and position as the witch rises, sinks and flies."""

from support.free_nights import free_night

from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.tools.offscreen import offscreen_night

VIEWPORT = Viewport.fit(1280, 720)


def new_game():
    return free_night(123)


def test_rising_fades_the_treetops_in_over_the_ground():
    game = new_game()
    scene_setup.put_witch(game, game.witches[0], 0.0, 0.0)
    night, scales = offscreen_night(game, SpriteRegistry()), []
    for _ in range(30):
        night.update(
            1 / 30, Controls(held=Button.RISE, pressed=Button.RISE * (not scales)), VIEWPORT
        )
        scales.append(tuple(scene.baked_scale for scene in night.draw(VIEWPORT).scenes))
    assert list(dict.fromkeys(scales)) == [(10,), (10, 4), (4,)]


def test_the_camera_stays_at_the_treetops_scale_while_a_load_sinks_the_witch():
    game = new_game()
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0, aloft=True)
    for _ in range(3):
        bear = scene_setup.add_creature(game, "bear", Level.ADULT, 400.0, 0.0, State.HAPPY)
        scene_setup.leash(game, witch, bear)
    night = offscreen_night(game, SpriteRegistry())
    while witch.altitude > 0.4:
        night.update(0.25, Controls(), VIEWPORT)
    assert night.player.projection(VIEWPORT).scale == 4
    for _ in range(20):
        night.update(0.25, Controls(), VIEWPORT)
    assert (witch.on_ground, night.player.projection(VIEWPORT).scale) == (True, 10)


def test_the_witch_stays_near_the_middle_of_the_canvas_at_full_speed():
    game = new_game()
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0, aloft=True)
    night = offscreen_night(game, SpriteRegistry())
    for move in [(0, -1)] * 60 + [(0, 1)] * 60 + [(1, 0)] * 60:
        night.update(1 / 20, Controls(move=move), VIEWPORT)
        draw_list = night.draw(VIEWPORT)
        solids = draw_list.scenes[0].solids
        witch_row = solids[solids["nearer"].argmax()]
        right, up = draw_list.projection.to_canvas(*witch_row["place"])
        assert abs(right) < 80
        assert abs(up) < 70

"""Nothing appears or vanishes in view: whatever a frame leaves out could not have been seen.

A second view, which culls far less, says what there was to leave out.
"""

from math import hypot

import pytest
from support.baked_art import BakingRegistry

from coven_rush.cli.command_setup import game_from_flags
from coven_rush.cli.options import Pace
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.view.game_view import GameView
from coven_rush.view.terrain import scenery_sprites
from coven_rush.view.zoom import zoom_steps

FRAME_S = 0.25
FRAMES_AT_A_ZOOM = 6
SPARE_M = 30.0
SHADOW_OFFSET = (0.42, -0.34)
FAINT_FRACTION = 0.75
"""A fraction of a light's reach. Beyond it the light is too weak to change a pixel's shade."""
real_bounds = Projection.bounds


def generous_bounds(projection, radius=0.0, height=0.0):
    return real_bounds(projection, radius, height).expanded(SPARE_M)


def left_out(whole, culled, width):
    """The rows of one batch that another lacks, known by their places."""
    drawn = {row.tobytes() for row in culled["place"][:, :width]}
    return whole[[row.tobytes() not in drawn for row in whole["place"][:, :width]]]


def visible_rows(rows, sprites, projection):
    sprite_ids, (x, y, z) = rows["sprite"].astype(int), rows["place"].T.astype(float)
    half_width, tall = sprites.width[sprite_ids] / 2, sprites.height[sprite_ids]
    right, up = projection.to_canvas(x, y, z)
    shadow = tall * (rows["stance"] == Stance.SCENERY)
    across = (right + half_width + shadow * SHADOW_OFFSET[0] > -projection.size[0] / 2) & (
        right - half_width < projection.size[0] / 2
    )
    lowest = up + shadow * SHADOW_OFFSET[1]
    down = (up + tall > -projection.size[1] / 2) & (lowest < projection.size[1] / 2)
    crest = projection.horizon / 2 - projection.arch * right**2
    sunk = (y > projection.to_ground(0, 1e4)[1]) & (up + tall < crest)
    return rows[across & down & ~sunk & (tall > 0)]


def missed_rows(draw_list, scene, sprites):
    projection, (drawn,) = draw_list.projection, draw_list.scenes
    missed = [
        *visible_rows(left_out(scene.solids, drawn.solids, 2), sprites, projection),
        *visible_rows(left_out(scene.overlays, drawn.overlays, 2), sprites, projection),
    ]
    for light in left_out(scene.lights, drawn.lights, 2):
        if real_bounds(projection, FAINT_FRACTION * light["reach"]).contains_points(
            *light["place"][:2]
        ):
            missed.append(light)
    return missed


def missed_in_flight(monkeypatch, viewport, *, aloft):
    """Flies flat out toward a soundsystem at each zoom, and returns what was wrongly culled."""
    game, sprites = game_from_flags(123, Pace.CLASSIC, None, None), BakingRegistry()
    scene_setup.put_witch(game, game.witches[0], 0.0, -30.0, aloft)
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    goal = game.soundsystems[0]
    away = hypot(goal.x, goal.y + 30)
    move = (goal.x / away, (goal.y + 30) / away)
    night = offscreen_night(game, sprites)
    wide = GameView(game, game.witches[0], sprites, night.player.preferences.settings.look)
    wide.camera, wide.zoom = night.player.view.camera, night.player.view.zoom
    wide._effects = night.player.view._effects

    zooms = [Gesture.ZOOM_OUT] + [Gesture.ZOOM_IN] * (len(zoom_steps(viewport)) - 1)
    pixels, missed = set(), []
    for zoom in zooms:
        for gestures in [(zoom,)] + [()] * (FRAMES_AT_A_ZOOM - 1):
            night.update(FRAME_S, Controls(move=move, gestures=gestures), viewport)
            with monkeypatch.context() as patch:
                patch.setattr(Projection, "bounds", generous_bounds)
                patch.setattr(scenery_sprites, "SPARE_PX", 300)
                scene = sprites.complete(
                    lambda: wide.draw(night.player.frame_context(), viewport).scenes[0]
                )
            draw_list = night.draw(viewport)
            pixels.add(draw_list.projection.pixel)
            missed += missed_rows(draw_list, scene, sprites)
    assert pixels >= set(zoom_steps(viewport))
    return missed


@pytest.mark.parametrize("aloft", [False, True], ids=["ground", "aloft"])
@pytest.mark.parametrize("window", [(1920, 1080), (1366, 768), (900, 1200)])
def test_nothing_pops_in_a_flight_through_every_zoom(monkeypatch, window, aloft):
    assert missed_in_flight(monkeypatch, Viewport.fit(*window), aloft=aloft) == []


def test_trees_culled_as_if_they_were_bushes_are_caught(monkeypatch):
    monkeypatch.setattr(scenery_sprites, "SPARE_PX", -90)
    assert missed_in_flight(monkeypatch, Viewport.fit(1280, 720), aloft=False)

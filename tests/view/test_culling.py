"""Nothing appears or vanishes in view: whatever a frame leaves out could not have been seen.

A second view, which culls far less, says what there was to leave out.
"""

from math import hypot

import pytest
from support.baked_art import BakingRegistry, all_solids
from support.free_nights import free_night
from support.visible_sprites import visible_rows

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.view.player_view import PlayerView
from coven_rush.view.terrain import scenery_models
from coven_rush.view.terrain.chunk_scenery import ChunkScenery
from coven_rush.view.zoom import zoom_steps

FRAME_S = 0.25
FRAMES_AT_A_ZOOM = 6
SPARE_M = 30.0
FAINT_FRACTION = 0.75
"""A fraction of a light's reach. Beyond it the light is too weak to change a pixel's shade."""
real_bounds = Projection.bounds


def generous_bounds(projection, radius=0.0, height=0.0):
    return real_bounds(projection, radius, height).expanded(SPARE_M)


def left_out(whole, culled, width):
    """The rows of one batch that another lacks, known by their places."""
    drawn = {row.tobytes() for row in culled["place"][:, :width]}
    return whole[[row.tobytes() not in drawn for row in whole["place"][:, :width]]]


def missed_rows(draw_list, scene, sprites):
    projection, (drawn,) = draw_list.projection, draw_list.scenes
    missed = [
        *visible_rows(left_out(all_solids(scene), all_solids(drawn), 2), sprites, projection),
        *visible_rows(left_out(scene.overlays, drawn.overlays, 2), sprites, projection),
    ]
    for light in left_out(scene.lights, drawn.lights, 2):
        if real_bounds(projection, FAINT_FRACTION * light["reach"]).contains(*light["place"][:2]):
            missed.append(light)
    return missed


def missed_in_flight(monkeypatch, viewport, *, aloft):
    """Flies flat out toward a soundsystem at each zoom, and returns what was wrongly culled."""
    game, sprites = free_night(123), BakingRegistry()
    scene_setup.put_witch(game, game.witches[0], 0.0, -30.0, aloft)
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    goal = game.soundsystems[0]
    away = hypot(goal.x, goal.y + 30)
    move = (goal.x / away, (goal.y + 30) / away)
    night = offscreen_night(game, sprites)
    wide = PlayerView(game, game.witches[0], night.player.view.world)
    wide.camera, wide.zoom = night.player.view.camera, night.player.view.zoom

    zooms = [Gesture.ZOOM_OUT] + [Gesture.ZOOM_IN] * (len(zoom_steps(viewport)) - 1)
    pixels, missed = set(), []
    for zoom in zooms:
        for gestures in [(zoom,)] + [()] * (FRAMES_AT_A_ZOOM - 1):
            night.update(FRAME_S, Controls(move=move, gestures=gestures), viewport)
            with monkeypatch.context() as patch:
                patch.setattr(Projection, "bounds", generous_bounds)
                patch.setattr(ChunkScenery, "_is_in_view", lambda self, scene: True)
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
    monkeypatch.setattr(scenery_models, "SPARE_PX", -90)
    assert missed_in_flight(monkeypatch, Viewport.fit(1280, 720), aloft=False)

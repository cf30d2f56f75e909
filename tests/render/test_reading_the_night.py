"""What the real renderer shows of her, of friend and foe, and of the party's light."""

from dataclasses import replace

import numpy as np
import pytest
from support.free_nights import free_night

from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.tools.offscreen import OffscreenRenderer, offscreen_night
from coven_rush.ui.hud.edge_pointers import to_canvas

VIEWPORT = Viewport(480, 270, pixel=1)
LUMA = (0.3, 0.59, 0.11)


@pytest.fixture
def sprites():
    return SpriteRegistry()


@pytest.fixture(params=[False, True], ids=["high", "low"])
def renderer(request, sprites):
    renderer = OffscreenRenderer(sprites, low_quality=request.param)
    yield renderer
    renderer.close()


class Bare:
    """A night with no HUD, and with its scene changed."""

    def __init__(self, night, change=lambda scene: scene):
        self._night, self._change = night, change

    def draw(self, viewport):
        drawn = self._night.draw(viewport)
        return replace(drawn, hud=drawn.hud[:0], scenes=[self._change(drawn.scenes[0])])


def at_a_party():
    game = free_night(123)
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    game.steps += 600
    system = game.soundsystems[0]
    scene_setup.put_witch(game, game.witches[0], system.x, system.y - 9)
    for creature in game.creatures:
        creature.put_at(-system.x, -system.y)
    game.events = []
    return game


def without_outlines(scene):
    pieces, limbs = scene.pieces.copy(), scene.limbs.copy()
    pieces["outline"] = limbs["outline"] = 0
    return replace(scene, pieces=pieces, limbs=limbs)


def test_in_greyscale_a_friends_outline_is_far_lighter_than_a_foes(renderer, sprites):
    game = at_a_party()
    witch = game.witches[0]
    for state, east in ((State.HAPPY, -13), (State.ENRAGED, 13)):
        scene_setup.add_creature(game, "wolf", Level.ADULT, witch.x + east, witch.y, state)
    night = offscreen_night(game, sprites, teaching=False)
    outlined = renderer.capture(Bare(night), VIEWPORT)[..., :3].astype(int)
    plain = renderer.capture(Bare(night, without_outlines), VIEWPORT)[..., :3]
    line = np.abs(outlined - plain).max(axis=-1) > 60
    middle = round(to_canvas(night.player.projection(VIEWPORT), witch.x, witch.y)[0])
    grey = outlined @ LUMA
    friend, foe = (grey[:, side][line[:, side]] for side in (np.s_[:middle], np.s_[middle:]))
    assert min(len(friend), len(foe)) > 100
    assert np.percentile(friend, 80) > np.percentile(foe, 80) + 40


def test_the_lamps_turn_no_ground_as_red_as_danger(renderer, sprites):
    def ground_alone(scene):
        return replace(
            scene,
            scenery=(),
            solids=scene.solids[:0],
            overlays=scene.overlays[:0],
            strokes=scene.strokes[:0],
        )

    night = offscreen_night(at_a_party(), sprites, teaching=False)
    picture = renderer.capture(Bare(night, ground_alone), VIEWPORT)[..., :3].astype(float)
    red, green, blue = np.moveaxis(picture, -1, 0)
    chroma = red - np.minimum(green, blue)
    lamplit = (red > np.maximum(green, blue)) & (chroma > 60)
    degrees_from_red = 60 * np.abs(green - blue)[lamplit] / chroma[lamplit]
    assert lamplit.mean() > 0.05
    assert (degrees_from_red < 10).mean() < 0.15

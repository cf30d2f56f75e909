"""Frames and empty scenes, for tests that call one part of the view and read what it draws."""

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder


def frame_of(game, interpolation=1.0, seconds=0.0):
    return FrameContext(game, game.witches[0], interpolation, seconds)


def builder_at(place, width_m=120, sprites=None, scale=GROUND_SCALE):
    """Shows a square of ground round anything that has an x and a y."""
    size = (width_m * scale, width_m * scale // 2)
    return SceneBuilder(
        sprites or SpriteRegistry(), Projection(place.x, place.y, scale, size), scale
    )

"""Fades each tree that would hide the witch or a creature near her."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.view.easing import ScalarOrArray, smoothstep
from coven_rush.view.scene_builder import SceneBuilder

TARGET_CENTRE_M = 1.5
BEHIND_M = (-3.0, 2.0)
"""A tree starts to fade, and has fully faded, with a target this far north of its trunk."""
RAGGEDNESS = 0.4
DRIFT_PER_S = 0.25
TREE_PX = 80
CROWN_FRACTION = 0.42
"""Half the width that counts as hiding, as a fraction of the sprite's: its corners are empty."""
FIGHT_EDGE_M = 6.0
"""A creature's relevance falls to 0 over the last this many metres of the fighting range."""


class FadeTargets(NamedTuple):
    """The witch and creatures that trees must not hide. From the treetops there are none."""

    x: Floats
    y: Floats
    margin_px: Floats
    weight: Floats
    seconds: float


def fight_relevance(away_m: ScalarOrArray) -> ScalarOrArray:
    """1 close to the witch, and 0 too far from her to be fought or fetched."""
    fight_m = presentation().canopy.fight_m
    return smoothstep(away_m, fight_m, fight_m - FIGHT_EDGE_M)


def fade_targets(
    witch: tuple[float, float], altitude: float, x: Floats, y: Floats, seconds: float = 0.0
) -> FadeTargets:
    """The witch, and the creatures at `x` and `y`, weighted by how near her they are."""
    style = presentation().canopy
    x, y = np.concatenate((x, witch[:1])), np.concatenate((y, witch[1:]))
    nearness = fight_relevance(np.hypot(x - witch[0], y - witch[1]))
    weight = nearness * smoothstep(altitude, 0.5, 0.1)
    near = weight.nonzero()[0]
    margin_px = np.full(len(near), style.creature_margin_px)
    margin_px[-1:] = style.witch_margin_px
    return FadeTargets(x[near], y[near], margin_px, weight[near], seconds)


def canopy_opacity(
    scene: SceneBuilder, sprite_ids: Ints, places: Floats, targets: FadeTargets
) -> Floats:
    """Each tree's opacity. It follows from positions, so it is smooth with no stored state."""
    if not len(targets.weight):
        return np.ones(len(sprite_ids))
    x, y = places[:, :1], places[:, 1:2]
    style = presentation().canopy
    foot_x, foot_y = scene.projection.to_canvas(x, y)
    half_width = scene.sprites.width[sprite_ids, None] * scene.zoom * CROWN_FRACTION
    height = scene.sprites.height[sprite_ids, None] * scene.zoom
    target_x, target_y = scene.projection.to_canvas(targets.x, targets.y, TARGET_CENTRE_M)

    beside = np.maximum(np.abs(target_x - foot_x) - half_width, 0)
    above = np.maximum(target_y - foot_y - height, 0)
    # Each tree fades at a drifting distance of its own, so that the opening has a ragged edge.
    jitter = 1 + RAGGEDNESS * np.sin(x * y + targets.seconds * DRIFT_PER_S)
    # A bush fades only for a target right behind it, or the witch would seem to mow the woods.
    size_factor = np.minimum(1.0, height / (TREE_PX * scene.zoom)) ** 2
    gap = np.hypot(beside, above) - targets.margin_px * jitter * size_factor * scene.zoom
    behind = smoothstep(targets.y - y, *BEHIND_M)
    occlusion = (
        (1 - smoothstep(gap / (0.3 + 0.7 * size_factor), 0.0, style.fade_px))
        * behind
        * targets.weight
    )
    return np.asarray(1 - occlusion.max(axis=1) * (1 - style.faded_opacity))

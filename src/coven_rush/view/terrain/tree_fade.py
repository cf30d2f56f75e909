"""Fades each tree, whole, that would hide the witch or her fight."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.view.easing import Number, ramp
from coven_rush.view.scene_builder import Stage

SUBJECT_MIDDLE_M = 1.5
BEHIND_M = (-3.0, 2.0)
"""A tree starts to fade, and has faded, with a subject this far north of its trunk."""
RAGGEDNESS = 0.4
DRIFT_PER_S = 0.25
TREE_PX = 80
CROWN_SHARE = 0.42
"""Half the width that counts as hiding, as a share of the sprite's: its corners are empty."""
FIGHT_EDGE_M = 6.0
"""Over the last so much of her fight's reach, a creature matters less and less."""


class Subjects(NamedTuple):
    """Those who must be seen. From the treetops there are none."""

    x: Floats
    y: Floats
    margin_px: Floats
    weight: Floats
    seconds: float


def in_her_fight(away_m: Number) -> Number:
    """1 close to her, and 0 too far off to be fought or fetched."""
    fight_m = presentation().canopy.fight_m
    return ramp(away_m, fight_m, fight_m - FIGHT_EDGE_M)


def subjects_round(
    witch: tuple[float, float], altitude: float, x: Floats, y: Floats, seconds: float = 0.0
) -> Subjects:
    """The witch, and the creatures at some places in so far as they are near her."""
    style = presentation().canopy
    x, y = np.concatenate((x, witch[:1])), np.concatenate((y, witch[1:]))
    nearness = in_her_fight(np.hypot(x - witch[0], y - witch[1]))
    weight = nearness * ramp(altitude, 0.5, 0.1)
    near = weight.nonzero()[0]
    margin_px = np.full(len(near), style.creature_margin_px)
    margin_px[-1:] = style.witch_margin_px
    return Subjects(x[near], y[near], margin_px, weight[near], seconds)


def canopy_opacity(stage: Stage, numbers: Ints, places: Floats, subjects: Subjects) -> Floats:
    """It follows from where everyone stands, so it is as smooth as they are and needs no memory."""
    if not len(subjects.weight):
        return np.ones(len(numbers))
    x, y = places[:, :1], places[:, 1:2]
    style = presentation().canopy
    foot_x, foot_y = stage.projection.to_picture(x, y)
    half_width = stage.book.width[numbers, None] * stage.zoom * CROWN_SHARE
    height = stage.book.height[numbers, None] * stage.zoom
    seen_x, seen_y = stage.projection.to_picture(subjects.x, subjects.y, SUBJECT_MIDDLE_M)

    beside = np.maximum(np.abs(seen_x - foot_x) - half_width, 0)
    above = np.maximum(seen_y - foot_y - height, 0)
    # Each tree gives way at a drifting distance of its own, so that the opening has no even edge.
    shyness = 1 + RAGGEDNESS * np.sin(x * y + subjects.seconds * DRIFT_PER_S)
    # A bush gives way only to someone right behind it, or she would seem to mow the woods.
    stature = np.minimum(1.0, height / (TREE_PX * stage.zoom)) ** 2
    gap = np.hypot(beside, above) - subjects.margin_px * shyness * stature * stage.zoom
    behind = ramp(subjects.y - y, *BEHIND_M)
    hiding = (1 - ramp(gap / (0.3 + 0.7 * stature), 0.0, style.fade_px)) * behind * subjects.weight
    return np.asarray(1 - hiding.max(axis=1) * (1 - style.faded_opacity))

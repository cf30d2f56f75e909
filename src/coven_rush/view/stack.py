"""The sigils and relics that float over a witch's head."""

import numpy as np

from coven_rush.drawing.batches import ON_TOP, points, sprites
from coven_rush.drawing.projection import HEIGHT_SQUASH
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.load import pull_on
from coven_rush.view.moment import Moment
from coven_rush.view.relics import look_of
from coven_rush.view.stage import Stage
from coven_rush.view.witches import Figure

GAP_PX = 11
FIRST_GAP_SHARE = 0.7
TRAIL_S = 0.012
"""Each rung trails her by this much more than the one below, so that the stack bends in flight."""
SAG_M = 0.5
SAGGING_PULL = 6.0
CURVE = 1.2
SWAY_M = 0.06
SWAY_RADIANS_PER_S = 2.2


def draw_stack(stage: Stage, moment: Moment, witch: Witch, figure: Figure, sigils: Ints) -> Floats:
    """Takes her creatures' sigils from the top down, and returns where each one floats."""
    rungs = _rungs(stage, moment, witch, figure)
    is_relic = np.array([isinstance(item, Relic) for item in witch.carried], bool)
    relics = [item for item in witch.carried if isinstance(item, Relic)]
    numbers = np.empty(len(rungs), np.intp)
    numbers[is_relic] = [stage.icon("relic", look_of(relic)) for relic in relics]
    numbers[~is_relic] = sigils
    stage.overlays.append(sprites(numbers, rungs, nearer=ON_TOP))
    return np.asarray(rungs[~is_relic])


def _rungs(stage: Stage, moment: Moment, witch: Witch, figure: Figure) -> Floats:
    rung = np.arange(len(witch.carried))[::-1]
    gap_m = GAP_PX / (stage.projection.scale * HEIGHT_SQUASH)
    sway = SWAY_M * rung * np.sin(moment.seconds * SWAY_RADIANS_PER_S - (rung + 1) / 2)
    upright = points(sway, 0.0, figure.crown_m + (rung + FIRST_GAP_SHARE) * gap_m)
    sag = np.tanh(points(*pull_on(moment.game, witch)) / SAGGING_PULL) * SAG_M
    lean = sag - points(witch.velocity_x, witch.velocity_y) * TRAIL_S
    return np.asarray(figure.place + upright + lean * rung[:, None] ** CURVE)

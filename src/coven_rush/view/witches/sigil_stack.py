"""The sigils and relics that float over a witch's head."""

from math import tanh

import numpy as np

from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import ON_TOP, points, sprites
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch
from coven_rush.view.easing import ramp, spring
from coven_rush.view.frame_context import Moment
from coven_rush.view.scene_builder import Stage
from coven_rush.view.witches.relics import look_of
from coven_rush.view.witches.witch_sprites import Figure

GAP_PX = 11
FIRST_GAP_SHARE = 0.7
TRAIL_S = 0.012
"""Each rung trails her by this much more than the one below, so that the stack bends in flight."""
SAG_PX = 7.0
SAGGING_PULL = 4.0
DROOP = 0.3
"""Of its height, that the stack loses under the heaviest pull."""
CURVE = 1.2
SWAY_M = 0.06
SWAY_RADIANS_PER_S = 2.2
SETTLE_S = 0.4


class Stack:
    """Whatever joins it or changes places springs from where it was to its rung."""

    def __init__(self, witch: Witch) -> None:
        self._carried = list(witch.carried)
        self._from_her: Floats | None = None
        self._set_out = np.zeros((0, 3))
        self._changed_s = -SETTLE_S

    def draw(
        self, stage: Stage, moment: Moment, witch: Witch, figure: Figure, sigils: Ints
    ) -> Floats:
        """Takes her creatures' sigils from the top down, and returns where each one floats."""
        if witch.carried != self._carried:
            self._rearrange(witch.carried, figure, moment.seconds)
        if not witch.carried:
            return np.zeros((0, 3))
        from_her = _rungs(stage, moment, witch, figure)
        settled = (moment.seconds - self._changed_s) / SETTLE_S
        flash = 0.0
        if settled < 1:
            from_her = self._set_out + (from_her - self._set_out) * spring(settled)
            flash = 0.7 * ramp(settled, 1.0, 0.4)
        self._from_her, places = from_her, figure.place + from_her

        is_sigil = np.array([isinstance(item, Creature) for item in witch.carried])
        relics = [item for item in witch.carried if isinstance(item, Relic)]
        numbers = np.empty(len(places), np.intp)
        numbers[~is_sigil] = [stage.icon("relic", look_of(relic)) for relic in relics]
        numbers[is_sigil] = sigils
        stage.overlays.append(sprites(numbers, places, flash=flash, nearer=ON_TOP))
        return np.asarray(places[is_sigil])

    def _rearrange(self, carried: list[Creature | Relic], figure: Figure, seconds: float) -> None:
        def was_at(item: Creature | Relic) -> Floats:
            if item in self._carried and self._from_her is not None:
                return np.asarray(self._from_her[self._carried.index(item)])
            return np.asarray(points(item.x, item.y) - figure.place)

        self._set_out = np.reshape([was_at(item) for item in carried], (-1, 3))
        self._carried, self._changed_s = list(carried), seconds


def _rungs(stage: Stage, moment: Moment, witch: Witch, figure: Figure) -> Floats:
    """From her broom."""
    rung = np.arange(len(witch.carried) - 1.0, -1.0, -1.0)
    sag_x, sag_y = (tanh(pull / SAGGING_PULL) for pull in figure.pull)
    gap_m = GAP_PX / (stage.projection.scale * HEIGHT_SQUASH) * (1 - DROOP * sag_x**2)
    sway = SWAY_M * rung * np.sin(moment.seconds * SWAY_RADIANS_PER_S - (rung + 1) / 2)
    sag_m = SAG_PX / stage.projection.scale
    bend = (rung + FIRST_GAP_SHARE) ** CURVE
    return points(
        sway + (sag_x * sag_m - witch.velocity_x * TRAIL_S) * bend,
        (sag_y * sag_m - witch.velocity_y * TRAIL_S) * bend,
        figure.crown_m + (rung + FIRST_GAP_SHARE) * gap_m,
    )

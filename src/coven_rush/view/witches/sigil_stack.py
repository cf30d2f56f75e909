"""The sigils and relics that float over a witch's head."""

from math import tanh

import numpy as np

from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import ON_TOP, points, sprite_batch
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.relics import relic_variant
from coven_rush.view.witches.witch_sprites import DrawnWitch

GAP_PX = 11
FIRST_GAP_FRACTION = 0.7
TRAIL_S = 0.012
"""Each slot trails the witch by this much more than the one below, so the stack bends in flight."""
SAG_PX = 7.0
SAGGING_PULL = 4.0
DROOP = 0.3
"""The fraction of its height that the stack loses under the heaviest pull."""
CURVE = 1.2
SWAY_M = 0.06
SWAY_RADIANS_PER_S = 2.2
SETTLE_S = 0.4


class SigilStackView:
    """One witch's stack. An item that joins it or moves springs from where it was to its slot."""

    def __init__(self, witch: Witch) -> None:
        self._carried = list(witch.carried)
        self._offsets: Floats | None = None
        self._start_offsets = np.zeros((0, 3))
        self._changed_s = -SETTLE_S

    def draw(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        witch: Witch,
        drawn: DrawnWitch,
        sigils: Ints,
    ) -> Floats:
        """Takes the carried creatures' sigils from the top down, and returns where each floats."""
        if witch.carried != self._carried:
            self._rearrange(witch.carried, drawn, frame.seconds)
        if not witch.carried:
            return np.zeros((0, 3))
        offsets = _slot_offsets(scene, frame, witch, drawn)
        settled = (frame.seconds - self._changed_s) / SETTLE_S
        flash = 0.0
        if settled < 1:
            offsets = self._start_offsets + (offsets - self._start_offsets) * ease_out_back(settled)
            flash = 0.7 * smoothstep(settled, 1.0, 0.4)
        self._offsets, places = offsets, drawn.place + offsets

        is_sigil = np.array([isinstance(item, Creature) for item in witch.carried])
        relics = [item for item in witch.carried if isinstance(item, Relic)]
        sprite_ids = np.empty(len(places), np.intp)
        sprite_ids[~is_sigil] = [scene.icon("relic", relic_variant(relic)) for relic in relics]
        sprite_ids[is_sigil] = sigils
        scene.overlays.append(sprite_batch(sprite_ids, places, flash=flash, nearer=ON_TOP))
        return np.asarray(places[is_sigil])

    def _rearrange(
        self, carried: list[Creature | Relic], drawn: DrawnWitch, seconds: float
    ) -> None:
        def was_at(item: Creature | Relic) -> Floats:
            if item in self._carried and self._offsets is not None:
                return np.asarray(self._offsets[self._carried.index(item)])
            return np.asarray(points(item.x, item.y) - drawn.place)

        self._start_offsets = np.reshape([was_at(item) for item in carried], (-1, 3))
        self._carried, self._changed_s = list(carried), seconds


def _slot_offsets(
    scene: SceneBuilder, frame: FrameContext, witch: Witch, drawn: DrawnWitch
) -> Floats:
    """Each slot's offset from the witch's broom, from the top down."""
    slot = np.arange(len(witch.carried) - 1.0, -1.0, -1.0)
    sag_x, sag_y = (tanh(pull / SAGGING_PULL) for pull in drawn.pull)
    gap_m = GAP_PX / (scene.projection.scale * HEIGHT_SQUASH) * (1 - DROOP * sag_x**2)
    sway = SWAY_M * slot * np.sin(frame.seconds * SWAY_RADIANS_PER_S - (slot + 1) / 2)
    sag_m = SAG_PX / scene.projection.scale
    bend = (slot + FIRST_GAP_FRACTION) ** CURVE
    return points(
        sway + (sag_x * sag_m - witch.velocity_x * TRAIL_S) * bend,
        (sag_y * sag_m - witch.velocity_y * TRAIL_S) * bend,
        drawn.height_m + (slot + FIRST_GAP_FRACTION) * gap_m,
    )

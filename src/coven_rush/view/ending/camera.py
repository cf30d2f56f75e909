"""The ending's camera. It cuts on the bar and only drifts between cuts.

A pan across so much bright detail would break the flash limit.
"""

from math import ceil
from statistics import fmean
from typing import NamedTuple

from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.viewport import MAX_CANVAS_SIZE_PX, Viewport
from coven_rush.rules.maths import lerp
from coven_rush.view.ending.staging import EndingParty
from coven_rush.view.zoom import zoom_steps

GIANT_MIDDLE_M = 20.0
"""The ground behind a giant's chest lies this far north of its feet."""
GIANT_SHARES = (0.85, 0.15)
"""How far it looks from an island's friends toward its giant, early in their turn and late."""
LATE_FROM = 0.39
"""Of a turn, or of the finale. The next bar begins its second shot."""
BEFORE_DECKS_M = 14.0
GAINED_HEIGHT_SHARE = 0.8
"""A wide shot of the decks spends this much of its greater height on the floor."""
DRIFT_MPS = 0.2


class EndingShot(NamedTuple):
    x: float
    y: float
    is_wide: bool = False
    """With the smallest pixels that the window allows."""


class EndingCamera:
    def __init__(self, party: EndingParty) -> None:
        self._party = party
        self._decks_y = party.game.island.treehouse.y
        self._shot, self._bar = EndingShot(0.0, self._decks_y), 0
        self._drifted_m = 0.0

    def update(self, island: str | None, progress: float, beat: float, elapsed_s: float) -> None:
        """`island` is None in the finale, and `progress` runs through the turn."""
        self._drifted_m += DRIFT_MPS * elapsed_s
        if (bar := int(beat // BEATS_PER_BAR)) == self._bar:
            return
        self._bar, is_late = bar, progress >= LATE_FROM
        shot = self._on_island(island, is_late) if island else self._in_finale(is_late)
        if shot != self._shot:
            self._shot, self._drifted_m = shot, 0.0

    def projection(self, viewport: Viewport) -> Projection:
        x, y, is_wide = self._shot
        pixel = zoom_steps(viewport)[0] if is_wide else viewport.pixel
        size = viewport._replace(pixel=pixel).canvas_size
        if is_wide:
            gained_m = (size[1] - viewport.canvas_size[1]) / GROUND_SCALE
            y = max(0.0, y - GAINED_HEIGHT_SHARE * gained_m) - self._drifted_m
        else:
            x += self._drifted_m
        return Projection(x, y, GROUND_SCALE, size, pixel=pixel)

    def whole_view(self) -> Projection:
        """One that holds all that it can ever see, in any window."""
        width, height = MAX_CANVAS_SIZE_PX
        reach_px = ceil(self._party.rim_m * GROUND_SCALE)
        size = width + 2 * reach_px, height + reach_px
        return Projection(0.0, GIANT_MIDDLE_M / 2, GROUND_SCALE, size)

    def _on_island(self, island: str, is_late: bool) -> EndingShot:
        dancers = self._party.dancers_of(island)
        friends = [each.creature for each in dancers if each.guest.level != "legend"]
        giants = [each.creature for each in dancers if each.guest.level == "legend"]
        x = fmean(friend.x for friend in friends) if friends else 0.0
        y = fmean(friend.y for friend in friends) if friends else 0.0
        share = GIANT_SHARES[is_late and bool(friends)]
        for giant in giants:
            x, y = lerp(x, giant.x, share), lerp(y, giant.y + GIANT_MIDDLE_M, share)
        return EndingShot(x, y)

    def _in_finale(self, is_late: bool) -> EndingShot:
        return EndingShot(0.0, self._decks_y - BEFORE_DECKS_M if is_late else 0.0, is_wide=True)

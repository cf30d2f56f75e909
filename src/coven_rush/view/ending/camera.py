"""The ending's camera. It cuts on the bar and only drifts between cuts.

A pan across so much bright detail would break the flash limit.
"""

from enum import Enum, auto
from math import ceil
from statistics import fmean
from typing import NamedTuple

from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.viewport import MAX_CANVAS_SIZE_PX, Viewport
from coven_rush.rules.maths import lerp
from coven_rush.view.ending.staging import EndingParty

GIANT_MIDDLE_M = 20.0
"""The ground behind a giant's chest lies this far north of its feet."""
GIANT_SHARES = (0.85, 0.15)
"""How far it looks from an island's friends toward its giant, early in their turn and late."""
LATE_FROM = 0.39
"""Of a turn, or of the finale. The next bar begins its second shot."""
WIDE_CANVAS_SIZE_PX = (1440, 810)
"""The limit for the finale. A night's is too small to hold the giants at 720p."""
CARD_PX = 69
"""In the HUD's pixels, how much of the foot of the picture the closing card takes."""
ANTLERS_BEYOND_RIM_M = 43.0
"""The ground behind the top of the tallest giant lies this far north of the rim."""
DRIFT_MPS = 0.2


class EndingShot(NamedTuple):
    """Of one island's dancers."""

    x: float
    y: float


class FinaleShot(Enum):
    """Both are wide and still. In a window with room for the whole party they are the same."""

    GIANTS = auto()
    FLOOR = auto()


class EndingCamera:
    def __init__(self, party: EndingParty) -> None:
        self._party = party
        self._shot: EndingShot | FinaleShot = EndingShot(0.0, party.game.island.treehouse.y)
        self._bar = 0
        self._drifted_m = 0.0

    def update(self, island: str | None, progress: float, beat: float, elapsed_s: float) -> None:
        """`island` is None in the finale, and `progress` runs through the turn."""
        self._drifted_m += DRIFT_MPS * elapsed_s
        if (bar := int(beat // BEATS_PER_BAR)) == self._bar:
            return
        self._bar, is_late = bar, progress >= LATE_FROM
        in_finale = FinaleShot.FLOOR if is_late else FinaleShot.GIANTS
        shot = self._on_island(island, is_late) if island else in_finale
        if shot != self._shot:
            self._shot, self._drifted_m = shot, 0.0

    def projection(self, viewport: Viewport, hud: Viewport) -> Projection:
        if isinstance(self._shot, FinaleShot):
            return self._wide_projection(viewport, hud)
        x, y = self._shot.x + self._drifted_m, self._shot.y
        return Projection(x, y, GROUND_SCALE, viewport.canvas_size, pixel=viewport.pixel)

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

    def _wide_projection(self, viewport: Viewport, hud: Viewport) -> Projection:
        """It holds the giants' tops, unless the closing card would then cover a friend."""
        widest, tallest = WIDE_CANVAS_SIZE_PX
        pixel = max(ceil(viewport.width / widest), ceil(viewport.height / tallest))
        size = viewport._replace(pixel=pixel).canvas_size
        px_per_m = GROUND_SCALE * GROUND_SQUASH
        y = self._party.rim_m + ANTLERS_BEYOND_RIM_M - size[1] / 2 / px_per_m
        if self._shot is FinaleShot.FLOOR:
            above_card_px = size[1] / 2 - CARD_PX * hud.pixel / pixel
            y = min(y, self._party.front_m + above_card_px / px_per_m)
        return Projection(0.0, y, GROUND_SCALE, size, pixel=pixel)

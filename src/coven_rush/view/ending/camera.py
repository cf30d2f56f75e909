"""The ending's camera, which drifts from island to island and pulls back for the finale."""

from math import ceil
from statistics import fmean

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.gfx.viewport import MAX_CANVAS_SIZE_PX, Viewport
from coven_rush.rules.maths import lerp
from coven_rush.view.camera import CameraSpring
from coven_rush.view.easing import smoothstep
from coven_rush.view.ending.staging import EndingParty
from coven_rush.view.zoom import zoom_steps

SPRING_PER_S = 1.3
GIANT_MIDDLE_M = 24.0
"""The ground behind a giant's chest lies this far north of its feet."""
GIANT_SHARES = (0.85, 0.18)
"""How far it looks from an island's friends toward its giant, early in their turn and late."""
LEAVES_GIANT = (0.25, 0.6)
"""The part of a turn in which it moves from the one to the other."""
UNDER_CAPTION_M = 3.0
DRIFT_M = 5.0
FINALE_ARRIVES = 0.6
"""The share of the finale that the camera takes to cross the floor to the decks."""
BEFORE_DECKS_M = 14.0
"""It stops this far short of the treehouse, or farther by some of any height that it has gained."""
GAINED_HEIGHT_SHARE = 0.8
PULL_BACK_S = 3.0


class EndingCamera:
    def __init__(self, party: EndingParty) -> None:
        self._party = party
        self._decks_y = party.game.island.treehouse.y
        self._x, self._y = CameraSpring(0.0), CameraSpring(self._decks_y)
        self._pulled_back = 0.0

    def update(
        self, island: str | None, progress: float, viewport: Viewport, elapsed_s: float
    ) -> None:
        """`island` is None in the finale, and `progress` runs through the turn."""
        x, y = self._on_island(island, progress) if island else self._in_finale(progress, viewport)
        self._x.update(x, SPRING_PER_S, elapsed_s)
        self._y.update(y, SPRING_PER_S, elapsed_s)
        change = (-elapsed_s if island else elapsed_s) / PULL_BACK_S
        self._pulled_back = min(1.0, max(0.0, self._pulled_back + change))

    def projection(self, viewport: Viewport) -> Projection:
        widest = zoom_steps(viewport)[0]
        pixel = lerp(viewport.pixel, widest, smoothstep(self._pulled_back, 0.0, 1.0))
        size = ceil(viewport.width / pixel), ceil(viewport.height / pixel)
        return Projection(self._x.position, self._y.position, GROUND_SCALE, size, pixel=pixel)

    def whole_view(self) -> Projection:
        """One that holds all that it can ever see, in any window."""
        width, height = MAX_CANVAS_SIZE_PX
        reach_px = ceil((self._party.rim_m + GIANT_MIDDLE_M) * GROUND_SCALE)
        return Projection(0.0, 0.0, GROUND_SCALE, (width + 2 * reach_px, height + reach_px))

    def _on_island(self, island: str, progress: float) -> Pair:
        dancers = self._party.dancers_of(island)
        friends = [each.creature for each in dancers if each.guest.level != "legend"]
        giants = [each.creature for each in dancers if each.guest.level == "legend"]
        x = fmean(friend.x for friend in friends) if friends else 0.0
        y = fmean(friend.y for friend in friends) if friends else 0.0
        share = lerp(*GIANT_SHARES, smoothstep(progress, *LEAVES_GIANT)) if friends else 1.0
        for giant in giants:
            x, y = lerp(x, giant.x, share), lerp(y, giant.y + GIANT_MIDDLE_M, share)
        return x + DRIFT_M * (progress - 0.5), y - UNDER_CAPTION_M

    def _in_finale(self, progress: float, viewport: Viewport) -> Pair:
        gained_px = viewport.height / zoom_steps(viewport)[0] - viewport.canvas_size[1]
        end_y = self._decks_y - BEFORE_DECKS_M - GAINED_HEIGHT_SHARE * gained_px / GROUND_SCALE
        return 0.0, lerp(0.0, end_y, smoothstep(progress, FINALE_ARRIVES / 2, FINALE_ARRIVES))

"""What shows until the spell is cast: the name, and the loading or the way to begin."""

from typing import NamedTuple

from coven_rush.ui.pen import GOLD, MUTED, NIGHT, PINK, Pen
from coven_rush.view.easing import ramp

FROM_BOTTOM_PX = 64
PLATE_PX = (270, 52)
BAR_PX = 120
FADE_IN_S = 1.2


class Loading(NamedTuple):
    share: float = 1.0
    shown_at_s: float | None = -FADE_IN_S
    """When there was first enough art for the opening picture."""

    @property
    def done(self) -> bool:
        return self.share == 1


def draw_title(pen: Pen, picture: tuple[int, int], loading: Loading, seconds: float) -> None:
    shown_s = 0.0 if loading.shown_at_s is None else seconds - loading.shown_at_s
    pen.box(0, 0, picture, NIGHT, 1 - ramp(shown_s, 0.0, FADE_IN_S))
    middle, top = picture[0] // 2, picture[1] - FROM_BOTTOM_PX
    pen.panel(middle - PLATE_PX[0] // 2, top - 9, *PLATE_PX, 0.72)
    pen.text("Coven Rush", middle, top, GOLD, large=True)
    if loading.done:
        pen.text("*Click* or press *Enter* to cast the party spell", middle, top + 24)
    else:
        pen.text("growing the forest", middle, top + 20, MUTED)
        pen.bar(middle, top + 34, BAR_PX, loading.share, PINK)

"""The row that holds a free night's seed, which can be typed and stepped."""

from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.ui.painter import text_width
from coven_rush.ui.widgets.menu_row import PADDING_PX, Rect, ValueBinding
from coven_rush.ui.widgets.value_rows import NumberRow

HELP = "Type or paste a number: each is an island"
ARROWS_PX = 9
"""The width added to the digits' for the two arrows."""


class SeedField(NumberRow):
    control_fraction = 0.68

    def __init__(self, seed: ValueBinding[int]) -> None:
        super().__init__("Seed", seed, MAX_SEED, HELP)

    def control_rect(self, rect: Rect) -> Rect:
        """Wider than usual if the seed is long."""
        default = super().control_rect(rect)
        width = max(default.width, text_width(str(self._value.get())) + ARROWS_PX)
        return default._replace(left=rect.right - PADDING_PX - width, width=width)

"""The row that holds tonight's seed, which can be typed, stepped, copied and pasted."""

from coven_rush.content.world.seeds import MAX_SEED, find_seed
from coven_rush.input.controls_snapshot import Clipboard
from coven_rush.ui.painter import text_width
from coven_rush.ui.widgets.menu_row import PADDING_PX, Rect, ValueBinding
from coven_rush.ui.widgets.value_rows import NumberRow

HELP = "Type or paste a number: each is an island"
ARROWS_PX = 9
"""The width added to the digits' for the two arrows."""


class SeedField(NumberRow):
    def __init__(self, seed: ValueBinding[int]) -> None:
        super().__init__("Seed", seed, MAX_SEED, HELP)

    def copy(self, clipboard: Clipboard) -> str:
        """Returns a message for the player about the result, as `paste` does."""
        seed = self._value.get()
        if clipboard.write(str(seed)):
            return f"*Copied* seed {seed}"
        return "*Not copied:* the clipboard is busy"

    def paste(self, clipboard: Clipboard) -> str:
        seed = find_seed(clipboard.read())
        if seed is None:
            return "*Not pasted:* the clipboard holds no seed"
        self._value.set(seed)
        return f"*Pasted* seed {seed}"

    def control_rect(self, rect: Rect) -> Rect:
        """Wider than usual if the seed is long."""
        default = super().control_rect(rect)
        width = max(default.width, text_width(str(self._value.get())) + ARROWS_PX)
        return default._replace(left=rect.right - PADDING_PX - width, width=width)

"""The row that holds tonight's seed, which can be typed, stepped, copied and pasted."""

from coven_rush.content.world.seeds import LARGEST_SEED, seed_in
from coven_rush.input.controls import Clipboard
from coven_rush.ui.painter import text_width
from coven_rush.ui.widgets.row import PADDING_PX, Bound, Box
from coven_rush.ui.widgets.value_rows import Figure

HELP = "Type or paste a number: each is an island"
ARROWS_PX = 9
"""Beside the digits, for the two arrows."""


class SeedField(Figure):
    def __init__(self, seed: Bound[int]) -> None:
        super().__init__("Seed", seed, LARGEST_SEED, HELP)

    def copy(self, clipboard: Clipboard) -> str:
        """Returns a message that says how it went, as `paste` does."""
        seed = self._value.get()
        if clipboard.write(str(seed)):
            return f"*Copied* seed {seed}"
        return "*Not copied:* the clipboard is busy"

    def paste(self, clipboard: Clipboard) -> str:
        seed = seed_in(clipboard.read())
        if seed is None:
            return "*Not pasted:* the clipboard holds no seed"
        self._value.set(seed)
        return f"*Pasted* seed {seed}"

    def control_in(self, box: Box) -> Box:
        """Wider than usual if the seed is long."""
        usual = super().control_in(box)
        width = max(usual.width, text_width(str(self._value.get())) + ARROWS_PX)
        return usual._replace(left=box.right - PADDING_PX - width, width=width)

"""`MenuRow`, the base class of a menu's rows, with `Rect` and `ValueBinding`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import MUTED, TEXT

T = TypeVar("T")

ROW_PX = 13
TEXT_DOWN_PX = 3
PADDING_PX = 5


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre_x(self) -> int:
        return self.left + self.width // 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def gap_to(self, other: "Rect") -> int:
        """Zero if they touch, and less if they overlap."""
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def fraction_across(self, x: float) -> float:
        return min(1.0, max(0.0, (x - self.left) / self.width))


@dataclass(frozen=True)
class ValueBinding(Generic[T]):
    """A value that lives elsewhere, which a row shows and changes."""

    get: Callable[[], T]
    set: Callable[[T], None]


class MenuRow:
    """A plain label. Subclasses override the input methods that they need."""

    height = ROW_PX
    focusable = True
    draws_own_focus = False
    """Whether the menu leaves out the bar that marks the focus."""
    control_fraction = 0.5
    """How much of the row's width, on the right, its slider or stepper takes."""

    def __init__(self, label: str, help: str = "") -> None:
        self.label = label
        self.help = help
        """A line that a screen may show while this row has the focus."""

    def confirm(self) -> None:
        """Called for Enter, or the pad's south button."""

    def adjust(self, direction: int) -> None:
        """Called with -1 for left and 1 for right."""

    def click(self, rect: Rect, x: float, y: float) -> None:
        self.confirm()

    def hover(self, rect: Rect, x: float) -> None:
        """Called as the pointer moves over this row, and before a click on it."""

    def drag(self, rect: Rect, x: float) -> None:
        """Called as the pointer moves with its button still down after a click on this row."""

    def type_text(self, characters: str) -> None:
        """Called with what was typed while this row has the focus. A backspace comes as \\b."""

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        colour = TEXT if focused else MUTED
        painter.text(
            self.label, rect.left + PADDING_PX, rect.top + self.text_down_px, colour, Align.LEFT
        )

    @property
    def text_down_px(self) -> int:
        return TEXT_DOWN_PX + (self.height - ROW_PX) // 2

    def control_rect(self, rect: Rect) -> Rect:
        width = round(rect.width * self.control_fraction)
        return Rect(rect.right - PADDING_PX - width, rect.top, width, rect.height)

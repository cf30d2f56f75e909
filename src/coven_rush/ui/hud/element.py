"""`HudElement`, the base class of the HUD's parts, and the `HudLayout` that they share."""

from dataclasses import dataclass, field

from coven_rush.gfx.projection import Projection
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.events import Event
from coven_rush.ui.painter import Painter
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.frame_context import FrameContext

FOOTER_PX = 14
CORNER_PX = 4


@dataclass
class HudLayout:
    """The space taken in this frame. Each element adds to it, so later ones can keep clear."""

    projection: Projection
    free_bottom: int
    """The lowest free row of pixels. It rises as cards are stacked at the bottom."""
    legends: list[Rect] = field(default_factory=list)
    """The legends in view and their dreams, which the clock and the banners keep off."""
    taken: list[Rect] = field(default_factory=list)
    witch_status: Rect | None = None

    def covers_a_legend(self, bounds: Rect) -> bool:
        return any(bounds.gap_to(legend) < 0 for legend in self.legends)

    def stack_at_foot(self, bounds: Rect) -> None:
        """Takes the space of a card that was drawn just above `free_bottom`."""
        self.taken.append(bounds)
        self.free_bottom = bounds.top

    @property
    def size(self) -> tuple[int, int]:
        return self.projection.size

    @property
    def width(self) -> int:
        return self.projection.size[0]

    @property
    def height(self) -> int:
        return self.projection.size[1]


class HudElement:
    """One part of the HUD, which is listed in `Hud.__init__`. It overrides what it needs."""

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        """Called once a frame, with no event that belongs to another witch."""

    def draw(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        """Called in ordinary play."""

    def draw_over_map(self, painter: Painter, frame: FrameContext, layout: HudLayout) -> None:
        """Called instead of `draw` while the map is shown."""

    def draw_paused(self, painter: Painter, frame: FrameContext, size: tuple[int, int]) -> None:
        """Called instead of `draw` under the pause menu, if the canvas is tall enough for both."""

"""Drives the sea chart's screen, with no window and no baked art."""

from unittest.mock import Mock

from msgspec.structs import replace

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.profile import IslandProgress
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.screen import Services
from coven_rush.screens.sea_chart_screen import SeaChartScreen
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.staged_scenes.sea_chart import MID_TOUR, STAGED_TIME, touring_profile
from coven_rush.ui.preferences import Preferences

MIDDLING = touring_profile(MID_TOUR)
COMPLETE = replace(
    touring_profile((IslandProgress(3, 9_999_999, 8),) * len(tour_islands())),
    prizes=tuple(each.prize for each in all_prizes()),
    guest_book={kind.species.name: ("baby",) for kind in area_types().values()},
    best_scores={STAGED_TIME.date().isoformat(): 9_999_999},
)


class ChartDriver:
    def __init__(self, profile=None, canvas_size=(640, 360), sprites=None):
        self.store, self.sound, self.now = ProfileStore(profile), Mock(), STAGED_TIME
        sprites = sprites or SpriteRegistry()
        services = Services(sprites, Preferences(), self.store, self.sound, Mock(), Mock(), Mock())
        self.screen = SeaChartScreen(services, utc_now=lambda: self.now)
        self.viewport = Viewport(*canvas_size, 1)
        self.layout = self.screen.layout(self.viewport)
        for _ in range(4):
            self.update(Controls())

    @property
    def selection(self):
        return self.store.profile.selection

    def update(self, controls):
        self.transition = self.screen.update(0.1, controls, self.viewport)

    def press(self, names):
        for name in names.split():
            self.update(Controls(gestures=(Gesture[name.upper()],)))

    def point(self, x, y):
        self.update(Controls(pointer=(x, y), gestures=(Gesture.POINTER_MOVED,)))

    def click(self, x, y):
        self.point(x, y)
        self.update(Controls(pointer=(x, y), gestures=(Gesture.CLICK,)))

    def click_control(self, focus):
        rect = self.layout.control(focus)
        self.click(rect.centre_x, rect.top + rect.height // 2)

    def click_on_page(self, rect):
        inside = self.layout.inside_card
        self.click(inside.left + rect.centre_x, inside.top + rect.top + rect.height // 2)

    def quads(self):
        return self.screen.draw(self.viewport).hud

"""The guest book, which lies open in her bedroom."""

from enum import Enum, auto

from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP
from coven_rush.view.bedroom.room_view import bedroom_atmosphere


class GuestBookPage(Enum):
    GUESTS = auto()
    PRIZES = auto()


class GuestBookScreen(Screen):
    def __init__(self, services: Services, page: GuestBookPage = GuestBookPage.GUESTS) -> None:
        self._services, self.page = services, page
        self._painter = Painter(services.sprites)

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        closes = Gesture.BACK in controls.gestures or Gesture.CLICK in controls.gestures
        return Leave.BACK if closes else None

    def draw(self, viewport: Viewport) -> DrawList:
        viewport = self._services.preferences.hud_viewport(viewport)
        profile, size = self._services.profiles.profile, viewport.canvas_size
        self._painter.rect(0, 0, size, BACKDROP)
        count = len(profile.guest_book if self.page is GuestBookPage.GUESTS else profile.prizes)
        self._painter.text(f"{self.page.name.title()}: {count}", size[0] // 2, size[1] // 2)
        projection = Projection(0, 0, GROUND_SCALE, size, pixel=viewport.pixel)
        return DrawList(viewport, projection, bedroom_atmosphere(1), 0, [], self._painter.flush())

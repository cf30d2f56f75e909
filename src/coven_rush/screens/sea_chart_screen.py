"""The sea chart, on which the Tour's islands are chosen."""

from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import Profile
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.ui.painter import Painter
from coven_rush.ui.widgets.button_rows import ButtonRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.bedroom.room_view import bedroom_atmosphere

MENU_RECT = Rect(20, 20, 200, 200)


class SeaChartChoice(Enum):
    SAIL = auto()
    """Play the profile's selection now."""
    DAILY = auto()
    """Play tonight's party now."""


class SeaChartScreen(Screen):
    def __init__(self, services: Services, sound_seed: int = 0) -> None:
        """`sound_seed` sets the musical key of its sounds, which should be the bedroom's."""
        self.choice: SeaChartChoice | None = None
        """Why it closed. None is to go back to the room."""
        self._services, self._sound_seed = services, sound_seed
        self._painter = Painter(services.sprites)
        rows = [
            ButtonRow(island.title, partial(self._sail, name))
            for name, island in tour_islands().items()
            if services.profiles.profile.is_open(name)
        ]
        self._menu = Menu([*rows, ButtonRow("Tonight's party", self._join_party)])

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        ticked = self._menu.handle_input(controls, MENU_RECT)
        self._services.sound.update_at_home(self._sound_seed, ticked=ticked)
        return Leave.BACK if self.choice or Gesture.BACK in controls.gestures else None

    def draw(self, viewport: Viewport) -> DrawList:
        hud = self._services.preferences.hud_viewport(viewport)
        self._menu.draw(self._painter, MENU_RECT)
        projection = Projection(0, 0, GROUND_SCALE, hud.canvas_size, pixel=hud.pixel)
        return DrawList(hud, projection, bedroom_atmosphere(1), 0, [], self._painter.flush())

    def _sail(self, island: str) -> None:
        def select(profile: Profile) -> Profile:
            selection = replace(profile.selection, mode="tour", island=island)
            return replace(profile, selection=selection)

        self._services.profiles.update(select)
        self.choice = SeaChartChoice.SAIL

    def _join_party(self) -> None:
        self.choice = SeaChartChoice.DAILY

"""The sea chart, on which the Tour's islands are chosen."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial

from coven_rush.content.tour.islands import tour_islands
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.ui.painter import Painter
from coven_rush.ui.sea_chart.card import draw_card, draw_footer
from coven_rush.ui.sea_chart.card_writer import portrait_sheet
from coven_rush.ui.sea_chart.chart_drawing import (
    draw_blank_chart,
    draw_chart,
    draw_plate,
    island_standings,
)
from coven_rush.ui.sea_chart.chart_witch import ChartWitch
from coven_rush.ui.sea_chart.layout import ChartFocus, SeaChartLayout, sea_chart_layout
from coven_rush.ui.sea_chart.navigation import ChartNavigation
from coven_rush.ui.sea_chart.party_page import TonightsParty, tonights_party
from coven_rush.ui.sea_chart.selection import ChartSelection
from coven_rush.ui.sea_chart.wall import draw_fairy_lights, draw_wall
from coven_rush.ui.theme import BACKDROP
from coven_rush.view.bedroom.room_view import bedroom_atmosphere

FADE_IN_S = 0.2


class SeaChartChoice(Enum):
    SAIL = auto()
    """Play the profile's selection now."""
    DAILY = auto()
    """Play tonight's party now."""


CHOICES = {ChartFocus.SAIL: SeaChartChoice.SAIL, ChartFocus.PARTY: SeaChartChoice.DAILY}


class SeaChartScreen(Screen):
    def __init__(
        self,
        services: Services,
        sound_seed: int = 0,
        utc_now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        """`sound_seed` sets the musical key of its sounds, which should be the bedroom's."""
        self.choice: SeaChartChoice | None = None
        """Why it closed. None is to go back to the room."""
        profile = services.profiles.profile
        self.navigation = ChartNavigation(ChartSelection(profile))
        self._services, self._sound_seed, self._utc_now = services, sound_seed, utc_now
        self._painter = Painter(services.sprites)
        self._witch = ChartWitch(services.preferences.settings.look)
        self._standings = island_standings(profile)
        self._layout: SeaChartLayout | None = None
        self._controls = Controls()
        self._seconds, self._frames = 0.0, 0

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        navigation, layout = self.navigation, self.layout(viewport)
        if self._layout is None:
            # The button is still down if a click opened the chart.
            navigation.uses_pointer = controls.pointer_down
        self._controls, self._layout = controls, layout
        self._seconds += min(elapsed_s, MAX_FRAME_S)
        self._frames += 1
        ticked = navigation.handle_input(controls, layout)
        self._services.sound.update_at_home(self._sound_seed, ticked=ticked)
        self._witch.update(elapsed_s, layout, self._island_in_view())
        if navigation.pressed is None:
            return None
        self.choice = CHOICES.get(navigation.pressed)
        sailing = self.choice is SeaChartChoice.SAIL
        self._services.profiles.update(partial(navigation.selection.applied_to, sailing=sailing))
        return Leave.BACK

    def draw(self, viewport: Viewport) -> DrawList:
        hud, layout = self._services.preferences.hud_viewport(viewport), self.layout(viewport)
        painter = self._painter
        painter.draw_cached(draw_wall, *hud.canvas_size)
        # A part is slow to draw only the first time. They come a frame apart, under the fade.
        for draw_part in (self._draw_chart, self._draw_card, self._draw_lights)[: self._frames]:
            draw_part(layout)
        painter.rect(0, 0, hud.canvas_size, BACKDROP, 1 - self._seconds / FADE_IN_S)
        if self._controls.pointer:
            painter.icon("pointer", 0, *self._controls.pointer)
        projection = Projection(0, 0, GROUND_SCALE, hud.canvas_size, pixel=hud.pixel)
        return DrawList(hud, projection, bedroom_atmosphere(1), self._seconds, [], painter.flush())

    def wanted_sheets(self) -> Sequence[SheetKey]:
        """The portraits that one press would show are baked ahead."""
        chart = self._layout.sheets if self._layout else ()
        lettering = sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS
        guests = self.navigation.selection.plus_one
        near = [guests.options[(guests.index + step) % len(guests.options)] for step in (0, 1, -1)]
        portraits = [portrait_sheet(each.headliner, "adult") for each in tour_islands().values()]
        plus_ones = [*near, self._tonights_party().night.kit.plus_one]
        portraits += [portrait_sheet(species, "young") for species in plus_ones if species]
        return [*chart, *lettering, self._witch.sheet, *portraits]

    def layout(self, viewport: Viewport) -> SeaChartLayout:
        return sea_chart_layout(self._services.preferences.hud_viewport(viewport).canvas_size)

    def _draw_chart(self, layout: SeaChartLayout) -> None:
        painter, chosen = self._painter, self._island_in_view()
        if layout.size.sheet not in self._services.sprites.baked:
            draw_blank_chart(painter, layout)
        draw_chart(painter, layout, self._standings, self._seconds)
        self._witch.draw(painter, self._seconds)
        for island in self._standings:
            marks = island.name == chosen, island.name == self.navigation.pointed_island
            painter.draw_cached(draw_plate, layout, island, *marks)

    def _draw_card(self, layout: SeaChartLayout) -> None:
        party = self._tonights_party()
        draw_card(self._painter, layout, self.navigation, party, self._seconds)
        draw_footer(self._painter, layout, self.navigation, party, self._controls)

    def _draw_lights(self, layout: SeaChartLayout) -> None:
        is_steady = self._services.preferences.settings.display.reduced_flashing
        if layout.has_lights:
            seconds = 0.0 if is_steady else self._seconds
            draw_fairy_lights(self._painter, layout.hint.width, layout.lights_top, seconds)

    def _tonights_party(self) -> TonightsParty:
        return tonights_party(self.navigation.selection.profile, self._utc_now())

    def _island_in_view(self) -> str:
        if self.navigation.focus is ChartFocus.PARTY:
            return self._tonights_party().night.island
        return self.navigation.selection.island.value

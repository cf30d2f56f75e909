"""`OpenMap`: the island, the markers and the panels, from one opening of the map to its close."""

from typing import NamedTuple

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.map import marker_layer, markers
from coven_rush.ui.map.island_sprite import party_colouring
from coven_rush.ui.map.island_tiles import IslandTiles, tiles_covering
from coven_rush.ui.map.key_panel import draw_key
from coven_rush.ui.map.layout import MARGIN_PX, map_layout
from coven_rush.ui.map.map_camera import MapCamera, places_in_play
from coven_rush.ui.map.map_controls import MapControls
from coven_rush.ui.map.marker_placement import PlacedMarker, place_markers
from coven_rush.ui.map.notes import tab_sections
from coven_rush.ui.map.notes_panel import NotesPanel
from coven_rush.ui.map.projection import MapProjection, scale_of
from coven_rush.ui.night_queries import KnownDreams, is_first_night
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import LINE_PX, draw_rich_text
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.theme import BACKDROP, MUTED, TEXT
from coven_rush.ui.tutorial.hint import HasPosition
from coven_rush.ui.widgets.menu_row import Rect

REFRESH_STEPS = 20
PAINTED_AHEAD_PX = 24
"""Beyond the canvas, so that a pan does not wait for tiles."""
DETAILS_FROM_PX = 30
"""The width of an area at which its species and its dream are marked."""
ALL_DREAMS_FROM_PX = 80
"""The width of an area at which every dream is marked in full, and not only those in the notes."""
SHADE_OPACITIES = (0.6, 0.45, 0.3, 0.15)
"""The island is shaded above and below the window, by less at each step towards it."""
SHADE_STEP_PX = 2


class MapSubject(NamedTuple):
    """What one witch's map is of."""

    game: Game
    witch: Witch
    dreams: KnownDreams
    forecasts: list[ForecastNote]
    goal: HasPosition | None


class OpenMap:
    def __init__(
        self, subject: MapSubject, canvas_size: tuple[int, int], tiles: IslandTiles
    ) -> None:
        game, layout = subject.game, map_layout(canvas_size)
        self.canvas_size = canvas_size
        self.projection: MapProjection | None = None
        """What is shown. It lags behind the camera's while tiles are being painted."""
        self.markers: tuple[PlacedMarker, ...] = ()
        self.notes = layout.notes and NotesPanel(layout.notes, has_key=not layout.key_panel)
        self._layout, self._tiles = layout, tiles
        self._places = places_in_play(game, subject.witch, subject.forecasts)
        self._camera = MapCamera(game.island, layout.window, self._places)
        self._controls = MapControls(self._camera)
        self._colouring = party_colouring(game)
        self._marked: list[markers.MarkedPlace] = []
        self._is_filled_in = self._has_placed = False
        self._refreshed_at = NEVER
        self._placed_for: object = None

    def update(
        self, subject: MapSubject, controls: Controls, elapsed_s: float, *, keys_pan: bool
    ) -> None:
        """As it opens, the notes, the tiles and the markers are made in separate frames."""
        game = subject.game
        self._controls.handle_input(controls, elapsed_s, keys_pan=keys_pan)
        self._camera.follow(subject.witch, self._places)
        page_turned = self.notes and self.notes.handle_input(controls)
        if page_turned or abs(game.steps - self._refreshed_at) >= REFRESH_STEPS:
            is_opening = self._refreshed_at == NEVER
            self._refresh(subject)
            if is_opening:
                return
        was_shown = self.projection is not None
        if self._has_placed or not was_shown:
            self._update_island(game)
        if was_shown and self.projection:
            self._place_markers(subject, self.projection)

    def draw_island(self, painter: Painter, seconds: float, opacity: float) -> None:
        self._tiles.upload(painter)
        if self.projection is None:
            return
        window = self._layout.window
        self._tiles.draw(painter, self.projection, opacity)
        painter.draw_cached(_draw_shade, self.canvas_size, window, opacity=opacity)
        marker_layer.draw_beacons(painter, self.markers, seconds, opacity)
        painter.draw_cached(marker_layer.draw_markers, self.markers, opacity=opacity)

    def draw_panels(self, painter: Painter, opacity: float) -> None:
        layout = self._layout
        if key := layout.key_panel:
            present = frozenset(placed.marker.kind for placed in self.markers)
            painter.draw_cached(draw_key, present, at=(key.left, key.top), opacity=opacity)
        if self.notes:
            self.notes.draw(painter, opacity)
        hint = self._controls.hint(layout.window.right - MARGIN_PX)
        at = MARGIN_PX, layout.controls_top - (hint.height - LINE_PX)
        painter.draw_cached(draw_rich_text, hint, MUTED, Align.LEFT, at=at, opacity=opacity)
        if opacity == 1 and (spot := self._controls.pointed_at):
            if spot == self._camera.middle:
                painter.icon("reticle", 0, *spot, TEXT)
            if placed := marker_layer.marker_at(self.markers, *spot):
                marker_layer.draw_caption(painter, placed, layout.window)

    def _update_island(self, game: Game) -> None:
        """The first picture fills in tile by tile. A later one replaces it only when whole."""
        projection = self._camera.projection
        tiles = tiles_covering(self.canvas_size, projection, self._colouring)
        # The very first tile is slow, as the route is laid out for it.
        painted = self._tiles.paint(game.island, tiles if self.projection else tiles[:1])
        is_new_level = self.projection is None or self.projection.level != projection.level
        if not self._is_filled_in:
            self.projection, self._is_filled_in = projection, self._tiles.show_painted(tiles)
        elif not (painted and is_new_level) and self._tiles.show(tiles):
            self.projection = projection
        if self._camera.is_panned and not painted:
            ahead = tiles_covering(self.canvas_size, projection, self._colouring, PAINTED_AHEAD_PX)
            self._tiles.paint(game.island, ahead)

    def _refresh(self, subject: MapSubject) -> None:
        game, witch, dreams, forecasts, goal = subject
        self._refreshed_at, self._placed_for = game.steps, None
        self._places = places_in_play(game, witch, forecasts)
        self._colouring = party_colouring(game)
        self._marked = markers.night_markers(game, witch, forecasts, goal)
        if self.notes:
            dreamers = dreams.dreamers(game, witch)
            self.notes.refresh(game, tab_sections(self.notes.tab, game, witch, dreamers, forecasts))

    def _place_markers(self, subject: MapSubject, projection: MapProjection) -> None:
        game, witch = subject.game, subject.witch
        if self._placed_for == (projection, projection.to_canvas(witch)):
            return
        self._placed_for = projection, projection.to_canvas(witch)
        area_px = game.island.borders.area_width * scale_of(projection.level)
        listed = self.notes.dreamers if self.notes else set()
        marked = list(self._marked)
        for legend in subject.dreams.dreamers(game, witch):
            if is_first_night(game) and legend.creature.area not in listed:
                continue
            in_full = area_px >= ALL_DREAMS_FROM_PX or legend.creature.area in listed
            if in_full or area_px >= DETAILS_FROM_PX:
                marked.append(markers.dream_marker(game, legend, in_full=in_full))
        if area_px >= DETAILS_FROM_PX:
            marked += markers.native_markers(game.island, len(game.soundsystems))
        self.markers = place_markers(marked, projection, self._layout.window)
        self._has_placed = True


def _draw_shade(painter: Painter, canvas_size: tuple[int, int], window: Rect) -> None:
    width, height = canvas_size
    top, bottom = 0, height
    for step, opacity in enumerate(SHADE_OPACITIES):
        inset = step * SHADE_STEP_PX
        above, below = window.top - SHADE_STEP_PX + inset, window.bottom + SHADE_STEP_PX - inset
        painter.rect(0, top, (width, above - top), BACKDROP, opacity)
        painter.rect(0, below, (width, bottom - below), BACKDROP, opacity)
        top, bottom = above, below

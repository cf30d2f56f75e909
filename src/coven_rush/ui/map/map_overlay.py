"""`MapOverlay`, which opens, closes and draws the map while the night goes on behind it."""

from coven_rush.gfx.pose_names_and_counts import DIAL_STEPS
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import is_tall
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.map import markers, side_panels
from coven_rush.ui.map.island_sprite import IslandPainter, island_painter
from coven_rush.ui.map.layout import MapLayout, map_layout
from coven_rush.ui.map.markers import MapMarker
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, TEXT
from coven_rush.ui.tutorial.hint import HasPosition, Hint
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

OPENING_S = 0.18
SLIDE_PX = 10
BACKDROP_OPACITY = 0.55
REFRESH_STEPS = 20
PAGE_S = 5.0
BEACON_S = 1.2


def map_sheet_key(witch: Witch) -> SheetKey:
    """Each witch has her own sheet, because the map is painted to fit a player's viewport."""
    return SheetKey("map", f"island-{witch.id}")


def prepare_map(game: Game, canvas_size: tuple[int, int]) -> None:
    """Does the slow part of painting the map in advance, so that it opens without a stall."""
    projection = MapProjection.fit(game.island, map_layout(canvas_size).disc.width)
    island_painter(game.island, projection).paint(game)


class MapOverlay:
    def __init__(self, dreams: KnownDreams, forecasts: StoneForecasts) -> None:
        self.is_open = False
        self._dreams = dreams
        self._forecasts = forecasts
        self._toggled_s = -OPENING_S
        self._island_painter: IslandPainter | None = None
        self._painted_for: object = None
        self._refreshed_at = NEVER
        self._natives: tuple[markers.PlacedMarker, ...] = ()
        self._markers: tuple[markers.PlacedMarker, ...] = ()
        self._pages: list[side_panels.NotesPage] = []

    def toggle(self, seconds: float) -> None:
        self.is_open, self._toggled_s = not self.is_open, seconds

    def visibility(self, seconds: float) -> float:
        """From 0 when it is shut to 1 when it is open."""
        moved = smoothstep(seconds - self._toggled_s, 0.0, OPENING_S)
        return moved if self.is_open else 1 - moved

    def prepare(self, painter: Painter, frame: FrameContext, canvas_size: tuple[int, int]) -> None:
        """Paints the disc and lays out the notes in the frame before the map first shows."""
        self._refresh(painter, frame.game, frame.witch, map_layout(canvas_size))
        painter.draw_cached(markers.draw_markers, self._natives, opacity=0)
        self._refreshed_at = NEVER

    def draw(
        self, painter: Painter, frame: FrameContext, canvas_size: tuple[int, int], hint: Hint | None
    ) -> None:
        visibility, layout = self.visibility(frame.seconds), map_layout(canvas_size)
        projection = self._refresh(painter, frame.game, frame.witch, layout)
        slide = SLIDE_PX * (1 - visibility)
        centre = layout.disc.left + projection.centre, layout.disc.top + projection.centre + slide
        painter.draw_cached(_draw_backdrop, canvas_size, opacity=visibility)
        painter.image(map_sheet_key(frame.witch), *centre, visibility)
        painter.draw_cached(_draw_compass, projection.centre, at=centre, opacity=visibility)
        painter.draw_cached(markers.draw_markers, self._natives, at=centre, opacity=visibility)
        painter.draw_cached(markers.draw_markers, self._markers, at=centre, opacity=visibility)
        _draw_moving_markers(painter, frame, projection, centre, hint, visibility)
        if layout.key_panel is None or layout.notes is None or not self._pages:
            return
        painter.draw_cached(
            side_panels.draw_key,
            at=(layout.key_panel.left - slide, layout.key_panel.top),
            opacity=visibility,
        )

        page_index = int((frame.seconds - self._toggled_s) / PAGE_S) % len(self._pages)
        page_label = f"{page_index + 1}/{len(self._pages)}" if len(self._pages) > 1 else ""
        bounds, height = layout.notes, max(map(side_panels.page_height, self._pages))
        if is_tall(canvas_size):
            height = bounds.height  # To match the key, which it stands against.
        corner = bounds.left + slide, bounds.top + (bounds.height - height) // 2
        page = self._pages[page_index]
        painter.draw_cached(
            side_panels.draw_notes,
            page,
            page_label,
            bounds.width,
            height,
            at=corner,
            opacity=visibility,
        )

    def _refresh(
        self, painter: Painter, game: Game, witch: Witch, layout: MapLayout
    ) -> MapProjection:
        projection = MapProjection.fit(game.island, layout.disc.width)
        if self._island_painter is None or self._island_painter.projection != projection:
            self._island_painter = island_painter(game.island, projection)
            self._refreshed_at = NEVER
        if game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refreshed_at, dreamers = game.steps, self._dreams.dreamers(game, witch)
            notes = self._forecasts.notes
            self._markers = markers.game_markers(projection, game, witch, dreamers)
            self._markers += markers.forecast_markers(projection, game, notes)
            if layout.notes:
                self._pages = side_panels.paginate_notes(game, witch, dreamers, notes, layout.notes)
            party = game.waves, game.soundsystems_standing, home_stands(game), game.outcome
            if self._painted_for != (projection, party, game.party_over):
                self._painted_for = (projection, party, game.party_over)
                self._natives = markers.native_markers(projection, game)
                painter.upload_image(map_sheet_key(witch), self._island_painter.paint(game))
        return projection


def _draw_backdrop(painter: Painter, canvas_size: tuple[int, int]) -> None:
    painter.rect(0, 0, canvas_size, BACKDROP, BACKDROP_OPACITY)


def _draw_compass(painter: Painter, radius: int) -> None:
    for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        painter.icon("map-rune", 0, right * (radius - 2), down * (radius - 2), HIGHLIGHT)


def _draw_moving_markers(
    painter: Painter,
    frame: FrameContext,
    projection: MapProjection,
    centre: tuple[float, float],
    hint: Hint | None,
    opacity: float,
) -> None:
    """Draws the pulse, the hint's target, and the witch in a ring that draws the eye."""
    game = frame.game
    movers: list[tuple[MapMarker, HasPosition]] = []
    if game.booted and not game.party_over:
        movers.append((MapMarker("spark"), ley_line.pulse_position(game)))
    if hint and hint.target:
        movers.append((MapMarker(hint.icon), hint.target))
    *others, (_, x, y) = markers.place_markers(projection, [*movers, (markers.WITCH, frame.witch)])
    painter.draw_cached(markers.draw_markers, tuple(others), at=centre, opacity=opacity)
    x, y = round(centre[0]) + x, round(centre[1]) + y
    glow = abs(2 * (frame.seconds / BEACON_S % 1) - 1)
    painter.icon("dial", DIAL_STEPS, x, y, TEXT, opacity * (0.3 + 0.7 * glow))
    painter.draw_cached(markers.draw_marker, markers.WITCH, at=(x, y), opacity=opacity)

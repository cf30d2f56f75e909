"""`MapCamera`, which frames the part of the island in play until the player zooms or pans."""

from math import hypot

from coven_rush.rules.island.geometry import ORIGIN, Point
from coven_rush.rules.island.island import Island
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.map.projection import MapProjection, level_within, scale_of
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.tutorial.hint import HasPosition
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 16
"""Room for the markers of the outermost places."""
MIN_FRAMED_AREAS = 3.0
"""The frame is at least this many areas across, so that a young party has its neighbours in it."""
LEVELS_PER_ZOOM = 7
MAX_AREA_PX = 320


def places_in_play(game: Game, witch: Witch, forecasts: list[ForecastNote]) -> list[HasPosition]:
    return [
        ORIGIN,
        witch,
        *game.soundsystems,
        *(game.island.areas[note.area].stone for note in forecasts),
        *(legend.bed for legend in troubled_legends(game)),
        *(headliner.creature for headliner in game.headliners if not headliner.won),
    ]


class MapCamera:
    def __init__(self, island: Island, window: Rect, places: list[HasPosition]) -> None:
        """`window` is the part of the canvas that no panel covers."""
        self.window = window
        self._island = island
        self._frame(places)
        self._zooms = 0
        self._centre = self._framed_centre
        self.is_panned = False

    @property
    def projection(self) -> MapProjection:
        level = self._level
        scale, (x, y) = scale_of(level), self.middle
        return MapProjection(
            level, round(x - self._centre.x * scale), round(y + self._centre.y * scale)
        )

    @property
    def middle(self) -> tuple[int, int]:
        return self.window.centre_x, self.window.top + self.window.height // 2

    def follow(self, witch: Witch, places: list[HasPosition]) -> None:
        """Until it is panned, it keeps the places in view, or only her if it is zoomed in."""
        if self.is_panned:
            return
        if self._zooms > 0:
            self._centre = Point(witch.x, witch.y)
            return
        self._centre = self._framed_centre
        projection = self.projection
        if not all(self.window.contains(*projection.to_canvas(place)) for place in places):
            self._frame(places)
            self._centre = self._framed_centre

    def zoom(self, direction: int, about: tuple[float, float] | None) -> None:
        """Zooms in by one step if `direction` is 1, keeping still what is under `about`."""
        before, level = self.projection, self._level
        self._zooms += direction
        if self._level == level:
            self._zooms -= direction
        elif about:
            x, y = self.projection.to_canvas(before.to_place(*about))
            self.pan(x - about[0], y - about[1])

    def pan(self, right_px: float, down_px: float) -> None:
        """The middle of the window stops at the coast."""
        scale = scale_of(self._level)
        x, y = self._centre.x + right_px / scale, self._centre.y - down_px / scale
        if (coast := self._island.coast) is not None:
            x = clamp(x, coast.south_west.x, coast.north_east.x)
            y = clamp(y, coast.south_west.y, coast.north_east.y)
        beyond = max(1.0, hypot(x, y) / self._island.borders.terrain.coast_radius)
        self._centre, self.is_panned = Point(x / beyond, y / beyond), True

    @property
    def _level(self) -> int:
        """From the whole island in the window, to one area."""
        borders = self._island.borders
        south_west, north_east = borders.terrain.corners()
        width_m = north_east.x - south_west.x + 2 * borders.area_width
        height_m = north_east.y - south_west.y + 2 * borders.area_width
        farthest = min(self._framed_level, self._level_fitting(width_m, height_m))
        nearest = max(self._framed_level, level_within(MAX_AREA_PX / borders.area_width))
        return max(farthest, min(nearest, self._framed_level + self._zooms * LEVELS_PER_ZOOM))

    def _frame(self, places: list[HasPosition]) -> None:
        west, east = min(place.x for place in places), max(place.x for place in places)
        south, north = min(place.y for place in places), max(place.y for place in places)
        least_m = MIN_FRAMED_AREAS * self._island.borders.area_width
        width_m, height_m = max(least_m, east - west), max(least_m, north - south)
        self._framed_level = self._level_fitting(width_m, height_m)
        self._framed_centre = Point((west + east) / 2, (south + north) / 2)

    def _level_fitting(self, width_m: float, height_m: float) -> int:
        width, height = self.window.width - 2 * MARGIN_PX, self.window.height - 2 * MARGIN_PX
        return level_within(min(width / width_m, height / height_m))

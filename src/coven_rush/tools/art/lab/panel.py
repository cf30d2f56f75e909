"""The lab's controls, and what they are set to."""

from collections.abc import Iterable
from typing import Any, get_args

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.art.postures import Face
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.sprite_styles import Style
from coven_rush.input.controls import Controls
from coven_rush.tools.art.lab.preview_request import HEADINGS, Sitting, Tableau
from coven_rush.tools.art.lab.preview_scene import LIGHTS, MOST_ZOOM, Lighting
from coven_rush.tools.art.subjects import FAMILIES
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Heading, Switch
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import Bound, Box, Row
from coven_rush.ui.widgets.shapes import plate
from coven_rush.ui.widgets.value_rows import Choice, Scale, Slider

MARGIN_PX = 6
PADDING_PX = 3
WIDTH_PX = 196
VIEWS = {GROUND_SCALE: "ground", TREETOP_SCALE: "treetops"}
ZOOMS = {0: "to fit"} | {zoom: f"{zoom} times" for zoom in range(1, MOST_ZOOM + 1)}
ROUND = Scale(least=0, most=360, step=15)


class Panel:
    right = 2 * (MARGIN_PX + PADDING_PX) + WIDTH_PX

    def __init__(self, sitting: Sitting, preferences: Preferences) -> None:
        self.sitting, self.lighting = sitting, Lighting()
        self._names, self._poses = _plain([sitting.name]), _plain([sitting.pose])
        self._record = [
            Heading("Art lab"),
            Choice("Kind", self._bound("family"), _plain(FAMILIES)),
            Choice("Name", self._bound("name"), self._names),
        ]
        self._posing = [
            Choice("Pose", self._bound("pose"), self._poses),
            Choice("Turn", self._bound("heading"), _plain(HEADINGS)),
        ]
        self._of_creatures = [
            Choice("Level", self._bound("level"), _plain(LEVELS)),
            Choice("Face", self._bound("face"), _plain(get_args(Face))),
            Switch("Party gear (ground, front)", self._bound("dressed")),
        ]
        self._viewing = [
            Heading("View"),
            Choice("Light", self._lit("light"), _plain(LIGHTS)),
            Slider("Lamp angle", self._lit("angle_deg"), ROUND),
            Choice("Seen from", self._bound("scale"), VIEWS),
            Choice("Zoom", self._lit("zoom"), ZOOMS),
            Choice("Style", preferences.bound("display.style"), _plain(get_args(Style))),
        ]
        self._menu = Menu(self._rows())

    def follow(self, tableau: Tableau) -> None:
        """Offers the names and poses that the records turned out to hold."""
        self.sitting = tableau.sitting
        for offered, choices in ((self._names, tableau.names), (self._poses, tableau.poses)):
            offered.clear()
            offered |= _plain(choices)

    def heed(self, controls: Controls) -> None:
        self._menu.heed(controls, self._box)
        self._menu.show(self._rows())

    def draw(self, pen: Pen) -> None:
        _, _, width, height = self._box
        plate(pen, Box(MARGIN_PX, MARGIN_PX, width + 2 * PADDING_PX, height + 2 * PADDING_PX))
        self._menu.draw(pen, self._box)

    @property
    def _box(self) -> Box:
        corner = MARGIN_PX + PADDING_PX
        return Box(corner, corner, WIDTH_PX, self._menu.height)

    def _rows(self) -> list[Row]:
        own = {"creatures": [*self._posing, *self._of_creatures], "floors": []}
        return [*self._record, *own.get(self.sitting.family, self._posing), *self._viewing]

    def _bound(self, field: str) -> Bound[Any]:
        def change(value: Any) -> None:
            self.sitting = self.sitting._replace(**{field: value})

        return Bound(lambda: getattr(self.sitting, field), change)

    def _lit(self, field: str) -> Bound[Any]:
        def change(value: Any) -> None:
            self.lighting = self.lighting._replace(**{field: value})

        return Bound(lambda: getattr(self.lighting, field), change)


def _plain(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}

"""The lab's panel of controls, which holds the preview request and the lighting."""

from collections.abc import Iterable
from typing import Any, get_args

from coven_rush.content.art.creature_postures import FaceName
from coven_rush.content.art.genomes import LEVELS
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.sprite_restyling import Style
from coven_rush.input.controls_snapshot import Controls
from coven_rush.tools.art.lab.preview_scene import LIGHTS, MAX_ZOOM, Lighting
from coven_rush.tools.art.lab.preview_sprites import HEADINGS, LabPreview, PreviewRequest
from coven_rush.tools.art.lookup_by_name import FAMILIES
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.button_rows import HeadingRow, ToggleRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import MenuRow, Rect, ValueBinding
from coven_rush.ui.widgets.shapes import draw_panel
from coven_rush.ui.widgets.value_rows import ChoiceRow, SliderRange, SliderRow

MARGIN_PX = 6
PADDING_PX = 3
WIDTH_PX = 196
VIEWS = {GROUND_SCALE: "ground", TREETOP_SCALE: "treetops"}
ZOOMS = {0: "to fit"} | {zoom: f"{zoom} times" for zoom in range(1, MAX_ZOOM + 1)}
ANGLE_SCALE = SliderRange(minimum=0, maximum=360, step=15)


class LabPanel:
    right = 2 * (MARGIN_PX + PADDING_PX) + WIDTH_PX

    def __init__(self, request: PreviewRequest, preferences: Preferences) -> None:
        self.request, self.lighting = request, Lighting()
        self._names, self._poses = _self_labelled([request.name]), _self_labelled([request.pose])
        self._record_rows = [
            HeadingRow("Art lab"),
            ChoiceRow("Kind", self._bind_request("family"), _self_labelled(FAMILIES)),
            ChoiceRow("Name", self._bind_request("name"), self._names),
        ]
        self._pose_rows = [
            ChoiceRow("Pose", self._bind_request("pose"), self._poses),
            ChoiceRow("Turn", self._bind_request("heading"), _self_labelled(HEADINGS)),
        ]
        self._creature_rows = [
            ChoiceRow("Level", self._bind_request("level"), _self_labelled(LEVELS)),
            ChoiceRow("Face", self._bind_request("face"), _self_labelled(get_args(FaceName))),
            ToggleRow("Party gear (ground, front)", self._bind_request("dressed")),
        ]
        self._view_rows = [
            HeadingRow("View"),
            ChoiceRow("Light", self._bind_lighting("light"), _self_labelled(LIGHTS)),
            SliderRow("Lamp angle", self._bind_lighting("angle_deg"), ANGLE_SCALE),
            ChoiceRow("Seen from", self._bind_request("scale"), VIEWS),
            ChoiceRow("Zoom", self._bind_lighting("zoom"), ZOOMS),
            ChoiceRow("Style", preferences.bind("display.style"), _self_labelled(get_args(Style))),
        ]
        self._menu = Menu(self._rows())

    def set_preview(self, preview: LabPreview) -> None:
        """Updates the choices to the names and poses that the worker found in the records."""
        self.request = preview.request
        for offered, choices in ((self._names, preview.names), (self._poses, preview.poses)):
            offered.clear()
            offered |= _self_labelled(choices)

    def handle_input(self, controls: Controls) -> None:
        self._menu.handle_input(controls, self._bounds)
        self._menu.set_rows(self._rows())

    def draw(self, painter: Painter) -> None:
        _, _, width, height = self._bounds
        draw_panel(
            painter, Rect(MARGIN_PX, MARGIN_PX, width + 2 * PADDING_PX, height + 2 * PADDING_PX)
        )
        self._menu.draw(painter, self._bounds)

    @property
    def _bounds(self) -> Rect:
        corner = MARGIN_PX + PADDING_PX
        return Rect(corner, corner, WIDTH_PX, self._menu.height)

    def _rows(self) -> list[MenuRow]:
        rows_by_family = {"creatures": [*self._pose_rows, *self._creature_rows], "floors": []}
        return [
            *self._record_rows,
            *rows_by_family.get(self.request.family, self._pose_rows),
            *self._view_rows,
        ]

    def _bind_request(self, field: str) -> ValueBinding[Any]:
        def change(value: Any) -> None:
            self.request = self.request._replace(**{field: value})

        return ValueBinding(lambda: getattr(self.request, field), change)

    def _bind_lighting(self, field: str) -> ValueBinding[Any]:
        def change(value: Any) -> None:
            self.lighting = self.lighting._replace(**{field: value})

        return ValueBinding(lambda: getattr(self.lighting, field), change)


def _self_labelled(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}

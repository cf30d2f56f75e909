"""The screen of the art lab."""

import os
from dataclasses import replace

from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.packs import packs
from coven_rush.content.ui.font import font
from coven_rush.content.world.area_recipes import AreaMood
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.screen import Leave, Screen, Transition
from coven_rush.tools.art.lab.control_panel import MARGIN_PX, LabPanel
from coven_rush.tools.art.lab.hot_reload import HotReloader
from coven_rush.tools.art.lab.preview_scene import (
    atmosphere_of,
    build_scene,
    fit_projection,
    register_sprites,
)
from coven_rush.tools.art.lab.preview_sprites import LabPreview, PreviewRequest
from coven_rush.tools.art.lookup_by_name import Subject
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import wrap_plain
from coven_rush.ui.theme import ALARM, BACKDROP, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel
from coven_rush.view.scene_builder import SceneBuilder

HINT = "*Arrows* choose.  *Esc* leaves.  Save a record to redraw it."
UNRIGGED_NOTE = "Whole frames, not the rig"
MAX_ERROR_LINES = 8
FOOTER_OPACITY = 0.8


class LabScreen(Screen):
    def __init__(
        self,
        subject: Subject,
        sprites: SpriteRegistry,
        preferences: Preferences,
        reloader: HotReloader | None = None,
    ) -> None:
        self.preview: LabPreview | None = None
        """The last preview that was drawn without an error."""
        self._sprites, self._preferences = sprites, preferences
        self._panel = LabPanel(PreviewRequest(*subject), preferences)
        self._reloader = reloader or HotReloader([DATA_FOLDER, *packs()])
        self._painter = Painter(sprites)
        self._pointer: tuple[float, float] | None = None
        self._seconds = 0.0

    @property
    def loading(self) -> bool:
        return self._reloader.busy

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        self._seconds += elapsed_s
        self._pointer = controls.pointer
        self._panel.handle_input(controls)
        if preview := self._reloader.update(self._panel.request, elapsed_s):
            self.preview = preview
            self._panel.set_preview(preview)
            register_sprites(preview, self._sprites)
        return Leave.BACK if Gesture.BACK in controls.gestures else None

    def draw(self, viewport: Viewport) -> DrawList:
        viewport, lighting = self._preferences.hud_viewport(viewport), self._panel.lighting
        self._draw_hud(*viewport.canvas_size)
        projection = Projection(0, 0, GROUND_SCALE, viewport.canvas_size)
        mood, scenes = AreaMood(), []
        if preview := self.preview:
            projection = fit_projection(
                preview, lighting.zoom, viewport.canvas_size, LabPanel.right
            )
            builder = SceneBuilder(self._sprites, projection, preview.request.scale)
            mood = preview.mood
            scenes = [build_scene(builder, preview, lighting, self._seconds)]
        projection = replace(projection, pixel=viewport.pixel)
        atmosphere = atmosphere_of(mood, lighting.light)
        return DrawList(
            viewport, projection, atmosphere, self._seconds, scenes, self._painter.flush()
        )

    def close(self) -> None:
        self._reloader.close()

    def _draw_hud(self, width: int, height: int) -> None:
        painter = self._painter
        self._panel.draw(painter)
        footer = height - MARGIN_PX - font().line_height
        painter.rect(0, footer - 1, (width, height - footer + 1), BACKDROP, FOOTER_OPACITY)
        painter.text(HINT, MARGIN_PX, footer + 3, MUTED, Align.LEFT)
        painter.text(self._status(), width - MARGIN_PX, footer + 3, MUTED, Align.RIGHT)
        if self._reloader.error:
            self._draw_error(width - 2 * MARGIN_PX, bottom=footer - 4)
        if self._pointer:
            painter.icon("crosshair", 0, *self._pointer)

    def _status(self) -> str:
        if self._reloader.busy:
            return "Drawing..."
        if not (self.preview and self.preview.frames):
            return ""
        height, width, _ = self.preview.frames[0].texels.shape
        size = f"{width} by {height} pixels"
        return f"{UNRIGGED_NOTE}, {size}" if self.preview.request.family == "creatures" else size

    def _draw_error(self, width: int, bottom: int) -> None:
        text = self._reloader.error.replace(f"{DATA_FOLDER}{os.sep}", "")
        lines = wrap_plain(text, width - 2 * MARGIN_PX)[:MAX_ERROR_LINES]
        line_px = font().line_height
        height = (len(lines) + 1) * line_px + MARGIN_PX + 1
        bounds = Rect(MARGIN_PX, bottom - height, width, height)
        draw_panel(self._painter, bounds)
        for row, line in enumerate(["Not redrawn. Mend this, and save again:", *lines]):
            left, top = bounds.left + MARGIN_PX, bounds.top + MARGIN_PX + row * line_px
            self._painter.text(line, left, top, TEXT if row else ALARM, Align.LEFT)

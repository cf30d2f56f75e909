"""The screen of the art lab."""

import os
from dataclasses import replace

from coven_rush.content.loading import DATA
from coven_rush.content.packs import packs
from coven_rush.content.ui.font import font
from coven_rush.content.world.area_recipes import Mood
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection, Screen
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Controls, Gesture
from coven_rush.screens.screen import Leave, Show, Transition
from coven_rush.tools.art.lab.hot_reload import Kiln
from coven_rush.tools.art.lab.panel import MARGIN_PX, Panel
from coven_rush.tools.art.lab.preview_request import Sitting, Tableau
from coven_rush.tools.art.lab.preview_scene import atmosphere_of, framing, staged, stow
from coven_rush.tools.art.subjects import Subject
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import wrapped
from coven_rush.ui.theme import ALARM, BACKDROP, MUTED, TEXT
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import plate
from coven_rush.view.scene_builder import Stage

HINT = "*Arrows* choose.  *Esc* leaves.  Save a record to redraw it."
UNRIGGED = "Whole frames, not the rig"
MOST_COMPLAINT_LINES = 8
FOOT_OPACITY = 0.8


class Lab(Show):
    def __init__(
        self, subject: Subject, book: SpriteBook, preferences: Preferences, kiln: Kiln | None = None
    ) -> None:
        self.tableau: Tableau | None = None
        """The last good one."""
        self._book, self._preferences = book, preferences
        self._panel = Panel(Sitting(*subject), preferences)
        self._kiln = kiln or Kiln([DATA, *packs()])
        self._pen = Pen(book)
        self._pointer: tuple[float, float] | None = None
        self._seconds = 0.0

    @property
    def loading(self) -> bool:
        return self._kiln.busy

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> Transition | None:
        self._seconds += elapsed_s
        self._pointer = controls.pointer
        self._panel.heed(controls)
        if tableau := self._kiln.tend(self._panel.sitting, elapsed_s):
            self.tableau = tableau
            self._panel.follow(tableau)
            stow(tableau, self._book)
        return Leave.BACK if Gesture.BACK in controls.gestures else None

    def frame(self, screen: Screen) -> DrawList:
        screen, lighting = self._preferences.hud_screen(screen), self._panel.lighting
        self._draw_hud(*screen.picture)
        projection, mood, scenes = Projection(0, 0, GROUND_SCALE, screen.picture), Mood(), []
        if tableau := self.tableau:
            projection = framing(tableau, lighting.zoom, screen.picture, Panel.right)
            stage, mood = Stage(self._book, projection, tableau.sitting.scale), tableau.mood
            scenes = [staged(stage, tableau, lighting, self._seconds)]
        projection = replace(projection, pixel=screen.pixel)
        atmosphere = atmosphere_of(mood, lighting.light)
        return DrawList(screen, projection, atmosphere, self._seconds, scenes, self._pen.take())

    def close(self) -> None:
        self._kiln.close()

    def _draw_hud(self, width: int, height: int) -> None:
        pen = self._pen
        self._panel.draw(pen)
        foot = height - MARGIN_PX - font().line_height
        pen.box(0, foot - 1, (width, height - foot + 1), BACKDROP, FOOT_OPACITY)
        pen.text(HINT, MARGIN_PX, foot + 3, MUTED, Align.LEFT)
        pen.text(self._status(), width - MARGIN_PX, foot + 3, MUTED, Align.RIGHT)
        if self._kiln.complaint:
            self._draw_complaint(width - 2 * MARGIN_PX, bottom=foot - 4)
        if self._pointer:
            pen.icon("crosshair", 0, *self._pointer)

    def _status(self) -> str:
        if self._kiln.busy:
            return "Drawing..."
        if not (self.tableau and self.tableau.frames):
            return ""
        height, width, _ = self.tableau.frames[0].texels.shape
        size = f"{width} by {height} pixels"
        return f"{UNRIGGED}, {size}" if self.tableau.sitting.family == "creatures" else size

    def _draw_complaint(self, width: int, bottom: int) -> None:
        words = self._kiln.complaint.replace(f"{DATA}{os.sep}", "")
        lines = wrapped(words, width - 2 * MARGIN_PX)[:MOST_COMPLAINT_LINES]
        line_px = font().line_height
        height = (len(lines) + 1) * line_px + MARGIN_PX + 1
        box = Box(MARGIN_PX, bottom - height, width, height)
        plate(self._pen, box)
        for row, line in enumerate(["Not redrawn. Mend this, and save again:", *lines]):
            left, top = box.left + MARGIN_PX, box.top + MARGIN_PX + row * line_px
            self._pen.text(line, left, top, TEXT if row else ALARM, Align.LEFT)

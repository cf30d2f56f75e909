"""Plays the bedroom by gestures alone."""

from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.bedroom.menu_panels import BedroomFocus
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.preferences import Preferences

FRAME_S = 0.05
VIEWPORT = Viewport.fit(1280, 720)


class BedroomDriver:
    def __init__(self, *, load_progress=1.0, saved=None, viewport=VIEWPORT, mode="classic"):
        self.sprites, self.preferences, self.viewport = SpriteRegistry(), Preferences(), viewport
        self.chooser = NightChooser(ProfileStore(), self.preferences, NightChoice(123, "classic"))
        self.chooser.offer(mode, 123)
        self.bedroom = Bedroom(self.sprites, self.preferences, self.chooser, saved)
        self.bedroom.load_progress = load_progress
        self.layout = self.bedroom.layout(viewport)
        self.cues = []
        self.wait(1)
        self.sprites.baked.update(self.bedroom.wanted_sheets())

    @property
    def look(self):
        return self.preferences.settings.look

    def update(self, **controls):
        self.bedroom.update(FRAME_S, Controls(**controls), self.viewport)
        self.cues += self.bedroom.cues

    def wait(self, seconds, **controls):
        for _ in range(round(seconds / FRAME_S)):
            self.update(**controls)

    def press(self, names):
        for name in names.split():
            self.update(gestures=(Gesture[name.upper()],))

    def focus_row(self, label):
        for _ in range(40):
            if self.bedroom.panels.menu and self.bedroom.panels.menu.focus.label.strip() == label:
                return
            self.press("down")
        raise AssertionError(f"No row is called {label}.")

    def click(self, x, y):
        self.update(
            gestures=(Gesture.POINTER_MOVED, Gesture.CLICK), pointer=(x, y), pointer_down=True
        )

    def row_rect(self, label):
        """Of a row of the open page, or else of the Tonight menu."""
        options = self.bedroom.options
        menu, rect = options.menu, self.bedroom.panels.menu_rects(self.layout)[BedroomFocus.TONIGHT]
        if options.pages:
            menu = options.pages.top.menu
            rect = options.pages.menu_rect(self.layout.camera.viewport.canvas_size)
        index = [row.label for row in menu.rows].index(label)
        top = rect.top + sum(row.height for row in menu.rows[:index])
        return rect._replace(top=top, height=menu.rows[index].height)

    def click_on(self, rect, **controls):
        pointer = rect.centre_x, rect.top + rect.height // 2
        self.update(gestures=(Gesture.POINTER_MOVED, Gesture.CLICK), pointer=pointer, **controls)

    def draw(self):
        return self.bedroom.draw(self.viewport)

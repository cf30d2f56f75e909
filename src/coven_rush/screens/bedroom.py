"""Her bedroom: time and controls in, frames out, until the player leaves it."""

from dataclasses import replace
from math import dist, inf

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, joined
from coven_rush.input.controls import Controls, Gesture
from coven_rush.screens.look_preview import Fitting
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S
from coven_rush.ui.bedroom.hint_line import draw_foot
from coven_rush.ui.bedroom.layout import Layout, layout_of
from coven_rush.ui.bedroom.night_options import Errand, Tonight
from coven_rush.ui.bedroom.pace_descriptions import TuningOf
from coven_rush.ui.bedroom.panel_focus import Focus, Panels
from coven_rush.ui.bedroom.saved_nights import Saves
from coven_rush.ui.bedroom.scroll_animation import Spell
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.view.bedroom.room_view import Mood, RoomView, atmosphere
from coven_rush.view.bedroom.witch_movement import Pottering
from coven_rush.view.easing import catch_up, ramp

LIGHTING_UP_S = 0.7
"""The least time in which all the fairy lights come on."""
DARKENING = 0.7
SPOTLIGHT = 0.45
"""How far the room dims round her while she is being dressed."""
SPOTLIGHT_LAG_S = 0.25
FAR_SCROLLS, NEAR_SCROLLS = 2.0, 0.6
"""The distances, in its own widths, between which the scroll comes to yearn."""
HER_REACH_SCROLLS = 0.7
"""She cannot leave the floor, so she counts as this much nearer than she is."""
SETTLED_S = 0.4
"""Her look must have rested this long before frames that are not shown are baked."""
DRESS_GAP_S = 0.25
"""Changes closer together than this are one drag, with one sound and one sparkle."""


class Bedroom:
    def __init__(
        self,
        book: SpriteBook,
        preferences: Preferences,
        seed: int,
        pace: str,
        saved: Saves | None,
        tuning_of: TuningOf = load_tuning,
    ) -> None:
        self.loaded = 0.0
        """How much of the night is ready, from 0 to 1. It is set from outside."""
        self.ticked = False
        """Whether a menu answered the player in the last frame."""
        self.cues: list[str] = []
        """The sounds that the last frame calls for."""
        self.spell = Spell(book)
        self.witch = Pottering()
        self._book, self._preferences = book, preferences
        self._tonight = Tonight(preferences, seed, pace, saved, tuning_of)
        self.panels = Panels(preferences, self._tonight)
        self._pen, self._fitting = Pen(book), Fitting(book)
        self._view: RoomView | None = None
        self._controls, self._scale = Controls(), bedroom_layout.SCALES[0]
        self._look = preferences.settings.look
        self._seconds = self._lit_share = self._spotlight = 0.0
        self._changed_s = self._dressed_s = -inf

    @property
    def seed(self) -> int:
        return self._tonight.seed

    @property
    def pace(self) -> str:
        return self._tonight.pace

    @property
    def continued(self) -> SavedNight | None:
        """The saved night that she has chosen."""
        return self._tonight.continued

    @property
    def chosen(self) -> Errand | None:
        """A cast counts once the scroll has burst."""
        return Errand.CAST if self.spell.has_burst else self._tonight.errand

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        layout, elapsed_s = self.layout(screen), min(elapsed_s, LONGEST_FRAME_S)
        self._controls, self._scale = controls, layout.framing.scale
        self._seconds += elapsed_s
        self._lit_share = min(self.loaded, self._lit_share + elapsed_s / LIGHTING_UP_S)
        self.ticked, steering = False, (0.0, 0.0)
        if self._tonight.pages:
            self.ticked = self._tonight.pages.heed(controls, layout.framing.screen.picture)
        elif not self.spell.is_chosen:
            # One at a time, since each may move the focus, and a slow frame may hold several.
            for gesture in controls.gestures:
                self._heed(replace(controls, gestures=(gesture,), typed=""), layout)
            self._heed(replace(controls, gestures=()), layout)
            self._tonight.pages.learn_names(controls)
            steering = controls.move if self.panels.focus is Focus.ROOM else steering
        item = self.panels.creator.open_item
        spotlight = SPOTLIGHT if item else 0.0
        self._spotlight += (spotlight - self._spotlight) * catch_up(elapsed_s, SPOTLIGHT_LAG_S)
        self.witch.dress(item)
        self.witch.advance(elapsed_s, steering)
        self.cues = self.spell.advance(
            elapsed_s,
            self._nearness(layout),
            ready=self._lit_share == 1,
            gentle=self._preferences.settings.display.reduced_flashing,
        )
        self._notice_look()

    def frame(self, screen: Screen) -> DrawList:
        layout, pen = self.layout(screen), self._pen
        framing, brightness = (
            layout.framing,
            1 - max(DARKENING * self.spell.yearning, self._spotlight),
        )
        # Whatever is drawn is baked first, and the menus and the sky should not wait for the room.
        first = (
            sheet_keys.FONT,
            sheet_keys.ICONS,
            bedroom_layout.sheet("trimmings", framing.scale),
        )
        scenes = [self._scene(layout, brightness)] if self._book.baked.issuperset(first) else []
        self.panels.draw(pen, layout)
        hud = [pen.take(), self.veil(screen)]
        if not (self.spell.is_chosen or self._tonight.pages):
            draw_foot(pen, layout, self.panels, self._controls, ready=self.spell.is_open)
        if self._tonight.pages:
            self._tonight.pages.draw(pen, framing.screen.picture)
        if self._controls.pointer and not self.spell.is_chosen:
            pen.icon("pointer", 0, *self._controls.pointer)
        air, hud_rows = atmosphere(brightness), joined([*hud, pen.take()], SPRITE)
        return DrawList(framing.screen, framing.projection, air, self._seconds, scenes, hud_rows)

    def veil(self, screen: Screen) -> Batch:
        """The scroll alone, whose last shreds lie over the first frames of the night."""
        return self.spell.drawn(self.layout(screen))

    def wishes(self) -> list[SheetKey]:
        rooms = [bedroom_layout.sheet(name, self._scale) for name in bedroom_layout.SHEETS]
        return [sheet_keys.FONT, sheet_keys.ICONS, *rooms]

    def layout(self, screen: Screen) -> Layout:
        return layout_of(self._preferences.hud_screen(screen))

    def _heed(self, controls: Controls, layout: Layout) -> None:
        was_in_menu = self.panels.menu is not None
        self.ticked |= self.panels.heed(controls, layout)
        if self.panels.menu:
            return
        if Gesture.CONFIRM in controls.gestures and not was_in_menu:
            self.spell.choose()
        if Gesture.CLICK in controls.gestures and controls.pointer:
            place = layout.framing.place_under(*controls.pointer)
            if layout.scroll.holds(*controls.pointer):
                self.spell.choose()
            elif self.witch.plan.is_floor(place):
                self.panels.focus = Focus.ROOM
                self.witch.go_to(place)

    def _nearness(self, layout: Layout) -> float:
        scroll, pointer = layout.scroll, self._controls.pointer
        middle = scroll.middle, scroll.top + scroll.height / 2
        away = inf
        # Only while she is led: the room should not darken because she has wandered that way.
        if self.panels.focus is Focus.ROOM:
            away = dist(layout.framing.pixel_of(self.witch.place), middle) / scroll.width
            away -= HER_REACH_SCROLLS
        if pointer and not self._tonight.pages:
            away = min(away, dist(pointer, middle) / scroll.width)
        return ramp(min(away, FAR_SCROLLS), FAR_SCROLLS, NEAR_SCROLLS)

    def _notice_look(self) -> None:
        if (look := self._preferences.settings.look) != self._look:
            if self._seconds - self._changed_s > DRESS_GAP_S:
                self._dressed_s = self._seconds
                self.cues.append("dress")
            self._look, self._changed_s = look, self._seconds

    def _scene(self, layout: Layout, brightness: float) -> Scene:
        framing, look, pose = layout.framing, self._look, self.witch.pose
        if self._view is None or self._view.framing != framing:
            self._view = RoomView(self._book, framing)
        figure = self._fitting.figure(look, framing.scale, pose)
        broom = NOTHING if pose.pose == "hover" else self._fitting.broom(look, framing.scale)
        settled = self._seconds - self._changed_s > SETTLED_S and not self._controls.clicking
        if settled and self.spell.is_open:
            self._fitting.catch_up(look, framing.scale)
        flickering = float(not self._preferences.settings.display.reduced_flashing)
        dressed_s = self._seconds - self._dressed_s
        mood = Mood(self._seconds, self._lit_share, brightness, flickering, dressed_s)
        return self._view.scene(mood, self.witch, figure, broom)

"""The bedroom, where the player dresses the witch and chooses a night: its state and drawing."""

from dataclasses import replace
from math import dist, inf

from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.draw_list import DrawList, Scene
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, concat_batches
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.look_preview import LookPreview
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.ui.bedroom.hint_line import draw_furniture_label, draw_hint_line
from coven_rush.ui.bedroom.layout import BedroomLayout, bedroom_layout_for
from coven_rush.ui.bedroom.main_menu import BedroomExit, BedroomLink, NightOptions
from coven_rush.ui.bedroom.menu_panels import (
    FURNITURE,
    BedroomFocus,
    BedroomPanels,
    furniture_rects,
)
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.bedroom.saved_nights import SavedNightList
from coven_rush.ui.bedroom.scroll_animation import ScrollAnimation
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.view.bedroom.room_view import RoomState, RoomView, bedroom_atmosphere
from coven_rush.view.bedroom.witch_movement import BedroomWitch
from coven_rush.view.easing import smoothing, smoothstep

LIGHTING_UP_S = 0.7
"""The least time in which all the fairy lights come on."""
SCROLL_DIMMING = 0.7
"""How far the room dims as the pointer or the witch nears the scroll."""
DRESSING_DIMMING = 0.45
"""How far the room dims round the witch while her look is being edited."""
DRESSING_DIMMING_LAG_S = 0.25
FAR_SCROLL_WIDTHS, NEAR_SCROLL_WIDTHS = 2.0, 0.6
"""The scroll starts to react to the pointer or the witch at the first, and fully at the second."""
WITCH_REACH_SCROLL_WIDTHS = 0.7
"""The witch cannot leave the floor, so she counts as this much nearer the scroll than she is."""
BAKE_DELAY_S = 0.4
"""The look must be unchanged for this long before poses that are not on show are baked."""
BAKE_FROM_PROGRESS = 0.9
"""Those poses also wait until the night is nearly loaded, as that needs the processor."""
LOOK_CHANGE_GAP_S = 0.25
"""Changes closer together than this are one drag, with one sound and one sparkle."""


class BedroomDrawing:
    """What draws the room. It outlasts a night, so that coming back to the room is quick."""

    def __init__(self, sprites: SpriteRegistry) -> None:
        self.painter = Painter(sprites)
        self.preview = LookPreview(sprites)
        self.view: RoomView | None = None


class Bedroom:
    def __init__(
        self,
        sprites: SpriteRegistry,
        preferences: Preferences,
        chooser: NightChooser,
        saved: SavedNightList | None,
        drawing: BedroomDrawing | None = None,
    ) -> None:
        self.load_progress = 0.0
        """How much of the night is ready, from 0 to 1. It is set from outside."""
        self.menu_responded = False
        """Whether a menu responded to input in the last frame."""
        self.cues: list[str] = []
        """The names of the sounds to play for the last frame."""
        self.scroll = ScrollAnimation(sprites)
        self.witch = BedroomWitch()
        self._sprites, self._preferences = sprites, preferences
        self.options = NightOptions(preferences, chooser, saved)
        self.panels = BedroomPanels(preferences, self.options)
        self._drawing = drawing or BedroomDrawing(sprites)
        self._has_drawn = False
        self._controls, self._scale = Controls(), bedroom_layout.SCALES[0]
        self._look = preferences.settings.look
        self._seconds = self._lit_fraction = self._dressing_dimming = 0.0
        self._changed_s = self._sparkled_s = -inf
        prizes = chooser.profiles.profile.prizes
        self._keepsakes = [prize.name for prize in prizes if prize.kind == "keepsake"]

    @property
    def continued_night(self) -> SavedNight | None:
        """The saved night that the player has chosen to continue, if any."""
        return self.options.continued_night

    @property
    def exit(self) -> BedroomExit | None:
        """How the player is leaving, if at all. A cast counts only once the scroll has burst."""
        return BedroomExit.CAST if self.scroll.has_burst else self.options.exit

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        layout, elapsed_s = self.layout(viewport), min(elapsed_s, MAX_FRAME_S)
        self._controls, self._scale = controls, layout.camera.scale
        self._seconds += elapsed_s
        self._lit_fraction = min(self.load_progress, self._lit_fraction + elapsed_s / LIGHTING_UP_S)
        self.menu_responded, steering = False, (0.0, 0.0)
        if self.options.pages:
            canvas_size = layout.camera.viewport.canvas_size
            self.menu_responded = self.options.handle_pages(controls, canvas_size)
        elif not self.scroll.is_chosen:
            # One at a time, since each may move the focus, and a slow frame may hold several.
            for gesture in controls.gestures:
                self._handle_input(replace(controls, gestures=(gesture,), typed=""), layout)
            self._handle_input(replace(controls, gestures=()), layout)
            self.options.pages.update_names(controls)
            steering = controls.move if self.panels.walks_her(controls) else steering
        self.panels.update()
        self.options.wants_cast &= Gesture.BACK not in controls.gestures
        if self.options.wants_cast and not (self.options.pages or self.options.exit):
            self.scroll.choose()
        item = self.panels.creator.open_item
        dimming = DRESSING_DIMMING if item else 0.0
        blend = smoothing(elapsed_s, DRESSING_DIMMING_LAG_S)
        self._dressing_dimming += (dimming - self._dressing_dimming) * blend
        self.witch.set_edited_item(item)
        self.witch.update(elapsed_s, steering)
        self.cues = self.scroll.update(
            elapsed_s,
            self._scroll_proximity(layout),
            ready=self._lit_fraction == 1,
            reduced_flashing=self._preferences.settings.display.reduced_flashing,
        )
        self._check_look_changed()

    def draw(self, viewport: Viewport) -> DrawList:
        layout, painter = self.layout(viewport), self._drawing.painter
        camera = layout.camera
        brightness = 1 - max(SCROLL_DIMMING * self.scroll.hover, self._dressing_dimming)
        # Drawn sprites are baked first, so the room is left out until the menus and sky are ready.
        priority_sheets = (
            sheet_keys.FONT,
            sheet_keys.ICONS,
            bedroom_layout.sheet_key("trimmings", camera.scale),
        )
        shows_room = self._sprites.baked.issuperset(priority_sheets)
        scenes = [self._build_scene(layout, brightness)] if shows_room else []
        if not (shows_room or self._has_drawn):
            # A driver compiles a shader when it first draws with it, which can take a second in
            # all. Drawing the room unseen gets that done while the workers bake.
            scenes = [replace(self._build_scene(layout, brightness), opacity=0.0)]
            self._drawing.view = None
        self._has_drawn = True
        self.panels.draw(painter, layout)
        hud = [painter.flush(), self.draw_scroll(viewport)]
        if not (self.scroll.is_chosen or self.options.pages):
            draw_hint_line(painter, layout, self.panels, self._controls, ready=self.scroll.is_open)
        if link := self._hovered_link:
            draw_furniture_label(painter, link, furniture_rects(layout)[link])
        if self.options.pages:
            self.options.pages.draw(painter, camera.viewport.canvas_size)
        if self._controls.pointer and not self.scroll.is_chosen:
            painter.icon("pointer", 0, *self._controls.pointer)
        atmosphere = bedroom_atmosphere(brightness)
        hud_rows = concat_batches([*hud, painter.flush()], SPRITE)
        return DrawList(
            camera.viewport, camera.projection, atmosphere, self._seconds, scenes, hud_rows
        )

    def draw_scroll(self, viewport: Viewport) -> Batch:
        """The scroll alone, whose last shreds lie over the first frames of the night."""
        return self.scroll.draw(self.layout(viewport))

    def wanted_sheets(self) -> list[SheetKey]:
        rooms = [bedroom_layout.sheet_key(name, self._scale) for name in bedroom_layout.SHEET_NAMES]
        return [sheet_keys.FONT, sheet_keys.ICONS, *rooms]

    def layout(self, viewport: Viewport) -> BedroomLayout:
        return bedroom_layout_for(self._preferences.hud_viewport(viewport))

    @property
    def _hovered_link(self) -> BedroomLink | None:
        return None if self.options.pages or self.scroll.is_chosen else self.panels.hovered_link

    def _handle_input(self, controls: Controls, layout: BedroomLayout) -> None:
        was_in_menu = self.panels.menu is not None
        self.menu_responded |= self.panels.handle_input(controls, layout)
        self.panels.update()
        if self.panels.menu or self.options.link:
            return
        if Gesture.CONFIRM in controls.gestures and not was_in_menu:
            self.scroll.choose()
        if Gesture.CLICK in controls.gestures and controls.pointer:
            place = layout.camera.to_floor(*controls.pointer)
            if layout.scroll.contains(*controls.pointer):
                self.scroll.choose()
            elif self.witch.grid.is_floor(place):
                self.panels.focus = BedroomFocus.ROOM
                self.witch.go_to(place)

    def _scroll_proximity(self, layout: BedroomLayout) -> float:
        scroll, pointer = layout.scroll, self._controls.pointer
        centre = scroll.centre_x, scroll.top + scroll.height / 2
        distance = inf
        # Only while the player steers her: her own wandering should not darken the room.
        if self.witch.is_led:
            distance = dist(layout.camera.to_pixel(self.witch.place), centre) / scroll.width
            distance -= WITCH_REACH_SCROLL_WIDTHS
        if pointer and not self.options.pages:
            distance = min(distance, dist(pointer, centre) / scroll.width)
        return smoothstep(min(distance, FAR_SCROLL_WIDTHS), FAR_SCROLL_WIDTHS, NEAR_SCROLL_WIDTHS)

    def _check_look_changed(self) -> None:
        if (look := self.panels.creator.shown_look) != self._look:
            if self._seconds - self._changed_s > LOOK_CHANGE_GAP_S:
                self._sparkled_s = self._seconds
                self.cues.append("dress")
            self._look, self._changed_s = look, self._seconds

    def _build_scene(self, layout: BedroomLayout, brightness: float) -> Scene:
        camera, look, pose = layout.camera, self._look, self.witch.pose
        view, preview = self._drawing.view, self._drawing.preview
        if view is None or view.camera != camera:
            view = self._drawing.view = RoomView(self._sprites, camera)
        witch_sprite = preview.witch_sprite(look, camera.scale, pose)
        broom = NO_SPRITE if pose.pose == "hover" else preview.broom_sprite(look, camera.scale)
        settled = self._seconds - self._changed_s > BAKE_DELAY_S and not self._controls.pointer_down
        if settled and self.load_progress >= BAKE_FROM_PROGRESS:
            preview.bake_next_frame(look, camera.scale, self.witch.resting_poses)
        flickering = float(not self._preferences.settings.display.reduced_flashing)
        dressed_s = self._seconds - self._sparkled_s
        link = self._hovered_link
        state = RoomState(
            self._seconds,
            self._lit_fraction,
            brightness,
            flickering,
            dressed_s,
            self._keepsakes,
            FURNITURE[link] if link else None,
        )
        return view.build_scene(state, self.witch, witch_sprite, broom)

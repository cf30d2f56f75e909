"""One person at this machine, with one witch's controls, camera and HUD."""

from dataclasses import replace

from coven_rush.content.tour.night_choice import weather_name
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.binding_lookup import gestures_of
from coven_rush.input.controls_snapshot import ZOOMS, Controls
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules.intent import CallItANight, Command
from coven_rush.session.session import Session, SessionUpdate
from coven_rush.ui.favours.offer_menu import OfferMenu
from coven_rush.ui.hud.hud import Hud, draw_version
from coven_rush.ui.map.map_controls import left_for_flying
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.view.creatures.legend_circles import CanvasBox
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.player_view import PlayerView
from coven_rush.view.world_view import WorldView

FIRST_PLAYER = 0
"""The id of the witch that a lone player flies, and that a recording is watched through."""
HUD_OVER_OFFER_PX = 60
"""The room that the clock and her hearts need above an offer's cards."""


class LocalPlayer:
    def __init__(
        self,
        session: Session,
        intent_builder: IntentBuilder,
        world: WorldView,
        preferences: Preferences,
        *,
        teaching: bool = False,
        dreams: KnownDreams | None = None,
        is_replay: bool = False,
    ) -> None:
        """It follows the builder's witch, and steers her if the builder is a session source.

        A replay calls `update_map` itself, since its time may be stopped or sped up.
        """
        self.session, self.preferences = session, preferences
        self.witch = intent_builder.witch
        self.view = PlayerView(session.game, self.witch, world)
        self.hud = Hud(preferences, dreams or KnownDreams(), teaching=teaching)
        self.offer = OfferMenu(session.game, self.witch)
        self._intent_builder, self._is_replay = intent_builder, is_replay
        self._map_controls = Controls()
        """The last that `handle_input` was given, which are empty while a menu has the input."""
        self._painter = Painter(world.sprites)
        # With no time passing, these only settle the first poses and the camera.
        world.update(self.frame_context(), [], 0.0)
        self.view.update(self.frame_context(), 0.0)

    def handle_input(self, controls: Controls, viewport: Viewport) -> bool:
        """Call it before the session's update. Returns whether a menu's tick should sound."""
        self._map_controls = controls
        if self.offer.is_open:
            return self._choose_favour(controls, viewport)
        if self.hud.map.is_open:
            if self._map_stops_night:
                self._let_go(controls, viewport)
            else:
                self._fly(left_for_flying(controls), viewport)
            return False
        for gesture in controls.gestures:
            if gesture in ZOOMS:
                self.view.zoom.step(ZOOMS[gesture], viewport)
        self._fly(controls, viewport)
        return False

    def send(self, command: Command) -> None:
        """Sends a menu's command to the night. Ending the party waits for no choice and no map."""
        self.session.send(command)
        if isinstance(command, CallItANight):
            self._intent_builder.choose(0)
            self.hud.map.is_open = self._intent_builder.is_reading_map = False

    def release_buttons(self) -> None:
        """Call it while a menu has the input, so that the key that closes it does nothing else."""
        self._intent_builder.ignore_held_buttons()
        self.offer.interrupt()

    def update(self, update: SessionUpdate, controls: Controls, viewport: Viewport) -> None:
        """Call it after the session's update, to move the camera and the HUD."""
        frame = self.frame_context()
        self.view.update(frame, update.elapsed_s)
        self.view.zoom.update(frame, viewport, update.elapsed_s)
        self.hud.handle_events(update.events, frame, controls)
        builder, session = self._intent_builder, self.session
        offered = builder.is_choosing(session.game) and session.is_flown_by(builder)
        self.offer.update(update.frame_s, offered=offered)
        builder.is_reading_map = self.hud.map.is_open
        if not self._is_replay:
            keys_pan = self._map_stops_night or not session.is_flown_by(builder)
            self.update_map(self._map_controls, viewport, update.frame_s, keys_pan=keys_pan)

    def update_map(
        self, controls: Controls, viewport: Viewport, elapsed_s: float, *, keys_pan: bool
    ) -> None:
        """`keys_pan` says whether the flying controls are free to pan it."""
        frame = self.frame_context()
        canvas_size = self.preferences.hud_viewport(viewport).canvas_size
        self.hud.update_map(frame, controls, canvas_size, elapsed_s, keys_pan=keys_pan)

    def draw(
        self, viewport: Viewport, *, corner: tuple[int, int] = (0, 0), paused: bool = False
    ) -> DrawList:
        frame, painter = self.frame_context(), self._painter
        hud_viewport = self.preferences.hud_viewport(viewport)
        projection, atmosphere, seconds, scenes, legends = self.view.draw(frame, viewport)
        if paused:
            self.hud.draw_paused(painter, frame, hud_viewport.canvas_size)
        else:
            self._draw_hud_and_offer(frame, projection.for_hud(hud_viewport), legends)
        draw_version(painter, self.session.game, hud_viewport.canvas_size)
        hud = painter.flush()
        weather = weather_name(frame.game.tour)
        return DrawList(hud_viewport, projection, atmosphere, seconds, scenes, hud, corner, weather)

    def projection(self, viewport: Viewport) -> Projection:
        """The camera's projection in the HUD's pixels, in which the pointer is measured too."""
        projection = self.view.projection(self.frame_context(), viewport)
        return projection.for_hud(self.preferences.hud_viewport(viewport))

    def frame_context(self) -> FrameContext:
        session = self.session
        return FrameContext(
            session.game,
            self.witch,
            session.interpolation,
            session.seconds,
            self.view.camera.altitude,
            self.preferences.settings,
            session.beat_clock.beat,
        )

    @property
    def _map_stops_night(self) -> bool:
        is_solo = len(self.session.game.witches) == 1
        return is_solo and self.session.is_flown_by(self._intent_builder)

    def _let_go(self, controls: Controls, viewport: Viewport) -> None:
        """She does nothing, and nor will any button that is down when she can again."""
        self._fly(Controls(pointer=controls.pointer), viewport)
        self._intent_builder.ignore_held_buttons()

    def _fly(self, controls: Controls, viewport: Viewport) -> None:
        assists = self.preferences.settings.assists
        self._intent_builder.handle_input(
            controls, self.session.game, self.projection(viewport), assists
        )

    def _choose_favour(self, controls: Controls, viewport: Viewport) -> bool:
        self._let_go(controls, viewport)
        if self.hud.map.is_open:
            self.offer.interrupt()
            controls = Controls(names=controls.names)
        elif controls.key and gestures_of(controls.key, self.preferences.settings):
            # A number that she flies or opens the map with, as on a keypad, is no card's number.
            controls = replace(controls, typed="")
        focus = self.offer.picker.focus
        canvas_size = self.preferences.hud_viewport(viewport).canvas_size
        if choice := self.offer.handle_input(controls, canvas_size):
            self._intent_builder.choose(choice)
        return self.offer.picker.focus not in (focus, None)

    def _draw_hud_and_offer(
        self, frame: FrameContext, projection: Projection, legends: list[CanvasBox]
    ) -> None:
        painter, hud, offer = self._painter, self.hud, self.offer
        if hud.map.is_open:
            hud.draw(painter, frame, projection)
            offer.draw_over_map(painter, projection.size)
            return
        if not offer.is_open:
            hud.draw(painter, frame, projection, legends)
        elif offer.top(projection.size) >= HUD_OVER_OFFER_PX:
            hud.draw_paused(painter, frame, projection.size)
        offer.draw(painter, projection.size)

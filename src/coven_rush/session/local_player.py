"""One person at this machine, with one witch's controls, camera and HUD."""

from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.session.session import Session, SessionUpdate
from coven_rush.ui.hud.hud import Hud, draw_version
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.player_view import PlayerView
from coven_rush.view.world_view import WorldView

FIRST_PLAYER = 0
"""The id of the witch that a lone player flies, and that a recording is watched through."""
ZOOMS = {Gesture.ZOOM_IN: 1, Gesture.ZOOM_OUT: -1}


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
    ) -> None:
        """It follows the builder's witch, and steers her if the builder is a session source."""
        self.session, self.preferences = session, preferences
        self.witch = intent_builder.witch
        self.view = PlayerView(session.game, self.witch, world)
        self.hud = Hud(preferences, dreams or KnownDreams(), teaching=teaching)
        self._intent_builder = intent_builder
        self._painter = Painter(world.sprites)
        # With no time passing, these only settle the first poses and the camera.
        world.update(self.frame_context(), [], 0.0)
        self.view.update(self.frame_context(), 0.0)

    def handle_input(self, controls: Controls, viewport: Viewport) -> None:
        """Call it before the session's update, whose steps then act on these controls."""
        for gesture in controls.gestures:
            if gesture in ZOOMS:
                self.view.zoom.step(ZOOMS[gesture], viewport)
        assists = self.preferences.settings.assists
        self._intent_builder.handle_input(
            controls, self.session.game, self.projection(viewport), assists
        )

    def release_buttons(self) -> None:
        """Call it while a menu has the input, so that the key that closes it does nothing else."""
        self._intent_builder.ignore_held_buttons()

    def update(self, update: SessionUpdate, controls: Controls, viewport: Viewport) -> None:
        """Call it after the session's update, to move the camera and the HUD."""
        frame = self.frame_context()
        self.view.update(frame, update.elapsed_s)
        self.view.zoom.update(frame, viewport, update.elapsed_s)
        self.hud.handle_events(update.events, frame, controls)

    def draw(
        self, viewport: Viewport, *, corner: tuple[int, int] = (0, 0), paused: bool = False
    ) -> DrawList:
        frame, painter = self.frame_context(), self._painter
        hud_viewport = self.preferences.hud_viewport(viewport)
        projection, atmosphere, seconds, scenes = self.view.draw(frame, viewport)
        if paused:
            self.hud.draw_paused(painter, frame, hud_viewport.canvas_size)
        else:
            self.hud.draw(painter, frame, projection.for_hud(hud_viewport))
        draw_version(painter, self.session.game, hud_viewport.canvas_size)
        hud = painter.flush()
        return DrawList(hud_viewport, projection, atmosphere, seconds, scenes, hud, corner)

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

"""One person at this machine: her witch's controls, camera and HUD."""

from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection, Screen
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Controls, Gesture
from coven_rush.input.intent_builder import Hands
from coven_rush.session.session import Session, SessionUpdate
from coven_rush.ui.hud.hud import Hud, draw_corner
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.view.frame_context import Moment
from coven_rush.view.game_view import View

FIRST_PLAYER = 0
"""The id of the witch that a lone player flies, and that a recording is watched through."""
ZOOMS = {Gesture.ZOOM_IN: 1, Gesture.ZOOM_OUT: -1}


class LocalPlayer:
    def __init__(
        self,
        session: Session,
        intent_builder: Hands,
        book: SpriteBook,
        preferences: Preferences,
        *,
        teaching: bool = False,
        dreams: KnownDreams | None = None,
    ) -> None:
        """She follows the builder's witch, and flies her if it is one of the session's sources."""
        self.session, self.preferences = session, preferences
        self.witch = intent_builder.witch
        self.view = View(session.game, self.witch, book, preferences.settings.look)
        self.hud = Hud(preferences, dreams or KnownDreams(), teaching=teaching)
        self._intent_builder = intent_builder
        self._pen = Pen(book)
        self.view.advance(self.moment(), [], 0.0)

    def handle_input(self, controls: Controls, screen: Screen) -> None:
        """Call it before the session's update, whose steps then act on these controls."""
        for gesture in controls.gestures:
            if gesture in ZOOMS:
                self.view.lens.zoom(ZOOMS[gesture], screen)
        assists = self.preferences.settings.assists
        self._intent_builder.take(controls, self.session.game, self.projection(screen), assists)

    def release_buttons(self) -> None:
        """While a menu has the controls, so that the key that closes it does nothing else."""
        self._intent_builder.let_go()

    def update(self, update: SessionUpdate, controls: Controls, screen: Screen) -> None:
        """Call it after the session's update, to move the camera and the animations."""
        moment = self.moment()
        self.view.advance(moment, update.events, update.elapsed_s)
        self.view.lens.follow(moment, screen, update.elapsed_s)
        self.hud.notice(update.events, moment, controls)

    def draw(self, screen: Screen, *, paused: bool = False) -> DrawList:
        moment, pen, hud = self.moment(), self._pen, self.preferences.hud_screen(screen)
        projection, atmosphere, scenes = self.view.look(moment, screen)
        if paused:
            self.hud.draw_paused(pen, moment, hud.picture)
        else:
            self.hud.draw(pen, moment, projection.for_hud(hud))
        draw_corner(pen, self.session.game, hud.picture)
        seconds = self.view.world_clock.of(moment).seconds
        return DrawList(hud, projection, atmosphere, seconds, scenes, pen.take())

    def projection(self, screen: Screen) -> Projection:
        """In the HUD's pixels, as the pointer is."""
        scene = self.view.projection(self.moment(), screen)
        return scene.for_hud(self.preferences.hud_screen(screen))

    def moment(self) -> Moment:
        session = self.session
        return Moment(
            session.game,
            self.witch,
            session.between,
            session.seconds,
            self.view.camera.altitude,
            self.preferences.settings,
            session.beat_clock.beat,
        )

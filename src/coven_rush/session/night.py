"""One night: time and controls in, frames out. The window, `shot` and `replay` all drive it."""

from collections.abc import Callable, Sequence

from coven_rush.audio.beat_clock import Metronome
from coven_rush.bots.bot import Bot
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection, Screen
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Controls, Gesture
from coven_rush.input.intent_builder import Hands
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Button, Command, Intent
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S, Clockwork
from coven_rush.ui.hud.hud import Hud, draw_corner
from coven_rush.ui.menus.corner_buttons import through_buttons
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.view.frame_context import Moment
from coven_rush.view.game_view import View

ZOOMS = {Gesture.ZOOM_IN: 1, Gesture.ZOOM_OUT: -1}

Stepper = Callable[[Game, Sequence[Intent], Sequence[Command]], list[Event]]
"""The rules' `step`, or something that wraps it, such as a recorder."""


class Night:
    def __init__(
        self,
        game: Game,
        book: SpriteBook,
        bot: Bot | None = None,
        *,
        preferences: Preferences | None = None,
        teaching: bool = True,
        stepper: Stepper = step,
        dreams: KnownDreams | None = None,
    ) -> None:
        self.game = game
        self.preferences = preferences or Preferences()
        self.view = View(game, game.witches[0], book, self.preferences.settings.look)
        self.menus = NightMenus(game, self.preferences, watching=bot is not None)
        self.hud = Hud(self.preferences, dreams or KnownDreams(), teaching=teaching and bot is None)
        self.ticked = False
        """Whether a menu answered the player in the last frame."""
        self.metronome = Metronome()
        self._bot = bot
        self._stepper = stepper
        self._clockwork = Clockwork()
        self._hands = Hands()
        self._pen = Pen(book)
        self._seconds = 0.0
        self.view.advance(self.moment(), [], 0.0)

    @property
    def paused(self) -> bool:
        return bool(self.menus.pages)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> list[Event]:
        hud = self.preferences.hud_screen(screen)
        was_paused, was_in_a_menu = self.paused, self.menus.has_the_controls
        controls = controls if was_paused else through_buttons(controls, hud.picture)
        self.ticked = self.menus.heed(controls, hud.picture)
        if was_paused or self.paused:
            self._hands.let_go()
            return []
        if was_in_a_menu or self.menus.has_the_controls:
            # The night goes on behind the tuning panel.
            self._steer(Controls(), screen)
            self._hands.let_go()
        else:
            self._steer(controls, screen)

        self.metronome.advance(elapsed_s)
        elapsed_s = min(elapsed_s, LONGEST_FRAME_S) * self.preferences.settings.assists.speed
        self._seconds += elapsed_s
        events: list[Event] = []
        for _ in range(self._clockwork.steps_due(elapsed_s)):
            events += self._step()
        moment = self.moment()
        self.view.advance(moment, events, elapsed_s)
        self.view.lens.follow(moment, screen, elapsed_s)
        self.hud.notice(events, moment, controls)
        return events

    def frame(self, screen: Screen) -> DrawList:
        moment, pen, hud = self.moment(), self._pen, self.preferences.hud_screen(screen)
        projection, atmosphere, scenes = self.view.look(moment, screen)
        if self.paused:
            self.hud.draw_paused(pen, moment, hud.picture)
        else:
            self.hud.draw(pen, moment, projection.for_hud(hud))
        draw_corner(pen, self.game, hud.picture)
        self.menus.draw(pen, hud.picture)
        seconds = self.view.world_clock.of(moment).seconds
        return DrawList(hud, projection, atmosphere, seconds, scenes, pen.take())

    def projection(self, screen: Screen) -> Projection:
        """In the HUD's pixels, as the pointer is."""
        scene = self.view.projection(self.moment(), screen)
        return scene.for_hud(self.preferences.hud_screen(screen))

    def _steer(self, controls: Controls, screen: Screen) -> None:
        for gesture in controls.gestures:
            if gesture in ZOOMS:
                self.view.lens.zoom(ZOOMS[gesture], screen)
        assists = self.preferences.settings.assists
        self._hands.take(
            controls, self.game, self.game.witches[0], self.projection(screen), assists
        )

    def moment(self) -> Moment:
        altitude, settings = self.view.camera.altitude, self.preferences.settings
        between, beat = self._clockwork.between, self.metronome.beat
        return Moment(
            self.game, self.game.witches[0], between, self._seconds, altitude, settings, beat
        )

    def _step(self) -> list[Event]:
        if self.game.witches[0].phase is Phase.WAITING:
            # The scroll in her bedroom was the spell, so a night opens with its casting.
            intent = Intent(buttons=Button.CAST)
        else:
            intent = self._bot.intent(self.game) if self._bot else self._hands.intent()
        return self._stepper(self.game, [intent], self.menus.take_commands())

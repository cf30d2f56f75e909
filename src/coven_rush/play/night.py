"""One night: time and controls in, frames out. The window and `shot` both drive it."""

from coven_rush.bots.bot import Bot
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.draw_list import DrawList
from coven_rush.drawing.projection import Projection, Screen
from coven_rush.play.hands import Hands
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.events import Event
from coven_rush.rules.intent import CallItANight, Command
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step
from coven_rush.ui.controls import Controls, Gesture
from coven_rush.ui.hud import Hud, draw_corner
from coven_rush.ui.pause import Choice, PauseMenu
from coven_rush.ui.pen import Pen
from coven_rush.ui.title import Loading, draw_title
from coven_rush.view.moment import Moment
from coven_rush.view.view import View

LONGEST_FRAME_S = 0.25
"""Time beyond this is dropped, so that a stall never makes the game leap."""
ROUNDING_S = 1e-9


class Night:
    def __init__(
        self, game: Game, book: SpriteBook, bot: Bot | None = None, *, teaching: bool = True
    ) -> None:
        self.game = game
        self.view = View(game, book)
        self.loading = Loading()
        self.pause: PauseMenu | None = None
        self.left = False
        """Whether the player has chosen to quit."""
        self._bot = bot
        self._hands = Hands()
        self._hud = Hud(teaching=teaching and bot is None)
        self._pen = Pen(book)
        self._pointer: tuple[float, float] | None = None
        self._commands: list[Command] = []
        self._seconds = 0.0
        self._unstepped_s = 0.0
        self.view.advance(self._moment(), [], 0.0)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> list[Event]:
        self._pointer = controls.pointer
        was_paused = self.pause is not None
        for gesture in controls.gestures:
            self._heed(gesture, screen)
        if was_paused or self.pause:
            self._hands.let_go()
            return []

        elapsed_s = min(elapsed_s, LONGEST_FRAME_S)
        self._seconds += elapsed_s
        events: list[Event] = []
        if self.loading.done:
            self._hands.take(controls, self.projection(screen))
            self._unstepped_s += elapsed_s
            while self._unstepped_s > STEP_S - ROUNDING_S:
                self._unstepped_s -= STEP_S
                events += self._step()
        moment = self._moment()
        self.view.advance(moment, events, elapsed_s)
        self._hud.notice(events, moment)
        return events

    def frame(self, screen: Screen) -> DrawList:
        moment, pen = self._moment(), self._pen
        projection, atmosphere, scenes = self.view.look(moment, screen.picture)
        if moment.witch.phase is Phase.WAITING:
            draw_title(pen, screen.picture, self.loading, moment.seconds)
        else:
            self._hud.draw(pen, moment, projection)
        if self.pause:
            self.pause.draw(pen, screen.picture)
        draw_corner(pen, self.game, screen.picture)
        if self._pointer:
            pen.icon("crosshair", 0, *self._pointer)
        shown = [] if self.loading.shown_at_s is None else scenes
        return DrawList(screen, projection, atmosphere, self._seconds, shown, pen.take())

    def projection(self, screen: Screen) -> Projection:
        return self.view.projection(self._moment(), screen.picture)

    def note_loading(self, share: float, *, can_show: bool) -> None:
        shown_at_s = self.loading.shown_at_s
        if shown_at_s is None:
            shown_at_s = self._seconds
        self.loading = Loading(share, shown_at_s if can_show else None)

    def _moment(self) -> Moment:
        between = max(0.0, self._unstepped_s / STEP_S)
        return Moment(self.game, between, self._seconds, self.view.camera.altitude)

    def _step(self) -> list[Event]:
        intent = self._bot.intent(self.game) if self._bot else self._hands.intent()
        commands, self._commands = self._commands, []
        return step(self.game, [intent], commands)

    def _heed(self, gesture: Gesture, screen: Screen) -> None:
        if self.pause is None:
            playing = self.game.witches[0].phase is not Phase.WAITING and not self._bot
            if gesture is Gesture.PAUSE or (gesture is Gesture.LOOK_AWAY and playing):
                self.pause = PauseMenu(self.game)
        elif choice := self.pause.heed(gesture, self._pointer, screen.picture):
            self.pause = None
            self.left = choice is Choice.QUIT
            if choice is Choice.CALL_IT_A_NIGHT:
                self._commands.append(CallItANight())

"""The menus that open over a night, and what has been chosen in them."""

from collections.abc import Callable

from coven_rush.content.dotted_keys import changed
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules.intent import CallItANight, Command, Retune
from coven_rush.rules.state.game import Game
from coven_rush.ui.menus.corner_buttons import button_under, draw_buttons
from coven_rush.ui.menus.page_stack import Pages
from coven_rush.ui.menus.pause import TITLES, Parting, pause_page
from coven_rush.ui.menus.tuning_panel import TuningPanel
from coven_rush.ui.painter import Pen
from coven_rush.ui.preferences import Preferences

PAD_UNPLUGGED_TITLE = "Pad disconnected"


class NightMenus:
    def __init__(
        self,
        game: Game,
        preferences: Preferences,
        *,
        watching: bool,
        send: Callable[[Command], None],
        keep_tuning: Callable[[Tuning], None],
    ) -> None:
        self.pages = Pages()
        self.panel: TuningPanel | None = None
        self.parting: Parting | None = None
        """How the player has chosen to leave this night."""
        self._game = game
        self._preferences = preferences
        self._watching = watching
        self._send, self._keep_tuning = send, keep_tuning
        self._tuning = game.tuning
        """The latest that was sent, which the game takes up at its next step."""
        self._pointer: tuple[float, float] | None = None
        # A night that was tuned to spare her goes on doing so until the assist is switched.
        by_assist = (
            preferences.settings.assists.no_knockouts or not game.first_tuning.knockout.spared
        )
        self._spared = game.tuning.knockout.spared and by_assist

    @property
    def has_the_controls(self) -> bool:
        return bool(self.pages or (self.panel and self.panel.in_hand))

    def heed(self, controls: Controls, picture: tuple[int, int]) -> bool:
        """Says whether anything happened that is worth a tick."""
        gestures, self._pointer = controls.gestures, controls.pointer
        if self.pages:
            if controls.key and self.pages.top.title == PAD_UNPLUGGED_TITLE:
                # The player is back, on that pad or on something else.
                self.pages.top.title = TITLES[self._game.outcome]
            return self.pages.heed(controls, picture)
        looks_away = Gesture.LOOK_AWAY in gestures and self._minds_focus
        if Gesture.PAD_UNPLUGGED in gestures and not self._watching:
            self._pause(controls)
            self.pages.top.title = PAD_UNPLUGGED_TITLE
        elif Gesture.TUNING_PANEL in gestures:
            self.panel = None if self.panel else self._new_panel()
        elif looks_away or (Gesture.PAUSE in gestures and not self.panel):
            self._pause(controls)
        elif panel := self.panel:
            answered = panel.heed(controls, picture)
            self.panel = None if panel.closed else panel
            return answered
        else:
            return False
        return True

    def send_tuning_changes(self) -> None:
        """Those made in the tuning panel, and by the assist that spares her knockouts."""
        tuning = self.panel.tuning if self.panel else self._tuning
        if (spared := self._preferences.settings.assists.no_knockouts) != self._spared:
            self._spared, tuning = spared, changed(tuning, "knockout.spared", spared)
            if self.panel:
                self.panel.tuning = tuning
        if tuning is not self._tuning:
            self._tuning = tuning
            self._send(Retune(tuning))

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        if self.pages:
            self.pages.draw(pen, picture)
        elif self.panel:
            self.panel.draw(pen, picture)
        if self._pointer is None:
            return
        button = button_under(self._pointer, picture)
        if not self.pages:
            draw_buttons(pen, picture, button)
        pen.icon("pointer" if button or self.has_the_controls else "crosshair", 0, *self._pointer)

    @property
    def _minds_focus(self) -> bool:
        return self._preferences.settings.display.pause_on_focus_loss and not self._watching

    def _new_panel(self) -> TuningPanel:
        return TuningPanel(self._tuning, self._preferences, self._keep_tuning)

    def _pause(self, controls: Controls) -> None:
        page = pause_page(
            self._game,
            self.pages,
            self._preferences,
            tune=self._tune,
            part=self._part,
            watching=self._watching,
        )
        self.pages.open(page)
        self.pages.learn_names(controls)

    def _tune(self) -> None:
        self.pages.close()
        self.panel = self._new_panel()

    def _part(self, parting: Parting) -> None:
        self.pages.close()
        if parting is Parting.CALL_IT_A_NIGHT:
            self._send(CallItANight())
        else:
            self.parting = parting

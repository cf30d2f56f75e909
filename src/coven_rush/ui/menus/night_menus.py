"""The menus that open over a night, and what has been chosen in them."""

from collections.abc import Callable

from coven_rush.content.paths import changed
from coven_rush.content.tuning import Tuning
from coven_rush.rules.intent import CallItANight, Command, Retune
from coven_rush.rules.state.game import Game
from coven_rush.ui.controls import Controls, Gesture
from coven_rush.ui.menus.pages import Pages
from coven_rush.ui.menus.pause import Parting, pause_page
from coven_rush.ui.menus.tuning_panel import TuningPanel
from coven_rush.ui.pen import Pen
from coven_rush.ui.preferences import Preferences


class NightMenus:
    def __init__(self, game: Game, preferences: Preferences, *, watching: bool) -> None:
        self.pages = Pages()
        self.panel: TuningPanel | None = None
        self.parting: Parting | None = None
        """How the player has chosen to leave this night."""
        self.keep_tuning: Callable[[Tuning], None] = lambda tuning: None
        self._game = game
        self._preferences = preferences
        self._watching = watching
        self._commands: list[Command] = []
        # A night that was tuned to spare her goes on doing so until the assist is switched.
        by_assist = (
            preferences.settings.assists.no_knockouts or not game.first_tuning.knockout.spared
        )
        self._spared = game.tuning.knockout.spared and by_assist

    def heed(self, controls: Controls, picture: tuple[int, int]) -> bool:
        """Says whether anything happened that is worth a tick."""
        gestures = controls.gestures
        if self.pages:
            return self.pages.heed(controls, picture)
        if Gesture.TUNING_PANEL in gestures or (self.panel and Gesture.BACK in gestures):
            self._toggle_panel()
        elif Gesture.PAUSE in gestures or (Gesture.LOOK_AWAY in gestures and self._minds_focus):
            pages, watching = self.pages, self._watching
            pages.open(
                pause_page(self._game, pages, self._preferences, self._part, watching=watching)
            )
            self.pages.learn_names(controls)
        else:
            return bool(self.panel and self.panel.heed(controls, picture))
        return True

    def take_commands(self) -> list[Command]:
        """For the next step."""
        tuning = self.panel.tuning if self.panel else self._game.tuning
        if (spared := self._preferences.settings.assists.no_knockouts) != self._spared:
            self._spared, tuning = spared, changed(tuning, "knockout.spared", spared)
            if self.panel:
                self.panel.tuning = tuning
        if tuning is not self._game.tuning:
            self._commands.append(Retune(tuning))
        commands, self._commands = self._commands, []
        return commands

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        if self.pages:
            self.pages.draw(pen, picture)
        elif self.panel:
            self.panel.draw(pen, picture)

    @property
    def _minds_focus(self) -> bool:
        return self._preferences.settings.display.pause_on_focus_loss and not self._watching

    def _toggle_panel(self) -> None:
        if self.panel:
            self.panel = None
        else:
            self.panel = TuningPanel(self._game.tuning, self._preferences, self.keep_tuning)

    def _part(self, parting: Parting) -> None:
        self.pages.close()
        if parting is Parting.CALL_IT_A_NIGHT:
            self._commands.append(CallItANight())
        else:
            self.parting = parting

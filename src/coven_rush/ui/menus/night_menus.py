"""`NightMenus`: the pause menu and the tuning panel of a night, and what was chosen in them."""

from collections.abc import Callable

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import CallItANight, Command, Retune
from coven_rush.rules.state.game import Game
from coven_rush.ui.menus.corner_buttons import button_at, draw_buttons
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.menus.pause import TITLES, NightExit, pause_page
from coven_rush.ui.menus.tuning_panel import TuningPanel
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences

PAD_UNPLUGGED_TITLE = "Pad disconnected"


class NightMenus:
    def __init__(
        self,
        game: Game,
        preferences: Preferences,
        *,
        spectating: bool,
        send: Callable[[Command], None],
        save_tuning: Callable[[Tuning], None],
    ) -> None:
        self.pages = PageStack()
        self.panel: TuningPanel | None = None
        self.exit: NightExit | None = None
        """How the player has chosen to leave this night."""
        self.wants_results = False
        """Whether the player chose Results in the last frame."""
        self._game = game
        self._preferences = preferences
        self._spectating = spectating
        self._send, self._save_tuning = send, save_tuning
        self._tuning = game.tuning
        """The last tuning that was sent, which the game adopts at its next step."""
        self._pointer: tuple[float, float] | None = None
        # If the night's own tuning forbids knockouts, that holds until the assist is switched.
        by_assist = (
            preferences.settings.assists.no_knockouts or not game.first_tuning.knockout.spared
        )
        self._no_knockouts = game.tuning.knockout.spared and by_assist

    @property
    def captures_input(self) -> bool:
        return bool(self.pages or (self.panel and self.panel.has_focus))

    def handle_input(self, controls: Controls, canvas_size: tuple[int, int]) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        gestures, self._pointer = controls.gestures, controls.pointer
        self.wants_results = False
        if self.pages:
            if controls.key and self.pages.top.title == PAD_UNPLUGGED_TITLE:
                # The player is back, on that pad or on something else.
                self.pages.top.title = TITLES[self._game.outcome]
            return self.pages.handle_input(controls, canvas_size)
        lost_focus = Gesture.FOCUS_LOST in gestures and self._pauses_on_focus_loss
        if Gesture.PAD_UNPLUGGED in gestures and not self._spectating:
            self._pause(controls)
            self.pages.top.title = PAD_UNPLUGGED_TITLE
        elif Gesture.TUNING_PANEL in gestures:
            self.panel = None if self.panel else self._new_panel()
        elif lost_focus or (Gesture.PAUSE in gestures and not self.panel):
            self._pause(controls)
        elif panel := self.panel:
            handled = panel.handle_input(controls, canvas_size)
            self.panel = None if panel.closed else panel
            return handled
        else:
            return False
        return True

    def send_tuning_changes(self) -> None:
        """Sends a `Retune` if the tuning panel or the no-knockouts assist has changed anything."""
        tuning = self.panel.tuning if self.panel else self._tuning
        if (no_knockouts := self._preferences.settings.assists.no_knockouts) != self._no_knockouts:
            self._no_knockouts = no_knockouts
            tuning = with_value(tuning, "knockout.spared", no_knockouts)
            if self.panel:
                self.panel.tuning = tuning
        if tuning is not self._tuning:
            self._tuning = tuning
            self._send(Retune(tuning))

    def draw(self, painter: Painter, canvas_size: tuple[int, int], *, aiming: bool = True) -> None:
        if self.pages:
            self.pages.draw(painter, canvas_size)
        elif self.panel:
            self.panel.draw(painter, canvas_size)
        if self._pointer is None:
            return
        button = button_at(self._pointer, canvas_size)
        if not self.pages:
            draw_buttons(painter, canvas_size, button)
        aiming = aiming and not (button or self.captures_input)
        painter.icon("crosshair" if aiming else "pointer", 0, *self._pointer)

    @property
    def _pauses_on_focus_loss(self) -> bool:
        return self._preferences.settings.display.pause_on_focus_loss and not self._spectating

    def _new_panel(self) -> TuningPanel:
        return TuningPanel(self._tuning, self._preferences, self._save_tuning)

    def _pause(self, controls: Controls) -> None:
        page = pause_page(
            self._game,
            self.pages,
            self._preferences,
            on_results=self._ask_for_results,
            on_leave=self._leave,
            spectating=self._spectating,
        )
        self.pages.open(page)
        self.pages.update_names(controls)

    def _ask_for_results(self) -> None:
        self.pages.close()
        self.wants_results = True

    def _leave(self, choice: NightExit) -> None:
        self.pages.close()
        if choice is NightExit.CALL_IT_A_NIGHT:
            self._send(CallItANight())
        else:
            self.exit = choice

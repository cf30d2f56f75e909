"""The pause menu, with the controls beside it."""

from enum import Enum

from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.ui.controls import Gesture
from coven_rush.ui.pen import CREAM, GOLD, MUTED, NIGHT, PINK, Align, Pen, text_width

PANEL_PX = (340, 170)
PADDING_PX = 16
FIRST_ROW_PX = 48
CHOICE_GAP_PX = 20
CHOICE_WIDTH_PX = 110
CONTROL_GAP_PX = 12
KEYS_COLUMN_PX = 218
CONTROLS = (
    ("W A S D", "fly"),
    ("Left button", "throw invitations"),
    ("Right, Shift", "blink"),
    ("Space", "rise, land"),
    ("E", "leash, put down"),
    ("Q", "cycle the stack"),
    ("Hold H", "hurry the night"),
    ("Esc", "pause"),
)


class Choice(Enum):
    RESUME = "Resume"
    CALL_IT_A_NIGHT = "Call it a night"
    QUIT = "Quit"


class PauseMenu:
    def __init__(self, game: Game) -> None:
        self._choices = list(Choice)
        if game.party_over or game.witches[0].phase is Phase.WAITING:
            self._choices.remove(Choice.CALL_IT_A_NIGHT)
        self._row = 0

    @property
    def choice(self) -> Choice:
        return self._choices[self._row]

    def heed(
        self, gesture: Gesture, pointer: tuple[float, float] | None, picture: tuple[int, int]
    ) -> Choice | None:
        """Returns what the gesture chose, if it chose anything."""
        match gesture:
            case Gesture.PAUSE:
                return Choice.RESUME
            case Gesture.CONFIRM:
                return self.choice
            case Gesture.UP | Gesture.DOWN:
                self._row = (self._row + (1 if gesture is Gesture.DOWN else -1)) % len(
                    self._choices
                )
            case Gesture.POINT | Gesture.CLICK if pointer and self._point_at(pointer, picture):
                return self.choice if gesture is Gesture.CLICK else None
        return None

    def _point_at(self, pointer: tuple[float, float], picture: tuple[int, int]) -> bool:
        """Selects the choice under the pointer, and says whether there is one."""
        left, top = _corner(picture)
        row = int((pointer[1] - top - FIRST_ROW_PX + CHOICE_GAP_PX / 3) // CHOICE_GAP_PX)
        across = pointer[0] - left - PADDING_PX / 2
        on_a_choice = 0 <= row < len(self._choices) and 0 <= across < CHOICE_WIDTH_PX
        if on_a_choice:
            self._row = row
        return on_a_choice

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        left, top = _corner(picture)
        pen.box(0, 0, picture, NIGHT, 0.45)
        pen.panel(left, top, *PANEL_PX, 0.88)
        pen.text("Paused", left + PADDING_PX, top + PADDING_PX, GOLD, Align.LEFT, large=True)
        for row, choice in enumerate(self._choices):
            x, y = left + PADDING_PX + 12, top + FIRST_ROW_PX + row * CHOICE_GAP_PX
            pen.text(choice.value, x, y, CREAM if choice is self.choice else MUTED, Align.LEFT)
            if choice is self.choice:
                pen.icon("arrow", 0, x - 10, y + 3, PINK)
                pen.box(x, y + 11, (text_width(choice.value), 1), PINK)
        for row, (keys, action) in enumerate(CONTROLS):
            y = top + FIRST_ROW_PX + row * CONTROL_GAP_PX
            pen.text(keys, left + KEYS_COLUMN_PX, y, GOLD, Align.RIGHT)
            pen.text(action, left + KEYS_COLUMN_PX + 8, y, MUTED, Align.LEFT)


def _corner(picture: tuple[int, int]) -> tuple[int, int]:
    return (picture[0] - PANEL_PX[0]) // 2, (picture[1] - PANEL_PX[1]) // 2

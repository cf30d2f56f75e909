"""The creator's row of prize hats or brooms. She may try on any, but keeps only one she has won."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from coven_rush.content.art.witch_looks import PrizeBroomKind, PrizeHatShape
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.prizes import Prize, PrizeKind
from coven_rush.content.tour.profile import Profile
from coven_rush.ui.bedroom.layout import COLUMN_PX
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.prizes import draw_prize_icon, how_and_progress, prize_face
from coven_rush.ui.rich_text import display_name, wrap_lines
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect, ValueBinding
from coven_rush.ui.widgets.value_rows import ChoiceRow

ICONS_PX = 19
"""The height of the line of icons."""
PITCH_PX = 18
NOTE_LINE_PX = 10
NOTE_WIDTH_PX = COLUMN_PX - 4 * PADDING_PX
PADLOCK_OFFSET_PX = (6, 3)
TRY_ON_HELP = "She can try one on before she has won it"
KEEP_HELP = "[confirm] keep it on"
WON_NOTE = "Choose it to keep it on"


class PrizeLooks(NamedTuple):
    field: str
    names: tuple[str, ...]


PRIZE_LOOKS: dict[PrizeKind, PrizeLooks] = {
    "hat": PrizeLooks("shape", get_args(PrizeHatShape)),
    "broom": PrizeLooks("kind", get_args(PrizeBroomKind)),
}
"""Each of these kinds of prize is named as its item of a look is."""


class PrizeLookRow(MenuRow):
    height = ICONS_PX

    def __init__(
        self,
        kind: PrizeKind,
        preferences: Preferences,
        profile: Profile,
        on_try_on: Callable[[MenuRow], None],
    ) -> None:
        super().__init__("Prizes", TRY_ON_HELP)
        prizes = [Prize(kind, name) for name in PRIZE_LOOKS[kind].names]
        self._prizes = {prize.name: prize for prize in prizes}
        self.key = f"{kind}.{PRIZE_LOOKS[kind].field}"
        """The dotted key, within a look, of what this row changes."""
        self._worn = preferences.bind(f"look.{self.key}")
        self._profile, self._on_try_on = profile, on_try_on
        # What she is wearing is hers, even if the profile that won it has been lost.
        self.locked = {
            prize.name
            for prize in prizes
            if prize not in profile.prizes and prize.name != self._worn.get()
        }
        self.tried_on: str | None = None
        self.note: tuple[str, ...] = ()

    def stepper(self, label: str, options: Sequence[str]) -> ChoiceRow[str]:
        """The row that steps through every option that she may keep on."""
        names = {name: display_name(name) for name in options if name not in self.locked}
        return ChoiceRow(label, ValueBinding(self._worn.get, self._wear), names)

    def stop_trying_on(self) -> None:
        self.tried_on, self.note, self.height, self.help = None, (), ICONS_PX, TRY_ON_HELP

    def confirm(self) -> None:
        if self.tried_on and self.tried_on not in self.locked:
            self._wear(self.tried_on)
        else:
            self.adjust(1)

    def adjust(self, direction: int) -> None:
        """It only tries one on, so that stepping past a won prize leaves her look alone."""
        names = list(self._prizes)
        if self._shown in names:
            self._try_on(names[(names.index(self._shown) + direction) % len(names)])
        else:
            self._try_on(names[0 if direction > 0 else -1])

    def click(self, rect: Rect, x: float, y: float) -> None:
        for name, cell in self.cells(rect).items():
            if not cell.contains(x, y):
                continue
            if name not in self.locked:
                self._wear(name)
            elif name == self.tried_on:
                self.stop_trying_on()
            else:
                self._try_on(name)

    def cells(self, rect: Rect) -> dict[str, Rect]:
        left = rect.right - PADDING_PX - len(self._prizes) * PITCH_PX
        return {
            name: Rect(left + index * PITCH_PX, rect.top, PITCH_PX, ICONS_PX)
            for index, name in enumerate(self._prizes)
        }

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        for name, cell in self.cells(rect).items():
            x, y = cell.centre_x, cell.top + ICONS_PX // 2 - 1
            in_colour = name not in self.locked or name == self.tried_on
            draw_prize_icon(painter, self._prizes[name], x, y, won=in_colour)
            if name == self._shown:
                painter.rect(cell.left + 3, cell.bottom - 2, (PITCH_PX - 5, 1), HIGHLIGHT)
            if name in self.locked:
                painter.icon("small-padlock", 0, x + PADLOCK_OFFSET_PX[0], y + PADLOCK_OFFSET_PX[1])
        for index, line in enumerate(self.note):
            top = rect.top + ICONS_PX + 1 + index * NOTE_LINE_PX
            painter.text(line, rect.left + PADDING_PX, top, TEXT if focused else MUTED, Align.LEFT)

    @property
    def text_down_px(self) -> int:
        return ICONS_PX // 2 - 3

    def _wear(self, name: str) -> None:
        self.stop_trying_on()
        self._worn.set(name)

    def _try_on(self, name: str) -> None:
        """What is only tried on never reaches the settings."""
        self.stop_trying_on()
        if name == self._worn.get():
            return
        prize, is_locked = self._prizes[name], name in self.locked
        how = _how_to_win(prize, self._profile) if is_locked else WON_NOTE
        self.tried_on, self.help = name, TRY_ON_HELP if is_locked else KEEP_HELP
        self.note = (f"Trying on: *{prize_face(prize).title}*", *wrap_lines(how, NOTE_WIDTH_PX))
        self.height = ICONS_PX + len(self.note) * NOTE_LINE_PX + 2
        self._on_try_on(self)

    @property
    def _shown(self) -> str:
        return self.tried_on or str(self._worn.get())


def _how_to_win(prize: Prize, profile: Profile) -> str:
    how = how_and_progress(next(each for each in all_prizes(profile) if each.prize == prize))
    return f"To keep it, {how[0].lower()}{how[1:]}"

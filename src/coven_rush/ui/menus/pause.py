"""The pause menu, with the controls beside it."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from coven_rush.content.dotted_keys import value_at
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.ui.actions import actions_by_control, input_actions
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.ui.menus.page_stack import ControlNames, MenuPage, PageStack
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.menus.tonight import draw_tonight_note, tonight_page
from coven_rush.ui.night_brief import night_brief
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import LINE_PX, draw_rich_text, layout_keys
from coven_rush.ui.theme import MUTED, TEXT
from coven_rush.ui.widgets.button_rows import ButtonRow, LinkRow
from coven_rush.ui.widgets.menu_row import Rect

TITLES = {
    Outcome.RUNNING: "Paused",
    Outcome.DAWN: "Dawn",
    Outcome.GREY_DAWN: "A grey dawn",
    Outcome.PARTY_OVER: "The party's over",
}
TALL_ROW_PX = 17
END_PARTY_HELP = "Ends the party for good, and sends everyone to bed"
TONIGHT_HELP = "The goal and the twist, and any night code to copy"
QUIT_HELP = "The night is saved, and *Continue* takes it up again"


class NightExit(Enum):
    CALL_IT_A_NIGHT = "Call it a night"
    ANOTHER_NIGHT = "Another night"
    QUIT = "Quit"


class ControlsList:
    """The side panel that lists each control with its key or button."""

    def __init__(self, tuning: Tuning) -> None:
        self._labels: dict[str, str] = {}
        for control, actions in actions_by_control().items():
            first = input_actions()[actions[0]]
            if not first.needs or value_at(tuning, first.needs):
                self._labels[control] = first.pause_label or first.label
        self.height = LINE_PX * len(self._labels)

    def draw(self, painter: Painter, rect: Rect, names: ControlNames) -> None:
        for row, (control, label) in enumerate(self._labels.items()):
            top, keys = rect.top + row * LINE_PX + 4, layout_keys([names[control]])
            painter.text(label, rect.left, top, MUTED, Align.LEFT)
            painter.draw_cached(draw_rich_text, keys, TEXT, Align.RIGHT, at=(rect.right + 2, top))


def pause_page(
    game: Game,
    pages: PageStack,
    preferences: Preferences,
    *,
    on_results: Callable[[], None],
    on_leave: Callable[[NightExit], None],
    spectating: bool,
) -> MenuPage:
    def exit_button(choice: NightExit, help: str) -> ButtonRow:
        return ButtonRow(choice.value, partial(on_leave, choice), help=help)

    ended, settings = game.outcome is not Outcome.RUNNING, settings_page(pages, preferences)
    rows = [
        ButtonRow("Resume", pages.close, help="Back to the island"),
        LinkRow(
            "Settings", partial(pages.open, settings), help="Sound, picture, assists and controls"
        ),
    ]
    draw_note = None
    if game.tour:
        brief = night_brief(game, game.tour)
        draw_note, tonight = partial(draw_tonight_note, brief), tonight_page(brief, pages.copy)
        rows.insert(1, LinkRow("Tonight", partial(pages.open, tonight), help=TONIGHT_HELP))
    if ended:
        rows.insert(1, ButtonRow("Results", on_results, help="The stars, the score and the route"))
    if not game.party_over:
        stay = ButtonRow("No, party on", pages.back, help="Nothing changes")
        confirmation = MenuPage(
            "End the party?",
            _make_tall([stay, exit_button(NightExit.CALL_IT_A_NIGHT, END_PARTY_HELP)]),
        )
        rows.append(
            ButtonRow(
                NightExit.CALL_IT_A_NIGHT.value,
                partial(pages.open, confirmation),
                help=END_PARTY_HELP,
            )
        )
    if ended:
        rows.append(exit_button(NightExit.ANOTHER_NIGHT, "Back to her bedroom"))
    rows.append(
        exit_button(
            NightExit.QUIT, "Leaves the game" if spectating or game.party_over else QUIT_HELP
        )
    )
    side_panel = ControlsList(game.tuning)
    festive = game.outcome in (Outcome.RUNNING, Outcome.DAWN)
    title = TITLES[game.outcome]
    return MenuPage(title, _make_tall(rows), side_panel, festive=festive, draw_note=draw_note)


def _make_tall(rows: list[ButtonRow]) -> list[ButtonRow]:
    for row in rows:
        row.height = TALL_ROW_PX
    return rows

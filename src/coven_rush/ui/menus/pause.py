"""The pause menu, with the controls beside it, or the night's figures once it has ended."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from coven_rush.content.ui.actions import actions_by_control, input_actions
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.ui.menus.night_stats import Figures
from coven_rush.ui.menus.page_stack import Names, Page, Pages
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import LINE_PX, draw_phrase, keys_phrase
from coven_rush.ui.theme import MUTED, TEXT
from coven_rush.ui.widgets.buttons import Link, Push
from coven_rush.ui.widgets.row import Box

TITLES = {
    Outcome.RUNNING: "Paused",
    Outcome.DAWN: "Dawn",
    Outcome.GREY_DAWN: "A grey dawn",
    Outcome.PARTY_OVER: "The party's over",
}
ROOMY_ROW_PX = 17
FOR_GOOD = "Ends the party for good, and sends everyone to bed"
SAVED = "The night is saved, and *Continue* takes it up again"


class Parting(Enum):
    CALL_IT_A_NIGHT = "Call it a night"
    ANOTHER_NIGHT = "Another night"
    QUIT = "Quit"


class ControlsList:
    height = LINE_PX * len(actions_by_control())

    def draw(self, pen: Pen, box: Box, names: Names) -> None:
        for row, (control, actions) in enumerate(actions_by_control().items()):
            first = input_actions()[actions[0]]
            top, keys = box.top + row * LINE_PX + 4, keys_phrase([names[control]])
            pen.text(first.pause_label or first.label, box.left, top, MUTED, Align.LEFT)
            pen.stamp(draw_phrase, keys, TEXT, Align.RIGHT, at=(box.right + 2, top))


def pause_page(
    game: Game,
    pages: Pages,
    preferences: Preferences,
    *,
    tune: Callable[[], None],
    part: Callable[[Parting], None],
    watching: bool,
) -> Page:
    def parting(how: Parting, help: str) -> Push:
        return Push(how.value, partial(part, how), help=help)

    ended, settings = game.outcome is not Outcome.RUNNING, settings_page(pages, preferences)
    rows = [
        Push("Resume", pages.close, help="Back to the island"),
        Link(
            "Settings", partial(pages.open, settings), help="Sound, picture, assists and controls"
        ),
        Link("Tuning", tune, help="Sliders that change the night while it goes on"),
    ]
    if not game.party_over:
        stay = Push("No, party on", pages.back, help="Nothing changes")
        sure = Page("End the party?", _roomy([stay, parting(Parting.CALL_IT_A_NIGHT, FOR_GOOD)]))
        rows.append(Push(Parting.CALL_IT_A_NIGHT.value, partial(pages.open, sure), help=FOR_GOOD))
    if ended:
        rows.append(parting(Parting.ANOTHER_NIGHT, "Back to her bedroom"))
    rows.append(parting(Parting.QUIT, "Leaves the game" if watching or game.party_over else SAVED))
    aside = Figures(game) if ended else ControlsList()
    festive = game.outcome in (Outcome.RUNNING, Outcome.DAWN)
    return Page(TITLES[game.outcome], _roomy(rows), aside, festive=festive)


def _roomy(rows: list[Push]) -> list[Push]:
    for row in rows:
        row.height = ROOMY_ROW_PX
    return rows

"""The pause menu, with the controls beside it, or the night's figures once it has ended."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.legend import Mood
from coven_rush.ui.hud import minutes
from coven_rush.ui.menus.pages import Names, Page, Pages
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Push

CONTROLS = {
    "move": "fly",
    "throw": "throw invitations",
    "blink": "blink",
    "rise": "rise, land",
    "use": "leash, put down",
    "cycle": "cycle the stack",
    "hurry": "hold to hurry the night",
    "map": "map",
    "zoom": "zoom",
}
TITLES = {
    Outcome.RUNNING: "Paused",
    Outcome.DAWN: "Dawn",
    Outcome.GREY_DAWN: "A grey dawn",
    Outcome.PARTY_OVER: "The party's over",
}
FOR_GOOD = "Ends the party for good"
SAVED = "The night is saved, and *Continue* takes it up again"


class Parting(Enum):
    CALL_IT_A_NIGHT = "Call it a night"
    ANOTHER_NIGHT = "Another night"
    QUIT = "Quit"


def pause_page(
    game: Game,
    pages: Pages,
    preferences: Preferences,
    part: Callable[[Parting], None],
    *,
    watching: bool,
) -> Page:
    def parting(how: Parting, help: str) -> Push:
        return Push(how.value, partial(part, how), help=help)

    ended = game.outcome is not Outcome.RUNNING
    rows = [
        Push("Resume", pages.close),
        Push("Settings", lambda: pages.open(settings_page(pages, preferences))),
    ]
    if not game.party_over:
        sure = [Push("No, party on", pages.back), parting(Parting.CALL_IT_A_NIGHT, FOR_GOOD)]
        ask = partial(pages.open, Page("End the party?", sure))
        rows.append(Push(Parting.CALL_IT_A_NIGHT.value, ask, help=FOR_GOOD))
    if ended:
        rows.append(parting(Parting.ANOTHER_NIGHT, "Back to her bedroom"))
    rows.append(parting(Parting.QUIT, "" if watching or game.party_over else SAVED))
    figures = _figures(game)
    return Page(TITLES[game.outcome], rows, (lambda _: figures) if ended else _controls)


def _controls(names: Names) -> list[tuple[str, str]]:
    return [(names[control], words) for control, words in CONTROLS.items()]


def _figures(game: Game) -> list[tuple[str, str]]:
    friends = [each for each in game.creatures if each.state in (State.HAPPY, State.LEASHED)]
    legends = game.legends.values()
    lasted_s = game.seconds - (game.seconds_since(game.party_over_at) if game.party_over else 0)
    return [
        (minutes(lasted_s), "of partying"),
        (f"{game.waves} of {game.tuning.dawn.last_wave}", "waves"),
        (f"{game.soundsystems_standing} of {len(game.soundsystems)}", "soundsystems standing"),
        (str(len(friends)), "friends"),
        (str(len({friend.breed.species for friend in friends})), "species among them"),
        (str(sum(legend.quest_done for legend in legends)), "dreams granted"),
        (str(sum(legend.mood is Mood.HAPPY for legend in legends)), "legends won over"),
        (f"{game.stars} of 3", "stars"),
    ]

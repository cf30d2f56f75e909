"""The night's figures, which stand beside the pause menu once it has ended."""

from typing import NamedTuple

from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.clock import minutes
from coven_rush.ui.hud.news import MOST_STARS, STAR_GAP_PX
from coven_rush.ui.menus.page_stack import Names
from coven_rush.ui.night_queries import standing_at_dawn
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.row import Box

ROW_PX = 15
STARS_PX = 30
ICON_PX = 14
DOT_GAP_PX = 3


class Tally(NamedTuple):
    icon: str
    label: str
    figure: str
    frame: int = 0


class Figures:
    def __init__(self, game: Game) -> None:
        self.tallies = [*_of_the_party(game), *_of_her_friends(game)]
        self._stars = game.stars
        self._stars_px = 0 if game.dawn_at == NEVER else STARS_PX
        self.height = self._stars_px + ROW_PX * len(self.tallies)

    def draw(self, pen: Pen, box: Box, names: Names) -> None:
        for star in range(MOST_STARS if self._stars_px else 0):
            x = box.middle + (star - MOST_STARS // 2) * STAR_GAP_PX
            pen.icon("dawn-star", int(star >= self._stars), x, box.top + STARS_PX // 2 - 2)
        for row, tally in enumerate(self.tallies):
            top = box.top + self._stars_px + row * ROW_PX + 4
            pen.stamp(_draw_tally, tally, box.width, at=(box.left, top))


def _of_the_party(game: Game) -> list[Tally]:
    lasted_s = seconds_in(game.party_over_at) if game.party_over else game.seconds
    if game.dawn_at == NEVER:
        waves, when = f"{game.waves} of {game.tuning.dawn.last_wave}", "standing"
        standing, risen = game.soundsystems_standing, len(game.soundsystems)
    else:
        waves, when = str(game.waves), "at dawn"
        standing, risen = standing_at_dawn(game)
    return [
        Tally("hourglass", "The party lasted", minutes(lasted_s)),
        Tally("note", "Waves", waves),
        Tally("speaker", f"Soundsystems {when}", f"{standing} of {risen}"),
    ]


def _of_her_friends(game: Game) -> list[Tally]:
    friends = [each for each in game.creatures if each.state in (State.HAPPY, State.LEASHED)]
    legends = game.legends.values()
    return [
        Tally("heart", "Friends", str(len(friends))),
        Tally("letter", "Species among them", str(len({each.breed.species for each in friends}))),
        Tally(
            "snooze", "Dreams granted", str(sum(legend.quest_done for legend in legends)), frame=2
        ),
        Tally("gift", "Legends won over", str(sum(legend.befriended for legend in legends))),
    ]


def _draw_tally(pen: Pen, tally: Tally, width: int) -> None:
    """Dots lead the eye from the label to the figure."""
    pen.icon(tally.icon, tally.frame, ICON_PX // 2 - 3, 3)
    pen.text(tally.label, ICON_PX, 0, MUTED, Align.LEFT)
    pen.text(tally.figure, width, 0, HIGHLIGHT, Align.RIGHT)
    first, last = ICON_PX + text_width(tally.label), width - text_width(tally.figure) - DOT_GAP_PX
    pen.box([x for x in range(first + 1, last) if x % DOT_GAP_PX == 0], 6, (1, 1), TRACK)

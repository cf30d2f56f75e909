"""The night's statistics, which are shown beside the pause menu once the night has ended."""

from typing import NamedTuple

from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.announcements import MAX_STARS, STAR_GAP_PX
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.menus.page_stack import ControlNames
from coven_rush.ui.night_queries import standing_at_dawn
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.menu_row import Rect

ROW_PX = 15
STARS_PX = 30
ICON_PX = 14
DOT_GAP_PX = 3


class StatRow(NamedTuple):
    icon: str
    label: str
    value: str
    frame: int = 0


class NightStats:
    def __init__(self, game: Game) -> None:
        self.rows = [*_party_stats(game), *_friend_stats(game)]
        self._stars = game.stars
        self._stars_px = 0 if game.dawn_at == NEVER else STARS_PX
        self.height = self._stars_px + ROW_PX * len(self.rows)

    def draw(self, painter: Painter, rect: Rect, names: ControlNames) -> None:
        for star in range(MAX_STARS if self._stars_px else 0):
            x = rect.centre_x + (star - MAX_STARS // 2) * STAR_GAP_PX
            painter.icon("dawn-star", int(star >= self._stars), x, rect.top + STARS_PX // 2 - 2)
        for row, stat in enumerate(self.rows):
            top = rect.top + self._stars_px + row * ROW_PX + 4
            painter.draw_cached(_draw_stat, stat, rect.width, at=(rect.left, top))


def _party_stats(game: Game) -> list[StatRow]:
    lasted_s = seconds_in(game.party_over_at) if game.party_over else game.seconds
    if game.dawn_at == NEVER:
        waves, when = f"{game.waves} of {game.tuning.dawn.last_wave}", "standing"
        standing, risen = game.soundsystems_standing, len(game.soundsystems)
    else:
        waves, when = str(game.waves), "at dawn"
        standing, risen = standing_at_dawn(game)
    return [
        StatRow("hourglass", "The party lasted", format_time(lasted_s)),
        StatRow("note", "Waves", waves),
        StatRow("speaker", f"Soundsystems {when}", f"{standing} of {risen}"),
    ]


def _friend_stats(game: Game) -> list[StatRow]:
    friends = [each for each in game.creatures if each.state in (State.HAPPY, State.LEASHED)]
    legends = game.legends.values()
    return [
        StatRow("heart", "Friends", str(len(friends))),
        StatRow("letter", "Species among them", str(len({each.breed.species for each in friends}))),
        StatRow(
            "snooze", "Dreams granted", str(sum(legend.quest_done for legend in legends)), frame=2
        ),
        StatRow("gift", "Legends won over", str(sum(legend.befriended for legend in legends))),
    ]


def _draw_stat(painter: Painter, stat: StatRow, width: int) -> None:
    """Dots lead the eye from the label to the value."""
    painter.icon(stat.icon, stat.frame, ICON_PX // 2 - 3, 3)
    painter.text(stat.label, ICON_PX, 0, MUTED, Align.LEFT)
    painter.text(stat.value, width, 0, HIGHLIGHT, Align.RIGHT)
    first, last = ICON_PX + text_width(stat.label), width - text_width(stat.value) - DOT_GAP_PX
    painter.rects([x for x in range(first + 1, last) if x % DOT_GAP_PX == 0], 6, (1, 1), TRACK)

"""The row that says how the night is going: home's health, and the stars still in reach."""

from typing import NamedTuple

from coven_rush.gfx.colour import WHITE
from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.endings import MAX_STARS, home_stands, stars_in_reach
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.night_queries import health_fraction, sieges
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import ALARM, ALARM_PANEL, FRIENDLY, PANEL_EDGE, TEXT

BAR_LEFT_PX = 9
BAR_PX = 30
FIRST_STAR_PX = 48
STAR_GAP_PX = 8
WIDTH_PX = FIRST_STAR_PX + MAX_STARS * STAR_GAP_PX


class NightStatus(NamedTuple):
    """All that decides how the row is drawn, and so the key by which it is cached."""

    health_px: int
    stars: int
    stands: bool
    attacked: bool


def night_status(game: Game, witch: Witch) -> NightStatus | None:
    """None until home has a speaker."""
    if not game.speakers:
        return None
    health = health_fraction(game, game.speakers[0])
    # A sliver stays for as long as any speaker does.
    health_px = max(round(BAR_PX * health), int(health > 0))
    attacked = any(system.area == HOME for system in sieges(game, witch))
    return NightStatus(health_px, stars_in_reach(game), home_stands(game), attacked)


def draw_night_status(painter: Painter, status: NightStatus) -> None:
    """Draws to the right of the origin, which is the middle of its icon."""
    if status.attacked:
        painter.rounded_rect(-7, -6, BAR_LEFT_PX + BAR_PX + 10, 13, 1.0, ALARM_PANEL)
    painter.icon("home", int(not status.stands), 0, 0)
    if status.stands:
        colour = TEXT if status.attacked else FRIENDLY
        painter.bar(BAR_LEFT_PX + BAR_PX / 2, 0, BAR_PX, status.health_px / BAR_PX, colour)
    else:
        painter.text("fallen", BAR_LEFT_PX, -3, ALARM, Align.LEFT)
    for star in range(MAX_STARS):
        tint = WHITE if star < status.stars else PANEL_EDGE
        painter.icon("star", 0, FIRST_STAR_PX + star * STAR_GAP_PX, 0, tint)

"""The favours and buffs that a witch holds, and how one is named in text and drawn small."""

from collections import Counter
from typing import NamedTuple

from coven_rush.gfx import sheet_keys
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT

ICON_PREFIX = "favour-"
MAX_PIPS = 4
PIP_PX = 2
PIP_GAP_PX = 3
PIPS_DOWN_PX = 7


class HeldFavour(NamedTuple):
    name: str
    icon: str
    pips: int
    """Its rank, or 0 if it has no ranks to tell apart."""


def favour_icon(game: Game, name: str) -> str:
    """The name of its icon or, for a legend's buff, of the species' sigil."""
    return name if name in game.buffs else ICON_PREFIX + name


def held_favours(game: Game, witch: Witch) -> list[HeldFavour]:
    return [
        HeldFavour(name, favour_icon(game, name), rank if game.favours[name].takes_slot else 0)
        for name, rank in witch.favours.items()
    ]


def held_buffs(game: Game, witch: Witch) -> list[HeldFavour]:
    """Those that she has won by quests."""
    quest_rank = game.tuning.favours.quest_rank
    ranks = {species: times * quest_rank for species, times in Counter(witch.buffs).items()}
    return [HeldFavour(name, name, rank if rank > 1 else 0) for name, rank in ranks.items()]


def draw_favour_icon(painter: Painter, icon: str, x: int, y: int, scale: int = 1) -> None:
    sheet = sheet_keys.ICONS if icon.startswith(ICON_PREFIX) else sheet_keys.SIGILS
    painter.enlarged(sheet, icon, x, y, scale)


def draw_held(painter: Painter, held: HeldFavour, x: int, y: int) -> None:
    draw_favour_icon(painter, held.icon, x, y)
    if pips := min(held.pips, MAX_PIPS):
        width = PIP_GAP_PX * pips - 1
        left, top = x - width // 2, y + PIPS_DOWN_PX
        painter.rect(left - 1, top - 1, (width + 2, PIP_PX + 2), BACKDROP)
        painter.rects(range(left, left + width, PIP_GAP_PX), top, (PIP_PX, PIP_PX), HIGHLIGHT)

"""How a prize is named, described and drawn, on any screen."""

from collections.abc import Mapping
from typing import NamedTuple

from coven_rush.content.tour.charms import Charm, charms
from coven_rush.content.tour.next_prizes import NextPrize
from coven_rush.content.tour.prizes import Prize, PrizeKind
from coven_rush.content.ui.prize_texts import PrizeText, prize_texts
from coven_rush.content.world.favours import Favour, favours
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import UNWON_PRIZE


class PrizeFace(NamedTuple):
    title: str
    kind_label: str
    says: str
    """One line, of at most 48 characters."""
    use: str
    """Where a player who has won it finds it."""


def prize_face(prize: Prize) -> PrizeFace:
    record, kind = _records(prize.kind)[prize.name], prize_texts().kinds[prize.kind]
    return PrizeFace(record.name, kind.label, record.says, kind.use)


def how_and_progress(to_win: NextPrize) -> str:
    """Such as "Win over 10 guests (4/10)"."""
    return "{} ({}/{})".format(to_win.how, *to_win.progress) if to_win.progress else to_win.how


def prize_icon(prize: Prize) -> str:
    return f"{prize.kind}-{prize.name}"


def draw_prize_icon(
    painter: Painter, prize: Prize, x: float, y: float, scale: int = 1, *, won: bool = True
) -> None:
    """Centred, and 13 pixels wide at a scale of 1. One that is still to win lies in shadow."""
    tint = WHITE if won else UNWON_PRIZE
    painter.enlarged(sheet_keys.ICONS, prize_icon(prize), x, y, scale, tint=tint)


def _records(kind: PrizeKind) -> Mapping[str, Favour | Charm | PrizeText]:
    if kind == "favour":
        return favours()
    return charms() if kind == "charm" else prize_texts().things[kind]

"""The results' panel of a night's gains: its score, what has opened, its feats and its guests."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.content.art.sigils import SIGIL_PX, sigils
from coven_rush.content.ui.results import results_texts
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.prizes import prize_face
from coven_rush.ui.results.panels import ICON_PX, PADDING_PX, TOTAL_PX, draw_total
from coven_rush.ui.results.remarks import counted
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.timing import FIRST_LINE_S, GAIN_EVERY_S, GAINS_S, TOTAL_S, fraction_done
from coven_rush.ui.results.winnings import Winnings
from coven_rush.ui.rich_text import wrap_lines
from coven_rush.ui.theme import MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

LINE_PX = 10
LEAST_GAP_PX = 3
MOST_GAP_PX = 15
SIGIL_STEP_PX = SIGIL_PX + 4


class Gain(NamedTuple):
    icon: str
    text: str
    detail: str = ""
    species: tuple[str, ...] = ()
    """Shown as a row of sigils."""


def draw_gains(
    painter: Painter, summary: NightSummary, winnings: Winnings, rect: Rect, age_s: float
) -> None:
    draw_panel(painter, rect)
    total = sum(line.points for line in summary.score_lines)
    shown = fraction_done(age_s, FIRST_LINE_S, TOTAL_S)
    is_best = winnings.is_best_score and shown == 1
    draw_total(painter, summary, round(total * shown), rect, is_best=is_best)
    # Fitting the list takes a millisecond or two, so the busy first frames leave it out.
    if age_s <= GAINS_S:
        return
    width, height = rect.width - 2 * PADDING_PX - ICON_PX, rect.height - TOTAL_PX - LEAST_GAP_PX
    gains = fitting_gains(winnings, max(1, width), height)
    spare_px = height - sum(_height(gain, width) for gain in gains)
    gap_px = min(MOST_GAP_PX, spare_px // max(1, len(gains)))
    left, top = rect.left + PADDING_PX, rect.top + TOTAL_PX + (gap_px + LEAST_GAP_PX) // 2
    for row, gain in enumerate(gains):
        if opacity := fraction_done(age_s, GAINS_S + row * GAIN_EVERY_S):
            painter.draw_cached(_draw_gain, gain, width, at=(left, top), opacity=opacity)
        top += _height(gain, width) + gap_px


@lru_cache(maxsize=1)
def fitting_gains(winnings: Winnings, width: int, height: int) -> tuple[Gain, ...]:
    """The feats are told as fully as there is room for."""
    before, after = _openings(winnings), _guests(winnings)
    for feats in _ways_to_tell_feats(winnings):
        gains = [*before, *feats, *after]
        if _fits(gains, width, height):
            break
    else:
        gains = [gain._replace(species=()) for gain in gains]
    if not winnings.prizes:
        gains += _nearer_feats(winnings)
    gains = gains or [Gain("note", results_texts().winnings["no_gains"])]
    while gains and not _fits(gains, width, height):
        gains.pop()
    return tuple(gains)


def _fits(gains: list[Gain], width: int, height: int) -> bool:
    return sum(_height(gain, width) + LEAST_GAP_PX for gain in gains) <= height


def _openings(winnings: Winnings) -> list[Gain]:
    words, gains = results_texts().winnings, []
    if winnings.reason:
        gains.append(Gain("alert", winnings.reason))
    if winnings.opened_island:
        gains.append(Gain("map", words["island_open"].format(island=winnings.opened_island)))
    if winnings.opened_encore:
        gains.append(Gain("note", words["encore_open"].format(encore=winnings.opened_encore)))
    return gains


def _ways_to_tell_feats(winnings: Winnings) -> list[list[Gain]]:
    """The fullest first."""
    words, feats = results_texts().winnings, winnings.feats
    if not feats:
        return [[]]
    named = [Gain("rosette", words["feat"].format(feat=feat.name), feat.says) for feat in feats]
    names = ", ".join(feat.name for feat in feats)
    together = Gain("rosette", words["feats"].format(feats=counted(len(feats), "feat")), names)
    return [named, [together], [together._replace(detail="")]]


def _nearer_feats(winnings: Winnings) -> list[Gain]:
    """What a night with no prize has to show for itself."""
    words = results_texts().winnings["nearer"]
    return [
        Gain("level-up", words.format(gain=gain, prize=prize_face(feat.prize).title))
        for feat, gain in winnings.nearer_feats
    ]


def _guests(winnings: Winnings) -> list[Gain]:
    if not winnings.guests:
        return []
    text = results_texts().winnings["guests"].format(count=len(winnings.guests))
    # A pack's species may have been taken out since it signed.
    species = dict.fromkeys(each.species for each in winnings.guests if each.species in sigils())
    return [Gain("book", text, species=tuple(species))]


def _lines(text: str, width: int) -> tuple[str, ...]:
    return wrap_lines(text, width) if text else ()


def _height(gain: Gain, width: int) -> int:
    lines = len(_lines(gain.text, width) + _lines(gain.detail, width))
    return lines * LINE_PX + SIGIL_STEP_PX * bool(gain.species)


def _draw_gain(painter: Painter, gain: Gain, width: int) -> None:
    painter.icon(gain.icon, 0, ICON_PX // 2 - 2, 3)
    top = 0
    for text, colour in ((gain.text, TEXT), (gain.detail, MUTED)):
        for line in _lines(text, width):
            painter.text(line, ICON_PX, top, colour, Align.LEFT)
            top += LINE_PX
    shown = gain.species
    if len(shown) * SIGIL_STEP_PX > width:
        shown = shown[: max(0, width - text_width(f"+{len(shown)}")) // SIGIL_STEP_PX]
        left = ICON_PX + len(shown) * SIGIL_STEP_PX
        painter.text(f"+{len(gain.species) - len(shown)}", left, top + 3, MUTED, Align.LEFT)
    for index, species in enumerate(shown):
        painter.sigil(
            species, ICON_PX + index * SIGIL_STEP_PX + SIGIL_PX // 2, top + SIGIL_STEP_PX // 2
        )

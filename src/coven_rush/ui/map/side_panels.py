"""The panels beside the map: its key, and notes on waves, friends, favours, buffs and dreams."""

from collections import Counter
from typing import NamedTuple

from coven_rush.rules.favours.offers import top_rank
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.soundsystem import GatecrashKind
from coven_rush.rules.state.witch import Witch
from coven_rush.ui import night_queries
from coven_rush.ui.favours.held import held_favours
from coven_rush.ui.map.friend_notes import friend_notes
from coven_rush.ui.map.markers import MAP_KEY, draw_marker
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import RichText, display_name, draw_rich_text, layout_text
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.theme import ACCENT, MUTED, TEXT, TRACK
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel

PADDING_PX = 6
KEY_ROW_PX = 15
KEY_MARKER_PX = 19
KEY_WIDTH_PX = 96
KEY_HEIGHT_PX = len(MAP_KEY) * KEY_ROW_PX + PADDING_PX
ROW_PX = 12
HEADING_PX = 17
BUFFS = "Buffs"
FAVOURS = "Favours"
TIMES = "\N{MULTIPLICATION SIGN}"


class NotesSection(NamedTuple):
    heading: str
    entries: tuple[RichText, ...]

    @property
    def height(self) -> int:
        return HEADING_PX + ROW_PX * sum(len(entry.lines) for entry in self.entries)


NotesPage = tuple[NotesSection, ...]
"""The sections that the notes panel shows at one time."""


def paginate_notes(
    game: Game, witch: Witch, dreamers: list[Legend], forecasts: list[ForecastNote], bounds: Rect
) -> list[NotesPage]:
    """Splits the notes into pages that fit `bounds`. The next wave is on every page."""

    def section(heading: str, entries: list[str]) -> NotesSection:
        max_width = bounds.width - 2 * PADDING_PX
        return NotesSection(heading, tuple(layout_text(text, max_width) for text in entries))

    pinned = section(*_next_wave_notes(game, witch))
    free = bounds.height - PADDING_PX - pinned.height
    pages: list[list[NotesSection]] = [[]]
    sections = (
        section("Forecast", [_forecast_note(note) for note in forecasts]),
        section("Friends", friend_notes(game, witch)),
        section(FAVOURS, _favour_notes(game, witch)),
        section(BUFFS, _buff_notes(game, witch)),
        section("Dreams", _dream_notes(game, dreamers)),
    )
    for heading, entries in sections:
        for entry in entries:
            page, alone = pages[-1], NotesSection(heading, (entry,))
            if page and page[-1].heading == heading:
                grown = [*page[:-1], NotesSection(heading, (*page[-1].entries, entry))]
            else:
                grown = [*page, alone]
            if not page or sum(each.height for each in grown) <= free:
                pages[-1] = grown
            else:
                pages.append([alone])
    return [(pinned, *page) for page in pages]


def page_height(page: NotesPage) -> int:
    return PADDING_PX + sum(section.height for section in page)


def draw_notes(painter: Painter, page: NotesPage, page_label: str, width: int, height: int) -> None:
    draw_panel(painter, Rect(0, 0, width, height))
    top = PADDING_PX
    for index, section in enumerate(page):
        heading = f"{section.heading} {page_label}".strip() if index == 1 else section.heading
        painter.text(heading, PADDING_PX, top, ACCENT, Align.LEFT)
        rule_left = PADDING_PX + text_width(heading) + 3
        painter.rect(rule_left, top + 4, (max(0, width - PADDING_PX - rule_left), 1), TRACK)
        row = top + ROW_PX + 1
        for entry in section.entries:
            for line in entry.lines:
                alone = entry._replace(lines=(line,))
                colour = MUTED if section.heading in (FAVOURS, BUFFS) else TEXT
                painter.draw_cached(draw_rich_text, alone, colour, Align.LEFT, at=(PADDING_PX, row))
                row += ROW_PX
        top += section.height


def draw_key(painter: Painter) -> None:
    draw_panel(painter, Rect(0, 0, KEY_WIDTH_PX, KEY_HEIGHT_PX))
    for row, (meaning, marker) in enumerate(MAP_KEY.items()):
        y = PADDING_PX // 2 + KEY_ROW_PX * row + KEY_ROW_PX // 2
        painter.draw_cached(draw_marker, marker, at=(2 + KEY_MARKER_PX // 2, y))
        painter.text(meaning, KEY_MARKER_PX + 4, y - 3, MUTED, Align.LEFT)


def _next_wave_notes(game: Game, witch: Witch) -> tuple[str, list[str]]:
    next_area = night_queries.next_wave_area(game, witch)
    if next_area is None:
        coming = dawn_is_next(game) and not game.party_over
        return "Next", ["Dawn. Hold on!" if coming else "No more waves"]
    species = game.island.areas[next_area].species
    entries = [f"In {night_queries.place_name(game, next_area)}"]
    attackers = [(species, len(night_queries.uninvited_natives(game, next_area)))]
    bands = night_queries.next_gatecrashes(game)
    for band in bands:
        if band.area == next_area:
            attackers.append((night_queries.species_of_band(game, band), len(band.levels)))
    foes = [
        f"<{kind}> *{count}* {TIMES} {display_name(kind)}" for kind, count in attackers if count
    ]
    entries += ["Will attack:", *foes] if foes else ["Nobody will attack"]
    raids = [band for band in bands if band.kind is GatecrashKind.RAID and band.area != next_area]
    if raids:
        entries.append(f"<anger> A raid on {night_queries.place_name(game, raids[0].area)}")
    return f"Wave {game.waves + 1}", entries


def _favour_notes(game: Game, witch: Witch) -> list[str]:
    entries = []
    for name, icon, pips in held_favours(game, witch):
        favour = game.favours[name]
        rank = f" {pips}/{top_rank(game, witch, name)}" if pips else ""
        entries.append(f"<{icon}> *{favour.name}*{rank}\n{favour.says}")
    return entries


def _forecast_note(note: ForecastNote) -> str:
    return f"<{note.icon}> *Wave {note.wave} {note.words}*\n{note.reason}"


def _buff_notes(game: Game, witch: Witch) -> list[str]:
    entries = []
    for species, times in Counter(witch.buffs).items():
        buff, again = game.buffs[species], f" {TIMES}{times}" if times > 1 else ""
        entries.append(f"<{species}> *{buff.name}{again}*\n{buff.says}")
    return entries


def _dream_notes(game: Game, dreamers: list[Legend]) -> list[str]:
    """An entry for each dreaming legend: its sigil, and the creature that it dreams of."""
    entries = []
    for legend in dreamers:
        own, dream = night_queries.species_of(game, legend.creature), legend.dream
        entries.append(f"<{own}> → {dream.level.name.lower()} {display_name(dream.species)}")
    return entries

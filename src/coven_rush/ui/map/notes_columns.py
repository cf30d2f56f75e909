"""Breaks the map's notes into columns, and draws one."""

from collections.abc import Iterator
from typing import NamedTuple

from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.ui.map.key_panel import draw_key_row, key_row_height
from coven_rush.ui.map.marker_kinds import MarkerKind
from coven_rush.ui.map.notes import MapNote, NotesSection, dream_note
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import RichText, draw_rich_text, layout_text
from coven_rush.ui.theme import ACCENT, MUTED, TEXT, TRACK

ROW_PX = 12
GAP_PX = 3
HEADING_PX = 14


class NotesEntry(NamedTuple):
    heading: str
    """Empty, unless it is the first of its section on its column."""
    body: RichText | MarkerKind
    dreamer: int | None
    """The area of the legend whose dream it tells."""

    @property
    def height(self) -> int:
        heading_px = HEADING_PX if self.heading else 0
        if isinstance(self.body, MarkerKind):
            return heading_px + key_row_height(self.body)
        return heading_px + ROW_PX * len(self.body.lines) + GAP_PX


NotesColumn = tuple[NotesEntry, ...]


def break_into_columns(
    game: Game, sections: list[NotesSection], width: int, height: int
) -> Iterator[NotesColumn]:
    """Lazily, since laying out a late night's dreams all at once would take a frame."""
    column: NotesColumn = ()
    for heading, notes, optional in sections:
        for index, note in enumerate(notes):
            entry = _entry(game, note, "" if index else heading, width)
            if column and sum(each.height for each in (*column, entry)) > height:
                if optional:
                    break
                yield column
                column, entry = (), entry._replace(heading=heading)
            column = (*column, entry)
    yield column


def draw_column(painter: Painter, column: NotesColumn, width: int) -> None:
    top = 0
    for entry in column:
        body_top = top
        if entry.heading:
            _draw_heading(painter, entry.heading, top, width)
            body_top += HEADING_PX
        if isinstance(entry.body, MarkerKind):
            painter.draw_cached(draw_key_row, entry.body, at=(0, body_top - GAP_PX))
        else:
            painter.draw_cached(_draw_text, entry.body, at=(0, body_top))
        top += entry.height


def _entry(game: Game, note: MapNote, heading: str, width: int) -> NotesEntry:
    if isinstance(note, MarkerKind):
        return NotesEntry(heading, note, None)
    if isinstance(note, Legend):
        return NotesEntry(heading, layout_text(dream_note(game, note), width), note.creature.area)
    return NotesEntry(heading, layout_text(note, width), None)


def _draw_heading(painter: Painter, heading: str, top: int, width: int) -> None:
    painter.text(heading, 0, top, ACCENT, Align.LEFT)
    rule_left = text_width(heading) + GAP_PX
    painter.rect(rule_left, top + 4, (max(0, width - rule_left), 1), TRACK)


def _draw_text(painter: Painter, text: RichText) -> None:
    """The first line is brighter than the rest, so that each note stands apart."""
    for row, line in enumerate(text.lines):
        alone, colour = text._replace(lines=(line,)), MUTED if row else TEXT
        painter.draw_cached(draw_rich_text, alone, colour, Align.LEFT, at=(0, row * ROW_PX))

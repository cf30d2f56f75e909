"""The plates beside the map: its key, and notes on the next wave, her buffs and the dreams."""

from collections import Counter
from typing import NamedTuple

from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.witch import Witch
from coven_rush.ui import night_queries
from coven_rush.ui.map.markers import KEY, draw_mark
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.rich_text import Phrase, draw_phrase, phrase, spoken
from coven_rush.ui.theme import ACCENT, MUTED, TEXT, TRACK
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import plate

PADDING_PX = 6
KEY_ROW_PX = 15
KEY_MARK_PX = 19
KEY_WIDTH_PX = 96
KEY_HEIGHT_PX = len(KEY) * KEY_ROW_PX + PADDING_PX
ROW_PX = 12
HEADING_PX = 17
BUFFS = "Buffs"
TIMES = "\N{MULTIPLICATION SIGN}"


class Section(NamedTuple):
    heading: str
    entries: tuple[Phrase, ...]

    @property
    def height(self) -> int:
        return HEADING_PX + ROW_PX * sum(len(entry.lines) for entry in self.entries)


Leaf = tuple[Section, ...]
"""As much as the plate holds at once."""


def leaves_of(game: Game, witch: Witch, dreamers: list[Legend], room: Box) -> list[Leaf]:
    """The next wave is on every leaf, and the rest take turns if they must."""

    def section(heading: str, entries: list[str]) -> Section:
        widest = room.width - 2 * PADDING_PX
        return Section(heading, tuple(phrase(words, widest) for words in entries))

    pinned = section(*_forecast(game, witch))
    free = room.height - PADDING_PX - pinned.height
    leaves: list[list[Section]] = [[]]
    sections = section(BUFFS, _buffs(game, witch)), section("Dreams", _dreams(game, dreamers))
    for heading, entries in sections:
        for entry in entries:
            leaf, alone = leaves[-1], Section(heading, (entry,))
            if leaf and leaf[-1].heading == heading:
                grown = [*leaf[:-1], Section(heading, (*leaf[-1].entries, entry))]
            else:
                grown = [*leaf, alone]
            if not leaf or sum(each.height for each in grown) <= free:
                leaves[-1] = grown
            else:
                leaves.append([alone])
    return [(pinned, *leaf) for leaf in leaves]


def height_of(leaf: Leaf) -> int:
    return PADDING_PX + sum(section.height for section in leaf)


def draw_leaf(pen: Pen, leaf: Leaf, folio: str, width: int, height: int) -> None:
    plate(pen, Box(0, 0, width, height))
    top = PADDING_PX
    for index, section in enumerate(leaf):
        heading = f"{section.heading} {folio}".strip() if index == 1 else section.heading
        pen.text(heading, PADDING_PX, top, ACCENT, Align.LEFT)
        rule_left = PADDING_PX + text_width(heading) + 3
        pen.box(rule_left, top + 4, (max(0, width - PADDING_PX - rule_left), 1), TRACK)
        row = top + ROW_PX + 1
        for entry in section.entries:
            for line in entry.lines:
                alone = entry._replace(lines=(line,))
                colour = MUTED if section.heading == BUFFS else TEXT
                pen.stamp(draw_phrase, alone, colour, Align.LEFT, at=(PADDING_PX, row))
                row += ROW_PX
        top += section.height


def draw_key(pen: Pen) -> None:
    plate(pen, Box(0, 0, KEY_WIDTH_PX, KEY_HEIGHT_PX))
    for row, (meaning, mark) in enumerate(KEY.items()):
        y = PADDING_PX // 2 + KEY_ROW_PX * row + KEY_ROW_PX // 2
        pen.stamp(draw_mark, mark, at=(2 + KEY_MARK_PX // 2, y))
        pen.text(meaning, KEY_MARK_PX + 4, y - 3, MUTED, Align.LEFT)


def _forecast(game: Game, witch: Witch) -> tuple[str, list[str]]:
    stop = night_queries.next_stop(game, witch)
    if stop is None:
        coming = dawn_is_next(game) and not game.party_over
        return "Next", ["Dawn. Hold on!" if coming else "No more waves"]
    species = game.island.areas[stop].species
    entries = [f"In {night_queries.place_name(game, stop)}"]
    attackers = [(species, len(night_queries.uninvited(game, stop)))]
    if band := night_queries.next_gatecrash(game, stop):
        attackers.append((game.island.areas[band.origin].species, len(band.levels)))
    foes = [f"<{kind}> *{count}* {TIMES} {spoken(kind)}" for kind, count in attackers if count]
    entries += ["Will attack:", *foes] if foes else ["Nobody will attack"]
    return f"Wave {game.waves + 1}", entries


def _buffs(game: Game, witch: Witch) -> list[str]:
    entries = []
    for species, times in Counter(witch.buffs).items():
        buff, again = game.buffs[species], f" {TIMES}{times}" if times > 1 else ""
        entries.append(f"<{species}> *{buff.name}{again}*\n{buff.says}")
    return entries


def _dreams(game: Game, dreamers: list[Legend]) -> list[str]:
    """The dreamer, and whom it dreams of."""
    entries = []
    for legend in dreamers:
        own, dream = night_queries.species_of(game, legend.creature), legend.dream
        entries.append(f"<{own}> → {dream.level.name.lower()} {spoken(dream.species)}")
    return entries

"""The words of the map's notes, tab by tab."""

from collections import Counter
from enum import Enum
from typing import NamedTuple

from coven_rush.rules.favours.offers import top_rank
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.soundsystem import GatecrashKind
from coven_rush.rules.state.witch import Witch
from coven_rush.ui import night_queries
from coven_rush.ui.favours.held import held_favours
from coven_rush.ui.map.friend_notes import friend_notes
from coven_rush.ui.map.marker_kinds import MarkerKind
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.stone_forecasts import ForecastNote

TIMES = "\N{MULTIPLICATION SIGN}"
NEAREST_DREAMS = 3


class NotesTab(Enum):
    """Each one's value is its icon."""

    WAVES = "runestone"
    DREAMS = "map-dreams"
    FRIENDS = "heart"
    POWERS = "gift"
    KEY = "map-key"


MapNote = str | Legend | MarkerKind
"""Some text, a legend whose dream is told, or a row of the key."""


class NotesSection(NamedTuple):
    heading: str
    notes: list[MapNote]
    optional: bool = False
    """Whether it only fills what is left of a column."""


def tab_sections(
    tab: NotesTab, game: Game, witch: Witch, dreamers: list[Legend], forecasts: list[ForecastNote]
) -> list[NotesSection]:
    match tab:
        case NotesTab.WAVES:
            # The first night leaves dreams to the next island, or to one who opens their tab.
            nearest = [] if night_queries.is_first_night(game) else dreamers[:NEAREST_DREAMS]
            return [
                _next_wave_section(game, witch),
                NotesSection("Forecast", [forecast_note(note) for note in forecasts]),
                NotesSection("Nearest dreams", [*nearest], optional=True),
            ]
        case NotesTab.DREAMS:
            unknown = "Visit a sleeping legend to learn its dream"
            return [NotesSection("Dreams", [*dreamers] or [unknown])]
        case NotesTab.FRIENDS:
            return [NotesSection("Friends", [*friend_notes(game, witch)] or ["None is leashed"])]
        case NotesTab.POWERS:
            buffs = _buff_notes(game, witch) or ["Bring a legend what it dreams of to win one"]
            return [
                NotesSection("Favours", _favour_notes(game, witch)),
                NotesSection("Buffs", buffs),
            ]
        case NotesTab.KEY:
            return [NotesSection("Key", [*MarkerKind])]


def forecast_note(note: ForecastNote) -> str:
    return f"<{note.icon}> *Wave {note.wave} {note.words}*\n{note.reason}"


def dream_note(game: Game, legend: Legend) -> str:
    """What the legend wants, and the buff that it gives for it."""
    dream, buff = legend.dream, game.buffs[night_queries.species_of(game, legend.creature)]
    wanted = night_queries.wanted_by(legend).replace("*", "")
    return f"<{dream.species}> Bring {wanted}\n*{buff.name}:* {buff.says}"


def _next_wave_section(game: Game, witch: Witch) -> NotesSection:
    next_area = night_queries.next_wave_area(game, witch)
    if next_area is None:
        coming = dawn_is_next(game) and not game.party_over
        return NotesSection("Next", ["Dawn. Hold on!" if coming else "No more waves"])
    species = game.island.areas[next_area].species
    lines = [f"In {night_queries.place_name(game, next_area)}"]
    attackers = [(species, len(night_queries.uninvited_natives(game, next_area)))]
    bands = night_queries.next_gatecrashes(game)
    for band in bands:
        if band.area == next_area:
            attackers.append((night_queries.species_of_band(game, band), len(band.levels)))
    foes = [
        f"<{kind}> *{count}* {TIMES} {display_name(kind)}" for kind, count in attackers if count
    ]
    headliner = headliner_of_wave(game, game.waves + 1)
    # It marches on the last of its wave's stones.
    if headliner and next_area == night_queries.next_wave_areas(game)[-1]:
        foes.insert(0, f"<{headliner}> *{game.acts[headliner].title}*")
    lines += ["Will attack:", *foes] if foes else ["Nobody will attack"]
    raids = [band for band in bands if band.kind is GatecrashKind.RAID and band.area != next_area]
    if raids:
        lines.append(f"<anger> A raid on {night_queries.place_name(game, raids[0].area)}")
    return NotesSection(f"Wave {game.waves + 1}", ["\n".join(lines)])


def _favour_notes(game: Game, witch: Witch) -> list[MapNote]:
    notes: list[MapNote] = []
    for name, icon, pips in held_favours(game, witch):
        favour = game.favours[name]
        rank = f" {pips}/{top_rank(game, witch, name)}" if pips else ""
        notes.append(f"<{icon}> *{favour.name}*{rank}\n{favour.says}")
    return notes


def _buff_notes(game: Game, witch: Witch) -> list[MapNote]:
    notes: list[MapNote] = []
    for species, times in Counter(witch.buffs).items():
        buff, again = game.buffs[species], f" {TIMES}{times}" if times > 1 else ""
        notes.append(f"<{species}> *{buff.name}{again}*\n{buff.says}")
    return notes

"""The medley, bar by bar: a count-in and a turn for each island's band, and then the finale."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from coven_rush.audio.score.next_bar_selection import MEDLEY_FINALE, ScorePosition
from coven_rush.audio.score.notes import BARS_PER_PASSAGE, SECONDS_PER_MINUTE
from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.content.audio.medley import medley
from coven_rush.content.audio.music import forms
from coven_rush.content.audio.music_styles import music_style
from coven_rush.content.tour.islands import tour_islands

# A tune's first call and reply, and its last. They fall on the four chords of its loop.
SHORT_TURN_BARS = (0, 1, 6, 7)


class MedleyBar(NamedTuple):
    position: ScorePosition
    island: str | None
    """None in the finale."""
    number: int
    """From 0, the count-in of this island's turn or of the finale."""
    bars_in_turn: int


@cache
def medley_bars() -> tuple[MedleyBar, ...]:
    turns: dict[str | None, list[ScorePosition]] = {
        name: list(_island_turn(island.music)) for name, island in tour_islands().items()
    }
    turns[None] = list(_finale())
    return tuple(
        MedleyBar(position, island, number, len(positions))
        for island, positions in turns.items()
        for number, position in enumerate(positions)
    )


def medley_bar(number: int) -> MedleyBar:
    """The medley loops, so any number has a bar."""
    return medley_bars()[number % len(medley_bars())]


def medley_seconds() -> float:
    return sum(_bar_s(bar.position.bpm) for bar in medley_bars())


def _island_turn(style: str) -> Iterator[ScorePosition]:
    arc = music_style(style).arc
    start = ScorePosition(arc.waves[0][0], 1, arc.first_bpm, style=style, root=medley().root)
    yield _count_in(start)
    fits = BARS_PER_PASSAGE * _bar_s(start.bpm) <= medley().longest_turn_s
    for bar in range(BARS_PER_PASSAGE) if fits else SHORT_TURN_BARS:
        yield replace(start, bar=bar, passage=medley().turn)


def _finale() -> Iterator[ScorePosition]:
    finale = medley().finale
    start = ScorePosition(MEDLEY_FINALE, 1, finale.bpm, style=finale.style, root=medley().root)
    yield _count_in(start)
    passages = sum(len(forms().forms[form]) for form in finale.forms)
    for bar in range(passages * BARS_PER_PASSAGE):
        yield replace(start, bar=bar)


def _count_in(start: ScorePosition) -> ScorePosition:
    """The coming band takes up its own tempo with a fill, on the last chord of its loop."""
    return replace(start, bar=BARS_PER_PASSAGE - 1, bars_to_drop=1, passage=medley().count_in)


def _bar_s(bpm: int) -> float:
    return BEATS_PER_BAR * SECONDS_PER_MINUTE / bpm

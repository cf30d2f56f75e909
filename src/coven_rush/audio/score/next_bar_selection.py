"""Where in the night's music a bar falls, and which bar the state of the game calls for next."""

from dataclasses import dataclass, replace
from math import ceil

from coven_rush.audio.music_state import Ending, MusicState
from coven_rush.audio.score.notes import BARS_PER_LOOP, SECONDS_PER_MINUTE
from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.content.audio.music import style

BOOT, COUNTDOWN = "boot", "countdown"
DAWNS = {Ending.DAWN: "dawn", Ending.GREY_DAWN: "grey-dawn"}
# The longest build. It starts with a loop, so it lasts from five bars to eight.
BUILD_BARS = 2 * BARS_PER_LOOP
# A wave this near starts a build even in the middle of a loop.
URGENT_BARS = 3


@dataclass(frozen=True, slots=True)
class ScorePosition:
    """All that the composer needs to write one bar."""

    section: str
    wave: int
    bpm: int
    visit: int = 0
    """How many earlier waves had this section."""
    bar: int = 0
    beats: int = BEATS_PER_BAR
    layers: int = 0
    """How many of the Boot's layers are playing."""
    bars_to_drop: int | None = None
    """During a build, the bars left before the drop, counting this one."""
    siege: bool = False


def section_start(state: MusicState) -> ScorePosition:
    """The first bar of the section that the night has come to."""
    arc = style().arc
    if state.ending in DAWNS:
        return ScorePosition(DAWNS[state.ending], state.wave, arc.last_bpm)
    if state.wave == 0 and state.speakers < len(arc.boot_layers):
        return ScorePosition(BOOT, state.wave, arc.first_bpm, layers=state.speakers)
    if state.wave == 0:
        return ScorePosition(COUNTDOWN, state.wave, arc.first_bpm, siege=state.siege)
    progress = min((state.wave - 1) / max(state.last_wave - 1, 1), 1)
    place = round(progress * (len(arc.waves) - 1))
    bpm = arc.first_bpm + arc.bpm_step * round(
        progress * (arc.last_bpm - arc.first_bpm) / arc.bpm_step
    )
    visit = arc.waves[:place].count(arc.waves[place])
    return ScorePosition(arc.waves[place], state.wave, bpm, visit, siege=state.siege)


def has_landed(position: ScorePosition, state: MusicState) -> bool:
    """Whether a wave, or the dawn, has come since the position's section began."""
    return (
        state.wave != position.wave or DAWNS.get(state.ending, position.section) != position.section
    )


def next_bar(position: ScorePosition, state: MusicState) -> ScorePosition:
    if position.section == BOOT and position.layers == 0:
        return replace(position, layers=state.speakers)
    # A short bar is an upbeat, and is not counted.
    bar = position.bar + (position.beats == BEATS_PER_BAR)
    after = replace(position, bar=bar, beats=BEATS_PER_BAR, bars_to_drop=None, siege=state.siege)
    if position.section == BOOT:
        # The last layer plays until the end of the chord loop.
        if position.layers >= len(style().arc.boot_layers) and bar % BARS_PER_LOOP == 0:
            return section_start(state)
        return replace(after, layers=state.speakers)
    if state.next_wave_s is None or state.ending is not Ending.NONE:
        return after
    return _with_build(after, state.next_wave_s, building=position.bars_to_drop is not None)


def _with_build(position: ScorePosition, seconds: float, *, building: bool) -> ScorePosition:
    beats_left = seconds * position.bpm / SECONDS_PER_MINUTE
    if beats_left > BUILD_BARS * BEATS_PER_BAR:
        return position
    beats = max(ceil(beats_left), 1)
    bars = ceil(beats / BEATS_PER_BAR)
    may_start = position.bar % BARS_PER_LOOP == 0 or bars <= URGENT_BARS
    if not (building or may_start):
        return position
    if building or bars == 1:
        return replace(position, bars_to_drop=bars)
    # The odd beats go first, so that the drop falls on a bar line unless the wave's time moves.
    return replace(position, bars_to_drop=bars, beats=beats - (bars - 1) * BEATS_PER_BAR)

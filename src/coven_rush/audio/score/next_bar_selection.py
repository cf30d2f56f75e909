"""Where in the night's music a bar falls, and which bar the state of the game calls for next."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import ceil

from coven_rush.audio.music_state import Ending, MusicState, ThemeStage, ThemeState
from coven_rush.audio.musical_key import seeded_random
from coven_rush.audio.score.notes import BARS_PER_LOOP, BARS_PER_PASSAGE, SECONDS_PER_MINUTE
from coven_rush.content.audio.harmony import BEATS_PER_BAR, DEFAULT_STYLE
from coven_rush.content.audio.music_styles import (
    BOOT,
    COUNTDOWN,
    DAWN,
    GREY_DAWN,
    music_style,
    theme_in_style,
)

MEDLEY_FINALE = "medley finale"
"""With a space, so that no style's own section can have this name."""
DAWNS = {Ending.DAWN: DAWN, Ending.GREY_DAWN: GREY_DAWN}
SHUFFLES = 24
# A wave this near starts a build even in the middle of a loop.
URGENT_BARS = 3
# A dance ends, and a headliner's music comes and goes, only after a call and its reply.
BARS_PER_PHRASE = 2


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
    theme: ThemeState | None = None
    """A headliner's music, which plays in place of the section."""
    dancing: bool = False
    """Whether a witch's drop has the band at its fullest."""
    style: str = DEFAULT_STYLE
    passage: str | None = None
    """In the medley, what plays in place of the section's forms."""
    root: int | None = None
    """In the medley, the tonic that takes the place of the seed's."""


@lru_cache(maxsize=4)
def wave_sections(seed: int, style: str) -> tuple[str, ...]:
    """The seed shuffles each group of the arc, with as few sections twice running as it can."""
    rng, order = seeded_random(seed, "sections"), list[str]()
    for group in music_style(style).arc.waves:
        shuffles = [order + rng.sample(group, len(group)) for _ in range(SHUFFLES)]
        order = min(shuffles, key=_count_repeats)
    return tuple(order)


def _count_repeats(names: list[str]) -> int:
    return sum(name == following for name, following in pairwise(names))


def section_start(seed: int, state: MusicState) -> ScorePosition:
    """The first bar of a headliner's music, or else of the section that the night has come to."""
    position, theme = replace(_night_section_start(seed, state), style=state.style), state.theme
    if theme is None:
        return position
    faster = theme.phase * music_style(state.style).arc.bpm_step
    bpm = theme_in_style(theme.species, state.style).bpm + faster
    return replace(position, bpm=bpm, siege=False, theme=theme)


def dance_start(seed: int, position: ScorePosition, state: MusicState) -> ScorePosition:
    """A dance starts the next passage, so its bass lands on the tonic and the form moves on."""
    if has_landed(position, state):
        return replace(section_start(seed, state), dancing=True)
    bar = (position.bar // BARS_PER_PASSAGE + 1) * BARS_PER_PASSAGE
    return replace(position, bar=bar, beats=BEATS_PER_BAR, bars_to_drop=None, dancing=True)


def _night_section_start(seed: int, state: MusicState) -> ScorePosition:
    arc = music_style(state.style).arc
    if state.ending in DAWNS:
        return ScorePosition(DAWNS[state.ending], state.wave, arc.last_bpm)
    if state.wave == 0 and state.speakers < len(arc.boot_layers):
        return ScorePosition(BOOT, state.wave, arc.first_bpm, layers=state.speakers)
    if state.wave == 0:
        return ScorePosition(COUNTDOWN, state.wave, arc.first_bpm, siege=state.siege)
    progress = min((state.wave - 1) / max(state.last_wave - 1, 1), 1)
    sections = wave_sections(seed, state.style)
    place = round(progress * (len(sections) - 1))
    bpm = arc.first_bpm + arc.bpm_step * round(
        progress * (arc.last_bpm - arc.first_bpm) / arc.bpm_step
    )
    visit = sections[:place].count(sections[place])
    return ScorePosition(sections[place], state.wave, bpm, visit, siege=state.siege)


def has_landed(position: ScorePosition, state: MusicState) -> bool:
    """Whether a wave, the dawn or a turn in a headliner's fight has come, and must cut in."""
    if DAWNS.get(state.ending, position.section) != position.section:
        return True
    playing, wanted = position.theme, state.theme
    if wanted is None or wanted.stage is ThemeStage.APPROACH:
        return playing is None and state.wave != position.wave
    if playing is None or (playing.species, playing.phase) != (wanted.species, wanted.phase):
        return True
    sudden = wanted.stage in (ThemeStage.ENTRANCE, ThemeStage.RESOLUTION)
    return sudden and wanted.stage is not playing.stage


def with_opening(position: ScorePosition, state: MusicState) -> ScorePosition:
    """An opening is too short to wait for a bar line, so it comes and goes within the bar."""
    stages = {theme and theme.stage for theme in (position.theme, state.theme)}
    if stages == {ThemeStage.FIGHT, ThemeStage.OPENING}:
        return replace(position, theme=state.theme)
    return position


def next_bar(seed: int, position: ScorePosition, state: MusicState) -> ScorePosition:
    if position.dancing or position.theme:
        return _next_bar_of_dance_or_theme(seed, position, state)
    if state.theme and (position.bar + 1) % BARS_PER_PHRASE == 0:
        return section_start(seed, state)
    if position.section == BOOT and position.layers == 0:
        return replace(position, layers=state.speakers)
    # A short bar is an upbeat, and is not counted.
    bar = position.bar + (position.beats == BEATS_PER_BAR)
    after = replace(position, bar=bar, beats=BEATS_PER_BAR, bars_to_drop=None, siege=state.siege)
    if position.section == BOOT:
        # The last layer plays until the end of the chord loop.
        all_layers = len(music_style(state.style).arc.boot_layers)
        if position.layers >= all_layers and bar % BARS_PER_LOOP == 0:
            return section_start(seed, state)
        return replace(after, layers=state.speakers)
    if state.next_wave_s is None or state.ending is not Ending.NONE:
        return after
    return _with_build(after, state.next_wave_s, building=position.bars_to_drop is not None)


def _next_bar_of_dance_or_theme(
    seed: int, position: ScorePosition, state: MusicState
) -> ScorePosition:
    after = replace(position, bar=position.bar + 1)
    if after.bar % BARS_PER_PHRASE or (position.dancing and state.drop):
        return after
    playing, wanted = position.theme, state.theme
    if playing == wanted:
        return replace(after, dancing=False)
    if playing and playing.stage is ThemeStage.RESOLUTION and after.bar % BARS_PER_LOOP:
        return after
    return section_start(seed, state)


def _with_build(position: ScorePosition, seconds: float, *, building: bool) -> ScorePosition:
    beats_left = seconds * position.bpm / SECONDS_PER_MINUTE
    if beats_left > music_style(position.style).arc.build_bars * BEATS_PER_BAR:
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

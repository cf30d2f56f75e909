"""Keeps the place in the score, and hands out one beat at a time."""

from collections.abc import Iterator
from dataclasses import replace

from coven_rush.audio.music_state import Ending, MusicState, ThemeStage, ThemeState
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.medley_score import medley_bar
from coven_rush.audio.score.next_bar_selection import (
    ScorePosition,
    dance_start,
    has_landed,
    next_bar,
    section_start,
    with_opening,
)
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Bar, Beat
from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.content.world.headliners import PHASES

MEDLEY_BARS_AHEAD = 2
"""One more than in a night, since each new band needs all of its notes made."""


class Conductor:
    def __init__(self, seed: int, state: MusicState) -> None:
        self._seed = seed
        self.position: ScorePosition = replace(section_start(seed, state), dancing=bool(state.drop))
        self._beats_played = 0
        self._dance_is_due = False

    def start_dance(self) -> None:
        """Makes the next beat the bass of a witch's drop."""
        self._dance_is_due = True

    def next_beat(self, state: MusicState) -> Beat:
        """Drops and the turns of a fight cut in on the beat. Other changes wait for the bar."""
        cuts_in = self._dance_is_due or has_landed(self.position, state)
        if cuts_in or self._beats_played == self.position.beats:
            self.position = (
                self._cut_to(state) if cuts_in else next_bar(self._seed, self.position, state)
            )
            self._beats_played = 0
            self._dance_is_due = False
        self.position = with_opening(self.position, state)
        self._beats_played += 1
        return Beat(compose(self._seed, self.position), self._beats_played - 1, cuts_in)

    def upcoming_bars(self, state: MusicState) -> Iterator[Bar]:
        """The bars that may be wanted soon, likeliest first: this one, the next, and the drops."""
        if state.in_breath:
            yield compose(self._seed, dance_start(self._seed, self.position, state))
        yield compose(self._seed, self.position)
        yield compose(self._seed, next_bar(self._seed, self.position, self._at_the_bar_line(state)))
        if state.hype_full:
            yield compose(self._seed, dance_start(self._seed, self.position, state))
        yield compose(self._seed, self._cut_to(_after_next_landing(state)))

    def _cut_to(self, state: MusicState) -> ScorePosition:
        if self._dance_is_due:
            return dance_start(self._seed, self.position, state)
        # A dance goes on through a wave, but gives way to a headliner that is won over.
        won = state.theme is not None and state.theme.stage is ThemeStage.RESOLUTION
        return replace(section_start(self._seed, state), dancing=self.position.dancing and not won)

    def _at_the_bar_line(self, state: MusicState) -> MusicState:
        if state.next_wave_s is None:
            return state
        # Half of the beat that is playing is a fair guess at what is left of it.
        beats = self.position.beats - self._beats_played + 0.5
        return replace(
            state, next_wave_s=state.next_wave_s - beats * SECONDS_PER_MINUTE / self.position.bpm
        )


class MedleyConductor:
    """Goes round the medley, whatever the state says."""

    def __init__(self, seed: int, first_beat: int) -> None:
        self._seed = seed
        self._beat = first_beat

    def start_dance(self) -> None:
        """No witch drops in the medley."""

    def next_beat(self, state: MusicState) -> Beat:
        beat = Beat(self._bar_after(0), self._beat % BEATS_PER_BAR)
        self._beat += 1
        return beat

    def upcoming_bars(self, state: MusicState) -> Iterator[Bar]:
        return map(self._bar_after, range(1 + MEDLEY_BARS_AHEAD))

    def _bar_after(self, bars: int) -> Bar:
        return compose(self._seed, medley_bar(self._beat // BEATS_PER_BAR + bars).position)


def _after_next_landing(state: MusicState) -> MusicState:
    if state.theme:
        return replace(state, theme=_next_turn(state.theme))
    if state.wave >= state.last_wave:
        return replace(state, ending=Ending.DAWN)
    return replace(state, wave=state.wave + 1)


def _next_turn(theme: ThemeState) -> ThemeState | None:
    match theme.stage:
        case ThemeStage.APPROACH:
            return theme._replace(stage=ThemeStage.ENTRANCE)
        case ThemeStage.ENTRANCE:
            return theme._replace(stage=ThemeStage.FIGHT)
        case ThemeStage.FIGHT:
            return theme._replace(stage=ThemeStage.OPENING)
        case ThemeStage.OPENING if theme.phase + 1 < PHASES:
            return theme._replace(stage=ThemeStage.FIGHT, phase=theme.phase + 1)
        case ThemeStage.OPENING:
            return theme._replace(stage=ThemeStage.RESOLUTION)
        case ThemeStage.RESOLUTION:
            return None

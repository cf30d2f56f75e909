"""The scenes of `coven-rush music`: the music's state over time, with no game behind it."""

import re
from dataclasses import dataclass, replace

from coven_rush.audio.music_state import DropTiming, Ending, MusicState, ThemeStage, ThemeState
from coven_rush.audio.score.medley_score import medley_seconds
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.audio.music import live_style, themes
from coven_rush.content.audio.music_styles import music_style
from coven_rush.content.loading import suggest
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.headliners import PHASES

SCENES = ["boot", "wave:N", "drop", "headliner:SPECIES", "afterparty", "dawn", "night", "medley"]
# Enough to hear what a scene leads to: the countdown's groove, or the next drop.
LEAD_OUT_S = 12
LAST_DANCE_S = 8
AFTERPARTY_S = 30
DAWN_S = 75
DROP_CUED_S = 6
DROP_WAVE = 3
APPROACH_S, ROUTINE_S, OPENING_S = 8, 12, 4


@dataclass(frozen=True)
class MusicScript:
    tuning: Tuning
    start_s: float
    """Seconds into the night, which starts when the witch steps off the decks."""
    seconds: float
    """The scene's length, unless another is asked for."""
    lost_after_s: float | None = None
    style: str = DEFAULT_STYLE

    def state_at(self, seconds: float) -> MusicState:
        if self.lost_after_s is not None and seconds >= self.lost_after_s:
            last = _state_at(self.tuning, self.style, self.start_s + self.lost_after_s)
            return replace(last, ending=Ending.PARTY_OVER)
        return _state_at(self.tuning, self.style, self.start_s + seconds)


class DropScript(MusicScript):
    """A witch drops far out in the forest, where the party is at its faintest."""

    def state_at(self, seconds: float) -> MusicState:
        state = replace(super().state_at(seconds), distance_m=live_style().far_m)
        drop = self.tuning.drop
        if seconds <= DROP_CUED_S:
            return replace(state, hype_full=True)
        in_s = DROP_CUED_S + drop.breath_s - seconds
        if in_s < -drop.trance_s:
            return state
        return replace(state, drop=DropTiming(0, in_s, drop.breath_s))


@dataclass(frozen=True, kw_only=True)
class HeadlinerScript(MusicScript):
    turns: tuple[tuple[ThemeState, float], ...]
    """Each turn of the fight, and its seconds."""

    def state_at(self, seconds: float) -> MusicState:
        state = super().state_at(seconds)
        for theme, lasts_s in self.turns:
            if seconds < lasts_s:
                return replace(state, theme=theme)
            seconds -= lasts_s
        return state


class MedleyScript(MusicScript):
    def state_at(self, seconds: float) -> MusicState:
        return MusicState(medley_bar=0)


def script_for(scene: str, tuning: Tuning, style: str = DEFAULT_STYLE) -> MusicScript:
    return replace(_scene_script(scene, tuning), style=style)


def _scene_script(scene: str, tuning: Tuning) -> MusicScript:
    last_wave = tuning.dawn.last_wave
    dawn_s = _wave_time_s(tuning, last_wave + 1)
    if scene == "boot":
        return MusicScript(tuning, 0, _wave_time_s(tuning, 0) + LEAD_OUT_S)
    if scene == "night":
        return MusicScript(tuning, 0, dawn_s + DAWN_S)
    if scene == "medley":
        return MedleyScript(tuning, 0, medley_seconds())
    if scene == "dawn":
        return MusicScript(tuning, dawn_s, DAWN_S)
    if scene == "afterparty":
        seconds = LAST_DANCE_S + tuning.afterparty.ease_s + AFTERPARTY_S
        return MusicScript(tuning, _wave_time_s(tuning, 1), seconds, lost_after_s=LAST_DANCE_S)
    if scene == "drop":
        seconds = DROP_CUED_S + tuning.drop.breath_s + tuning.drop.trance_s + LEAD_OUT_S
        return DropScript(tuning, _wave_time_s(tuning, min(DROP_WAVE, last_wave)), seconds)
    if scene.startswith("headliner:"):
        return _headliner_script(scene, tuning)
    if not scene.startswith("wave"):
        raise UserError(f"--scene {scene}: there is no such scene. {suggest(scene, SCENES)}")
    number = re.fullmatch(r"wave:([0-9]{1,9})", scene)
    if number is None or not 1 <= int(number[1]) <= last_wave:
        raise UserError(f"--scene {scene}: name a wave from wave:1 to wave:{last_wave}.")
    seconds = tuning.waves.interval_s + LEAD_OUT_S
    return MusicScript(tuning, _wave_time_s(tuning, int(number[1])), seconds)


def _headliner_script(scene: str, tuning: Tuning) -> MusicScript:
    species = scene.removeprefix("headliner:")
    if species not in themes():
        raise UserError(f"--scene {scene}: name one of {', '.join(themes())}.")
    turns: list[tuple[ThemeState, float]] = [
        (ThemeState(species, ThemeStage.APPROACH), APPROACH_S),
        (ThemeState(species, ThemeStage.ENTRANCE), tuning.headliners.entrance_s),
    ]
    for phase in range(PHASES):
        turns.append((ThemeState(species, ThemeStage.FIGHT, phase), ROUTINE_S))
        turns.append((ThemeState(species, ThemeStage.OPENING, phase), OPENING_S))
    won = ThemeState(species, ThemeStage.RESOLUTION, PHASES - 1)
    turns.append((won, live_style().resolution_s))
    seconds = sum(lasts_s for _, lasts_s in turns) + LEAD_OUT_S
    return HeadlinerScript(tuning, _wave_time_s(tuning, 1), seconds, turns=tuple(turns))


def _wave_time_s(tuning: Tuning, wave: int) -> float:
    """Wave 0 is the end of the Boot."""
    return tuning.boot.first_speaker_s + tuning.boot.ring_s + wave * tuning.waves.interval_s


def _state_at(tuning: Tuning, style: str, seconds: float) -> MusicState:
    boot, last_wave = tuning.boot, tuning.dawn.last_wave
    speakers = len(music_style(style).arc.boot_layers)
    state = MusicState(
        speakers, last_wave=last_wave, wind_down_s=tuning.afterparty.ease_s, style=style
    )
    if seconds < _wave_time_s(tuning, 0):
        gaps_crossed = (seconds - boot.first_speaker_s) * (speakers - 1) // boot.ring_s
        return replace(state, speakers=max(int(gaps_crossed) + 1, 0))
    # Rounded, or a scene that starts as a wave lands might start just before it.
    wave = int(round((seconds - _wave_time_s(tuning, 0)) / tuning.waves.interval_s, 9))
    if wave > last_wave:
        return replace(state, wave=last_wave, ending=Ending.DAWN)
    return replace(state, wave=wave, next_wave_s=_wave_time_s(tuning, wave + 1) - seconds)

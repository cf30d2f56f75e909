"""The mixing desk: each part's sends, the kick's ducking, and the sweeps of a build."""

import numpy as np

from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.filters import Filter
from coven_rush.audio.dsp.oscillators import noise
from coven_rush.audio.dsp.samples import Samples, frames_in, gain_of
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Beat
from coven_rush.audio.synth.echo_and_reverb import Echo, Reverb, room_of
from coven_rush.content.audio.music import DRUM_ROLES, parts, style

PATHS = 5
DUCK_ATTACK_S = 0.004
TAILS_DUCK = 0.5
# Where the filter on all but the drums goes, from shut to open, and how thin a build makes them.
OPENNESS_HZ = (260.0, 19_000.0)
THINNING_HZ = (24.0, 420.0)
SWEEP_RESONANCE = 0.9
RISER_HZ = (500.0, 7000.0)
RISER_RESONANCE = 2.2
# A sweep that jumps, as at a drop, takes this long: neither a click nor a slide.
SNAP_S = 0.012
PRESENCE_HZ = 2700


class Bus:
    def __init__(self) -> None:
        self._settings = style().bus
        self._echo = Echo(self._settings.echo_feedback)
        longest_beat = beat_frames(min(style().arc.first_bpm, style().arc.last_bpm))
        self._reverb = Reverb(room_of(self._settings.reverb_s), longest_beat)
        self._opening, self._thinning = Filter("low", SWEEP_RESONANCE), Filter("high")
        self._rising, self._presence = Filter("band", RISER_RESONANCE), Filter("band")
        self._dip = _dip(self._settings.duck_s)
        self._dip_left = np.zeros_like(self._dip)
        self._openness, self._rise = 1.0, 0.0
        self._beats = 0

    def mix(self, beat: Beat, names: list[str], stems: Samples, kicks: list[int]) -> Samples:
        """`stems` holds the beat of each named part, and `kicks` the frames where a kick starts."""
        frames = stems.shape[-1]
        routes = np.array([_route(name) for name in names], np.float32).reshape(-1, PATHS)
        routed = np.einsum("np,ncf->pcf", routes, stems)
        drums, tones, ducking, to_echo, to_reverb = routed
        echoes = self._echo(to_echo.mean(axis=0), round(frames * self._settings.echo_beats))
        tails = echoes + self._reverb(to_reverb.mean(axis=0))
        tones += tails - (ducking + tails * TAILS_DUCK) * self._ducking(frames, kicks)

        openness = _path(self._openness, *beat.openness, frames)
        rise = _path(self._rise, *beat.rise, frames)
        self._openness, self._rise = beat.openness[1], beat.rise[1]
        tones += self._presence(tones, PRESENCE_HZ) * self._settings.presence
        tones = self._opening(tones, _along(OPENNESS_HZ, openness))
        tones = self._thinning(tones, _along(THINNING_HZ, rise))
        if rise.any():
            drums += self._riser(rise, frames)
        mixed: Samples = (drums + tones) * gain_of(self._settings.level_db)
        return mixed

    def _ducking(self, frames: int, kicks: list[int]) -> Samples:
        depth = np.pad(self._dip_left, (0, frames))
        for start in kicks:
            under = depth[start : start + len(self._dip)]
            np.maximum(under, self._dip, out=under)
        self._dip_left = depth[frames:]
        return depth[:frames]

    def _riser(self, rise: Samples, frames: int) -> Samples:
        self._beats += 1
        wind = noise(2 * frames, self._beats).reshape(2, -1)
        loudness = rise**2 * gain_of(self._settings.riser_db)
        return self._rising(wind, _along(RISER_HZ, rise)) * loudness


def beat_frames(bpm: int) -> int:
    return frames_in(SECONDS_PER_MINUTE / bpm)


def _route(name: str) -> tuple[float, ...]:
    """A part's share of each path: the drums, the tones, what ducks, the echo and the reverb."""
    part = parts()[name]
    drum = part.role in DRUM_ROLES
    return drum, not drum, part.duck, part.echo, part.reverb


def _dip(seconds: float) -> Samples:
    """Down at once, flat for the body of the kick, and then back up."""
    frames, attack = frames_in(seconds), frames_in(DUCK_ATTACK_S)
    dip = 1 - swell(frames) ** 2
    dip[:attack] *= swell(attack)
    return dip


def _path(was: float, start: float, end: float, frames: int) -> Samples:
    if was == start == end:
        return np.array([end], np.float32)
    corners = [0, frames_in(SNAP_S), frames]
    return np.interp(np.arange(frames), corners, [was, start, end]).astype(np.float32)


def _along(ends_hz: tuple[float, float], share: Samples) -> Samples:
    low, high = ends_hz
    hertz: Samples = low * np.exp(share * np.float32(np.log(high / low)))
    return hertz

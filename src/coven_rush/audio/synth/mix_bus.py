"""Mixes the parts of a beat: each part's sends, the kick's ducking, and the sweeps of a build."""

import numpy as np

from coven_rush.audio.dsp.envelopes import fade_in
from coven_rush.audio.dsp.filters import Filter
from coven_rush.audio.dsp.oscillators import noise
from coven_rush.audio.dsp.samples import Samples, db_to_gain, frames_in
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Beat
from coven_rush.audio.synth.echo_and_reverb import Echo, Reverb, impulse_response
from coven_rush.content.audio.music import DRUM_ROLES
from coven_rush.content.audio.music_styles import BusStyle, parts

PATHS = 5
DUCK_ATTACK_S = 0.004
TAILS_DUCK = 0.5
# Where the filter on all but the drums goes, from shut to open, and how thin a build makes them.
OPENNESS_HZ = (260.0, 19_000.0)
HIGH_PASS_HZ = (24.0, 420.0)
SWEEP_RESONANCE = 0.9
RISER_HZ = (500.0, 7000.0)
RISER_RESONANCE = 2.2
# A sweep that jumps, as at a drop, takes this long: neither a click nor a slide.
SNAP_S = 0.012
PRESENCE_HZ = 2700


class MixBus:
    def __init__(self, settings: BusStyle, slowest_bpm: int) -> None:
        self._settings, longest_beat = settings, beat_frames(slowest_bpm)
        longest_delay = round(longest_beat * settings.echo_beats)
        self._echo = Echo(settings.echo_feedback, longest_delay, longest_beat)
        self._reverb = Reverb(impulse_response(self._settings.reverb_s), longest_beat)
        self._low_pass, self._high_pass = Filter("low", SWEEP_RESONANCE), Filter("high")
        self._riser_filter, self._presence = Filter("band", RISER_RESONANCE), Filter("band")
        self._duck_envelope = _duck_curve(self._settings.duck_s)
        self._duck_remaining = np.zeros_like(self._duck_envelope)
        self._openness, self._rise = 1.0, 0.0
        self._beats = 0

    def mix(self, beat: Beat, names: list[str], stems: Samples, kicks: list[int]) -> Samples:
        """`stems` holds the beat of each named part, and `kicks` the frames where a kick starts."""
        frames = stems.shape[-1]
        routes = np.array([_send_levels(name) for name in names], np.float32).reshape(-1, PATHS)
        routed = np.einsum("np,ncf->pcf", routes, stems)
        drums, tones, ducking, to_echo, to_reverb = routed
        echoes = self._echo(to_echo.mean(axis=0), round(frames * self._settings.echo_beats))
        tails = echoes + self._reverb(to_reverb.mean(axis=0))
        tones += tails - (ducking + tails * TAILS_DUCK) * self._ducking(frames, kicks)

        openness = _automation(self._openness, *beat.openness, frames)
        rise = _automation(self._rise, *beat.rise, frames)
        self._openness, self._rise = beat.openness[1], beat.rise[1]
        tones += self._presence(tones, PRESENCE_HZ) * self._settings.presence
        tones = self._low_pass(tones, _sweep_hz(OPENNESS_HZ, openness))
        tones = self._high_pass(tones, _sweep_hz(HIGH_PASS_HZ, rise))
        if rise.any():
            drums += self._riser(rise, frames)
        mixed: Samples = (drums + tones) * db_to_gain(self._settings.level_db)
        return mixed

    def _ducking(self, frames: int, kicks: list[int]) -> Samples:
        depth = np.pad(self._duck_remaining, (0, frames))
        for start in kicks:
            under = depth[start : start + len(self._duck_envelope)]
            np.maximum(under, self._duck_envelope, out=under)
        self._duck_remaining = depth[frames:]
        return depth[:frames]

    def _riser(self, rise: Samples, frames: int) -> Samples:
        self._beats += 1
        hiss = noise(2 * frames, self._beats).reshape(2, -1)
        loudness = rise**2 * db_to_gain(self._settings.riser_db)
        return self._riser_filter(hiss, _sweep_hz(RISER_HZ, rise)) * loudness


def beat_frames(bpm: int) -> int:
    return frames_in(SECONDS_PER_MINUTE / bpm)


def _send_levels(name: str) -> tuple[float, ...]:
    """A part's level on each path: the drums, the tones, what ducks, the echo and the reverb."""
    part = parts()[name]
    drum = part.role in DRUM_ROLES
    return drum, not drum, part.duck, part.echo, part.reverb


def _duck_curve(seconds: float) -> Samples:
    """Down at once, flat for the body of the kick, and then back up."""
    frames, attack = frames_in(seconds), frames_in(DUCK_ATTACK_S)
    dip = 1 - fade_in(frames) ** 2
    dip[:attack] *= fade_in(attack)
    return dip


def _automation(previous: float, start: float, end: float, frames: int) -> Samples:
    if previous == start == end:
        return np.array([end], np.float32)
    corners = [0, frames_in(SNAP_S), frames]
    return np.interp(np.arange(frames), corners, [previous, start, end]).astype(np.float32)


def _sweep_hz(ends_hz: tuple[float, float], fraction: Samples) -> Samples:
    low, high = ends_hz
    hertz: Samples = low * np.exp(fraction * np.float32(np.log(high / low)))
    return hertz

"""The mixing desk: each part's level and sends, the kick's ducking, and the sweeps of a build."""

from functools import cache
from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.filters import Filter
from coven_rush.audio.dsp.oscillators import noise
from coven_rush.audio.dsp.samples import Samples, frames_in, gain_of, sides
from coven_rush.audio.score.notes import Beat
from coven_rush.audio.synth.space import Echo, Reverb
from coven_rush.content.music import DRUM_ROLES, parts, style

LONGEST_BEAT_S = 1.0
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
RUMBLE_HZ = 24


class Route(NamedTuple):
    """A part's gains, left and right, into each path through the desk."""

    drums: Samples
    tones: Samples
    ducking: Samples
    echo: Samples
    reverb: Samples


class Bus:
    def __init__(self) -> None:
        self._settings = style().bus
        self._echo = Echo(self._settings.echo_feedback)
        self._reverb = Reverb(self._settings.reverb_s, frames_in(LONGEST_BEAT_S))
        self._opening, self._thinning = Filter("low", SWEEP_RESONANCE), Filter("high")
        self._rising, self._rumble = Filter("band", RISER_RESONANCE), Filter("high")
        self._dip = _dip(self._settings.duck_s)
        self._dip_left = np.zeros_like(self._dip)
        self._openness, self._rise = 1.0, 0.0
        self._beats = 0

    def mix(self, beat: Beat, frames: int, stems: dict[str, Samples], kicks: list[int]) -> Samples:
        """`stems` holds each sounding part's beat, and `kicks` the frames where a kick starts."""
        routed = np.zeros((len(Route._fields), 2, frames), np.float32)
        for name, stem in stems.items():
            for route, gains in enumerate(_route(name)):
                if gains.any():
                    routed[route] += stem * gains
        drums, tones, ducking, to_echo, to_reverb = routed
        echoes = self._echo(to_echo.mean(axis=0), round(frames * self._settings.echo_beats))
        tails = echoes + self._reverb(to_reverb.mean(axis=0))
        tones += tails - (ducking + tails * TAILS_DUCK) * self._ducking(frames, kicks)

        openness = _path(self._openness, *beat.openness, frames)
        rise = _path(self._rise, *beat.rise, frames)
        self._openness, self._rise = beat.openness[1], beat.rise[1]
        tones = self._opening(tones, _along(OPENNESS_HZ, openness))
        tones = self._thinning(tones, _along(THINNING_HZ, rise))
        if rise.any():
            drums += self._riser(rise)
        return self._rumble(drums + tones, RUMBLE_HZ) * gain_of(self._settings.level_db)

    def _ducking(self, frames: int, kicks: list[int]) -> Samples:
        depth = np.pad(self._dip_left, (0, frames))
        for start in kicks:
            under = depth[start : start + len(self._dip)]
            np.maximum(under, self._dip, out=under)
        self._dip_left = depth[frames:]
        return depth[:frames]

    def _riser(self, rise: Samples) -> Samples:
        self._beats += 1
        wind = noise(2 * len(rise), self._beats).reshape(2, -1)
        loudness = rise**2 * gain_of(self._settings.riser_db)
        return self._rising(wind, _along(RISER_HZ, rise)) * loudness


@cache
def _route(name: str) -> Route:
    part = parts()[name]
    gains = sides(part.pan) * gain_of(part.level_db)
    drum = part.role in DRUM_ROLES
    return Route(
        drums=gains * drum,
        tones=gains * (not drum),
        ducking=gains * part.duck,
        echo=gains * part.echo,
        reverb=gains * part.reverb,
    )


def _dip(seconds: float) -> Samples:
    """Down at once, flat for the body of the kick, and then back up."""
    frames, attack = frames_in(seconds), frames_in(DUCK_ATTACK_S)
    dip = 1 - swell(frames) ** 2
    dip[:attack] *= swell(attack)
    return dip


def _path(was: float, start: float, end: float, frames: int) -> Samples:
    corners = [0, frames_in(SNAP_S), frames]
    return np.interp(np.arange(frames), corners, [was, start, end]).astype(np.float32)


def _along(ends_hz: tuple[float, float], share: Samples) -> Samples:
    low, high = ends_hz
    hertz: Samples = low * np.exp(share * np.float32(np.log(high / low)))
    return hertz

"""The music's speed, volume, muffling and crackle as the witch hears it, eased frame by frame."""

from functools import reduce
from math import log2, tau

import numpy as np

from coven_rush.audio.dsp.envelopes import SmoothedValue
from coven_rush.audio.dsp.filters import HIGHEST_HZ, Filter
from coven_rush.audio.dsp.limiter import Limiter
from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples
from coven_rush.audio.music_state import Ending, MusicState
from coven_rush.content.audio.music import live_style

PAUSE_S = 0.04
VOLUME_S = 0.1
"""From silence to full volume: quick to the ear, and too slow to click."""
# Damage wobbles the speed like a record player: a slow wow and a quick flutter.
WOW_HZ, FLUTTER_HZ, FLUTTER_DEPTH = 0.8, 6.5, 0.25
CRACKLE_HZ = 2200
CRACKLE_LEVEL = 1.1
# A drop brings the music close within its breath, where the change cannot be heard.
COME_CLOSE_S = 0.1
POWER_DOWN_HZ = 350
# Cuts the inaudible bass of slowed music, which as it stops would become a DC offset.
RUMBLE_HZ = 20


class ListenerFilter:
    def __init__(self, state: MusicState) -> None:
        """Starts at the state's own values, so that a resumed night does not swoop in."""
        self._live = live_style()
        self._smoothed = {
            name: SmoothedValue(target) for name, (target, _) in self._targets(state).items()
        }
        self._current: dict[str, Samples] = {}
        self._frames = 0
        self._rng = np.random.default_rng(0)
        self._low_pass, self._high_pass = Filter("low"), Filter("high")
        self._crackle = Filter("band")
        self._limiter = Limiter()

    @property
    def power(self) -> float:
        return self._smoothed["power"].value

    def update(self, state: MusicState, frames: int) -> Samples:
        """Eases one block toward the state, and returns the playback speed for each frame."""
        targets = self._targets(state)
        if state.paused:
            targets["power"] = self.power, state.wind_down_s
        now = self._current = {
            name: self._smoothed[name].move_toward(target, frames, ramp_s)
            for name, (target, ramp_s) in targets.items()
        }
        for name in ("far", "damage"):
            now[name] = now[name] * (1 - now["close"])
        speeds = np.ones(frames, np.float32) * (now["playing"] > 0)
        speeds *= _lerp(self._live.slowed_speed, now["slowed"]) * now["power"]
        if now["damage"].any():
            turns = (self._frames + np.arange(frames)) * (tau / SAMPLE_RATE)
            warp = np.sin(turns * WOW_HZ) + FLUTTER_DEPTH * np.sin(turns * FLUTTER_HZ)
            speeds *= 1 + warp * now["damage"] * self._live.wobble
        self._frames += frames
        return speeds

    def process(self, block: Samples) -> Samples:
        """Filters the block that was resampled at the speeds from the last `update`."""
        live, now = self._live, self._current
        if now["damage"].any():
            block = block + self._crackles(now["damage"], block.shape[-1])
        cutoffs = [
            (live.far_hertz, now["far"]),
            (live.knockout_hertz, now["knocked_out"]),
            (live.choosing_hertz, now["choosing"]),
            (POWER_DOWN_HZ, 1 - now["power"]),
        ]
        octaves = reduce(
            np.minimum, (fraction * log2(hertz / HIGHEST_HZ) for hertz, fraction in cutoffs)
        )
        block = self._high_pass(self._low_pass(block, HIGHEST_HZ * np.exp2(octaves)), RUMBLE_HZ)
        gain = _lerp(live.far_gain, now["far"]) * _lerp(live.knockout_gain, now["knocked_out"])
        gain = gain * _lerp(live.choosing_gain, now["choosing"])
        fade_gain = np.sin(now["power"] * (np.pi / 2)) * now["playing"] * now["volume"]
        output: Samples = self._limiter(block * gain) * fade_gain
        return output

    def _targets(self, state: MusicState) -> dict[str, tuple[float, float]]:
        """For each smoothed value: its target, and the seconds that it takes from 0 to 1."""
        live = self._live
        over = state.ending is Ending.PARTY_OVER
        beyond = (state.distance_m - live.near_m) / max(live.far_m - live.near_m, 1)
        return {
            "far": (_clamp01(beyond), live.ease_s),
            "damage": (_clamp01(state.damage), live.ease_s),
            "knocked_out": (state.knocked_out, live.ease_s),
            "slowed": (state.slowed, live.ease_s),
            "choosing": (state.choosing, live.ease_s),
            "close": (1.0, COME_CLOSE_S) if state.drop else (0.0, live.after_dance_s),
            "power": (not over, state.wind_down_s),
            "playing": (not state.paused, PAUSE_S),
            "volume": (_clamp01(state.volume), VOLUME_S),
        }

    def _crackles(self, damage: Samples, frames: int) -> Samples:
        chance = damage * (self._live.crackles_per_s / SAMPLE_RATE)
        impulses = self._rng.random(frames) < chance
        # Cubed, for many small ticks and the odd loud pop.
        sizes = self._rng.uniform(-1, 1, frames) ** 3 * CRACKLE_LEVEL
        return self._crackle((impulses * sizes).astype(np.float32), CRACKLE_HZ) * damage**0.5


def _clamp01(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def _lerp(end: float, fraction: Samples) -> Samples:
    """From 1 to `end`."""
    return 1 + np.float32(end - 1) * fraction

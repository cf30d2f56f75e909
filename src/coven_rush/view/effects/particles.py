"""Draws bursts of particles. A particle's position follows from its age, so none is simulated."""

from functools import cache
from math import cos, sin, sqrt, tau
from typing import Final

import numpy as np

from coven_rush.content.art.particle_bursts import Burst
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.easing import ease_out_cubic
from coven_rush.view.scene_builder import SceneBuilder

MAX_EMITTED: Final = 1024
SPARE_PARTICLES: Final = 24
"""A burst has this many more particles than it shows, so that each emission can differ."""
FADE_OUT_FRACTION: Final = 0.25
NEARER_M: Final = 8.0
CULL_MARGIN_M: Final = 4.0
"""Allows for a particle's sprite."""


class Particle:
    def __init__(self, burst: Burst, index: int, rolls: list[float]) -> None:
        """`rolls` are four random numbers from 0 to 1."""
        reach, rise, life, phase = rolls
        self.life_s: float = burst.life_s * (0.6 + 0.4 * life)
        self.phase_s: float = phase * burst.life_s
        self.angle = index * GOLDEN_ANGLE
        self.outward_m: float = (burst.spread_m - burst.start_m) * sqrt(reach)
        self.rise_m: float = burst.rise_m * (0.3 + 0.7 * rise)
        self.fall_m: float = burst.fall_m * (0.6 + 0.4 * rise)
        self.tint = rgb(burst.colours[index % len(burst.colours)])


class BurstParticles:
    """A burst's particles, which are the same every time."""

    def __init__(self, burst: Burst) -> None:
        self.count: int = burst.count
        self.life_s: float = burst.life_s
        rolls = np.random.default_rng(0).random((4, burst.count + SPARE_PARTICLES)).T.tolist()
        self._particles = [Particle(burst, index, own) for index, own in enumerate(rolls)]
        self._icon: str = burst.icon
        self._frames: int = burst.frames
        self._fade_in_s: float = burst.fade_in_s
        self._height_m: float = burst.height_m
        self._start_m: float = burst.start_m
        self._spin: float = burst.twirls * tau
        self._radius_m: float = max(burst.start_m, burst.spread_m) + burst.fall_m * 2
        self._top_m: float = burst.height_m + burst.rise_m

    def draw_at_age(self, scene: SceneBuilder, place: Place, age_s: float, first: int = 0) -> None:
        if 0 <= age_s < self.life_s and self._is_in_view(scene, place):
            for particle in self._particles[first : first + self.count]:
                if age_s < particle.life_s:
                    self._draw_particle(scene, particle, place, age_s)

    def draw_looping(
        self, scene: SceneBuilder, place: Place, seconds: float, fraction: float = 1.0
    ) -> None:
        """A fraction of the particles, each reborn as it dies."""
        count = round(self.count * min(fraction, 1.0))
        if count > 0 and self._is_in_view(scene, place):
            for particle in self._particles[:count]:
                age_s = (seconds + particle.phase_s) % particle.life_s
                self._draw_particle(scene, particle, place, age_s)

    def _is_in_view(self, scene: SceneBuilder, place: Place) -> bool:
        x, y, z = place
        return scene.can_see(x, y, self._radius_m + CULL_MARGIN_M, z + self._top_m + CULL_MARGIN_M)

    def _draw_particle(
        self, scene: SceneBuilder, particle: Particle, place: Place, age_s: float
    ) -> None:
        progress = age_s / particle.life_s
        eased, angle = ease_out_cubic(progress), particle.angle + self._spin * progress
        out = self._start_m + particle.outward_m * eased
        up = self._height_m + particle.rise_m * eased - particle.fall_m * progress * progress
        fading = min((1 - progress) / FADE_OUT_FRACTION, age_s / self._fade_in_s)
        scene.overlays.add(
            scene.icon(self._icon, int(progress * self._frames)),
            (place[0] + cos(angle) * out, place[1] + sin(angle) * out, place[2] + up),
            tint=particle.tint,
            opacity=min(fading, 1.0),
            nearer=scene.over_leaves(NEARER_M),
        )


@cache
def particles_of(burst: Burst) -> BurstParticles:
    return BurstParticles(burst)


class Emission:
    def __init__(self, particles: BurstParticles, place: Place, born_s: float, first: int) -> None:
        self.particles = particles
        self.place = place
        self.born_s = born_s
        self.first = first


class ParticleEmitter:
    """Remembers the bursts that events have set off, until their particles expire."""

    def __init__(self) -> None:
        self._emissions: list[Emission] = []
        self._emit_count = 0

    def emit(self, burst: Burst, place: Place, seconds: float) -> None:
        self._emit_count += 1
        first = self._emit_count * 7 % SPARE_PARTICLES
        self._emissions.append(Emission(particles_of(burst), place, seconds, first))

    def remove_expired(self, seconds: float) -> None:
        """Past the limit, the oldest are dropped too."""
        kept, count = [], 0
        for emission in reversed(self._emissions):
            if seconds - emission.born_s < emission.particles.life_s and count < MAX_EMITTED:
                kept.append(emission)
                count += emission.particles.count
        self._emissions = kept[::-1]

    def draw(self, scene: SceneBuilder, seconds: float) -> None:
        for each in self._emissions:
            each.particles.draw_at_age(scene, each.place, seconds - each.born_s, each.first)

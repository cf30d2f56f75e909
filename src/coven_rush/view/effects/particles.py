"""Draws all particles as one batch. Each particle's position follows from its age."""

from math import tau

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.art.particle_bursts import Burst
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, concat_batches, points, sprite_batch
from coven_rush.view.scene_builder import SceneBuilder

MAX_EMITTED = 1024
STRIP_FRAMES = 16
EXTRA_PARTICLES = 24
"""A burst's template has this many spare particles, so that each emission can differ."""
FADE_OUT_FRACTION = 0.25
NEARER_M = 8.0

_TIMES = ("born_s", "life_s", "fade_in_s", "phase")
_FLIGHT = ("angle", "spin", "inner", "outward", "rise", "fall")
PARTICLE = np.dtype(
    [
        *((name, "f8") for name in _TIMES + _FLIGHT),
        ("start", "f8", 3),
        ("tint", "f8", 3),
        ("strip", "i8"),
    ]
)


class ParticleSystem:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self._sprites = sprites
        self._templates: dict[Burst, Batch] = {}
        self._strips = np.zeros(0, np.intp)
        self._emit_count = 0
        self._emitted: list[Batch] = []
        self.immediate: list[Batch] = []
        """Particles for the next `draw` alone. Their `born_s` is relative to that call's time."""

    def emit(self, burst: Burst, place: ArrayLike, seconds: float) -> None:
        """Starts a burst, whose particles are then drawn until they expire."""
        self._emit_count += 1
        particles = self._instantiate(burst, place, first=self._emit_count * 7 % EXTRA_PARTICLES)
        particles["born_s"] = seconds
        self._emitted.append(particles)

    def draw_at_age(self, burst: Burst, place: ArrayLike, age_s: float) -> None:
        """For the next `draw` only: a burst as it is at some age."""
        if 0 <= age_s < burst.life_s:
            particles = self._instantiate(burst, place)
            particles["born_s"] = -age_s
            self.immediate.append(particles)

    def draw_looping(
        self,
        burst: Burst,
        place: ArrayLike,
        seconds: float,
        fraction: float = 1.0,
        ahead_s: float = 0.0,
    ) -> None:
        """For the next `draw` only: a fraction of a burst's particles, each reborn as it dies.

        `ahead_s` puts it out of step with other copies of the same burst.
        """
        if count := round(burst.count * min(fraction, 1.0)):
            particles = self._instantiate(burst, place)[:count]
            age_s = (seconds + ahead_s + particles["phase"]) % particles["life_s"]
            particles["born_s"] = -age_s
            self.immediate.append(particles)

    def remove_expired(self, seconds: float) -> None:
        if self._emitted:
            alive = _alive(concat_batches(self._emitted, PARTICLE), seconds)
            # Past the limit, the oldest particles are dropped.
            self._emitted = [alive[-MAX_EMITTED:]] if len(alive) else []

    def draw(self, scene: SceneBuilder, seconds: float) -> None:
        immediate, self.immediate = concat_batches(self.immediate, PARTICLE), []
        if not (self._emitted or len(immediate)):
            return
        immediate["born_s"] += seconds
        particles = _alive(concat_batches([*self._emitted, immediate], PARTICLE), seconds)
        age_s = seconds - particles["born_s"]
        progress = age_s / particles["life_s"]
        remaining = 1 - progress
        eased = 1 - remaining * remaining * remaining
        angle = particles["angle"] + particles["spin"] * progress
        out = particles["inner"] + particles["outward"] * eased
        up = particles["rise"] * eased - particles["fall"] * progress * progress
        scene.overlays.append(
            sprite_batch(
                self._strips[particles["strip"] + (progress * STRIP_FRAMES).astype(np.intp)],
                particles["start"] + points(np.cos(angle) * out, np.sin(angle) * out, up),
                tint=particles["tint"],
                opacity=np.minimum(
                    remaining / FADE_OUT_FRACTION, age_s / particles["fade_in_s"]
                ).clip(0, 1),
                nearer=ON_TOP if scene.aloft else NEARER_M,
            )
        )

    def _instantiate(self, burst: Burst, place: ArrayLike, first: int = 0) -> Batch:
        if (template := self._templates.get(burst)) is None:
            template = self._templates[burst] = self._make_template(burst)
        particles = concat_batches([template[first : first + burst.count]], PARTICLE)
        particles["start"] += place
        return particles

    def _make_template(self, burst: Burst) -> Batch:
        template = np.zeros(burst.count + EXTRA_PARTICLES, PARTICLE)
        reach, rise, life, phase = np.random.default_rng(0).random((4, len(template)))
        palette = np.array([rgb(colour) for colour in burst.colours])
        template["life_s"] = burst.life_s * (0.6 + 0.4 * life)
        template["fade_in_s"] = burst.fade_in_s
        template["phase"] = phase * burst.life_s
        template["start"] = (0.0, 0.0, burst.height_m)
        template["angle"], template["spin"] = (
            np.arange(len(template)) * GOLDEN_ANGLE,
            burst.twirls * tau,
        )
        template["inner"] = burst.start_m
        template["outward"] = (burst.spread_m - burst.start_m) * np.sqrt(reach)
        template["rise"] = burst.rise_m * (0.3 + 0.7 * rise)
        template["fall"] = burst.fall_m * (0.6 + 0.4 * rise)
        template["tint"] = palette[np.arange(len(template)) % len(palette)]
        template["strip"] = len(self._strips)
        frames = self._sprites.pose_ids(sheet_keys.ICONS, burst.icon, burst.frames)
        stretched = frames[np.arange(STRIP_FRAMES) * burst.frames // STRIP_FRAMES]
        self._strips = np.append(self._strips, stretched)
        return template


def _alive(particles: Batch, seconds: float) -> Batch:
    return particles.compress(seconds - particles["born_s"] < particles["life_s"])

"""The effects that events set off: particles, rings, shafts of light, flashes and camera shake."""

from functools import cache
from math import cos, dist, hypot, inf, sin
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.content.art.particle_bursts import Burst, bursts
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import light_batch, pairs
from coven_rush.rules.events import Event
from coven_rush.rules.state.witch import Witch
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.events_for_witch import concerns
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_light_shaft, draw_ripple
from coven_rush.view.scene_builder import SceneBuilder

CULL_DISTANCE_M = 220.0
SMALL_CULL_DISTANCE_M = 90.0
"""Used on the ground for a burst with no ring, which cannot be seen from farther off."""
SHAKE_RANGE_M = 45.0
SHAKE_S = 0.3
SHAKE_RADIANS_PER_S = (83, 61)
"""East and north. They share no factor, so the camera never retraces its way."""
TRAIL_GAP_M = 0.8
TRAIL_MPS = 8.0
MAX_TRAIL_M = 6.0
FLASH = 1.4
REDUCED_FLASH = 0.45
FLASH_GAP_S = 0.5
"""A burst that comes sooner after a flash has none, so that a melee never strobes."""
SHAFT_PX = 14.0

WorldPosition = tuple[float, float, float]


class ActiveBurst(NamedTuple):
    burst: Burst
    place: WorldPosition
    started_s: float
    flashes: bool
    shake_m: float


class EventEffects:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self.particles = ParticleSystem(sprites)
        self._active: list[ActiveBurst] = []
        self._flashed_s = -inf
        self._last_trails: dict[int, WorldPosition] = {}
        """Where each witch last left a trail, by her id."""

    def handle_events(self, events: list[Event], frame: FrameContext) -> None:
        for event in events:
            if burst := bursts().get(event.kind.value):
                reach = CULL_DISTANCE_M if frame.altitude or burst.ring_m else SMALL_CULL_DISTANCE_M
                if frame.witch.distance_to(event.x, event.y) > reach:
                    continue
                if burst.as_wide_as_the_blow:
                    weapon = frame.game.creatures[event.subject].breed.weapon
                    burst = _scaled_burst(burst, weapon.radius)
                shakes = concerns(frame.game, frame.witch, event)
                self._trigger(burst, (event.x, event.y, 0.0), frame, shakes=shakes)
        self.particles.remove_expired(frame.seconds)
        self._active = [
            active
            for active in self._active
            if frame.seconds - active.started_s < active.burst.life_s
        ]

    def update_trail(
        self, frame: FrameContext, witch: Witch, broom: Floats, *, swooping: bool
    ) -> None:
        x, y, z = broom.tolist()
        last = self._last_trails.get(witch.id, (0.0, 0.0, 0.0))
        flown = dist((x, y, z), last)
        fast = swooping or hypot(witch.velocity_x, witch.velocity_y) > TRAIL_MPS
        if fast and TRAIL_GAP_M < flown < MAX_TRAIL_M:
            self.particles.emit(bursts()["broom_trail"], last, frame.seconds)
        if not fast or flown > TRAIL_GAP_M:
            self._last_trails[witch.id] = (x, y, z)

    def shake(self, frame: FrameContext) -> Floats:
        """The camera's offset east and north, in metres."""
        strength = 0.0
        for _, (x, y, _), started_s, _, shake_m in self._active:
            if shake_m and frame.witch.distance_to(x, y) < SHAKE_RANGE_M:
                strength = max(strength, shake_m * (1 - (frame.seconds - started_s) / SHAKE_S))
        east, north = (frame.seconds * rate for rate in SHAKE_RADIANS_PER_S)
        return pairs(sin(east) * strength, cos(north) * strength)

    def draw(self, scene: SceneBuilder, frame: FrameContext) -> None:
        self.particles.draw(scene, frame.seconds)
        flash = REDUCED_FLASH if frame.settings.display.reduced_flashing else FLASH
        for burst, place, started_s, flashes, _ in self._active:
            progress, colour = (frame.seconds - started_s) / burst.life_s, rgb(burst.colours[0])
            if burst.ring_m:
                draw_ripple(scene, place, burst.ring_m, colour, progress)
            if burst.pillar_m and progress < 0.5:
                height_m = burst.pillar_m * min(1.0, 0.3 + progress * 8)
                draw_light_shaft(scene, place, height_m, colour, SHAFT_PX * (1 - 2 * progress))
            if flashes:
                lamp = np.add(place, (0.0, 0.0, burst.height_m))
                glow = scale_colour(light_colour(burst.colours[0]), flash * (1 - progress))
                scene.lights.append(light_batch(lamp, glow, burst.light_m))

    def _trigger(
        self, burst: Burst, place: WorldPosition, frame: FrameContext, *, shakes: bool
    ) -> None:
        flashes = burst.light_m > 0 and frame.seconds - self._flashed_s >= FLASH_GAP_S
        if flashes:
            self._flashed_s = frame.seconds
        if flashes or burst.ring_m or burst.pillar_m or burst.shake_m:
            self._active.append(
                ActiveBurst(burst, place, frame.seconds, flashes, burst.shake_m * shakes)
            )
        self.particles.emit(burst, place, frame.seconds)
        for child in burst.also:
            self._trigger(child, place, frame, shakes=shakes)


@cache
def _scaled_burst(burst: Burst, radius: float) -> Burst:
    return replace(
        burst,
        count=round(burst.count * radius),
        spread_m=burst.spread_m * radius,
        ring_m=burst.ring_m * radius,
        light_m=burst.light_m * radius,
        shake_m=burst.shake_m * radius,
    )

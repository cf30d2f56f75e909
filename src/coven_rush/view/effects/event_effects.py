"""Passing effects: particles, rings, shafts and flashes of light, and shakes of the camera."""

from functools import cache
from math import cos, dist, hypot, inf, sin
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.content.art.event_effects import Burst, bursts
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import lights, pairs
from coven_rush.rules.events import Event
from coven_rush.rules.state.witch import Witch
from coven_rush.view.effects.particles import Particles
from coven_rush.view.event_owners import concerns
from coven_rush.view.frame_context import Moment
from coven_rush.view.lamplight import as_light
from coven_rush.view.primitives import draw_ripple, draw_shaft
from coven_rush.view.scene_builder import Stage

NOTICED_M = 220.0
SMALL_NOTICED_M = 90.0
"""On the ground, for a burst with no ring: nothing farther off can be in the picture."""
FELT_M = 45.0
SHAKE_S = 0.3
SHAKE_RADIANS_PER_S = (83, 61)
"""East and north. They share no factor, so the camera never retraces its way."""
TRAIL_GAP_M = 0.8
TRAIL_MPS = 8.0
LONGEST_TRAIL_M = 6.0
FLASH = 1.4
CALM_FLASH = 0.45
FLASH_GAP_S = 0.5
"""A burst that comes sooner after a flash has none, so that a melee never strobes."""
SHAFT_PX = 14.0

Place = tuple[float, float, float]


class Flare(NamedTuple):
    burst: Burst
    place: Place
    born_s: float
    flashes: bool
    shake_m: float


class Effects:
    def __init__(self, book: SpriteBook) -> None:
        self.particles = Particles(book)
        self._flares: list[Flare] = []
        self._flashed_s = -inf
        self._last_trails: dict[int, Place] = {}
        """By witch."""

    def notice(self, events: list[Event], moment: Moment) -> None:
        for event in events:
            if burst := bursts().get(event.kind.value):
                reach = NOTICED_M if moment.altitude or burst.ring_m else SMALL_NOTICED_M
                if moment.witch.distance_to(event.x, event.y) > reach:
                    continue
                if burst.as_wide_as_the_blow:
                    weapon = moment.game.creatures[event.subject].breed.weapon
                    burst = _widened(burst, weapon.radius)
                shakes = concerns(moment.game, moment.witch, event)
                self._set_off(burst, (event.x, event.y, 0.0), moment, shakes=shakes)
        self.particles.forget_spent(moment.seconds)
        self._flares = [
            flare for flare in self._flares if moment.seconds - flare.born_s < flare.burst.life_s
        ]

    def trail(self, moment: Moment, witch: Witch, broom: Floats, *, swooping: bool) -> None:
        x, y, z = broom.tolist()
        last = self._last_trails.get(witch.id, (0.0, 0.0, 0.0))
        flown = dist((x, y, z), last)
        fast = swooping or hypot(witch.velocity_x, witch.velocity_y) > TRAIL_MPS
        if fast and TRAIL_GAP_M < flown < LONGEST_TRAIL_M:
            self.particles.throw(bursts()["broom_trail"], last, moment.seconds)
        if not fast or flown > TRAIL_GAP_M:
            self._last_trails[witch.id] = (x, y, z)

    def shake(self, moment: Moment) -> Floats:
        """How far the camera is thrown, in metres."""
        strength = 0.0
        for _, (x, y, _), born_s, _, shake_m in self._flares:
            if shake_m and moment.witch.distance_to(x, y) < FELT_M:
                strength = max(strength, shake_m * (1 - (moment.seconds - born_s) / SHAKE_S))
        east, north = (moment.seconds * pace for pace in SHAKE_RADIANS_PER_S)
        return pairs(sin(east) * strength, cos(north) * strength)

    def draw(self, stage: Stage, moment: Moment) -> None:
        self.particles.draw(stage, moment.seconds)
        flash = CALM_FLASH if moment.settings.display.reduced_flashing else FLASH
        for burst, place, born_s, flashes, _ in self._flares:
            spent, colour = (moment.seconds - born_s) / burst.life_s, rgb(burst.colours[0])
            if burst.ring_m:
                draw_ripple(stage, place, burst.ring_m, colour, spent)
            if burst.pillar_m and spent < 0.5:
                height_m = burst.pillar_m * min(1.0, 0.3 + spent * 8)
                draw_shaft(stage, place, height_m, colour, SHAFT_PX * (1 - 2 * spent))
            if flashes:
                lamp = np.add(place, (0.0, 0.0, burst.height_m))
                glow = scaled(as_light(burst.colours[0]), flash * (1 - spent))
                stage.lights.append(lights(lamp, glow, burst.light_m))

    def _set_off(self, burst: Burst, place: Place, moment: Moment, *, shakes: bool) -> None:
        flashes = burst.light_m > 0 and moment.seconds - self._flashed_s >= FLASH_GAP_S
        if flashes:
            self._flashed_s = moment.seconds
        if flashes or burst.ring_m or burst.pillar_m or burst.shake_m:
            self._flares.append(
                Flare(burst, place, moment.seconds, flashes, burst.shake_m * shakes)
            )
        self.particles.throw(burst, place, moment.seconds)
        for more in burst.also:
            self._set_off(more, place, moment, shakes=shakes)


@cache
def _widened(burst: Burst, radius: float) -> Burst:
    return replace(
        burst,
        count=round(burst.count * radius),
        spread_m=burst.spread_m * radius,
        ring_m=burst.ring_m * radius,
        light_m=burst.light_m * radius,
        shake_m=burst.shake_m * radius,
    )

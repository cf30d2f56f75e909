"""The effects that events set off: particles, rings, shafts of light, flashes and camera shake."""

from functools import cache
from math import cos, inf, sin
from typing import Final, get_args

from msgspec.structs import replace

from coven_rush.content.art.attack_looks import AttackEventName
from coven_rush.content.art.particle_bursts import Burst, bursts
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Pair, Place
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.game import Game
from coven_rush.view.creatures.attack_look_lookup import look_of
from coven_rush.view.effects.particles import ParticleEmitter
from coven_rush.view.events_for_witch import concerns
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_light_shaft, draw_ripple, raised
from coven_rush.view.scene_builder import SceneBuilder

CULL_DISTANCE_M: Final = 220.0
SMALL_CULL_DISTANCE_M: Final = 90.0
"""Used on the ground for a burst with no ring, which cannot be seen from farther off."""
SHAKE_RANGE_M: Final = 45.0
SHAKE_S: Final = 0.3
# These share no factor, so the camera never retraces its way.
SHAKE_EAST_RADIANS_PER_S: Final = 83
SHAKE_NORTH_RADIANS_PER_S: Final = 61
FLASH: Final = 1.4
REDUCED_FLASH: Final = 0.45
FLASH_GAP_S: Final = 0.5
"""A burst that comes sooner after a flash has none, so that a melee never strobes."""
SHAFT_PX: Final = 14.0
ATTACK_EVENTS: Final = frozenset(EventKind(name) for name in get_args(AttackEventName))


class ActiveBurst:
    def __init__(self, burst: Burst, event: Event, started_s: float, *, flashes: bool) -> None:
        self.burst = burst
        self.event = event
        self.place: Place = (event.x, event.y, 0.0)
        self.started_s = started_s
        self.flashes = flashes


class EventEffects:
    def __init__(self) -> None:
        self.particles = ParticleEmitter()
        self._active: list[ActiveBurst] = []
        self._flashed_s = -inf
        self._shown_s: dict[tuple[EventKind, int], float] = {}

    def handle_events(self, events: list[Event], frame: FrameContext) -> None:
        for event in events:
            burst = _burst_of(frame.game, event)
            if burst is None or not _is_near_a_witch(frame.game, burst, event):
                continue
            if burst.gap_s and self._too_soon(burst, event, frame.seconds):
                continue
            if burst.as_wide_as_the_blow:
                weapon = frame.game.creatures[event.subject].breed.weapon
                burst = _scaled_burst(burst, weapon.radius)
            self._trigger(burst, event, frame.seconds)
        self.particles.remove_expired(frame.seconds)
        self._active = [
            active
            for active in self._active
            if frame.seconds - active.started_s < active.burst.life_s
        ]

    def shake(self, frame: FrameContext) -> Pair:
        """How far this witch's camera is shaken east and north, in metres."""
        strength = 0.0
        for active in self._active:
            event, shake_m = active.event, active.burst.shake_m
            near = frame.witch.distance_to(event.x, event.y) < SHAKE_RANGE_M
            if shake_m and near and concerns(frame.game, frame.witch, event):
                fading = 1 - (frame.seconds - active.started_s) / SHAKE_S
                strength = max(strength, shake_m * fading)
        return (
            sin(frame.seconds * SHAKE_EAST_RADIANS_PER_S) * strength,
            cos(frame.seconds * SHAKE_NORTH_RADIANS_PER_S) * strength,
        )

    def draw(self, scene: SceneBuilder, frame: FrameContext) -> None:
        self.particles.draw(scene, frame.seconds)
        flash = REDUCED_FLASH if frame.settings.display.reduced_flashing else FLASH
        for active in self._active:
            burst, place = active.burst, active.place
            progress = (frame.seconds - active.started_s) / burst.life_s
            if burst.ring_m and scene.can_see(place[0], place[1], burst.ring_m + 1):
                draw_ripple(scene, place, burst.ring_m, rgb(burst.colours[0]), progress)
            if burst.pillar_m and progress < 0.5:
                height_m = burst.pillar_m * min(1.0, 0.3 + progress * 8)
                width_px = SHAFT_PX * (1 - 2 * progress)
                draw_light_shaft(scene, place, height_m, rgb(burst.colours[0]), width_px)
            if active.flashes:
                glow = scale_colour(light_colour(burst.colours[0]), flash * (1 - progress))
                scene.lights.add(raised(place, burst.height_m), glow, burst.light_m)

    def _too_soon(self, burst: Burst, event: Event, seconds: float) -> bool:
        """Whether its subject has only just shown this burst. If not, its gap starts now."""
        key = (event.kind, event.subject)
        if 0.0 <= seconds - self._shown_s.get(key, -inf) < burst.gap_s:
            return True
        self._shown_s[key] = seconds
        return False

    def _trigger(self, burst: Burst, event: Event, seconds: float) -> None:
        flashes = burst.light_m > 0 and seconds - self._flashed_s >= FLASH_GAP_S
        if flashes:
            self._flashed_s = seconds
        if flashes or burst.ring_m or burst.pillar_m or burst.shake_m:
            self._active.append(ActiveBurst(burst, event, seconds, flashes=flashes))
        self.particles.emit(burst, (event.x, event.y, 0.0), seconds)
        for child in burst.also:
            self._trigger(child, event, seconds)


def _burst_of(game: Game, event: Event) -> Burst | None:
    if event.kind is EventKind.PATTERN_STRUCK:
        return _landing_burst(game, event)
    if event.kind in ATTACK_EVENTS:
        for name, burst in look_of(game, game.creatures[event.subject]).bursts.items():
            if name == event.kind.value:
                return burst
    return bursts().get(event.kind)


def _landing_burst(game: Game, event: Event) -> Burst | None:
    """Only a headliner's discs that stay where they were marked have one."""
    pattern = game.headliner_of(game.creatures[event.subject]).act.patterns[event.detail]
    burst = bursts().get(f"landing_{pattern.look}")
    if burst is None or pattern.shape != "disc" or pattern.speed_mps > 0:
        return None
    return _scaled_burst(burst, pattern.radius_m)


def _is_near_a_witch(game: Game, burst: Burst, event: Event) -> bool:
    for witch in game.witches:
        reach = CULL_DISTANCE_M if witch.altitude or burst.ring_m else SMALL_CULL_DISTANCE_M
        if witch.distance_to(event.x, event.y) <= reach:
            return True
    return False


@cache
def _scaled_burst(burst: Burst, radius: float) -> Burst:
    return replace(
        burst,
        count=round(burst.count * radius),
        spread_m=burst.spread_m * radius,
        ring_m=burst.ring_m * radius,
        light_m=burst.light_m * radius,
        shake_m=burst.shake_m * radius,
        also=tuple(
            _scaled_burst(child, radius) if child.as_wide_as_the_blow else child
            for child in burst.also
        ),
    )

"""Passing effects: particles, rings, flashes of light and shakes of the camera."""

from math import cos, hypot, sin, tau
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from coven_rush.content.bursts import Burst, bursts
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import ON_TOP, lights, pairs, points, sprites
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.colour import rgb, scaled
from coven_rush.drawing.sprite import Floats
from coven_rush.rules.events import Event
from coven_rush.view.figures import circles, threads
from coven_rush.view.moment import Moment
from coven_rush.view.stage import Stage

MOST_PARTICLES = 1024
LONGEST_STRIP = 16
NOTICED_M = 220.0
FELT_M = 45.0
SHAKE_S = 0.3
TRAIL_GAP_M = 0.8
TRAIL_MPS = 8.0

PARTICLE = np.dtype(
    [
        ("born_s", "f8"),
        ("life_s", "f8"),
        ("start", "f8", 3),
        ("travel", "f8", 3),
        ("tint", "f8", 3),
        ("strip", "i8", LONGEST_STRIP),
    ]
)


class Flare(NamedTuple):
    burst: Burst
    place: Floats
    born_s: float


class Effects:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._dice = np.random.default_rng(0)
        # A ring buffer: in a crush, the oldest particles give way.
        self._particles = np.zeros(MOST_PARTICLES, PARTICLE)
        self._made = 0
        self._flares: list[Flare] = []
        self._last_trail = np.zeros(3)

    def notice(self, events: list[Event], moment: Moment) -> None:
        for event in events:
            burst = bursts().get(event.kind.value)
            if burst and moment.witch.distance_to(event.x, event.y) < NOTICED_M:
                if burst.as_wide_as_the_blow:
                    burst = _widened(
                        burst, moment.game.creatures[event.subject].breed.weapon.radius
                    )
                self._set_off(burst, points(event.x, event.y), moment.seconds)
        self._flares = [
            flare for flare in self._flares if moment.seconds - flare.born_s < flare.burst.life_s
        ]

    def trail(self, moment: Moment, broom: Floats) -> None:
        speed = hypot(moment.witch.velocity_x, moment.witch.velocity_y)
        if speed > TRAIL_MPS and np.linalg.norm(broom - self._last_trail) > TRAIL_GAP_M:
            self._set_off(bursts()["broom_trail"], (broom + self._last_trail) / 2, moment.seconds)
            self._last_trail = broom
        elif speed <= TRAIL_MPS:
            self._last_trail = broom

    def shake(self, moment: Moment) -> Floats:
        """How far the camera is thrown, in metres."""
        strength = 0.0
        for burst, place, born_s in self._flares:
            if moment.witch.distance_to(place[0], place[1]) < FELT_M:
                strength = max(strength, burst.shake_m * (1 - (moment.seconds - born_s) / SHAKE_S))
        return pairs(sin(moment.seconds * 83) * strength, cos(moment.seconds * 61) * strength)

    def draw(self, stage: Stage, moment: Moment) -> None:
        age_s = moment.seconds - self._particles["born_s"]
        alive = age_s < self._particles["life_s"]
        particles = self._particles[alive]
        share = age_s[alive] / particles["life_s"]
        place = particles["start"] + particles["travel"] * _slowing(share)[:, None]
        frames = particles["strip"][np.arange(len(share)), (share * LONGEST_STRIP).astype(np.intp)]
        opacity = np.minimum(1.0, (1 - share) * 4)
        nearer = ON_TOP if stage.aloft else 8.0
        tint = particles["tint"]
        stage.overlays.append(sprites(frames, place, tint=tint, opacity=opacity, nearer=nearer))

        for burst, middle, born_s in self._flares:
            spent, colour = (moment.seconds - born_s) / burst.life_s, rgb(burst.colours[0])
            if burst.ring_m:
                ring = circles(middle[None], burst.ring_m * _slowing(np.array(spent)), sides=40)
                nearer = ON_TOP * stage.aloft
                stage.strokes.append(threads(ring, colour, opacity=1 - spent, nearer=nearer))
            if burst.light_m:
                lamp = middle + np.array([0, 0, burst.height_m])
                stage.lights.append(lights(lamp, scaled(colour, 1.4 * (1 - spent)), burst.light_m))

    def _set_off(self, burst: Burst, place: Floats, seconds: float) -> None:
        if burst.ring_m or burst.light_m or burst.shake_m:
            self._flares.append(Flare(burst, place, seconds))
        slots = (self._made + np.arange(burst.count)) % MOST_PARTICLES
        self._made += burst.count
        turn, reach, rise, life = self._dice.random((4, burst.count))
        reach = burst.spread_m * np.sqrt(reach)
        palette = np.array([rgb(colour) for colour in burst.colours])
        strip = self._book.strip(sheets.ICONS, burst.icon, burst.frames)

        particles = self._particles
        particles["born_s"][slots] = seconds
        particles["life_s"][slots] = burst.life_s * (0.6 + 0.4 * life)
        particles["start"][slots] = place + np.array([0, 0, burst.height_m])
        lift = burst.rise_m * (0.3 + 0.7 * rise)
        particles["travel"][slots] = points(
            np.cos(turn * tau) * reach, np.sin(turn * tau) * reach, lift
        )
        particles["tint"][slots] = palette[slots % len(palette)]
        particles["strip"][slots] = strip[np.arange(LONGEST_STRIP) * burst.frames // LONGEST_STRIP]


def _widened(burst: Burst, radius: float) -> Burst:
    return replace(
        burst,
        count=round(burst.count * radius),
        spread_m=burst.spread_m * radius,
        ring_m=burst.ring_m * radius,
        light_m=burst.light_m * radius,
        shake_m=burst.shake_m * radius,
    )


def _slowing(share: Floats) -> Floats:
    return 1 - (1 - share) ** 3

"""Every particle in the picture, as one batch. Each one's place follows from its age."""

from math import tau

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.art.event_effects import Burst
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.golden_angle import GOLDEN_ANGLE
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, joined, points, sprites
from coven_rush.view.scene_builder import Stage

MOST_THROWN = 1024
LONGEST_STRIP = 16
SPARE = 24
"""A burst has this many more particles than it throws at once, so that no two throws are alike."""
FADING_SHARE = 0.25
NEARER_M = 8.0

_TIMES = ("born_s", "life_s", "fade_in_s", "phase")
_FLIGHT = ("turn", "twirl", "inner", "outward", "rise", "fall")
PARTICLE = np.dtype(
    [
        *((name, "f8") for name in _TIMES + _FLIGHT),
        ("start", "f8", 3),
        ("tint", "f8", 3),
        ("strip", "i8"),
    ]
)


class Particles:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._stocks: dict[Burst, Batch] = {}
        self._strips = np.zeros(0, np.intp)
        self._throws = 0
        self._thrown: list[Batch] = []
        self.shown: list[Batch] = []
        """Their births are counted back from the next drawing, whatever clock it keeps."""

    def throw(self, burst: Burst, place: ArrayLike, seconds: float) -> None:
        """Sets a burst off, to play itself out."""
        self._throws += 1
        particles = self._some(burst, place, first=self._throws * 7 % SPARE)
        particles["born_s"] = seconds
        self._thrown.append(particles)

    def show(self, burst: Burst, place: ArrayLike, age_s: float) -> None:
        """For the next drawing only: a burst as it is at some age."""
        if 0 <= age_s < burst.life_s:
            particles = self._some(burst, place)
            particles["born_s"] = -age_s
            self.shown.append(particles)

    def loop(
        self,
        burst: Burst,
        place: ArrayLike,
        seconds: float,
        share: float = 1.0,
        ahead_s: float = 0.0,
    ) -> None:
        """For the next drawing only: a share of a burst's particles, each born again as it dies.

        `ahead_s` puts it out of step with others of its kind.
        """
        if count := round(burst.count * min(share, 1.0)):
            particles = self._some(burst, place)[:count]
            age_s = (seconds + ahead_s + particles["phase"]) % particles["life_s"]
            particles["born_s"] = -age_s
            self.shown.append(particles)

    def forget_spent(self, seconds: float) -> None:
        if self._thrown:
            alive = _alive(joined(self._thrown, PARTICLE), seconds)
            # In a crush, the oldest give way.
            self._thrown = [alive[-MOST_THROWN:]] if len(alive) else []

    def draw(self, stage: Stage, seconds: float) -> None:
        shown, self.shown = joined(self.shown, PARTICLE), []
        if not (self._thrown or len(shown)):
            return
        shown["born_s"] += seconds
        particles = _alive(joined([*self._thrown, shown], PARTICLE), seconds)
        age_s = seconds - particles["born_s"]
        spent = age_s / particles["life_s"]
        left = 1 - spent
        gone = 1 - left * left * left
        turn = particles["turn"] + particles["twirl"] * spent
        out = particles["inner"] + particles["outward"] * gone
        up = particles["rise"] * gone - particles["fall"] * spent * spent
        stage.overlays.append(
            sprites(
                self._strips[particles["strip"] + (spent * LONGEST_STRIP).astype(np.intp)],
                particles["start"] + points(np.cos(turn) * out, np.sin(turn) * out, up),
                tint=particles["tint"],
                opacity=np.minimum(left / FADING_SHARE, age_s / particles["fade_in_s"]).clip(0, 1),
                nearer=ON_TOP if stage.aloft else NEARER_M,
            )
        )

    def _some(self, burst: Burst, place: ArrayLike, first: int = 0) -> Batch:
        if (stock := self._stocks.get(burst)) is None:
            stock = self._stocks[burst] = self._stock_of(burst)
        particles = joined([stock[first : first + burst.count]], PARTICLE)
        particles["start"] += place
        return particles

    def _stock_of(self, burst: Burst) -> Batch:
        stock = np.zeros(burst.count + SPARE, PARTICLE)
        reach, rise, life, phase = np.random.default_rng(0).random((4, len(stock)))
        palette = np.array([rgb(colour) for colour in burst.colours])
        stock["life_s"] = burst.life_s * (0.6 + 0.4 * life)
        stock["fade_in_s"] = burst.fade_in_s
        stock["phase"] = phase * burst.life_s
        stock["start"] = (0.0, 0.0, burst.height_m)
        stock["turn"], stock["twirl"] = np.arange(len(stock)) * GOLDEN_ANGLE, burst.twirls * tau
        stock["inner"] = burst.start_m
        stock["outward"] = (burst.spread_m - burst.start_m) * np.sqrt(reach)
        stock["rise"] = burst.rise_m * (0.3 + 0.7 * rise)
        stock["fall"] = burst.fall_m * (0.6 + 0.4 * rise)
        stock["tint"] = palette[np.arange(len(stock)) % len(palette)]
        stock["strip"] = len(self._strips)
        frames = self._book.strip(sheet_keys.ICONS, burst.icon, burst.frames)
        stretched = frames[np.arange(LONGEST_STRIP) * burst.frames // LONGEST_STRIP]
        self._strips = np.append(self._strips, stretched)
        return stock


def _alive(particles: Batch, seconds: float) -> Batch:
    return particles.compress(seconds - particles["born_s"] < particles["life_s"])

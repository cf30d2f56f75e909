"""The dancefloor's tiles: a waxing moon until wave one, and then patterns on the beat."""

from functools import cache
from math import ceil, cos, tau

import numpy as np

from coven_rush.content.party import Pattern, party
from coven_rush.content.presentation import presentation
from coven_rush.content.props import props
from coven_rush.drawing.batches import WHITE, Stance, lights, points, sprites
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.poses import DANCE_TILE_M
from coven_rush.drawing.sprite import Floats
from coven_rush.view.easing import ramp
from coven_rush.view.figures import draw_ripple
from coven_rush.view.moon import FULL, moon_over
from coven_rush.view.party.show import Show, palette

MOON_SHARE = 0.78
"""Of the tiled floor's radius."""
MOONLIGHT = np.array(rgb("#a8b8f8"))
EARTHSHINE = np.array(rgb("#2c2c6c"))
SEAS = ((-0.3, 0.35, 0.26), (0.3, 0.1, 0.2), (-0.1, -0.4, 0.16))
"""The moon's dark patches: east, north and radius, as shares of the floor's radius."""
SEA_SHADE = 0.72
FLARE_S = 1.5
FLARE_RING_M = 60.0
BEATS_PER_PATTERN = 16
BEATS_TO_CHANGE = 1.0
LIGHT_REACH_M = 27.0
DARKEST_TILE = 0.12


class Dancefloor:
    def __init__(self) -> None:
        radius_m = props().dancefloor.tiled_radius_m
        reach = ceil(radius_m / DANCE_TILE_M)
        east, north = (np.indices((2 * reach + 1,) * 2) - reach).reshape(2, -1) * DANCE_TILE_M
        self._tiles = points(east, north)[np.hypot(east, north) <= radius_m]
        self._x, self._y, _ = self._tiles.T / radius_m
        self._bands = cache(self._bands_of)
        self._face = (np.hypot(self._x, self._y) <= MOON_SHARE) * 1.0
        for x, y, radius in SEAS:
            self._face[np.hypot(self._x - x, self._y - y) < radius] *= SEA_SHADE

    def draw(self, show: Show) -> None:
        stage = show.stage
        base = stage.prop("dancefloor", "base")
        stage.solids.append(sprites(base, (0, 0, 0), stance=Stance.FLAT))
        colours = self._colours(show)
        if show.lights_out_m:
            colours = colours * show.powers_at(self._tiles)[:, None]
        lit = colours.max(axis=1) > DARKEST_TILE
        tile = stage.prop("dancefloor", "tile")
        stage.solids.append(
            sprites(tile, self._tiles[lit], tint=colours[lit], nearer=1.0, stance=Stance.FLAT)
        )
        # Squared, so that the brightest tiles give the light its hue and it is never grey.
        stage.lights.append(lights((0, 0, 3), (colours**2).mean(axis=0) * 3.0, LIGHT_REACH_M))

    def _colours(self, show: Show) -> Floats:
        moment, systems = show.moment, show.moment.game.soundsystems
        if not systems:
            return self._moon(moon_over(moment.game).phase)
        age_s = moment.since(systems[0].rose_at)
        show.particles.show(party().sparkles.flare, (0, 0, 0), moment.seconds, age_s)
        if age_s >= FLARE_S:
            return self._patterns(show)
        # The full moon whitens, and the party bursts out from its middle.
        spent = age_s / FLARE_S
        draw_ripple(show.stage, (0, 0, 0), FLARE_RING_M, WHITE, spent)
        behind_front = spent * 2.6 - 0.6 - np.hypot(self._x, self._y)
        glare = ramp(behind_front, -1.2, -0.2) * (0.4 if show.calm else 1.0)
        moon = self._moon(FULL)
        moon += (1 - moon) * glare[:, None]
        return np.asarray(
            moon + (self._patterns(show) - moon) * ramp(behind_front, 0, 0.6)[:, None]
        )

    def _moon(self, phase: float) -> Floats:
        half_chord = np.sqrt(np.maximum(MOON_SHARE**2 - self._y**2, 0))
        sunlit = ramp(self._x - half_chord * cos(phase * tau), -0.17, 0.0)
        face = EARTHSHINE + (MOONLIGHT - EARTHSHINE) * sunlit[:, None]
        return np.asarray(face * self._face[:, None])

    def _patterns(self, show: Show) -> Floats:
        waves, beat = show.moment.game.waves, show.moment.beat
        reached = [each for each in party().patterns if each.from_wave <= waves]
        reached = reached or [party().patterns[0]]
        turn, into = divmod(beat, BEATS_PER_PATTERN)
        colours = self._pattern(show, reached[int(turn) % len(reached)])
        if into < BEATS_TO_CHANGE:
            last = self._pattern(show, reached[int(turn - 1) % len(reached)])
            return last + (colours - last) * into / BEATS_TO_CHANGE
        return colours

    def _pattern(self, show: Show, pattern: Pattern) -> Floats:
        inks = palette(*presentation().party.tile_colours)
        beats_per_band = pattern.beats_per_band * (2 if show.calm else 1)
        # The bands surge on each beat, and rest between.
        beats, since_beat = divmod(show.moment.beat, 1)
        surge = since_beat if show.calm else 1 - (1 - since_beat) ** 2
        band, across = np.divmod(self._bands(pattern) - (beats + surge) / beats_per_band, 1)
        dimmest = 0.45 if show.calm else 0.1 + 0.15 * show.swing
        brightness = np.minimum(1.0, dimmest + across * (0.95 + 0.35 * show.swing))
        ink = inks[band.astype(np.intp) % len(inks)]
        # A dim tile sinks toward violet, not toward mud.
        return np.asarray(EARTHSHINE + (ink - EARTHSHINE) * brightness[:, None])

    def _bands_of(self, pattern: Pattern) -> Floats:
        """Each tile's place among the bands. The whole part picks a colour."""
        x, y = self._x, self._y
        radius, bearing = np.hypot(x, y), np.arctan2(x, y)
        return np.asarray(
            pattern.rings * radius
            + pattern.spokes * bearing / tau
            + pattern.diamonds * (np.abs(x) + np.abs(y))
            + pattern.hearts * np.hypot(x, 1.15 * y + 0.25 - 0.7 * np.abs(x) ** 0.7)
            + pattern.stars * radius * (1 - 0.3 * np.cos(5 * bearing))
            + pattern.chevrons * (np.abs(x) - y)
            + pattern.checks * (self._tiles.sum(axis=1) / DANCE_TILE_M % 2)
            + pattern.scatter * np.random.default_rng(0).random(len(x))
        )

"""The dancefloor's tiles: a waxing moon until wave one, and then patterns on the beat."""

from functools import cache
from math import ceil, cos, tau

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import DancefloorPattern, party
from coven_rush.content.art.prop_catalogue import dancefloor_prop, resized_dancefloor
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.pose_names_and_counts import DANCE_TILE_M
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import WHITE, Stance, light_batch, points, sprite_batch
from coven_rush.view.easing import smoothstep
from coven_rush.view.moon import FULL, current_moon
from coven_rush.view.party.party_context import PartyContext, palette
from coven_rush.view.primitives import draw_ripple

MOON_RADIUS_FRACTION = 0.78
"""As a fraction of the tiled floor's radius."""
MOONLIGHT = np.array(rgb("#a8b8f8"))
EARTHSHINE = np.array(rgb("#2c2c6c"))
SEAS = ((-0.3, 0.35, 0.26), (0.3, 0.1, 0.2), (-0.1, -0.4, 0.16))
"""The moon's dark patches: east, north and radius, as fractions of the floor's radius."""
SEA_SHADE = 0.65
FLARE_S = 1.5
FLARE_RING_M = 60.0
WHITEN_EXPONENTS = np.array([1.5, 1.7, 0.7])
"""For red, green and blue. Blue rises first, so that a tile turning white is never grey."""
BEATS_PER_PATTERN = 16
BEATS_TO_CHANGE = 1.0
LIGHT_SPILL_M = 7.5
"""How far the floor's light reaches past its kerb."""
LIGHT_STRENGTH = 2.2
TILE_BRIGHTNESS = np.array([0.92, 0.74, 0.86])
"""Keeps tiles dimmer than the dancers. Green is cut most, since dim gold looks muddy."""
DARKEST_TILE = 0.12
LIT_FRACTION = (0.6, 0.9)
"""The fraction of each band that is lit, at the first wave and at full intensity."""
UNLIT_TILE = np.array(rgb("#34186c"))
FADE_EXPONENTS = np.array([0.7, 1.8, 1.0])
"""For red, green and blue. As a tile fades, green goes first and red last."""
HEART_SQUASH, HEART_DROP = 1.15, 0.25
HEART_LOBES, HEART_CLEFT = 0.7, 0.7
"""A heart is a circle whose sides are lifted by LOBES times their distance out to the CLEFT."""
STAR_POINTS, STAR_SPIKINESS = 5, 0.3


class DancefloorView:
    def __init__(self, floor_radius_m: float) -> None:
        self._radius_m = floor_radius_m
        self._prop = dancefloor_prop(floor_radius_m)
        radius_m = resized_dancefloor(floor_radius_m).tiled_radius_m
        reach = ceil(radius_m / DANCE_TILE_M)
        east, north = (np.indices((2 * reach + 1,) * 2) - reach).reshape(2, -1) * DANCE_TILE_M
        self._tiles = points(east, north)[np.hypot(east, north) <= radius_m]
        self._x, self._y, _ = self._tiles.T / radius_m
        self._bands = cache(self._bands_of)
        self._in_moon = np.hypot(self._x, self._y) <= MOON_RADIUS_FRACTION
        self._moon_shading = np.ones(len(self._tiles))
        for x, y, radius in SEAS:
            self._moon_shading[np.hypot(self._x - x, self._y - y) < radius] = SEA_SHADE

    def draw(self, context: PartyContext, power: float) -> None:
        scene = context.scene
        base = scene.prop(self._prop, "base")
        kerb_lights = 0.45 + 0.55 * power * context.power_at(self._radius_m, 0.0)
        scene.solids.append(sprite_batch(base, (0, 0, 0), tint=kerb_lights, stance=Stance.FLAT))
        colours = self._colours(context) * power
        if context.lights_out_m:
            colours = colours * context.powers_at(self._tiles)[:, None]
        lit = colours.max(axis=1) > DARKEST_TILE
        tile = scene.prop(self._prop, "tile")
        tint = colours[lit] * (TILE_BRIGHTNESS if context.frame.game.soundsystems else 1.0)
        scene.solids.append(
            sprite_batch(tile, self._tiles[lit], tint=tint, nearer=1.0, stance=Stance.FLAT)
        )
        # Squared, so that the brightest tiles give the light its hue and it is never grey.
        glow = (colours**2).mean(axis=0) * LIGHT_STRENGTH
        scene.lights.append(light_batch((0, 0, 3), glow, self._radius_m + LIGHT_SPILL_M))

    def _colours(self, context: PartyContext) -> Floats:
        frame, systems = context.frame, context.frame.game.soundsystems
        if not systems:
            return self._moon_colours(current_moon(frame.game).phase)
        age_s = frame.seconds_since(systems[0].rose_at)
        context.particles.draw_at_age(party().sparkles.flare, (0, 0, 0), age_s)
        if age_s >= FLARE_S:
            return self._party_colours(context)
        # The full moon whitens, and the party bursts out from its middle.
        progress = age_s / FLARE_S
        draw_ripple(context.scene, (0, 0, 0), FLARE_RING_M, WHITE, progress)
        behind_front = progress * 2.6 - 0.6 - np.hypot(self._x, self._y)
        glare = smoothstep(behind_front, -1.2, -0.2) * (0.4 if context.reduced_flashing else 1.0)
        moon = self._moon_colours(FULL)
        moon += (1 - moon) * glare[:, None] ** WHITEN_EXPONENTS
        partying = smoothstep(behind_front, 0.0, 0.6)[:, None]
        return np.asarray(moon + (self._party_colours(context) - moon) * partying)

    def _moon_colours(self, phase: float) -> Floats:
        half_chord = np.sqrt(np.maximum(MOON_RADIUS_FRACTION**2 - self._y**2, 0))
        sunlit = smoothstep(self._x - half_chord * cos(phase * tau), -0.17, 0.0)
        face = EARTHSHINE + (MOONLIGHT - EARTHSHINE) * (sunlit * self._moon_shading)[:, None]
        return np.asarray(face * self._in_moon[:, None])

    def _party_colours(self, context: PartyContext) -> Floats:
        waves, beat = context.frame.game.waves, context.frame.beat
        unlocked = [each for each in party().patterns if each.from_wave <= waves]
        unlocked = unlocked or [party().patterns[0]]
        turn, into = divmod(beat, BEATS_PER_PATTERN)
        colours = self._pattern_colours(context, unlocked[int(turn) % len(unlocked)])
        if into < BEATS_TO_CHANGE:
            last = self._pattern_colours(context, unlocked[int(turn - 1) % len(unlocked)])
            return last + (colours - last) * into / BEATS_TO_CHANGE
        return colours

    def _pattern_colours(self, context: PartyContext, pattern: DancefloorPattern) -> Floats:
        colour_table = palette(*presentation().party.tile_colours)
        beats_per_band = pattern.beats_per_band * (2 if context.reduced_flashing else 1)
        # The bands surge on each beat, and rest between.
        beats, since_beat = divmod(context.frame.beat, 1)
        surge = since_beat if context.reduced_flashing else 1 - (1 - since_beat) ** 2
        band, across = np.divmod(self._bands(pattern) - (beats + surge) / beats_per_band, 1)
        lit_fraction = (
            1.0
            if context.reduced_flashing
            else LIT_FRACTION[0] + np.ptp(LIT_FRACTION) * context.intensity
        )
        brightness = smoothstep(across, 1 - lit_fraction, 1 - lit_fraction / 3)[:, None]
        band_colour = colour_table[band.astype(np.intp) % len(colour_table)]
        # A fading tile passes through plum to violet, since dim gold looks muddy.
        return np.asarray(UNLIT_TILE + (band_colour - UNLIT_TILE) * brightness**FADE_EXPONENTS)

    def _bands_of(self, pattern: DancefloorPattern) -> Floats:
        """Each tile's position among the pattern's bands. The whole part picks a colour."""
        x, y = self._x, self._y
        radius, bearing = np.hypot(x, y), np.arctan2(x, y)
        lobes = HEART_LOBES * np.abs(x) ** HEART_CLEFT
        heart = np.hypot(x, HEART_SQUASH * y + HEART_DROP - lobes)
        star = 1 - STAR_SPIKINESS * np.cos(STAR_POINTS * bearing)
        return np.asarray(
            pattern.rings * radius
            + pattern.spokes * bearing / tau
            + pattern.diamonds * (np.abs(x) + np.abs(y))
            + pattern.hearts * heart
            + pattern.stars * radius * star
            + pattern.chevrons * (np.abs(x) - y)
            + pattern.checks * (self._tiles.sum(axis=1) / DANCE_TILE_M % 2)
            + pattern.scatter * np.random.default_rng(0).random(len(x))
        )

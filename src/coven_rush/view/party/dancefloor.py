"""The dancefloor's tiles: a waxing moon until wave one, and then patterns on the beat."""

from math import atan2, ceil, cos, floor, pow, sqrt, tau
from typing import Final

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import DancefloorPattern, party
from coven_rush.content.art.prop_catalogue import dancefloor_prop, resized_dancefloor
from coven_rush.gfx.colour import BLACK, WHITE, Rgb, grey, mix, multiply_colours, rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import DANCE_TILE_M
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import length, lerp
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.moon import FULL, current_moon
from coven_rush.view.party.party_context import Palette, PartyContext
from coven_rush.view.primitives import draw_ripple

MIDDLE: Place = (0.0, 0.0, 0.0)
MOON_RADIUS_FRACTION: Final = 0.78
"""As a fraction of the tiled floor's radius."""
MOONLIGHT = rgb("#a8b8f8")
EARTHSHINE = rgb("#2c2c6c")
SEA_RADII: Final = {(-0.3, 0.35): 0.26, (0.3, 0.1): 0.2, (-0.1, -0.4): 0.16}
"""The moon's dark patches, by their east and north. All are fractions of the floor's radius."""
SEA_SHADE: Final = 0.65
FLARE_S: Final = 1.5
FLARE_RING_M: Final = 60.0
WHITEN_EXPONENTS: Rgb = (1.5, 1.7, 0.7)
"""Blue rises first, so that a tile turning white is never grey."""
BEATS_PER_PATTERN: Final = 16
BEATS_TO_CHANGE: Final = 1.0
LAMP: Place = (0.0, 0.0, 3.0)
LIGHT_SPILL_M: Final = 7.5
"""How far the floor's light reaches past its kerb."""
LIGHT_STRENGTH: Final = 2.2
TILE_BRIGHTNESS: Rgb = (0.92, 0.74, 0.86)
"""Keeps tiles dimmer than the dancers. Green is cut most, since dim gold looks muddy."""
DARKEST_TILE: Final = 0.12
FIRST_LIT_FRACTION: Final = 0.6
FULL_LIT_FRACTION: Final = 0.9
"""The fraction of each band that is lit, at the first wave and at full intensity."""
UNLIT_TILE = rgb("#34186c")
FADE_EXPONENTS: Rgb = (0.7, 1.8, 1.0)
"""A fading tile passes through plum to violet, since dim gold looks muddy."""
HEART_SQUASH: Final = 1.15
HEART_DROP: Final = 0.25
HEART_LOBES: Final = 0.7
HEART_CLEFT: Final = 0.7
"""A heart is a circle whose sides are lifted by LOBES times their distance out to the CLEFT."""
STAR_POINTS: Final = 5
STAR_SPIKINESS: Final = 0.3


class DanceTile:
    def __init__(self, column: int, row: int, floor_radius_m: float, roll: float) -> None:
        self.place: Place = (column * DANCE_TILE_M, row * DANCE_TILE_M, 0.0)
        self.x = self.place[0] / floor_radius_m
        self.y = self.place[1] / floor_radius_m
        self.radius = length(self.x, self.y)
        """With x and y, as a fraction of the floor's radius."""
        self._check = (column + row) % 2
        self._roll = roll
        in_sea = any(length(self.x - x, self.y - y) < size for (x, y), size in SEA_RADII.items())
        self._moon_shade = SEA_SHADE if in_sea else 1.0

    def moon_colour(self, phase: float) -> Rgb:
        if self.radius > MOON_RADIUS_FRACTION:
            return BLACK
        half_chord = sqrt(max(MOON_RADIUS_FRACTION * MOON_RADIUS_FRACTION - self.y * self.y, 0.0))
        sunlit = smoothstep(self.x - half_chord * cos(phase * tau), -0.17, 0.0)
        return mix(EARTHSHINE, MOONLIGHT, sunlit * self._moon_shade)

    def band_in(self, pattern: DancefloorPattern) -> float:
        """Its position among the pattern's bands. The whole part picks a colour."""
        x, y, bearing = self.x, self.y, atan2(self.x, self.y)
        lobes = HEART_LOBES * pow(abs(x), HEART_CLEFT)
        star = 1 - STAR_SPIKINESS * cos(STAR_POINTS * bearing)
        return (
            pattern.rings * self.radius
            + pattern.spokes * bearing / tau
            + pattern.diamonds * (abs(x) + abs(y))
            + pattern.hearts * length(x, HEART_SQUASH * y + HEART_DROP - lobes)
            + pattern.stars * self.radius * star
            + pattern.chevrons * (abs(x) - y)
            + pattern.checks * self._check
            + pattern.scatter * self._roll
        )


class DancefloorView:
    def __init__(self, floor_radius_m: float) -> None:
        self._radius_m = floor_radius_m
        self._prop = dancefloor_prop(floor_radius_m)
        self._palette = Palette(presentation().party.tile_colours)
        self._bands: dict[DancefloorPattern, list[float]] = {}
        radius_m, rng = resized_dancefloor(floor_radius_m).tiled_radius_m, np.random.default_rng(0)
        reach = ceil(radius_m / DANCE_TILE_M)
        self._tiles = [
            DanceTile(column, row, radius_m, rng.random())
            for column in range(-reach, reach + 1)
            for row in range(-reach, reach + 1)
            if length(column, row) * DANCE_TILE_M <= radius_m
        ]

    def draw(self, context: PartyContext, power: float) -> None:
        scene = context.scene
        kerb_lights = grey(0.45 + 0.55 * power * context.power_at(self._radius_m, 0.0))
        base, sprite = scene.prop(self._prop, "base"), scene.prop(self._prop, "tile")
        scene.solids.add(base, MIDDLE, tint=kerb_lights, stance=Stance.FLAT)
        brightness = TILE_BRIGHTNESS if context.frame.game.soundsystems else WHITE
        glow = BLACK
        for index, colour in enumerate(self._colours(context)):
            place = self._tiles[index].place
            red, green, blue = scale_colour(colour, power * context.power_at(place[0], place[1]))
            if max(red, max(green, blue)) > DARKEST_TILE:
                tint = multiply_colours((red, green, blue), brightness)
                scene.solids.add(sprite, place, tint=tint, nearer=1.0, stance=Stance.FLAT)
            # Squared, so that the brightest tiles give the light its hue and it is never grey.
            glow = (glow[0] + red * red, glow[1] + green * green, glow[2] + blue * blue)
        glow = scale_colour(glow, LIGHT_STRENGTH / max(1, len(self._tiles)))
        scene.lights.add(LAMP, glow, self._radius_m + LIGHT_SPILL_M)

    def _colours(self, context: PartyContext) -> list[Rgb]:
        frame, systems = context.frame, context.frame.game.soundsystems
        if not systems:
            phase = current_moon(frame.game).phase
            return [tile.moon_colour(phase) for tile in self._tiles]
        age_s, colours = frame.seconds_since(systems[0].rose_at), self._party_colours(context)
        particles_of(party().sparkles.flare).draw_at_age(context.scene, MIDDLE, age_s)
        if age_s >= FLARE_S:
            return colours
        # The full moon whitens, and the party bursts out from its middle.
        progress, most_glare = age_s / FLARE_S, 0.4 if context.reduced_flashing else 1.0
        draw_ripple(context.scene, MIDDLE, FLARE_RING_M, WHITE, progress)
        for index, tile in enumerate(self._tiles):
            behind_front = progress * 2.6 - 0.6 - tile.radius
            glare = most_glare * smoothstep(behind_front, -1.2, -0.2)
            moon = _mix_by_channel(tile.moon_colour(FULL), WHITE, glare, WHITEN_EXPONENTS)
            colours[index] = mix(moon, colours[index], smoothstep(behind_front, 0.0, 0.6))
        return colours

    def _party_colours(self, context: PartyContext) -> list[Rgb]:
        waves, beat = context.frame.game.waves, context.frame.beat
        unlocked = [each for each in party().patterns if each.from_wave <= waves]
        unlocked = unlocked or [party().patterns[0]]
        turn, changed = floor(beat / BEATS_PER_PATTERN), beat % BEATS_PER_PATTERN / BEATS_TO_CHANGE
        colours = self._pattern_colours(context, unlocked[turn % len(unlocked)])
        if changed >= 1:
            return colours
        last = self._pattern_colours(context, unlocked[(turn - 1) % len(unlocked)])
        return [mix(last[index], colour, changed) for index, colour in enumerate(colours)]

    def _pattern_colours(self, context: PartyContext, pattern: DancefloorPattern) -> list[Rgb]:
        if pattern not in self._bands:
            self._bands[pattern] = [tile.band_in(pattern) for tile in self._tiles]
        beat = context.frame.beat
        if context.reduced_flashing:
            moved, lit = beat / (2 * pattern.beats_per_band), 1.0
        else:
            # The bands surge on each beat, and rest between.
            to_next = 1 - beat % 1
            moved = (floor(beat) + 1 - to_next * to_next) / pattern.beats_per_band
            lit = lerp(FIRST_LIT_FRACTION, FULL_LIT_FRACTION, context.intensity)
        colours = []
        for band in self._bands[pattern]:
            brightness = smoothstep((band - moved) % 1, 1 - lit, 1 - lit / 3)
            colour = self._palette.at(floor(band - moved))
            colours.append(_mix_by_channel(UNLIT_TILE, colour, brightness, FADE_EXPONENTS))
        return colours


def _mix_by_channel(start: Rgb, end: Rgb, fraction: float, exponents: Rgb) -> Rgb:
    """Each channel changes by its own power of the fraction."""
    return (
        lerp(start[0], end[0], pow(fraction, exponents[0])),
        lerp(start[1], end[1], pow(fraction, exponents[1])),
        lerp(start[2], end[2], pow(fraction, exponents[2])),
    )

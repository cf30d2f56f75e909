"""The lanterns, string lights, bunting, balloons and pools of light that ring a party."""

from math import radians, tau

import numpy as np

from coven_rush.content.art.party import Venue, party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import (
    LIGHT,
    ON_TOP,
    SPRITE,
    STROKE,
    Batch,
    joined,
    lights,
    points,
    sprites,
)
from coven_rush.view.easing import ramp
from coven_rush.view.party.party_context import Show, palette, pool_colours
from coven_rush.view.primitives import hung, threads
from coven_rush.view.scene_builder import Stage

VARIANTS = 3
LANTERN_M = 2.2
LANTERN_REACH_M = 7.0
LANTERN_STRENGTH = 3.0
STRING_M = 4.1
STRING_SAG_M = 1.2
HANGINGS = 12
"""The pieces of a string. A bulb or a flag hangs at each joint."""
WIRE = rgb("#2c1c38")
BALLOON_SIDESTEP_M = (1.6, -0.6, 0.0)
CHASE_STEPS = 3
"""One bulb in so many is bright, and one flag flutters."""
RESTING_BULB = 0.85
UNLIT = 0.35
SPREAD_S = 1.1
"""It goes up from the gate round both ways in this long."""
SPRING_S = 0.5
UP_S = SPREAD_S + SPRING_S


class Dressing:
    """One venue's, at one scale. It is laid out once: only its bulbs and flags ever move."""

    def __init__(self, stage: Stage, venue: Venue, centre: Floats, radius_m: float) -> None:
        self._centre, self._gate = centre, radians(venue.gate_degrees)
        half_gate = radians(venue.gate_width_degrees) / 2
        bearing = self._gate + np.linspace(half_gate, tau - half_gate, venue.poles)
        feet = centre + points(np.sin(bearing), np.cos(bearing)) * radius_m
        tops = feet + points(0, 0, STRING_M)
        strings = hung(tops[:-1], tops[1:], -STRING_SAG_M, HANGINGS)
        self._standing = _poles(stage, feet)
        self._wires = joined([], STROKE) if stage.aloft else threads(strings, WIRE, glow=0.0)
        self._lamps = _lamps(stage, venue, centre, radius_m)
        self._lanterns = _lantern_light(feet)
        self._hangings = [_hangings(stage, strings[:, 1:-1], step) for step in range(CHASE_STEPS)]

    def draw(self, show: Show, age_s: float, glow: float) -> None:
        """`glow` is the strength of its pools of light. Its lanterns are always alight."""
        stage, lamps = show.stage, self._lamps.copy()
        lamps["colour"] *= glow
        step = int(show.moment.beat / (2 if show.calm else 1))
        hangings = self._hangings[step % len(self._hangings)]
        standing, wires, lanterns = self._standing, self._wires, self._lanterns
        if age_s < UP_S or show.lights_out_m:
            standing, wires, lanterns = standing.copy(), wires.copy(), lanterns.copy()
            hangings = hangings.copy()
            risen = self._risen(standing["place"], age_s)
            standing["stretch"][:, 1] = risen + 0.9 * risen * np.sin(risen * np.pi)
            wires["opacity"] = self._risen(wires["start"], age_s) ** 4
            hangings["opacity"] = self._risen(hangings["place"], age_s) ** 4
            lanterns["colour"] *= self._risen(lanterns["place"], age_s)[:, None]
            for pools in (lamps, lanterns):
                pools["colour"] *= show.powers_at(pools["place"])[:, None]
            for things in (standing, hangings):
                things["tint"] *= UNLIT + (1 - UNLIT) * show.powers_at(things["place"])[:, None]
        stage.solids.append(standing)
        stage.strokes.append(wires)
        stage.overlays.append(hangings)
        stage.lights += [lamps, lanterns]

    def _risen(self, places: Floats, age_s: float) -> Floats:
        east, north, _ = (places - self._centre).T
        from_gate = np.arccos(np.cos(np.arctan2(east, north) - self._gate)) / np.pi
        return np.asarray(ramp(age_s - from_gate * SPREAD_S, 0.0, SPRING_S))


def _poles(stage: Stage, feet: Floats) -> Batch:
    index = np.arange(len(feet))
    lanterns = stage.book.strip(sheet_keys.prop("lantern", stage.scale), "stand", VARIANTS)
    balloons = stage.book.strip(sheet_keys.prop("balloons", stage.scale), "stand", VARIANTS)
    tied = np.unique([*index[::3], index[-1]])
    bunches = sprites(balloons[np.arange(len(tied)) % VARIANTS], feet[tied] + BALLOON_SIDESTEP_M)
    return joined([sprites(lanterns[index % VARIANTS], feet), bunches], SPRITE)


def _lantern_light(feet: Floats) -> Batch:
    inks = pool_colours() * LANTERN_STRENGTH
    colours = inks[np.arange(len(feet)) % len(inks)]
    return lights(feet + points(0, 0, LANTERN_M), colours, LANTERN_REACH_M)


def _lamps(stage: Stage, venue: Venue, centre: Floats, radius_m: float) -> Batch:
    pools = [
        lights(
            centre + points(lamp.at[0] * radius_m, lamp.at[1] * radius_m, lamp.height_m),
            scaled(rgb(lamp.colour), lamp.strength),
            lamp.reach_m,
        )
        for lamp in venue.lamps
        if stage.aloft or not lamp.aloft_only
    ]
    return joined(pools, LIGHT)


def _hangings(stage: Stage, hooks: Floats, step: int) -> Batch:
    """Strings of bulbs and of flags by turns, at one step of the bulbs' chase."""
    inks = palette(*presentation().party.colours)
    bulbs = (hooks[:, ::2] if stage.aloft else hooks[::2]).reshape(-1, 3)
    index = np.arange(len(bulbs))
    colours = inks[index % len(inks)]
    chased = ((index + step) % CHASE_STEPS == 0)[:, None]
    resting = colours if stage.aloft else colours * RESTING_BULB
    colours = np.where(chased, 0.4 + 0.6 * colours, resting)
    if stage.aloft:
        # They twinkle through the leaves.
        return sprites(stage.icon("pixel"), bulbs, stretch=(2, 2), tint=colours, nearer=ON_TOP)

    flags, cloths = hooks[1::2].reshape(-1, 3), palette(*party().bunting)
    index = np.arange(len(flags))
    flutter = stage.icons("pennant", 2)[((index + step) % CHASE_STEPS == 0) * 1]
    bunting = sprites(flutter, flags, tint=cloths[index % len(cloths)] * 0.85)
    return joined([sprites(stage.icon("bulb"), bulbs, tint=colours), bunting], SPRITE)

"""The lanterns, string lights, bunting, balloons and pools of light that ring a party."""

from math import radians, tau

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import Venue, party
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import (
    LIGHT,
    ON_TOP,
    SPRITE,
    STROKE,
    Batch,
    concat_batches,
    light_batch,
    points,
    sprite_batch,
)
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import PartyContext, light_colours, palette
from coven_rush.view.primitives import arc_paths, polylines
from coven_rush.view.scene_builder import SceneBuilder

VARIANTS = 3
LANTERN_M = 2.2
LANTERN_REACH_M = 7.0
LANTERN_STRENGTH = 3.0
STRING_M = 4.1
STRING_SAG_M = 1.2
STRING_SEGMENTS = 12
"""A bulb or a flag hangs at each joint between a string's segments."""
WIRE = rgb("#2c1c38")
BALLOON_SIDESTEP_M = (1.6, -0.6, 0.0)
CHASE_STEPS = 3
"""One bulb in so many is bright, and one flag flutters."""
DIM_BULB = 0.85
UNLIT = 0.35
SPREAD_S = 1.1
"""The time that the decorations take to go up, from the gate round both sides of the ring."""
SPRING_S = 0.5
SETUP_S = SPREAD_S + SPRING_S


class VenueDecorations:
    """One venue's decorations at one scale, laid out once: only the bulbs and flags animate."""

    def __init__(self, scene: SceneBuilder, venue: Venue, centre: Floats, radius_m: float) -> None:
        self._centre, self._gate = centre, radians(venue.gate_degrees)
        half_gate = radians(venue.gate_width_degrees) / 2
        bearing = self._gate + np.linspace(half_gate, tau - half_gate, venue.poles)
        feet = centre + points(np.sin(bearing), np.cos(bearing)) * radius_m
        tops = feet + points(0, 0, STRING_M)
        strings = arc_paths(tops[:-1], tops[1:], -STRING_SAG_M, STRING_SEGMENTS)
        self._poles = _pole_sprites(scene, feet)
        self._wires = (
            concat_batches([], STROKE) if scene.aloft else polylines(strings, WIRE, glow=0.0)
        )
        self._lamps = _lamp_lights(scene, venue, centre, radius_m)
        self._lanterns = _lantern_lights(feet)
        self._hangings = [
            _hanging_sprites(scene, strings[:, 1:-1], step) for step in range(CHASE_STEPS)
        ]

    def draw(self, context: PartyContext, age_s: float, glow: float) -> None:
        """`glow` is the strength of the venue's lamps. It does not affect the lanterns."""
        scene, lamps = context.scene, self._lamps.copy()
        lamps["colour"] *= glow
        step = int(context.frame.beat / (2 if context.reduced_flashing else 1))
        hangings = self._hangings[step % len(self._hangings)]
        poles, wires, lanterns = self._poles, self._wires, self._lanterns
        if age_s < SETUP_S or context.lights_out_m:
            poles, wires, lanterns = poles.copy(), wires.copy(), lanterns.copy()
            hangings = hangings.copy()
            risen = self._rise_progress(poles["place"], age_s)
            poles["stretch"][:, 1] = risen + 0.9 * risen * np.sin(risen * np.pi)
            wires["opacity"] = self._rise_progress(wires["start"], age_s) ** 4
            hangings["opacity"] = self._rise_progress(hangings["place"], age_s) ** 4
            lanterns["colour"] *= self._rise_progress(lanterns["place"], age_s)[:, None]
            for pools in (lamps, lanterns):
                pools["colour"] *= context.powers_at(pools["place"])[:, None]
            for batch in (poles, hangings):
                batch["tint"] *= UNLIT + (1 - UNLIT) * context.powers_at(batch["place"])[:, None]
        scene.solids.append(poles)
        scene.strokes.append(wires)
        scene.overlays.append(hangings)
        scene.lights += [lamps, lanterns]

    def _rise_progress(self, places: Floats, age_s: float) -> Floats:
        east, north, _ = (places - self._centre).T
        from_gate = np.arccos(np.cos(np.arctan2(east, north) - self._gate)) / np.pi
        return np.asarray(smoothstep(age_s - from_gate * SPREAD_S, 0.0, SPRING_S))


def _pole_sprites(scene: SceneBuilder, feet: Floats) -> Batch:
    index = np.arange(len(feet))
    lanterns = scene.sprites.pose_ids(sheet_keys.prop("lantern", scene.scale), "stand", VARIANTS)
    balloons = scene.sprites.pose_ids(sheet_keys.prop("balloons", scene.scale), "stand", VARIANTS)
    tied = np.unique([*index[::3], index[-1]])
    bunches = sprite_batch(
        balloons[np.arange(len(tied)) % VARIANTS], feet[tied] + BALLOON_SIDESTEP_M
    )
    return concat_batches([sprite_batch(lanterns[index % VARIANTS], feet), bunches], SPRITE)


def _lantern_lights(feet: Floats) -> Batch:
    colour_table = light_colours() * LANTERN_STRENGTH
    colours = colour_table[np.arange(len(feet)) % len(colour_table)]
    return light_batch(feet + points(0, 0, LANTERN_M), colours, LANTERN_REACH_M)


def _lamp_lights(scene: SceneBuilder, venue: Venue, centre: Floats, radius_m: float) -> Batch:
    pools = [
        light_batch(
            centre + points(lamp.at[0] * radius_m, lamp.at[1] * radius_m, lamp.height_m),
            scale_colour(rgb(lamp.colour), lamp.strength),
            lamp.reach_m,
        )
        for lamp in venue.lamps
        if scene.aloft or not lamp.aloft_only
    ]
    return concat_batches(pools, LIGHT)


def _hanging_sprites(scene: SceneBuilder, hooks: Floats, step: int) -> Batch:
    """Alternate strings of bulbs and flags, at one step of the bulbs' chase."""
    colour_table = palette(*presentation().party.colours)
    bulbs = (hooks[:, ::2] if scene.aloft else hooks[::2]).reshape(-1, 3)
    index = np.arange(len(bulbs))
    colours = colour_table[index % len(colour_table)]
    chased = ((index + step) % CHASE_STEPS == 0)[:, None]
    resting = colours if scene.aloft else colours * DIM_BULB
    colours = np.where(chased, 0.4 + 0.6 * colours, resting)
    if scene.aloft:
        # From the treetops the bulbs are drawn on top, to twinkle through the leaves.
        return sprite_batch(scene.icon("pixel"), bulbs, stretch=(2, 2), tint=colours, nearer=ON_TOP)

    flags, flag_colours = hooks[1::2].reshape(-1, 3), palette(*party().bunting)
    index = np.arange(len(flags))
    flutter = scene.icons("pennant", 2)[((index + step) % CHASE_STEPS == 0) * 1]
    bunting = sprite_batch(flutter, flags, tint=flag_colours[index % len(flag_colours)] * 0.85)
    return concat_batches([sprite_batch(scene.icon("bulb"), bulbs, tint=colours), bunting], SPRITE)

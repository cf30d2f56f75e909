"""Draws a soundsystem's lasers, fog, barrier, brambles and sparks of mending."""

from math import pi, sin, tau
from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.world.buffs import Modifiers
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.favours.fights import barrier_left
from coven_rush.rules.favours.soundsystem_effects import coven_modifiers, under_siege
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.effects.smoke import BILLOW_SIZES
from coven_rush.view.favours.lasers import draw_laser_fan, draw_lasers
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

CULL_M: Final = 30.0
LASER_HEIGHT_M: Final = 6.5
FOG_BANKS: Final = 40
FOG_ROLL_S: Final = 7.0
FOG_REACH_SHARE: Final = 0.8
FOG_HEIGHT_M: Final = 0.5
FOG_NEARER_M: Final = 2.0
FOG_WIDENING: Final = 3.0
FOG_COLOUR: Final = "#d8d0f8"
THINNEST_FOG: Final = 0.16
FENCE_GAP_M: Final = 1.5
FENCE_SIDES: Final = 28
BARRIER_HEIGHT_M: Final = 2.0
BARRIER_SINK_S: Final = 2.0
POST_COLOUR: Final = "#7c6a9c"
RAIL_COLOURS: Final = ["#e8e0f0", "#4c88e0"]
BRAMBLE_HEIGHTS_M: Final = [2.4, 1.5, 2.0]
BRAMBLE_COLOURS: Final = ["#1f6a40", "#48a860"]
BERRY_COLOUR: Final = "#a848dc"


def draw_soundsystem_favours(scene: SceneBuilder, frame: FrameContext) -> None:
    game = frame.game
    modifiers, view = coven_modifiers(game), scene.projection.bounds(CULL_M, LASER_HEIGHT_M)
    if modifiers.lasers > 0 or modifiers.fog_share > 0.0:
        for system in under_siege(game):
            if view.contains(system.x, system.y):
                _draw_defences(scene, frame, system, modifiers)
    if not scene.aloft and (modifiers.barrier_s > 0.0 or modifiers.siege_mend_share > 0.0):
        for system in game.speakers + game.soundsystems:
            if system.standing and view.contains(system.x, system.y):
                _draw_upkeep(scene, frame, system, modifiers)


def _draw_defences(
    scene: SceneBuilder, frame: FrameContext, system: Soundsystem, modifiers: Modifiers
) -> None:
    if modifiers.fog_share > 0.0 and not scene.aloft:
        _draw_fog(scene, frame, system, modifiers.fog_share)
    if modifiers.lasers > 0:
        draw_lasers(scene, frame, system, modifiers.lasers, LASER_HEIGHT_M)
        if not scene.aloft:
            draw_laser_fan(scene, frame, (system.x, system.y, LASER_HEIGHT_M), modifiers.lasers)


def _draw_upkeep(
    scene: SceneBuilder, frame: FrameContext, system: Soundsystem, modifiers: Modifiers
) -> None:
    place = (system.x, system.y, 0.0)
    if modifiers.siege_mend_share > 0.0 and system.health < system.full_health:
        particles_of(bursts()["favour_mending"]).draw_looping(scene, place, frame.seconds)
    left_s = barrier_left(frame.game, system)
    radius_m = system.radius + FENCE_GAP_M
    if left_s > 0.0:
        _draw_barrier(scene, place, radius_m, min(1.0, left_s / BARRIER_SINK_S))
    elif modifiers.thorn_share > 0.0 and system.besieged:
        _draw_brambles(scene, place, radius_m)


def _draw_fog(scene: SceneBuilder, frame: FrameContext, system: Soundsystem, share: float) -> None:
    """Banks of it roll out over the ground, and each rank thickens them."""
    reach_m = frame.game.tuning.favour_effects.defence_m
    billow = scene.icon("billow", BILLOW_SIZES - 1)
    for index in range(FOG_BANKS):
        rolled = (frame.seconds / FOG_ROLL_S + index / FOG_BANKS) % 1
        away_m = system.radius + reach_m * FOG_REACH_SHARE * rolled
        scene.overlays.add(
            billow,
            on_circle((system.x, system.y, FOG_HEIGHT_M), away_m, index * GOLDEN_ANGLE),
            stretch=(FOG_WIDENING, 1.0),
            tint=rgb(FOG_COLOUR),
            opacity=(THINNEST_FOG + share / 2) * sin(rolled * pi),
            nearer=FOG_NEARER_M,
        )


def _draw_barrier(scene: SceneBuilder, centre: Place, radius_m: float, risen: float) -> None:
    """Two striped rails on posts, which sink as their time runs out."""
    height_m = BARRIER_HEIGHT_M * risen
    for side in range(FENCE_SIDES):
        start = on_circle(centre, radius_m, tau * side / FENCE_SIDES)
        end = on_circle(centre, radius_m, tau * (side + 1) / FENCE_SIDES)
        if side % 2 == 0:
            scene.strokes.add(start, raised(start, height_m), rgb(POST_COLOUR), width=2.0)
        for rail in (1, 2):
            colour, up_m = rgb(RAIL_COLOURS[(side + rail) % 2]), height_m * rail / 2
            scene.strokes.add(raised(start, up_m), raised(end, up_m), colour, width=3.0)


def _draw_brambles(scene: SceneBuilder, centre: Place, radius_m: float) -> None:
    """Stems that cross, with a berry at each tip."""
    for side in range(FENCE_SIDES):
        foot = on_circle(centre, radius_m, tau * side / FENCE_SIDES)
        height_m = BRAMBLE_HEIGHTS_M[side % len(BRAMBLE_HEIGHTS_M)]
        for lean, colour in zip((-1, 1), BRAMBLE_COLOURS, strict=True):
            tip = raised(on_circle(centre, radius_m, tau * (side + lean) / FENCE_SIDES), height_m)
            scene.strokes.add(foot, tip, rgb(colour), width=2.0)
        scene.strokes.add(tip, tip, rgb(BERRY_COLOUR), width=3.0)

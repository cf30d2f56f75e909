"""Draws a soundsystem's lasers, fog, barrier, brambles and sparks of mending."""

from math import sin, tau
from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.world.buffs import Modifiers
from coven_rush.gfx.colour import WHITE, mix, rgb
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.favours.fights import barrier_left
from coven_rush.rules.favours.lasers import laser_targets
from coven_rush.rules.favours.soundsystem_effects import coven_modifiers, under_siege
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

CULL_M: Final = 30.0
LASER_COLOURS: Final = ["#62ff90", "#7ce8ff", "#c890ff"]
LASER_HEIGHT_M: Final = 9.0
LASER_SWEEP_M: Final = 0.7
LASER_SWEEPS_PER_S: Final = 1.5
STUNG_HEIGHT_M: Final = 1.6
THICKEST_FOG_SHARE: Final = 0.3
FENCE_GAP_M: Final = 1.5
FENCE_PANELS: Final = 12
FENCE_SINK_S: Final = 2.0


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


def draw_lasers(
    scene: SceneBuilder, frame: FrameContext, source: Body, count: int, height_m: float
) -> None:
    start, nearer = (source.x, source.y, height_m), scene.over_leaves(6.0)
    for foe in laser_targets(frame.game, source, count):
        colour = rgb(LASER_COLOURS[foe.id % len(LASER_COLOURS)])
        x, y = frame.position_of(foe)
        sweep = sin(frame.seconds * LASER_SWEEPS_PER_S * tau + foe.id) * LASER_SWEEP_M
        end = (x + sweep, y, STUNG_HEIGHT_M)
        scene.strokes.add(start, end, colour, width=3.0, opacity=0.3, nearer=nearer)
        scene.strokes.add(start, end, mix(colour, WHITE, 0.3), nearer=nearer)
        scene.overlays.add(scene.icon("spark", 1), end, tint=colour, nearer=nearer)


def _draw_defences(
    scene: SceneBuilder, frame: FrameContext, system: Soundsystem, modifiers: Modifiers
) -> None:
    if modifiers.fog_share > 0.0 and not scene.aloft:
        thickness = modifiers.fog_share / THICKEST_FOG_SHARE
        fog = particles_of(bursts()["favour_fog"])
        fog.draw_looping(scene, (system.x, system.y, 0.0), frame.seconds, thickness)
    if modifiers.lasers > 0:
        draw_lasers(scene, frame, system, modifiers.lasers, LASER_HEIGHT_M)


def _draw_upkeep(
    scene: SceneBuilder, frame: FrameContext, system: Soundsystem, modifiers: Modifiers
) -> None:
    place = (system.x, system.y, 0.0)
    if modifiers.siege_mend_share > 0.0 and system.health < system.full_health:
        particles_of(bursts()["favour_mending"]).draw_looping(scene, place, frame.seconds)
    left_s = barrier_left(frame.game, system)
    if left_s > 0.0:
        opacity = min(1.0, left_s / FENCE_SINK_S)
        _draw_fence(scene, "favour-crash-barrier", place, system.radius, opacity)
    elif modifiers.thorn_share > 0.0 and system.besieged:
        _draw_fence(scene, "favour-bramble-hedge", place, system.radius, 1.0)


def _draw_fence(
    scene: SceneBuilder, icon: str, centre: Place, radius_m: float, opacity: float
) -> None:
    panel = scene.icon(icon)
    for index in range(FENCE_PANELS):
        foot = on_circle(centre, radius_m + FENCE_GAP_M, tau * index / FENCE_PANELS)
        scene.overlays.add(panel, raised(foot, 1.0), opacity=opacity)

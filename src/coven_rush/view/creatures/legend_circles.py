"""Draws a legend's circle, and the bubble that shows its dream or nightmare."""

from math import sin

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.sprite import Floats, FrameKey
from coven_rush.gfx.vertex_layouts import ON_TOP, light_batch, pairs, sprite_batch, zone_batch
from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.creatures.attack_zones import DANGER
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.meter_bars import MeterBar
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

DREAM, NIGHTMARE = 0, 1
BUBBLE_RIGHT_M = 2.2
BUBBLE_CLEAR_PX = 15
"""From the sleeper's outline to the bubble's middle."""
BUBBLE_REACH_PX = 40
MAX_BUBBLE_HEIGHT_PX = 118
"""Any higher, a bubble is off screen when the witch stands before its legend, so it goes beside."""
PUFF = rgb("#d8c8f8")
PUFF_FRACTIONS = np.array([0.76, 0.64, 0.53])
"""Where each puff lies, as a fraction of the way from the bed to the bubble."""
PUFF_SIZES_PX = (3, 2, 2)
PUFF_DROP_PX = 2
PIP = rgb("#ffc858")
PIP_GAP_PX = 3
ANGER_PX = 24
RING_OPACITY = 0.12
"""A hint only: the props round the rim are what mark the circle."""
CIRCLE_LIGHT = 0.5
ANGRY_LIGHT_REACH_M = 26.0


def draw_legends(
    scene: SceneBuilder, frame: FrameContext, creatures: Rows, height_px: Floats
) -> None:
    game = frame.game
    for row in (creatures["mood"] >= 0).nonzero()[0].tolist():
        creature = game.creatures[int(creatures["id"][row])]
        legend, height = game.legends[creature.area], height_px[row]
        if not game.party_over and (legend.sleeping or legend.mood is Mood.RESTLESS):
            _draw_circle(scene, frame, legend)
            _draw_bubble(scene, frame, legend, *bubble_offset(scene, game, legend, height))
        elif legend.mood is Mood.ANGRY:
            lamp = (legend.creature.x, legend.creature.y - 4, 4.0)
            scene.lights.append(light_batch(lamp, DANGER, ANGRY_LIGHT_REACH_M))


def _draw_circle(scene: SceneBuilder, frame: FrameContext, legend: Legend) -> None:
    species = frame.game.island.areas[legend.creature.area].species
    colour = rgb(sigils()[species].neon) if legend.sleeping else DANGER
    bed, breath = (legend.bed.x, legend.bed.y), 0.8 + 0.2 * sin(frame.seconds * 1.3)
    if not scene.aloft:
        scene.zones.append(
            zone_batch(
                bed, bed, legend.circle_radius, colour, fill=0.02, edge=RING_OPACITY * breath
            )
        )
    reach = 1.3 * legend.circle_radius
    scene.lights.append(
        light_batch((*bed, 2.0), scale_colour(colour, CIRCLE_LIGHT * breath), reach)
    )


def bubble_offset(
    scene: SceneBuilder, game: Game, legend: Legend, height_px: float
) -> tuple[int, float]:
    """The bubble's pixels right of and above the bed: over the legend, or beside a tall one."""
    if height_px + BUBBLE_CLEAR_PX <= MAX_BUBBLE_HEIGHT_PX:
        return round(BUBBLE_RIGHT_M * scene.projection.scale), height_px + BUBBLE_CLEAR_PX
    species = game.island.areas[legend.creature.area].species
    frames = scene.sprites.frames.get(sheet_keys.creature(species, "legend", scene.scale), {})
    width_px = scene.sprites.width[list(frames.values())].max(initial=0) * scene.zoom
    # Past the circle's rim the bubble would turn grey with the rest of the world.
    rim_px = legend.circle_radius * scene.projection.scale
    return round(
        min(width_px / 2 + BUBBLE_CLEAR_PX, rim_px - BUBBLE_CLEAR_PX)
    ), MAX_BUBBLE_HEIGHT_PX


def _draw_bubble(
    scene: SceneBuilder, frame: FrameContext, legend: Legend, right: int, up_px: float
) -> None:
    """A dream shows the species wanted and a pip per level. A nightmare shows the legend's own."""
    game, restless = frame.game, legend.mood is Mood.RESTLESS
    if legend.quest_done and not restless:
        return
    scale = scene.projection.scale
    bounds = scene.projection.bounds(BUBBLE_REACH_PX / scale, 2 * up_px / scale)
    if not bounds.contains(legend.bed.x + right / scale, legend.bed.y):
        return
    place = np.array([legend.bed.x, legend.bed.y, 0.0])
    up = round(up_px + 1.5 * sin(frame.seconds * (9 if restless else 2)))
    shown = game.island.areas[legend.creature.area].species if restless else legend.dream.species
    cloud = scene.icon("bubble", NIGHTMARE if restless else DREAM)
    sigil = scene.sprites.sprite_id(sheet_keys.SIGILS, FrameKey(shown))
    scene.overlays.append(sprite_batch((cloud, sigil), place, nudge=(right, -up), nearer=ON_TOP))
    if right > BUBBLE_REACH_PX:
        _draw_puffs(scene, place, right, up)
    if restless:
        meter = MeterBar(DANGER, ANGER_PX, right_px=right)
        meter.draw(scene, place[None], up + 15.0, anger_fraction(game, legend))
    else:
        pips = np.arange(legend.dream.level + 1)
        nudge = pairs(right + 6, 2 - up - PIP_GAP_PX * pips)
        pixel = scene.icon("pixel")
        scene.overlays.append(
            sprite_batch(pixel, place, nudge=nudge, stretch=(2, 2), tint=PIP, nearer=ON_TOP)
        )


def _draw_puffs(scene: SceneBuilder, bed: Floats, right: int, up: int) -> None:
    """Puffs join a legend to a bubble beside it, which would otherwise seem to be nobody's."""
    nudge = pairs(
        np.rint(right * PUFF_FRACTIONS), -np.rint(up * (1 + PUFF_FRACTIONS) / 2) + PUFF_DROP_PX
    )
    puff, stretch = scene.icon("pixel"), pairs(PUFF_SIZES_PX, PUFF_SIZES_PX)
    scene.overlays.append(
        sprite_batch(puff, bed, nudge=nudge, stretch=stretch, tint=PUFF, nearer=ON_TOP)
    )

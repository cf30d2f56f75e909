"""What surrounds a legend: its circle, and its dream or nightmare."""

from math import sin

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.sprite import Floats, Frame
from coven_rush.gfx.vertex_layouts import ON_TOP, lights, pairs, sprites, zones
from coven_rush.rules.legends.moods import anger_share
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.creatures.attack_zones import DANGER
from coven_rush.view.frame_context import Moment
from coven_rush.view.meter_bars import Gauge
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

DREAM, NIGHTMARE = 0, 1
BUBBLE_RIGHT_M = 2.2
BUBBLE_CLEAR_PX = 15
"""From the sleeper's outline to the bubble's middle."""
BUBBLE_REACH_PX = 40
HIGHEST_BUBBLE_PX = 118
"""Or it would be out of the picture when she stands before it. Taller sleepers have it beside."""
PUFF = rgb("#d8c8f8")
PUFF_SHARES = np.array([0.76, 0.64, 0.53])
"""Of the way out from the bed to the bubble."""
PUFF_SIZES_PX = (3, 2, 2)
PUFF_DROP_PX = 2
PIP = rgb("#ffc858")
PIP_GAP_PX = 3
ANGER_PX = 24
RING_OPACITY = 0.12
"""A hint only: the props round the rim are what mark the circle."""
CIRCLE_LIGHT = 0.5
WRATH_REACH_M = 26.0


def draw_legends(stage: Stage, moment: Moment, herd: Rows, height_px: Floats) -> None:
    game = moment.game
    for row in (herd["mood"] >= 0).nonzero()[0].tolist():
        creature = game.creatures[int(herd["id"][row])]
        legend, height = game.legends[creature.area], height_px[row]
        if not game.party_over and (legend.sleeping or legend.mood is Mood.RESTLESS):
            _draw_circle(stage, moment, legend)
            _draw_bubble(stage, moment, legend, *bubble_place(stage, game, legend, height))
        elif legend.mood is Mood.ANGRY:
            lamp = (legend.creature.x, legend.creature.y - 4, 4.0)
            stage.lights.append(lights(lamp, DANGER, WRATH_REACH_M))


def _draw_circle(stage: Stage, moment: Moment, legend: Legend) -> None:
    species = moment.game.island.areas[legend.creature.area].species
    colour = rgb(sigils()[species].neon) if legend.sleeping else DANGER
    bed, breath = (legend.bed.x, legend.bed.y), 0.8 + 0.2 * sin(moment.seconds * 1.3)
    if not stage.aloft:
        stage.zones.append(
            zones(bed, bed, legend.circle_radius, colour, fill=0.02, edge=RING_OPACITY * breath)
        )
    reach = 1.3 * legend.circle_radius
    stage.lights.append(lights((*bed, 2.0), scaled(colour, CIRCLE_LIGHT * breath), reach))


def bubble_place(stage: Stage, game: Game, legend: Legend, height_px: float) -> tuple[int, float]:
    """Pixels right of and above its bed: over the sleeper, or beside one that is too tall."""
    if height_px + BUBBLE_CLEAR_PX <= HIGHEST_BUBBLE_PX:
        return round(BUBBLE_RIGHT_M * stage.projection.scale), height_px + BUBBLE_CLEAR_PX
    species = game.island.areas[legend.creature.area].species
    frames = stage.book.frames.get(sheet_keys.creature(species, "legend", stage.scale), {})
    width_px = stage.book.width[list(frames.values())].max(initial=0) * stage.zoom
    # Past the circle's rim it would turn grey with the rest of the world.
    rim_px = legend.circle_radius * stage.projection.scale
    return round(min(width_px / 2 + BUBBLE_CLEAR_PX, rim_px - BUBBLE_CLEAR_PX)), HIGHEST_BUBBLE_PX


def _draw_bubble(stage: Stage, moment: Moment, legend: Legend, right: int, up_px: float) -> None:
    """A dream shows whom it wants, with a pip for each level. A nightmare shows its own kind."""
    game, restless = moment.game, legend.mood is Mood.RESTLESS
    if legend.quest_done and not restless:
        return
    scale = stage.projection.scale
    bounds = stage.projection.bounds(BUBBLE_REACH_PX / scale, 2 * up_px / scale)
    if not bounds.covers(legend.bed.x + right / scale, legend.bed.y):
        return
    place = np.array([legend.bed.x, legend.bed.y, 0.0])
    up = round(up_px + 1.5 * sin(moment.seconds * (9 if restless else 2)))
    shown = game.island.areas[legend.creature.area].species if restless else legend.dream.species
    cloud = stage.icon("bubble", NIGHTMARE if restless else DREAM)
    sigil = stage.book.number(sheet_keys.SIGILS, Frame(shown))
    stage.overlays.append(sprites((cloud, sigil), place, nudge=(right, -up), nearer=ON_TOP))
    if right > BUBBLE_REACH_PX:
        _draw_puffs(stage, place, right, up)
    if restless:
        gauge = Gauge(DANGER, ANGER_PX, right_px=right)
        gauge.draw(stage, place[None], up + 15.0, anger_share(game, legend))
    else:
        pips = np.arange(legend.dream.level + 1)
        nudge = pairs(right + 6, 2 - up - PIP_GAP_PX * pips)
        pixel = stage.icon("pixel")
        stage.overlays.append(
            sprites(pixel, place, nudge=nudge, stretch=(2, 2), tint=PIP, nearer=ON_TOP)
        )


def _draw_puffs(stage: Stage, bed: Floats, right: int, up: int) -> None:
    """They lead from a bubble that is beside its sleeper, and would seem to be nobody's."""
    nudge = pairs(np.rint(right * PUFF_SHARES), -np.rint(up * (1 + PUFF_SHARES) / 2) + PUFF_DROP_PX)
    puff, stretch = stage.icon("pixel"), pairs(PUFF_SIZES_PX, PUFF_SIZES_PX)
    stage.overlays.append(
        sprites(puff, bed, nudge=nudge, stretch=stretch, tint=PUFF, nearer=ON_TOP)
    )

"""Draws a legend's circle, and the bubble that shows its dream or nightmare."""

from math import sin
from typing import Final, NamedTuple

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.maths import length
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.creatures.headliners.clearing import sleeper_dissolved
from coven_rush.view.creatures.mark_shape import DANGER
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.meter_bars import MeterBar, draw_rectangle
from coven_rush.view.scene_builder import SceneBuilder

DREAM_FRAME: Final = 0
NIGHTMARE_FRAME: Final = 1
BUBBLE_RIGHT_M: Final = 2.2
BUBBLE_CLEAR_PX: Final = 15
"""From the sleeper's outline to the bubble's middle."""
BUBBLE_REACH_PX: Final = 40
MAX_BUBBLE_HEIGHT_PX: Final = 118
"""Any higher, a bubble is off screen when the witch stands before its legend, so it goes beside."""
BUBBLE_GOES_AT: Final = 0.5
"""Of the fading of its sleeper, near a headliner."""
PUFF = rgb("#d8c8f8")
PUFF_SIZES_PX: Final = {0.76: 3, 0.64: 2, 0.53: 2}
"""By where each puff lies, as a fraction of the way from the bed to the bubble."""
PUFF_DROP_PX: Final = 2
PIP = rgb("#ffc858")
PIP_GAP_PX: Final = 3
ANGER: Final = MeterBar(DANGER, width_px=24)
RING_OPACITY: Final = 0.12
"""A hint only: the props round the rim are what mark the circle."""
CIRCLE_LIGHT: Final = 0.5
ANGRY_LIGHT_REACH_M: Final = 26.0
HALF_WIDTH_RADII: Final = 1.8
"""About how many of its body's radii a legend's sprite reaches to either side."""
BUBBLE_HALF_PX: Final = 17
PASSING_MPS: Final = 30.0


class CanvasBox(NamedTuple):
    """In screen pixels right of and above the canvas's middle, which the HUD can scale."""

    left: float
    bottom: float
    right: float
    top: float


def legend_boxes(
    scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]
) -> list[CanvasBox]:
    """Round each legend that has been drawn, and round its dream."""
    projection, boxes = scene.projection, []
    pixel, witch = projection.pixel, frame.witch
    # Sleepers that she flies over at speed are gone before anything could move aside for them.
    passing = length(witch.velocity_x, witch.velocity_y) > PASSING_MPS
    for shown in creatures:
        legend = shown.legend
        if legend is None or shown.dissolved >= BUBBLE_GOES_AT:
            continue
        if legend.sleeping and passing:
            continue
        x, y = projection.to_canvas(shown.x, shown.y, shown.place[2])
        half = HALF_WIDTH_RADII * shown.creature.radius * projection.scale
        top = y + shown.height_px
        if not legend.sleeping:
            # When it faces away, its head is farther north than its feet, and so higher.
            top += half * GROUND_SQUASH
        boxes.append(CanvasBox((x - half) * pixel, y * pixel, (x + half) * pixel, top * pixel))
        if _has_bubble(frame.game, legend):
            right, up = bubble_offset(scene, frame.game, legend, shown.height_px)
            x, y, half = (x + right) * pixel, (y + up) * pixel, BUBBLE_HALF_PX * pixel
            boxes.append(CanvasBox(x - half, y - half, x + half, y + half))
    return boxes


def _has_bubble(game: Game, legend: Legend) -> bool:
    dreaming = legend.sleeping and not legend.quest_done
    return (dreaming or legend.mood is Mood.RESTLESS) and not game.party_over


def draw_legend(scene: SceneBuilder, frame: FrameContext, legend: Legend, height_px: float) -> None:
    if not frame.game.party_over and (legend.sleeping or legend.mood is Mood.RESTLESS):
        _draw_circle(scene, frame, legend)
        if _has_bubble(frame.game, legend) and sleeper_dissolved(frame, legend) < BUBBLE_GOES_AT:
            right, up = bubble_offset(scene, frame.game, legend, height_px)
            _draw_bubble(scene, frame, legend, right, up)
    elif legend.mood is Mood.ANGRY:
        lamp = (legend.creature.x, legend.creature.y - 4, 4.0)
        scene.lights.add(lamp, DANGER, ANGRY_LIGHT_REACH_M)


def _draw_circle(scene: SceneBuilder, frame: FrameContext, legend: Legend) -> None:
    species = frame.game.island.areas[legend.creature.area].species
    colour = rgb(sigils()[species].neon) if legend.sleeping else DANGER
    x, y, radius = legend.bed.x, legend.bed.y, legend.circle_radius
    breath = 0.8 + 0.2 * sin(frame.seconds * 1.3)
    if not scene.aloft:
        scene.zones.add((x, y), (x, y), radius, colour, fill=0.02, edge=RING_OPACITY * breath)
    scene.lights.add((x, y, 2.0), scale_colour(colour, CIRCLE_LIGHT * breath), 1.3 * radius)


def bubble_offset(
    scene: SceneBuilder, game: Game, legend: Legend, height_px: float
) -> tuple[int, float]:
    """The bubble's pixels right of and above the bed: over the legend, or beside a tall one."""
    if height_px + BUBBLE_CLEAR_PX <= MAX_BUBBLE_HEIGHT_PX:
        return round(BUBBLE_RIGHT_M * scene.projection.scale), height_px + BUBBLE_CLEAR_PX
    species = game.island.areas[legend.creature.area].species
    frames = scene.sprites.frames.get(sheet_keys.creature(species, "legend", scene.scale), {})
    width_px = max([scene.width_px(sprite) for sprite in frames.values()], default=0.0)
    # Past the circle's rim the bubble would turn grey with the rest of the world.
    rim_px = legend.circle_radius * scene.projection.scale
    right = min(width_px / 2 + BUBBLE_CLEAR_PX, rim_px - BUBBLE_CLEAR_PX)
    return round(right), MAX_BUBBLE_HEIGHT_PX


def _draw_bubble(
    scene: SceneBuilder, frame: FrameContext, legend: Legend, right: int, up_px: float
) -> None:
    """A dream shows the species wanted and a pip per level. A nightmare shows the legend's own."""
    game, restless = frame.game, legend.mood is Mood.RESTLESS
    x, y, scale = legend.bed.x, legend.bed.y, scene.projection.scale
    if not scene.can_see(x + right / scale, y, BUBBLE_REACH_PX / scale, 2 * up_px / scale):
        return
    bed = (x, y, 0.0)
    up = round(up_px + 1.5 * sin(frame.seconds * (9 if restless else 2)))
    shown = game.island.areas[legend.creature.area].species if restless else legend.dream.species
    cloud = scene.icon("bubble", NIGHTMARE_FRAME if restless else DREAM_FRAME)
    for sprite in [cloud, scene.sprites.sheet(sheet_keys.SIGILS).frame(shown)]:
        scene.overlays.add(sprite, bed, nudge=(right, -up), nearer=ON_TOP)
    if right > BUBBLE_REACH_PX:
        _draw_puffs(scene, bed, right, up)
    if restless:
        ANGER.draw(scene, bed, anger_fraction(game, legend), up_px=up + 15.0, right_px=right)
    else:
        for pip in range(legend.dream.level + 1):
            draw_rectangle(scene, bed, (right + 6, 2 - up - PIP_GAP_PX * pip), (2, 2), PIP)


def _draw_puffs(scene: SceneBuilder, bed: Place, right: int, up: int) -> None:
    """Puffs join a legend to a bubble beside it, which would otherwise seem to be nobody's."""
    for fraction, size in PUFF_SIZES_PX.items():
        corner = (round(right * fraction), PUFF_DROP_PX - round(up * (1 + fraction) / 2))
        draw_rectangle(scene, bed, corner, (size, size), PUFF)

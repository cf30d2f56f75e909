"""The looks of blows that belong to the ice: cracks, shards, icicles and drifts."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import WHITE, rgb, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.rules.maths import arch
from coven_rush.view.creatures.headliners.blow_parts import (
    FLIGHT_M,
    INK,
    NEARER_M,
    draw_line,
    draw_standing,
    draw_thrown,
    far_to_near,
    lingering,
    strewn,
)
from coven_rush.view.creatures.headliners.danger_marks import SLOWING
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.primitives import on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

ICE = rgb("#b8ecff")
ICE_SHADE = rgb("#58a0e8")
SNOW = rgb("#dce8ff")
SNOW_SHADE = rgb("#8898d8")

SPIKE_FRAMES: Final = 3
CRACK_FROM: Final = 0.3
"""The fraction of its warning after which a crack runs out along its mark."""
SHARD_M: Final = 5.0
SHARD_PIECES: Final = 8
SHARD_PX: Final = 13.0
WIDEST_AT: Final = 0.65
"""Of a shard's length, from its tail."""
GLINTS: Final = 4
FALLS_FROM: Final = 0.45
"""The fraction of its warning after which an icicle is falling."""
FALL_M: Final = 34.0
STUMPS: Final = 5
HEAPS: Final = 9


def draw_crack(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A hairline that runs along its mark, and then bursts into a ridge of ice."""
    joints = shown.joints()
    jagged = [
        shown.ahead(joint, 0.0, 0.55 * shown.blow.radius * sin(index * GOLDEN_ANGLE))
        for index, joint in enumerate(joints)
    ]
    run = int(len(joints) * smoothstep(shown.warned, CRACK_FROM, 1.0))
    for colour, width in [(INK, 3.0 + 6.0 * shown.size), (ICE, 1.0 + 2.0 * shown.size)]:
        for index in range(1, run):
            draw_line(scene, jagged[index - 1], jagged[index], colour, width, glow=0.6)
    if shown.size <= 0.0:
        return
    for index, foot in far_to_near(jagged):
        tallest = SPIKE_FRAMES - 1 - index % 2
        spike = scene.icon("ice-spike", min(tallest, int(shown.size * SPIKE_FRAMES)))
        draw_standing(scene, spike, foot, flipped=index % 4 < 2)
        if index % 6 == 5:
            scene.lights.add(raised(foot, 2.0), scale_colour(ICE_SHADE, 0.5 * shown.size), 10.0)


def draw_shards(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A long crystal with a lit facet, and a glitter behind it."""
    for spot in shown.spots():
        tip = shown.ahead(raised(spot, FLIGHT_M), shown.blow.radius)
        tail = shown.ahead(tip, -SHARD_M * shown.size)
        for colour, fraction, border in [
            (INK, 1.0, 2.0),
            (ICE_SHADE, 1.0, 0.0),
            (WHITE, 0.45, 0.0),
        ]:
            for piece in range(SHARD_PIECES):
                along = (piece + 0.5) / SHARD_PIECES
                taper = min(along / WIDEST_AT, (1.0 - along) / (1.0 - WIDEST_AT))
                width, up_m = SHARD_PX * taper * shown.size, 0.5 * (1.0 - fraction) * taper
                start = raised(on_line(tail, tip, piece / SHARD_PIECES), up_m)
                end = raised(on_line(tail, tip, (piece + 1) / SHARD_PIECES), up_m)
                draw_line(scene, start, end, colour, width * fraction + border)
        for glint in range(GLINTS):
            place = shown.ahead(tail, -1.1 * glint, 0.6 * sin(shown.seconds * 6 + glint * 2))
            scene.overlays.add(scene.icon("spark", glint), place, tint=ICE, opacity=shown.size)


def draw_icicles(scene: SceneBuilder, shown: ShownBlow) -> None:
    """It falls from above the picture during the warning, and breaks as that ends."""
    fallen = (shown.warned - FALLS_FROM) / (1.0 - FALLS_FROM)
    for spot in shown.spots():
        if 0.0 < fallen < 1.0:
            point = raised(spot, FALL_M * (1.0 - fallen * fallen))
            top = raised(point, 6.0 + 9.0 * fallen)
            scene.strokes.add(raised(point, 6.0), top, ICE, width=5.0, opacity=0.3, nearer=NEARER_M)
            draw_standing(scene, scene.icon("icicle"), point, opacity=smoothstep(fallen, 0.0, 0.2))
        elif fallen >= 1.0:
            stumps = strewn(spot, 0.7 * shown.blow.radius, STUMPS)
            for index, foot in far_to_near(stumps):
                spike = scene.icon("ice-spike", int(shown.size * (1.9 if index else 2.9)))
                draw_standing(scene, spike, foot, flipped=foot[0] > spot[0])


def draw_drifts(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A snowball, and the heaps that it leaves. They are low, to hide no mark."""
    draw_thrown(scene, shown, SNOW, WHITE)
    blow, deep = shown.blow, lingering(shown)
    if deep <= 0.0:
        return
    for spot in shown.spots():
        ground = (spot[0], spot[1])
        scene.zones.add(ground, ground, blow.radius, SNOW_SHADE, fill=0.9 * deep, edge=0.0)
        scene.zones.add(ground, ground, blow.radius, SLOWING, fill=0.0, edge=deep, edge_px=2.0)
        for index, heap in far_to_near(strewn(spot, 0.66 * blow.radius, HEAPS)):
            heap_m = blow.radius * deep * (0.36 - 0.015 * index)
            for colour, fraction in [(SNOW_SHADE, 1.0), (SNOW, 0.88), (WHITE, 0.5)]:
                lit = (heap[0] - 0.4 * (1.0 - fraction), heap[1] + (1.0 - fraction) * heap_m)
                scene.zones.add(lit, lit, heap_m * fraction, colour, fill=0.95 * deep, edge=0.0)
            age = (shown.seconds * 0.5 + index * PHASE_PER_ID) % 1.0
            if index % 3 == 0:
                blown = (heap[0] + 2.0 * age, heap[1], 0.3 + 1.5 * age)
                scene.overlays.add(scene.icon("snowflake"), blown, opacity=deep * arch(age))

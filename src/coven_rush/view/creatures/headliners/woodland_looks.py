"""The looks of blows that belong to the animals of the woods."""

from math import cos, sin
from typing import Final

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb, mix, rgb, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.rules.maths import arch
from coven_rush.view.creatures.headliners.blow_parts import (
    BONE,
    FLIGHT_M,
    HEAD_UP_RADII,
    INK,
    NEARER_M,
    draw_line,
    draw_thrown,
    lingering,
)
from coven_rush.view.creatures.headliners.danger_marks import SLOWING
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.primitives import on_arc, on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

QUILL = rgb("#a86840")
FEATHER = rgb("#d8b488")
PELLET = rgb("#8c7c88")
GAZE = rgb("#ffc838")
WATER = rgb("#48b8e8")
MUD = rgb("#402810")
MUD_SHINE = rgb("#a89048")
TONGUE = rgb("#ff6c9c")
MOONLIGHT = rgb("#a8b8ff")
PHANTOM_TINT: Rgb = (0.9, 1.2, 2.0)

MISSILE_M: Final = 4.6
BARBS: Final = 5
MOUTH_UP_RADII: Final = 0.9
SPLATS: Final = 7
BUBBLE_PX: Final = 6.0
BURSTS_AT: Final = 0.4
"""The fraction of a bubble's cycle for which it swells. It is gone for the rest."""
HOWL_ARCS: Final = 2
AFTERIMAGES: Final = 3
AFTERIMAGE_M: Final = 2.5
TONGUE_SEGMENTS: Final = 8
TONGUE_SAG_M: Final = 1.5


def draw_pellets(scene: SceneBuilder, shown: ShownBlow) -> None:
    draw_thrown(scene, shown, PELLET, BONE)


def draw_quills(scene: SceneBuilder, shown: ShownBlow) -> None:
    for spot in shown.spots():
        tip = shown.ahead(raised(spot, FLIGHT_M), shown.blow.radius)
        tail = shown.ahead(tip, -MISSILE_M * shown.size)
        neck = on_line(tail, tip, 0.65)
        draw_line(scene, tail, neck, INK, 9.0)
        draw_line(scene, neck, tip, INK, 5.0)
        draw_line(scene, tail, neck, QUILL, 7.0)
        draw_line(scene, on_line(tail, tip, 0.25), on_line(tail, tip, 0.35), BONE, 6.0)
        draw_line(scene, neck, tip, BONE, 3.0, glow=1.0)


def draw_feathers(scene: SceneBuilder, shown: ShownBlow) -> None:
    for spot in shown.spots():
        tip = shown.ahead(raised(spot, FLIGHT_M), shown.blow.radius)
        tail = shown.ahead(tip, -MISSILE_M * shown.size)
        draw_line(scene, on_line(tail, tip, 0.1), on_line(tail, tip, 0.6), INK, 11.0 * shown.size)
        for barb in range(BARBS):
            root = on_line(tail, tip, 0.2 + 0.6 * barb / BARBS)
            for side in [-1.0, 1.0]:
                end = shown.ahead(root, -0.8, side * 0.9 * shown.size)
                draw_line(scene, root, end, QUILL if barb % 2 else FEATHER, 3.0)
        draw_line(scene, tail, tip, BONE, 1.0, glow=1.0)


def draw_mud(scene: SceneBuilder, shown: ShownBlow) -> None:
    draw_thrown(scene, shown, MUD, MUD_SHINE)
    blow, wet = shown.blow, lingering(shown)
    if wet <= 0.0:
        return
    for spot in shown.spots():
        ground = (spot[0], spot[1])
        scene.zones.add(ground, ground, blow.radius, MUD, fill=0.95 * wet, edge=0.0)
        scene.zones.add(ground, ground, blow.radius, SLOWING, fill=0.0, edge=wet, edge_px=2.0)
        for splat in range(SPLATS):
            out_m, angle = blow.radius * (0.3 + 0.55 * splat / SPLATS), splat * GOLDEN_ANGLE
            place = shown.ahead(spot, out_m * cos(angle), out_m * sin(angle))
            sprite = scene.icon("splat", splat % 3)
            scene.overlays.add(
                sprite, place, tint=MUD_SHINE, opacity=0.7 * wet, nearer=2.0, stance=Stance.FLAT
            )
            bubble = (shown.seconds * 0.7 + splat * PHASE_PER_ID) % 1.0
            if bubble < BURSTS_AT:
                draw_line(scene, place, place, MUD_SHINE, BUBBLE_PX * wet * bubble / BURSTS_AT)


def draw_gaze(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A line that burns along the ground, and the rays from its eyes that draw it."""
    joints, width = shown.joints(), 2 * shown.blow.radius * scene.projection.scale * shown.size
    eyes = shown.ahead(raised(shown.body, shown.body_radius * HEAD_UP_RADII), shown.body_radius / 2)
    for index in range(len(joints) - 1):
        draw_line(scene, joints[index], joints[index + 1], GAZE, 0.45 * width, glow=0.8)
    for index in range(len(joints) - 1):
        draw_line(scene, joints[index], joints[index + 1], WHITE, 0.15 * width, glow=1.0)
        if index % 3 == 2:
            scene.strokes.add(
                eyes, joints[index], GAZE, width=3.0, opacity=0.4 * shown.size, nearer=NEARER_M
            )
        if index % 6 == 5:
            scene.lights.add(raised(joints[index], 2.0), scale_colour(GAZE, 0.6 * shown.size), 11.0)


def draw_water(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A wall of water with a white crest."""
    joints = shown.joints()
    crests = [
        raised(joint, shown.size * (1.1 + 0.4 * sin(index * 1.7 + shown.seconds * 9)))
        for index, joint in enumerate(joints)
    ]
    for index in range(len(joints) - 1):
        start, end = raised(joints[index], 0.5), raised(joints[index + 1], 0.5)
        draw_line(scene, start, end, WATER, 8.0 * shown.size)
    for index in range(len(joints) - 1):
        draw_line(scene, crests[index], crests[index + 1], WHITE, 2.0, glow=0.6)
        spray = raised(crests[index], 1.6 * arch((shown.seconds * 2 + index * PHASE_PER_ID) % 1.0))
        draw_line(scene, spray, spray, mix(WATER, WHITE, 0.6), 2.0)


def draw_howl(scene: SceneBuilder, shown: ShownBlow) -> None:
    """Lines of sound that shiver, one above another."""
    joints = shown.joints()
    for arc in range(HOWL_ARCS):
        colour, shiver = mix(WHITE, MOONLIGHT, arc / 2), 0.35 * sin(shown.seconds * 12 + arc)
        start = raised(joints[0], (0.5 + arc) * shown.size + shiver)
        for index in range(1, len(joints)):
            end = raised(
                joints[index], (0.5 + arc) * shown.size + (-shiver if index % 2 else shiver)
            )
            draw_line(scene, start, end, colour, float(HOWL_ARCS - arc), glow=0.9)
            start = end
    for joint in joints[::6]:
        scene.overlays.add(
            scene.icon("note"), raised(joint, 4.0), tint=MOONLIGHT, opacity=shown.size
        )


def draw_tongue(scene: SceneBuilder, shown: ShownBlow) -> None:
    mouth = shown.ahead(raised(shown.body, shown.body_radius * MOUTH_UP_RADII), shown.body_radius)
    tip = on_line(mouth, raised(shown.joints()[-1], 1.0), shown.size)
    fractions = [joint / TONGUE_SEGMENTS for joint in range(TONGUE_SEGMENTS + 1)]
    joints = [on_arc(mouth, tip, -TONGUE_SAG_M, fraction) for fraction in fractions]
    for colour, width, up_m in [(INK, 14.0, 0.0), (TONGUE, 12.0, 0.0), (BONE, 2.0, 0.35)]:
        for index in range(len(joints) - 1):
            start, end = raised(joints[index], up_m), raised(joints[index + 1], up_m)
            draw_line(scene, start, end, colour, width)
        draw_line(scene, raised(tip, 2 * up_m), raised(tip, 2 * up_m), colour, 2 * width)


def draw_antlers(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A beam of bone, with forked tines that spring up from it."""
    joints = shown.joints()
    for colour, border in [(INK, 2.0), (BONE, 0.0)]:
        for index in range(len(joints) - 1):
            root, side = joints[index + 1], 1.0 if index % 4 else -1.0
            draw_line(scene, joints[index], root, colour, 5.0 * shown.size + border)
            if index % 2 == 0:
                fork = shown.ahead(raised(root, 2.2 * shown.size), 0.9, side * 0.8)
                upper_tip = shown.ahead(raised(fork, 2.0 * shown.size), -0.3, side * 0.5)
                forward_tip = shown.ahead(raised(fork, 1.1 * shown.size), 1.4)
                draw_line(scene, root, fork, colour, 4.0 + border)
                draw_line(scene, fork, upper_tip, colour, 2.0 + border)
                draw_line(scene, fork, forward_tip, colour, 2.0 + border)


def draw_claws(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A slash that is thickest in its middle."""
    joints = shown.joints()
    last = len(joints) - 1
    for colour, width in [(MOONLIGHT, 13.0), (WHITE, 6.0)]:
        for index in range(last):
            start = raised(joints[index], 1.5 * arch(index / last))
            end = raised(joints[index + 1], 1.5 * arch((index + 1) / last))
            taper = arch((index + 0.5) / last)
            draw_line(scene, start, end, colour, width * shown.size * taper, glow=0.8)


def draw_phantoms(scene: SceneBuilder, shown: ShownBlow) -> None:
    """Its own picture from the treetops, which is about the size of an adult."""
    sheet = scene.sprites.sheet(sheet_keys.waking_legend(shown.species, TREETOP_SCALE))
    sprite = sheet.frame("stand")
    running = shown.warned == 1.0
    facing = 1.0 if cos(shown.heading) > 0 else -1.0
    opacity = 0.85 * (shown.size if running else smoothstep(shown.warned, 0.0, 0.6))
    for spot in shown.spots():
        for image in range(AFTERIMAGES if running else 1):
            bound_m = abs(sin(shown.seconds * 9 - image)) if running else 0.0
            scene.overlays.add(
                sprite,
                shown.ahead(raised(spot, bound_m), -image * AFTERIMAGE_M),
                stretch=(facing, 1.0),
                tint=PHANTOM_TINT,
                opacity=opacity / (1 + 2 * image),
                glow=0.6,
                flash=0.25,
                stance=Stance.CHARACTER,
            )

"""The looks of blows that burn: a breath of flame, fireballs, cinders and a wall of fire."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import Rgb, rgb, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.creatures.headliners.blow_parts import (
    FLIGHT_M,
    NEARER_M,
    THROW_ARCH_M,
    draw_blob,
    draw_line,
    draw_standing,
    far_to_near,
    lingering,
    strewn,
    thrown_lumps,
)
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.effects.jets import draw_jet
from coven_rush.view.primitives import on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

FIRE: Final[list[Rgb]] = [rgb("#b82820"), rgb("#f87020"), rgb("#ffc030"), rgb("#fff8c8")]
"""From its edge to its core."""
COAL: Rgb = (1.3, 0.75, 0.2)
FIRELIGHT = rgb("#ff8420")

FLAME_FRAMES: Final = 4
FLAME_FRAMES_PER_S: Final = 8.0
LIGHT_M: Final = 12.0
LIGHT_EVERY: Final = 6
"""Joints."""
JET_FRACTION: Final = 0.9
"""Of its mark's width, so that the mark's rim still shows."""
TAIL_BLOBS: Final = 8
CINDER_FLAMES: Final = 6
LESSER_FLAME: Final = 0.45


def draw_breath(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A jet that pours from its mouth and rolls along the ground, with flames licking off it."""
    joints, radius_m = shown.joints(), JET_FRACTION * shown.blow.radius
    start, end = raised(joints[0], 0.6 * radius_m), raised(joints[-1], 0.6 * radius_m)
    seconds, size = shown.seconds, shown.size
    draw_jet(scene, start, end, radius_m, FIRE, seconds=seconds, strength=size, nearer=NEARER_M)
    for index, joint in shown.joints_in_view(scene):
        if index > 2:
            age = (seconds * 1.6 + index * PHASE_PER_ID) % 1.0
            place = shown.ahead(raised(joint, 1.3 * radius_m + 2.5 * age), 3.0 * age)
            lick = scene.icon("small-flame", int(age * FLAME_FRAMES))
            scene.overlays.add(lick, place, opacity=size, nearer=NEARER_M)
        if index % LIGHT_EVERY == LIGHT_EVERY - 1:
            _draw_light(scene, joint, size)


def draw_fireballs(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A white-hot head, and a tail that wags and breaks into smoke."""
    radius_m = JET_FRACTION * shown.blow.radius * shown.size
    for spot in shown.spots():
        head = raised(spot, FLIGHT_M + 0.3 * radius_m)
        for band, colour in enumerate(FIRE):
            for blob in range(TAIL_BLOBS - band):
                left = 1.0 - blob / (TAIL_BLOBS - band)
                wag_m = 0.09 * blob * sin(shown.seconds * 14 - 1.3 * blob)
                place = shown.ahead(raised(head, wag_m), (0.06 * band - 0.5 * blob) * radius_m)
                draw_blob(scene, place, colour, radius_m * left * (1.0 - 0.2 * band), glow=0.3)
        for lick in range(FLAME_FRAMES):
            aside_m = sin(shown.seconds * 5 + lick * GOLDEN_ANGLE)
            place = shown.ahead(raised(head, 1.0), -(2.0 + lick) * radius_m, aside_m)
            scene.overlays.add(scene.icon("small-flame", lick), place, opacity=shown.size)
        _draw_light(scene, spot, shown.size)


def draw_cinders(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A glowing lump, and the fire that burns on where it lands."""
    for place, behind in thrown_lumps(shown):
        for lick in range(FLAME_FRAMES):
            sprite, along = scene.icon("small-flame", lick), (lick + 1) / FLAME_FRAMES
            scene.overlays.add(sprite, on_line(place, behind, 1.5 * along), nearer=THROW_ARCH_M)
        coal = scene.icon("orb", int(shown.seconds * FLAME_FRAMES_PER_S) % FLAME_FRAMES)
        scene.overlays.add(coal, place, tint=COAL, nearer=THROW_ARCH_M)
    burning = lingering(shown)
    if burning <= 0.0 or shown.warned < 1.0:
        return
    for spot in shown.spots():
        feet = strewn(spot, 0.72 * shown.blow.radius, CINDER_FLAMES)
        for index, foot in enumerate(feet):
            coals = scene.icon("embers", index % 2)
            scene.overlays.add(coals, foot, opacity=burning, nearer=2.0, stance=Stance.FLAT)
        for index, foot in far_to_near(feet):
            _draw_flame(scene, shown, foot, index, _uneven(burning, index))
        _draw_light(scene, spot, 0.6 * burning)


def draw_blaze(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A wall of flames on a line of fire."""
    joints = shown.joints_in_view(scene)
    feet: list[tuple[int, Place]] = []
    for at, (index, joint) in enumerate(joints):
        feet.append((2 * index, joint))
        if at > 0 and joints[at - 1][0] == index - 1:
            before = joints[at - 1][1]
            draw_line(scene, before, joint, FIRE[1], 7.0 * shown.size, glow=0.6)
            feet.append((2 * index - 1, on_line(before, joint, 0.5)))
        if index % (2 * LIGHT_EVERY) == 0:
            _draw_light(scene, joint, shown.size)
    for index, foot in sorted(feet, key=lambda numbered: -numbered[1][1]):
        _draw_flame(scene, shown, foot, index, _uneven(shown.size, index))


def _uneven(strength: float, number: int) -> float:
    """Every other flame is a small one."""
    return LESSER_FLAME * strength if number % 2 else strength


def _draw_flame(
    scene: SceneBuilder, shown: ShownBlow, foot: Place, number: int, strength: float
) -> None:
    """Under half strength it is a small one."""
    flicker = int(shown.seconds * FLAME_FRAMES_PER_S + number * PHASE_PER_ID * FLAME_FRAMES)
    if strength > 0.5:
        sprite = scene.icon("flame", flicker % FLAME_FRAMES)
    else:
        sprite = scene.icon("small-flame", flicker % 2 if strength > 0.25 else FLAME_FRAMES - 1)
    draw_standing(scene, sprite, foot, flipped=number % 3 == 0)


def _draw_light(scene: SceneBuilder, place: Place, strength: float) -> None:
    """Steady, since a flicker over so much ground would break the flash limit."""
    scene.lights.add(raised(place, 2.0), scale_colour(FIRELIGHT, 0.7 * strength), LIGHT_M)

"""The looks of blows that belong to the shore: pincers, bubbles, the tide and its splashes."""

from math import cos, sin
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import arch, lerp
from coven_rush.view.creatures.headliners.blow_parts import (
    BONE,
    FLIGHT_M,
    INK,
    NEARER_M,
    draw_blob,
    draw_line,
)
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.primitives import on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

SHELL_SHADE = rgb("#c85058")
SHELL = rgb("#ff8860")
SHELL_SHINE = rgb("#ffd8a8")
DEEP = rgb("#184890")
SEA = rgb("#2890d0")
SHALLOWS = rgb("#68e0e8")

OUTLINE_M: Final = 0.15
CLAW_UP_M: Final = 2.0
REACHES_FROM: Final = 0.55
"""The fraction of its warning after which a pincer reaches out along its mark."""
ARM_JOINTS: Final = 5
FINGER_JOINTS: Final = 10
FINGER_M: Final = 8.0
PALM_M: Final = 3.0
GAPE_M: Final = 2.6
SNAPS_AT: Final = 0.7
"""Of its sweep."""
SWISHES: Final = 4
SWISH_STEPS: Final = 9
BUBBLE_UP_M: Final = 1.8
FIZZ: Final = 3
WAVE_M: Final = 3.0
SPLASH_DROPS: Final = 6


class ShellPiece:
    """A rounded length of a claw."""

    def __init__(self, start: Place, end: Place, radius_m: float) -> None:
        self.start = start
        self.end = end
        self.radius_m = radius_m


def draw_pincer(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A jointed arm that reaches out gaping, and snaps shut as it sweeps."""
    blow, joints = shown.blow, shown.joints()
    reached = smoothstep(shown.warned, REACHES_FROM, 1.0) if shown.warned < 1.0 else shown.size
    if reached <= 0.0:
        return
    swept = (shown.now - blow.strikes_at) / (blow.ends_at - blow.strikes_at)
    gape_m = GAPE_M * reached * smoothstep(swept, SNAPS_AT + 0.15, SNAPS_AT - 0.15)
    shoulder = raised(joints[0], CLAW_UP_M)
    tip = on_line(shoulder, raised(joints[-1], CLAW_UP_M), reached)
    knuckle = shown.ahead(tip, -FINGER_M * reached)
    wrist = shown.ahead(knuckle, -PALM_M * reached)
    _draw_swishes(scene, shown)
    for joint in range(ARM_JOINTS):
        start = on_line(shoulder, wrist, joint / ARM_JOINTS)
        end = on_line(shoulder, wrist, (joint + 0.7) / ARM_JOINTS)
        _draw_shell(scene, [ShellPiece(start, end, 0.45 * blow.radius * reached)])
    claw = [ShellPiece(wrist, knuckle, 0.95 * blow.radius * reached)]
    for side in [-1.0, 1.0]:
        start = knuckle
        for joint in range(1, FINGER_JOINTS + 1):
            along = joint / FINGER_JOINTS
            aside_m = (0.8 * blow.radius * arch(0.05 + 0.93 * along) + gape_m * along) * reached
            end = shown.ahead(on_line(knuckle, tip, along), 0.0, side * aside_m)
            radius_m = blow.radius * lerp(0.62, 0.08, along) * reached
            claw.append(ShellPiece(start, end, radius_m))
            if joint % 2 == 0 and 2 < joint < FINGER_JOINTS:
                tooth = shown.ahead(end, 0.0, -side * (2 * radius_m + 0.6))
                draw_line(scene, end, tooth, INK, 6.0)
                draw_line(scene, end, tooth, BONE, 4.0)
            start = end
    _draw_shell(scene, claw)


def _draw_shell(scene: SceneBuilder, pieces: list[ShellPiece]) -> None:
    """Tone by tone, so that the pieces join into one shape that is lit from above."""
    px_per_m = scene.projection.scale
    for piece in pieces:
        draw_line(scene, piece.start, piece.end, INK, 2 * (piece.radius_m + OUTLINE_M) * px_per_m)
    for colour, fraction, lift in [
        (SHELL_SHADE, 1.0, 0.0),
        (SHELL, 0.74, 0.26),
        (SHELL_SHINE, 0.2, 0.6),
    ]:
        for piece in pieces:
            up_m, width = lift * piece.radius_m, 2 * fraction * piece.radius_m * px_per_m
            draw_line(scene, raised(piece.start, up_m), raised(piece.end, up_m), colour, width, 0.1)


def _draw_swishes(scene: SceneBuilder, shown: ShownBlow) -> None:
    """Arcs of spray over the ground that it has just swept."""
    blow = shown.blow
    for swish in range(SWISHES if blow.turn and shown.warned == 1.0 else 0):
        out_m = blow.length * (1.0 - 0.13 * swish)
        start = shown.ahead(raised(shown.centre, CLAW_UP_M), out_m)
        for ago in range(1, SWISH_STEPS + 1):
            heading = blow.heading_at(shown.now - 1.5 * ago)
            end = (blow.x + cos(heading) * out_m, blow.y + sin(heading) * out_m, CLAW_UP_M)
            width = 5.0 * shown.size * (1.0 - ago / SWISH_STEPS)
            draw_line(scene, start, end, SHALLOWS if swish % 2 else WHITE, width)
            start = end


def draw_bubbles(scene: SceneBuilder, shown: ShownBlow) -> None:
    """Each is blown up during the warning, and bobs away with small ones behind it."""
    blow = shown.blow
    seconds = shown.seconds + blow.heading * 3.0
    swollen = shown.warned if shown.now < blow.strikes_at else shown.size
    for spot in shown.spots():
        place = raised(spot, BUBBLE_UP_M + 0.4 * sin(seconds * 4))
        width = max(1.0, 2 * blow.radius * swollen * scene.projection.scale - 3.0)
        scene.strokes.add(place, place, SHALLOWS, width=width, opacity=0.35, nearer=NEARER_M)
        if swollen > 0.85:
            skin = scene.icon("sea-bubble", int(seconds * 3) % 2)
            scene.overlays.add(skin, place, nearer=NEARER_M)
        for fizz in range(FIZZ if shown.warned == 1.0 else 0):
            age = (seconds + fizz / FIZZ) % 1.0
            back_m = min(blow.radius + 5.0 * age, blow.speed * blow.seconds_live(shown.now))
            behind = shown.ahead(raised(place, 1.5 * age), -back_m, sin(fizz * GOLDEN_ANGLE))
            small = scene.icon("pop", 0 if age > 0.4 else 1)
            scene.overlays.add(small, behind, tint=SHALLOWS, opacity=swollen * (1.0 - age))


def draw_tide(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A breaker: dark at its foot, clear under its lip, and heaped with foam."""
    joints = shown.joints_in_view(scene)
    _draw_water(scene, shown, joints, DEEP, up=0.3, width_px=17.0)
    _draw_water(scene, shown, joints, SEA, up=0.55, width_px=14.0)
    _draw_water(scene, shown, joints, SHALLOWS, up=0.82, width_px=8.0)
    _draw_water(scene, shown, joints, WHITE, up=1.0, width_px=3.0)
    for index, joint in joints:
        crest = raised(joint, _swell_m(shown, joint))
        foam = scene.icon("billow", int(shown.size * (3.8 + 2.1 * sin(index * GOLDEN_ANGLE))))
        scene.overlays.add(foam, crest, nearer=NEARER_M)
        age = (shown.seconds * 1.5 + index * PHASE_PER_ID) % 1.0
        drop = scene.icon("droplet", int(2 * age))
        scene.overlays.add(
            drop, raised(crest, 2.5 * arch(age) * shown.size), nudge=(float(round(9 * age)), 0.0)
        )


def _swell_m(shown: ShownBlow, place: Place) -> float:
    rolling = sin(0.5 * place[0] + 0.4 * place[1] + 4 * shown.seconds)
    return shown.size * WAVE_M * (0.78 + 0.22 * rolling)


def _draw_water(
    scene: SceneBuilder,
    shown: ShownBlow,
    joints: list[tuple[int, Place]],
    colour: Rgb,
    *,
    up: float,
    width_px: float,
) -> None:
    """One band of a wave, at a fraction of its height."""
    for at in range(1, len(joints)):
        (last, start), (index, end) = joints[at - 1], joints[at]
        if index == last + 1:
            low, high = up * _swell_m(shown, start), up * _swell_m(shown, end)
            draw_line(scene, raised(start, low), raised(end, high), colour, width_px * shown.size)


def draw_splashes(scene: SceneBuilder, shown: ShownBlow) -> None:
    """A gout of water with a white cap, which breaks into drops behind."""
    radius_m = shown.blow.radius * shown.size
    for spot in shown.spots():
        head = raised(spot, FLIGHT_M)
        for colour, fraction, lift in [(DEEP, 1.0, 0.0), (SEA, 0.85, 0.1), (SHALLOWS, 0.5, 0.35)]:
            for drop in range(SPLASH_DROPS):
                left = 1.0 - drop / SPLASH_DROPS
                wobble_m = 0.1 * drop * sin(shown.seconds * 10 - drop)
                place = shown.ahead(head, -0.62 * drop * radius_m, wobble_m)
                drop_m = radius_m * left
                draw_blob(scene, raised(place, lift * drop_m), colour, fraction * drop_m)
        for drop in range(SPLASH_DROPS):
            age = (shown.seconds * 2 + drop / SPLASH_DROPS) % 1.0
            place = raised(head, radius_m + 1.5 * arch(age))
            place = shown.ahead(place, -5.0 * age * radius_m, sin(drop * GOLDEN_ANGLE))
            scene.overlays.add(scene.icon("droplet", int(2 * age)), place, opacity=shown.size)
        cap = shown.ahead(raised(head, 0.55 * radius_m), 0.3 * radius_m)
        scene.overlays.add(scene.icon("billow", int(3 * shown.size)), cap, nearer=NEARER_M)

"""The pieces that many looks of a headliner's blows are made of."""

from math import cos, sin, sqrt
from typing import Final

from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.primitives import on_arc, on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

INK = rgb("#1c0c20")
BONE = rgb("#fff0d0")

NEARER_M: Final = 1.5
FLIGHT_M: Final = 1.2
THROWN_FROM: Final = 0.35
"""The fraction of its warning after which a thrown lump is in the air."""
THROW_ARCH_M: Final = 16.0
HEAD_UP_RADII: Final = 2.0
DRY_STEPS: Final = 30.0
DUST_PUFFS: Final = 9
DUST_STEPS: Final = 3


def draw_line(
    scene: SceneBuilder, start: Place, end: Place, colour: Rgb, width: float, glow: float = 0.3
) -> None:
    scene.strokes.add(start, end, colour, width=max(1.0, width), glow=glow, nearer=NEARER_M)


def draw_blob(
    scene: SceneBuilder, place: Place, colour: Rgb, radius_m: float, glow: float = 0.3
) -> None:
    draw_line(scene, place, place, colour, 2 * radius_m * scene.projection.scale, glow)


def draw_standing(
    scene: SceneBuilder, sprite: int, foot: Place, *, flipped: bool = False, opacity: float = 1.0
) -> None:
    """An icon is drawn round its middle, so this lifts it onto its foot."""
    scene.overlays.add(
        sprite,
        foot,
        nudge=(0.0, -float(round(scene.height_px(sprite) / scene.zoom))),
        stretch=(-1.0 if flipped else 1.0, 1.0),
        opacity=opacity,
        nearer=NEARER_M,
    )


def strewn(centre: Place, radius_m: float, count: int) -> list[Place]:
    """Evenly over a disc, from its middle out."""
    places: list[Place] = []
    for index in range(count):
        out_m, angle = radius_m * sqrt(index / (count - 1)), index * GOLDEN_ANGLE + centre[0]
        places.append((centre[0] + out_m * cos(angle), centre[1] + out_m * sin(angle), 0.0))
    return places


def far_to_near(places: list[Place]) -> list[tuple[int, Place]]:
    """With their numbers. Whatever is drawn later lies on top."""
    return sorted(enumerate(places), key=lambda numbered: -numbered[1][1])


def lingering(shown: ShownBlow) -> float:
    """From 0 to 1 as something lands on the ground, and slowly back as it goes."""
    return min(shown.size, (shown.blow.ends_at - shown.now) / DRY_STEPS)


def draw_kicked_up(scene: SceneBuilder, shown: ShownBlow, icon: str, tint: Rgb) -> None:
    """Puffs to either side of a blow that travels. Each stays where it was kicked up."""
    blow = shown.blow
    newest = int(shown.now) // DUST_STEPS
    for puff in range(newest - DUST_PUFFS + 1, newest + 1):
        kicked_at = puff * DUST_STEPS
        if blow.speed > 0.0 and kicked_at >= blow.strikes_at:
            x, y = blow.centre_at(kicked_at)
            age = (shown.now - kicked_at) / (DUST_PUFFS * DUST_STEPS)
            for side in [-1.0, 1.0]:
                out_m = side * blow.radius * (0.6 + 0.5 * age + 0.2 * sin(puff * GOLDEN_ANGLE))
                place = shown.ahead((x, y, 2.5 * age), -blow.radius / 2, out_m)
                scene.overlays.add(scene.icon(icon, min(3, int(1 + 3 * age))), place, tint=tint)


def thrown_lumps(shown: ShownBlow) -> list[tuple[Place, Place]]:
    """Where each is, and has just been. They are spat during the warning, and land as it ends."""
    flown = (shown.warned - THROWN_FROM) / (1.0 - THROWN_FROM)
    if not 0.0 < flown < 1.0:
        return []
    mouth, before = raised(shown.body, shown.body_radius * HEAD_UP_RADII), max(0.0, flown - 0.08)
    return [
        (on_arc(mouth, spot, THROW_ARCH_M, flown), on_arc(mouth, spot, THROW_ARCH_M, before))
        for spot in shown.spots()
    ]


def draw_thrown(scene: SceneBuilder, shown: ShownBlow, colour: Rgb, shine: Rgb) -> None:
    for place, behind in thrown_lumps(shown):
        back = on_line(place, behind, 0.15)
        scene.strokes.add(behind, place, shine, width=3.0, opacity=0.4, nearer=THROW_ARCH_M)
        for ink, width, up_m in [(INK, 15.0, 0.0), (colour, 13.0, 0.0), (shine, 4.0, 0.35)]:
            start, end = raised(back, up_m), raised(place, up_m)
            scene.strokes.add(start, end, ink, width=width, glow=0.2, nearer=THROW_ARCH_M)

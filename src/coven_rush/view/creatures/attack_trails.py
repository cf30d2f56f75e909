"""Draws the patches that attackers leave on the ground, such as slime, frost and embers."""

from math import sqrt
from typing import Final

from coven_rush.content.art.attack_looks import TrailLook
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.state.missiles import SlimePatch
from coven_rush.view.creatures.attack_look_lookup import look_of
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_circle
from coven_rush.view.scene_builder import SceneBuilder

DRYING_FRACTION: Final = 0.3
"""The last part of a patch's life, over which it fades."""
STREWN_FRACTION: Final = 0.7
"""Of a patch's radius."""
SOLID_GLOW: Final = 0.85
WASH_OPACITY: Final = 0.18
LIGHT_STRENGTH: Final = 0.45
NUMBERS_PER_M: Final = 7.0
LIT_ONE_IN: Final = 3
"""Patches overlap, so one light serves several."""


def draw_trails(scene: SceneBuilder, frame: FrameContext, near: Bounds) -> None:
    game = frame.game
    for patch in game.patches:
        maker = game.creatures[patch.creature]
        radius_m = maker.breed.weapon.radius
        if not near.contains(patch.x, patch.y, radius_m):
            continue
        look, is_foes = look_of(game, maker).trail, hostile(maker)
        left = (patch.dries_at - game.steps) * STEP_S / game.tuning.fights.slime_s
        wet, number = smoothstep(left, 0.0, DRYING_FRACTION), _number_of(patch)
        tint = rgb(look.tint if is_foes else look.friends_tint)
        opacity = wet * (look.opacity if is_foes else look.friends_opacity)
        is_solid = look.solid and is_foes
        writer = scene.solids if is_solid else scene.overlays
        for piece in range(look.pieces):
            out_m = STREWN_FRACTION * radius_m * sqrt(piece / max(1, look.pieces - 1))
            writer.add(
                scene.icon(look.icon, (number + piece) % look.frames),
                on_circle((patch.x, patch.y, 0.0), out_m, (number + piece) * GOLDEN_ANGLE),
                tint=tint,
                opacity=opacity,
                glow=SOLID_GLOW if is_solid else 0.0,
                nearer=2.0,
                stance=Stance.FLAT,
            )
        if is_foes:
            _draw_foes_extras(scene, frame, patch, look, radius_m, wet)


def _number_of(patch: SlimePatch) -> int:
    """It has no id, so its place decides how it differs from its neighbours."""
    return int(patch.x * NUMBERS_PER_M)


def _draw_foes_extras(
    scene: SceneBuilder,
    frame: FrameContext,
    patch: SlimePatch,
    look: TrailLook,
    radius_m: float,
    wet: float,
) -> None:
    """What a friend's trail goes without, so that the two differ by more than their colour."""
    ground, number = (patch.x, patch.y), _number_of(patch)
    if look.wash is not None:
        scene.zones.add(ground, ground, radius_m, rgb(look.wash), fill=WASH_OPACITY * wet, edge=0.0)
    if look.rises is not None:
        seconds = frame.seconds + number * PHASE_PER_ID
        particles_of(look.rises).draw_looping(scene, (patch.x, patch.y, 0.0), seconds, wet)
    if look.light is not None and number % LIT_ONE_IN == 0:
        glow = scale_colour(light_colour(look.light), LIGHT_STRENGTH * wet)
        scene.lights.add((patch.x, patch.y, 1.0), glow, look.light_m)

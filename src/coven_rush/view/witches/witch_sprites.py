"""Draws the witches: at the decks, on their brooms and knocked out."""

from functools import partial
from math import sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, FrameKey
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, Stance, light_batch, points, sprite_batch
from coven_rush.gfx.witch_poses import LOST_HAT
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import arch, lerp
from coven_rush.rules.state.witch import Hat, Phase, Witch
from coven_rush.rules.witch.leash_load import load_on, pull_on
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.frame_context import AT_THE_DECKS, FrameContext
from coven_rush.view.primitives import circle_paths, polylines
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.dj_booth_effects import booth_place, draw_booth_effects
from coven_rush.view.witches.pose_selection import STEP_OFF_S, WitchAnimation, choose_pose

BOB_M = 0.16
HOP_M = 1.6
OVER_THE_RAIL_M = 3.0
SPARKLE_OUT_S = 0.5
SPARKLE_IN_S = 0.3
SELF_GLOW = 0.3
XRAY_OPACITY = 0.55
HIT_FLASH = 0.55
FLASH_FADE_S = 0.3
POOL_REACH_M = (14.0, 22.0)
POOL_HEIGHT_M = 3.5
POOL_STRENGTH = 1.6
OUTER_POOL = scale_colour(rgb("#a028e0"), 0.28)
"""A wider, violet pool for the witch's amber light to fade into: faint amber on grass is olive."""
BOOTH_NEARER_M = 0.2
OVER_TREES_M = 60.0
LANDING_SPOT_M = 2.0
HAT_LIGHT_M = 6.0
STRAINING_LOAD = 0.5
BLINK_S = 0.35
AFTERIMAGES = np.linspace(0.0, 0.8, 5)
"""How far along a blink each afterimage is left."""
AFTERIMAGE = rgb("#b890ff")


class DrawnWitch(NamedTuple):
    """Where and how a witch was drawn, for her leashes, sigil stack and trail."""

    place: Floats
    height_m: float
    pull: tuple[float, float]
    load: float
    swooping: bool


class WitchView:
    def __init__(self, count: int, look: Look) -> None:
        self._animations = [WitchAnimation() for _ in range(count)]
        self._look = look

    def draw(
        self, scene: SceneBuilder, frame: FrameContext, particles: ParticleSystem
    ) -> list[DrawnWitch]:
        return [self._draw_witch(scene, frame, witch, particles) for witch in frame.game.witches]

    def _draw_witch(
        self, scene: SceneBuilder, frame: FrameContext, witch: Witch, particles: ParticleSystem
    ) -> DrawnWitch:
        animation, game = self._animations[witch.id], frame.game
        if witch.phase in AT_THE_DECKS:
            animation.facing, animation.at_decks_until_s = 1.0, frame.seconds
        pull, load = pull_on(game, witch), load_on(game, witch)
        against = pull[0] * witch.velocity_x + pull[1] * witch.velocity_y < 0
        sinking = witch.phase is Phase.ALOFT and witch.altitude < witch.previous_altitude
        straining = sinking or (against and load > STRAINING_LOAD)
        pose = choose_pose(frame, witch, animation, straining=straining)
        sheet = sheet_keys.witch(scene.scale, self._look, hatted=witch.hat is Hat.WORN)
        sprite_id = scene.sprites.sprite_id(sheet, animation.idle.choose_frame(pose, frame.seconds))
        hop_progress = min(1.0, (frame.seconds - animation.at_decks_until_s) / STEP_OFF_S)
        place, lift = (
            _draw_position(scene, frame, witch, hop_progress),
            smoothstep(frame.altitude, 0.0, 1.0),
        )

        # Aloft the witch shrinks less than the land does, and is the same size in both scenes of
        # the cross-fade.
        size = lerp(GROUND_SCALE, sheet_keys.ALOFT_WITCH_SCALE, lift) / (sheet.scale * scene.zoom)
        vanished = _vanish_progress(frame, witch)
        stretch = np.array([animation.facing * (1 - vanished), 1 + vanished]) * size
        hit_s, grace_s = frame.seconds_since(witch.hit_at), game.tuning.hits.grace_s
        flash = max(vanished, HIT_FLASH * (1 - smoothstep(hit_s, grace_s - FLASH_FADE_S, grace_s)))
        witch_sprite = partial(sprite_batch, sprite_id, place, flash=flash, stance=Stance.CHARACTER)
        nearer = BOOTH_NEARER_M + lift * OVER_TREES_M + arch(hop_progress) * OVER_THE_RAIL_M
        scene.solids.append(witch_sprite(stretch=stretch, glow=SELF_GLOW, nearer=nearer))
        # A faint copy on top of everything, so that no legend or soundsystem can hide the witch.
        xray = witch_sprite(
            stretch=stretch * scene.zoom, opacity=XRAY_OPACITY * hop_progress, nearer=ON_TOP
        )
        scene.overlays.append(xray)

        _draw_blink(scene, frame.seconds_since(witch.blinked_at) / BLINK_S, animation, xray, place)
        _draw_light_pool(scene, place, lift)
        sparkles = party().sparkles
        if straining:
            particles.draw_looping(sparkles.sinking, place, frame.seconds, 1.0 if sinking else 0.3)
        particles.draw_looping(sparkles.vanishing, place, frame.seconds, 2 * vanished)
        if animation.at_decks_until_s >= 0:
            draw_booth_effects(scene, frame, witch, particles)
        if witch.hat is Hat.DROPPED:
            self._draw_lost_hat(scene, witch)
        standing_px = scene.sprites.height[scene.sprites.sprite_id(sheet, FrameKey("hover"))]
        height_m = standing_px * size / (scene.scale * HEIGHT_SQUASH)
        return DrawnWitch(place, height_m, pull, load, swooping=0 < hop_progress < 1)

    def _draw_lost_hat(self, scene: SceneBuilder, witch: Witch) -> None:
        hat = scene.sprites.sprite_id(sheet_keys.witch(scene.scale, self._look), FrameKey(LOST_HAT))
        place = (witch.hat_x, witch.hat_y, 0.0)
        scene.solids.append(
            sprite_batch(hat, place, glow=SELF_GLOW, nearer=1.0, stance=Stance.CHARACTER)
        )
        scene.lights.append(
            light_batch(place, light_colour(presentation().party.witch_light), HAT_LIGHT_M)
        )


def _draw_position(
    scene: SceneBuilder, frame: FrameContext, witch: Witch, hop_progress: float
) -> Floats:
    """`hop_progress` runs from 0 at the decks to 1 when the witch has swooped to the ground."""
    bob = BOB_M * (1 + sin(frame.seconds * 4)) * (witch.phase is not Phase.KNOCKED_OUT)
    flying_m = (
        smoothstep(frame.altitude_of(witch), 0.0, 1.0) * presentation().camera.flying_height_m
    )
    place = np.array([*frame.position_of(witch), flying_m + bob])
    if hop_progress == 1:
        return place
    booth = booth_place(scene, frame)
    place = booth + (place - booth) * smoothstep(hop_progress, 0.1, 1.0)
    return np.asarray(place + points(0, 0, HOP_M * arch(min(1.0, hop_progress * 1.6))))


def _vanish_progress(frame: FrameContext, witch: Witch) -> float:
    """From 0 to 1 as the witch vanishes after a knockout, and back to 0 as she reappears."""
    if witch.phase is Phase.KNOCKED_OUT:
        return smoothstep(frame.game.seconds_since(witch.back_at), -SPARKLE_OUT_S, 0.0)
    if witch.phase is Phase.AT_DECKS and frame.game.stepped_off_at != NEVER:
        return smoothstep(frame.seconds_since(witch.phase_began_at), SPARKLE_IN_S, 0.0)
    return 0.0


def _draw_blink(
    scene: SceneBuilder,
    progress: float,
    animation: WitchAnimation,
    witch_sprite: Batch,
    place: Floats,
) -> None:
    """A row of violet afterimages, which fade from where she was to where she is."""
    if progress >= 1 or animation.blink_origin is None:
        animation.blink_origin = place
        return
    images = witch_sprite.repeat(len(AFTERIMAGES))
    images["place"] = animation.blink_origin + np.outer(AFTERIMAGES, place - animation.blink_origin)
    images["opacity"] = 0.7 * (0.5 + AFTERIMAGES / 2 - progress).clip(0, 1)
    images["tint"], images["flash"], images["glow"], images["nearer"] = AFTERIMAGE, 0.3, 0.6, -0.2
    scene.overlays.append(images)


def _draw_light_pool(scene: SceneBuilder, place: Floats, lift: float) -> None:
    warmth = light_colour(presentation().party.witch_light)
    lamp = np.add(place, (0.0, -1.0, POOL_HEIGHT_M))
    scene.lights.append(
        light_batch(lamp, (scale_colour(warmth, POOL_STRENGTH), OUTER_POOL), POOL_REACH_M)
    )
    if lift:
        spot = circle_paths(place[None] * (1, 1, 0), LANDING_SPOT_M)
        scene.strokes.append(
            polylines(
                spot, rgb(presentation().party.witch_light), opacity=0.45 * lift, nearer=ON_TOP
            )
        )

"""The witches: at the decks, on their brooms and knocked out."""

from functools import partial
from math import sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.looks import Look
from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Frame
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, Stance, lights, points, sprites
from coven_rush.gfx.witch_poses import LOST_HAT
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import arch, lerp
from coven_rush.rules.state.witch import Hat, Phase, Witch
from coven_rush.rules.witch.load import load_on, pull_on
from coven_rush.view.easing import ramp
from coven_rush.view.effects.particles import Particles
from coven_rush.view.frame_context import AT_THE_DECKS, Moment
from coven_rush.view.lamplight import as_light
from coven_rush.view.primitives import circles, threads
from coven_rush.view.scene_builder import Stage
from coven_rush.view.witches.dj_booth import booth_place, draw_booth_magic
from coven_rush.view.witches.pose_selection import STEP_OFF_S, Bearing, pose_of

BOB_M = 0.16
HOP_M = 1.6
OVER_THE_RAIL_M = 3.0
SPARKLE_OUT_S = 0.5
SPARKLE_IN_S = 0.3
OWN_LIGHT = 0.3
TWIN = 0.55
HIT_FLASH = 0.55
FLASH_FADE_S = 0.3
POOL_REACH_M = (14.0, 22.0)
POOL_HEIGHT_M = 3.5
POOL_STRENGTH = 1.6
POOL_SKIRT = scaled(rgb("#a028e0"), 0.28)
"""A wider, violet pool for her amber to fade into: faint amber on grass is olive."""
BOOTH_NEARER_M = 0.2
OVER_TREES_M = 60.0
LANDING_SPOT_M = 2.0
HAT_LIGHT_M = 6.0
STRAINING_LOAD = 0.5
BLINK_S = 0.35
AFTERIMAGES = np.linspace(0.0, 0.8, 5)
"""How far along a blink each one is left."""
AFTERIMAGE = rgb("#b890ff")


class Figure(NamedTuple):
    """Where a witch is drawn, for whatever hangs from her."""

    place: Floats
    crown_m: float
    pull: tuple[float, float]
    load: float
    swooping: bool


class Witches:
    def __init__(self, count: int, look: Look) -> None:
        self._bearings = [Bearing() for _ in range(count)]
        self._look = look

    def draw(self, stage: Stage, moment: Moment, particles: Particles) -> list[Figure]:
        return [self._draw(stage, moment, witch, particles) for witch in moment.game.witches]

    def _draw(self, stage: Stage, moment: Moment, witch: Witch, particles: Particles) -> Figure:
        bearing, game = self._bearings[witch.id], moment.game
        if witch.phase in AT_THE_DECKS:
            bearing.facing, bearing.at_decks_until_s = 1.0, moment.seconds
        pull, load = pull_on(game, witch), load_on(game, witch)
        against = pull[0] * witch.velocity_x + pull[1] * witch.velocity_y < 0
        sinking = witch.phase is Phase.ALOFT and witch.altitude < witch.previous_altitude
        straining = sinking or (against and load > STRAINING_LOAD)
        pose = pose_of(moment, witch, bearing, straining=straining)
        sheet = sheet_keys.witch(stage.scale, self._look, hatted=witch.hat is Hat.WORN)
        number = stage.book.number(sheet, bearing.idling.frame(pose, moment.seconds))
        hopped = min(1.0, (moment.seconds - bearing.at_decks_until_s) / STEP_OFF_S)
        place, lift = _place(stage, moment, witch, hopped), ramp(moment.altitude, 0.0, 1.0)

        # She shrinks less than the land does, and alike in both scenes of the cross-fade.
        size = lerp(GROUND_SCALE, sheet_keys.ALOFT_WITCH_SCALE, lift) / (sheet.scale * stage.zoom)
        gone = _gone(moment, witch)
        stretch = np.array([bearing.facing * (1 - gone), 1 + gone]) * size
        hit_s, grace_s = moment.since(witch.hit_at), game.tuning.hits.grace_s
        flash = max(gone, HIT_FLASH * (1 - ramp(hit_s, grace_s - FLASH_FADE_S, grace_s)))
        her = partial(sprites, number, place, flash=flash, stance=Stance.CHARACTER)
        nearer = BOOTH_NEARER_M + lift * OVER_TREES_M + arch(hopped) * OVER_THE_RAIL_M
        stage.solids.append(her(stretch=stretch, glow=OWN_LIGHT, nearer=nearer))
        # A faint twin on top of everything, so that no legend or soundsystem can hide her.
        twin = her(stretch=stretch * stage.zoom, opacity=TWIN * hopped, nearer=ON_TOP)
        stage.overlays.append(twin)

        _draw_blink(stage, moment.since(witch.blinked_at) / BLINK_S, bearing, twin, place)
        _draw_pool(stage, place, lift)
        sparkles = party().sparkles
        if straining:
            particles.loop(sparkles.sinking, place, moment.seconds, 1.0 if sinking else 0.3)
        particles.loop(sparkles.vanishing, place, moment.seconds, 2 * gone)
        if bearing.at_decks_until_s >= 0:
            draw_booth_magic(stage, moment, witch, particles)
        if witch.hat is Hat.DROPPED:
            self._draw_lost_hat(stage, witch)
        standing_px = stage.book.height[stage.book.number(sheet, Frame("hover"))]
        crown_m = standing_px * size / (stage.scale * HEIGHT_SQUASH)
        return Figure(place, crown_m, pull, load, swooping=0 < hopped < 1)

    def _draw_lost_hat(self, stage: Stage, witch: Witch) -> None:
        hat = stage.book.number(sheet_keys.witch(stage.scale, self._look), Frame(LOST_HAT))
        place = (witch.hat_x, witch.hat_y, 0.0)
        stage.solids.append(
            sprites(hat, place, glow=OWN_LIGHT, nearer=1.0, stance=Stance.CHARACTER)
        )
        stage.lights.append(lights(place, as_light(presentation().party.witch_light), HAT_LIGHT_M))


def _place(stage: Stage, moment: Moment, witch: Witch, hopped: float) -> Floats:
    """`hopped` is how far she is through her hop over the decks and her swoop to the ground."""
    bob = BOB_M * (1 + sin(moment.seconds * 4)) * (witch.phase is not Phase.KNOCKED_OUT)
    flying_m = ramp(moment.altitude_of(witch), 0.0, 1.0) * presentation().camera.flying_height_m
    place = np.array([*moment.place_of(witch), flying_m + bob])
    if hopped == 1:
        return place
    booth = booth_place(stage, moment)
    place = booth + (place - booth) * ramp(hopped, 0.1, 1.0)
    return np.asarray(place + points(0, 0, HOP_M * arch(min(1.0, hopped * 1.6))))


def _gone(moment: Moment, witch: Witch) -> float:
    """How far she has sparkled out, at the end of a knockout, or has yet to sparkle in again."""
    if witch.phase is Phase.KNOCKED_OUT:
        return ramp(moment.game.seconds_since(witch.back_at), -SPARKLE_OUT_S, 0.0)
    if witch.phase is Phase.AT_DECKS and moment.game.stepped_off_at != NEVER:
        return ramp(moment.since(witch.phase_began_at), SPARKLE_IN_S, 0.0)
    return 0.0


def _draw_blink(stage: Stage, spent: float, bearing: Bearing, her: Batch, place: Floats) -> None:
    """A row of violet afterimages, which fade from where she was to where she is."""
    if spent >= 1 or bearing.unblinked is None:
        bearing.unblinked = place
        return
    images = her.repeat(len(AFTERIMAGES))
    images["place"] = bearing.unblinked + np.outer(AFTERIMAGES, place - bearing.unblinked)
    images["opacity"] = 0.7 * (0.5 + AFTERIMAGES / 2 - spent).clip(0, 1)
    images["tint"], images["flash"], images["glow"], images["nearer"] = AFTERIMAGE, 0.3, 0.6, -0.2
    stage.overlays.append(images)


def _draw_pool(stage: Stage, place: Floats, lift: float) -> None:
    warmth = as_light(presentation().party.witch_light)
    lamp = np.add(place, (0.0, -1.0, POOL_HEIGHT_M))
    stage.lights.append(lights(lamp, (scaled(warmth, POOL_STRENGTH), POOL_SKIRT), POOL_REACH_M))
    if lift:
        spot = circles(place[None] * (1, 1, 0), LANDING_SPOT_M)
        stage.strokes.append(
            threads(spot, rgb(presentation().party.witch_light), opacity=0.45 * lift, nearer=ON_TOP)
        )

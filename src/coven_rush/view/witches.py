"""The witches: at the decks, on their brooms and knocked out."""

from dataclasses import dataclass, field
from functools import partial
from math import hypot, sin
from typing import NamedTuple

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import ON_TOP, Stance, lights, sprites
from coven_rush.drawing.colour import rgb, scaled
from coven_rush.drawing.projection import HEIGHT_SQUASH
from coven_rush.drawing.sprite import GROUND_SCALE, Floats, Frame
from coven_rush.drawing.witch_poses import LOST_HAT, WITCH_POSES, WITCH_SEEN_FROM_BEHIND
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.witch import Hat, Phase, Witch
from coven_rush.rules.witch.load import load_on, pull_on
from coven_rush.view.easing import ramp
from coven_rush.view.figures import circles, threads
from coven_rush.view.idling import Idling
from coven_rush.view.moment import AT_THE_DECKS, Moment
from coven_rush.view.stage import Stage

FLYING_MPS = 4.0
STEEP = 2.2
"""She is drawn head-on or from behind when going this many times more north or south than east."""
AWAY_SHARE = 0.3
FRAMES_PER_S = {"stand": 2, "hover": 6, "knocked-out": 2}
FLIGHT_FRAMES_PER_S = 11
THROW_S = 0.27
RECOIL_S = 0.25
BOB_M = 0.16
HOP_S = 0.45
"""From the booth to the ground, as she steps off."""
SPARKLE_OUT_S = 0.5
OWN_LIGHT = 0.3
TWIN = 0.55
HIT_FLASH = 0.55
FLASH_FADE_S = 0.3
POOL_REACH_M = 19.0
POOL_HEIGHT_M = 3.5
POOL_STRENGTH = 0.95
BOOTH_NEARER_M = 0.2
OVER_TREES_M = 60.0
LANDING_SPOT_M = 2.0
HAT_LIGHT_M = 6.0
STRAINING_LOAD = 0.5


class Figure(NamedTuple):
    """Where a witch is drawn, for whatever hangs from her."""

    place: Floats
    crown_m: float


@dataclass
class Bearing:
    """What the rules do not keep about how a witch looks."""

    facing: float = 1.0
    at_decks_until_s: float = -HOP_S
    idling: Idling = field(default_factory=Idling)


class Witches:
    def __init__(self, count: int) -> None:
        self._bearings = [Bearing() for _ in range(count)]

    def draw(self, stage: Stage, moment: Moment) -> list[Figure]:
        return [self._draw(stage, moment, witch) for witch in moment.game.witches]

    def _draw(self, stage: Stage, moment: Moment, witch: Witch) -> Figure:
        bearing = self._bearings[witch.id]
        if witch.phase in AT_THE_DECKS:
            bearing.facing, bearing.at_decks_until_s = 1.0, moment.seconds
        frame = bearing.idling.frame(_frame(moment, witch, bearing), moment.seconds)
        sheet = sheets.witch(stage.scale, hatted=witch.hat is Hat.WORN)
        number = stage.book.number(sheet, frame)
        lift = ramp(moment.altitude, 0.0, 1.0)
        hopped = ramp(moment.seconds - bearing.at_decks_until_s, 0.0, HOP_S)

        bob = BOB_M * (1 + sin(moment.seconds * 4)) * (witch.phase is not Phase.KNOCKED_OUT)
        height = (
            ramp(moment.altitude_of(witch), 0.0, 1.0) * presentation().camera.flying_height_m + bob
        )
        booth = _booth(stage, moment)
        place = booth + (np.array([*moment.place_of(witch), height]) - booth) * hopped
        # She shrinks less than the land does, and alike in both scenes of the cross-fade.
        size = lerp(GROUND_SCALE, sheets.ALOFT_WITCH_SCALE, lift) / (sheet.scale * stage.zoom)
        gone = _gone(moment, witch)
        stretch = np.array([bearing.facing * (1 - gone), 1 + gone]) * size
        hit_s, grace_s = moment.since(witch.hit_at), moment.game.tuning.hits.grace_s
        flash = max(gone, HIT_FLASH * (1 - ramp(hit_s, grace_s - FLASH_FADE_S, grace_s)))
        her = partial(sprites, number, place, flash=flash, stance=Stance.CHARACTER)
        nearer = BOOTH_NEARER_M + lift * OVER_TREES_M
        stage.solids.append(her(stretch=stretch, glow=OWN_LIGHT, nearer=nearer))
        # A faint twin on top of everything, so that no legend or soundsystem can hide her.
        stage.overlays.append(
            her(stretch=stretch * stage.zoom, opacity=TWIN * hopped, nearer=ON_TOP)
        )

        warmth = rgb(presentation().party.witch_light)
        lamp = place + np.array([0.0, -1.0, POOL_HEIGHT_M])
        stage.lights.append(lights(lamp, scaled(warmth, POOL_STRENGTH), POOL_REACH_M))
        if lift:
            spot = circles(place[None] * (1, 1, 0), LANDING_SPOT_M)
            stage.strokes.append(threads(spot, warmth, opacity=0.45 * lift, nearer=ON_TOP))
        if witch.hat is Hat.DROPPED:
            _draw_lost_hat(stage, witch)
        standing = stage.book.number(sheet, Frame("hover"))
        return Figure(place, stage.book.height[standing] * size / (stage.scale * HEIGHT_SQUASH))


def _gone(moment: Moment, witch: Witch) -> float:
    """How far she has sparkled out, at the end of a knockout."""
    if witch.phase is not Phase.KNOCKED_OUT:
        return 0.0
    return ramp(moment.game.seconds_since(witch.back_at), -SPARKLE_OUT_S, 0.0)


def _draw_lost_hat(stage: Stage, witch: Witch) -> None:
    hat = stage.book.number(sheets.witch(stage.scale), Frame(LOST_HAT))
    place = (witch.hat_x, witch.hat_y, 0.0)
    stage.solids.append(sprites(hat, place, glow=OWN_LIGHT, nearer=1.0, stance=Stance.CHARACTER))
    stage.lights.append(lights(place, rgb(presentation().party.witch_light), HAT_LIGHT_M))


def _booth(stage: Stage, moment: Moment) -> Floats:
    treehouse = moment.game.island.treehouse
    right, down = np.nan_to_num(stage.book.anchor("dj", stage.prop("treehouse", "back")))
    height = -down / (stage.scale * HEIGHT_SQUASH)
    return np.array([treehouse.x + right / stage.scale, treehouse.y, height])


def _frame(moment: Moment, witch: Witch, bearing: Bearing) -> Frame:
    """Her pose. It also turns her to face her throw, or else her way."""
    if witch.phase is Phase.CASTING:
        cast = moment.since(witch.phase_began_at) / max(moment.game.tuning.boot.cast_s, THROW_S)
        return _once("cast", cast)
    if witch.phase is Phase.AT_DECKS:
        return Frame("dj", int(moment.beat * 2) % WITCH_POSES["dj"])
    if witch.phase is Phase.WAITING:
        return _looped("stand", moment)
    if (recoil := moment.since(witch.hit_at) / RECOIL_S) < 1:
        return _once("hit", recoil)
    if witch.phase is Phase.KNOCKED_OUT:
        return _looped("knocked-out", moment)

    thrown = moment.since(witch.threw_at) / THROW_S
    aim = (witch.aim_x - witch.x, witch.aim_y - witch.y)
    east, north = aim if thrown < 1 else (witch.velocity_x, witch.velocity_y)
    if abs(east) > 1:
        bearing.facing = 1.0 if east > 0 else -1.0
    away = north > AWAY_SHARE * max(FLYING_MPS, hypot(east, north))
    if thrown < 1:
        return _once("throw", thrown)._replace(away=away)
    if hypot(east, north) < FLYING_MPS:
        pose = "hover"
    elif _is_straining(moment, witch):
        pose = "strain"
    elif abs(north) > STEEP * abs(east):
        pose = "fly-north" if north > 0 else "fly-south"
    else:
        pose = "fly"
    return _looped(pose, moment)._replace(away=away and pose in WITCH_SEEN_FROM_BEHIND)


def _is_straining(moment: Moment, witch: Witch) -> bool:
    pull_x, pull_y = pull_on(moment.game, witch)
    against = pull_x * witch.velocity_x + pull_y * witch.velocity_y < 0
    return against and load_on(moment.game, witch) > STRAINING_LOAD


def _once(pose: str, share: float) -> Frame:
    return Frame(pose, min(WITCH_POSES[pose] - 1, int(share * WITCH_POSES[pose])))


def _looped(pose: str, moment: Moment) -> Frame:
    rate = FRAMES_PER_S.get(pose, FLIGHT_FRAMES_PER_S)
    return Frame(pose, int(moment.seconds * rate) % WITCH_POSES[pose])

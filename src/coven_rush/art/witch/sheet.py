"""Bakes every frame of a witch."""

from msgspec.structs import replace

from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import Finish, stylise
from coven_rush.art.witch.body import add_body
from coven_rush.art.witch.broom import add_broom
from coven_rush.art.witch.cloak import add_cloak
from coven_rush.art.witch.hat import add_hat, add_lost_hat
from coven_rush.art.witch.head import add_head
from coven_rush.art.witch.inking import touch_up
from coven_rush.art.witch.rig import Rig
from coven_rush.content.looks import Look
from coven_rush.content.witch_poses import Skeleton, witch_skeletons
from coven_rush.drawing.poses import LOST_HAT, WITCH_POSES, WITCH_SEEN_FROM_BEHIND
from coven_rush.drawing.sprite import Frame, Sheet, Sprite

AWAY_TURN = 0.35
AWAY_GAZE = 0.05
"""Flying away she looks to the side, so that some of her face still shows."""
FINISH = Finish(line_step=None, cast_reach=2)
"""Her inner lines are drawn as she is touched up."""


def witch_sheet(look: Look, scale: int) -> Sheet:
    sheet = {}
    for pose, count in WITCH_POSES.items():
        for number in range(count):
            skeleton, phase = witch_skeletons()[pose][number], number / count
            sheet[Frame(pose, number)] = _sprite(look, Rig(skeleton, scale, phase))
            if pose in WITCH_SEEN_FROM_BEHIND:
                rig = Rig(_turned_away(skeleton), scale, phase)
                sheet[Frame(pose, number, away=True)] = _sprite(look, rig)
    if look.hat.shape != "none":
        sheet[Frame(LOST_HAT)] = _lost_hat(look, scale)
    return sheet


def _lost_hat(look: Look, scale: int) -> Sprite:
    model = Model()
    add_lost_hat(model, Rig(witch_skeletons()["stand"][0], scale, phase=0.0), look.hat)
    return _finished(model, scale)


def _turned_away(skeleton: Skeleton) -> Skeleton:
    return replace(skeleton, turn_rad=AWAY_TURN, gaze_rad=AWAY_GAZE)


def _sprite(look: Look, rig: Rig) -> Sprite:
    model = Model()
    if look.hat.shape != "none":
        add_hat(model, rig, look.hat)
    add_head(model, rig, look)
    add_body(model, rig, look)
    add_cloak(model, rig, look.cloak)
    if rig.skeleton.broom_pitch_rad is not None:
        add_broom(model, rig, look.broom, rig.skeleton.broom_pitch_rad)
    return _finished(model, rig.scale)


def _finished(model: Model, scale: int) -> Sprite:
    canvas = trace(model, scale, turn=0.0)
    touch_up(canvas)
    return stylise(canvas, FINISH)

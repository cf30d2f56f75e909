"""Bakes every frame of a witch."""

from collections.abc import Iterable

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
from coven_rush.drawing.sprite import GROUND_SCALE, Frame, Sheet, Sprite
from coven_rush.drawing.witch_poses import LOST_HAT, WITCH_POSES, WITCH_SEEN_FROM_BEHIND

AWAY_TURN = 0.35
AWAY_GAZE = 0.05
"""Flying away she looks to the side, so that some of her face still shows."""
FINISH = Finish(line_step=None, cast_reach=2)
"""Her inner lines are drawn as she is touched up."""


def witch_sheet(look: Look, scale: int, poses: Iterable[str] = WITCH_POSES) -> Sheet:
    sheet = {}
    for pose in poses:
        for number in range(WITCH_POSES[pose]):
            for away in (False, True) if pose in WITCH_SEEN_FROM_BEHIND else (False,):
                sprite = witch_portrait(look, scale, pose, number, away=away)
                sheet[Frame(pose, number, away)] = sprite
    if Frame("knocked-out") in sheet and look.hat.shape != "none":
        sheet[Frame(LOST_HAT)] = hat_portrait(look, scale)
    return sheet


def witch_portrait(
    look: Look, scale: int, pose: str = "stand", frame: int = 0, *, away: bool = False
) -> Sprite:
    skeletons = witch_skeletons()[pose]
    skeleton = _turned_away(skeletons[frame]) if away else skeletons[frame]
    return _sprite(look, Rig(skeleton, scale, phase=frame / len(skeletons)))


def hat_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """Her hat alone, resting on the origin."""
    model = Model()
    add_lost_hat(model, Rig(witch_skeletons()["stand"][0], scale, phase=0.0), look.hat)
    return _finished(model, scale)


def broom_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """Her broom alone, floating above the origin."""
    model = Model()
    add_broom(model, Rig(witch_skeletons()["hover"][0], scale, phase=0.0), look.broom, pitch=0.1)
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

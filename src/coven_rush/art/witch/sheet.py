"""Bakes a witch: a whole sheet, one frame, or her hat or broom alone."""

from collections.abc import Iterable

from msgspec.structs import replace

from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import Finish, stylise
from coven_rush.art.witch.accessories import add_accessories, add_familiar
from coven_rush.art.witch.body import add_body
from coven_rush.art.witch.broom import Mount
from coven_rush.art.witch.cloak import add_cloak
from coven_rush.art.witch.hair import add_hair
from coven_rush.art.witch.hat import add_hat, add_lost_hat
from coven_rush.art.witch.head import add_head
from coven_rush.art.witch.inking import touch_up
from coven_rush.art.witch.rig import Rig
from coven_rush.art.witch.sitting import Sitting
from coven_rush.content.art.looks import Look, look_named
from coven_rush.content.art.seeded_looks import party_look
from coven_rush.content.art.witch_poses import witch_skeletons
from coven_rush.gfx.sprite import GROUND_SCALE, Frame, Sheet, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import BLANK
from coven_rush.gfx.witch_poses import (
    LOST_HAT,
    NIGHT_POSES,
    PARTY_POSES,
    TREETOP_PARTY_POSES,
    TREETOP_POSES,
    WITCH_POSES,
    WITCH_SEEN_FROM_BEHIND,
)

AWAY_TURN = 0.35
AWAY_GAZE = 0.05
"""Going away she looks to the side, so that some of her face still shows."""
PARKED_PITCH = 0.15
FINISH = Finish(line_step=None, cast_reach=2)
"""Her inner lines are drawn as she is touched up."""


def generate_witch(key: SheetKey) -> Sheet:
    poses = NIGHT_POSES if key.scale == GROUND_SCALE else TREETOP_POSES
    return witch_sheet(look_named(key.name), key.scale, poses)


def generate_party_witch(key: SheetKey) -> Sheet:
    poses = PARTY_POSES if key.scale == GROUND_SCALE else TREETOP_PARTY_POSES
    return witch_sheet(party_look(int(key.name)), key.scale, poses)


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
    sitting = _sitting(look, scale, pose, frame, away=away)
    pitch = sitting.pose.broom_pitch_rad
    mount = None if pitch is None else Mount(sitting, pitch)
    add_hat(sitting)
    add_head(sitting)
    add_hair(sitting)
    hands = add_body(sitting, mount)
    add_accessories(sitting, hands)
    add_cloak(sitting)
    add_familiar(sitting, mount)
    if mount:
        mount.add()
    return _finished(sitting)


def hat_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """Her hat alone, resting on the origin. If she wears none, one clear pixel."""
    if look.hat.shape == "none":
        return BLANK
    sitting = _sitting(look, scale, "stand")
    add_lost_hat(sitting)
    return _finished(sitting)


def broom_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """Her broom alone, floating above the origin."""
    sitting = _sitting(look, scale, "hover")
    Mount(sitting, PARKED_PITCH).add()
    return _finished(sitting)


def _sitting(look: Look, scale: int, pose: str, frame: int = 0, *, away: bool = False) -> Sitting:
    skeletons = witch_skeletons()[pose]
    skeleton = skeletons[frame]
    if away:
        skeleton = replace(skeleton, turn_rad=AWAY_TURN, gaze_rad=AWAY_GAZE)
    return Sitting(look, Rig(skeleton, scale, phase=frame / len(skeletons)))


def _finished(sitting: Sitting) -> Sprite:
    canvas = trace(sitting.model, sitting.rig.scale, turn=0.0)
    touch_up(canvas, sitting.rig.enlargement)
    return stylise(canvas, FINISH)

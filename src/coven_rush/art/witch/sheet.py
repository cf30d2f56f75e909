"""Bakes a witch: a whole sheet, one frame, or her hat or broom alone."""

from collections.abc import Iterable

from msgspec.structs import replace

from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.stylise import StyliseOptions, stylise
from coven_rush.art.witch.accessories import add_accessories, add_familiar
from coven_rush.art.witch.body import add_body
from coven_rush.art.witch.broom import BroomModel
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.cloak import add_cloak
from coven_rush.art.witch.hair import add_hair
from coven_rush.art.witch.hat import add_hat, add_lost_hat
from coven_rush.art.witch.head import add_head
from coven_rush.art.witch.rig import WitchRig
from coven_rush.art.witch.touch_up import touch_up
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.random_look_generator import guest_look
from coven_rush.content.art.witch_looks import Look, decode_look
from coven_rush.content.art.witch_poses import witch_pose_frames
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import BLANK
from coven_rush.gfx.witch_poses import (
    LOST_HAT,
    NIGHT_POSES,
    PARTY_DANCES,
    PARTY_POSES,
    TREETOP_PARTY_POSES,
    TREETOP_POSES,
    WITCH_POSES,
    WITCH_REAR_VIEW_POSES,
    dance_of,
)

AWAY_TURN = 0.35
AWAY_GAZE = 0.05
"""Facing away, the witch looks to the side, so that some of her face still shows."""
PARKED_PITCH = 0.15
STYLISE_OPTIONS = StyliseOptions(line_step=None, shadow_px=2)
"""No inner lines here, since `touch_up` draws the witch's."""


def generate_witch(key: SheetKey) -> Sheet:
    poses = NIGHT_POSES if key.scale == GROUND_SCALE else TREETOP_POSES
    return witch_sheet(decode_look(key.name), key.scale, poses)


def generate_party_witch(key: SheetKey) -> Sheet:
    dance = dance_of(VariantName.parse(key.name).number)
    on_the_ground = [pose for pose in PARTY_POSES if pose == dance or pose not in PARTY_DANCES]
    poses = on_the_ground if key.scale == GROUND_SCALE else list(TREETOP_PARTY_POSES)
    return witch_sheet(guest_look(key.name), key.scale, poses)


def witch_sheet(look: Look, scale: int, poses: Iterable[str] = WITCH_POSES) -> Sheet:
    sheet = {}
    for pose in poses:
        for number in range(WITCH_POSES[pose]):
            for away in (False, True) if pose in WITCH_REAR_VIEW_POSES else (False,):
                sprite = witch_portrait(look, scale, pose, number, away=away)
                sheet[FrameKey(pose, number, away)] = sprite
    if FrameKey("knocked-out") in sheet and look.hat.shape != "none":
        sheet[FrameKey(LOST_HAT)] = hat_portrait(look, scale)
    return sheet


def witch_portrait(
    look: Look, scale: int, pose: str = "stand", frame: int = 0, *, away: bool = False
) -> Sprite:
    builder = _new_builder(look, scale, pose, frame, away=away)
    pitch = builder.pose.broom_pitch_rad
    broom = None if pitch is None else BroomModel(builder, pitch)
    add_hat(builder)
    add_head(builder)
    add_hair(builder)
    hands = add_body(builder, broom)
    add_accessories(builder, hands)
    add_cloak(builder)
    add_familiar(builder, broom)
    if broom:
        broom.add()
    return _to_sprite(builder)


def hat_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """The witch's hat alone, resting on the origin. If she wears none, one clear pixel."""
    if look.hat.shape == "none":
        return BLANK
    builder = _new_builder(look, scale, "stand")
    add_lost_hat(builder)
    return _to_sprite(builder)


def broom_portrait(look: Look, scale: int = GROUND_SCALE) -> Sprite:
    """The witch's broom alone, floating above the origin."""
    builder = _new_builder(look, scale, "hover")
    BroomModel(builder, PARKED_PITCH).add()
    return _to_sprite(builder)


def _new_builder(
    look: Look, scale: int, pose: str, frame: int = 0, *, away: bool = False
) -> WitchBuilder:
    frame_poses = witch_pose_frames()[pose]
    frame_pose = frame_poses[frame]
    if away:
        frame_pose = replace(frame_pose, turn_rad=AWAY_TURN, gaze_rad=AWAY_GAZE)
    return WitchBuilder(look, WitchRig(frame_pose, scale, phase=frame / len(frame_poses)))


def _to_sprite(builder: WitchBuilder) -> Sprite:
    canvas = trace(builder.model, builder.rig.scale, turn=0.0)
    touch_up(canvas, builder.rig.enlargement)
    return stylise(canvas, STYLISE_OPTIONS)

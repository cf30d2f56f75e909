"""The witch's poses: a skeleton for each frame."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.loading import (
    DATA_FOLDER,
    TomlTable,
    merge_tables,
    read_table,
    suggest,
    to_record,
)
from coven_rush.content.user_error import UserError

PoseAngle = Annotated[float, Meta(ge=-3.2, le=3.2)]
PoseMetres = Annotated[float, Meta(ge=-4, le=4)]
PosePoint = tuple[PoseMetres, PoseMetres, PoseMetres]
"""Metres forward of the witch's hips, to her left, and up."""
Expression = Literal["smile", "keen", "bliss", "cheer", "wince", "dizzy", "yawn", "wink", "curious"]


class WitchPose(DataRecord):
    turn_rad: PoseAngle
    """The body's heading: 0 is to the right, and a quarter turn less is toward the viewer."""
    gaze_rad: PoseAngle
    """The heading of her face."""
    hip_height_m: PoseMetres
    right_hand: PosePoint
    left_hand: PosePoint
    right_foot: PosePoint
    left_foot: PosePoint
    lean_rad: PoseAngle = 0.0
    """How far her back leans forward."""
    sway_rad: PoseAngle = 0.0
    """How far her back leans to her right."""
    head_tilt_rad: PoseAngle = 0.0
    """Anticlockwise on the screen, as is the hat's tilt."""
    hat_tilt_rad: PoseAngle = 0.0
    hat_lift_m: PoseMetres = 0.0
    expression: Expression = "smile"
    wind: Fraction = 0.0
    """At 0 her hair and cloak hang, and at 1 they stream level."""
    updraught_rad: PoseAngle = 0.0
    """Lifts her hair and cloak, to show what they would hide from this side."""
    billow: Fraction = 0.0
    """How far her hair and cloak spread to her sides."""
    broom_pitch_rad: PoseAngle | None = None
    """How far the broom's nose points up. With no value she is on foot."""
    steers_with: Literal["both", "left", "neither"] = "both"
    """The hands that move to a broom's grips, if it has them."""
    broom_bow: Fraction = 0.0
    """How far a load bends the handle."""
    holds: Literal["letter", "mug"] | None = None
    """What she holds in her right hand."""


@cache
def witch_pose_frames() -> dict[str, list[WitchPose]]:
    """Each pose's frames. In the file a frame lists only how it differs from its pose."""
    path = DATA_FOLDER / "witch_poses.toml"
    shared: dict[str, TomlTable] = {}
    poses = {}
    for name, pose in read_table(path).items():
        frames, like = pose.pop("frames", [{}]), pose.pop("like", None)
        if like is not None and like not in shared:
            raise UserError(
                f"{path}: {name}.like is no earlier pose. {suggest(like, list(shared))}"
            )
        shared[name] = merge_tables(shared.get(like, {}), pose)
        poses[name] = [merge_tables(shared[name], frame) for frame in frames]
    return to_record(poses, dict[str, list[WitchPose]], path)

"""A breed's rig as plain objects, read from the record that was measured when it was baked."""

import numpy as np

from coven_rush.gfx import rig_data
from coven_rush.gfx.creature_poses import (
    EAST,
    HEADING_ANGLES,
    HEADS,
    LIMB_TEXTURE,
    PIECES,
    RIG_POSES,
    SPINE_PIECES,
)
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import NO_SPRITE
from coven_rush.rules.maths import lerp
from coven_rush.view.creatures.rig.headings import BonePoint, RigHeading
from coven_rush.view.primitives import on_line


class LegShape:
    def __init__(self, leg: np.void) -> None:
        radii: list[float] = leg["radii"].tolist()
        self.hip_radius = radii[rig_data.HIP]
        self.knee_radius = radii[rig_data.BEND]
        self.ankle_radius = radii[rig_data.ANKLE]
        self.foot_radius = radii[rig_data.FOOT]
        bones: list[float] = leg["bones"].tolist()
        self.thigh, self.shin = bones
        self.side = float(leg["side"])
        self.touchdown = float(leg["touchdown"])
        self.foot_piece = int(leg["foot"])
        self.texture_square = float(leg["hide"])


class LegPose:
    def __init__(self, hip: BonePoint, bend: BonePoint, ankle: BonePoint, foot: BonePoint) -> None:
        self.hip = hip
        self.bend = bend
        """The way that the knee points."""
        self.ankle = ankle
        """Measured from the foot."""
        self.foot = foot

    def blend(self, other: "LegPose", fraction: float) -> "LegPose":
        return LegPose(
            hip=on_line(self.hip, other.hip, fraction),
            bend=on_line(self.bend, other.bend, fraction),
            ankle=on_line(self.ankle, other.ankle, fraction),
            foot=on_line(self.foot, other.foot, fraction),
        )


class BodyPivot:
    """Where one part of the body is set, and which piece it is."""

    def __init__(self, at: BonePoint, piece: int) -> None:
        self.at = at
        self.piece = piece

    def blend(self, other: "BodyPivot", fraction: float) -> "BodyPivot":
        return BodyPivot(on_line(self.at, other.at, fraction), self.piece)


class KeyPose:
    """The whole skeleton at one step of one pose."""

    def __init__(
        self,
        pivots: list[BodyPivot],
        bearing: list[float],
        planted: float,
        legs: list[LegPose],
        spine: list[BonePoint],
    ) -> None:
        self._pivots = pivots
        self.torso = pivots[rig_data.TORSO]
        self.neck = pivots[rig_data.NECK]
        self.tail = pivots[rig_data.TAIL]
        self.arms = pivots[rig_data.ARMS]
        self._bearing = bearing
        self.torso_pitch = bearing[rig_data.TORSO_PITCH]
        self.stretch = bearing[rig_data.STRETCH]
        self.swell = bearing[rig_data.SWELL]
        self.tail_lift = bearing[rig_data.TAIL_LIFT]
        self.tail_curl = bearing[rig_data.TAIL_CURL]
        self.hop = bearing[rig_data.HOP]
        self.sway = bearing[rig_data.SWAY]
        self.planted = planted
        """1 if the feet walk on the ground, and 0 if the pose alone places them."""
        self.legs = legs
        self.spine = spine

    def blend(self, other: "KeyPose", fraction: float) -> "KeyPose":
        """Part of the way to another, but with this one's pieces."""
        return KeyPose(
            [pivot.blend(other._pivots[n], fraction) for n, pivot in enumerate(self._pivots)],
            [lerp(value, other._bearing[n], fraction) for n, value in enumerate(self._bearing)],
            lerp(self.planted, other.planted, fraction),
            [leg.blend(other.legs[n], fraction) for n, leg in enumerate(self.legs)],
            [on_line(point, other.spine[n], fraction) for n, point in enumerate(self.spine)],
        )


class SpineGrowth:
    """A piece that is fitted to a serpent's spine, such as a fin."""

    def __init__(self, piece: int, vertebra: int) -> None:
        self.piece = piece
        self.vertebra = vertebra


class Skeleton:
    """The fields of `gfx.rig_data.TRAITS` say what these mean."""

    def __init__(self, record: np.void, frames: dict[FrameKey, int]) -> None:
        traits = record["traits"]
        self.height_px = float(traits["height"])
        self.head_radius_px = float(traits["head_radius"])
        self.stride_px = float(traits["stride"])
        self.stance = float(traits["stance"])
        self.lift_px = float(traits["lift"])
        self.idle_hz = float(traits["idle_hz"])
        self.sideways = bool(traits["sideways"])
        self.poses = {pose: n for n, pose in enumerate(RIG_POSES) if traits["poses"][n]}
        """Those that it has, each with its index in RIG_POSES."""
        self.legs = [LegShape(leg) for leg in record["legs"][: traits["legs"]]]
        self.girths: list[float] = record["girths"][: traits["vertebrae"]].tolist()
        """A serpent's radius at each vertebra. Other creatures have none."""
        self.limb_texture = frames.get(FrameKey(LIMB_TEXTURE), NO_SPRITE)
        self.growths = [
            SpineGrowth(PIECES.index(name), int(vertebra))
            for name, vertebra in zip(SPINE_PIECES, record["growths"], strict=True)
            if FrameKey(name) in frames
        ]
        # Copied, because most of the record is room for legs and vertebrae that it does not have.
        self._choices = record["choices"].copy()
        self._pivots = record["pivots"].copy()
        self._bearings = record["bearing"].copy()
        self._joints = record["joints"][:, : len(self.legs)].copy()
        self._spines = record["spine"][:, : len(self.girths)].copy()
        self._frames = frames
        self._pieces: dict[int, list[int]] = {rig_data.NO_PIECE: [NO_SPRITE] * len(HEADING_ANGLES)}
        self._key_poses: dict[int, KeyPose] = {}

    def piece(self, piece: int, heading: RigHeading) -> int:
        """The sprite id of one of PIECES."""
        sprites = self._pieces.get(piece)
        if sprites is None:
            sprites = self._pieces[piece] = self._find_headings(PIECES[piece])
        return sprites[heading.baked]

    def key_pose(self, key: int) -> KeyPose:
        pose = self._key_poses.get(key)
        if pose is None:
            pose = self._key_poses[key] = self._read_key_pose(key)
        return pose

    def forget_key_poses(self) -> None:
        """Over a night, those of every breed would add up to tens of megabytes."""
        self._key_poses.clear()

    def _find_headings(self, piece: str) -> list[int]:
        """A heading that is not baked takes the one before, or else the plain head."""
        sprites, sprite = [], NO_SPRITE
        for heading in range(len(HEADING_ANGLES)):
            if piece in HEADS and heading != EAST:
                sprite = self._frames[FrameKey("head", heading)]
            sprite = self._frames.get(FrameKey(piece, heading), sprite)
            sprites.append(sprite)
        return sprites

    def _read_key_pose(self, key: int) -> KeyPose:
        choices: list[int] = self._choices[key].tolist()
        pivots: list[list[float]] = self._pivots[key].tolist()
        legs: list[list[list[float]]] = self._joints[key].tolist()
        spine: list[list[float]] = self._spines[key].tolist()
        return KeyPose(
            [BodyPivot(three_floats(at), choices[part]) for part, at in enumerate(pivots)],
            self._bearings[key].tolist(),
            choices[rig_data.PLANTED],
            [_leg_pose(joints) for joints in legs],
            [three_floats(point) for point in spine],
        )


def three_floats(values: list[float]) -> tuple[float, float, float]:
    return values[0], values[1], values[2]


def _leg_pose(joints: list[list[float]]) -> LegPose:
    return LegPose(
        hip=three_floats(joints[rig_data.HIP]),
        bend=three_floats(joints[rig_data.BEND]),
        ankle=three_floats(joints[rig_data.ANKLE]),
        foot=three_floats(joints[rig_data.FOOT]),
    )

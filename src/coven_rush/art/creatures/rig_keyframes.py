"""Records where every step of every pose puts a rigged creature's pieces and joints."""

from itertools import product

import numpy as np
from msgspec.structs import astuple, replace

from coven_rush.art.creatures import skeleton
from coven_rush.art.creatures.assembly import squash_scale
from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.art.creatures.head import head_radius
from coven_rush.art.creatures.legs import Leg
from coven_rush.art.creatures.limb_texture import BONES_PER_LEG
from coven_rush.art.creatures.serpent import WAVELENGTH, sockets_along
from coven_rush.art.creatures.skeleton import CreatureSkeleton, skeleton_of, spine_pitch
from coven_rush.art.modeller.transforms import Vector, length_of, normalise, vector
from coven_rush.content.art.creature_postures import CYCLE_STEPS, FootOffset, Posture
from coven_rush.gfx.creature_poses import (
    CREATURE_POSES,
    FEET,
    HEADING_ANGLES,
    PIECES,
    RIG_POSES,
    SOUTH_EAST,
)
from coven_rush.gfx.rig_data import NECK, NO_PIECE, RecordArray, view_matrix
from coven_rush.gfx.sprite import Floats, FrameKey, Sheet

STRETCH_LIMITS = (0.86, 1.2)
"""A torso stretches by repeating its middle column, which shows if it goes much further."""
SQUASH_LIMITS = (-0.06, 0.1)
NECK_SLIDE = 0.8
"""How far the root of the neck may stray, in chest radii."""
WIDE_GAPE = 0.55
READY_FOOT = FootOffset(up=0.001)
"""A foot in its place, on a leg that is ready to fold as it does when raised."""
HIP_SCALE = 0.9
"""Thins the hip, so that a thigh starts within the haunch that is baked on the torso."""
BREATH_HZ, HOVER_HZ = 0.6, 2.2


def record_motion(rig_data: RecordArray, spec: CreatureSpec, sheet: Sheet) -> None:
    record, recorder = rig_data[0], _KeyRecorder(spec)
    # In the rig a stroll costs no sprites, so every animal has one.
    own_poses = {*CREATURE_POSES, "stroll", *spec.special_poses}
    for key, (pose, step) in enumerate(product(RIG_POSES, range(CYCLE_STEPS))):
        if pose in own_poses:
            recorder.record(record, key, pose, step)
    builder = spec.new_builder(Posture())
    resting, traits, stand = skeleton_of(builder), record["traits"], spec.posture("stand")
    traits["rigged"] = True
    traits["poses"] = [pose in own_poses for pose in RIG_POSES]
    traits["sideways"] = spec.footfalls is not None and spec.footfalls.sideways
    traits["head_radius"] = head_radius(builder) * spec.unit_px
    neck_up = record["pivots"][0, NECK] @ view_matrix(HEADING_ANGLES[SOUTH_EAST])[:, 1]
    traits["height"] = neck_up + sheet[FrameKey("head", SOUTH_EAST)].origin[1]
    traits["idle_hz"] = HOVER_HZ if stand.hop else BREATH_HZ
    traits["stride"], traits["stance"] = spec.size_px, 0.5
    if resting.legs:
        _record_legs(record, spec, resting.legs, sheet)
    if spine := resting.spine:
        traits["vertebrae"] = len(spine)
        traits["stride"] = WAVELENGTH * spec.form.body.waist * spec.unit_px
        for number, joint in enumerate(spine):
            record["girths"][number:] = joint.radius * spec.unit_px
        vertebrae = [joint for _, joint in sockets_along(spine)]
        record["growths"][: len(vertebrae)] = vertebrae


def _record_legs(record: np.void, spec: CreatureSpec, legs: list[Leg], sheet: Sheet) -> None:
    traits, gait, unit_px = record["traits"], spec.footfalls, spec.unit_px
    traits["legs"] = len(legs)
    for number, (leg, row) in enumerate(zip(legs, record["legs"], strict=False)):
        pair, far = divmod(number, 2)
        row["radii"] = [joint.radius * unit_px for joint in leg.joints]
        row["radii"][0] = max(HIP_SCALE * row["radii"][0], row["radii"][2])
        row["bones"] = [
            length_of(leg.knee.point - end.point) * unit_px for end in (leg.hip, leg.ankle)
        ]
        row["side"], row["hide"] = leg.side, pair * BONES_PER_LEG
        own = leg.foot is not None and FrameKey(leg.foot.socket, SOUTH_EAST) in sheet
        row["foot"] = PIECES.index(leg.foot.socket if leg.foot and own else FEET[0])
        if gait:
            row["touchdown"] = np.linspace(gait.fore[far], gait.hind[far], len(legs) // 2)[pair]
    if gait:
        length = np.mean([length_of(leg.toe.point - leg.hip.point) for leg in legs]) * unit_px
        traits["stride"] = 2 * gait.reach * length / gait.stance
        traits["stance"], traits["lift"] = gait.stance, gait.lift * length


class _KeyRecorder:
    """Chooses the baked pieces for each posture, and limits the posture to what they can show."""

    def __init__(self, spec: CreatureSpec) -> None:
        self._spec = spec
        self._torsos = skeleton.torso_postures(spec)
        self._wings = skeleton.wing_postures(spec)
        self._arms = {name: _holds(each) for name, each in skeleton.arm_postures(spec).items()}
        heads = skeleton.head_postures(spec).items()
        self._necks = {
            name: _neck_vector(skeleton_of(spec.new_builder(each))) for name, each in heads
        }

    def record(self, record: np.void, key: int, pose: str, step: int) -> None:
        spec, gait = self._spec, self._spec.footfalls
        posture = spec.cycles.get(pose, spec.cycles["walk"])[step]
        planted = gait is not None and (pose == "stroll" or (pose == "walk" and not gait.flies))
        torso, head = self._torso_for(posture), _head_for(pose, posture)
        if posture.wings is None:
            # A torso baked under open wings has no folded ones.
            posture = replace(posture, wings=self._torsos[torso].wings)
        baked_pitch = spine_pitch(spec, self._torsos[torso])
        posture = self._clamp_posture(posture, baked_pitch, planted=planted)
        builder = spec.new_builder(posture)
        bones, to_px = skeleton_of(builder), squash_scale(builder) * spec.unit_px

        slide = _neck_vector(bones) - self._necks[head]
        slide *= min(1.0, NECK_SLIDE * bones.shoulders.radius / max(length_of(slide), 1e-6))
        pivots = (bones.middle, bones.shoulders.point + slide, bones.tail_root, bones.arm_root)
        record["pivots"][key] = np.array(pivots) * to_px
        pitch = spine_pitch(spec, posture) - baked_pitch
        record["bearing"][key] = self._adjustments(posture, pitch, squash_scale(builder))
        chosen = [PIECES.index(name) for name in (torso, head, "tail")]
        record["choices"][key] = (*chosen, self._arms_for(posture), planted)
        ground = vector(z=posture.hop if planted else 0.0)
        if bones.legs:
            record["joints"][key, : len(bones.legs)] = _leg_joints(bones.legs, ground, to_px)
        if bones.spine:
            spine = np.array([joint.point for joint in bones.spine]) * to_px
            # The last joint fills all the spare rows.
            record["spine"][key], record["spine"][key, : len(spine)] = spine[-1], spine

    def _torso_for(self, posture: Posture) -> str:
        def mismatch(name: str) -> tuple[bool, float]:
            baked = self._torsos[name]
            tipping = spine_pitch(self._spec, posture) - spine_pitch(self._spec, baked)
            return (baked.wings is None) != (posture.wings is None), abs(tipping)

        return min(self._torsos, key=mismatch)

    def _arms_for(self, posture: Posture) -> int:
        if not self._arms:
            return self._wings_for(posture)
        wanted = _holds(posture)
        gaps = {name: np.linalg.norm(baked - wanted) for name, baked in self._arms.items()}
        return PIECES.index(min(gaps, key=gaps.__getitem__))

    def _wings_for(self, posture: Posture) -> int:
        if posture.wings is None or not self._wings:
            return NO_PIECE
        gaps = {name: abs((each.wings or 0) - posture.wings) for name, each in self._wings.items()}
        return PIECES.index(min(gaps, key=gaps.__getitem__))

    def _clamp_posture(self, posture: Posture, baked_pitch: float, *, planted: bool) -> Posture:
        if planted:
            steps = dict.fromkeys(("near_fore", "far_fore", "near_hind", "far_hind"), READY_FOOT)
            posture = replace(posture, scuttle=0.0, **steps)
        if self._spec.form.plan == "serpent":
            return posture
        tipping = spine_pitch(self._spec, posture) - baked_pitch
        excess = tipping - _clamp(tipping, -skeleton.MAX_PITCH, skeleton.MAX_PITCH)
        return replace(
            posture,
            curled=False,
            roll=0.0,
            pitch=posture.pitch - excess,
            reach=posture.reach - excess,
            stretch=_clamp(posture.stretch, *STRETCH_LIMITS),
            squash=_clamp(posture.squash, *SQUASH_LIMITS),
        )

    def _adjustments(self, posture: Posture, pitch: float, scale: Vector) -> Floats:
        body, growth = self._spec.form.body, self._spec.form.growth
        stretch = body.length * growth.length * (posture.stretch * scale[0] - 1)
        swell = 2 * body.chest * growth.chest * (posture.breath * scale[2] - 1)
        stretch_px, swell_px, hop_px = self._spec.unit_px * vector(stretch, swell, posture.hop)
        tail_lift = posture.tail_lift - pitch / 2
        curl, sway = posture.tail_curl, posture.sway
        return np.array([pitch, stretch_px, swell_px, tail_lift, curl, hop_px, sway])


def _holds(posture: Posture) -> Floats:
    return np.array([astuple(hold) for hold in posture.arms])


def _head_for(pose: str, posture: Posture) -> str:
    if pose == "dazed":
        return "dazed-head"
    if pose == "dance":
        return "merry-head" if posture.tilt > 0.08 else "head"
    return "fierce-head" if pose in ("attack", "slide") or posture.gape > WIDE_GAPE else "head"


def _neck_vector(bones: CreatureSkeleton) -> Vector:
    return bones.head - bones.shoulders.point


def _leg_joints(legs: list[Leg], ground: Vector, to_px: Vector) -> Floats:
    points = np.array([[joint.point for joint in leg.joints] for leg in legs]) * to_px
    hip, knee, ankle, toe = points.swapaxes(0, 1)
    line, thigh = normalise(ankle - hip), knee - hip
    bend = thigh - line * (line * thigh).sum(axis=1, keepdims=True)
    joints = [hip, normalise(bend + vector(x=-0.001)), ankle - toe, toe - ground * to_px]
    return np.array(joints).swapaxes(0, 1)


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)

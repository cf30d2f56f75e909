"""Records where every step of every pose puts a rigged creature's pieces and joints."""

from itertools import product

import numpy as np
from msgspec.structs import replace

from coven_rush.art.creatures import skeleton
from coven_rush.art.creatures.animal import squashed
from coven_rush.art.creatures.head import head_radius
from coven_rush.art.creatures.hide import BONES_TO_A_LEG
from coven_rush.art.creatures.legs import Leg
from coven_rush.art.creatures.serpent import WAVELENGTH, sockets_along
from coven_rush.art.creatures.sitter import Sitter
from coven_rush.art.creatures.skeleton import Skeleton, skeleton_of, spine_pitch
from coven_rush.art.modeller.space import Vector, length_of, unit, vector
from coven_rush.content.art.postures import CYCLE_STEPS, Posture, Step
from coven_rush.gfx.creature_poses import FEET, PIECES, RIG_POSES, SOUTH_EAST, TURNS
from coven_rush.gfx.rig_data import NECK, NO_PIECE, Records, view_of
from coven_rush.gfx.sprite import Floats, Frame, Sheet

STRETCH_LIMITS = (0.86, 1.2)
"""A torso stretches by repeating its middle column, which shows if it goes much further."""
SQUASH_LIMITS = (-0.06, 0.1)
NECK_SLIDE = 0.8
"""How far the root of the neck may stray, in chest radii."""
WIDE_GAPE = 0.55
POISED = Step(up=0.001)
"""A foot in its place, on a leg that is ready to fold as it does when raised."""
HIP_SHRINKING = 0.9
"""So that a thigh starts within the haunch that is baked on the torso."""
BREATH_HZ, HOVER_HZ = 0.6, 2.2


def record_motion(build: Records, sitter: Sitter, sheet: Sheet) -> None:
    record, keys = build[0], _Keys(sitter)
    for key, (pose, step) in enumerate(product(RIG_POSES, range(CYCLE_STEPS))):
        keys.record(record, key, pose, step)
    figure = sitter.figure(Posture())
    resting, traits, stand = skeleton_of(figure), record["traits"], sitter.posture("stand")
    traits["rigged"] = True
    traits["head_radius"] = head_radius(figure) * sitter.unit_px
    neck_up = record["pivots"][0, NECK] @ view_of(TURNS[SOUTH_EAST])[:, 1]
    traits["height"] = neck_up + sheet[Frame("head", SOUTH_EAST)].origin[1]
    traits["idle_hz"] = HOVER_HZ if stand.hop else BREATH_HZ
    traits["stride"], traits["stance"] = sitter.size_px, 0.5
    if resting.legs:
        _record_legs(record, sitter, resting.legs, sheet)
    if spine := resting.spine:
        traits["vertebrae"] = len(spine)
        traits["stride"] = WAVELENGTH * sitter.form.body.waist * sitter.unit_px
        for number, joint in enumerate(spine):
            record["girths"][number:] = joint.radius * sitter.unit_px
        bearers = [joint for _, joint in sockets_along(spine)]
        record["growths"][: len(bearers)] = bearers


def _record_legs(record: np.void, sitter: Sitter, legs: list[Leg], sheet: Sheet) -> None:
    traits, gait, unit_px = record["traits"], sitter.footfalls, sitter.unit_px
    traits["legs"] = len(legs)
    for number, (leg, row) in enumerate(zip(legs, record["legs"], strict=False)):
        pair, far = divmod(number, 2)
        row["radii"] = [joint.radius * unit_px for joint in leg.joints]
        row["radii"][0] = max(HIP_SHRINKING * row["radii"][0], row["radii"][2])
        row["bones"] = [
            length_of(leg.knee.point - end.point) * unit_px for end in (leg.hip, leg.ankle)
        ]
        row["side"], row["hide"] = leg.side, pair * BONES_TO_A_LEG
        own = leg.foot is not None and Frame(leg.foot.socket, SOUTH_EAST) in sheet
        row["foot"] = PIECES.index(leg.foot.socket if leg.foot and own else FEET[0])
        if gait:
            row["touchdown"] = np.linspace(gait.fore[far], gait.hind[far], len(legs) // 2)[pair]
    if gait:
        length = np.mean([length_of(leg.toe.point - leg.hip.point) for leg in legs]) * unit_px
        traits["stride"] = 2 * gait.reach * length / gait.stance
        traits["stance"], traits["lift"] = gait.stance, gait.lift * length


class _Keys:
    """Chooses the pieces for each posture, and bends the posture to what they can show."""

    def __init__(self, sitter: Sitter) -> None:
        self._sitter = sitter
        self._torsos = skeleton.torso_postures(sitter)
        self._wings = skeleton.wing_postures(sitter)
        heads = skeleton.head_postures(sitter).items()
        self._necks = {name: _neck(skeleton_of(sitter.figure(each))) for name, each in heads}

    def record(self, record: np.void, key: int, pose: str, step: int) -> None:
        sitter, gait = self._sitter, self._sitter.footfalls
        posture = sitter.cycles.get(pose, sitter.cycles["walk"])[step]
        planted = gait is not None and (pose == "stroll" or (pose == "walk" and not gait.flies))
        torso, head = self._torso_for(posture), _head_for(pose, posture)
        if posture.wings is None:
            # A torso baked under open wings has no folded ones.
            posture = replace(posture, wings=self._torsos[torso].wings)
        baked_pitch = spine_pitch(sitter, self._torsos[torso])
        posture = self._within_reach(posture, baked_pitch, planted=planted)
        figure = sitter.figure(posture)
        bones, to_px = skeleton_of(figure), squashed(figure) * sitter.unit_px

        slide = _neck(bones) - self._necks[head]
        slide *= min(1.0, NECK_SLIDE * bones.shoulders.radius / max(length_of(slide), 1e-6))
        pivots = (bones.middle, bones.shoulders.point + slide, bones.tail_root, bones.wing_root)
        record["pivots"][key] = np.array(pivots) * to_px
        pitch = spine_pitch(sitter, posture) - baked_pitch
        record["bearing"][key] = self._bearing(posture, pitch, squashed(figure))
        chosen = [PIECES.index(name) for name in (torso, head, "tail")]
        record["choices"][key] = (*chosen, self._wings_for(posture), planted)
        ground = vector(z=posture.hop if planted else 0.0)
        if bones.legs:
            record["joints"][key, : len(bones.legs)] = _joints(bones.legs, ground, to_px)
        if bones.spine:
            spine = np.array([joint.point for joint in bones.spine]) * to_px
            # The last fills all the rows that are spare.
            record["spine"][key], record["spine"][key, : len(spine)] = spine[-1], spine

    def _torso_for(self, posture: Posture) -> str:
        def unlikeness(name: str) -> tuple[bool, float]:
            baked = self._torsos[name]
            tipping = spine_pitch(self._sitter, posture) - spine_pitch(self._sitter, baked)
            return (baked.wings is None) != (posture.wings is None), abs(tipping)

        return min(self._torsos, key=unlikeness)

    def _wings_for(self, posture: Posture) -> int:
        if posture.wings is None or not self._wings:
            return NO_PIECE
        gaps = {name: abs((each.wings or 0) - posture.wings) for name, each in self._wings.items()}
        return PIECES.index(min(gaps, key=gaps.__getitem__))

    def _within_reach(self, posture: Posture, baked_pitch: float, *, planted: bool) -> Posture:
        if planted:
            steps = dict.fromkeys(("near_fore", "far_fore", "near_hind", "far_hind"), POISED)
            posture = replace(posture, scuttle=0.0, **steps)
        if self._sitter.form.plan == "serpent":
            return posture
        tipping = spine_pitch(self._sitter, posture) - baked_pitch
        excess = tipping - _within(tipping, -skeleton.MOST_PITCH, skeleton.MOST_PITCH)
        return replace(
            posture,
            curled=False,
            roll=0.0,
            pitch=posture.pitch - excess,
            reach=posture.reach - excess,
            stretch=_within(posture.stretch, *STRETCH_LIMITS),
            squash=_within(posture.squash, *SQUASH_LIMITS),
        )

    def _bearing(self, posture: Posture, pitch: float, scale: Vector) -> Floats:
        body, growth = self._sitter.form.body, self._sitter.form.growth
        stretch = body.length * growth.length * (posture.stretch * scale[0] - 1)
        swell = 2 * body.chest * growth.chest * (posture.breath * scale[2] - 1)
        stretch_px, swell_px, hop_px = self._sitter.unit_px * vector(stretch, swell, posture.hop)
        tail_lift = posture.tail_lift - pitch / 2
        return np.array([pitch, stretch_px, swell_px, tail_lift, posture.tail_curl, hop_px])


def _head_for(pose: str, posture: Posture) -> str:
    if pose == "dazed":
        return "dazed-head"
    if pose == "dance":
        return "merry-head" if posture.tilt > 0.08 else "head"
    return "fierce-head" if pose == "attack" or posture.gape > WIDE_GAPE else "head"


def _neck(bones: Skeleton) -> Vector:
    return bones.head - bones.shoulders.point


def _joints(legs: list[Leg], ground: Vector, to_px: Vector) -> Floats:
    points = np.array([[joint.point for joint in leg.joints] for leg in legs]) * to_px
    hip, knee, ankle, toe = points.swapaxes(0, 1)
    line, thigh = unit(ankle - hip), knee - hip
    bend = thigh - line * (line * thigh).sum(axis=1, keepdims=True)
    joints = [hip, unit(bend + vector(x=-0.001)), ankle - toe, toe - ground * to_px]
    return np.array(joints).swapaxes(0, 1)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)

"""Measures a creature for the eyes and party gear that will be laid on it."""

import numpy as np

from coven_rush.art.creatures.creature_spec import CreatureSpec
from coven_rush.art.creatures.eye_and_gear_overlays import eye_size
from coven_rush.art.creatures.head import head_radius
from coven_rush.art.creatures.legs import leg_radius
from coven_rush.art.creatures.party_gear import HAT_UNITS_PX, SHOE_UNITS_PX
from coven_rush.content.art.creature_postures import Posture
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.creature_poses import EYE_POSES, FOOT_KINDS
from coven_rush.gfx.rig_data import RecordArray

CLAWED_PLANS = ("avian", "flyer", "insectoid")
SHOE_SLACK = 1.2
"""A shoe that is too large looks better than a leg that bursts out of one."""


def record_traits(rig_data: RecordArray, spec: CreatureSpec) -> None:
    form, builder, traits = spec.form, spec.new_builder(Posture()), rig_data["traits"]
    traits["iris"] = rgb(form.iris)
    traits["look"] = EYE_POSES.index(form.eyes.look)
    traits["eye_size"] = eye_size(form)
    traits["hat_size"] = _nearest_size(HAT_UNITS_PX, head_radius(builder) * spec.unit_px)
    traits["shoe_size"] = _nearest_size(
        SHOE_UNITS_PX, SHOE_SLACK * leg_radius(builder) * spec.unit_px
    )
    traits["foot_kind"] = FOOT_KINDS.index(_foot_kind(spec))


def _nearest_size(sizes_px: tuple[float, ...], wanted_px: float) -> int:
    return int(np.abs(np.log(np.divide(sizes_px, wanted_px))).argmin())


def _foot_kind(spec: CreatureSpec) -> str:
    if spec.form.plan in CLAWED_PLANS:
        return "claw"
    worn = (each.part for each in spec.form.attachments(spec.level))
    return "hoof" if any("hooves" in part for part in worn) else "paw"

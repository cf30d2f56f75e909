"""Measures a creature for the eyes and party gear that will be laid on it."""

import numpy as np

from coven_rush.art.creatures.gear import HAT_UNITS_PX, SHOE_UNITS_PX
from coven_rush.art.creatures.head import head_radius
from coven_rush.art.creatures.legs import leg_radius
from coven_rush.art.creatures.overlays import eye_size
from coven_rush.art.creatures.sitter import Sitter
from coven_rush.content.art.postures import Posture
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.creature_poses import FOOT_KINDS, LOOKS
from coven_rush.gfx.rig_data import Records

CLAWED_PLANS = ("avian", "flyer", "insectoid")
ROOMY = 1.2
"""A shoe that is too large looks better than a leg that bursts out of one."""


def record_traits(build: Records, sitter: Sitter) -> None:
    form, figure, traits = sitter.form, sitter.figure(Posture()), build["traits"]
    traits["iris"] = rgb(form.iris)
    traits["look"] = LOOKS.index(form.eyes.look)
    traits["eye_size"] = eye_size(form)
    traits["hat_size"] = _nearest(HAT_UNITS_PX, head_radius(figure) * sitter.unit_px)
    traits["shoe_size"] = _nearest(SHOE_UNITS_PX, ROOMY * leg_radius(figure) * sitter.unit_px)
    traits["foot_kind"] = FOOT_KINDS.index(_foot_kind(sitter))


def _nearest(sizes_px: tuple[float, ...], wanted_px: float) -> int:
    return int(np.abs(np.log(np.divide(sizes_px, wanted_px))).argmin())


def _foot_kind(sitter: Sitter) -> str:
    if sitter.form.plan in CLAWED_PLANS:
        return "claw"
    worn = (each.part for each in sitter.form.fittings(sitter.level))
    return "hoof" if any("hooves" in part for part in worn) else "paw"

"""Models the witch's hat, at the sizes in her look."""

from math import cos, sin

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.piece_shapes import add_pieces
from coven_rush.art.witch.rig import UP
from coven_rush.art.witch.strands_and_cloth import strand
from coven_rush.content.art.witch_parts import HatKit, HatPeak, witch_kit
from coven_rush.gfx.sprite import Floats

HAT_POSITION = vector(y=-0.3, z=0.58)
"""Above the middle of her head, and near enough that her hair stays under the brim."""
TIPPED_TO_VIEWER = 0.17
CROWN_FOOT = 0.1
PEAK_FOOT = 0.28
WEAVE_RIBS = 16
LOST_HEIGHT = 0.25
LOST_TILT = -0.12


def hat_kit(builder: WitchBuilder) -> HatKit | None:
    return witch_kit().hats.get(builder.look.hat.shape)


def add_hat(builder: WitchBuilder) -> None:
    pose, model = builder.pose, builder.model
    if kit := hat_kit(builder):
        hat = builder.look.hat
        # A wide brim is worn nearer level, or it would sweep her shoulder.
        tilt = (pose.hat_tilt_rad + kit.tilt_rad * hat.lean) / max(hat.brim, 1.0)
        with (
            builder.at_head(),
            model.at(vector(), pitch=tilt),
            model.at(HAT_POSITION + UP * pose.hat_lift_m, roll=TIPPED_TO_VIEWER),
        ):
            _add_kit(builder, kit)


def add_lost_hat(builder: WitchBuilder) -> None:
    """Adds the hat lying on the ground, seen from above so that its whole brim shows."""
    if kit := hat_kit(builder):
        with builder.model.at(UP * LOST_HEIGHT, pitch=LOST_TILT, scale=builder.rig.head_size):
            _add_kit(builder, kit)


def _add_kit(builder: WitchBuilder, kit: HatKit) -> None:
    hat, model = builder.look.hat, builder.model
    # The narrowest brim must still cover her hair, and the widest must not hide her eyes.
    width = max(hat.brim, (1 + hat.brim) / 2)
    droop = width**0.7
    # The brim thickens downward as it droops, so that the band stays in sight.
    with model.at(UP * CROWN_FOOT * (1 - droop), scale=vector(x=width, y=width**0.4, z=droop)):
        add_pieces(builder, kit.brim)

    def raised(points: Floats) -> Floats:
        above_brim = np.maximum(points[:, 2:] - CROWN_FOOT, 0)
        return np.asarray(points + UP * above_brim * (hat.crown_height - 1))

    with model.at(vector(), scale=vector(x=width**kit.crown_spread, y=1.0, z=1.0)):
        add_pieces(builder, kit.crown, raised)
    add_pieces(builder, kit.trim)
    if kit.peak:
        _add_peak(builder, kit.peak)
    model.add_texture(builder.paints["felt"], _sheen_texture)
    model.add_texture(builder.paints["wicker"], _weave_texture)


def _add_peak(builder: WitchBuilder, peak: HatPeak) -> None:
    rig, hat, wind = builder.rig, builder.look.hat, builder.pose.wind
    step = peak.length_m * hat.crown_height / len(peak.bends_rad)
    # Past its usual lean the peak bends lower down, as curling the tip further would knot it.
    stoop = 0.3 * max(hat.lean - 1, 0.0)
    curl = min(hat.lean, 1.0) - stoop
    spine = [UP * PEAK_FOOT]
    for number, bend in enumerate(peak.bends_rad):
        flutter = (0.08 + 0.12 * wind) * rig.ripple(lag=number / 16)
        angle = bend * (curl + flutter) * (1 - 0.3 * wind) + 0.2 * wind + stoop * min(number, 2)
        spine.append(spine[-1] + step * vector(x=-sin(angle), z=cos(angle)))
    radii = [rig.visible_radius(radius, pixels=0.85) for radius in peak.radii]
    builder.add(strand(np.array(spine), radii, curved=True), "felt", shade=0.04)


def _weave_texture(points: Floats) -> Floats:
    bearings: Floats = np.arctan2(points[:, 1], points[:, 0])
    return 0.22 * np.cos(WEAVE_RIBS * bearings) - 0.1


def _sheen_texture(points: Floats) -> Floats:
    """Widens the light and the shadow on the crown, which would otherwise be one flat tone."""
    rightward: Floats = points[:, 0].clip(min=-0.4)
    return -0.3 * rightward

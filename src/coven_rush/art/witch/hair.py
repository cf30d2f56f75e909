"""Models the witch's hair: locks that hang or stream, puffs that keep their shape, and the top."""

import numpy as np

from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import rotation, vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.hat import hat_kit
from coven_rush.art.witch.rig import LEFT, RIGHT, TRAIL_JOINTS
from coven_rush.art.witch.strands_and_cloth import SphereChain, merge_strands, strand
from coven_rush.content.art.witch_parts import HairKit, HairLock, witch_kit
from coven_rush.gfx.sprite import Floats

HAIR = BlendGroup("hair", blend=0.2)
UNDER_BRIM = 0.55
"""Above the middle of her head. A hat presses hair down to here."""
SHORT_LOCK = 0.7
"""A lock shorter than this is too stiff to stream level."""
RIBBON_RADIUS = 0.2
TOP_HAIR = Ellipsoid(vector(x=-0.02, y=0.05, z=0.2), radii=vector(x=0.84, y=0.62, z=0.64))
COWLICK = np.array([(0.2, -0.1, 0.75), (0.05, -0.1, 1.05), (-0.3, -0.1, 1.15), (-0.6, -0.1, 1.0)])
COWLICK_RADII = (0.07, 0.11, 0.08, 0.03)
PARTING = vector(x=0.2, z=0.9)
FRINGE_LOCKS = 11
"""The count of locks in a full turn round the parting."""
HEADBAND = np.array([(-0.84, -0.2, 0.1), (-0.6, -0.2, 0.62), (0, -0.2, 0.82)])
HEADBAND_RADIUS = 0.09


def hair_kit(builder: WitchBuilder) -> HairKit:
    return witch_kit().hair[builder.look.hair.style]


def add_hair(builder: WitchBuilder) -> None:
    kit, hat = hair_kit(builder), hat_kit(builder)
    covered = hat is not None and hat.covers_hair
    for lock in kit.locks:
        for side in (LEFT, RIGHT) if lock.paired else (LEFT,):
            _add_lock(builder, lock, side, covered)
    with builder.at_head():
        if kit.puffs:
            _add_puffs(builder, kit, covered)
        if not covered:
            _add_top_hair(builder)
        if hat is None:
            _add_hatless_details(builder)


def _add_lock(builder: WitchBuilder, lock: HairLock, side: int, covered: bool) -> None:
    rig, pose = builder.rig, builder.pose
    root = vector(*lock.root) * (1, side, 1)
    if covered:
        root[2] = min(root[2], UNDER_BRIM - 1.5 * max(lock.radii))
    gaze = rotation(yaw=(2 * pose.gaze_rad + pose.turn_rad) / 3)
    # Hair that trails away from the viewer climbs the screen, and would sprout over the brim.
    sag = 0.6 * max(0.0, -rig.forward[1]) + (0.7 if lock.length_m < SHORT_LOCK else 0.0)
    path = rig.trailing_path(
        rig.head + gaze @ root * rig.head_size,
        length=lock.length_m * builder.look.hair.length * (1 + 0.5 * pose.wind),
        flare=rig.left * root[1] * (1.6 * lock.flare * (1 - pose.wind) + pose.billow),
        lift=lock.lift_rad - sag,
        lag=lock.lag + 0.1 * side,
    )
    radii = [rig.visible_radius(radius) for radius in lock.radii]
    builder.add(strand(path, radii), "hair", HAIR, shade=0.22)
    if lock.tied_at is not None:
        knot = path[round(lock.tied_at * (TRAIL_JOINTS - 1))]
        builder.add(
            Ellipsoid(knot, rig.visible_radius(RIBBON_RADIUS, pixels=1.5)), "bottom", shade=0.3
        )


def _add_puffs(builder: WitchBuilder, kit: HairKit, covered: bool) -> None:
    centres = np.array([puff.at for puff in kit.puffs])
    radii = np.array([puff.radius_m for puff in kit.puffs]) * builder.look.hair.length**0.4
    if covered:
        centres[:, 2] = np.minimum(centres[:, 2], UNDER_BRIM - radii)
    pairs = SphereChain(np.vstack([centres, centres * (1, -1, 1)]), np.tile(radii, 2))
    with builder.model.at(vector(), yaw=builder.pose.gaze_rad):
        builder.add(pairs, "hair", shade=0.15)


def _add_top_hair(builder: WitchBuilder) -> None:
    builder.add(TOP_HAIR, "hair", HAIR, shade=0.05)
    builder.model.add_texture(builder.paints["hair"], _parting_texture)


def _add_hatless_details(builder: WitchBuilder) -> None:
    """Adds the cowlick and the band of the headphones, which a hat would hide."""
    rig, wind = builder.rig, builder.pose.wind
    path = COWLICK.copy()
    path[-1] += vector(x=-0.15 * wind, z=(0.05 + 0.12 * wind) * rig.ripple())
    radii = [rig.visible_radius(radius) for radius in COWLICK_RADII]
    builder.add(strand(path, radii, curved=True), "hair", HAIR, shade=0.2)
    if builder.look.accessories.headphones and builder.pose.gaze_rad < 0:
        halves = (HEADBAND, HEADBAND * (-1, 1, 1))
        band = merge_strands(
            strand(half, [rig.visible_radius(HEADBAND_RADIUS)], curved=True) for half in halves
        )
        builder.add(band, "cups", shade=0.2)


def _parting_texture(points: Floats) -> Floats:
    """Shadows fan out from the parting, without which the hair would look like a cap."""
    right, _, up = (points - PARTING).T
    between_locks = np.cos(FRINGE_LOCKS * np.arctan2(right, -up)) > 0.65
    return np.where(between_locks & TOP_HAIR.contains(0.75 * points) & (up < -0.4), -0.5, 0.0)

"""Models the witch's top, her skirt or trousers, and her arms and legs."""

import numpy as np

from coven_rush.art.modeller.shapes import Cylinder
from coven_rush.art.modeller.transforms import Vector, cross, normalise, vector
from coven_rush.art.witch.broom import BroomModel
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.rig import LEFT, RIGHT, UP
from coven_rush.art.witch.strands_and_cloth import merge_strands, strand
from coven_rush.gfx.sprite import Floats, Mask

ARM_LENGTH = 0.82
LEG_LENGTH = 1.15
WAIST, CHEST = UP * 0.3, UP * 0.58
TORSO_RADII = (0.28, 0.31)
SHOULDER = vector(x=0.05, y=0.26, z=0.62)
CUFF_TO_HAND = 0.24
HAND_RADIUS = 0.15
SLEEVES = {
    "blouse": (0.14, 0.12, 0.17),
    "hoodie": (0.15, 0.17, 0.15),
    "jumper": (0.14, 0.15, 0.15),
    "vest": (0.11, 0.1, 0.1),
}
"""Radii at the shoulder, the elbow and the cuff."""
HIP_OUT, HIP_DOWN = 0.22, 0.12
LEG_RADII = (0.17, 0.15, 0.14)
SEAT_OUT, SEAT_RADIUS = 0.12, 0.33
SHORTS_RADII = (0.25, 0.24)
SHORTS_FRACTION = 0.3
"""The fraction of the thigh that shorts cover."""
TROUSER_RADII = (0.22, 0.17)
FLARE_RADIUS = 0.3
BOOT_HEIGHT = 0.12
BOOT_RADII = (0.175, 0.175, 0.15)
TOE_AHEAD, TOE_OUT, TOE_DOWN = 0.24, 0.08, 0.04
WAISTBAND_RADIUS = 0.29
SKIRT_DROP, SKIRT_RADIUS = 0.1, 0.62
GOWN_SWING, GOWN_RADIUS = 0.06, 0.72
PLEATS = 9


def add_body(builder: WitchBuilder, broom: BroomModel | None) -> dict[int, Vector]:
    """Adds the body, and returns where the hands are, by side."""
    rig, pose = builder.rig, builder.pose
    hands = {RIGHT: rig.from_hips(pose.right_hand), LEFT: rig.from_hips(pose.left_hand)}
    ankles = {RIGHT: rig.from_hips(pose.right_foot), LEFT: rig.from_hips(pose.left_foot)}
    if broom:
        hands |= broom.grips()
        ankles |= broom.pedals()
    _add_top(builder, hands)
    stowed = broom and broom.kit.legs == "stowed"
    legs = [] if stowed else _add_legs(builder, ankles, broom.kit.straddle_m if broom else 0.0)
    _add_bottom(builder, legs)
    return hands


def _add_top(builder: WitchBuilder, hands: dict[int, Vector]) -> None:
    rig, top = builder.rig, builder.look.outfit.top
    torso = strand(rig.torso.apply(np.array([WAIST, CHEST])), TORSO_RADII)
    builder.add(torso, "top", shade=0.35)
    sleeves, hand_shapes = [], []
    for side, hand in hands.items():
        shoulder = rig.torso.apply(SHOULDER * vector(1, side, 1))
        elbow = _solve_joint(shoulder, hand, ARM_LENGTH, bends=rig.left * side * 0.6 - UP)
        cuff = hand + normalise(elbow - hand) * CUFF_TO_HAND
        radii = [rig.visible_radius(radius) for radius in SLEEVES[top]]
        sleeves.append(strand(np.array([shoulder, elbow, cuff]), radii))
        hand_shapes.append(strand(hand[None], [rig.visible_radius(HAND_RADIUS, pixels=1.0)]))
    builder.add(merge_strands(sleeves), "skin" if top == "vest" else "sleeves", shade=0.25)
    builder.add(merge_strands(hand_shapes), "skin")
    if top == "jumper":
        _add_stripes(builder, "bow", over="top", period=2)


def _add_legs(builder: WitchBuilder, ankles: dict[int, Vector], straddle: float) -> list[Floats]:
    """Adds the legs, and returns the hip, knee and ankle of each."""
    rig, outfit = builder.rig, builder.look.outfit
    legs, boots = [], []
    for side, foot in ankles.items():
        ankle = foot + rig.left * side * straddle
        hip = rig.hips + rig.left * side * (HIP_OUT + straddle / 2) - UP * HIP_DOWN
        knee = _solve_joint(hip, ankle, LEG_LENGTH, bends=rig.forward + rig.left * side * 0.3)
        shin = normalise(knee - ankle)
        ahead, outward = cross(rig.left, shin), rig.left * side
        toe = ankle + ahead * TOE_AHEAD + outward * TOE_OUT - shin * TOE_DOWN
        legs.append(np.array([hip, knee, ankle]))
        boots.append(strand(np.array([ankle + shin * BOOT_HEIGHT, ankle, toe]), BOOT_RADII))
    builder.add(merge_strands(boots), "boots", shade=0.1)
    paint = {"striped": "pale-stockings", "plain": "stockings", "none": "skin"}[outfit.stockings]
    radii = [rig.visible_radius(radius) for radius in LEG_RADII]
    builder.add(merge_strands(strand(leg, radii) for leg in legs), paint, shade=0.3)
    if outfit.stockings == "striped":
        _add_stripes(builder, "stockings", over=paint, period=2)
    return legs


def _add_bottom(builder: WitchBuilder, legs: list[Floats]) -> None:
    rig, bottom = builder.rig, builder.look.outfit.bottom
    waist = rig.torso.apply(WAIST)
    if bottom in ("shorts", "flares"):
        cloth = [strand(rig.hips + np.outer((-SEAT_OUT, SEAT_OUT), rig.left), [SEAT_RADIUS])]
        for hip, knee, ankle in legs:
            if bottom == "shorts":
                turn_up = hip + (knee - hip) * SHORTS_FRACTION
                cloth.append(strand(np.array([hip, turn_up]), SHORTS_RADII))
            else:
                cloth.append(strand(np.array([hip, knee]), TROUSER_RADII))
                flare = Cylinder(knee, ankle + (knee - ankle) * 0.2, TROUSER_RADII[1], FLARE_RADIUS)
                builder.add(flare, "bottom", shade=0.25)
        builder.add(merge_strands(cloth), "bottom", shade=0.25)
        return
    hem, width = rig.hips - UP * SKIRT_DROP, SKIRT_RADIUS
    if bottom == "gown" and legs:
        _, knees, ankles = np.mean(legs, axis=0)
        hem, width = (knees + ankles) / 2 + rig.left * GOWN_SWING * rig.ripple(), GOWN_RADIUS
    builder.add(Cylinder(waist, hem, WAISTBAND_RADIUS, width), "bottom", shade=0.1)
    with builder.model.at(rig.hips, yaw=builder.pose.turn_rad):
        builder.model.add_texture(builder.paints["bottom"], _pleats)


def _pleats(points: Floats) -> Floats:
    bearings: Floats = np.arctan2(points[:, 1], points[:, 0])
    return 0.2 * np.cos(PLEATS * bearings)


def _add_stripes(builder: WitchBuilder, paint: str, *, over: str, period: int) -> None:
    """Stripes follow rows of pixels: stripes round so thin a limb would be only speckle."""

    def striped(points: Floats) -> Mask:
        return np.asarray(builder.rig.pixel_rows(points) % period < 1)

    builder.model.add_marking(striped, builder.paints[paint], over=builder.paints[over])


def _solve_joint(root: Vector, end: Vector, length: float, *, bends: Vector) -> Vector:
    """The elbow or knee of a limb. One that cannot reach stretches, as a cartoon's would."""
    span = float(np.linalg.norm(end - root))
    along = (end - root) / span
    outward = normalise(bends - along * (bends @ along))
    slack = max(length**2 - span**2, 0.0) ** 0.5
    return np.asarray((root + end) / 2 + outward * slack / 2)

"""Her top, her skirt or trousers, and her arms and legs."""

import numpy as np

from coven_rush.art.modeller.shapes import Cylinder
from coven_rush.art.modeller.space import Vector, cross, unit, vector
from coven_rush.art.witch.broom import Mount
from coven_rush.art.witch.drapery import bundle, strand
from coven_rush.art.witch.rig import LEFT, RIGHT, UP
from coven_rush.art.witch.sitting import Sitting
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
SHORTS_SHARE = 0.3
"""Of the thigh."""
TROUSER_RADII = (0.22, 0.17)
FLARE_RADIUS = 0.3
BOOT_HEIGHT = 0.12
BOOT_RADII = (0.175, 0.175, 0.15)
TOE_AHEAD, TOE_OUT, TOE_DOWN = 0.24, 0.08, 0.04
WAISTBAND_RADIUS = 0.29
SKIRT_DROP, SKIRT_RADIUS = 0.1, 0.62
GOWN_SWING, GOWN_RADIUS = 0.06, 0.72
PLEATS = 9


def add_body(sitting: Sitting, mount: Mount | None) -> dict[int, Vector]:
    """Returns where her hands are, by side."""
    rig, pose = sitting.rig, sitting.pose
    hands = {RIGHT: rig.reach(pose.right_hand), LEFT: rig.reach(pose.left_hand)}
    ankles = {RIGHT: rig.reach(pose.right_foot), LEFT: rig.reach(pose.left_foot)}
    if mount:
        hands |= mount.grips()
        ankles |= mount.pedals()
    _add_top(sitting, hands)
    stowed = mount and mount.kit.legs == "stowed"
    legs = [] if stowed else _add_legs(sitting, ankles, mount.kit.straddle_m if mount else 0.0)
    _add_bottom(sitting, legs)
    return hands


def _add_top(sitting: Sitting, hands: dict[int, Vector]) -> None:
    rig, top = sitting.rig, sitting.look.outfit.top
    torso = strand(rig.torso.place(np.array([WAIST, CHEST])), TORSO_RADII)
    sitting.add(torso, "top", shade=0.35)
    sleeves, mitts = [], []
    for side, hand in hands.items():
        shoulder = rig.torso.place(SHOULDER * vector(1, side, 1))
        elbow = _joint(shoulder, hand, ARM_LENGTH, bends=rig.left * side * 0.6 - UP)
        cuff = hand + unit(elbow - hand) * CUFF_TO_HAND
        radii = [rig.visible(radius) for radius in SLEEVES[top]]
        sleeves.append(strand(np.array([shoulder, elbow, cuff]), radii))
        mitts.append(strand(hand[None], [rig.visible(HAND_RADIUS, pixels=1.0)]))
    sitting.add(bundle(sleeves), "skin" if top == "vest" else "sleeves", shade=0.25)
    sitting.add(bundle(mitts), "skin")
    if top == "jumper":
        _stripe(sitting, "bow", over="top", period=2)


def _add_legs(sitting: Sitting, ankles: dict[int, Vector], straddle: float) -> list[Floats]:
    """Returns the hip, knee and ankle of each."""
    rig, outfit = sitting.rig, sitting.look.outfit
    legs, boots = [], []
    for side, foot in ankles.items():
        ankle = foot + rig.left * side * straddle
        hip = rig.hips + rig.left * side * (HIP_OUT + straddle / 2) - UP * HIP_DOWN
        knee = _joint(hip, ankle, LEG_LENGTH, bends=rig.forward + rig.left * side * 0.3)
        shin = unit(knee - ankle)
        ahead, outward = cross(rig.left, shin), rig.left * side
        toe = ankle + ahead * TOE_AHEAD + outward * TOE_OUT - shin * TOE_DOWN
        legs.append(np.array([hip, knee, ankle]))
        boots.append(strand(np.array([ankle + shin * BOOT_HEIGHT, ankle, toe]), BOOT_RADII))
    sitting.add(bundle(boots), "boots", shade=0.1)
    paint = {"striped": "pale-stockings", "plain": "stockings", "none": "skin"}[outfit.stockings]
    radii = [rig.visible(radius) for radius in LEG_RADII]
    sitting.add(bundle(strand(leg, radii) for leg in legs), paint, shade=0.3)
    if outfit.stockings == "striped":
        _stripe(sitting, "stockings", over=paint, period=2)
    return legs


def _add_bottom(sitting: Sitting, legs: list[Floats]) -> None:
    rig, bottom = sitting.rig, sitting.look.outfit.bottom
    waist = rig.torso.place(WAIST)
    if bottom in ("shorts", "flares"):
        cloth = [strand(rig.hips + np.outer((-SEAT_OUT, SEAT_OUT), rig.left), [SEAT_RADIUS])]
        for hip, knee, ankle in legs:
            if bottom == "shorts":
                turn_up = hip + (knee - hip) * SHORTS_SHARE
                cloth.append(strand(np.array([hip, turn_up]), SHORTS_RADII))
            else:
                cloth.append(strand(np.array([hip, knee]), TROUSER_RADII))
                flare = Cylinder(knee, ankle + (knee - ankle) * 0.2, TROUSER_RADII[1], FLARE_RADIUS)
                sitting.add(flare, "bottom", shade=0.25)
        sitting.add(bundle(cloth), "bottom", shade=0.25)
        return
    hem, width = rig.hips - UP * SKIRT_DROP, SKIRT_RADIUS
    if bottom == "gown" and legs:
        _, knees, ankles = np.mean(legs, axis=0)
        hem, width = (knees + ankles) / 2 + rig.left * GOWN_SWING * rig.ripple(), GOWN_RADIUS
    sitting.add(Cylinder(waist, hem, WAISTBAND_RADIUS, width), "bottom", shade=0.1)
    with sitting.model.at(rig.hips, yaw=sitting.pose.turn_rad):
        sitting.model.grain(sitting.paints["bottom"], _pleats)


def _pleats(points: Floats) -> Floats:
    bearings: Floats = np.arctan2(points[:, 1], points[:, 0])
    return 0.2 * np.cos(PLEATS * bearings)


def _stripe(sitting: Sitting, paint: str, *, over: str, period: int) -> None:
    """By rows of the picture: stripes that ran round so thin a limb would be only speckle."""

    def striped(points: Floats) -> Mask:
        return np.asarray(sitting.rig.rows(points) % period < 1)

    sitting.model.mark(striped, sitting.paints[paint], over=sitting.paints[over])


def _joint(root: Vector, end: Vector, length: float, *, bends: Vector) -> Vector:
    """The elbow or knee of a limb. One that cannot reach stretches, as a cartoon's would."""
    span = float(np.linalg.norm(end - root))
    along = (end - root) / span
    outward = unit(bends - along * (bends @ along))
    slack = max(length**2 - span**2, 0.0) ** 0.5
    return np.asarray((root + end) / 2 + outward * slack / 2)

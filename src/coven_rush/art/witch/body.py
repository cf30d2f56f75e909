"""Her top, her skirt or trousers, and her arms and legs."""

import numpy as np

from coven_rush.art.modeller.shapes import Cylinder
from coven_rush.art.modeller.space import Vector, cross, unit, vector
from coven_rush.art.witch.broom import Mount
from coven_rush.art.witch.drapery import bundle, strand
from coven_rush.art.witch.rig import LEFT, RIGHT, UP
from coven_rush.art.witch.sitting import Sitting
from coven_rush.drawing.sprite import Floats, Mask

ARM_LENGTH = 0.82
LEG_LENGTH = 1.15
WAIST, CHEST = UP * 0.3, UP * 0.58
SLEEVES = {
    "blouse": (0.14, 0.12, 0.17),
    "hoodie": (0.15, 0.17, 0.15),
    "jumper": (0.14, 0.15, 0.15),
    "vest": (0.11, 0.1, 0.1),
}
"""Radii at the shoulder, the elbow and the cuff."""
TROUSER_RADII = (0.22, 0.17)
FLARE_RADIUS = 0.3
BOOT_HEIGHT = 0.12
BOOT_RADII = (0.175, 0.175, 0.15)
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
    torso = strand(rig.torso.place(np.array([WAIST, CHEST])), radii=(0.28, 0.31))
    sitting.add(torso, "top", shade=0.35)
    sleeves, mitts = [], []
    for side, hand in hands.items():
        shoulder = rig.torso.place(vector(x=0.05, y=0.26 * side, z=0.62))
        elbow = _joint(shoulder, hand, ARM_LENGTH, bends=rig.left * side * 0.6 - UP)
        cuff = hand + unit(elbow - hand) * 0.24
        radii = [rig.visible(radius) for radius in SLEEVES[top]]
        sleeves.append(strand(np.array([shoulder, elbow, cuff]), radii))
        mitts.append(strand(hand[None], [rig.visible(0.15, pixels=1.0)]))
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
        hip = rig.hips + rig.left * side * (0.22 + straddle / 2) - UP * 0.12
        knee = _joint(hip, ankle, LEG_LENGTH, bends=rig.forward + rig.left * side * 0.3)
        shin = unit(knee - ankle)
        toe = ankle + cross(rig.left, shin) * 0.24 + rig.left * side * 0.08 - shin * 0.04
        legs.append(np.array([hip, knee, ankle]))
        boots.append(strand(np.array([ankle + shin * BOOT_HEIGHT, ankle, toe]), BOOT_RADII))
    sitting.add(bundle(boots), "boots", shade=0.1)
    paint = {"striped": "pale-stockings", "plain": "stockings", "none": "skin"}[outfit.stockings]
    radii = [rig.visible(0.17), rig.visible(0.15), rig.visible(0.14)]
    sitting.add(bundle(strand(leg, radii) for leg in legs), paint, shade=0.3)
    if outfit.stockings == "striped":
        _stripe(sitting, "stockings", over=paint, period=2)
    return legs


def _add_bottom(sitting: Sitting, legs: list[Floats]) -> None:
    rig, bottom = sitting.rig, sitting.look.outfit.bottom
    waist = rig.torso.place(WAIST)
    if bottom in ("shorts", "flares"):
        cloth = [strand(rig.hips + np.outer((-0.12, 0.12), rig.left), [0.33])]
        for hip, knee, ankle in legs:
            if bottom == "shorts":
                cloth.append(strand(np.array([hip, hip + (knee - hip) * 0.3]), (0.25, 0.24)))
            else:
                cloth.append(strand(np.array([hip, knee]), TROUSER_RADII))
                flare = Cylinder(knee, ankle + (knee - ankle) * 0.2, TROUSER_RADII[1], FLARE_RADIUS)
                sitting.add(flare, "bottom", shade=0.25)
        sitting.add(bundle(cloth), "bottom", shade=0.25)
        return
    hem, width = rig.hips - UP * 0.1, 0.62
    if bottom == "gown" and legs:
        _, knees, ankles = np.mean(legs, axis=0)
        hem, width = (knees + ankles) / 2 + rig.left * 0.06 * rig.ripple(), 0.72
    sitting.add(Cylinder(waist, hem, start_radius=0.29, end_radius=width), "bottom", shade=0.1)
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

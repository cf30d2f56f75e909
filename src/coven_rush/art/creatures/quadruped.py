"""The body plan with four legs."""

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.legs import add_foot, footfall, knee_between, leg_host, leg_radius
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import vector
from coven_rush.content.postures import Step

SHIN_LIGHT = 0.22
"""Upright legs catch little of a light from above."""


def add_quadruped_limbs(figure: Figure, torso: Torso) -> None:
    posture = figure.posture
    for side, fore, hind in zip((NEAR, FAR), posture.fore, posture.hind, strict=True):
        _add_foreleg(figure, torso, side, fore)
        _add_hind_leg(figure, torso, side, hind)


def _add_foreleg(figure: Figure, torso: Torso, side: int, step: Step) -> None:
    host = leg_host(figure, torso, "far foreleg", side)
    radius = leg_radius(figure)
    inset = vector(0.1, side * 0.52 * torso.width, -0.3) * torso.chest
    shoulder = torso.place(vector(x=torso.half_length) + inset)
    length = torso.clearance + 0.7 * torso.chest
    paw = footfall(figure, shoulder, step, side, length)
    # A raised leg folds at the wrist, and a crouching one at the elbow.
    elbow = knee_between(shoulder, paw, length - radius, forward=step.up > 0)
    upper = [Joint(shoulder, max(0.45 * torso.chest, radius)), Joint(elbow, 1.15 * radius)]
    figure.strand(upper, "coat", host.mass, host.shade + SHIN_LIGHT / 2)
    figure.strand(
        [Joint(elbow, 1.1 * radius), Joint(paw, radius)], "leg", host.mass, host.shade + SHIN_LIGHT
    )
    add_foot(figure, "fore-foot", paw, step, host)


def _add_hind_leg(figure: Figure, torso: Torso, side: int, step: Step) -> None:
    host = leg_host(figure, torso, "far hind leg", side)
    radius = leg_radius(figure)
    inset = vector(-0.05, side * 0.58 * torso.width, -0.2) * torso.rump
    hip = torso.place(vector(x=-torso.half_length) + inset)
    length = torso.clearance + 0.85 * torso.rump
    paw = footfall(figure, hip, step, side, length)
    crouch = figure.posture.crouch
    hock = paw + length * vector(x=-0.1 - 0.15 * crouch, z=0.3 * (1 - crouch))
    knee = knee_between(hip, hock, 0.72 * length, forward=True)
    haunch = figure.form.legs.haunch * torso.rump
    thigh = [Joint(hip, haunch), Joint(knee, 0.35 * haunch + radius), Joint(hock, 1.05 * radius)]
    figure.strand(thigh, "coat", host.mass, host.shade + SHIN_LIGHT / 3)
    figure.strand(
        [Joint(hock, radius), Joint(paw, radius)], "leg", host.mass, host.shade + SHIN_LIGHT
    )
    add_foot(figure, "hind-foot", paw, step, host)

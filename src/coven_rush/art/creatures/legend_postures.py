"""How a waking legend carries itself: slower, heavier and prouder than a common animal."""

from collections.abc import Callable
from dataclasses import replace
from math import cos

from coven_rush.art.creatures.posture import Posture, Step

Restyling = Callable[[Posture, float], Posture]
"""Takes a common animal's posture, and the phase of its cycle in radians."""


def legendary(posture: Posture, plan: str, pose: str, phase: float) -> Posture:
    return (BIRDS if plan == "avian" else BEASTS)[pose](posture, phase)


def _loom(posture: Posture, phase: float) -> Posture:
    return replace(
        posture,
        crouch=posture.crouch + 0.05,
        pitch=0.07,
        nod=0.14,
        gape=0.06 - 0.05 * cos(phase),
        tail_lift=posture.tail_lift + 0.25,
        fore=(Step(0.0, out=0.16), Step(0.3, out=0.12)),
        hind=(Step(-0.3, out=0.14), Step(0.12, out=0.1)),
    )


def _prowl(posture: Posture, _: float) -> Posture:
    return replace(posture, hop=0.35 * posture.hop, nod=posture.nod + 0.14, gape=0.05)


def _rear(posture: Posture, _: float) -> Posture:
    return replace(
        posture,
        crouch=0.0,
        upright=0.6,
        pitch=0.6,
        stretch=1.0,
        neck=1.0,
        nod=-0.15,
        gape=0.7,
        fore=(Step(0.4, up=1.05, out=0.2), Step(0.55, up=1.25, out=0.15)),
        hind=(Step(0.1, out=0.15), Step(0.35)),
    )


def _roar(posture: Posture, _: float) -> Posture:
    return replace(
        posture,
        hop=0.0,
        crouch=0.3,
        pitch=-0.1,
        stretch=1.1,
        gape=1.0,
        tail_lift=0.6,
        fore=(Step(0.6, out=0.3), Step(0.85, out=0.2)),
    )


def _stomp(posture: Posture, phase: float) -> Posture:
    sway = cos(phase)
    near, far = max(0.0, sway), max(0.0, -sway)
    return replace(
        posture,
        crouch=0.25 * far,
        pitch=0.12 + 0.14 * sway,
        nod=-0.1,
        tilt=0.22 * sway,
        gape=0.45,
        fore=(Step(0.5 * near, up=0.75 * near, out=0.15), Step(0.6 * far, up=0.6 * far, out=0.15)),
    )


def _spread_wings(posture: Posture, phase: float) -> Posture:
    return replace(posture, nod=0.12, tilt=0.0, wings=0.45 + 0.08 * cos(phase))


def _tower(posture: Posture, _: float) -> Posture:
    return replace(posture, crouch=0.0, upright=1.0, neck=1.1, reach=-0.1, nod=-0.15, gape=0.6)


def _flap(posture: Posture, phase: float) -> Posture:
    sway = cos(phase)
    return replace(
        posture,
        crouch=0.3 - 0.3 * sway,
        roll=0.12 * sway,
        tilt=0.25 * sway,
        gape=0.35,
        wings=0.35 + 0.55 * sway,
    )


def _as_any_other(posture: Posture, _: float) -> Posture:
    return posture


BEASTS: dict[str, Restyling] = {
    "stand": _loom,
    "walk": _prowl,
    "wind-up": _rear,
    "attack": _roar,
    "dance": _stomp,
}
BIRDS: dict[str, Restyling] = {
    "stand": _spread_wings,
    "walk": _as_any_other,
    "wind-up": _tower,
    "attack": _as_any_other,
    "dance": _flap,
}

"""Every pose of a bird, as a function of the phase of its cycle in radians."""

from collections.abc import Callable
from dataclasses import replace
from math import cos, sin

from coven_rush.art.creatures.posture import TUCKED, Posture, Step, curled


def avian_posture(pose: str, phase: float) -> Posture:
    return POSES[pose](phase)


def _stand(phase: float) -> Posture:
    settled = (1 - cos(phase)) / 2
    return Posture(crouch=0.2 * settled, breath=1 + 0.03 * settled, tilt=0.1 * settled)


def _fly(phase: float) -> Posture:
    """Each downstroke lifts the body."""
    trailing = Step(forward=-0.7, up=0.35)
    return Posture(
        hop=0.6 - 0.14 * cos(phase - 0.5),
        upright=0.5,
        reach=0.55,
        neck=0.9,
        turn=0.8,
        ears_back=0.3,
        tail_lift=0.2 * cos(phase),
        wings=0.3 + 0.85 * cos(phase + 0.3),
        hind=(trailing, trailing),
    )


def _wind_up(_: float) -> Posture:
    return Posture(
        crouch=0.8,
        surge=-0.15,
        upright=0.5,
        neck=0.7,
        reach=0.9,
        nod=0.15,
        ears_back=0.5,
        tail_lift=0.6,
        wings=1.05,
    )


def _attack(_: float) -> Posture:
    """Talons first."""
    return Posture(
        hop=0.45,
        surge=0.25,
        pitch=0.15,
        neck=1.1,
        reach=0.6,
        gape=0.7,
        ears_back=0.5,
        wings=0.55,
        hind=(Step(1.4, up=0.5), Step(1.6, up=0.8)),
    )


def _dance(phase: float) -> Posture:
    air, sway = abs(sin(phase)), sin(phase)
    return Posture(
        hop=0.3 * air,
        crouch=0.6 * (1 - air),
        roll=0.2 * sway,
        tilt=0.3 * sway,
        gape=0.5 * air,
        ears_out=0.3 * (1 - air),
        wings=1.15 * air - 0.55,
        hind=(
            Step(0.5 * sway, up=0.4 * max(0.0, sway)),
            Step(-0.5 * sway, up=0.4 * max(0.0, -sway)),
        ),
    )


def _dazed(_: float) -> Posture:
    return Posture(
        face="dizzy",
        crouch=1.0,
        upright=0.1,
        rest=0.85,
        tilt=0.4,
        gape=0.4,
        ears_out=0.7,
        wings=-0.3,
        hind=(Step(-1.3, up=0.9), Step(-1.2, up=1.3)),
    )


def _asleep(phase: float) -> Posture:
    return Posture(
        face="shut",
        crouch=1.0,
        upright=0.85,
        stretch=0.8,
        breath=1.06 - 0.02 * cos(phase),
        neck=1.0,
        reach=0.3,
        nod=0.0,
        tilt=-0.14,
        ears_out=0.35,
        tail_lift=0.4,
        hind=(Step(0.3), Step(0.3)),
    )


def _restless(phase: float) -> Posture:
    toss = cos(phase)
    return replace(
        _asleep(phase),
        face="angry",
        neck=1.25,
        reach=0.05 - 0.15 * toss,
        nod=-0.18 * toss,
        tilt=0.2 * toss,
        roll=0.08 * toss,
        tail_lift=0.6 + 0.2 * toss,
    )


def _guard(_: float) -> Posture:
    """Mantling, as a hawk does over its kill."""
    return Posture(
        crouch=0.9,
        upright=0.45,
        breath=1.1,
        neck=0.5,
        reach=1.0,
        nod=0.3,
        ears_back=0.8,
        wings=-0.25,
        hind=(Step(0.2, out=0.5), Step(0.3, out=0.5)),
    )


def _leap(_: float) -> Posture:
    return Posture(hop=0.7, upright=0.8, reach=0.2, ears_back=0.7, wings=1.2, hind=TUCKED)


POSES: dict[str, Callable[[float], Posture]] = {
    "stand": _stand,
    "walk": _fly,
    "wind-up": _wind_up,
    "attack": _attack,
    "dance": _dance,
    "dazed": _dazed,
    "asleep": _asleep,
    "restless": _restless,
    "guard": _guard,
    "leap": _leap,
    "roll": curled,
}

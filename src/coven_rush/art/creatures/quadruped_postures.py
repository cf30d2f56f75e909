"""Every pose of an animal on four legs, as a function of the phase of its cycle in radians."""

from collections.abc import Callable
from dataclasses import replace
from math import cos, pi, sin

from coven_rush.art.creatures.posture import Posture, Step, curled


def quadruped_posture(pose: str, phase: float, gait: str) -> Posture:
    return POSES[gait if pose == "walk" else pose](phase)


def _stand(phase: float) -> Posture:
    settled = (1 - cos(phase)) / 2
    return Posture(
        crouch=0.09 * settled,
        breath=1 + 0.03 * settled,
        ears_out=0.1 * settled,
        tail_lift=0.2 * settled,
        fore=(Step(-0.04), Step(0.1)),
        hind=(Step(-0.16), Step(0.14)),
    )


def _stride(phase: float, length: float, lift: float) -> Step:
    """A foot sweeps back along the ground, then swings forward through the air."""
    return Step(forward=length * cos(phase), up=lift * max(0.0, -sin(phase - 0.35)))


def _trot(phase: float) -> Posture:
    leading = _stride(phase, length=0.46, lift=0.4)
    trailing = _stride(phase + pi, length=0.46, lift=0.4)
    bounce = cos(2 * phase + 0.5)
    return Posture(
        hop=0.07 * (1 + bounce),
        crouch=0.08,
        pitch=0.04 * sin(2 * phase),
        reach=0.2,
        nod=0.06 * sin(2 * phase),
        turn=0.8,
        ears_back=0.2 - 0.14 * bounce,
        tail_lift=0.15 - 0.18 * bounce,
        tail_curl=0.25 * sin(phase),
        fore=(leading, trailing),
        hind=(trailing, leading),
    )


def _bound(phase: float) -> Posture:
    """At full stretch in the air at phase 0, and gathered on the ground half a cycle on."""
    flight = cos(phase)
    fore, hind = _stride(phase, length=0.7, lift=0.35), _stride(phase + pi, length=0.7, lift=0.25)
    return Posture(
        hop=0.42 * max(0.0, flight + 0.3),
        crouch=0.2 * max(0.0, -flight),
        upright=0.35,
        pitch=-0.3 * sin(phase),
        stretch=1.1 + 0.25 * flight,
        reach=0.2,
        turn=0.8,
        ears_back=0.55 - 0.35 * sin(phase),
        tail_lift=0.35 * sin(phase),
        fore=(fore, fore._replace(forward=fore.forward + 0.2)),
        hind=(hind, hind._replace(forward=hind.forward + 0.2)),
    )


def _glide(phase: float) -> Posture:
    return Posture(
        stretch=1 + 0.15 * cos(phase),
        reach=0.2 + 0.15 * cos(phase),
        ears_back=0.2 * sin(phase),
        tail_curl=0.55 * sin(phase),
    )


def _wind_up(_: float) -> Posture:
    return Posture(
        crouch=0.55,
        surge=-0.22,
        upright=0.3,
        pitch=-0.24,
        stretch=0.88,
        neck=0.8,
        reach=0.55,
        nod=0.12,
        gape=0.2,
        ears_back=0.65,
        tail_lift=0.7,
        fore=(Step(0.2, out=0.1), Step(0.35)),
    )


def _attack(_: float) -> Posture:
    return Posture(
        hop=0.2,
        surge=0.35,
        upright=0.3,
        pitch=0.22,
        stretch=1.25,
        reach=0.45,
        nod=-0.2,
        turn=0.45,
        gape=0.85,
        ears_back=0.6,
        tail_lift=0.2,
        fore=(Step(1.1, up=0.6), Step(1.3, up=0.9)),
        hind=(Step(-0.6), Step(-0.35)),
    )


def _dance(phase: float) -> Posture:
    """Dips, springs up with its paws in the air, dips, and springs to the other side."""
    air, sway = abs(sin(phase)), sin(phase)
    return Posture(
        hop=0.22 * air,
        crouch=0.35 * (1 - air),
        pitch=(0.5 + 0.1 * sway) * air - 0.1,
        reach=0.35 * air,
        nod=-0.15 * air,
        tilt=0.26 * sway,
        gape=0.3 + 0.3 * air,
        ears_out=0.35 * (1 - air),
        tail_lift=0.7,
        tail_curl=0.6 * cos(phase),
        fore=(
            Step(0.5 * air, up=(0.85 + 0.25 * sway) * air, out=0.15),
            Step(0.6 * air, up=(0.85 - 0.25 * sway) * air, out=0.15),
        ),
    )


def _dazed(_: float) -> Posture:
    return Posture(
        face="dizzy",
        crouch=1.0,
        upright=0.0,
        stretch=1.1,
        breath=0.92,
        rest=0.9,
        tilt=0.35,
        gape=0.4,
        ears_out=0.85,
        tail_lift=-0.1,
        fore=(Step(0.25, out=0.9), Step(1.0, out=0.7)),
        hind=(Step(-0.6, out=0.8), Step(-0.8, out=0.7)),
    )


def _asleep(phase: float) -> Posture:
    return Posture(
        face="shut",
        crouch=1.0,
        upright=0.0,
        stretch=0.9,
        breath=1.05 - 0.025 * cos(phase),
        rest=1.0,
        nod=0.05,
        tilt=-0.12,
        turn=1.0,
        ears_back=0.45,
        ears_out=0.2,
        tail_lift=-0.3,
        tail_curl=1.05,
        fore=(Step(0.5, out=0.35), Step(0.85)),
        hind=(Step(0.4, out=0.3), Step(0.3)),
    )


def _restless(phase: float) -> Posture:
    toss = cos(phase)
    return replace(
        _asleep(phase),
        face="angry",
        rest=0.25 - 0.15 * toss,
        nod=0.05 - 0.2 * toss,
        tilt=0.2 * toss,
        ears_back=0.6,
        tail_lift=0.1 * toss,
        tail_curl=0.8 + 0.2 * toss,
    )


def _guard(_: float) -> Posture:
    return Posture(
        crouch=0.8,
        surge=-0.1,
        upright=0.1,
        pitch=0.05,
        stretch=0.75,
        breath=1.1,
        neck=0.6,
        rest=0.7,
        nod=0.35,
        ears_back=0.9,
        ears_out=0.3,
        tail_lift=-0.4,
        fore=(Step(0.3, out=0.55), Step(0.55, out=0.45)),
        hind=(Step(-0.4, out=0.45), Step(-0.3, out=0.4)),
    )


def _leap(_: float) -> Posture:
    return Posture(
        hop=0.55,
        upright=0.15,
        pitch=0.55,
        stretch=1.05,
        reach=0.65,
        turn=0.7,
        gape=0.3,
        ears_back=0.95,
        tail_lift=0.35,
        fore=(Step(0.8, up=1.2), Step(1.1, up=1.5)),
        hind=(Step(-1.3, up=0.1), Step(-1.1, up=0.3)),
    )


POSES: dict[str, Callable[[float], Posture]] = {
    "stand": _stand,
    "trot": _trot,
    "bound": _bound,
    "glide": _glide,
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

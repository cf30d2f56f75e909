"""How an animal holds itself in one frame."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Step(NamedTuple):
    """Where a foot is, in leg lengths from where it stands."""

    forward: float = 0.0
    up: float = 0.0
    out: float = 0.0


PLANTED = (Step(), Step())
TUCKED = (Step(up=0.6), Step(up=0.6))


@dataclass(frozen=True)
class Posture:
    """Lengths are in the genome's units and angles in radians. The defaults stand at rest."""

    hop: float = 0.0
    """Lifts the whole animal, feet and all."""
    crouch: float = 0.0
    """From standing at 0 to lying at 1."""
    surge: float = 0.0
    """Moves the body forward over its feet."""
    upright: float = 1.0
    """How much of its natural slope the spine keeps."""
    pitch: float = 0.0
    roll: float = 0.0
    stretch: float = 1.0
    breath: float = 1.0
    spin: float | None = None
    """How far it has rolled forward, curled into a ball; None when it is not curled."""

    neck: float = 1.0
    reach: float = 0.0
    """Lowers the neck forward."""
    rest: float = 0.0
    """At 1 the chin lies on the ground."""
    nod: float = 0.0
    """Lowers the nose."""
    tilt: float = 0.0
    turn: float = 1.0
    """How much of its natural turn toward the viewer the head keeps."""
    face: str | None = None
    """The expression, where the pose has one of its own."""
    gape: float = 0.0
    ears_back: float = 0.0
    ears_out: float = 0.0

    tail_lift: float = 0.0
    tail_curl: float = 0.0
    """Toward the viewer."""
    wings: float | None = None
    """How far open wings are raised above level; None when they are folded."""
    fore: tuple[Step, Step] = PLANTED
    """Near, then far."""
    hind: tuple[Step, Step] = PLANTED
    away: bool = False

    def from_behind(self) -> "Posture":
        """With no face to show, the head need not be turned and lifted."""
        return replace(self, away=True, turn=0.2, nod=self.nod + 0.3)


def curled(spin: float) -> Posture:
    """Whatever its body plan, an animal rolls with its nose and tail tucked under it."""
    return Posture(
        face="shut",
        spin=spin,
        crouch=1.0,
        upright=0.0,
        stretch=0.15,
        breath=1.15,
        neck=0.95,
        reach=1.0,
        nod=0.8,
        turn=1.3,
        ears_back=1.0,
        tail_lift=-1.6,
        fore=TUCKED,
        hind=TUCKED,
    )

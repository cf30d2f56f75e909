"""How an animal holds itself in one frame, and the cycles of postures that make a pose."""

from math import tau
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.art.genome_kit import Angle, Factor, Offset
from coven_rush.content.loading import Table, to_record
from coven_rush.content.schema import Record, Share

CYCLE_STEPS = 12
"""Every pose's count of frames divides this."""

Face = Literal["neutral", "angry", "enraged", "happy", "dizzy", "shut"]


class Step(Record):
    """Where a foot is, in leg lengths from where it stands."""

    forward: Offset = 0.0
    up: Offset = 0.0
    out: Offset = 0.0


class Posture(Record):
    """Lengths are in the genome's units and angles in radians. The defaults stand at rest."""

    phase: Angle = 0.0
    """How far round its cycle the pose has come."""
    away: bool = False

    hop: Offset = 0.0
    """Lifts the whole animal, feet and all."""
    squash: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """The share of its height that the whole animal loses, and gains in spread."""
    crouch: Share = 0.0
    """From standing at 0 to lying at 1."""
    surge: Offset = 0.0
    """Moves the body forward over its feet."""
    upright: Share = 1.0
    """How much of its natural slope the spine keeps."""
    pitch: Angle = 0.0
    roll: Angle = 0.0
    stretch: Factor = 1.0
    breath: Factor = 1.0
    curled: bool = False
    """Into a ball, which turns once in a cycle."""
    roost: Literal["perched", "hanging"] | None = None

    weave: Angle = 0.0
    """How far a serpent's body swings from side to side, in a wave that runs to its tail."""
    hump: Offset = 0.0
    """The height of such a wave that runs up and down."""
    coil: Share = 0.0

    neck: Factor = 1.0
    reach: Angle = 0.0
    """Lowers the neck forward."""
    rest: Share = 0.0
    """At 1 the chin lies on the ground."""
    nod: Angle = 0.0
    """Lowers the nose."""
    tilt: Angle = 0.0
    turn: Offset = 1.0
    """How much of its natural turn toward the viewer the head keeps."""
    face: Face | None = None
    """The expression, where the pose has one of its own."""
    gape: Share = 0.0
    ears_back: Angle = 0.0
    ears_out: Angle = 0.0

    tail_lift: Angle = 0.0
    tail_curl: Angle = 0.0
    """Toward the viewer."""
    wings: Angle | None = None
    """How far open wings are raised above level; None when they are folded."""
    wing_droop: Angle = 0.0
    """How far their tips trail below their roots."""
    scuttle: Share = 0.0
    """The stride, in leg lengths, that ripples along a row of many legs."""
    near_fore: Step = Step()
    far_fore: Step = Step()
    near_hind: Step = Step()
    far_hind: Step = Step()

    @property
    def fore(self) -> tuple[Step, Step]:
        return self.near_fore, self.far_fore

    @property
    def hind(self) -> tuple[Step, Step]:
        return self.near_hind, self.far_hind

    def from_behind(self) -> "Posture":
        """With no face to show, the head need not be turned and lifted."""
        return replace(self, away=True, turn=0.2, nod=self.nod + 0.3)


Cycle = tuple[Posture, ...]


def cycle_of(pose: Table, source: str) -> Cycle:
    """A list in a pose's table holds keys, which are spread evenly round the cycle."""
    steps = [step / CYCLE_STEPS for step in range(CYCLE_STEPS)]
    moments = [_at(pose, turns) | {"phase": tau * turns} for turns in steps]
    return tuple(to_record(moment, Posture, source) for moment in moments)


def _at(table: Table, turns: float) -> Table:
    moment = dict(table)
    for name, value in table.items():
        if isinstance(value, dict):
            moment[name] = _at(value, turns)
        elif isinstance(value, list) and value and all(isinstance(k, int | float) for k in value):
            last, share = divmod(turns * len(value), 1)
            before, after = value[int(last)], value[(int(last) + 1) % len(value)]
            moment[name] = before + (after - before) * share
    return moment

"""How an animal holds itself in one frame, and the cycles of postures that make a pose."""

from math import tau
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.art.creature_parts import KitAngle, KitFactor, KitOffset
from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.loading import TomlTable, to_record

CYCLE_STEPS = 12
"""Every pose's count of frames divides this."""

FaceName = Literal["neutral", "angry", "enraged", "happy", "dizzy", "shut"]


class FootOffset(DataRecord):
    """Where a foot is, in leg lengths from where it stands."""

    forward: KitOffset = 0.0
    up: KitOffset = 0.0
    out: KitOffset = 0.0


class ArmHold(DataRecord):
    """How a pincer or a flipper is turned about its shoulder, in radians."""

    swing: KitAngle = 0.0
    """Forward, and then across the chest."""
    lift: KitAngle = 0.0
    """Raises what points outward."""
    rear: KitAngle = 0.0
    """Raises what points forward."""
    gape: Fraction = 0.5
    """How far a pincer is open."""


class Posture(DataRecord):
    """Lengths are in the genome's units and angles in radians. The defaults stand at rest."""

    phase: KitAngle = 0.0
    """How far round its cycle the pose has come."""
    away: bool = False

    hop: KitOffset = 0.0
    """Lifts the whole animal, feet and all."""
    squash: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """The fraction of its height that the whole animal loses, and gains in spread."""
    crouch: Fraction = 0.0
    """From standing at 0 to lying at 1."""
    surge: KitOffset = 0.0
    """Moves the body forward over its feet."""
    upright: Fraction = 1.0
    """How much of its natural slope the spine keeps."""
    pitch: KitAngle = 0.0
    roll: KitAngle = 0.0
    sway: KitAngle = 0.0
    """Rocks the whole animal over on to its near foot."""
    stretch: KitFactor = 1.0
    breath: KitFactor = 1.0
    curled: bool = False
    """The animal is curled into a ball, which turns once in a cycle."""
    roost: Literal["perched", "hanging"] | None = None

    weave: KitAngle = 0.0
    """How far a serpent's body swings from side to side, in a wave that runs to its tail."""
    hump: KitOffset = 0.0
    """The height of a wave like `weave`'s that moves the body up and down."""
    coil: Fraction = 0.0

    neck: KitFactor = 1.0
    reach: KitAngle = 0.0
    """Lowers the neck forward."""
    rest: Fraction = 0.0
    """At 1 the chin lies on the ground."""
    nod: KitAngle = 0.0
    """Lowers the nose."""
    tilt: KitAngle = 0.0
    turn: KitOffset = 1.0
    """How much of its natural turn toward the viewer the head keeps."""
    face: FaceName | None = None
    """The expression, where the pose has one of its own."""
    gape: Fraction = 0.0
    ears_back: KitAngle = 0.0
    ears_out: KitAngle = 0.0

    tail_lift: KitAngle = 0.0
    tail_curl: KitAngle = 0.0
    """How far the tail curls toward the viewer."""
    wings: KitAngle | None = None
    """How far open wings are raised above level; None when they are folded."""
    wing_droop: KitAngle = 0.0
    """How far the wings' tips trail below their roots."""
    scuttle: Fraction = 0.0
    """The stride, in leg lengths, that ripples along a row of many legs."""
    near_fore: FootOffset = FootOffset()
    far_fore: FootOffset = FootOffset()
    near_hind: FootOffset = FootOffset()
    far_hind: FootOffset = FootOffset()
    near_arm: ArmHold = ArmHold()
    far_arm: ArmHold = ArmHold()

    @property
    def arms(self) -> tuple[ArmHold, ArmHold]:
        return self.near_arm, self.far_arm

    @property
    def fore(self) -> tuple[FootOffset, FootOffset]:
        return self.near_fore, self.far_fore

    @property
    def hind(self) -> tuple[FootOffset, FootOffset]:
        return self.near_hind, self.far_hind

    def from_behind(self) -> "Posture":
        """This posture seen from behind, where the head need not be turned and lifted to show."""
        return replace(self, away=True, turn=0.2, nod=self.nod + 0.3)


PostureCycle = tuple[Posture, ...]


def build_cycle(pose: TomlTable, source: str) -> PostureCycle:
    """A pose's postures. A list in its table holds keyframes, spread evenly round the cycle."""
    steps = [step / CYCLE_STEPS for step in range(CYCLE_STEPS)]
    frames = [_interpolate(pose, phase) | {"phase": tau * phase} for phase in steps]
    return tuple(to_record(frame, Posture, source) for frame in frames)


def _interpolate(table: TomlTable, phase: float) -> TomlTable:
    frame = dict(table)
    for name, value in table.items():
        if isinstance(value, dict):
            frame[name] = _interpolate(value, phase)
        elif isinstance(value, list) and value and all(isinstance(k, int | float) for k in value):
            last, fraction = divmod(phase * len(value), 1)
            before, after = value[int(last)], value[(int(last) + 1) % len(value)]
            frame[name] = before + (after - before) * fraction
    return frame

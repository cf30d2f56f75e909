"""A body plan: the parts that an animal built on it may wear, and how it moves."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta

from coven_rush.content.art.genome_kit import Kind, Part, Socket
from coven_rush.content.art.postures import Cycle, cycle_of
from coven_rush.content.errors import Mistake
from coven_rush.content.loading import Table, overlaid, read_table, to_record
from coven_rush.content.schema import Name, Record, Share

PlanName = Literal["quadruped", "avian", "flyer", "serpent", "insectoid", "squat"]
PoseName = Literal[
    "stand", "walk", "wind-up", "attack", "dance", "dazed", "asleep", "restless", "guard", "leap",
    "roll", "stroll",
]  # fmt: skip
Poses = dict[PoseName, Table]


Cycles = Annotated[float, Meta(ge=0, le=4)]


class Footfalls(Record):
    """How the live rig plants the feet of one gait."""

    fore: tuple[Cycles, Cycles]
    """When in the cycle the near and the far foot of the first pair land."""
    hind: tuple[Cycles, Cycles]
    """The same for the last pair. Any pairs between are spread evenly."""
    stance: Annotated[float, Meta(ge=0.1, le=0.9)] = 0.5
    """The share of the cycle for which a foot is down, until speed shortens it."""
    reach: Annotated[float, Meta(ge=0.05, le=1)] = 0.45
    """How far ahead of its place a foot lands, in leg lengths."""
    lift: Share = 0.3
    """How high it swings, in leg lengths."""
    flies: bool = False
    """It uses its feet only to stroll."""


class Moves(Record):
    """Every pose, for one gait."""

    common: dict[str, Cycle]
    waking: dict[str, Cycle]
    footfalls: Footfalls | None


class BodyPlan(Record):
    sockets: dict[Socket, tuple[Kind, ...]]
    """The kinds of part that fit each."""
    exclusive: tuple[tuple[Kind, Kind], ...]
    """Pairs of kinds that cannot be worn together."""
    poses: Poses
    gaits: dict[Name, Poses]
    waking: Poses
    footfalls: dict[Name, Footfalls] = {}  # noqa: RUF012 - msgspec copies an empty default
    """By gait, for those that walk."""

    def misfit(self, part: Part) -> str | None:
        """Why a part does not fit."""
        if part.socket not in self.sockets:
            return f"it has no {part.socket} socket"
        if part.kind not in self.sockets[part.socket]:
            return f"its {part.socket} socket takes no {part.kind}"
        return None

    def excludes(self, one: Part, other: Part) -> bool:
        return any({one.kind, other.kind} == set(pair) for pair in self.exclusive)


def read_plans(folder: Path) -> tuple[dict[str, BodyPlan], dict[str, dict[str, Moves]]]:
    """Every plan by name, and its moves by gait."""
    common = read_table(folder / "common" / "poses.toml")
    plans, moves = {}, {}
    for name in get_args(PlanName):
        path = folder / "plans" / f"{name}.toml"
        plans[name] = plan = to_record(overlaid(common, read_table(path)), BodyPlan, path)
        moves[name] = {gait: _moves(plan, gait, path) for gait in plan.gaits}
    return plans, moves


def _moves(plan: BodyPlan, gait: str, path: Path) -> Moves:
    poses: Table = {}
    for pose in get_args(PoseName):
        if pose not in plan.poses and pose not in plan.gaits[gait]:
            if pose == "stroll":
                continue
            raise Mistake(f"{path}: gaits.{gait} has no {pose}. Add it there or under poses.")
        poses[pose] = overlaid(plan.poses.get(pose, {}), plan.gaits[gait].get(pose, {}))
    poses["restless"] = overlaid(poses["asleep"], poses["restless"])
    waking: Table = {pose: overlaid(poses[pose], table) for pose, table in plan.waking.items()}
    common = _cycles(poses, path)
    return Moves(common, common | _cycles(waking, path), plan.footfalls.get(gait))


def _cycles(poses: Table, path: Path) -> dict[str, Cycle]:
    return {pose: cycle_of(table, f"{path}: {pose}") for pose, table in poses.items()}

"""Body plans: the parts that an animal of each plan may wear, and how it moves."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta

from coven_rush.content.art.creature_parts import KitPart, PartKind, Socket
from coven_rush.content.art.creature_postures import PostureCycle, build_cycle
from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.loading import TomlTable, merge_tables, read_table, to_record
from coven_rush.content.user_error import UserError

PlanName = Literal["quadruped", "avian", "flyer", "serpent", "insectoid", "squat"]
PoseName = Literal[
    "stand", "walk", "wind-up", "attack", "dance", "dazed", "asleep", "restless", "guard", "leap",
    "roll", "stroll", "swim", "slide",
]  # fmt: skip
PoseTables = dict[PoseName, TomlTable]


CyclePhase = Annotated[float, Meta(ge=0, le=4)]


class Footfalls(DataRecord):
    """How the live rig plants the feet of one gait."""

    fore: tuple[CyclePhase, CyclePhase]
    """When in the cycle the near and the far foot of the first pair land."""
    hind: tuple[CyclePhase, CyclePhase]
    """The same for the last pair. Any pairs between them are spread evenly."""
    stance: Annotated[float, Meta(ge=0.1, le=0.9)] = 0.5
    """The fraction of the cycle for which a foot is down, until speed shortens it."""
    reach: Annotated[float, Meta(ge=0.05, le=1)] = 0.45
    """How far ahead of its place a foot lands, in leg lengths."""
    lift: Fraction = 0.3
    """How high a foot swings, in leg lengths."""
    flies: bool = False
    """The animal flies, and uses its feet only to stroll."""
    strolls_when_small: bool = False
    """It strolls even when it is too small for the rig, which costs a strip of whole frames."""
    sideways: bool = False
    """It travels at right angles to the way that it faces."""


class GaitPoses(DataRecord):
    """Every pose for one gait. `waking` is the set that a legend uses once it is on its feet."""

    common: dict[str, PostureCycle]
    waking: dict[str, PostureCycle]
    footfalls: Footfalls | None


class BodyPlan(DataRecord):
    sockets: dict[Socket, tuple[PartKind, ...]]
    """The kinds of part that fit each socket."""
    exclusive: tuple[tuple[PartKind, PartKind], ...]
    """Pairs of kinds that cannot be worn together."""
    poses: PoseTables
    gaits: dict[ContentName, PoseTables]
    waking: PoseTables
    waking_gaits: dict[ContentName, PoseTables] = {}  # noqa: RUF012 - as below
    """By gait, what a legend on its feet does differently from `waking`."""
    footfalls: dict[ContentName, Footfalls] = {}  # noqa: RUF012 - msgspec copies an empty default
    """By gait. A gait that plants no feet has none."""

    def fit_error(self, part: KitPart) -> str | None:
        """Why a part does not fit this plan, or None if it fits."""
        if part.socket not in self.sockets:
            return f"it has no {part.socket} socket"
        if part.kind not in self.sockets[part.socket]:
            return f"its {part.socket} socket takes no {part.kind}"
        return None

    def excludes(self, one: KitPart, other: KitPart) -> bool:
        return any({one.kind, other.kind} == set(pair) for pair in self.exclusive)


def read_plans(folder: Path) -> tuple[dict[str, BodyPlan], dict[str, dict[str, GaitPoses]]]:
    """Every plan by name, and each plan's poses by gait."""
    common = read_table(folder / "common" / "poses.toml")
    plans, gaits = {}, {}
    for name in get_args(PlanName):
        path = folder / "plans" / f"{name}.toml"
        plans[name] = plan = to_record(merge_tables(common, read_table(path)), BodyPlan, path)
        gaits[name] = {gait: _gait_poses(plan, gait, path) for gait in plan.gaits}
    return plans, gaits


def _gait_poses(plan: BodyPlan, gait: str, path: Path) -> GaitPoses:
    poses: TomlTable = {}
    for pose in get_args(PoseName):
        if pose not in plan.poses and pose not in plan.gaits[gait]:
            if pose == "stroll":
                continue
            raise UserError(f"{path}: gaits.{gait} has no {pose}. Add it there or under poses.")
        poses[pose] = merge_tables(plan.poses.get(pose, {}), plan.gaits[gait].get(pose, {}))
    poses["restless"] = merge_tables(poses["asleep"], poses["restless"])
    own = plan.waking_gaits.get(gait, {})
    changes = merge_tables(dict(plan.waking.items()), dict(own.items()))
    waking: TomlTable = {pose: merge_tables(poses[pose], table) for pose, table in changes.items()}
    common = _build_cycles(poses, path)
    return GaitPoses(common, common | _build_cycles(waking, path), plan.footfalls.get(gait))


def _build_cycles(poses: TomlTable, path: Path) -> dict[str, PostureCycle]:
    return {pose: build_cycle(table, f"{path}: {pose}") for pose, table in poses.items()}

"""A genome: the colours, proportions and parts of a species at each of its levels."""

from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.art.body_plans import BodyPlan, GaitPoses, PlanName, read_plans
from coven_rush.content.art.creature_parts import (
    ORIGIN,
    UNIT_SCALE,
    ColourRole,
    Extent,
    EyeDrawings,
    KitAngle,
    KitFactor,
    KitPart,
    KitPoint,
)
from coven_rush.content.art.creature_proportions import (
    BodyProportions,
    EyeProportions,
    HeadProportions,
    LegProportions,
    LevelGrowth,
    NeckProportions,
)
from coven_rush.content.base_record import Colour, ContentName, DataRecord
from coven_rush.content.loading import (
    DATA_FOLDER,
    TomlTable,
    merge_tables,
    read_table,
    suggest,
    to_record,
)
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.content.user_error import UserError

LevelName = Literal["baby", "young", "adult", "legend"]
ArmSide = Literal["near", "far"]
Coat = Literal["fur", "feathers", "scales", "plates", "shell", "bristles", "smooth"]
NON_BODY_KEYS = ("sigil", "buff")

LEVELS: tuple[LevelName, ...] = get_args(LevelName)


class Attachment(DataRecord):
    """A part from the kit, as one species wears it."""

    part: ContentName
    levels: tuple[LevelName, ...] = LEVELS
    size: KitFactor = 1.0
    stretch: Extent = UNIT_SCALE
    shift: KitPoint = ORIGIN
    yaw: KitAngle = 0.0
    pitch: KitAngle = 0.0
    roll: KitAngle = 0.0
    colours: dict[ColourRole, ColourRole] = {}  # noqa: RUF012 - msgspec copies an empty default
    side: ArmSide | None = None
    """For an arm's part, the one arm that wears it."""


Attachments = Annotated[tuple[Attachment, ...], Meta(max_length=200)]


class CreatureForm(DataRecord):
    """A species at one level."""

    plan: PlanName
    iris: Colour
    palette: Annotated[dict[ColourRole, Colour], Meta(min_length=len(get_args(ColourRole)))]
    body: BodyProportions
    legs: LegProportions
    neck: NeckProportions
    head: HeadProportions
    growth: LevelGrowth
    parts: Attachments
    size: Annotated[float, Meta(ge=0.7, le=1.4)] = 1.0
    """Its size relative to the other species."""
    eyes: EyeProportions = EyeProportions()
    coat: Coat = "fur"
    coated: tuple[ColourRole, ...] = ("coat", "dark", "leg", "pale")
    """The colours that the coat covers. The rest are smooth."""
    overgrowth: Attachments = ()
    """What grows over an animal that has slept for an age, or shows on it once it wakes."""
    swims: bool = False
    """Has a pose for swimming, which it takes in a lake if its species is a swimmer."""
    slides: bool = False
    """Lunges and charges on its belly."""

    def attachments(self, level: str) -> list[Attachment]:
        return [each for each in (*self.parts, *self.overgrowth) if level in each.levels]

    def attachments_by_field(self) -> dict[str, Attachment]:
        lists = {"parts": self.parts, "overgrowth": self.overgrowth}
        return {f"{key}[{n}]": each for key in lists for n, each in enumerate(lists[key])}


class Genome(DataRecord):
    """A species at every level, with everything that its sprites are baked from."""

    forms: dict[str, CreatureForm]
    """By level, and "waking" for a legend on its feet."""
    moves: dict[str, GaitPoses]
    """By level, as the forms are."""
    kit: dict[str, KitPart]
    overlays: tuple[EyeDrawings, ...]
    """The drawings of eyes, from the smallest face to the largest."""

    def with_waking_legend(self) -> "Genome":
        return replace(self, forms=self.forms | {"legend": self.forms["waking"]})


@cached_for_packs
def genomes() -> dict[str, Genome]:
    return read_genomes(DATA_FOLDER / "genomes", *(pack / "genomes" for pack in packs()))


def read_genomes(folder: Path, *others: Path) -> dict[str, Genome]:
    """Every species in some folders. The first folder has the defaults that all start from."""
    common = read_table(folder / "common" / "growth.toml")
    faces = folder / "common" / "overlays.toml"
    sizes = to_record(read_table(faces), dict[str, EyeDrawings], faces)
    first_kit, other_kit = _read_kit((folder,)), _read_kit(others)
    files = {path.stem: path for path in _find_files((folder, *others), "[!.]*.toml")}

    plans, gaits = read_plans(folder)
    found = {}
    for species, path in files.items():
        own = {key: value for key, value in read_table(path).items() if key not in NON_BODY_KEYS}
        forms = _read_forms(merge_tables(common, own), path)
        worn: dict[str, KitPart] = {}
        for stage, form in forms.items():
            plan, kit = plans[form.plan], first_kit | other_kit
            if path.parent == folder:
                kit = first_kit | _parts_that_fit(other_kit, plan)
            worn |= _parts_worn(form, plan, kit, path)
            _check_exclusions(form, stage, plan, kit, path)
        moves = {stage: _gait_poses(form, gaits[form.plan], path) for stage, form in forms.items()}
        found[species] = Genome(forms, moves, worn, tuple(sizes.values()))
    return found


def _read_kit(folders: tuple[Path, ...]) -> dict[str, KitPart]:
    return {
        name: to_record(table, KitPart, f"{path}: {name}")
        for path in _find_files(folders, "kit/[!.]*.toml")
        for name, table in read_table(path).items()
    }


def _parts_that_fit(kit: dict[str, KitPart], plan: BodyPlan) -> dict[str, KitPart]:
    """A pack may have chosen a built-in part's name for some quite different thing."""
    return {name: part for name, part in kit.items() if not plan.fit_error(part)}


def _find_files(folders: tuple[Path, ...], pattern: str) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.glob(pattern))]


def _read_forms(table: TomlTable, path: Path) -> dict[str, CreatureForm]:
    """A level's table overrides the rest of the file, and the waking table the legend's."""
    stages = (*LEVELS, "waking")
    shared = {key: value for key, value in table.items() if key not in stages}
    forms: dict[str, CreatureForm] = {}
    for stage in stages:
        if not isinstance(table[stage], dict):
            raise UserError(f"{path}: {stage} must be a table of what differs at that level.")
        base = merge_tables(shared, table["legend"]) if stage == "waking" else shared
        forms[stage] = to_record(merge_tables(base, table[stage]), CreatureForm, path)
    return forms


def _gait_poses(form: CreatureForm, gaits: dict[str, GaitPoses], path: Path) -> GaitPoses:
    gait = form.legs.gait
    if gait not in gaits:
        problem = f"the {form.plan} plan cannot {gait}"
        raise UserError(f"{path}: legs.gait: {problem}. {suggest(gait, list(gaits))}")
    return gaits[gait]


def _parts_worn(
    form: CreatureForm, plan: BodyPlan, kit: dict[str, KitPart], path: Path
) -> dict[str, KitPart]:
    worn = {}
    for field, attachment in form.attachments_by_field().items():
        name = attachment.part
        if name not in kit:
            raise UserError(f"{path}: {field}: the kit has no {name}. {suggest(name, list(kit))}")
        if reason := plan.fit_error(kit[name]):
            problem = f"{name} does not fit the {form.plan} plan, as {reason}"
            raise UserError(f"{path}: {field}: {problem}. Take it off.")
        worn[name] = kit[name]
    return worn


def _check_exclusions(
    form: CreatureForm, stage: str, plan: BodyPlan, kit: dict[str, KitPart], path: Path
) -> None:
    level = "legend" if stage == "waking" else stage
    attachments = form.attachments_by_field()
    worn = {field: each.part for field, each in attachments.items() if level in each.levels}
    for (_, first), (field, second) in combinations(worn.items(), 2):
        if plan.excludes(kit[first], kit[second]):
            rule = f"the {form.plan} plan takes {kit[first].kind} or {kit[second].kind}, not both"
            problem = f"the {level} cannot wear {second} with {first}, as {rule}"
            raise UserError(f"{path}: {field}: {problem}. Take one off.")

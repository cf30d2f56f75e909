"""A genome: the colours, proportions and parts of a species at each of its levels."""

from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.art.body_plans import BodyPlan, Moves, PlanName, read_plans
from coven_rush.content.art.genome_kit import (
    EVEN,
    ORIGIN,
    Angle,
    Extent,
    Factor,
    Overlays,
    Part,
    Point,
    Role,
)
from coven_rush.content.art.proportions import Body, Eyes, Growth, Head, Legs, Neck
from coven_rush.content.errors import Mistake
from coven_rush.content.loading import DATA, Table, overlaid, read_table, suggest, to_record
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.content.schema import Colour, Name, Record

Level = Literal["baby", "young", "adult", "legend"]
Coat = Literal["fur", "feathers", "scales", "plates", "shell", "bristles", "smooth"]
NOT_OF_THE_BODY = ("sigil", "buff")

LEVELS: tuple[Level, ...] = get_args(Level)


class Fitting(Record):
    """A part from the kit, as one species wears it."""

    part: Name
    levels: tuple[Level, ...] = LEVELS
    size: Factor = 1.0
    stretch: Extent = EVEN
    shift: Point = ORIGIN
    pitch: Angle = 0.0
    roll: Angle = 0.0
    colours: dict[Role, Role] = {}  # noqa: RUF012 - msgspec copies an empty default


Fittings = Annotated[tuple[Fitting, ...], Meta(max_length=200)]


class Form(Record):
    """A species at one level."""

    plan: PlanName
    iris: Colour
    palette: Annotated[dict[Role, Colour], Meta(min_length=len(get_args(Role)))]
    body: Body
    legs: Legs
    neck: Neck
    head: Head
    growth: Growth
    parts: Fittings
    size: Annotated[float, Meta(ge=0.7, le=1.4)] = 1.0
    """Against the other species."""
    eyes: Eyes = Eyes()
    coat: Coat = "fur"
    coated: tuple[Role, ...] = ("coat", "dark", "leg", "pale")
    """The colours that the coat covers. The rest are smooth."""
    overgrowth: Fittings = ()
    """What grows over an animal that has slept for an age, or shows on it once it wakes."""

    def fittings(self, level: str) -> list[Fitting]:
        return [each for each in (*self.parts, *self.overgrowth) if level in each.levels]

    def fittings_by_field(self) -> dict[str, Fitting]:
        lists = {"parts": self.parts, "overgrowth": self.overgrowth}
        return {f"{key}[{n}]": each for key in lists for n, each in enumerate(lists[key])}


class Genome(Record):
    """Holds all that its sprites depend on."""

    forms: dict[str, Form]
    """By level, and "waking" for a legend on its feet."""
    moves: dict[str, Moves]
    """By level, as the forms are."""
    kit: dict[str, Part]
    overlays: tuple[Overlays, ...]
    """From the smallest face to the largest."""

    def woken(self) -> "Genome":
        return replace(self, forms=self.forms | {"legend": self.forms["waking"]})


@cached_for_packs
def genomes() -> dict[str, Genome]:
    return read_genomes(DATA / "genomes", *(pack / "genomes" for pack in packs()))


def read_genomes(folder: Path, *others: Path) -> dict[str, Genome]:
    """Every species in some folders. Each is laid over the palette and growth in the first."""
    common = read_table(folder / "common" / "growth.toml")
    faces = folder / "common" / "overlays.toml"
    sizes = to_record(read_table(faces), dict[str, Overlays], faces)
    kit: dict[str, Part] = {}
    for path in _files((folder, *others), "kit/[!.]*.toml"):
        for name, table in read_table(path).items():
            kit[name] = to_record(table, Part, f"{path}: {name}")

    plans, gaits = read_plans(folder)
    found = {}
    for path in _files((folder, *others), "[!.]*.toml"):
        own = {key: value for key, value in read_table(path).items() if key not in NOT_OF_THE_BODY}
        forms = _forms(overlaid(common, own), path)
        worn: dict[str, Part] = {}
        for stage, form in forms.items():
            worn |= _parts_worn(form, plans[form.plan], kit, path)
            _check_exclusions(form, stage, plans[form.plan], kit, path)
        moves = {stage: _moves(form, gaits[form.plan], path) for stage, form in forms.items()}
        found[path.stem] = Genome(forms, moves, worn, tuple(sizes.values()))
    return found


def _files(folders: tuple[Path, ...], pattern: str) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.glob(pattern))]


def _forms(table: Table, path: Path) -> dict[str, Form]:
    """A level's table overrides the rest of the file, and the waking table the legend's."""
    stages = (*LEVELS, "waking")
    lifelong = {key: value for key, value in table.items() if key not in stages}
    forms: dict[str, Form] = {}
    for stage in stages:
        if not isinstance(table[stage], dict):
            raise Mistake(f"{path}: {stage} must be a table of what differs at that level.")
        base = overlaid(lifelong, table["legend"]) if stage == "waking" else lifelong
        forms[stage] = to_record(overlaid(base, table[stage]), Form, path)
    return forms


def _moves(form: Form, gaits: dict[str, Moves], path: Path) -> Moves:
    gait = form.legs.gait
    if gait not in gaits:
        fault = f"the {form.plan} plan cannot {gait}"
        raise Mistake(f"{path}: legs.gait: {fault}. {suggest(gait, list(gaits))}")
    return gaits[gait]


def _parts_worn(form: Form, plan: BodyPlan, kit: dict[str, Part], path: Path) -> dict[str, Part]:
    worn = {}
    for field, fitting in form.fittings_by_field().items():
        name = fitting.part
        if name not in kit:
            raise Mistake(f"{path}: {field}: the kit has no {name}. {suggest(name, list(kit))}")
        if reason := plan.misfit(kit[name]):
            fault = f"{name} does not fit the {form.plan} plan, as {reason}"
            raise Mistake(f"{path}: {field}: {fault}. Take it off.")
        worn[name] = kit[name]
    return worn


def _check_exclusions(
    form: Form, stage: str, plan: BodyPlan, kit: dict[str, Part], path: Path
) -> None:
    level = "legend" if stage == "waking" else stage
    fittings = form.fittings_by_field()
    worn = {field: each.part for field, each in fittings.items() if level in each.levels}
    for (_, first), (field, second) in combinations(worn.items(), 2):
        if plan.excludes(kit[first], kit[second]):
            rule = f"the {form.plan} plan takes {kit[first].kind} or {kit[second].kind}, not both"
            fault = f"the {level} cannot wear {second} with {first}, as {rule}"
            raise Mistake(f"{path}: {field}: {fault}. Take one off.")

"""What the lab asks to see, and the drawing of it, which is done in a worker."""

from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.creatures.portrait import portrait
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.creatures.sitter import sitter_for
from coven_rush.art.modeller.trace import trace
from coven_rush.art.witch.sheet import witch_portrait
from coven_rush.assets import bake_worker
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.postures import Face
from coven_rush.content.world.area_recipes import Mood
from coven_rush.gfx import creature_poses, sheet_keys
from coven_rush.gfx.creature_poses import CREATURE_POSES, LEGEND_POSES, TURNS
from coven_rush.gfx.sprite import GROUND_SCALE, Frame, Sheet, Sprite
from coven_rush.gfx.witch_poses import WITCH_POSES
from coven_rush.tools.art.subjects import Subject, look_of, names_in, recipe_round, sheet_of


class Heading(NamedTuple):
    baked: int
    mirrored: bool = False


HEADINGS = {
    "south-east": Heading(creature_poses.SOUTH_EAST),
    "east": Heading(creature_poses.EAST),
    "north-east": Heading(creature_poses.NORTH_EAST),
    "north": Heading(creature_poses.NORTH),
    "north-west": Heading(creature_poses.NORTH_EAST, mirrored=True),
    "west": Heading(creature_poses.EAST, mirrored=True),
    "south-west": Heading(creature_poses.SOUTH_EAST, mirrored=True),
    "south": Heading(creature_poses.SOUTH),
}


class Sitting(NamedTuple):
    """A name or a pose that the family does not have gives way to the first that it does."""

    family: str
    name: str
    pose: str = "stand"
    level: str = "adult"
    face: Face = "neutral"
    dressed: bool = False
    heading: str = "south-east"
    scale: int = GROUND_SCALE

    @property
    def turn(self) -> float:
        return TURNS[HEADINGS[self.heading].baked]


class Tableau(NamedTuple):
    sitting: Sitting
    """As it was understood."""
    names: list[str]
    poses: list[str]
    frames: list[Sprite]
    """Played in a loop."""
    under: Sprite | None
    """What lies flat beneath a set piece."""
    floor: Sheet
    mood: Mood


def prepare(sitting: Sitting) -> Tableau:
    names = names_in(sitting.family)
    subject = Subject(sitting.family, _among(sitting.name, names))
    recipe, under = recipe_round(subject), None
    if subject.family in ("creatures", "witches"):
        counts = _poses_of(sitting)
        poses = list(counts)
        sitting = sitting._replace(name=subject.name, pose=_among(sitting.pose, poses))
        draw = _creature if subject.family == "creatures" else _witch
        frames = [draw(sitting, frame) for frame in range(counts[sitting.pose])]
    else:
        sheet = dict(bake_worker.fetch(sheet_of(subject, sitting.scale)).sheet)
        under = sheet.pop(Frame("ground"), None)
        stills = {f"{frame.pose} {frame.number + 1}": sprite for frame, sprite in sheet.items()}
        poses = list(stills)
        sitting = sitting._replace(name=subject.name, pose=_among(sitting.pose, poses))
        frames = [] if subject.family == "floors" else [stills[sitting.pose]]
    floor = subject.name if subject.family == "floors" else recipe.floor
    tiles = bake_worker.fetch(sheet_keys.floor(floor, sitting.scale)).sheet
    return Tableau(sitting, names, poses, frames, under, tiles, recipe.mood)


def warm_up() -> None:
    """Being called at all makes a new worker import the generators, before they are needed."""


def _among(wanted: str, choices: list[str]) -> str:
    return wanted if wanted in choices else choices[0]


def _poses_of(sitting: Sitting) -> dict[str, int]:
    if sitting.family == "witches":
        return WITCH_POSES
    return CREATURE_POSES | LEGEND_POSES if sitting.level == "legend" else CREATURE_POSES


def _creature(sitting: Sitting, frame: int) -> Sprite:
    genome, level, pose = genomes()[sitting.name], sitting.level, sitting.pose
    if sitting.dressed and sitting.scale == GROUND_SCALE:
        return portrait(genome, level, pose=pose, frame=frame, face=sitting.face, dressed=True)
    sitter = sitter_for(genome, level, pose, sitting.scale)
    posture = sitter.posture(pose, frame, _poses_of(sitting)[pose])
    posture = replace(posture, face=posture.face or sitting.face)
    figure = sitter.modelled(posture.from_behind() if sitting.turn > 0 else posture, sitting.turn)
    return retouched(trace(figure.model, sitter.scale, sitting.turn), sitter.unit_px)


def _witch(sitting: Sitting, frame: int) -> Sprite:
    scale = GROUND_SCALE if sitting.scale == GROUND_SCALE else sheet_keys.ALOFT_WITCH_SCALE
    return witch_portrait(look_of(sitting.name), scale, sitting.pose, frame, away=sitting.turn > 0)

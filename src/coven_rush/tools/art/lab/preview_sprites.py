"""The lab's preview request, and the functions that draw its sprites in a worker."""

from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.creatures.creature_spec import spec_for_pose
from coven_rush.art.creatures.portrait import portrait
from coven_rush.art.creatures.sprite_finishing import finish_sprite
from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.witch.sheet import witch_portrait
from coven_rush.assets import bake_worker
from coven_rush.content.art.creature_postures import FaceName
from coven_rush.content.art.genomes import genomes
from coven_rush.content.world.area_recipes import AreaMood
from coven_rush.gfx import creature_poses, sheet_keys
from coven_rush.gfx.creature_poses import CREATURE_POSES, HEADING_ANGLES, LEGEND_POSES
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet, Sprite
from coven_rush.gfx.witch_poses import WITCH_POSES
from coven_rush.tools.art.lookup_by_name import Subject, look_of, names_in, recipe_around, sheet_of


class PreviewHeading(NamedTuple):
    """A compass direction, as one of the baked headings and whether to mirror it."""

    baked: int
    mirrored: bool = False


HEADINGS = {
    "south-east": PreviewHeading(creature_poses.SOUTH_EAST),
    "east": PreviewHeading(creature_poses.EAST),
    "north-east": PreviewHeading(creature_poses.NORTH_EAST),
    "north": PreviewHeading(creature_poses.NORTH),
    "north-west": PreviewHeading(creature_poses.NORTH_EAST, mirrored=True),
    "west": PreviewHeading(creature_poses.EAST, mirrored=True),
    "south-west": PreviewHeading(creature_poses.SOUTH_EAST, mirrored=True),
    "south": PreviewHeading(creature_poses.SOUTH),
}


class PreviewRequest(NamedTuple):
    """What the lab is to show. An unknown name or pose is replaced by the family's first."""

    family: str
    name: str
    pose: str = "stand"
    level: str = "adult"
    face: FaceName = "neutral"
    dressed: bool = False
    heading: str = "south-east"
    scale: int = GROUND_SCALE

    @property
    def turn(self) -> float:
        return HEADING_ANGLES[HEADINGS[self.heading].baked]


class LabPreview(NamedTuple):
    """The sprites that answer a request, and the names and poses that the panel can offer."""

    request: PreviewRequest
    """The request, with any unknown name or pose replaced."""
    names: list[str]
    poses: list[str]
    frames: list[Sprite]
    """Played in a loop."""
    under: Sprite | None
    """What lies flat beneath a set piece."""
    floor: Sheet
    mood: AreaMood


def render_preview(request: PreviewRequest) -> LabPreview:
    names = names_in(request.family)
    subject = Subject(request.family, _choice_or_first(request.name, names))
    recipe, under = recipe_around(subject), None
    if subject.family in ("creatures", "witches"):
        counts = _poses_of(request)
        poses = list(counts)
        request = request._replace(name=subject.name, pose=_choice_or_first(request.pose, poses))
        draw = _draw_creature if subject.family == "creatures" else _draw_witch
        frames = [draw(request, frame) for frame in range(counts[request.pose])]
    else:
        sheet = dict(bake_worker.fetch(sheet_of(subject, request.scale)).sheet)
        under = sheet.pop(FrameKey("ground"), None)
        sprites_by_label = {
            f"{frame.pose} {frame.number + 1}": sprite for frame, sprite in sheet.items()
        }
        poses = list(sprites_by_label)
        request = request._replace(name=subject.name, pose=_choice_or_first(request.pose, poses))
        frames = [] if subject.family == "floors" else [sprites_by_label[request.pose]]
    floor = subject.name if subject.family == "floors" else recipe.floor
    tiles = bake_worker.fetch(sheet_keys.floor(floor, request.scale)).sheet
    return LabPreview(request, names, poses, frames, under, tiles, recipe.mood)


def warm_up() -> None:
    """Does nothing, but calling it makes a new worker import the generators ahead of need."""


def _choice_or_first(wanted: str, choices: list[str]) -> str:
    return wanted if wanted in choices else choices[0]


def _poses_of(request: PreviewRequest) -> dict[str, int]:
    if request.family == "witches":
        return WITCH_POSES
    return CREATURE_POSES | LEGEND_POSES if request.level == "legend" else CREATURE_POSES


def _draw_creature(request: PreviewRequest, frame: int) -> Sprite:
    genome, level, pose = genomes()[request.name], request.level, request.pose
    if request.dressed and request.scale == GROUND_SCALE:
        return portrait(genome, level, pose=pose, frame=frame, face=request.face, dressed=True)
    spec = spec_for_pose(genome, level, pose, request.scale)
    posture = spec.posture(pose, frame, _poses_of(request)[pose])
    posture = replace(posture, face=posture.face or request.face)
    builder = spec.build(posture.from_behind() if request.turn > 0 else posture, request.turn)
    return finish_sprite(trace(builder.model, spec.scale, request.turn), spec.unit_px)


def _draw_witch(request: PreviewRequest, frame: int) -> Sprite:
    scale = GROUND_SCALE if request.scale == GROUND_SCALE else sheet_keys.ALOFT_WITCH_SCALE
    return witch_portrait(look_of(request.name), scale, request.pose, frame, away=request.turn > 0)

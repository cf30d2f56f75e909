"""Bakes a speaker or a soundsystem: whole, damaged and ruined."""

from collections.abc import Callable
from itertools import product
from math import copysign

from msgspec.structs import replace

from coven_rush.art.modeller.shapes import Cuboid
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.props.rocks_limbs_and_garlands import add_arrangement, outdoor_model
from coven_rush.art.props.speaker_cabinets import CabinetDamage, add_cabinet
from coven_rush.art.props.speaker_horns import add_horn
from coven_rush.content.art.home_props import Cabinet, SpeakerHorn, SpeakerStack
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import FrameKey, Sheet, Sprite

ASKEW_RAD = {CabinetDamage.NONE: 0.0, CabinetDamage.CRACKED: 0.06, CabinetDamage.DEAD: 0.2}
TALLEST_WRECK_M = 3.1
STANDS_BELOW_M = 1.0
"""A cabinet set higher than this comes down when the stack is ruined."""


def speaker_sheet(stack: SpeakerStack, scale: int) -> Sheet:
    return stack_sheet(stack, lambda _: outdoor_model(scale), PropModel.bake, beats=2)


def stack_sheet(
    stack: SpeakerStack,
    new_model: Callable[[bool], PropModel],
    finish: Callable[[PropModel], Sprite],
    beats: int,
) -> Sheet:
    """`new_model` gives the model that a frame starts from, by whether the stack still stands."""
    sheet = {}
    for pose, beat in product(("whole", "damaged"), range(beats)):
        model = new_model(True)
        _add_playing(model, stack, damaged=pose == "damaged", pumping=beat == 1)
        sheet[FrameKey(pose, beat)] = finish(model)
    ruin = new_model(False)
    _add_ruin(ruin, stack)
    return sheet | {FrameKey("ruined"): finish(ruin)}


def _add_playing(model: PropModel, stack: SpeakerStack, *, damaged: bool, pumping: bool) -> None:
    for cabinet in stack.cabinets:
        damage = (
            (CabinetDamage.DEAD if cabinet.breaks else CabinetDamage.CRACKED)
            if damaged
            else CabinetDamage.NONE
        )
        tilt = -copysign(ASKEW_RAD[damage], cabinet.at[0])
        with model.at(vector(*cabinet.at), pitch=tilt):
            add_cabinet(model, cabinet, damage, pumping=pumping)
    for horn in stack.trumpets:
        add_horn(model, horn, broken=damaged and horn.breaks, pumping=pumping)
    add_arrangement(model, stack.footing)
    if damaged:
        torn = tuple(replace(each, sag_m=3 * each.sag_m) for each in stack.finery.garlands[::2])
        add_arrangement(
            model, replace(stack.finery, garlands=torn, ornaments=stack.finery.ornaments[::2])
        )
        for point in stack.sparks[pumping::2]:
            model.add_motif("spark", vector(*point), "gold", reach=2.0)
    else:
        add_arrangement(model, stack.finery)


def _add_ruin(model: PropModel, stack: SpeakerStack) -> None:
    for cabinet in stack.cabinets:
        _add_wreck(model, cabinet)
    front = min(cabinet.at[1] - cabinet.size_m[1] for cabinet in stack.cabinets)
    radius = stack.trumpets[0].radius_m
    throat, mouth = (0.0, front, 0.1), (1.6 * radius, front - radius, 1.7 * radius)
    add_horn(model, SpeakerHorn(throat, mouth, radius), broken=True, pumping=False)
    add_arrangement(model, stack.footing)
    for east, north, up in stack.sparks:
        model.add_motif("ember", vector(east, north, 0.25 * up), "amber", reach=3.0)


def _add_wreck(model: PropModel, cabinet: Cabinet) -> None:
    """A low cabinet is crushed where it stands, and a high one lands before or behind."""
    rng = seeded_rng("wreck", cabinet.at)
    east, north, up = cabinet.at
    width, depth, height = cabinet.size_m
    if up < STANDS_BELOW_M:
        crushed = width, depth, min(height, TALLEST_WRECK_M) * rng.uniform(0.55, 0.8)
        cabinet = replace(cabinet, face="cone", size_m=crushed)
        foot = vector(east, north, up - 0.2)
    else:
        foot = vector(x=east * 1.3, y=north + rng.choice([-1.7, 1.2]) * depth)
    tilt = rng.choice([-1, 1]) * rng.uniform(0.15, 0.4)
    with model.at(foot, yaw=rng.uniform(-0.5, 0.5), pitch=tilt, roll=-0.2):
        add_cabinet(model, cabinet, CabinetDamage.DEAD)

    splinter = Cuboid(vector(), size=vector(x=0.7 * width, y=0.35, z=0.12))
    thrown_to = vector(x=east - 0.4 * width, y=north - depth, z=0.2)
    with model.at(thrown_to, yaw=rng.uniform(-1, 1), pitch=0.2):
        model.add(splinter, model.paint(cabinet.paint))

"""Bakes every frame of a prop."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from coven_rush.art.bake_budget import bake_budget, error_key
from coven_rush.art.props.bake_from_parts import forest_sheet, set_piece_sheet
from coven_rush.art.props.balloons_and_mirror_ball import bake_balloons, bake_mirror_ball
from coven_rush.art.props.dancefloor import bake_base, bake_tile
from coven_rush.art.props.earth_mounds import bake_molehill
from coven_rush.art.props.relics import bake_buried_relic, bake_dug_relic
from coven_rush.art.props.rocks_limbs_and_garlands import bake_arrangement
from coven_rush.art.props.runestones import bake_runestone
from coven_rush.art.props.speaker_stacks import speaker_sheet
from coven_rush.art.props.themed_party_props import lantern_sheet, soundsystem_sheet
from coven_rush.art.props.treehouse import treehouse_sheet
from coven_rush.art.props.vents import vent_sheet
from coven_rush.content.art.area_themes import DEFAULT_THEME, area_themes
from coven_rush.content.art.home_props import DancefloorRecord, RelicBottle
from coven_rush.content.art.prop_catalogue import SIZED_PROP_PREFIX, props, resized_dancefloor
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.loading import suggest
from coven_rush.content.packs import file_of
from coven_rush.content.user_error import UserError
from coven_rush.gfx.pose_names_and_counts import RELIC_POSES
from coven_rush.gfx.sprite import FrameKey, Sheet, SheetKey, Sprite

T = TypeVar("T")


def generate_prop(key: SheetKey) -> Sheet:
    """The bake budget applies to what a pack can change: set pieces and the treehouse's leaves."""
    piece, _, floor = key.name.partition("/")
    if floor and piece in props().set_pieces:
        with bake_budget(file_of("set-pieces", piece)), error_key("parts"):
            return prop_sheet(key.name, key.scale)
    if key.name == "treehouse":
        with bake_budget(file_of("plants", props().treehouse.crown.leaves_of), "crown"):
            return prop_sheet(key.name, key.scale)
    return prop_sheet(key.name, key.scale)


def prop_sheet(name: str, scale: int) -> Sheet:
    """Origins are on the ground at a prop's middle, except the mirror ball's, at its centre."""
    name, theme, number = VariantName.parse(name)
    if theme and name == "soundsystem":
        return soundsystem_sheet(area_themes()[theme], number, scale)
    if theme and name == "lantern":
        return lantern_sheet(area_themes()[theme], scale)
    piece, _, floor = name.partition("/")
    if floor and piece in props().set_pieces:
        return set_piece_sheet(props().set_pieces[piece], floor, scale, number)
    if name in props().forest:
        paints = area_themes()[theme].paints if theme else {}
        return forest_sheet(props().forest[name], scale, number, paints)
    if name.startswith(SIZED_PROP_PREFIX):
        return _dancefloor(resized_dancefloor(float(name.removeprefix(SIZED_PROP_PREFIX))), scale)
    if name not in SHEET_BAKERS:
        names = [
            *SHEET_BAKERS,
            *props().forest,
            *(f"{piece}/FLOOR" for piece in props().set_pieces),
        ]
        raise UserError(f"There is no prop called {name}. {suggest(name, names)}")
    return SHEET_BAKERS[name](scale)


def _frames(pose: str, bake: Callable[[T, int], Sprite], records: Iterable[T], scale: int) -> Sheet:
    return {FrameKey(pose, number): bake(record, scale) for number, record in enumerate(records)}


def _dancefloor(floor: DancefloorRecord, scale: int) -> Sheet:
    return {FrameKey("base"): bake_base(floor, scale), FrameKey("tile"): bake_tile(scale)}


def _ring_stones(scale: int) -> Sheet:
    bake = partial(bake_runestone, rune_paint="dim-rune")
    return _frames("stone", bake, props().stones.ring_stones, scale)


def _runestones(scale: int) -> Sheet:
    slabs = props().stones.runestones
    dark = _frames("dark", partial(bake_runestone, rune_paint="dull-rune"), slabs, scale)
    return dark | _frames("lit", partial(bake_runestone, rune_paint="rune"), slabs, scale)


def _mirror_ball(scale: int) -> Sheet:
    ball = props().decorations.mirror_ball
    return {FrameKey("spin", n): bake_mirror_ball(ball, scale, n) for n in range(ball.frames)}


def _relics(bake: Callable[[str, RelicBottle, int], Sprite], scale: int) -> Sheet:
    return {FrameKey(name): bake(name, props().relics[name], scale) for name in RELIC_POSES}


def _mound(name: str, scale: int) -> Sheet:
    hill = props().mounds[name]
    return {FrameKey("stand", n): bake_molehill(hill, scale, n) for n in range(hill.frames)}


SHEET_BAKERS: dict[str, Callable[[int], Sheet]] = {
    "treehouse": lambda scale: treehouse_sheet(props().treehouse, scale),
    "dancefloor": lambda scale: _dancefloor(props().dancefloor, scale),
    "ring-stone": _ring_stones,
    "runestone": _runestones,
    "speaker": lambda scale: speaker_sheet(props().speaker, scale),
    "soundsystem": lambda scale: soundsystem_sheet(area_themes()[DEFAULT_THEME], 0, scale),
    "lantern": lambda scale: _frames(
        "stand", bake_arrangement, props().decorations.lanterns, scale
    ),
    "balloons": lambda scale: _frames("stand", bake_balloons, props().decorations.bunches, scale),
    "mirror-ball": _mirror_ball,
    "relic": partial(_relics, bake_buried_relic),
    "dug-relic": partial(_relics, bake_dug_relic),
    "molehill": partial(_mound, "molehill"),
    "snow-mound": partial(_mound, "snow-mound"),
    "vent": lambda scale: vent_sheet(props().vent, scale),
}

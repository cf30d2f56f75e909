"""The baked sheets and portraits of witches."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from msgspec import inspect
from msgspec.structs import replace
from PIL import Image, ImageDraw

from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.materials import look_materials
from coven_rush.art.witch.mirror_ball import add_mirror_ball
from coven_rush.art.witch.rig import WitchRig
from coven_rush.art.witch.sheet import broom_portrait, hat_portrait, witch_portrait, witch_sheet
from coven_rush.content.art.random_look_generator import random_look
from coven_rush.content.art.witch_looks import (
    Broom,
    BroomKind,
    Cloak,
    HatLook,
    HatShape,
    Look,
    PrizeBroomKind,
    PrizeHatShape,
    encode_look,
)
from coven_rush.content.art.witch_poses import witch_pose_frames
from coven_rush.gfx import witch_poses as poses
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, SheetKey
from coven_rush.tools.art.art_check_rules import check_stray_pixels
from coven_rush.tools.art.glowing_materials import check_sheet_glows

ALOFT_SCALE = 7
DEFAULT_LOOK = Look()


@pytest.fixture(scope="module")
def sheet():
    return witch_sheet(DEFAULT_LOOK, GROUND_SCALE)


def pixels_of(sprite, paint, look=DEFAULT_LOOK):
    wanted = list(bytes.fromhex(look_materials(look)[paint].colour.removeprefix("#")))
    return (sprite.to_rgba()[..., :3] == wanted).all(axis=-1)


def middle_of(sprite, paint):
    """Pixels right of and down from the origin."""
    return np.argwhere(pixels_of(sprite, paint)).mean(axis=0)[::-1] - sprite.origin


def alike(one, other):
    return np.array_equal(one.to_rgba(), other.to_rgba())


def island_sizes(sprite):
    unreached = Image.fromarray(sprite.texels[..., 0] > 0).copy()
    sizes = []
    while (left := np.argwhere(np.array(unreached))).size:
        row, column = left[0].tolist()
        ImageDraw.floodfill(unreached, (column, row), 0)
        sizes.append(len(left) - np.array(unreached).sum())
    return sizes


def sprites_in(counts):
    return sum(n * (1 + (pose in poses.WITCH_REAR_VIEW_POSES)) for pose, n in counts.items())


def test_every_frame_of_every_pose_is_baked(sheet):
    facing = {FrameKey(pose, n) for pose, count in poses.WITCH_POSES.items() for n in range(count)}
    away = {f._replace(away=True) for f in facing if f.pose in poses.WITCH_REAR_VIEW_POSES}
    assert set(sheet) == facing | away | {FrameKey(poses.LOST_HAT)}


def test_the_witch_and_eight_party_witches_fit_in_480_sprites():
    at_two_scales = sprites_in(poses.NIGHT_POSES) + sprites_in(poses.TREETOP_POSES)
    hatted_and_bare_at_two_scales = 2 * (at_two_scales + 2)
    guest = sprites_in(poses.PARTY_POSES) + sprites_in(poses.TREETOP_PARTY_POSES)
    assert hatted_and_bare_at_two_scales + sprites_in(poses.BEDROOM_POSES) + 8 * guest <= 480


def test_no_two_frames_are_alike(sheet):
    for one, other in combinations(sheet, 2):
        assert not np.array_equal(sheet[one].texels, sheet[other].texels), (one, other)


def test_only_a_broom_has_bristles_and_they_trail_behind(sheet):
    for frame, sprite in sheet.items():
        if frame.pose in {*poses.FLIGHT_POSES, *poses.HOVER_IDLE_POSES, "cruise"}:
            assert middle_of(sprite, "straw")[0] < 0, frame
        else:
            assert not pixels_of(sprite, "straw").any(), frame


def test_the_witch_stands_about_44_pixels_tall(sheet):
    assert 42 <= sheet[FrameKey("stand")].origin[1] <= 46


def test_the_witch_hovers_just_clear_of_the_ground(sheet):
    sprite = sheet[FrameKey("hover")]
    assert 1 <= sprite.origin[1] - len(sprite.texels) <= 4


def test_a_load_bends_the_broom(sheet):
    laden, free = (middle_of(sheet[FrameKey(pose)], "straw")[1] for pose in ("strain", "fly"))
    assert laden > free


def test_every_frame_is_one_connected_shape(sheet):
    for frame, sprite in sheet.items():
        assert len(island_sizes(sprite)) == 1, frame


@pytest.mark.parametrize("seed", range(8))
def test_no_look_leaves_lone_flecks(seed):
    for scale, pose in ((ALOFT_SCALE, "fly"), (GROUND_SCALE, "dance"), (20, "hover")):
        assert min(island_sizes(witch_portrait(random_look(seed), scale, pose, 1))) > 12


def test_the_witchs_eyes_show_unless_her_back_is_turned(sheet):
    for frame, sprite in sheet.items():
        lashes = pixels_of(sprite, "lashes").sum()
        if frame.pose in ("fly-north", poses.LOST_HAT):
            assert lashes == 0
        elif not frame.away:
            assert lashes >= 3, frame


def test_a_bareheaded_witch_is_shorter_and_has_no_hat_to_lose(sheet):
    bare = witch_sheet(DEFAULT_LOOK.bareheaded(), GROUND_SCALE, ["knocked-out", "hit"])
    assert FrameKey(poses.LOST_HAT) not in bare
    for frame, sprite in bare.items():
        assert not pixels_of(sprite, "band").any(), frame
        assert sprite.origin[1] < sheet[frame].origin[1], frame


def test_the_same_look_gives_the_same_bytes(sheet):
    assert alike(witch_portrait(Look(), GROUND_SCALE, "fly", 2), sheet[FrameKey("fly", 2)])


@pytest.mark.parametrize("shape", get_args(HatShape))
def test_no_hat_hides_the_eyes_even_at_its_largest(shape, sheet):
    look = Look(hat=HatLook(shape, crown_height=2, brim=2, lean=2))
    eyes = pixels_of(sheet[FrameKey("stand")], "lashes").sum()
    assert pixels_of(witch_portrait(look, GROUND_SCALE), "lashes").sum() == eyes
    assert hat_portrait(look).texels.any() == (shape != "none")


def test_no_two_brooms_are_alike():
    brooms = [broom_portrait(Look(broom=Broom(kind))) for kind in get_args(BroomKind)]
    assert len({broom.texels.tobytes() for broom in brooms}) == len(brooms) == 21


@pytest.mark.parametrize("kind", ["missile", "jet-bike", "speeder-bike", "comet"])
def test_flames_glow_in_every_flight_pose(kind):
    look = Look(broom=Broom(kind))
    for pose in poses.FLIGHT_POSES:
        sprite = witch_portrait(look, ALOFT_SCALE, pose)
        flame = pixels_of(sprite, "flame", look) | pixels_of(sprite, "flame-tip", look)
        assert flame.sum() >= 2, pose
        assert (sprite.palette[sprite.texels[flame, 0], 3] > 200).all()


@pytest.mark.parametrize(
    ("kind", "paint"),
    [
        ("bicycle", "steel"),
        ("hobby-horse", "steel"),
        ("quad-drone", "straw"),
        ("gyrocopter", "straw"),
    ],
)
def test_wheels_and_rotors_turn_whichever_way_the_witch_flies(kind, paint):
    """In these poses nothing else of that paint moves."""
    look = Look(broom=Broom(kind), cloak=Cloak(style="none"))

    def painted_pixels(pose, frame):
        sprite = witch_portrait(look, GROUND_SCALE, pose, frame)
        slots = sprite.texels[..., 0] // 4
        painted = np.isin(slots, slots[pixels_of(sprite, paint, look)])
        return {tuple(place) for place in np.argwhere(painted) - sprite.origin[::-1]}

    for pose in ("fly", "fly-north", "fly-south"):
        assert len(painted_pixels(pose, 0) ^ painted_pixels(pose, 2)) >= 4, pose


@pytest.mark.parametrize(
    ("shape", "kind"), list(zip(get_args(PrizeHatShape), get_args(PrizeBroomKind), strict=True))
)
def test_the_prizes_pass_the_art_check_and_take_her_colours(shape, kind):
    look = Look(hat=HatLook(shape), broom=Broom(kind))
    for scale in (ALOFT_SCALE, GROUND_SCALE):
        frames = {FrameKey(pose): witch_portrait(look, scale, pose) for pose in poses.FLIGHT_POSES}
        assert not list(check_stray_pixels(frames))
        assert not list(check_sheet_glows(SheetKey("witch", encode_look(look), scale), frames))
    green = Look(hat=HatLook(shape, colour="#20c040"), broom=Broom(kind, trim_colour="#20c040"))
    assert not alike(hat_portrait(look), hat_portrait(green))
    assert not alike(broom_portrait(look), broom_portrait(green))


def test_the_disco_ball_spins():
    def ball(frame):
        builder = WitchBuilder(Look(), WitchRig(witch_pose_frames()["stand"][0], 10, frame / 4))
        add_mirror_ball(builder, np.zeros(3), 0.85, "mirror")
        return trace(builder.model, GROUND_SCALE, turn=0.0).slot.tobytes()

    assert len({ball(frame) for frame in range(4)}) == 4
    assert ball(4) == ball(0)


def other_values(field):
    match field.type:
        case inspect.LiteralType(values=values):
            return [value for value in values if value != field.default]
        case inspect.FloatType(le=maximum):
            return [maximum]
        case inspect.BoolType():
            return [not field.default]
    return ["#20c040"]


@pytest.mark.parametrize("item", inspect.type_info(Look).fields, ids=lambda item: item.name)
def test_every_field_of_a_look_changes_the_sprite(item):
    needs = {
        "satchel_colour": {"satchel": True},
        "bum_bag_colour": {"bum_bag": True},
        "potion_colour": {"potion_belt": True},
        "glasses_colour": {"glasses": "sunglasses"},
        "amulet_colour": {"amulet": "gem"},
    }
    pose = "hover" if item.name == "broom" else "stand"
    usual = replace(item.default, kind="cat") if item.name == "familiar" else item.default

    def portrait_with(**changes):
        look = Look(**{item.name: replace(usual, **changes)})
        return witch_portrait(look, GROUND_SCALE, pose)

    plain = portrait_with()
    for field in item.type.fields:
        given = needs.get(field.name, {})
        before = portrait_with(**given) if given else plain
        for value in set(other_values(field)) - {getattr(usual, field.name)}:
            after = portrait_with(**given, **{field.name: value})
            same = alike(after, before) and np.array_equal(after.palette, before.palette)
            assert not same, (field.name, value)

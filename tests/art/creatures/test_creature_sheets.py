"""The baked sheets and portraits of creatures, and their eyes and party gear."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from coven_rush.art.creatures.eye_and_gear_overlays import overlay_sheet
from coven_rush.art.creatures.portrait import portrait
from coven_rush.art.creatures.sheet import creature_sheet
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.art.party_gear import gear
from coven_rush.gfx import creature_poses as poses
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey

EVERY_PLAN = pytest.mark.parametrize(
    "species", ["wolf", "owl", "snake", "woodlouse", "toad", "bat"]
)
overlays = cache(overlay_sheet)


@cache
def sheet_of(species, level="baby", scale=GROUND_SCALE):
    return creature_sheet(genomes()[species], level, scale)


def young_portrait(species, pose="stand", frame=0, **options):
    return portrait(genomes()[species], "young", pose=pose, frame=frame, **options)


def longer_side(sprite):
    return max(sprite.texels.shape[:2])


def pixels(sprite):
    return sprite.origin, sprite.to_rgba().tobytes()


def is_aloft(sprite):
    return sprite.origin[1] >= len(sprite.texels)


@EVERY_PLAN
def test_a_baby_has_whole_frames_with_a_place_for_a_hat_and_a_walk_that_moves(species):
    sheet = sheet_of(species)
    assert all("crown" in sprite.anchors for sprite in sheet.values())
    assert len({pixels(sheet[FrameKey("walk", number)]) for number in range(4)}) == 4


@EVERY_PLAN
def test_both_eyes_lie_on_the_face_of_a_standing_animal(species):
    body = sheet_of(species)[FrameKey("stand")]
    near, far = (body.anchors[anchor] for anchor in poses.EYE_ANCHORS)
    assert near[0] < far[0]
    for right, down in (near, far):
        assert body.texels[body.origin[1] + down, body.origin[0] + right, 0] > 0


def test_a_rigged_level_bakes_only_its_pieces_and_its_sleep():
    sheet = sheet_of("wolf", "adult")
    assert {frame.pose for frame in sheet} - {*poses.PIECES, poses.LIMB_TEXTURE} == {"asleep"}
    for piece in ("torso", "head", "tail"):
        assert len({pixels(sheet[FrameKey(piece, heading)]) for heading in range(5)}) == 5


def test_a_head_shows_eyes_until_it_faces_away():
    heads = [sheet_of("wolf", "adult")[FrameKey("head", heading)] for heading in range(5)]
    eyes = [len(head.anchors.keys() & set(poses.EYE_ANCHORS)) for head in heads]
    assert eyes[poses.SOUTH] == eyes[poses.SOUTH_EAST] == 2
    assert eyes[poses.EAST] >= 1
    assert eyes[poses.NORTH] == 0


@pytest.mark.parametrize("size", [0, poses.OVERLAY_SIZES - 1])
def test_faces_differ_in_shape_and_shoes_by_the_foot(size):
    faces = [overlays(size)[FrameKey(look)] for look in ("keen", "angry", "happy", "dizzy")]
    shapes = [face.texels[..., 0] > 0 for face in faces]
    assert not any(np.array_equal(one, other) for one, other in combinations(shapes, 2))
    fitted = [poses.shoe_pose(*each) for each in product(gear().shoes, poses.FOOT_KINDS)]
    assert len({pixels(overlays(size)[FrameKey(shoe, 1)]) for shoe in fitted}) == 6 * 3


def test_a_portrait_can_wear_party_gear():
    bare, dressed = young_portrait("wolf"), young_portrait("wolf", dressed=True)
    assert dressed.origin[1] > bare.origin[1]
    assert dressed.palette[dressed.texels[-4:, :, 0], 3].any()


def test_owls_fly_toads_hop_and_bats_come_down_only_to_sleep():
    for species, down, up in (("owl", "stand", "walk"), ("bat", "asleep", "stand")):
        assert not is_aloft(young_portrait(species, down))
        assert is_aloft(young_portrait(species, up))
    assert (
        young_portrait("toad", "walk", 1).origin[1] > young_portrait("toad", "walk").origin[1] + 4
    )


def test_each_level_is_much_larger_than_the_last():
    baby, young, adult, legend = (longer_side(portrait(genomes()["wolf"], each)) for each in LEVELS)
    assert young >= 1.3 * baby
    assert adult >= 1.55 * young
    assert legend >= 2.2 * adult


@pytest.mark.parametrize(
    ("species", "level", "baked"),
    [
        ("wolf", "baby", "stand asleep"),
        ("wolf", "adult", "stand walk attack asleep"),
        ("owl", "baby", "stand walk walk asleep"),
        ("bat", "young", "stand stand walk walk attack asleep"),
    ],
)
def test_from_the_treetops_a_creature_has_a_few_frames_that_all_differ(species, level, baked):
    sheet = sheet_of(species, level, TREETOP_SCALE)
    assert [frame.pose for frame in sheet] == baked.split()
    assert len({pixels(sprite) for sprite in sheet.values()}) == len(sheet)


def test_from_the_treetops_a_creature_is_baked_small():
    sheet = sheet_of("wolf", "adult", TREETOP_SCALE)
    assert 20 <= longer_side(sheet[FrameKey("stand")]) <= 38


def test_a_sleeping_legend_has_no_frames_on_its_feet():
    sheet = sheet_of("wolf", "legend", TREETOP_SCALE)
    assert {frame.pose for frame in sheet} == set(poses.LEGEND_POSES)


def test_a_rolling_woodlouse_is_round_and_turns():
    roll = [young_portrait("woodlouse", "roll", number) for number in range(4)]
    assert len({pixels(sprite) for sprite in roll}) == len(roll)
    assert all(longer_side(ball) < 1.35 * min(ball.texels.shape[:2]) for ball in roll)


def test_a_genome_always_gives_the_same_bytes():
    first, second = sheet_of("wolf", "adult"), creature_sheet(genomes()["wolf"], "adult", 10)
    for frame, sprite in first.items():
        assert (pixels(sprite), sprite.rig_data) == (pixels(second[frame]), second[frame].rig_data)


def test_a_high_hoverers_torso_keeps_the_whole_of_its_tail():
    torso = sheet_of("dragonfly", "young")[FrameKey("torso", poses.SOUTH_EAST)]
    whole = young_portrait("dragonfly")
    head_to_tail = whole.texels.shape[0] - (whole.origin[1] + whole.anchors["crown"][1])
    assert len(torso.texels) > 0.7 * head_to_tail

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from coven_rush.art.creatures.sheet import creature_sheet, waking_legend_sheet
from coven_rush.content.genomes import LEVELS, genomes
from coven_rush.drawing import creature_poses as poses
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, Frame

BEAST_AND_BIRD = pytest.mark.parametrize("species", ["wolf", "owl"])
EVERY_PLAN = pytest.mark.parametrize(
    "species", ["wolf", "owl", "snake", "woodlouse", "toad", "bat"]
)
WAKING_FACES = ("neutral", "angry", "enraged", "happy")


@cache
def sheet_of(species, level="young", scale=GROUND_SCALE):
    return creature_sheet(genomes()[species], level, scale)


def frames_of(counts, away=False):
    return [Frame(pose, number, away) for pose, count in counts.items() for number in range(count)]


def longer_side(sprite):
    return max(sprite.texels.shape[:2])


def pixels(sprite):
    return sprite.origin, sprite.painted().tobytes()


def silhouette(sprite, side=24):
    """Fitted into a square, standing on the middle of its floor."""
    shape = sprite.texels[..., 0] > 0
    spare_rows, spare_columns = longer_side(sprite) - np.array(shape.shape)
    left = spare_columns // 2
    square = np.pad(shape, ((spare_rows, 0), (left, spare_columns - left)))
    samples = ((np.arange(side) + 0.5) * len(square) / side).astype(int)
    return square[np.ix_(samples, samples)]


def glowing(sprite):
    """The colours of the texels that glow."""
    texels = sprite.palette[sprite.texels[..., 0]]
    return texels[texels[..., 3] > 0][:, :3]


@EVERY_PLAN
def test_every_pose_is_baked_with_a_place_for_a_hat(species):
    behind = {pose: poses.CREATURE_POSES[pose] for pose in poses.SEEN_FROM_BEHIND}
    for frame in frames_of(poses.CREATURE_POSES) + frames_of(behind, away=True):
        assert "crown" in sheet_of(species)[frame].anchors, frame
    assert all(Frame("hat", number) in sheet_of(species) for number in range(poses.PARTY_HATS))


@EVERY_PLAN
def test_no_two_frames_of_a_walk_are_alike(species):
    walk = frames_of({"walk": poses.CREATURE_POSES["walk"]})
    assert len({pixels(sheet_of(species)[frame]) for frame in walk}) == len(walk)


@EVERY_PLAN
def test_both_eyes_lie_on_the_face_of_a_standing_animal(species):
    body = sheet_of(species)[Frame("stand")]
    near, far = (body.anchors[anchor] for anchor in poses.EYE_ANCHORS)
    assert near[0] < far[0]
    for right, down in (near, far):
        assert body.texels[body.origin[1] + down, body.origin[0] + right, 0] > 0


@pytest.mark.parametrize("pose", ["dazed", "asleep"])
def test_a_pose_with_its_own_face_takes_no_overlay(pose):
    body = sheet_of("wolf")[Frame(pose)]
    assert longer_side(body) > 25
    assert not set(poses.EYE_ANCHORS) & set(body.anchors)


@EVERY_PLAN
def test_faces_differ_in_shape(species):
    shapes = [sheet_of(species)[Frame(face)].texels[..., 0] > 0 for face in WAKING_FACES]
    assert not any(np.array_equal(one, other) for one, other in combinations(shapes, 2))


def test_wild_eyes_shine_and_enraged_ones_shine_red_but_fur_does_not():
    wolf = sheet_of("wolf")
    assert len(glowing(wolf[Frame("neutral")])) > 0
    red, green, _ = glowing(wolf[Frame("enraged")]).mean(axis=0)
    assert red > 3 * green
    assert len(glowing(wolf[Frame("stand")])) == 0


def test_an_owl_walks_clear_of_the_ground():
    owl = sheet_of("owl")
    standing, flying = (owl[Frame(pose)] for pose in ("stand", "walk"))
    assert standing.origin[1] < len(standing.texels)
    assert flying.origin[1] > len(flying.texels)


def test_a_bat_is_always_on_the_wing_and_sleeps_hanging_from_a_perch():
    bat = sheet_of("bat")
    for frame in frames_of({pose: poses.CREATURE_POSES[pose] for pose in ("stand", "dance")}):
        assert bat[frame].origin[1] > len(bat[frame].texels), frame
    asleep = bat[Frame("asleep")]
    assert asleep.origin[1] < len(asleep.texels)


def test_a_snake_stretches_out_to_slither_rears_to_strike_and_coils_to_sleep():
    (_, walk_width), (rearing_height, _), (asleep_height, asleep_width) = (
        sheet_of("snake")[Frame(pose)].texels.shape[:2] for pose in ("walk", "wind-up", "asleep")
    )
    assert walk_width > 1.3 * asleep_width
    assert rearing_height > 1.4 * asleep_height


def test_a_toad_leaves_the_ground_as_it_hops():
    crouched, flying = (sheet_of("toad")[Frame("walk", number)] for number in (0, 2))
    assert crouched.origin[1] < len(crouched.texels)
    assert flying.origin[1] >= len(flying.texels)


def test_each_level_is_much_larger_than_the_last():
    baby, young, adult = (
        longer_side(sheet_of("wolf", each)[Frame("stand")]) for each in LEVELS[:3]
    )
    legend = longer_side(sheet_of("wolf", "legend")[Frame("asleep")])
    assert young == pytest.approx(40, abs=2)
    assert young >= 1.3 * baby
    assert adult >= 1.55 * young
    assert legend >= 2.2 * adult


@pytest.mark.parametrize("species", genomes())
def test_every_species_is_baked_for_the_treetops_without_overlays(species):
    sheet = sheet_of(species, "adult", TREETOP_SCALE)
    assert list(sheet) == frames_of(poses.TREETOP_CREATURE_POSES)
    assert 20 <= longer_side(sheet[Frame("stand")]) <= 38


def test_no_two_adults_have_nearly_the_same_silhouette():
    shapes = {
        species: silhouette(sheet_of(species, "adult", TREETOP_SCALE)[Frame("stand")])
        for species in genomes()
    }
    for one, other in combinations(shapes, 2):
        overlap = (shapes[one] & shapes[other]).sum() / (shapes[one] | shapes[other]).sum()
        assert overlap <= 0.85, (one, other)


def test_a_sleeping_legend_has_no_frames_on_its_feet():
    assert list(sheet_of("wolf", "legend", TREETOP_SCALE)) == frames_of(poses.LEGEND_POSES)


def test_a_waking_legend_has_a_face_and_a_hat_in_every_pose():
    sheet = waking_legend_sheet(genomes()["owl"], GROUND_SCALE)
    for frame in frames_of(poses.WAKING_LEGEND_POSES):
        assert {"crown", *poses.EYE_ANCHORS} <= set(sheet[frame].anchors), frame
    assert all(Frame(face, 1) in sheet for face in poses.FACES)
    for hat in frames_of({"hat": poses.PARTY_HATS}):
        assert longer_side(sheet[hat]) > 2 * longer_side(sheet_of("owl")[hat])


@BEAST_AND_BIRD
def test_a_legend_stands_taller_than_it_slept_and_never_stands_still(species):
    waking = waking_legend_sheet(genomes()[species], TREETOP_SCALE)
    asleep = sheet_of(species, "legend", TREETOP_SCALE)[Frame("asleep")]
    assert list(waking) == frames_of(poses.WAKING_LEGEND_POSES)
    assert waking[Frame("stand")].origin[1] > asleep.origin[1]
    assert len({pixels(sprite) for sprite in waking.values()}) == len(waking)


def test_a_rolling_woodlouse_is_round_and_turns():
    sheet = sheet_of("woodlouse")
    roll = [sheet[frame] for frame in frames_of({"roll": poses.CREATURE_POSES["roll"]})]
    assert len({pixels(sprite) for sprite in roll}) == len(roll)
    for sprite in roll:
        assert longer_side(sprite) < 1.2 * min(sprite.texels.shape[:2])


def test_a_genome_always_gives_the_same_bytes():
    first, second = (creature_sheet(genomes()["boar"], "young", TREETOP_SCALE) for _ in range(2))
    assert all(pixels(first[frame]) == pixels(second[frame]) for frame in first)

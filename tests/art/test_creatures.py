import shutil
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from coven_rush.art.creatures.sheet import creature_sheet, waking_legend_sheet
from coven_rush.content.areas import area_types
from coven_rush.content.errors import Mistake
from coven_rush.content.genomes import LEVELS, genomes, read_genomes
from coven_rush.content.reading import DATA, read_table
from coven_rush.drawing import poses
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, Frame

BOTH_PLANS = pytest.mark.parametrize("species", ["wolf", "owl"])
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


def glowing(sprite):
    """The colours of the texels that glow."""
    texels = sprite.palette[sprite.texels[..., 0]]
    return texels[texels[..., 3] > 0][:, :3]


@pytest.fixture
def read_with(tmp_path):
    """Reads the wolf and one more genome, and returns that one."""

    def read(text):
        for shared in ("common", "kit", "plans"):
            shutil.copytree(DATA / "genomes" / shared, tmp_path / shared)
        shutil.copy(DATA / "genomes" / "wolf.toml", tmp_path)
        (tmp_path / "jackal.toml").write_text(text)
        return read_genomes(tmp_path)["jackal"]

    return read


def test_every_species_has_a_genome_with_a_coat_of_its_own():
    assert set(genomes()) == {area.species.name for area in area_types().values()}
    coats = {genome.forms["young"].palette["coat"] for genome in genomes().values()}
    assert len(coats) == len(genomes())


def test_every_part_in_the_kit_is_worn():
    kit = {name for path in DATA.glob("genomes/kit/*.toml") for name in read_table(path)}
    assert kit == {name for genome in genomes().values() for name in genome.kit}


@BOTH_PLANS
def test_every_pose_is_baked_with_a_place_for_a_hat(species):
    behind = {pose: poses.CREATURE_POSES[pose] for pose in poses.SEEN_FROM_BEHIND}
    for frame in frames_of(poses.CREATURE_POSES) + frames_of(behind, away=True):
        assert "crown" in sheet_of(species)[frame].anchors, frame
    assert all(Frame("hat", number) in sheet_of(species) for number in range(poses.PARTY_HATS))


@BOTH_PLANS
def test_no_two_frames_of_a_walk_are_alike(species):
    walk = frames_of({"walk": poses.CREATURE_POSES["walk"]})
    assert len({pixels(sheet_of(species)[frame]) for frame in walk}) == len(walk)


@BOTH_PLANS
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


@BOTH_PLANS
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


def test_each_level_is_much_larger_than_the_last():
    baby, young, adult = (
        longer_side(sheet_of("wolf", each)[Frame("stand")]) for each in LEVELS[:3]
    )
    legend = longer_side(sheet_of("wolf", "legend")[Frame("asleep")])
    assert (baby, young, adult) == pytest.approx((26, 40, 66), abs=2)
    assert legend >= max(150, 2.2 * adult)


@pytest.mark.parametrize("species", genomes())
def test_every_species_is_baked_for_the_treetops_without_overlays(species):
    sheet = sheet_of(species, "adult", TREETOP_SCALE)
    assert list(sheet) == frames_of(poses.TREETOP_CREATURE_POSES)
    assert 20 <= longer_side(sheet[Frame("stand")]) <= 38


def test_a_sleeping_legend_has_no_frames_on_its_feet():
    assert list(sheet_of("wolf", "legend")) == frames_of(poses.LEGEND_POSES)


def test_a_waking_legend_has_a_face_and_a_hat_in_every_pose():
    sheet = waking_legend_sheet(genomes()["owl"], GROUND_SCALE)
    for frame in frames_of(poses.WAKING_LEGEND_POSES):
        assert {"crown", *poses.EYE_ANCHORS} <= set(sheet[frame].anchors), frame
    assert all(Frame(face, 1) in sheet for face in poses.FACES)
    for hat in frames_of({"hat": poses.PARTY_HATS}):
        assert longer_side(sheet[hat]) > 2 * longer_side(sheet_of("owl")[hat])


@BOTH_PLANS
def test_a_legend_stands_taller_than_it_slept_and_never_stands_still(species):
    waking = waking_legend_sheet(genomes()[species], TREETOP_SCALE)
    asleep = sheet_of(species, "legend", TREETOP_SCALE)[Frame("asleep")]
    assert list(waking) == frames_of(poses.WAKING_LEGEND_POSES)
    assert waking[Frame("stand")].origin[1] > asleep.origin[1]
    assert len({pixels(sprite) for sprite in waking.values()}) == len(waking)


@pytest.mark.parametrize("species", ["hedgehog", "woodlouse"])
def test_a_rolling_animal_is_round_and_turns(species):
    roll = [sheet_of(species)[frame] for frame in frames_of({"roll": poses.CREATURE_POSES["roll"]})]
    assert len({pixels(sprite) for sprite in roll}) == len(roll)
    for sprite in roll:
        assert longer_side(sprite) < 1.5 * min(sprite.texels.shape[:2])


def test_a_genome_always_gives_the_same_bytes():
    first, second = (creature_sheet(genomes()["boar"], "young", TREETOP_SCALE) for _ in range(2))
    assert all(pixels(first[frame]) == pixels(second[frame]) for frame in first)


def test_a_borrower_changes_only_what_it_names_and_a_level_only_itself(read_with):
    jackal = read_with('like = "wolf"\npalette.coat = "#c09050"\nadult.legs.length = 2')
    wolf = genomes()["wolf"]
    assert jackal.forms["young"].palette == wolf.forms["young"].palette | {"coat": "#c09050"}
    assert jackal.forms["young"].legs == wolf.forms["young"].legs
    assert jackal.forms["adult"].legs.length == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('like = "wolfe"', "Did you mean wolf?"),
        ('like = "wolf"\nparts = [{ part = "antler" }]', "Did you mean antlers?"),
        ('like = "wolf"\nparts = [{ part = "moth-wings" }]', "does not fit the quadruped plan"),
        ('like = "wolf"\nhead.muzle = 1', "Did you mean muzzle?"),
        ('like = "wolf"\nsize = 9', "size must be a number from 0.7 to 1.4"),
        ('like = "wolf"\nbaby = 3', "baby must be a table"),
    ],
)
def test_a_bad_genome_is_refused_by_name(read_with, text, complaint):
    with pytest.raises(Mistake) as refusal:
        read_with(text)
    assert "jackal.toml" in str(refusal.value)
    assert complaint in str(refusal.value)

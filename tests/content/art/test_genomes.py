"""Reading and checking the creatures' genomes and poses."""

import shutil
from collections import Counter
from typing import get_args

import pytest

from coven_rush.content.art.body_plans import PlanName
from coven_rush.content.art.creature_postures import CYCLE_STEPS, build_cycle
from coven_rush.content.art.genomes import genomes, read_genomes
from coven_rush.content.loading import DATA_FOLDER, read_table
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import creature_poses as poses

JACKAL = {
    "plan": '"quadruped"',
    "iris": '"#ffc83c"',
    "parts": "[]",
    "palette": "{ coat = '#c09050', dark = '#604030', pale = '#fff0e0', leg = '#c09050', "
    "paw = '#604030' }",
    "body": "{ length = 1.3, chest = 0.5, waist = 0.4, rump = 0.45 }",
    "legs": "{ length = 0.9, thickness = 0.1, gait = 'trot' }",
    "neck": "{ length = 0.4, thickness = 0.4, rise = 0.9 }",
    "head": "{ radius = 0.5, muzzle = 0.9, muzzle_root = 0.4, muzzle_tip = 0.2 }",
}


@pytest.fixture
def read_with(tmp_path):
    """Reads a minimal genome, with some lines added or put in place of its own."""

    def read(text):
        for shared in ("common", "kit", "plans"):
            shutil.copytree(DATA_FOLDER / "genomes" / shared, tmp_path / shared)
        lines = JACKAL | dict(line.split(" = ", 1) for line in text.splitlines())
        record = "\n".join(f"{key} = {value}" for key, value in lines.items())
        (tmp_path / "jackal.toml").write_text(record)
        return read_genomes(tmp_path)["jackal"]

    return read


def test_every_species_has_a_genome_with_a_coat_of_its_own():
    assert set(genomes()) == {area.species.name for area in area_types().values()}
    coats = {genome.forms["young"].palette["coat"] for genome in genomes().values()}
    assert len(coats) == len(genomes())


def test_every_part_in_the_kit_is_worn_and_has_a_name_of_its_own():
    kit = [name for path in DATA_FOLDER.glob("genomes/kit/*.toml") for name in read_table(path)]
    assert sorted(kit) == sorted({name for genome in genomes().values() for name in genome.kit})


def test_every_legend_grows_something_that_no_adult_and_no_other_legend_has():
    def worn(genome, level):
        return {each.part for each in genome.forms[level].parts if level in each.levels}

    wearers = Counter(
        part
        for genome in genomes().values()
        for level in ("adult", "legend")
        for part in worn(genome, level)
    )
    for name, genome in genomes().items():
        assert any(wearers[part] == 1 for part in worn(genome, "legend")), name


def test_every_plan_is_used_and_has_every_pose_that_is_baked():
    assert {genome.forms["young"].plan for genome in genomes().values()} == set(get_args(PlanName))
    common = poses.CREATURE_POSES | poses.LEGEND_POSES
    for genome in genomes().values():
        assert set(genome.moves["young"].common) >= set(common)
    for count in common.values():
        assert CYCLE_STEPS % count == 0


def test_the_keys_of_a_pose_are_spread_round_its_cycle():
    cycle = build_cycle({"hop": [0, 1], "nod": 0.3, "near_fore": {"up": [1, 0]}}, "a pose")
    quarters = cycle[:: CYCLE_STEPS // 4]
    assert [posture.hop for posture in quarters] == [0, 0.5, 1, 0.5]
    assert [posture.near_fore.up for posture in quarters] == [1, 0.5, 0, 0.5]
    assert {posture.nod for posture in cycle} == {0.3}


@pytest.mark.parametrize(
    ("pose", "message"),
    [
        ({"hopp": 1}, "Did you mean hop?"),
        ({"crouch": [0, 3]}, "crouch must be a number from 0 to 1"),
        ({"hop": []}, "hop must be a number"),
        ({"hop": [0, "high"]}, "hop must be a number"),
    ],
)
def test_a_bad_pose_is_refused_by_name(pose, message):
    with pytest.raises(UserError, match=f"^squat.toml: walk: .*{message}"):
        build_cycle(pose, "squat.toml: walk")


def test_parts_that_exclude_each_other_may_be_worn_at_different_levels(read_with):
    parts = '{ part = "tusks", levels = ["young"] }, { part = "antlers", levels = ["adult"] }'
    assert {"tusks", "antlers"} <= set(read_with(f"parts = [{parts}]").kit)


def test_a_level_changes_only_itself(read_with):
    forms = read_with("adult.legs.length = 2").forms
    assert [forms[level].legs.length for level in ("young", "adult", "legend")] == [0.9, 2, 0.9]
    assert forms["adult"].legs.thickness == forms["young"].legs.thickness


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('like = "wolf"', "unknown key like"),
        ('coat = "velvet"', "coat"),
        ('parts = [{ part = "antler" }]', "Did you mean antlers?"),
        (
            'parts = [{ part = "nose" }, { part = "moth-wings" }]',
            "parts[1]: moth-wings does not fit the quadruped plan, as it has no open-wing socket",
        ),
        (
            'parts = [{ part = "shell" }]',
            "parts[0]: shell does not fit the quadruped plan, as its waist socket takes no shell",
        ),
        (
            'parts = [{ part = "antlers" }, { part = "tusks", levels = ["adult"] }]',
            "parts[1]: the adult cannot wear tusks with antlers",
        ),
        ('baby.legs.gait = "slither"', "legs.gait: the quadruped plan cannot slither"),
        ("baby.head.muzle = 1", "Did you mean muzzle?"),
        ("size = 9", "size must be a number from 0.7 to 1.4"),
        ("baby = 3", "baby must be a table"),
    ],
)
def test_a_bad_genome_is_refused_by_name(read_with, text, message):
    with pytest.raises(UserError) as refusal:
        read_with(text)
    assert "jackal.toml" in str(refusal.value)
    assert message in str(refusal.value)


def test_every_swimmer_swims_and_every_sliding_attack_is_made_on_the_belly():
    for area in area_types().values():
        form = genomes()[area.species.name].forms["young"]
        assert form.swims == ("swimmer" in area.species.traits), area.species.name
        assert form.slides == area.species.attack.endswith("-slide"), area.species.name

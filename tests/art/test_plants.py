from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from coven_rush.art.catalogue import bake
from coven_rush.art.plants.sheet import plant_sheet
from coven_rush.content.errors import Mistake
from coven_rush.content.plants import Plant, plants
from coven_rush.content.reading import DATA, overlaid, read_table, to_record
from coven_rush.drawing import sheets
from coven_rush.drawing.poses import PLANT_VARIANTS
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, Frame

TREES = [name for name, plant in plants().items() if plant.wood]
LEAFY_TREES = [name for name in TREES if name != "dead-tree"]


@cache
def individuals(name, scale=GROUND_SCALE):
    return list(plant_sheet(plants()[name], scale).values())


def silhouette(sprite, scale):
    """The square metres that a sprite touches, counted from its foot."""
    rows, columns = np.nonzero(sprite.texels[..., 0])
    rights, downs = (columns - sprite.origin[0]) // scale, (rows - sprite.origin[1]) // scale
    return set(zip(rights.tolist(), downs.tolist(), strict=True))


def overlap(one, other):
    return len(one & other) / len(one | other)


def test_a_sheet_holds_the_frames_that_the_view_asks_for():
    sheet = plant_sheet(plants()["fern"], GROUND_SCALE)
    assert list(sheet) == [Frame("stand", number) for number in range(PLANT_VARIANTS)]


@pytest.mark.parametrize("scale", [GROUND_SCALE, TREETOP_SCALE])
@pytest.mark.parametrize("name", plants())
def test_every_plant_stands_on_its_origin(name, scale):
    for sprite in individuals(name, scale):
        height, width = sprite.texels.shape[:2]
        column, row = sprite.origin
        assert 0 < column < width
        assert abs(height - row) <= 1.5 * scale


@pytest.mark.parametrize("name", TREES)
def test_trees_run_from_short_to_tall_and_all_dwarf_the_witch(name):
    heights = [sprite.origin[1] for sprite in individuals(name)]
    assert all(shorter < taller for shorter, taller in pairwise(heights))
    assert heights[0] >= 85
    assert heights[-1] <= 190


@pytest.mark.parametrize("name", TREES)
def test_a_tree_is_the_same_individual_from_the_treetops(name):
    near = [silhouette(sprite, GROUND_SCALE) for sprite in individuals(name)]
    far = [silhouette(sprite, TREETOP_SCALE) for sprite in individuals(name, TREETOP_SCALE)]
    for number, shape in enumerate(near):
        assert np.argmax([overlap(shape, other) for other in far]) == number


def test_no_two_kinds_of_tree_share_an_outline():
    shapes = [silhouette(individuals(name)[1], GROUND_SCALE) for name in TREES]
    assert max(overlap(*pair) for pair in combinations(shapes, 2)) < 0.8


@pytest.mark.parametrize("name", LEAFY_TREES)
def test_a_crown_sways_in_several_parts_and_the_foot_stays_still(name):
    for sprite in individuals(name):
        sway = sprite.texels[..., 3]
        column, row = sprite.origin
        assert len(np.unique(sway[sway > 0])) >= 3
        assert sprite.texels[row - 3, column, 0] > 0
        assert not sway[row - 5 :, column - 5 : column + 5].any()


@pytest.mark.parametrize("name", LEAFY_TREES)
def test_leaves_face_outward_from_the_crown(name):
    texels = individuals(name)[0].texels
    rows, columns = np.nonzero(texels[..., 3])
    assert np.corrcoef(columns, texels[rows, columns, 1])[0, 1] > 0.5


def test_only_toadstools_glow():
    glowing = [name for name in plants() if individuals(name)[0].palette[:, 3].any()]
    assert glowing == ["toadstools"]


def test_a_genome_always_bakes_the_same_bytes():
    again = plant_sheet(plants()["willow"], TREETOP_SCALE).values()
    for first, second in zip(individuals("willow", TREETOP_SCALE), again, strict=True):
        assert np.array_equal(first.texels, second.texels)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"crown": {"leaf": "braod"}}, "no leaf braod. Did you mean broad"),
        ({"crown": {"count": 12}}, "crown.count"),
        ({"wood": {"fork": 0.9}}, "fork must be less than leader"),
        ({"wood": {"gnarl": 7}}, "wood.gnarl"),
        ({"tallest_m": 2}, "shortest_m must be less than tallest_m"),
    ],
)
def test_a_bad_genome_is_refused_by_name(change, complaint):
    genome = overlaid(read_table(DATA / "plants" / "oak.toml"), change)
    with pytest.raises(Mistake, match=complaint):
        to_record(genome, Plant, "oak.toml")


def test_a_picked_bush_is_the_same_bush_without_its_berries():
    picked = bake(sheets.plant("picked-bush", GROUND_SCALE)).values()
    for bare, laden in zip(picked, individuals("berry-bush"), strict=True):
        assert bare.origin == laden.origin
        changed = (bare.painted() != laden.painted()).any(axis=-1)
        assert 0 < changed.mean() < 0.3
        assert bare.painted()[..., 0].max() < 128 < laden.painted()[..., 0].max()

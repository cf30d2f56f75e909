"""The baked sheets of trees and undergrowth."""

from functools import cache
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from coven_rush.art.plants.sheet import plant_sheet, plant_sprite
from coven_rush.assets.generators import bake
from coven_rush.content.art.plants import Plant, plants
from coven_rush.content.art.tree_crowns import BareCrown
from coven_rush.content.loading import DATA_FOLDER, merge_tables, read_table, to_record
from coven_rush.content.user_error import UserError
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.pose_names_and_counts import PLANT_VARIANTS
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey

TREES = [name for name, plant in plants().items() if plant.wood]
LEAFY_TREES = [name for name in TREES if not isinstance(plants()[name].crown, BareCrown)]
MAGICAL = {"crystal-leaf", "glowcap", "toadstools", "vinewood", "anemones", "water-lilies"}
BURNING = {"charred-tree", "ember-tree", "fire-lilies"}
TALLEST = PLANT_VARIANTS - 1


@cache
def individual(name, number=TALLEST, scale=GROUND_SCALE):
    return plant_sprite(plants()[name], number, scale)


def individuals(name, scale=GROUND_SCALE):
    return [individual(name, number, scale) for number in range(PLANT_VARIANTS)]


def leaf_colour(sprite):
    return sprite.to_rgba()[sprite.texels[..., 3] > 0, :3].mean(axis=0)


def silhouette(sprite, scale):
    """The square metres that a sprite touches, counted from its foot."""
    rows, columns = np.nonzero(sprite.texels[..., 0])
    rights, downs = (columns - sprite.origin[0]) // scale, (rows - sprite.origin[1]) // scale
    return set(zip(rights.tolist(), downs.tolist(), strict=True))


def overlap(one, other):
    return len(one & other) / len(one | other)


def test_a_sheet_holds_the_frames_that_the_view_asks_for():
    sheet = plant_sheet(plants()["fern"], GROUND_SCALE)
    assert list(sheet) == [FrameKey("stand", number) for number in range(PLANT_VARIANTS)]


def test_every_plant_stands_on_its_origin():
    for name, scale in product(plants(), (GROUND_SCALE, TREETOP_SCALE)):
        sprite = individual(name, TALLEST, scale)
        height, width = sprite.texels.shape[:2]
        column, row = sprite.origin
        assert 0 < column < width, name
        assert abs(height - row) <= 2 * scale, name


def test_every_tree_dwarfs_the_witch_and_none_outgrows_twenty_metres():
    for name in TREES:
        column, row = individual(name).origin
        assert plants()[name].shortest_m >= 7, name
        assert 95 <= row <= 200, name
        assert max(column, individual(name).texels.shape[1] - column) <= 110, name


@pytest.mark.parametrize("name", ["hawthorn", "glowcap"])
def test_individuals_differ_in_height_and_shape_but_not_between_the_two_views(name):
    heights = [sprite.origin[1] for sprite in individuals(name)]
    assert all(shorter < taller for shorter, taller in pairwise(heights))
    near = [silhouette(sprite, GROUND_SCALE) for sprite in individuals(name)]
    far = [silhouette(sprite, TREETOP_SCALE) for sprite in individuals(name, TREETOP_SCALE)]
    assert max(overlap(*pair) for pair in combinations(near, 2)) < 0.7
    for number, shape in enumerate(near):
        assert np.argmax([overlap(shape, other) for other in far]) == number


def test_any_two_kinds_of_tree_differ_in_outline_or_in_colour():
    shapes = {name: silhouette(individual(name), GROUND_SCALE) for name in LEAFY_TREES}
    colours = {name: leaf_colour(individual(name)) for name in LEAFY_TREES}
    for one, other in combinations(LEAFY_TREES, 2):
        alike_in_colour = np.linalg.norm(colours[one] - colours[other]) < 30
        assert not (alike_in_colour and overlap(shapes[one], shapes[other]) > 0.72), (one, other)


def test_a_crown_sways_in_several_parts_and_the_foot_stays_still():
    for name in LEAFY_TREES:
        sprite = individual(name)
        sway = sprite.texels[..., 3]
        column, row = sprite.origin
        assert len(np.unique(sway[sway > 0])) >= 3, name
        assert sprite.texels[row - 3, column - 3 : column + 3, 0].any(), name
        assert not sway[row - 5 :, column - 5 : column + 5].any(), name


def test_leaves_face_outward_from_the_crown():
    for name in LEAFY_TREES:
        texels = individual(name).texels
        rows, columns = np.nonzero(texels[..., 3])
        assert np.corrcoef(columns, texels[rows, columns, 1])[0, 1] > 0.3, name


def test_only_magical_and_burning_plants_glow():
    assert {name for name in plants() if individual(name).palette[:, 3].any()} == MAGICAL | BURNING


def test_snow_covers_much_of_a_fir_but_not_the_tips_of_its_boughs():
    fir = individual("snow-fir").to_rgba()
    red = fir[fir[..., 3] > 0, 0]
    assert 0.3 < (red > 150).mean() < 0.7


def test_a_genome_always_bakes_the_same_bytes():
    again = plant_sheet(plants()["glowcap"], TREETOP_SCALE).values()
    for first, second in zip(individuals("glowcap", TREETOP_SCALE), again, strict=True):
        assert np.array_equal(first.texels, second.texels)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"crown": {"leaf": "braod"}}, "no leaf braod. Did you mean broad"),
        ({"crown": {"count": 12}}, "crown.count"),
        ({"wood": {"fork": 0.9}}, "fork must be less than leader"),
        ({"wood": {"gnarl": 7}}, "wood.gnarl"),
        ({"wood": {"bark": "hairy"}}, "wood.bark"),
        ({"crown": {"habit": "caps"}}, "crown"),
        ({"tallest_m": 2}, "shortest_m must be less than tallest_m"),
    ],
)
def test_a_bad_plant_is_refused_by_name(change, message):
    genome = merge_tables(read_table(DATA_FOLDER / "plants" / "oak.toml"), change)
    with pytest.raises(UserError, match=message):
        to_record(genome, Plant, "oak.toml")


def test_a_picked_bush_is_the_same_bush_without_its_berries():
    picked = bake(sheet_keys.plant("picked-bush", GROUND_SCALE)).values()
    for bare, laden in zip(picked, individuals("berry-bush"), strict=True):
        assert bare.origin == laden.origin
        changed = (bare.to_rgba() != laden.to_rgba()).any(axis=-1)
        assert 0 < changed.mean() < 0.3
        assert bare.to_rgba()[..., 0].max() < 128 < laden.to_rgba()[..., 0].max()

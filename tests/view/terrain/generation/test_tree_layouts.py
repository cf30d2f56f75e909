"""The patterns in which trees stand, and the lines that paths and streams follow."""

from itertools import combinations
from typing import get_args

import numpy as np

from coven_rush.content.world.area_recipes import AreaLayout, TreePattern
from coven_rush.view.terrain.generation.tree_layouts import (
    RING_GAP_M,
    fixed_positions,
    tree_density,
)
from coven_rush.view.terrain.generation.winding_lines import winding_points

PLACES = np.stack(np.mgrid[-80:80:4, -80:80:4], axis=-1).reshape(-1, 2).astype(float)
EVEN = np.zeros(len(PLACES))


def test_no_two_patterns_are_alike():
    maps = [tree_density(AreaLayout(pattern), PLACES, EVEN) for pattern in get_args(TreePattern)]
    for one, other in combinations(maps, 2):
        assert np.abs(one - other).mean() > 0.1


def test_edge_only_leaves_the_middle_open():
    thick = tree_density(AreaLayout("edge-only"), PLACES, EVEN)
    away = np.hypot(*PLACES.T)
    assert thick[away < 45].max() < thick[away > 65].min() / 20


def test_rings_circle_the_runestone():
    rings = np.hypot(*fixed_positions(AreaLayout("rings")).T) / RING_GAP_M
    assert np.allclose(rings, np.round(rings))


def test_leaning_rows_are_planted_where_they_grow_thickest():
    layout = AreaLayout("rows", density=1.0, lean_deg=30)
    trees = fixed_positions(layout)
    assert tree_density(layout, trees, np.zeros(len(trees))).min() > 1.5
    assert not np.allclose(trees, fixed_positions(AreaLayout("rows")))


def test_a_winding_line_swerves_round_what_is_in_its_way():
    start, end, pond = np.zeros(2), np.array([100.0, 0.0]), np.array([[50.0, 1.0, 12.0]])
    points = winding_points(start, end, pond, 3.0, np.random.default_rng(0))
    assert np.allclose(points[[0, -1]], [start, end])
    assert np.hypot(*(points - pond[0, :2]).T).min() > 11

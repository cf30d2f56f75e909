import numpy as np
import pytest
from islands import island_for

from coven_rush.scenery.kinds import Storey, recipe_of
from coven_rush.scenery.woodland import CELL_M, CHUNK_M, Square, Woodland

ROUND_HOME = [Square(column, row) for column in range(-4, 4) for row in range(-4, 4)]


@pytest.fixture(scope="module")
def woodland():
    return Woodland(island_for(123))


def trees_in(woodland, squares):
    things = np.concatenate([woodland.grow(square).things for square in squares])
    is_tree = np.array([kind.storey is Storey.TREES for kind in woodland.kinds.standing])
    return things[is_tree[things["kind"]]]


def test_a_square_grows_the_same_whatever_was_grown_before(woodland):
    first = woodland.grow(Square(2, -3))
    woodland.grow(Square(0, 0))
    again = Woodland(woodland.island).grow(Square(2, -3))
    assert len(first.things) > 20
    assert np.array_equal(first.things, again.things)


def test_the_floor_follows_the_rules_borders(woodland):
    island, floors = woodland.island, woodland.kinds.floors
    seen = set()
    for square in ROUND_HOME:
        x, y = square.column * CHUNK_M + 3.5 * CELL_M, square.row * CHUNK_M + 9.5 * CELL_M
        floor = floors[woodland.grow(square).cells[9, 3, 0]]
        assert floor == recipe_of(island.areas[island.area_at(x, y)]).floor
        seen.add(floor)
    assert len(seen) > 3


def test_no_tree_stands_in_a_clearing_or_inside_the_ring(woodland):
    trees, island = trees_in(woodland, ROUND_HOME), woodland.island
    assert len(trees) > 300
    assert np.hypot(trees["x"], trees["y"]).min() > island.ring_radius
    for area in island.areas[1:]:
        clearings = [
            (area.stone, area.stone_clearing_radius),
            (area.clearing, area.clearing_radius),
        ]
        for middle, radius in clearings:
            assert np.hypot(trees["x"] - middle.x, trees["y"] - middle.y).min() > radius


def test_the_woods_stop_at_the_beach(woodland):
    trees = trees_in(woodland, [Square(column, 0) for column in range(16, 26)])
    inland = [woodland.island.inland(tree["x"], tree["y"]) for tree in trees]
    assert woodland.island.beach_width < min(inland) < 3 * woodland.island.beach_width

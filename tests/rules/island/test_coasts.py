"""Shaped coasts and two ley lines: how they are dealt, and how everyone gets about on them."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from msgspec.structs import force_setattr
from support.islands import island_for
from support.rules_scene import EAST, RulesScene, tuned
from support.tour_nights import quick_tour_game, tour_game

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.user_error import UserError
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.island.coast import Coast
from coven_rush.rules.island.coast_planning import plan_coast
from coven_rush.rules.island.geometry import (
    ORIGIN,
    Point,
    between,
    crossing,
    distance,
    distance_to_line,
)
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.creature import State
from coven_rush.storage.nights.stored_coast import StoredCoast
from coven_rush.storage.nights.stored_island import island_from, stored_island
from coven_rush.view.terrain.generation.shoreline import shore_of, shoreline_of


def cut_up(corners):
    """A waterline through these corners, in short steps."""
    edges = pairwise(Point(*corner) for corner in [*corners, corners[0]])
    return [between(start, end, step / 16) for start, end in edges for step in range(16)]


@cache
def island_with_inlet(width_m):
    """A square island, with an inlet from the north that ends 50 m south of the first stone."""
    scene = RulesScene()
    west, head = scene.stone.x + 30, scene.stone.y - 50
    inlet = [(west, 300), (west, head), (west + width_m, head), (west + width_m, 300)]
    line = cut_up([(-300, 300), *inlet, (450, 300), (450, -300), (-300, -300)])
    stored = stored_island(scene.game.island)
    # Most of its areas are now at sea, for which a file would be refused.
    force_setattr(stored, "coast", StoredCoast([(at.x, at.y) for at in line], []))
    return island_from(stored)


def scene_with_inlet(width_m):
    scene = RulesScene("coast.flight_m=70")
    scene.game.island = scene.game.pathfinder.island = island_with_inlet(width_m)
    return scene


def test_the_grid_gives_the_distance_from_the_waterline():
    corners = [(-200, -100), (0, -20), (150, -120), (180, 90), (-120, 140)]
    coast = Coast(cut_up(corners), [])
    for x, y, side in [(0, 40, 1), (-150, -50, 1), (0, -80, -1), (230, 0, -1), (-700, 30, -1)]:
        exact = min(distance_to_line(Point(x, y), *edge) for edge in pairwise(coast.waterline))
        assert coast.inland(x, y) == pytest.approx(side * exact, rel=0.05)


@pytest.mark.parametrize("name", tour_islands())
def test_all_that_matters_is_on_land_and_the_ley_line_is_untangled(name):
    game = quick_tour_game(name)
    island = game.island
    assert island.inland(0, 0) > game.tuning.home.meadow_radius_m
    for area in island.areas[1:]:
        assert island.inland(area.stone.x, area.stone.y) > 2 * area.stone_clearing_radius
        assert island.inland(area.clearing.x, area.clearing.y) > area.clearing_radius + 10
        assert all(island.is_dry_between(area.stone, bush) for bush in area.bushes)
    links = [ley_line.link_points(island, link) for link in range(island.lines, len(island.route))]
    assert not any(crossing(*one, *other) for one, other in combinations(links, 2))
    before_dawn = links[: game.tuning.dawn.last_wave - island.lines]
    assert all(island.is_dry_between(*link, -20) for link in before_dawn)
    assert all(island.inland(rock.centre.x, rock.centre.y) < 0 for rock in island.coast.rocks)


def test_the_skerries_are_long_and_their_stones_stand_by_the_sea():
    island = quick_tour_game("the-skerries").island
    assert max(distance(area.stone, island.areas[0].stone) for area in island.areas) > 1200
    assert np.median([island.inland(area.stone.x, area.stone.y) for area in island.areas]) < 50


def test_the_drawn_shore_is_the_rules_coast_with_its_share_of_cliffs():
    island = quick_tour_game("the-skerries").island
    shoreline = shoreline_of(island)
    x, y = np.random.default_rng(1).uniform(-2000, 2000, (2, 200))
    assert shoreline.inland_at(x, y) == pytest.approx(list(map(island.inland, x, y)))
    x, y = np.array([(at.x, at.y) for at in island.coast.waterline]).T
    cliffs = (shoreline.cliff_at(x, y) > 0.15).mean()
    assert cliffs == pytest.approx(shore_of(island).cliff_share, abs=0.06)
    assert shoreline.on_rock_at(x, y).max() < 0


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("coast.shaped=true", "at most 64"), ('coast.shore="shingel"', "shingle")],
)
def test_knobs_that_cannot_make_a_coast_are_refused(setting, cause):
    with pytest.raises(UserError, match=cause):
        island_for(1, setting)


def test_no_coast_is_dealt_that_is_too_long_for_a_save():
    tuning = tuned("classic", "coast.stretch=5", "coast.home_offset_share=0.7").coast
    with pytest.raises(UserError, match="too long"):
        plan_coast(random_stream(1, "coast"), tuning, radius=1200.0, home_radius=90.0)


@pytest.mark.parametrize("state", [State.ENRAGED, State.LEASHED])
def test_a_walker_goes_round_an_inlet(state):
    scene = scene_with_inlet(40)
    walker = scene.add("hare", state=state, at=(85, 0))
    if state is State.ENRAGED:
        walker.siege = scene.land_wave()
        scene.put_witch(-200, 0, aloft=True)

    def has_come():
        assert scene.game.island.inland(walker.x, walker.y) > 0
        return walker.distance_to(scene.stone.x, scene.stone.y) < 20

    scene.until(has_come, within=40)


def test_a_way_that_clips_the_tip_of_an_inlet_is_followed_to_its_end():
    island = tour_game("the-skerries", 9018).island
    shore = Point(-984.125, 138.625)
    assert island.dry_way(shore, ORIGIN)[-1] == ORIGIN
    _, north = island.next_waypoint(shore.x, shore.y - 3, 0.0, 0.0)
    assert north < shore.y - 3


def test_she_flies_over_an_inlet_that_she_cannot_cross_on_the_ground():
    scene = scene_with_inlet(80)
    scene.wait(4, move=EAST)
    assert scene.witch.x < scene.stone.x + 31
    scene.tap(Button.RISE)
    scene.until(lambda: scene.witch.x > scene.stone.x + 120, within=4, move=EAST)


def test_landing_over_the_sea_she_glides_ashore():
    scene = scene_with_inlet(200)
    scene.put_witch(90, 100, aloft=True)
    witch = scene.witch
    scene.tap(Button.RISE)

    def has_landed():
        assert witch.distance_to(witch.previous_x, witch.previous_y) < 1
        return witch.on_ground

    scene.until(has_landed, within=3)
    assert scene.game.island.inland(witch.x, witch.y) > -0.1


def test_two_lines_leave_home_and_take_turns_on_their_own_sides():
    island = quick_tour_game("crowstone-tor").island
    links = [ley_line.link_points(island, link) for link in range(len(island.route))]
    assert links[0][0] == links[1][0] == island.departure[0]
    assert [link[-1] for link in links] == [island.areas[area].stone for area in island.route]
    assert all(later[0] == earlier[-1] for earlier, later in zip(links, links[2:], strict=False))
    one, other = (np.mean([link[-1].x for link in links[line::2]]) for line in (0, 1))
    assert one * other < -(150**2)
    assert ley_line.point_along(island, 1.0) == links[0][-1]


def test_after_the_first_wave_the_pulse_sets_out_from_home_again():
    game = quick_tour_game("crowstone-tor")
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    game.countdown_gone = 1
    assert distance(ley_line.pulse_position(game), game.island.departure[0]) < 1

from math import hypot

from pytest import approx

from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.foes import foes
from coven_rush.rules.state.creature import State


def travels_at(scene, creature, metres):
    creature.put_at(scene.witch.x + metres, scene.witch.y)
    scene.wait(0.2)
    return creature.travelling


def test_it_joins_the_posse_within_sixty_metres_and_leaves_only_well_beyond(scene):
    snail = scene.add("snail", state=State.LEASHED)
    travelling = [travels_at(scene, snail, metres) for metres in (82, 88, 64, 58)]
    assert travelling == [False, True, True, False]


def test_it_leaves_the_posse_when_she_rises_unless_it_is_parked(scene):
    stacked, parked = (scene.add("wolf", state=State.LEASHED) for _ in range(2))
    scene_setup.place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y)
    scene.put_witch(0, 0, aloft=True)
    scene.wait(0.2)
    assert (stacked.travelling, parked.travelling) == (True, False)


def test_it_stays_in_the_posse_for_four_seconds_after_a_fight(scene):
    wolf = scene.add("wolf", state=State.LEASHED)
    wolf.hurt_at = scene.game.steps
    scene.look_away()
    assert scene.until(lambda: wolf.travelling, within=5) == approx(4, abs=0.25)


def test_a_traveller_notices_nothing_and_nothing_notices_it(scene):
    scene.put_witch(0, 0, aloft=True)
    wolf, fox = scene.add("wolf", state=State.LEASHED), scene.add("fox", at=(15, 0))
    scene.wait(3)
    assert not foes(wolf, fox)
    assert not scene.emitted("wind_up")


def test_a_traveller_keeps_to_the_borders_at_more_than_its_pace_and_arrives(scene):
    island, hare = scene.game.island, scene.add("hare", state=State.LEASHED)
    end = island.areas[island.route[25]]
    scene.put_witch(end.stone.x - scene.stone.x, end.stone.y - scene.stone.y)
    middles = [area.centre for area in island.areas if area.id not in (scene.area.id, end.id)]
    scene.wait(2)
    assert hypot(hare.velocity_x, hare.velocity_y) == approx(12 * 1.4)
    assert hare.way
    while hare.travelling:
        scene.wait(0.25)
        assert min(hare.distance_to(middle.x, middle.y) for middle in middles) > 48
        assert scene.game.seconds < 120
    scene.until(lambda: hare.gap_to(scene.witch) < 8, within=10)


def test_it_plans_again_only_when_its_anchor_has_moved_far(scene):
    hare = scene.add("hare", state=State.LEASHED)
    scene.put_witch(500, 0)
    scene.wait(1)
    end = hare.way[-1]
    scene.put_witch(500, 40)
    scene.wait(1)
    assert hare.way[-1] is end
    scene.put_witch(500, 300)
    scene.wait(1)
    assert hare.way[-1].y == approx(scene.witch.y)

from math import hypot

from pytest import approx

from coven_rush.rules import scene_setup, view_rows
from coven_rush.rules.creatures.foes import foes
from coven_rush.rules.state.creature import State


def travels_at(glade, creature, metres):
    creature.put_at(glade.witch.x + metres, glade.witch.y)
    glade.wait(0.2)
    return creature.travelling


def test_it_joins_the_posse_within_sixty_metres_and_leaves_only_well_beyond(glade):
    snail = glade.add("snail", state=State.LEASHED)
    travelling = [travels_at(glade, snail, metres) for metres in (82, 88, 64, 58)]
    assert travelling == [False, True, True, False]


def test_it_leaves_the_posse_when_she_rises_unless_it_is_parked(glade):
    stacked, parked = (glade.add("wolf", state=State.LEASHED) for _ in range(2))
    scene_setup.place_sigil(glade.game, glade.witch, glade.witch.x, glade.witch.y)
    glade.put_witch(0, 0, aloft=True)
    glade.wait(0.2)
    assert (stacked.travelling, parked.travelling) == (True, False)


def test_it_stays_in_the_posse_for_four_seconds_after_a_fight(glade):
    wolf = glade.add("wolf", state=State.LEASHED)
    wolf.hurt_at = glade.game.steps
    glade.look_away()
    assert glade.until(lambda: wolf.travelling, within=5) == approx(4, abs=0.25)


def test_a_traveller_notices_nothing_and_nothing_notices_it(glade):
    glade.put_witch(0, 0, aloft=True)
    wolf, fox = glade.add("wolf", state=State.LEASHED), glade.add("fox", at=(15, 0))
    glade.wait(3)
    assert not foes(wolf, fox)
    assert not glade.told("wind_up")


def test_a_traveller_keeps_to_the_borders_at_more_than_its_pace_and_arrives(glade):
    island, hare = glade.game.island, glade.add("hare", state=State.LEASHED)
    end = island.areas[island.route[25]]
    glade.put_witch(end.stone.x - glade.stone.x, end.stone.y - glade.stone.y)
    middles = [area.centre for area in island.areas if area.id not in (glade.area.id, end.id)]
    glade.wait(2)
    assert hypot(hare.velocity_x, hare.velocity_y) == approx(12 * 1.4)
    assert (
        len(view_rows.travellers_ways(glade.game)) == len(hare.way) * len(view_rows.WAY_COLUMNS) > 0
    )
    while hare.travelling:
        glade.wait(0.25)
        assert min(hare.distance_to(middle.x, middle.y) for middle in middles) > 48
        assert glade.game.seconds < 120
    glade.until(lambda: hare.gap_to(glade.witch) < 8, within=10)


def test_it_plans_again_only_when_its_anchor_has_moved_far(glade):
    hare = glade.add("hare", state=State.LEASHED)
    glade.put_witch(500, 0)
    glade.wait(1)
    end = hare.way[-1]
    glade.put_witch(500, 40)
    glade.wait(1)
    assert hare.way[-1] is end
    glade.put_witch(500, 300)
    glade.wait(1)
    assert hare.way[-1].y == approx(glade.witch.y)

import pytest
from support.rules_scene import Glade

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def by_bush(glade, index=0, east=0.0):
    """Stands her beside one of the area's bushes, and gives that place."""
    bush = glade.area.bushes[index]
    place = (bush.x - glade.stone.x + east, bush.y - glade.stone.y)
    glade.put_witch(*place)
    return place


def test_one_berry_heals_and_leaves_the_bush_bare(glade):
    wolf = glade.add("wolf", Level.ADULT, State.LEASHED, at=by_bush(glade))
    wolf.health = 1.0
    glade.wait(0.3)
    assert (wolf.health, len(glade.told("berry_eaten"))) == (120, 1)
    assert [(picking.area, picking.bush) for picking in glade.game.pickings] == [(glade.area.id, 0)]


def test_every_four_berries_raise_it_a_level_up_to_adult():
    glade = Glade("roaming.berries.regrow_s=1")
    wolf = glade.add("wolf", Level.BABY, State.LEASHED, at=by_bush(glade))
    for level, berries in [(Level.YOUNG, 4), (Level.ADULT, 8)]:
        glade.until(lambda level=level: wolf.level is level, within=15)
        assert len(glade.told("berry_eaten")) == berries
    glade.wait(5)
    assert (len(glade.told("berry_eaten")), len(glade.told("level_up"))) == (8, 2)
    assert (wolf.health, wolf.radius) == (120, wolf.breed.radius)


@pytest.mark.parametrize("state", [State.WILD, State.HAPPY])
def test_only_the_leashed_eat(glade, state):
    glade.add("wolf", Level.BABY, state, at=by_bush(glade))
    glade.wait(1)
    assert not glade.told("berry_eaten")


def test_it_goes_a_little_out_of_its_way_for_a_bush(glade):
    wolf = glade.add("wolf", state=State.LEASHED, at=by_bush(glade, east=17))
    glade.until(lambda: (glade.area.id, 0) in bare(glade), within=4)
    glade.until(lambda: wolf.gap_to(glade.witch) < 8, within=8)


def test_a_bush_regrows_for_one_that_is_parked_by_it_while_she_is_away():
    glade = Glade("roaming.berries.regrow_s=10")
    glade.add("wolf", state=State.LEASHED, at=by_bush(glade))
    scene_setup.place_sigil(glade.game, glade.witch, glade.witch.x, glade.witch.y)
    glade.look_away()
    glade.wait(15)
    bush = glade.area.bushes[0]
    first, second = [meal.time for meal in glade.told("berry_eaten") if meal.x == bush.x]
    assert second - first >= 10


def bare(glade):
    return [(picking.area, picking.bush) for picking in glade.game.pickings]

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def by_bush(scene, index=0, east=0.0):
    """Stands her beside one of the area's bushes, and gives that place."""
    bush = scene.area.bushes[index]
    place = (bush.x - scene.stone.x + east, bush.y - scene.stone.y)
    scene.put_witch(*place)
    return place


def test_one_berry_heals_and_leaves_the_bush_bare(scene):
    wolf = scene.add("wolf", Level.ADULT, State.LEASHED, at=by_bush(scene))
    wolf.health = 1.0
    scene.wait(0.3)
    assert (wolf.health, len(scene.emitted("berry_eaten"))) == (120, 1)
    assert [(picking.area, picking.bush) for picking in scene.game.pickings] == [(scene.area.id, 0)]


def test_every_four_berries_raise_it_a_level_up_to_adult():
    scene = RulesScene("roaming.berries.regrow_s=1")
    wolf = scene.add("wolf", Level.BABY, State.LEASHED, at=by_bush(scene))
    for level, berries in [(Level.YOUNG, 4), (Level.ADULT, 8)]:
        scene.until(lambda level=level: wolf.level is level, within=15)
        assert len(scene.emitted("berry_eaten")) == berries
    scene.wait(5)
    assert (len(scene.emitted("berry_eaten")), len(scene.emitted("level_up"))) == (8, 2)
    assert (wolf.health, wolf.radius) == (120, wolf.breed.radius)


@pytest.mark.parametrize("state", [State.WILD, State.HAPPY])
def test_only_the_leashed_eat(scene, state):
    scene.add("wolf", Level.BABY, state, at=by_bush(scene))
    scene.wait(1)
    assert not scene.emitted("berry_eaten")


def test_it_goes_a_little_out_of_its_way_for_a_bush(scene):
    wolf = scene.add("wolf", state=State.LEASHED, at=by_bush(scene, east=17))
    scene.until(lambda: (scene.area.id, 0) in bare(scene), within=4)
    scene.until(lambda: wolf.gap_to(scene.witch) < 8, within=8)


def test_it_does_not_make_for_a_bush_that_a_legend_is_on(scene):
    wolf = scene.add("wolf", state=State.LEASHED, at=by_bush(scene, east=17))
    bush = scene.area.bushes[0]
    scene.add_legend().creature.put_at(bush.x, bush.y)
    scene.wait(4)
    assert (wolf.goal_x, wolf.goal_y) != (bush.x, bush.y)


def test_a_bush_regrows_for_one_that_is_parked_by_it_while_she_is_away():
    scene = RulesScene("roaming.berries.regrow_s=10")
    scene.add("wolf", state=State.LEASHED, at=by_bush(scene))
    scene_setup.place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y)
    scene.look_away()
    scene.wait(15)
    bush = scene.area.bushes[0]
    first, second = [meal.time for meal in scene.emitted("berry_eaten") if meal.x == bush.x]
    assert second - first >= 10


def bare(scene):
    return [(picking.area, picking.bush) for picking in scene.game.pickings]

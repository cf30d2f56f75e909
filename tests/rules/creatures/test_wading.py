import pytest
from support.flooded_scene import flooded
from support.rules_scene import RulesScene

from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.siege_sides import SiegeSides
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.tools.sanity_checks import SanityChecker


def metres_run(scene, species):
    runner = scene.add(species, Level.BABY, State.HAPPY, at=(20, 0))
    set_off(scene.game, runner, Activity.HASTEN, Point(runner.x + 70, runner.y))
    scene.wait(0.5)
    start = runner.x
    scene.wait(0.5)
    return runner.x - start


@pytest.mark.parametrize(("species", "factor"), [("otter", 1.4), ("owl", 1), ("fox", 0.55)])
def test_a_lake_changes_a_run_by_trait(species, factor):
    on_land = metres_run(RulesScene(), species)
    assert metres_run(flooded(), species) == pytest.approx(on_land * factor, rel=0.01)


def test_a_wader_is_late_to_a_fight_and_a_swimmer_is_early():
    def seconds_to_arrive(scene, species):
        scene.land_wave()
        foe = scene.add(species, state=State.ENRAGED, at=(50, 0))
        scene.put_witch(0, 0, aloft=True)
        return scene.until(lambda: foe.attacking, within=20)

    assert seconds_to_arrive(flooded(), "boar") > 1.4 * seconds_to_arrive(RulesScene(), "boar")
    assert seconds_to_arrive(flooded(), "otter") < 0.85 * seconds_to_arrive(RulesScene(), "otter")


def test_the_witch_flies_over_water_as_over_land():
    wet, dry = flooded(), RulesScene()
    for scene in (wet, dry):
        scene.wait(0.5, move=(100, 0))
    assert wet.witch.x == dry.witch.x > dry.stone.x + 1


def test_a_lunge_is_as_quick_in_water_as_its_mark_says():
    def lunge_speed(scene):
        boar = scene.add("boar", at=(12, 0))
        scene.until(lambda: boar.activity is Activity.LUNGE, within=8)
        scene.wait(0.1)
        return abs(complex(boar.velocity_x, boar.velocity_y))

    assert lunge_speed(flooded()) == pytest.approx(lunge_speed(RulesScene()))


def test_the_slowest_wader_is_not_stuck():
    scene, checker = flooded("lakes.wader_share=0.3"), SanityChecker()
    snail = scene.add("snail", Level.BABY, State.HAPPY, at=(90, 0))
    for _ in range(8):
        scene.wait(5)
        assert checker.check(scene.game) == []
    assert snail.distance_to(scene.stone.x, scene.stone.y) < 30


def test_the_forecast_knows_who_will_wade_to_the_siege():
    def arrivals(scene):
        return SiegeSides(scene.game, scene.area, 1, 0.0).gatecrashers

    setting = "waves.gatecrashers_per_wave=1"
    (dry,), (wet,) = arrivals(RulesScene(setting)), arrivals(flooded(setting))
    delay_s = RulesScene().game.tuning.waves.gatecrasher_delay_s
    factor = 1.4 if dry.breed.swimmer else 0.55
    assert wet.arrives_s - delay_s == pytest.approx((dry.arrives_s - delay_s) / factor)

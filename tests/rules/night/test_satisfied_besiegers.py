import pytest
from support.rules_scene import RulesScene

from coven_rush.rules.clock import steps_in
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.creature import Activity, State


def failing_siege(pace, size):
    scene = RulesScene("waves.interval_s=3600", "waves.gatecrashers_per_wave=0", pace=pace)
    system = scene.land_wave()
    scene.look_away()
    batter(scene.game, system, system.health - 1)
    mob = [scene.add("badger", state=State.ENRAGED, at=(12, 2 * rank)) for rank in range(size)]
    for badger in mob:
        badger.siege = system
    return scene, system, mob


@pytest.mark.parametrize(
    ("pace", "size", "moving_on"), [("rush", 8, 2), ("rush", 1, 0), ("classic", 8, 8)]
)
def test_a_ruin_satisfies_most_of_its_besiegers_on_rush_and_none_on_classic(pace, size, moving_on):
    scene, system, mob = failing_siege(pace, size)
    scene.until(lambda: not system.standing, within=15)
    scene.wait(5)
    marching = [badger for badger in mob if badger.about]
    assert len(marching) == moving_on
    assert all(badger.siege in scene.game.speakers for badger in marching)


def test_a_ruin_sends_home_neither_the_entranced_nor_those_of_another_siege():
    scene, system, (dancer, passer_by, striker) = failing_siege("rush", 3)
    dancer.activity, dancer.until = Activity.ENTRANCED, scene.game.steps + steps_in(60)
    passer_by.siege = scene.game.speakers[0]
    scene.until(lambda: not system.standing, within=15)
    assert (dancer.about, passer_by.about, striker.about) == (True, True, False)

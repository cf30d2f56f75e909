import pytest
from support.rules_scene import RulesScene

from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.soundsystem import GatecrashKind

SIZE = ("waves.gatecrashers_per_wave=1", "waves.gatecrasher_head_start=0")


def foreseen(wave, *settings, pace="rush"):
    game = RulesScene(*SIZE, *settings, pace=pace).game
    return game, foresee_gatecrashers(game, wave, [game.island.route[wave - 1]])


def only(kind):
    return f'waves.gatecrasher_kinds=["{kind}"]'


def young_of(game, band):
    return game.breed(game.island.areas[band.origin].species, Level.YOUNG)


def test_on_rush_four_waves_running_bring_four_kinds_and_on_classic_one():
    for pace, kinds in [("rush", 4), ("classic", 1)]:
        assert len({foreseen(wave, pace=pace)[1][0].kind for wave in range(4, 8)}) == kinds


def test_a_swarm_is_many_light_young_ones_and_heavies_are_a_few_strong_adults():
    game, (swarm,) = foreseen(8, only("swarm"))
    _, (heavies,) = foreseen(8, only("heavies"))
    assert set(swarm.levels) == {Level.YOUNG} and set(heavies.levels) == {Level.ADULT}
    assert len(swarm.levels) > 8 > len(heavies.levels)
    assert young_of(game, swarm).strength < young_of(game, heavies).strength


def test_shooters_come_behind_their_wall_from_the_same_side():
    game, (wall, shooters) = foreseen(8, only("wall"))
    assert (wall.kind, shooters.kind) == (GatecrashKind.WALL, GatecrashKind.SHOOTERS)
    assert wall.gate == shooters.gate and young_of(game, shooters).weapon.move.ranged


def test_a_raid_besieges_an_older_stone():
    scene = RulesScene(*SIZE, only("raid"), "headliners.waves=[]", pace="rush")
    scene.look_away()
    for _ in range(7):
        scene.game.gatecrashes = []
        scene.land_wave()
    scene.until(lambda: scene.emitted("gatecrashers"), within=20)
    raiders = [one for one in scene.game.creatures if one.state is State.ENRAGED]
    assert {raider.siege for raider in raiders} == {scene.game.soundsystems[2]}
    assert scene.emitted("gatecrashers")[0].detail == "raid"


@pytest.mark.parametrize(("wave", "count"), [(9, 9), (10, 0), (11, 4), (12, 4), (13, 13)])
def test_a_headliner_comes_alone_and_a_breather_follows(wave, count):
    breather = ("headliners.breather_share=0.4", "headliners.breather_waves=2")
    _, bands = foreseen(wave, only("mixed"), *breather)
    assert sum(len(band.levels) for band in bands) == count


@pytest.mark.parametrize(("kind", "barges"), [("swarm", True), ("raid", True), ("heavies", False)])
def test_swarms_and_raids_barge_in(kind, barges):
    scene = RulesScene(*SIZE, only(kind), "waves.gatecrasher_head_start=4", pace="rush")
    scene.look_away()
    scene.land_wave()
    scene.until(lambda: scene.emitted("gatecrashers"), within=20)
    band = [one for one in scene.game.creatures if one.state is State.ENRAGED]
    assert {one.barging for one in band} == {barges}


@pytest.mark.parametrize("barging", [True, False])
def test_one_that_barges_passes_a_guard_by_and_turns_on_it_after_its_first_blow(barging):
    scene = RulesScene("waves.gatecrashers_per_wave=0", pace="rush")
    scene.look_away()
    scene.land_wave()
    guard = scene.add("snail", Level.ADULT, State.HAPPY, at=(20, 0))
    crasher = scene.add("wolf", Level.ADULT, State.ENRAGED, at=(35, 0))
    crasher.barging = barging
    scene.until(lambda: crasher.target is guard, within=20)
    assert bool(scene.emitted("soundsystem_hit")) is barging

from collections import Counter

import pytest
from pytest import approx
from support.rules_scene import RulesScene, island, tuned

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.game_setup import empty_game, new_game
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step


@pytest.mark.parametrize("witches", [1, 2, 3, 4])
def test_a_wave_takes_one_area_of_the_route_for_each_witch(witches):
    scene = RulesScene(witches=witches)
    scene.land_wave()
    scene.land_wave()
    game = scene.game
    assert [system.area for system in game.soundsystems] == game.island.route[: 2 * witches]
    assert {system.health for system in game.soundsystems} == {4000}
    assert sum(speaker.health for speaker in game.speakers) == approx(8000)


def test_waves_go_on_after_dawn_until_the_route_runs_out():
    scene = RulesScene("waves.interval_s=0.05", witches=3)
    scene_setup.finish_boot(scene.game)
    scene.wait(6)
    route = scene.game.island.route
    assert [event.area for event in scene.emitted("wave")] == route
    assert scene.game.waves == -(-len(route) // 3)
    assert ley_line.pulse_position(scene.game) == scene.game.island.areas[route[-1]].stone


def test_a_wave_enrages_the_grown_delights_the_babies_and_lets_the_legend_sleep(scene):
    scene.put_witch(0, 0, aloft=True)
    young, adult = scene.add("wolf", at=(25, 0)), scene.add("wolf", Level.ADULT, at=(0, 25))
    baby, dazed = scene.add("wolf", Level.BABY, at=(-30, 0)), scene.add("wolf", dazed=True)
    friend = scene.add("wolf", state=State.HAPPY, at=(0, -20))
    legend = scene.add("wolf", Level.LEGEND, at=(30, 30))
    system = scene.land_wave()
    assert (young.state, adult.state) == (State.ENRAGED, State.ENRAGED)
    assert (baby.state, friend.state) == (State.HAPPY, State.HAPPY)
    assert dazed.leaving
    scene.until(lambda: baby.activity is Activity.DANCE and system.health < 4000, within=8)
    assert (legend.state, legend.activity) == (State.WILD, Activity.ASLEEP)


def test_besiegers_of_a_ruin_march_on_the_nearest_that_stands_and_its_babies_run_off():
    scene = RulesScene("soundsystems.health=5")
    scene.look_away()
    wolf, baby = scene.add("wolf"), scene.add("wolf", Level.BABY, at=(-8, 0))
    ruin = scene.land_wave()
    scene.until(lambda: not ruin.standing, within=5)
    assert baby.leaving
    nearest = min(scene.game.speakers, key=wolf.gap_to)
    scene.until(lambda: nearest.health < nearest.full_health, within=60)
    assert ruin.health == 0


def test_a_loss_shortens_the_running_countdown_alone():
    scene = RulesScene(pace="rush")
    system = scene.land_wave()
    scene.wait(10)
    batter(scene.game, system, 4000)
    assert scene.until(lambda: scene.game.waves == 2, within=60) == 60 - 10 - 12
    assert scene.until(lambda: scene.game.waves == 3, within=61) == 60


def test_a_loss_late_in_a_countdown_brings_the_wave_at_once_and_owes_nothing():
    scene = RulesScene("waves.interval_s=20")
    batter(scene.game, scene.land_wave(), 4000)
    scene.step()
    assert scene.game.waves == 2
    assert scene.until(lambda: scene.game.waves == 3, within=21) == 20


def test_home_is_lost_once_with_its_last_speaker(scene):
    scene.land_wave()
    for speaker in scene.game.speakers:
        assert not scene.emitted("soundsystem_lost")
        batter(scene.game, speaker, 8000)
        scene.step()
    assert len(scene.emitted("speaker_lost")) == 12
    assert [event.area for event in scene.emitted("soundsystem_lost")] == [0]


def test_a_siege_takes_as_long_unwatched_as_watched():
    def siege_seconds(watched):
        scene = RulesScene("soundsystems.health=900")
        scene.put_witch(0, 0, aloft=True) if watched else scene.look_away()
        for rank in range(5):
            scene.add(["boar", "owl"][rank % 2], Level.ADULT, at=(25, 5 * rank))
            scene.add("hare", Level(rank % 3), State.HAPPY, at=(-10, 4 * rank))
        system = scene.land_wave()
        return scene.until(lambda: not system.standing, within=90)

    assert siege_seconds(watched=False) == approx(siege_seconds(watched=True), rel=0.1)


def test_every_area_but_home_starts_with_a_baby_its_guard_and_a_sleeping_legend():
    game = new_game(2, tuned(), current_content())
    census = Counter((creature.area, creature.level) for creature in game.creatures)
    levels = (Level.BABY, Level.YOUNG, Level.LEGEND)
    assert census == {(area, level): 1 for area in game.island.route for level in levels}
    for creature in game.creatures:
        area = game.island.areas[creature.area]
        assert game.species[creature.breed.species] == area.species
        if creature.level is Level.LEGEND:
            assert (creature.x, creature.y) == (area.clearing.x, area.clearing.y)
        else:
            assert creature.distance_to(area.stone.x, area.stone.y) <= 20


def test_every_wild_area_gains_one_creature_in_two_waves():
    scene = RulesScene("growth.creatures_per_wave=0.5")
    scene.land_wave()
    scene.land_wave()
    game = scene.game
    born = Counter(creature.area for creature in game.creatures)
    assert {born[area] for area in game.island.route[2:]} == {1}
    assert born[scene.area.id] == 0
    levels = Counter(creature.level for creature in game.creatures)
    assert set(levels) == {Level.BABY, Level.YOUNG, Level.ADULT}
    assert min(levels.values()) > len(game.creatures) / 5


def test_a_creature_born_where_she_is_looking_walks_in_from_out_of_sight():
    scene = RulesScene("growth.creatures_per_wave=1")
    area = scene.game.island.areas[scene.game.island.route[3]]
    scene_setup.put_witch(scene.game, scene.witch, area.stone.x, area.stone.y, aloft=True)
    scene.land_wave()
    assert min(scene.witch.gap_to(creature) for creature in scene.game.creatures) > 100
    newborn = next(creature for creature in scene.game.creatures if creature.area == area.id)
    scene.until(lambda: scene.witch.gap_to(newborn) < 20, within=25)


def test_hurry_runs_the_boot_and_the_countdown_twenty_times_as_fast(scene):
    seconds = scene.until(lambda: scene.game.waves == 1, within=31, hold=Button.HURRY)
    assert seconds == approx(603 / 20, abs=0.05)


def test_hurry_takes_every_witch():
    game = RulesScene(witches=2).game
    step(game, [Intent(buttons=Button.HURRY), Intent()])
    assert game.boot_gone == 1


@pytest.mark.parametrize("threat", ["enraged", "gatecrashers on their way"])
def test_hurry_does_nothing_under_threat(threat):
    scene = RulesScene(f"waves.gatecrashers_per_wave={int(threat != 'enraged')}")
    scene.look_away()
    if threat == "enraged":
        scene.add("wolf")
    scene.land_wave()
    scene.wait(1, hold=Button.HURRY)
    assert ley_line.seconds_to_wave(scene.game) == approx(299)


@pytest.mark.parametrize(("wave", "count"), [(1, 0), (2, 0), (3, 1), (5, 2), (30, 12)])
def test_later_waves_draw_more_gatecrashers_shared_among_their_areas(wave, count):
    game = RulesScene("waves.gatecrashers_per_wave=0.4", witches=3).game
    bands = foresee_gatecrashers(game, wave, next_areas(game))
    assert sum(len(band.levels) for band in bands) == count


def test_the_gatecrashers_foreseen_are_those_who_come_twenty_seconds_later():
    scene = RulesScene("waves.gatecrashers_per_wave=4")
    game = scene.game
    scene.put_witch(0, 0, aloft=True)
    (band,) = foresee_gatecrashers(game, 1, next_areas(game))
    system = scene.land_wave()
    assert scene.until(lambda: game.creatures, within=21) == 20
    assert band.origin in scene.area.neighbours
    species = game.island.areas[band.origin].species
    assert [one.breed for one in game.creatures] == [game.breed(species, at) for at in band.levels]
    assert all(one.state is State.ENRAGED for one in game.creatures)
    assert all(scene.witch.gap_to(one) > 100 for one in game.creatures)
    scene.until(lambda: system.health < 4000, within=60)


@pytest.mark.parametrize(("pace", "first"), [("classic", 3), ("rush", 1)])
def test_gatecrashers_come_from_wave_three_on_classic_and_at_once_on_rush(pace, first):
    game = empty_game(island(), tuned(pace), current_content())
    drawn = [foresee_gatecrashers(game, wave, island().route[:1]) for wave in (1, 2, 3)]
    assert [bool(bands) for bands in drawn] == [wave >= first for wave in (1, 2, 3)]


def test_the_tuning_says_at_which_levels_creatures_are_born():
    scene = RulesScene("growth.creatures_per_wave=1", 'growth.newborn_levels=["adult"]')
    scene.land_wave()
    assert {creature.level for creature in scene.game.creatures} == {Level.ADULT}

import pytest
from support.islands import island_for
from support.rules_scene import SEED, RulesScene

from coven_rush.content.tour.night_choice import NightChoice, TourNight
from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.population import populate
from coven_rush.rules.creatures.wild_foraging import level_with, meals_between
from coven_rush.rules.intent import Button
from coven_rush.rules.night.siege_sides import SiegeSides, enlist_natives
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.session.night_spec import NightSpec

HUNGRY = ("roaming.berries.wild_per_wave=7", "waves.interval_s=10")


def booted(*settings):
    scene = RulesScene(*settings)
    scene_setup.finish_boot(scene.game)
    return scene


def test_the_wild_grow_alike_watched_and_unwatched():
    def meals(watched):
        scene = booted(*HUNGRY)
        baby = scene.add("wolf", Level.BABY)
        scene.put_witch(0, 0, aloft=True) if watched else scene.look_away()
        scene.wait(9.9)
        assert (baby in scene.game.awake, baby.level > Level.BABY) == (watched, True)
        return [(one.kind, one.time) for one in scene.events if one.kind.value.startswith("wild_")]

    assert meals(watched=True) == meals(watched=False)


def test_a_wild_one_walks_to_a_bush_and_takes_its_berry():
    scene = booted("roaming.berries.wild_per_wave=2", "waves.interval_s=20")
    scene.game.island = island_for(SEED, "island.bushes_per_area=8", "island.stone_bush_share=0.5")
    area = scene.game.island.areas[scene.game.island.route[0]]
    scene.stone = area.stone
    scene.put_witch(0, 0, aloft=True)
    baby = scene.add("wolf", Level.BABY)
    scene.until(lambda: baby.berries == 1, within=19)
    (picking,) = scene.game.pickings
    bush = area.bushes[picking.bush]
    assert baby.distance_to(bush.x, bush.y) < 6
    assert baby.y < bush.y


def test_one_that_is_fighting_her_grows_when_the_fight_is_over():
    scene = booted(*HUNGRY, "hits.count=20", "roaming.berries.to_level=1")
    wolf = scene.add("wolf")
    scene.until(lambda: wolf.berries > 0, within=5)
    assert (wolf.target, wolf.level) == (scene.witch, Level.YOUNG)
    scene.put_witch(0, 0, aloft=True)
    scene.until(lambda: wolf.level is Level.ADULT, within=5)


@pytest.mark.parametrize("state", [State.HAPPY, State.ENRAGED])
def test_only_the_wild_are_fed(state):
    scene = booted(*HUNGRY)
    creature = scene.add("wolf", state=state)
    scene.look_away()
    scene.wait(4)
    assert (creature.berries, creature.level) == (0, Level.YOUNG)


@pytest.mark.parametrize("haste", ["none", "hurry", "loss"])
def test_the_forecast_counts_the_meals_before_each_wave(haste):
    rates = ("roaming.berries.wild_per_wave=3", "growth.creatures_per_wave=1")
    scene = booted(*rates, "waves.interval_s=1", "waves.loss_penalty_s=0.6")
    game = scene.game
    populate(game)
    scene.put_witch(-scene.stone.x, -scene.stone.y, aloft=True)
    area = game.island.areas[game.island.route[2]]
    sides = SiegeSides(game, area, 3, 0.0)
    enlist_natives(game, [sides])
    if haste == "loss":
        batter(game, game.speakers[0], 1e6)
    scene.until(lambda: game.waves == 3, within=4, hold=Button.HURRY if haste == "hurry" else 0)
    natives = [one for one in game.creatures if one.area == area.id and one.level < Level.LEGEND]
    foreseen = sorted(fighter.breed.level for fighter in sides.locals + sides.guards)
    assert sorted(native.level for native in natives) == foreseen
    assert len(natives) == 4
    assert natives[0].level > Level.BABY


def test_amberwood_has_few_adults_by_wave_two_and_many_by_its_last():
    game = NightSpec.of(NightChoice(1, TourNight("amberwood"))).new_game()
    natives = [one for one in game.creatures if one.area and one.level < Level.LEGEND]

    def adult_share(wave):
        meals = [meals_between(game, area, 0.0, wave) for area in game.island.areas]
        levels = [level_with(game, one.level, meals[one.area]) for one in natives]
        return levels.count(Level.ADULT) / len(levels)

    assert adult_share(2.0) < 0.25 < 0.75 < adult_share(game.tuning.dawn.last_wave)

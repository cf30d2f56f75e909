import pytest
from pytest import approx
from support.rules_scene import EAST, RulesScene

from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.ley_line import pulse_links
from coven_rush.rules.maths import length
from coven_rush.rules.night.endings import afterparty_fraction, stars_in_reach
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Outcome


def night_until_dawn(standing, speakers=12):
    scene = RulesScene("waves.interval_s=1", "waves.loss_penalty_s=0")
    for _ in range(30):
        scene.land_wave()
    for system in scene.game.soundsystems[standing:] + scene.game.speakers[speakers:]:
        batter(scene.game, system, 8000)
    assert scene.until(lambda: scene.emitted("dawn"), within=2) == 1
    return scene


@pytest.mark.parametrize(
    ("standing", "stars"), [(9, 0), (10, 1), (19, 1), (20, 2), (26, 2), (27, 3), (30, 3)]
)
def test_dawn_gives_stars_for_the_soundsystems_standing(standing, stars):
    game = night_until_dawn(standing, speakers=1).game
    assert (game.waves, game.stars) == (30, stars)
    assert game.outcome is (Outcome.DAWN if stars else Outcome.GREY_DAWN)


@pytest.mark.parametrize(("ruins", "stars"), [(0, 3), (3, 3), (4, 2), (11, 1), (21, 0)])
def test_the_stars_in_reach_are_those_of_a_dawn_with_no_more_losses(ruins, stars):
    scene = RulesScene("waves.interval_s=1", "waves.loss_penalty_s=0")
    for _ in range(22):
        scene.land_wave()
    for system in scene.game.soundsystems[:ruins]:
        batter(scene.game, system, 8000)
    assert stars_in_reach(scene.game) == stars
    scene.until(lambda: scene.emitted("dawn"), within=12)
    assert scene.game.stars == stars_in_reach(scene.game) == stars


def test_with_home_silent_the_dawn_is_grey():
    game = night_until_dawn(30, speakers=0).game
    assert (game.outcome, game.stars) == (Outcome.GREY_DAWN, 0)


def test_a_dawn_stays_won_when_the_party_ends_later():
    scene = night_until_dawn(30)
    scene.step(commands=[CallItANight()])
    assert scene.game.party_over
    assert scene.game.outcome is Outcome.DAWN


def test_the_party_is_over_when_the_last_of_them_falls_and_eases_in(scene):
    system = scene.land_wave()
    for speaker in scene.game.speakers:
        batter(scene.game, speaker, 8000)
    assert scene.game.outcome is Outcome.RUNNING
    batter(scene.game, system, 4000)
    scene.wait(3)
    assert scene.game.outcome is Outcome.PARTY_OVER
    assert afterparty_fraction(scene.game) == 0.5


def test_calling_it_a_night_stops_waves_and_fights_and_lets_the_leash_go():
    scene = RulesScene("waves.interval_s=2")
    scene.add("wolf", at=(6, 0))
    scene.add("hare", state=State.LEASHED), scene.add("fox", state=State.LEASHED)
    scene.tap(Button.USE)
    scene.land_wave()
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    scene.step(commands=[CallItANight()])
    scene.events.clear()
    scene.wait(5)
    assert scene.events == []
    assert (scene.game.waves, scene.game.leashed) == (1, [])
    scene.wait(1, move=EAST)
    assert scene.witch.x > scene.stone.x + 15


def test_she_can_call_it_a_night_before_she_has_cast():
    scene = RulesScene(at_decks=True)
    scene.step(commands=[CallItANight()])
    scene.wait(6, move=EAST)
    assert afterparty_fraction(scene.game) == 1
    assert scene.witch.on_ground
    assert not scene.game.speakers


def test_creatures_in_sight_walk_home_at_twice_their_amble_and_sleep(scene):
    wolf = scene.add("wolf", at=(40, 0))
    scene.step(commands=[CallItANight()])
    scene.wait(1)
    assert length(wolf.velocity_x, wolf.velocity_y) == approx(2 * wolf.breed.amble_speed)
    scene.until(lambda: wolf.activity is Activity.ASLEEP, within=10)
    assert wolf.distance_to(scene.stone.x, scene.stone.y) < 12


def test_a_crowd_of_big_animals_all_find_a_bed(scene):
    bears = [scene.add("bear", Level.ADULT, at=(20 + rank, rank - 15)) for rank in range(30)]
    scene.step(commands=[CallItANight()])
    scene.until(lambda: all(bear.activity is Activity.ASLEEP for bear in bears), within=40)


def test_the_unseen_and_the_runaways_are_found_asleep_at_home(scene):
    scene.look_away()
    runaway, marcher = scene.add("hare", dazed=True), scene.add("wolf")
    scene.land_wave()
    scene.step()
    assert runaway.activity is Activity.GONE
    marcher.put_at(0, 0)
    scene.step(commands=[CallItANight()])
    for creature in (runaway, marcher):
        assert creature.activity is Activity.ASLEEP
        assert creature.distance_to(scene.stone.x, scene.stone.y) < 16


def test_a_runaway_does_not_pop_into_a_bed_that_she_can_see(scene):
    runaway = scene.add("hare")
    runaway.activity = Activity.GONE
    scene.step(commands=[CallItANight()])
    assert scene.witch.gap_to(runaway) > 100
    scene.until(lambda: runaway.activity is Activity.ASLEEP, within=30)


def test_the_wave_after_dawn_has_a_whole_countdown_and_the_pulse_waits_for_it():
    scene = RulesScene("waves.interval_s=2", "dawn.last_wave=1")
    scene.land_wave()
    scene.wait(1.9)
    assert pulse_links(scene.game) == 1
    scene.until(lambda: scene.emitted("dawn"), within=1)
    assert pulse_links(scene.game) == 1
    assert scene.until(lambda: scene.game.waves == 2, within=3) == 2


def test_no_circle_slows_time_at_the_afterparty(scene):
    scene.put_witch(*scene.from_bed(scene.add_legend(), 8))
    scene.step()
    assert scene.game.slowed
    scene.step(commands=[CallItANight()])
    assert not scene.game.slowed

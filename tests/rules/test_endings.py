import pytest
from pytest import approx
from support.rules_scene import EAST, Glade

from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.ley_line import pulse_links
from coven_rush.rules.maths import length
from coven_rush.rules.night.endings import afterparty_fraction
from coven_rush.rules.night.sieges import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Outcome


def night_until_dawn(standing, speakers=12):
    glade = Glade("waves.interval_s=1", "waves.loss_penalty_s=0")
    for _ in range(30):
        glade.land_wave()
    for system in glade.game.soundsystems[standing:] + glade.game.speakers[speakers:]:
        batter(glade.game, system, 8000)
    assert glade.until(lambda: glade.told("dawn"), within=2) == 1
    return glade


@pytest.mark.parametrize(
    ("standing", "stars"), [(9, 0), (10, 1), (19, 1), (20, 2), (26, 2), (27, 3), (30, 3)]
)
def test_dawn_gives_stars_for_the_soundsystems_standing(standing, stars):
    game = night_until_dawn(standing, speakers=1).game
    assert (game.waves, game.stars) == (30, stars)
    assert game.outcome is (Outcome.DAWN if stars else Outcome.GREY_DAWN)


def test_with_home_silent_the_dawn_is_grey():
    game = night_until_dawn(30, speakers=0).game
    assert (game.outcome, game.stars) == (Outcome.GREY_DAWN, 0)


def test_a_dawn_stays_won_when_the_party_ends_later():
    glade = night_until_dawn(30)
    glade.step(commands=[CallItANight()])
    assert glade.game.party_over
    assert glade.game.outcome is Outcome.DAWN


def test_the_party_is_over_when_the_last_of_them_falls_and_eases_in(glade):
    system = glade.land_wave()
    for speaker in glade.game.speakers:
        batter(glade.game, speaker, 8000)
    assert glade.game.outcome is Outcome.RUNNING
    batter(glade.game, system, 4000)
    glade.wait(3)
    assert glade.game.outcome is Outcome.PARTY_OVER
    assert afterparty_fraction(glade.game) == 0.5


def test_calling_it_a_night_stops_waves_and_fights_and_lets_the_leash_go():
    glade = Glade("waves.interval_s=2")
    glade.add("wolf", at=(6, 0))
    glade.add("hare", state=State.LEASHED), glade.add("fox", state=State.LEASHED)
    glade.tap(Button.USE)
    glade.land_wave()
    glade.until(lambda: glade.told("wind_up"), within=1)
    glade.step(commands=[CallItANight()])
    glade.events.clear()
    glade.wait(5)
    assert glade.events == []
    assert (glade.game.waves, glade.game.leashed) == (1, [])
    glade.wait(1, move=EAST)
    assert glade.witch.x > glade.stone.x + 15


def test_she_can_call_it_a_night_before_she_has_cast():
    glade = Glade(at_decks=True)
    glade.step(commands=[CallItANight()])
    glade.wait(6, move=EAST)
    assert afterparty_fraction(glade.game) == 1
    assert glade.witch.on_ground
    assert not glade.game.speakers


def test_creatures_in_sight_walk_home_at_twice_their_amble_and_sleep(glade):
    wolf = glade.add("wolf", at=(40, 0))
    glade.step(commands=[CallItANight()])
    glade.wait(1)
    assert length(wolf.velocity_x, wolf.velocity_y) == approx(2 * wolf.breed.amble_speed)
    glade.until(lambda: wolf.activity is Activity.ASLEEP, within=10)
    assert wolf.distance_to(glade.stone.x, glade.stone.y) < 12


def test_a_crowd_of_big_animals_all_find_a_bed(glade):
    bears = [glade.add("bear", Level.ADULT, at=(20 + rank, rank - 15)) for rank in range(30)]
    glade.step(commands=[CallItANight()])
    glade.until(lambda: all(bear.activity is Activity.ASLEEP for bear in bears), within=40)


def test_the_unseen_and_the_runaways_are_found_asleep_at_home(glade):
    glade.look_away()
    runaway, marcher = glade.add("hare", dazed=True), glade.add("wolf")
    glade.land_wave()
    glade.step()
    assert runaway.activity is Activity.GONE
    marcher.put_at(0, 0)
    glade.step(commands=[CallItANight()])
    for creature in (runaway, marcher):
        assert creature.activity is Activity.ASLEEP
        assert creature.distance_to(glade.stone.x, glade.stone.y) < 16


def test_a_runaway_does_not_pop_into_a_bed_that_she_can_see(glade):
    runaway = glade.add("hare")
    runaway.activity = Activity.GONE
    glade.step(commands=[CallItANight()])
    assert glade.witch.gap_to(runaway) > 100
    glade.until(lambda: runaway.activity is Activity.ASLEEP, within=30)


def test_the_wave_after_dawn_has_a_whole_countdown_and_the_pulse_waits_for_it():
    glade = Glade("waves.interval_s=2", "dawn.last_wave=1")
    glade.land_wave()
    glade.wait(1.9)
    assert pulse_links(glade.game) == 1
    glade.until(lambda: glade.told("dawn"), within=1)
    assert pulse_links(glade.game) == 1
    assert glade.until(lambda: glade.game.waves == 2, within=3) == 2


def test_no_circle_slows_time_at_the_afterparty(glade):
    glade.put_witch(*glade.from_bed(glade.add_legend(), 8))
    glade.step()
    assert glade.game.slowed
    glade.step(commands=[CallItANight()])
    assert not glade.game.slowed

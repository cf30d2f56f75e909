import pytest
from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules.intent import Button
from coven_rush.rules.island.island import Point
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State


def throw_one(scene, east, north):
    scene.step(hold=Button.THROW, aim=Point(scene.stone.x + east, scene.stone.y + north))
    scene.until(lambda: not scene.game.letters, within=2)


def test_she_throws_a_letter_every_so_often_and_it_falls_at_its_range(scene):
    scene.wait(1.2, hold=Button.THROW, aim=Point(scene.stone.x + 5, scene.stone.y))
    first, second, _ = scene.emitted("letter_thrown")
    assert second.time - first.time == approx(0.55)
    assert scene.emitted("letter_fell")[0].x - scene.stone.x == approx(33, abs=0.7)


@pytest.mark.parametrize(
    ("level", "letters"), [(Level.BABY, 4), (Level.YOUNG, 9), (Level.ADULT, 18)]
)
def test_a_full_meter_makes_a_creature_happy_and_heals_it(scene, level, letters):
    hare = scene.add("hare", level)
    hare.health = 1.0
    scene.land_letters(hare, letters - 1)
    assert hare.state is State.WILD
    scene.land_letters(hare, 1)
    assert (hare.state, hare.health) == (State.HAPPY, hare.breed.health)


@pytest.mark.parametrize(
    ("level", "letters"), [(Level.BABY, 3), (Level.YOUNG, 6), (Level.ADULT, 12)]
)
def test_on_rush_a_wild_creature_takes_fewer_letters(level, letters):
    scene = RulesScene(pace="rush")
    hare = scene.add("hare", level)
    scene.land_letters(hare, letters - 1)
    assert hare.state is State.WILD
    scene.land_letters(hare, 1)
    assert hare.state is State.HAPPY


def test_every_letter_of_a_steady_stream_counts(scene):
    baby = scene.add("hare", Level.BABY, at=(18, 0))
    scene.until(lambda: baby.state is State.HAPPY, within=3, hold=Button.THROW, aim=baby)
    assert len(scene.emitted("letter_landed")) == 4


def test_a_dazed_creature_can_still_be_invited(scene):
    hare = scene.add("hare", dazed=True)
    scene.until(lambda: hare.state is State.HAPPY, within=6, hold=Button.THROW, aim=hare)
    assert not hare.dazed


@pytest.mark.parametrize(("wide_m", "lands"), [(7, True), (14, False)])
def test_a_letter_mends_a_near_miss_but_not_a_wild_throw(scene, wide_m, lands):
    hare = scene.add("hare", dazed=True, at=(25, 0))
    throw_one(scene, 25, wide_m)
    assert hare.meter == lands


def test_an_untouched_meter_ebbs_slowly(scene):
    baby = scene.add("hare", Level.BABY, at=(20, 0))
    scene.land_letters(baby, 3)
    scene.wait(3)
    assert baby.meter == 3
    scene.look_away()
    assert scene.until(lambda: baby.meter == 0, within=30) > 5


def test_the_enraged_stop_letters():
    scene = RulesScene("fights.enraged_notice_m=0")
    wolf = scene.add("wolf", state=State.ENRAGED, at=(6, 0))
    hare = scene.add("hare", dazed=True, at=(25, 0))
    throw_one(scene, 25, 0)
    assert (wolf.meter, hare.meter, len(scene.emitted("letter_stopped"))) == (0, 0, 1)


def test_letters_pass_her_friends_and_sleeping_legends(scene):
    scene.add("hare", state=State.HAPPY, at=(6, 0))
    legend = scene.add("hare", Level.LEGEND, at=(15, 0))
    hare = scene.add("hare", dazed=True, at=(25, 0))
    throw_one(scene, 25, 0)
    assert (legend.meter, hare.meter) == (0, 1)


def test_a_new_friend_runs_up_and_dances_within_her_reach(scene):
    hare = scene.add("hare", at=(20, 0))
    scene.land_letters(hare, 9)
    scene.until(lambda: hare.activity is Activity.DANCE, within=3)
    scene.tap(Button.USE)
    assert hare.state is State.LEASHED

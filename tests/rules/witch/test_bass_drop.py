import pytest
from support.rules_scene import EAST, RulesScene

from coven_rush.rules.combat.attacks import begin_wind_up
from coven_rush.rules.intent import Button
from coven_rush.rules.scene_setup import make_angry
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.witch.buffs import grant_buff

STORM = ("moth", "stag-beetle", "owl", "salamander", "toad", "otter", "stag", "fox")


@pytest.fixture
def scene():
    return RulesScene("knockout.spared=true", "favours.enabled=false", pace="rush")


def drop(scene):
    scene.witch.hype = 1.0
    dropped = len(scene.emitted("drop"))
    scene.step(hold=Button.DROP)
    scene.until(lambda: len(scene.emitted("drop")) > dropped, within=1)


def stand_still(*creatures):
    for creature in creatures:
        creature.ready_at = 10**6


def throw_at_entranced(scene, mob):
    while entranced := [one for one in mob if one.activity is Activity.ENTRANCED]:
        scene.step(hold=Button.THROW, aim=entranced[0])


def test_throws_that_the_enraged_stop_fill_her_hype_in_under_twenty_seconds(scene):
    badger = scene.add("badger", state=State.ENRAGED)
    stand_still(badger)
    took = scene.until(lambda: scene.witch.hype == 1.0, within=25, hold=Button.THROW, aim=badger)
    assert 15 < took < 20
    assert len(scene.emitted("hype_full")) == 1
    assert badger.meter == 0.0


def test_a_throw_counts_once_however_many_letters_it_has(scene):
    grant_buff(scene.game, scene.witch, "moth")
    bear = scene.add("bear", Level.ADULT, dazed=True)
    scene.tap(Button.THROW, aim=bear)
    scene.wait(1)
    assert bear.meter > 1
    assert scene.witch.hype == scene.game.tuning.drop.throw_hype_share


def test_throws_that_miss_give_no_hype(scene):
    scene.wait(3, hold=Button.THROW)
    assert scene.witch.hype == 0.0


def test_a_blink_through_a_blow_gives_hype_and_an_idle_one_does_not(scene):
    scene.tap(Button.BLINK, move=EAST)
    assert scene.witch.hype == 0.0
    boar = scene.add("boar", at=(35, 0))
    scene.until(lambda: boar.activity is Activity.LUNGE and boar.gap_to(scene.witch) < 3, within=9)
    scene.tap(Button.BLINK, move=EAST)
    assert scene.witch.hype == scene.game.tuning.drop.close_call_hype_share


def test_without_full_hype_or_from_the_air_the_drop_is_refused_and_costs_nothing(scene):
    scene.witch.hype = 0.99
    scene.tap(Button.DROP)
    scene.witch.hype = 1.0
    scene.put_witch(0, 0, aloft=True)
    scene.tap(Button.DROP)
    assert len(scene.emitted("drop_refused")) == 2
    assert (scene.witch.hype, scene.game.drops) == (1.0, [])


def test_classic_has_no_hype_and_no_drop():
    scene = RulesScene("knockout.spared=true")
    badger = scene.add("badger", state=State.ENRAGED)
    scene.wait(3, hold=Button.THROW, aim=badger)
    scene.tap(Button.DROP)
    assert scene.emitted("letter_stopped")
    assert (scene.witch.hype, scene.emitted("drop_refused")) == (0.0, [])


def test_only_the_enraged_in_the_ring_dance_and_for_six_harmless_seconds(scene):
    near = scene.add("heron", Level.ADULT, State.ENRAGED, at=(12, 0))
    far = scene.add("heron", state=State.ENRAGED, at=(-45, 0))
    stand_still(far)
    drop(scene)
    assert (near.activity, scene.witch.hype) == (Activity.ENTRANCED, 0.0)
    assert far.activity is not Activity.ENTRANCED
    assert scene.until(lambda: near.activity is not Activity.ENTRANCED, within=7) == pytest.approx(
        6
    )
    assert not scene.emitted("witch_hit")
    scene.until(lambda: near.attacking, within=5)


def test_it_clears_shots_and_breaks_wind_ups(scene):
    newt = scene.add("newt", at=(15, 0))
    scene.until(lambda: scene.game.shots, within=5)
    scene.game.shots[0].velocity_x = scene.game.shots[0].velocity_y = 0.0
    heron = scene.add("heron", at=(-10, 0))
    begin_wind_up(scene.game, heron, scene.witch)
    drop(scene)
    assert scene.game.shots == []
    assert not heron.attacking and not scene.emitted("lunge")
    assert newt.state is heron.state is State.WILD


def test_an_angry_legend_does_not_dance(scene):
    legend = scene.add_legend(kin=False)
    make_angry(scene.game, legend)
    scene.put_witch(*scene.from_bed(legend, 14))
    drop(scene)
    assert not scene.emitted("entranced")


def test_it_heals_friends_a_little(scene):
    friend = scene.add("wolf", state=State.LEASHED, at=(4, 0))
    friend.health = 10.0
    drop(scene)
    assert 10.0 < friend.health < friend.breed.health


def test_one_plain_drop_wins_one_young_animal_which_then_defends_the_place(scene):
    mob = [scene.add("badger", state=State.ENRAGED, at=at) for at in [(9, 0), (-9, 0), (0, 9)]]
    for badger in mob:
        badger.area = scene.area.neighbours[-1]
    drop(scene)
    throw_at_entranced(scene, mob)
    (won,) = [badger for badger in mob if badger.state is State.HAPPY]
    assert [event.subject for event in scene.emitted("won_back")] == [won.id]
    assert won.area == scene.area.id
    assert scene.witch.hype < 0.1
    fox = scene.add("fox", state=State.ENRAGED, at=(20, 0))
    scene.until(lambda: won.target is fox, within=3)


def test_a_meter_keeps_what_it_gained_so_that_two_drops_win_a_lone_adult(scene):
    badger = scene.add("badger", Level.ADULT, State.ENRAGED)
    stand_still(badger)
    drop(scene)
    throw_at_entranced(scene, [badger])
    gained = badger.meter
    scene.wait(12)
    assert badger.meter == gained > 8
    drop(scene)
    throw_at_entranced(scene, [badger])
    assert badger.state is State.HAPPY


def test_a_storm_of_letters_wins_more_but_never_a_mob(scene):
    for species in STORM:
        grant_buff(scene.game, scene.witch, species)
    places = [(east, north) for east in (-9, -4, 4, 9) for north in (-7, 0, 7)]
    mob = [scene.add("wolf", Level.ADULT, State.ENRAGED, at=at) for at in places]
    drop(scene)
    throw_at_entranced(scene, mob)
    assert 1 <= len(scene.emitted("won_back")) <= 4


def test_guards_spare_a_dancer_whom_she_is_inviting_but_not_once_it_stops(scene):
    badger = scene.add("badger", Level.ADULT, State.ENRAGED)
    drop(scene)
    scene.land_letters(badger, 1)
    scene.add("wolf", state=State.LEASHED, at=(4, 0))
    scene.until(lambda: badger.activity is not Activity.ENTRANCED, within=7)
    assert badger.health == badger.breed.health
    scene.until(lambda: badger.health < badger.breed.health, within=6)

"""Relics, and the happy and partying legends that they make."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.rules.witch.hat import drop_hat
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.leash_load import pull_on
from coven_rush.rules.witch.use_button import Use, what_use_does


def carrying(scene, id=0):
    relic = scene.game.relics[id]
    scene_setup.take_relic(scene.game, scene.witch, relic)
    return relic


def beside_a_relic(scene):
    relic = scene.game.relics[0]
    for witch in scene.game.witches:
        scene_setup.put_witch(scene.game, witch, relic.x + 2, relic.y)
    return relic


@pytest.fixture
def friend(scene):
    """A happy legend, with her outside its circle."""
    legend = scene.add_legend(kin=False)
    scene.put_witch(*scene.from_bed(legend, 24))
    scene_setup.make_happy(scene.game, legend)
    return legend


def test_a_relic_is_dug_up_carried_without_weight_and_put_down(scene):
    relic = beside_a_relic(scene)
    assert [one.whereabouts for one in scene.game.relics] == [Whereabouts.BURIED] * 6
    scene.tap(Button.USE)
    assert (scene.witch.carried, relic.whereabouts) == ([relic], Whereabouts.CARRIED)
    scene.put_witch(0, 0)
    assert pull_on(scene.game, scene.witch) == (0, 0)
    scene.tap(Button.USE)
    assert (relic.x, relic.y) == (scene.stone.x, scene.stone.y)
    assert relic.whereabouts is Whereabouts.LYING
    scene.tap(Button.USE)
    assert scene.witch.carried == [relic]


def test_use_takes_her_hat_then_her_rune_then_a_relic_then_a_friend(scene):
    relic = beside_a_relic(scene)
    here = scene.witch.x - scene.stone.x, scene.witch.y - scene.stone.y
    parked = scene.add("fox", Level.BABY, State.LEASHED, at=here)
    scene_setup.place_sigil(scene.game, scene.witch, parked.x, parked.y)
    friend = scene.add("hare", Level.BABY, State.HAPPY, at=(here[0] + 1, here[1]))
    drop_hat(scene.game, scene.witch)
    uses = []
    for _ in range(4):
        uses.append(what_use_does(scene.game, scene.witch)[0])
        scene.tap(Button.USE)
    assert uses == [Use.HAT, Use.TAKE, Use.TAKE_RELIC, Use.LEASH]
    assert scene.witch.carried == [parked, relic, friend]


def test_it_is_cycled_with_the_sigils_and_holding_use_puts_it_down_in_its_turn(scene):
    fox = scene.add("fox", Level.BABY, State.LEASHED)
    relic = carrying(scene)
    scene.tap(Button.CYCLE)
    assert scene.witch.carried == [relic, fox]
    scene.until(lambda: not scene.witch.carried, within=3, hold=Button.USE)
    assert scene.emitted("sigil_placed")[0].time < scene.emitted("relic_dropped")[0].time


def test_the_lowest_id_wins_a_contested_relic():
    scene = RulesScene(witches=2)
    relic = beside_a_relic(scene)
    scene.tap(Button.USE)
    assert [witch.carried for witch in scene.game.witches] == [[relic], []]


def test_at_a_knockout_it_drops_where_she_fell_even_in_a_circle(scene):
    legend = scene.add_legend()
    scene.put_witch(*scene.from_bed(legend, 10))
    relic = carrying(scene)
    fell_at = scene.witch.x, scene.witch.y
    for _ in range(3):
        hit_witch(scene.game, scene.witch)
    scene.until(lambda: scene.emitted("back_at_decks"), within=6)
    assert ((relic.x, relic.y), relic.whereabouts) == (fell_at, Whereabouts.LYING)
    assert (scene.witch.carried, legend.mood) == ([], Mood.ASLEEP)


def test_the_afterparty_leaves_it_lying_and_it_wakes_nobody(scene):
    legend = scene.add_legend()
    scene.put_witch(*scene.from_bed(legend, 10))
    relic = carrying(scene)
    scene.step(commands=[CallItANight()])
    assert relic.whereabouts is Whereabouts.LYING
    scene.tap(Button.USE), scene.tap(Button.USE)
    assert (relic.whereabouts, legend.mood) == (Whereabouts.LYING, Mood.ASLEEP)


@pytest.mark.parametrize("trouble", [None, scene_setup.make_restless, scene_setup.make_angry])
def test_put_down_in_a_circle_it_makes_the_legend_happy_kin_or_no_kin(scene, trouble):
    legend = scene.add_legend(kin=False)
    if trouble:
        trouble(scene.game, legend)
    scene.put_witch(*scene.from_bed(legend, 10))
    relic = carrying(scene)
    assert what_use_does(scene.game, scene.witch)[0] is Use.GIVE_RELIC
    scene.tap(Button.USE)
    scene.wait(6)
    assert (legend.mood, relic.whereabouts) == (Mood.HAPPY, Whereabouts.SPENT)
    assert len(scene.emitted("legend_happy")) == 1
    assert what_use_does(scene.game, scene.witch)[0] is Use.NOTHING


def test_a_happy_legend_takes_no_second_relic_and_no_leash(scene, friend):
    scene.put_witch(*scene.from_bed(friend, 1))
    assert what_use_does(scene.game, scene.witch)[0] is Use.NOTHING
    relic = carrying(scene)
    scene.tap(Button.USE)
    assert relic.whereabouts is Whereabouts.LYING


def test_a_wave_does_not_call_a_happy_legend_to_the_dance(scene, friend):
    scene.land_wave()
    assert friend.creature.activity is Activity.LOOM


def test_a_hundred_letters_make_a_party_legend_which_is_of_no_use(scene, friend):
    scene.until(lambda: friend.mood is Mood.PARTYING, within=60, hold=Button.THROW, aim=friend.bed)
    assert len(scene.emitted("letter_landed")) == 100
    foe = scene.add("snail", Level.ADULT, State.ENRAGED, at=scene.from_bed(friend, 15))
    scene.look_away()
    scene.wait(10)
    assert foe.health == foe.breed.health
    assert (friend.mood, friend.creature.hurt_at < 0) == (Mood.PARTYING, True)


def test_the_party_meter_ebbs_fast(scene, friend):
    scene.land_letters(friend.creature, 99)
    assert friend.creature.meter == 99
    scene.wait(5)
    assert friend.creature.meter == 0


@pytest.mark.parametrize("trouble", [scene_setup.make_restless, scene_setup.make_angry])
def test_letters_do_nothing_to_a_legend_that_is_not_happy(scene, trouble):
    legend = scene.add_legend(kin=False)
    trouble(scene.game, legend)
    scene.land_letters(legend.creature, 100)
    assert (legend.creature.meter, scene.emitted("letter_landed")) == (0, [])

"""Relics, and the happy and partying legends that they make."""

import pytest
from support.rules_scene import Glade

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


def carrying(glade, id=0):
    relic = glade.game.relics[id]
    scene_setup.take_relic(glade.game, glade.witch, relic)
    return relic


def beside_a_relic(glade):
    relic = glade.game.relics[0]
    for witch in glade.game.witches:
        scene_setup.put_witch(glade.game, witch, relic.x + 2, relic.y)
    return relic


@pytest.fixture
def friend(glade):
    """A happy legend, with her outside its circle."""
    legend = glade.add_legend(kin=False)
    glade.put_witch(*glade.from_bed(legend, 24))
    scene_setup.make_happy(glade.game, legend)
    return legend


def test_a_relic_is_dug_up_carried_without_weight_and_put_down(glade):
    relic = beside_a_relic(glade)
    assert [one.whereabouts for one in glade.game.relics] == [Whereabouts.BURIED] * 6
    glade.tap(Button.USE)
    assert (glade.witch.carried, relic.whereabouts) == ([relic], Whereabouts.CARRIED)
    glade.put_witch(0, 0)
    assert pull_on(glade.game, glade.witch) == (0, 0)
    glade.tap(Button.USE)
    assert (relic.x, relic.y) == (glade.stone.x, glade.stone.y)
    assert relic.whereabouts is Whereabouts.LYING
    glade.tap(Button.USE)
    assert glade.witch.carried == [relic]


def test_use_takes_her_hat_then_her_rune_then_a_relic_then_a_friend(glade):
    relic = beside_a_relic(glade)
    here = glade.witch.x - glade.stone.x, glade.witch.y - glade.stone.y
    parked = glade.add("fox", Level.BABY, State.LEASHED, at=here)
    scene_setup.place_sigil(glade.game, glade.witch, parked.x, parked.y)
    friend = glade.add("hare", Level.BABY, State.HAPPY, at=(here[0] + 1, here[1]))
    drop_hat(glade.game, glade.witch)
    uses = []
    for _ in range(4):
        uses.append(what_use_does(glade.game, glade.witch)[0])
        glade.tap(Button.USE)
    assert uses == [Use.HAT, Use.TAKE, Use.TAKE_RELIC, Use.LEASH]
    assert glade.witch.carried == [parked, relic, friend]


def test_it_is_cycled_with_the_sigils_and_holding_use_puts_it_down_in_its_turn(glade):
    fox = glade.add("fox", Level.BABY, State.LEASHED)
    relic = carrying(glade)
    glade.tap(Button.CYCLE)
    assert glade.witch.carried == [relic, fox]
    glade.until(lambda: not glade.witch.carried, within=3, hold=Button.USE)
    assert glade.told("sigil_placed")[0].time < glade.told("relic_dropped")[0].time


def test_the_lowest_id_wins_a_contested_relic():
    glade = Glade(witches=2)
    relic = beside_a_relic(glade)
    glade.tap(Button.USE)
    assert [witch.carried for witch in glade.game.witches] == [[relic], []]


def test_at_a_knockout_it_drops_where_she_fell_even_in_a_circle(glade):
    legend = glade.add_legend()
    glade.put_witch(*glade.from_bed(legend, 10))
    relic = carrying(glade)
    fell_at = glade.witch.x, glade.witch.y
    for _ in range(3):
        hit_witch(glade.game, glade.witch)
    glade.until(lambda: glade.told("back_at_decks"), within=6)
    assert ((relic.x, relic.y), relic.whereabouts) == (fell_at, Whereabouts.LYING)
    assert (glade.witch.carried, legend.mood) == ([], Mood.ASLEEP)


def test_the_afterparty_leaves_it_lying_and_it_wakes_nobody(glade):
    legend = glade.add_legend()
    glade.put_witch(*glade.from_bed(legend, 10))
    relic = carrying(glade)
    glade.step(commands=[CallItANight()])
    assert relic.whereabouts is Whereabouts.LYING
    glade.tap(Button.USE), glade.tap(Button.USE)
    assert (relic.whereabouts, legend.mood) == (Whereabouts.LYING, Mood.ASLEEP)


@pytest.mark.parametrize("trouble", [None, scene_setup.make_restless, scene_setup.make_angry])
def test_put_down_in_a_circle_it_makes_the_legend_happy_kin_or_no_kin(glade, trouble):
    legend = glade.add_legend(kin=False)
    if trouble:
        trouble(glade.game, legend)
    glade.put_witch(*glade.from_bed(legend, 10))
    relic = carrying(glade)
    assert what_use_does(glade.game, glade.witch)[0] is Use.GIVE_RELIC
    glade.tap(Button.USE)
    glade.wait(6)
    assert (legend.mood, relic.whereabouts) == (Mood.HAPPY, Whereabouts.SPENT)
    assert len(glade.told("legend_happy")) == 1
    assert what_use_does(glade.game, glade.witch)[0] is Use.NOTHING


def test_a_happy_legend_takes_no_second_relic_and_no_leash(glade, friend):
    glade.put_witch(*glade.from_bed(friend, 1))
    assert what_use_does(glade.game, glade.witch)[0] is Use.NOTHING
    relic = carrying(glade)
    glade.tap(Button.USE)
    assert relic.whereabouts is Whereabouts.LYING


def test_a_wave_does_not_call_a_happy_legend_to_the_dance(glade, friend):
    glade.land_wave()
    assert friend.creature.activity is Activity.LOOM


def test_a_hundred_letters_make_a_party_legend_which_is_of_no_use(glade, friend):
    glade.until(lambda: friend.mood is Mood.PARTYING, within=60, hold=Button.THROW, aim=friend.bed)
    assert len(glade.told("letter_landed")) == 100
    foe = glade.add("snail", Level.ADULT, State.ENRAGED, at=glade.from_bed(friend, 15))
    glade.look_away()
    glade.wait(10)
    assert foe.health == foe.breed.health
    assert (friend.mood, friend.creature.hurt_at < 0) == (Mood.PARTYING, True)


def test_the_party_meter_ebbs_fast(glade, friend):
    glade.land_letters(friend.creature, 99)
    assert friend.creature.meter == 99
    glade.wait(5)
    assert friend.creature.meter == 0


@pytest.mark.parametrize("trouble", [scene_setup.make_restless, scene_setup.make_angry])
def test_letters_do_nothing_to_a_legend_that_is_not_happy(glade, trouble):
    legend = glade.add_legend(kin=False)
    trouble(glade.game, legend)
    glade.land_letters(legend.creature, 100)
    assert (legend.creature.meter, glade.told("letter_landed")) == (0, [])

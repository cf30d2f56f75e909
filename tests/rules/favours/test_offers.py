import pytest
from support.headliner_fight import HeadlinerFight
from support.rules_scene import RulesScene

from coven_rush.rules.favours.offers import can_take, make_offer, slots_used, take_favour
from coven_rush.rules.favours.party_level import add_buzz, buzz_needed
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.scene_setup import end_party, invite
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step
from coven_rush.rules.witch.buffs import grant_buff


@pytest.fixture
def scene():
    return RulesScene(pace="rush")


def choose(scene, card):
    scene.events += step(scene.game, [Intent(choice=card)] * len(scene.game.witches))


def level_up(scene):
    add_buzz(scene.game, buzz_needed(scene.game))
    scene.until(lambda: scene.witch.offer, within=3)


def test_the_first_stones_natives_bring_an_offer_of_three_and_she_takes_one(scene):
    for level in (Level.BABY, Level.YOUNG):
        invite(scene.game, scene.witch, scene.add("wolf", level))
    scene.until(lambda: scene.witch.offer, within=30)
    offer = scene.witch.offer.copy()
    assert len(set(offer)) == 3 and len(scene.emitted("favour_offered")) == 1
    choose(scene, 2)
    assert (scene.witch.favours, scene.witch.offer) == ({offer[1]: 1}, [])
    assert [event.detail for event in scene.emitted("favour_taken")] == [offer[1]]
    assert any(scene.witch.modifiers.values())


def test_no_button_and_no_card_that_is_not_there_takes_a_favour(scene):
    level_up(scene)
    scene.tap(Button.THROW | Button.BLINK | Button.USE | Button.DROP)
    choose(scene, 4)
    choose(scene, -1)
    assert len(scene.witch.offer) == 3 and not scene.witch.favours


def test_levels_gained_together_are_offered_in_turn(scene):
    level_up(scene)
    add_buzz(scene.game, buzz_needed(scene.game))
    choose(scene, 1)
    scene.until(lambda: scene.witch.offer, within=3)
    choose(scene, 1)
    scene.wait(3)
    assert sum(scene.witch.favours.values()) == 2 and not scene.witch.offer


def test_an_offer_waits_until_the_dance_is_over(scene):
    badger = scene.add("badger", state=State.ENRAGED)
    scene.witch.hype = 1.0
    scene.tap(Button.DROP)
    add_buzz(scene.game, buzz_needed(scene.game))
    assert scene.until(lambda: scene.witch.offer, within=8) > 6
    assert badger.activity is not Activity.ENTRANCED


def test_an_offer_does_not_cover_a_headliner_as_it_is_won_over():
    fight = HeadlinerFight("toad", "favours.enabled=true", "favours.first_level_buzz=15")
    fight.win()
    assert fight.game.party_level == 1
    assert fight.until(lambda: fight.witch.offer, within=8) > 4


def test_hurried_seconds_raise_the_level_faster_than_waiting():
    gained = []
    for held in (0, Button.HURRY):
        scene = RulesScene("favours.first_level_buzz=1000", pace="rush")
        scene.wait(1, hold=held)
        gained.append(scene.game.buzz)
    tuning = scene.game.tuning
    each_skipped_second = (gained[1] - gained[0]) / (tuning.waves.hurry_factor - 1)
    assert each_skipped_second == pytest.approx(tuning.favours.hurried_buzz_per_s)
    assert 0 < each_skipped_second < gained[0]


def test_however_long_the_night_she_holds_six_kinds_to_rank_three_and_has_three_cards(scene):
    game, witch = scene.game, scene.witch
    for turn in range(60):
        make_offer(game, witch)
        assert len(set(witch.offer)) == 3
        take_favour(game, witch, witch.offer[turn % 3])
    assert slots_used(game, witch) == 6
    assert max(witch.favours.values()) == 3


def test_a_duet_is_offered_only_to_one_who_holds_both_its_parents():
    duets = {key: it for key, it in RulesScene().game.favours.items() if it.group == "duet"}
    assert len(duets) >= 8
    for name, duet in duets.items():
        scene = RulesScene(pace="rush")
        for parent in duet.parents:
            assert not can_take(scene.game, scene.witch, name)
            take_favour(scene.game, scene.witch, parent)
        assert can_take(scene.game, scene.witch, name)


def test_a_quests_buff_comes_at_the_top_rank_and_frees_its_slot(scene):
    game, witch = scene.game, scene.witch
    take_favour(game, witch, "newt")
    grant_buff(game, witch, "newt")
    assert witch.modifiers.letter_speed_gain == pytest.approx(3 * 0.25)
    assert slots_used(game, witch) == 0 and not can_take(game, witch, "newt")


def test_each_witch_of_a_coven_has_an_offer_of_her_own():
    scene = RulesScene(pace="rush", witches=2)
    level_up(scene)
    one, other = scene.game.witches
    step(scene.game, [Intent(choice=1), Intent()])
    assert (len(one.favours), len(other.favours), len(other.offer)) == (1, 0, 3)


def test_the_afterparty_takes_back_an_offer(scene):
    level_up(scene)
    end_party(scene.game)
    scene.wait(3)
    assert not scene.witch.offer


def test_classic_has_no_levels():
    scene = RulesScene()
    add_buzz(scene.game, 100)
    scene.wait(3)
    assert (scene.game.party_level, scene.witch.offer) == (0, [])

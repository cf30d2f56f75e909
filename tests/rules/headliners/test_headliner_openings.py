"""When letters count on a headliner, what they count for, and what a phase brings."""

import pytest
from support.headliner_fight import HeadlinerFight
from support.rules_scene import NORTH

from coven_rush.rules.combat.blows import hurt
from coven_rush.rules.headliners.winning_over import answers_headliner, open_up
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.headliner import HeadlinerStage


def performing(species, *settings, **staging):
    fight = HeadlinerFight(species, "knockout.spared=true", *settings, **staging)
    fight.until_stage(HeadlinerStage.PERFORMING)
    return fight


def opened(species, **staging):
    fight = performing(species, **staging)
    open_up(fight.game, fight.headliner)
    return fight


def is_answered(fight):
    return answers_headliner(fight.game, fight.headliner, fight.witch)


def seconds_left(fight):
    return (fight.headliner.next_at - fight.game.steps) / 60


def test_letters_count_only_in_the_opening_that_ends_a_routine():
    fight = performing("toad")
    fight.land_letters(fight.creature, 5)
    assert fight.headliner.meter == 0
    fight.until_stage(HeadlinerStage.OPEN)
    fight.land_letters(fight.creature, 1)
    assert fight.headliner.meter > 0


def test_no_storm_of_letters_wins_a_phase_in_one_opening():
    fight = opened("owl")
    fight.land_letters(fight.creature, 200)
    assert (fight.headliner.phase, fight.headliner.stage) == (0, HeadlinerStage.REELING)
    assert fight.headliner.meter == fight.game.tuning.headliners.opening_share


def test_the_right_answer_makes_a_letter_worth_more():
    fight = opened("owl")
    fight.land_letters(fight.creature, 1)
    from_afar = fight.headliner.meter
    fight.put_witch(30, 0)
    fight.land_letters(fight.creature, 1)
    assert fight.headliner.meter - from_afar > 2 * from_afar > 0


def test_the_hedgehog_is_answered_only_if_its_rolls_missed():
    assert is_answered(opened("hedgehog"))
    fight = performing("hedgehog")
    fight.until_stage(HeadlinerStage.OPEN)
    assert fight.emitted("witch_hit")
    assert not is_answered(fight)


def test_the_toad_is_answered_only_on_the_move():
    fight = opened("toad")
    assert not is_answered(fight)
    fight.wait(0.3, move=NORTH, hold=Button.THROW)
    assert is_answered(fight)


def test_the_stag_is_answered_from_behind_and_turns_after_her():
    fight = opened("stag")
    assert not is_answered(fight)
    fight.put_witch(55, 3)
    assert is_answered(fight)
    fight.wait(4)
    assert fight.headliner.stage is HeadlinerStage.OPEN
    assert not is_answered(fight)


def test_the_wolfs_pack_shields_it_until_a_drop_sets_them_dancing():
    fight = performing("wolf")
    fight.headliner.routine = 1
    fight.until(lambda: fight.headliner.kin, within=5)
    assert not is_answered(fight)
    cub = fight.game.creatures[fight.headliner.kin[0]]
    fight.until(lambda: cub.gap_to(fight.witch) < 8, within=5)
    fight.witch.hype = 1.0
    fight.tap(Button.DROP)
    fight.until(lambda: is_answered(fight), within=1)


def test_its_summoned_kin_are_limited_and_change_sides_with_a_phase():
    fight = performing("wolf", "headliners.most_kin=1")
    fight.headliner.phase = 2
    fight.until_stage(HeadlinerStage.OPEN)
    (summoned,) = fight.emitted("kin_summoned")
    fight.win_phase()
    assert fight.game.creatures[summoned.subject].state is State.HAPPY


def test_a_phase_gives_her_a_hit_back():
    fight = performing("owl")
    fight.witch.hits_left = 1
    fight.win_phase()
    assert (fight.headliner.phase, fight.witch.hits_left) == (1, 2)


@pytest.mark.parametrize(("damage", "longer_s"), [(40, 1), (4000, 3)])
def test_guards_lengthen_the_opening_and_never_beat_it(damage, longer_s):
    fight = performing("owl")
    hurt(fight.game, fight.creature, damage, fight.add("bear", Level.ADULT, State.LEASHED))
    open_up(fight.game, fight.headliner)
    assert seconds_left(fight) == fight.headliner.act.phases[0].opening_s + longer_s
    assert fight.creature.health == fight.creature.breed.health


def test_guards_attack_it_and_its_patterns_hurt_them():
    fight = performing("toad")
    guard = fight.add("bear", Level.ADULT, State.LEASHED, at=(24, -4))
    fight.until(lambda: fight.headliner.guard_damage > 0, within=6)
    fight.until(lambda: guard.health < guard.breed.health, within=10)


def test_a_drop_breaks_its_routine_and_opens_it_for_longer():
    fight = performing("hedgehog")
    fight.until(lambda: fight.game.pattern_blows, within=1)
    fight.witch.hype = 1.0
    fight.tap(Button.DROP)
    fight.until_stage(HeadlinerStage.OPEN, within=0.5)
    assert fight.game.pattern_blows == []
    assert seconds_left(fight) > fight.headliner.act.phases[0].opening_s + 1


def test_it_needs_more_letters_only_for_witches_who_are_there():
    meters = []
    for second_at in [(20, 6), (-300, 0)]:
        fight = opened("hedgehog", witches=2)
        fight.put_witch(*second_at, witch=fight.game.witches[1])
        fight.land_letters(fight.creature, 1)
        meters.append(fight.headliner.meter)
    assert meters[1] == pytest.approx(2 * meters[0])

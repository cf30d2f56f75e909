"""What stays true however she grows, and when there are several of her."""

import pytest
from support.favour_scenes import add_mob, drop, favoured, guard, siege
from support.game_comparison import differences, restored_twin
from support.rules_scene import EAST, WEST

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.icons import icons
from coven_rush.content.user_error import UserError
from coven_rush.content.world.favours import favours
from coven_rush.rules.combat.blows import hurt
from coven_rush.rules.favours.offers import can_take, top_rank
from coven_rush.rules.intent import Button
from coven_rush.rules.scene_setup import take_favour
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.rules.witch.hype import add_hype

STORM = ["moth", "owl", "salamander", "otter", "reverb", "extended-mix"] * 3
STRONGER_STORM = ("buffs.copy_share=1", "buff_caps.throw_rate_gain=0.7")


def entranced(mob):
    return [foe for foe in mob if foe.activity is Activity.ENTRANCED]


def throw_at_entranced(scene, mob, seconds):
    for _ in range(seconds * 4):
        scene.wait(0.25, hold=Button.THROW, aim=min(entranced(mob) or mob, key=scene.witch.gap_to))


def test_a_drop_wins_one_from_a_mob_and_the_rest_stop_dancing():
    scene = favoured(*STORM)
    mob = add_mob(scene, 9)
    scene.witch.grace_until = 10_000
    drop(scene)
    throw_at_entranced(scene, mob, seconds=5)
    assert len(scene.emitted("won_back")) == 1
    assert not entranced(mob) and not scene.emitted("small_drop")


@pytest.mark.parametrize(("settings", "seconds"), [((), 9), (STRONGER_STORM, 5)])
def test_with_guards_there_it_wins_several(settings, seconds):
    scene = favoured(*STORM, settings=settings)
    mob = add_mob(scene, 9)
    for north in (-4, 4):
        guard(scene, at=(30, north))
    drop(scene)
    throw_at_entranced(scene, mob, seconds)
    assert len(scene.emitted("won_back")) >= 3


def test_no_witch_earns_hype_while_foes_dance_near_her():
    scene = favoured(witches=3)
    _, near, far = scene.game.witches
    scene.put_witch(0, 100, witch=far)
    add_mob(scene, 1)
    drop(scene)
    for witch in (near, far):
        add_hype(scene.game, witch, 0.5)
    assert (near.hype, far.hype) == (0.0, 0.5)


def test_a_rescue_costs_hype_and_without_it_the_friend_is_lost():
    scene = favoured("guardian-angel")
    friend, scene.witch.hype = scene.add("bear", state=State.LEASHED), 0.33
    hurt(scene.game, friend, 999, scene.witch)
    assert (friend.about, scene.witch.hype) == (True, 0.0)
    hurt(scene.game, friend, 999, scene.witch)
    assert friend.leaving


def test_her_favours_for_friends_leave_another_witchs_alone():
    scene = favoured("campfire", witches=2)
    hers = guard(scene, at=(0, 5), level=Level.ADULT)
    scene.witch = scene.game.witches[1]
    theirs = guard(scene, at=(0, -5), level=Level.ADULT)
    hers.health = theirs.health = 1.0
    scene.wait(0.3)
    assert hers.health > theirs.health == 1.0


def test_a_soundsystem_has_the_best_rank_in_the_coven_and_not_the_sum():
    scene = favoured("laser-show", witches=2)
    for _ in range(2):
        take_favour(scene.game, scene.game.witches[1], "laser-show")
    _, foe = siege(scene)
    mob = [foe, *add_mob(scene, 3)]
    scene.wait(0.5)
    assert sum(one.health < one.breed.health for one in mob) == 2


def test_every_rank_that_a_card_promises_can_be_taken_and_adds_something():
    for name, favour in favoured().game.favours.items():
        if favour.treat is not None:
            continue
        scene = favoured(*favour.parents)
        game, witch = scene.game, scene.witch
        promised, held = top_rank(game, witch, name), {witch.modifiers}
        while can_take(game, witch, name):
            take_favour(game, witch, name)
            held.add(witch.modifiers)
        assert len(held) - 1 == witch.favours[name] == promised, name
        assert promised == 3 or favour.group in ("buff", "duet"), name


def test_a_buff_that_shares_a_cap_with_a_quests_promises_fewer_ranks():
    scene = favoured()
    assert top_rank(scene.game, scene.witch, "stoat") == 3
    grant_buff(scene.game, scene.witch, "hare")
    assert top_rank(scene.game, scene.witch, "stoat") == 2


def test_every_favour_has_an_icon_and_every_duet_real_parents():
    offered = favoured().game.favours
    assert {f"favour-{name}" for name in favours()} <= set(icons())
    assert all(parent in offered for favour in favours().values() for parent in favour.parents)


def test_a_siege_with_every_favour_goes_on_alike_from_a_snapshot():
    scene = favoured(*[name for name, favour in favours().items() if favour.treat is None])
    siege(scene)
    add_mob(scene, 4)
    guard(scene, at=(12, 0))
    scene.put_witch(0, -12)
    scene.wait(1)
    drop(scene)
    twin = favoured()
    twin.game = restored_twin(scene.game)
    for each in (scene, twin):
        each.wait(2, hold=Button.THROW | Button.BLINK, move=EAST)
        each.wait(2, hold=Button.THROW, move=WEST)
    assert scene.emitted("small_drop") and not differences(scene.game, twin.game)


@pytest.mark.parametrize("knob", ["drop.small_share", "favour_effects.relay_share"])
def test_no_tuning_makes_a_lesser_ring_a_drop_that_would_set_off_more(knob):
    with pytest.raises(UserError, match=knob):
        load_tuning("rush", None, [f"{knob}=1"])

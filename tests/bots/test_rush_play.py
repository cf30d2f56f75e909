"""The bots at Rush's own rules: favours, the drop, openings, headliners and raids."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.dropping import win_back_step
from coven_rush.bots.favour_choice import favour_worth
from coven_rush.bots.pattern_hazards import pattern_hazards
from coven_rush.bots.registry import BOTS
from coven_rush.bots.stances import inviting_stance
from coven_rush.bots.strategies import champion, novice, skilled
from coven_rush.bots.tasks.guards import power_needed
from coven_rush.content.world.buffs import Modifiers
from coven_rush.content.world.favour_worths import UNRATED, favour_worths
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.openings import open_after_attack
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.headliner import PatternBlow
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind

SKILLS = {"novice": novice.SKILL, "skilled": skilled.SKILL, "champion": champion.SKILL}
NO_OFFERS = "favours.enabled=false"


def context_of(scene, skill=champion.SKILL, witch=None):
    return BotContext(scene.game, witch or scene.witch, skill, random_stream(1, "test"))


def headliner_scene(species):
    scene = RulesScene("waves.interval_s=600", NO_OFFERS, pace="rush")
    scene.add_legend(species)
    return scene, scene_setup.wake_headliner(scene.game, species, scene.land_wave())


@pytest.mark.parametrize("name", BOTS)
def test_all_but_idle_take_a_favour_and_none_within_a_fifth_of_a_second(let_play, name):
    scene = RulesScene(pace="rush")
    scene_setup.make_offer(scene.game, scene.witch)
    let_play(scene, name, seconds=0.2)
    assert not scene.emitted("favour_taken")
    let_play(scene, name, seconds=1.5)
    assert len(scene.emitted("favour_taken")) == (name != "idle")


def test_the_champion_takes_the_better_card_wherever_it_lies(let_play):
    for offer in (["picnic", "lynx", "moth"], ["moth", "picnic", "lynx"]):
        scene = RulesScene(pace="rush")
        scene.witch.offer = offer
        let_play(scene, "champion", seconds=1)
        assert list(scene.witch.favours) == ["moth"]


def test_a_favour_is_worth_more_to_a_build_that_it_suits():
    scene = RulesScene(pace="rush")
    alone = favour_worth(context_of(scene), "big-bass")
    scene_setup.take_favour(scene.game, scene.witch, "reverb")
    assert favour_worth(context_of(scene), "big-bass") > alone


def test_bots_differ_in_their_tastes():
    scene = RulesScene(pace="rush", witches=4)
    contexts = [context_of(scene, witch=witch) for witch in scene.game.witches]
    cards = ["moth", "reverb", "laser-show"]
    assert len({max(cards, key=lambda card: favour_worth(one, card)) for one in contexts}) > 1


def test_every_modifier_has_a_worth_and_nothing_else_has():
    rated = {name for name, worth in favour_worths().items() if worth is not UNRATED}
    assert rated == set(Modifiers.__struct_fields__)


@pytest.mark.parametrize("name", ["skilled", "champion"])
def test_a_bot_with_full_hype_drops_on_a_besieger_and_wins_it_back(let_play, name):
    scene = RulesScene(NO_OFFERS, pace="rush")
    besieger = scene.add("snail", at=(20, 0))
    scene.land_wave()
    scene.witch.hype = 1.0
    let_play(scene, name, seconds=40, until=lambda: besieger.state is State.HAPPY)
    assert scene.emitted("won_back")
    assert scene.emitted("drop_cued")[0].time >= SKILLS[name].reaction_s


def test_the_dropper_flies_to_a_siege_and_earns_its_drop_there(let_play):
    scene = RulesScene(NO_OFFERS, "dawn.last_wave=1", pace="rush")
    besieger = scene.add("snail")
    scene.land_wave()
    scene.put_witch(-200, 0)
    let_play(scene, "dropper", seconds=55, until=lambda: besieger.state is State.HAPPY)
    assert (besieger.state, scene.emitted("leashed")) == (State.HAPPY, [])


@pytest.mark.parametrize("name", SKILLS)
def test_a_bot_closes_in_on_an_opening_only_after_its_reaction_time(name):
    scene = RulesScene(pace="rush")
    game, skill = scene.game, SKILLS[name]
    species = next(
        one for one in game.species if game.breed(one, Level.YOUNG).weapon.answer == "close-in"
    )
    guest, context = scene.add(species), context_of(scene, skill)
    open_after_attack(game, guest, scene.witch)
    game.steps += steps_in(skill.reaction_s) - 1
    assert inviting_stance(context, guest).gap_m == skill.throwing_gap_m
    game.steps += 2
    assert inviting_stance(context, guest).gap_m < game.tuning.openings.close_m


def test_the_champion_sees_a_pattern_only_after_a_fifth_of_a_second():
    scene, headliner = headliner_scene("hedgehog")
    game, witch = scene.game, scene.witch
    game.pattern_blows.append(PatternBlow(headliner, "roll", witch.x, witch.y, 0.0, game.steps))
    game.steps += steps_in(0.2) - 1
    assert not pattern_hazards(context_of(scene))
    game.steps += 2
    assert pattern_hazards(context_of(scene))


@pytest.mark.parametrize("species", ["hedgehog", "owl", "stag", "toad", "wolf"])
def test_the_champion_wins_a_headliners_first_phase_with_its_answer(let_play, species):
    scene, headliner = headliner_scene(species)
    scene.witch.hype = 1.0
    let_play(scene, "champion", seconds=70, until=lambda: headliner.phase == 1)
    assert (headliner.phase, scene.emitted("knockout")) == (1, [])
    assert len(scene.emitted("letter_doubled")) >= 5


def test_skilled_posts_its_guards_at_the_old_stone_that_a_raid_is_bound_for(let_play):
    raids = ('waves.gatecrasher_kinds=["raid"]', "waves.gatecrashers_per_wave=0.2")
    # A raid that her three are enough for.
    scene = RulesScene(NO_OFFERS, *raids, "waves.gatecrasher_head_start=8", pace="rush")
    scene.land_wave()
    scene.game.gatecrashes.clear()
    for rank, species in enumerate(["boar", "owl", "mole"]):
        scene.add(species, Level.ADULT, State.LEASHED, at=(5, 5 * rank))
    let_play(scene, "skilled", seconds=45, until=lambda: scene.emitted("sigil_placed"))
    assert [event.area for event in scene.emitted("sigil_placed")] == [scene.area.id]


def test_the_champion_takes_a_fifth_of_a_second_to_see_whom_a_favours_ring_sets_dancing():
    scene = RulesScene(NO_OFFERS, pace="rush")
    game, context = scene.game, context_of(scene)
    besieger = scene.add("snail", state=State.ENRAGED, at=(20, 0))
    game.drops.append(BassDrop(0, besieger.x, besieger.y, game.steps + 2, 0.6, follows=False))
    scene.until(lambda: besieger.activity is Activity.ENTRANCED, within=1)
    context.perception.update()
    assert not win_back_step(context)
    scene.wait(0.25)
    context.perception.update()
    assert win_back_step(context)


@pytest.mark.parametrize("kind", [GatecrashKind.MIXED, GatecrashKind.RAID])
def test_a_bot_cannot_tell_the_ages_of_a_mixed_band_that_has_yet_to_come(kind):
    scene = RulesScene("waves.gatecrashers_per_wave=0", pace="rush")
    scene.land_wave()
    game, area = scene.game, scene.area
    origin = game.island.route[1]

    def needed(*levels):
        game.gatecrashes = [Gatecrash(area.id, origin, origin, kind, list(levels))]
        return power_needed(game, area)

    assert needed(Level.ADULT) == needed(Level.YOUNG) < needed(Level.YOUNG, Level.YOUNG)

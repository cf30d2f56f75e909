import math
from itertools import pairwise

import pytest
from support.rules_scene import RulesScene, tuned

from coven_rush.bots.registry import BOTS, make_bot
from coven_rush.content.user_error import UserError
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import FULL_TILT
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.simulation import Simulation

PLAYERS = ["novice", "skilled", "champion"]


def herd(scene, species, count):
    return [scene.add(species, Level.ADULT, at=(15, 5 * rank - 10)) for rank in range(count)]


def test_an_unknown_bot_is_refused_with_the_nearest_name():
    with pytest.raises(UserError, match="Did you mean skilled"):
        make_bot("skiled", 0, seed=1)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_never_changes_the_game(scene, name):
    scene.add("wolf"), scene.add("owl", at=(-20, 0)), scene.add_legend()
    bot = make_bot(name, 0, seed=1)
    for _ in range(120):
        before = fingerprint(scene.game)
        intent = bot.intent(scene.game)
        assert fingerprint(scene.game) == before
        step(scene.game, [intent])


@pytest.mark.parametrize("name", PLAYERS)
def test_a_bot_is_not_swayed_by_a_creature_out_of_its_sight(let_play, name):
    def intents(lurker):
        scene = RulesScene(at_decks=True)
        if lurker:
            scene.add("wolf")
        return let_play(scene, name, 20, until=lambda: way_to_stone(scene) < 100)

    def way_to_stone(scene):
        return scene.witch.distance_to(scene.stone.x, scene.stone.y)

    assert intents(lurker=True) == intents(lurker=False)


@pytest.mark.parametrize("name", PLAYERS)
def test_a_bot_never_snaps_the_stick_over(scene, let_play, name):
    herd(scene, "wolf", 2)
    sticks = [(intent.move_x, intent.move_y) for intent in let_play(scene, name, 10)]
    assert max(math.hypot(*stick) for stick in sticks) > 0.9 * FULL_TILT
    assert max(math.dist(*pair) for pair in pairwise(sticks)) < 0.4 * FULL_TILT


def test_idle_casts_rises_and_waits(let_play):
    scene = RulesScene(at_decks=True)
    let_play(scene, "idle", seconds=4)
    assert [event.kind.value for event in scene.events] == ["cast", "step_off", "rise"]
    assert scene.witch.phase is Phase.ALOFT


def test_the_novice_wins_friends_with_many_misses_and_leashes_none(scene, let_play):
    snails = herd(scene, "snail", 2)
    let_play(scene, "novice", seconds=45)
    assert [snail.state for snail in snails] == [State.HAPPY] * 2
    assert len(scene.emitted("letter_thrown")) > len(scene.emitted("letter_landed")) + 4


def test_the_better_the_bot_the_less_it_is_hit(let_play):
    def hits(name):
        taken = 0
        for species in ("wolf", "toad", "raven", "stag"):
            scene = RulesScene("hits.count=20")
            herd(scene, species, 4)
            let_play(scene, name, seconds=20)
            taken += len(scene.emitted("witch_hit"))
        return taken

    assert hits("novice") > hits("skilled") > hits("champion")


def test_witches_each_take_their_own_stone(let_play):
    scene = RulesScene(witches=2, at_decks=True)
    island = scene.game.island
    stones = [island.areas[area].stone for area in island.route[:2]]
    for stone in stones:
        scene_setup.add_creature(scene.game, "hare", Level.YOUNG, stone.x + 9, stone.y)
    let_play(scene, "skilled", seconds=25)
    assert {event.subject for event in scene.emitted("letter_thrown")} == {0, 1}
    assert len(scene.emitted("invited")) == 2


def test_skilled_keeps_the_soundsystems_that_idle_loses():
    brief = ("boot.ring_s=5", "waves.interval_s=25", "waves.gatecrasher_head_start=2")
    tuning = tuned("rush", *brief, "soundsystems.health=60")

    def standing(bot):
        simulation = Simulation(NightSpec(5, tuning).new_game(), bot, minutes=1.8)
        list(simulation.run())
        return simulation.game.soundsystems_standing / simulation.game.waves

    assert standing("idle") <= 0.25
    assert standing("skilled") == 1


def test_within_fifteen_waves_the_champion_levels_up_does_a_quest_and_uses_a_relic():
    simulation = Simulation(NightSpec(1, tuned("rush")).new_game(), "champion", waves=15)
    awaited = {"level_up", "quest_done", "relic_given"}
    for events in simulation.run():
        awaited -= {event.kind.value for event in events}
        if not awaited:
            break
    assert (awaited, simulation.faults) == (set(), [])

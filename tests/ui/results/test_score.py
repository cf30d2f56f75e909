"""The score: what it counts, whom it favours, and that it stays as the dawn left it."""

import pytest
from support.bot_night_logs import finished_night, play_to_the_end
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.restoring.restore_game import restore_game
from coven_rush.rules.state.creature import State
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.score import score_lines, total_score
from coven_rush.ui.results.summary import NightSummary


def counts(game):
    return {line.name: line.number for line in score_lines(NightEnd.of(game))}


def test_better_play_scores_more():
    nights = (finished_night(bot, 1)[0] for bot in ("idle", "novice", "skilled"))
    idle, novice, skilled = (total_score(NightEnd.of(game)) for game in nights)
    assert idle < novice < skilled


@pytest.mark.parametrize("bot", ["idle", "novice", "skilled"])
def test_its_lines_count_what_the_events_told_of(bot):
    game, events = finished_night(bot, 1)
    kinds = [event.kind.value for event in events]
    ruins = sum(event.kind.value == "soundsystem_lost" and event.area > 0 for event in events)
    assert counts(game) == {
        "waves": kinds.count("wave"),
        "soundsystems": kinds.count("wave") - ruins,
        "speakers": kinds.count("speaker_on") - kinds.count("speaker_lost"),
        "dreams": kinds.count("quest_done"),
        "headliners": kinds.count("headliner_won"),
        "stars": game.stars,
        "house_rules": 0,
    }
    lines = NightSummary.of(game, game.witches[0]).score_lines
    assert sum(line.points for line in lines) == total_score(NightEnd.of(game))


def test_a_headliner_that_is_won_over_is_no_dream_granted():
    session, events = play_to_the_end("skilled", 1, "headliners.waves=[2]", "dawn.last_wave=2")
    kinds, scored = [event.kind.value for event in events], counts(session.game)
    assert (kinds.count("buff_gained"), kinds.count("quest_done")) == (1, 0)
    assert (scored["headliners"], scored["dreams"]) == (1, 0)


def test_playing_on_and_continuing_from_a_save_change_nothing():
    session, _ = play_to_the_end("novice", 1)
    game = session.game
    at_dawn, standing = NightEnd.of(game), game.soundsystems_standing
    while game.waves < at_dawn.waves + 2:
        session.step()
    for system in [each for each in game.speakers + game.soundsystems if each.standing]:
        batter(game, system, 1e9)
    next(each for each in game.legends.values() if not each.quest_done).quest_done_at = game.steps
    scene_setup.end_party(game)
    assert game.soundsystems_standing < standing
    continued = restore_game(
        snapshot(game),
        island=game.island,
        fauna=game.fauna,
        tour=game.tour,
        first_tuning=game.first_tuning,
        tuning=game.tuning,
    )
    assert NightEnd.of(game) == NightEnd.of(continued) == at_dawn


def test_one_that_falls_in_the_step_of_dawn_stood_as_it_did_for_the_stars(scene):
    system = scene.land_wave()
    break_dawn(scene.game)
    batter(scene.game, system, system.health)
    assert (counts(scene.game)["soundsystems"], scene.game.stars) == (1, 3)


def test_a_covens_wave_counts_once():
    scene = RulesScene(witches=3)
    scene.land_wave()
    assert (counts(scene.game)["waves"], counts(scene.game)["soundsystems"]) == (1, 3)


def test_her_best_friend_is_the_earliest_who_was_still_with_her_at_dawn(scene):
    beaten, best, _ = (scene.add(name, state=State.LEASHED) for name in ("hare", "owl", "wolf"))
    scene.land_wave()
    scene_setup.run_off(scene.game, beaten, scene.witch)
    break_dawn(scene.game)
    scene.step()
    best.hurt_at = scene.game.steps
    scene_setup.run_off(scene.game, best, scene.witch)
    friend = NightSummary.of(scene.game, scene.witch).friend
    assert (friend.species, friend.caption) == ("owl", "Her oldest friend")

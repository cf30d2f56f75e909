"""A new player's lessons on Classic, tried by a player who does only what the screen says."""

import pytest
from support.newcomer import Newcomer
from support.rules_scene import tuned

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules.game_setup import new_game

LESSONS = {"move", "rise", "invite", "leash", "feed", "park", "kin"}


def newcomer(seed):
    return Newcomer(new_game(seed, tuned(), current_content()))


@pytest.mark.parametrize("seed", [2, 3, 4, 123])
def test_the_first_friend_is_won_within_a_minute_of_the_step_off(seed):
    player = newcomer(seed)
    player.play_until(lambda: player.witch.on_ground, within=10)
    player.play_until(player.has_a_friend, within=60)


def test_the_hints_lead_a_newcomer_through_every_lesson_and_on_to_wave_two():
    player = newcomer(1)
    player.play_until(lambda: player.game.waves == 2, within=300)
    assert LESSONS.issubset(player.tutorial.taught)
    assert player.game.soundsystems[0].health == player.game.soundsystems[0].full_health
    assert player.audit.faults == []

"""The Tour's lessons, tried by a player who does only what the screen says."""

from functools import cache

import pytest
from support.advice_audit import AdviceAudit
from support.newcomer import Newcomer
from support.shown_hint import Trial
from support.tour_nights import tour_game

from coven_rush.content.tour.night_choice import Kit
from coven_rush.content.ui.hud_text_and_colours import lessons
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.siege_sides import posted_guards

FIRST_NIGHTS_TIPS = {"blink", "slowed-time", "weight", "hype", "forecast", "giant"}
STEPS = {"move", "invite", "leash", "feed", "rise", "park"}


def night(seed, island="hazel-holm", plus_one=None):
    return tour_game(island, seed, kit=Kit(plus_one))


@cache
def whole_first_night():
    player = Newcomer(night(3))
    player.play_until(lambda: player.game.dawn_at != NEVER, within=600)
    return player


def has_posted(game):
    return bool(posted_guards(game, game.island.areas[game.island.route[0]]))


def test_a_newcomer_who_does_as_told_wins_the_first_night_and_is_told_nothing_false():
    player = whole_first_night()
    since_step_off = {kind: at - player.first_s["step_off"] for kind, at in player.first_s.items()}
    assert since_step_off["invited"] < 30
    assert since_step_off["favour_offered"] < 75
    assert player.longest_idle_s < 20
    assert player.game.stars >= 2
    assert player.audit.faults == []


def test_the_first_night_teaches_in_order_and_leaves_the_rest_to_later_islands():
    player = whole_first_night()
    order = ["invite", "try-blink", "beware-wild", "park", "bring-wave", "take-on", "drop"]
    order += ["forecast", "throw-at-giant"]
    assert [key for key in player.audit.checked if key in order] == order
    assert player.wave_of_first_drop == 2
    assert set(player.tutorial.taught) <= STEPS | FIRST_NIGHTS_TIPS


@pytest.mark.parametrize(
    ("seed", "taught", "plus_one"), [(1, (), None), (2, tuple(lessons()), None), (4, (), "owl")]
)
def test_whatever_she_knows_or_brings_she_is_led_to_post_a_guard(seed, taught, plus_one):
    player = Newcomer(night(seed, plus_one=plus_one), taught)
    player.play_until(lambda: has_posted(player.game), within=45)
    assert player.audit.faults == []


@pytest.mark.parametrize("takes_the_baby", [False, True])
def test_one_who_wanders_off_is_led_to_a_guard_from_there(takes_the_baby):
    player = Newcomer(night(5))
    game = player.game
    player.play_until(lambda: player.witch.stack if takes_the_baby else player.witch.on_ground, 20)
    far = game.island.areas[game.island.route[2]].stone
    scene_setup.put_witch(game, player.witch, far.x, far.y + 40)
    player.play_until(lambda: has_posted(game), within=100)
    assert player.audit.faults == []


def test_a_continued_save_takes_up_the_lesson_where_it_was():
    player = Newcomer(night(6))
    player.play_until(lambda: player.witch.stack, within=20)
    resumed = Newcomer(Trial(player.game, player.witch).game, player.tutorial.taught)
    resumed.play_until(lambda: has_posted(resumed.game), within=30)


def test_the_baby_at_home_stays_by_the_decks_until_she_comes():
    game = night(1)
    (baby,) = [creature for creature in game.creatures if creature.area == HOME]
    scene_setup.cast_spell(game)
    AdviceAudit(game, teaching=True).play("idle", 15)
    assert game.witches[0].gap_to(baby) < 15


def test_the_second_island_leads_her_through_a_dream_and_a_relic():
    player = Newcomer(night(3, "bluebell-ey", "hedgehog"), STEPS | FIRST_NIGHTS_TIPS)
    player.play_until(lambda: {"quest_done", "relic_given"} <= player.first_s.keys(), within=100)
    assert {"quests", "relics"} <= set(player.tutorial.taught)
    assert player.audit.faults == []

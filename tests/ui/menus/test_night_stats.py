"""The statistics that the pause menu shows once a night has ended."""

from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import break_dawn
from coven_rush.ui.menus.night_stats import NightStats


def stats_of(game):
    return {stat.label: stat.value for stat in NightStats(game).rows}


def test_the_stats_count_a_legend_won_over_even_at_the_afterparty(scene):
    scene_setup.make_happy(scene.game, scene.add_legend())
    scene.land_wave()
    scene_setup.end_party(scene.game)
    stats = stats_of(scene.game)
    assert (stats["Legends won over"], stats["Waves"]) == ("1", "1 of 30")


def test_the_stats_keep_dawns_count_when_she_plays_on(scene):
    fell_before, falls_after = scene.land_wave(), scene.land_wave()
    fell_before.health = 0.0
    break_dawn(scene.game)
    scene.step()
    falls_after.health, falls_after.hit_at = 0.0, scene.game.steps
    scene.land_wave()
    stats = stats_of(scene.game)
    assert (stats["Waves"], stats["Soundsystems at dawn"]) == ("3", "1 of 2")

import pytest

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State


def test_the_wild_amble_about_near_their_stone(scene):
    scene.put_witch(0, 0, aloft=True)
    wolf = scene.add("wolf")
    for _ in range(60):
        scene.wait(1)
        assert 3 < wolf.distance_to(scene.stone.x, scene.stone.y) < 20
    assert wolf.walked > 30


def test_one_that_has_strayed_comes_back_even_if_she_leaves(scene):
    scene.put_witch(0, 0, aloft=True)
    hare = scene.add("hare", state=State.HAPPY, at=(45, 0))
    scene.step()
    scene.look_away()
    scene.until(lambda: hare.distance_to(scene.stone.x, scene.stone.y) < 20, within=5)


def test_a_wild_baby_skitters_a_little_way_from_her(scene):
    baby = scene.add("hare", Level.BABY, at=(4, 0))
    scene.wait(1)
    assert 7 < baby.distance_to(scene.witch.x, scene.witch.y) < 12


def test_friends_do_not_dance_without_music(scene):
    hare = scene.add("hare", state=State.HAPPY)
    for _ in range(30):
        scene.wait(0.5)
        assert hare.activity is not Activity.DANCE


def test_far_idle_creatures_do_not_step_until_she_comes(scene):
    wolf = scene.add("wolf")
    scene.look_away()
    scene.wait(10)
    assert (wolf.walked, scene.game.awake) == (0, [])
    scene.put_witch(120, 0, aloft=True)
    scene.wait(2)
    assert wolf.walked > 0


def test_the_enraged_find_a_siege_however_far_away_she_is(scene):
    system = scene.land_wave()
    scene.add("wolf", state=State.ENRAGED, at=(30, 0))
    scene.look_away()
    scene.until(lambda: system.health < system.full_health, within=6)


def test_a_guard_whose_rune_lies_under_a_soundsystem_does_not_run_on_the_spot(scene):
    beaver = scene.add("beaver", Level.ADULT, State.LEASHED)
    scene.tap(Button.USE)
    scene.land_wave()
    running = 0
    for _ in range(30):
        scene.wait(1)
        running += beaver.activity is Activity.FOLLOW
    assert beaver.rune is not None
    assert running < 15


@pytest.mark.parametrize("parked", [True, False])
def test_one_whose_place_lies_under_a_legend_does_not_run_on_the_spot(scene, parked):
    legend = scene.add_legend("bear")
    scene.put_witch(*scene.from_bed(legend, 0), aloft=True)
    otter = scene.add("otter", Level.ADULT, State.LEASHED, at=scene.from_bed(legend, 30))
    if parked:
        scene_setup.place_sigil(scene.game, scene.witch, legend.bed.x, legend.bed.y)
    scene.wait(3)
    running = 0
    for _ in range(60):
        scene.wait(0.25)
        running += otter.activity is Activity.FOLLOW
    assert running < 25
    assert otter.gap_to(legend.creature) < 6


def test_one_with_a_clear_way_runs_all_the_way_back_without_a_rest(scene):
    snail = scene.add("snail", state=State.LEASHED, at=(55, 0))
    scene.step()
    scene.until(lambda: snail.activity is not Activity.FOLLOW, within=15)
    assert snail.distance_to(scene.witch.x, scene.witch.y) < 8

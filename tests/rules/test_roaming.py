import pytest

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State


def test_the_wild_amble_about_near_their_stone(glade):
    glade.put_witch(0, 0, aloft=True)
    wolf = glade.add("wolf")
    for _ in range(60):
        glade.wait(1)
        assert 3 < wolf.distance_to(glade.stone.x, glade.stone.y) < 20
    assert wolf.walked > 30


def test_one_that_has_strayed_comes_back_even_if_she_leaves(glade):
    glade.put_witch(0, 0, aloft=True)
    hare = glade.add("hare", state=State.HAPPY, at=(45, 0))
    glade.step()
    glade.look_away()
    glade.until(lambda: hare.distance_to(glade.stone.x, glade.stone.y) < 20, within=5)


def test_a_wild_baby_skitters_a_little_way_from_her(glade):
    baby = glade.add("hare", Level.BABY, at=(4, 0))
    glade.wait(1)
    assert 7 < baby.distance_to(glade.witch.x, glade.witch.y) < 12


def test_friends_do_not_dance_without_music(glade):
    hare = glade.add("hare", state=State.HAPPY)
    for _ in range(30):
        glade.wait(0.5)
        assert hare.activity is not Activity.DANCE


def test_far_idle_creatures_do_not_step_until_she_comes(glade):
    wolf = glade.add("wolf")
    glade.look_away()
    glade.wait(10)
    assert (wolf.walked, glade.game.awake) == (0, [])
    glade.put_witch(120, 0, aloft=True)
    glade.wait(2)
    assert wolf.walked > 0


def test_the_enraged_find_a_siege_however_far_away_she_is(glade):
    system = glade.land_wave()
    glade.add("wolf", state=State.ENRAGED, at=(30, 0))
    glade.look_away()
    glade.until(lambda: system.health < system.full_health, within=6)


def test_a_guard_whose_rune_lies_under_a_soundsystem_does_not_run_on_the_spot(glade):
    beaver = glade.add("beaver", Level.ADULT, State.LEASHED)
    glade.tap(Button.USE)
    glade.land_wave()
    running = 0
    for _ in range(30):
        glade.wait(1)
        running += beaver.activity is Activity.FOLLOW
    assert beaver.rune is not None
    assert running < 15


@pytest.mark.parametrize("parked", [True, False])
def test_one_whose_place_lies_under_a_legend_does_not_run_on_the_spot(glade, parked):
    legend = glade.add_legend("bear")
    glade.put_witch(*glade.from_bed(legend, 0), aloft=True)
    otter = glade.add("otter", Level.ADULT, State.LEASHED, at=glade.from_bed(legend, 30))
    if parked:
        scene_setup.place_sigil(glade.game, glade.witch, legend.bed.x, legend.bed.y)
    glade.wait(3)
    running = 0
    for _ in range(60):
        glade.wait(0.25)
        running += otter.activity is Activity.FOLLOW
    assert running < 25
    assert otter.gap_to(legend.creature) < 6


def test_one_with_a_clear_way_runs_all_the_way_back_without_a_rest(glade):
    snail = glade.add("snail", state=State.LEASHED, at=(55, 0))
    glade.step()
    glade.until(lambda: snail.activity is not Activity.FOLLOW, within=15)
    assert snail.distance_to(glade.witch.x, glade.witch.y) < 8

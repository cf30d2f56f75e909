import pytest
from pytest import approx
from support.rules_scene import EAST, NORTH, RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.island.island import Point
from coven_rush.rules.maths import length
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.hits import hit_witch, slow_witch


def speed_of(witch):
    return length(witch.velocity_x, witch.velocity_y)


@pytest.mark.parametrize("move", [EAST, (100, 100), (-5000, 20)])
def test_on_the_ground_she_starts_and_stops_quickly_and_no_way_is_faster(scene, move):
    scene.wait(0.2, move=move)
    assert speed_of(scene.witch) == approx(19.25)
    scene.wait(0.2)
    assert speed_of(scene.witch) == 0


def test_throwing_slows_her(scene):
    scene.wait(0.3, move=EAST, hold=Button.THROW)
    assert speed_of(scene.witch) == approx(19.25 * 0.8)


def test_the_slowest_slowing_in_force_wins(scene):
    slow_witch(scene.game, scene.witch, 0.25, 30)
    slow_witch(scene.game, scene.witch, 0.5, 60)
    slow_witch(scene.game, scene.witch, 0.5, 10)
    speeds = []
    for _ in range(3):
        scene.wait(0.5, move=EAST)
        speeds.append(speed_of(scene.witch))
    assert speeds == approx([19.25 / 4, 19.25 / 2, 19.25])


def test_she_rises_flies_with_momentum_and_lands(scene):
    witch = scene.witch
    assert scene.until(lambda: witch.phase is Phase.ALOFT, within=1, hold=Button.RISE) == 0.7
    scene.wait(1, move=EAST)
    assert speed_of(witch) == approx(48)
    scene.wait(0.3)
    assert speed_of(witch) > 20
    assert scene.until(lambda: witch.on_ground, within=1, hold=Button.RISE) == 0.55


def test_aloft_she_cannot_be_hurt_throw_blink_or_place(scene):
    scene.add("hare", Level.BABY, State.LEASHED)
    scene.add("owl")
    scene.put_witch(0, 0, aloft=True)
    scene.step()
    scene.events.clear()
    scene.wait(2.5, hold=Button.THROW | Button.USE | Button.BLINK)
    assert scene.events == []


@pytest.mark.parametrize("aloft", [False, True])
def test_the_coast_stops_her_softly(scene, aloft):
    island, witch = scene.game.island, scene.witch
    shore = next(x for x in range(3000) if island.inland(x, 0) < 0)
    scene_setup.put_witch(scene.game, witch, shore - 80, 0, aloft)
    for _ in range(900):
        speed = speed_of(witch)
        scene.step(move=EAST)
        assert speed - speed_of(witch) < 3
    assert 0 <= island.inland(witch.x, witch.y) < 2
    scene.tap(Button.BLINK, move=EAST)
    assert island.inland(witch.x, witch.y) > -1


def test_she_blinks_toward_her_aim_once_a_second(scene):
    far_north = Point(scene.stone.x, scene.stone.y + 500)
    for _ in range(30):
        scene.tap(Button.BLINK, aim=far_north)
    assert scene.witch.y - scene.stone.y == approx(10, abs=0.01)
    scene.tap(Button.BLINK, aim=far_north)
    assert scene.witch.y - scene.stone.y == approx(20, abs=0.01)


def test_on_the_move_she_blinks_the_way_that_she_is_going(scene):
    scene.step(hold=Button.BLINK, move=EAST, aim=Point(scene.stone.x, scene.stone.y + 50))
    assert (scene.witch.x, scene.witch.y) == approx((scene.stone.x + 10, scene.stone.y), abs=0.1)


def test_a_blink_through_a_shot_is_not_hit():
    scene = RulesScene("blink.distance_m=0")
    scene.add("newt", at=(15, 0))
    game, witch = scene.game, scene.witch
    scene.until(lambda: game.shots and game.shots[0].gap_to(witch) < 0.5, within=3)
    scene.tap(Button.BLINK)
    scene.wait(0.5)
    assert witch.hits_left == 3


def test_a_crowd_takes_her_three_hits_half_a_second_apart_at_least(scene):
    for rank in range(12):
        scene.add("owl", at=(10 + 3 * rank, rank))
    scene.until(lambda: scene.witch.phase is Phase.KNOCKED_OUT, within=8)
    first, second, third = (event.time for event in scene.emitted("witch_hit"))
    assert min(second - first, third - second) >= 0.499


def test_she_cannot_rise_for_two_seconds_after_a_hit(scene):
    hit_witch(scene.game, scene.witch)
    scene.wait(1.9)
    scene.tap(Button.RISE)
    assert scene.witch.on_ground
    scene.wait(0.1)
    scene.tap(Button.RISE)
    assert scene.witch.phase is Phase.RISING


def test_she_regains_a_hit_every_twenty_seconds_out_of_a_fight(scene):
    hit_witch(scene.game, scene.witch)
    hit_witch(scene.game, scene.witch)
    scene.wait(61)
    assert [event.time for event in scene.emitted("hit_regained")] == [20, 40]


def test_she_regains_nothing_while_she_is_hunted():
    scene = RulesScene("hits.regain_s=1")
    hit_witch(scene.game, scene.witch)
    scene.add("snail", at=(35, 0))
    scene.wait(3)
    assert scene.witch.hits_left == 2


@pytest.mark.parametrize(
    ("species", "settings", "metres"),
    [("wolf", (), 4), ("boar", (), 6), ("boar", ("hits.farthest_throw_m=5",), 5)],
)
def test_a_blow_throws_her_back_but_only_so_far(species, settings, metres):
    scene = RulesScene(*settings)
    scene.add(species, at=(0, -8))
    scene.until(lambda: scene.emitted("witch_hit"), within=2)
    scene.wait(0.9)
    assert scene.witch.y - scene.stone.y == approx(metres, abs=0.1)


@pytest.mark.parametrize(
    ("sigils", "shed_times", "back_s"),
    [(0, [], 5), (3, [1, 2, 3], 5), (14, [*range(1, 11), 11, 11, 11, 11], 12)],
)
def test_knocked_out_she_sheds_a_sigil_a_second_and_is_back_at_her_decks(
    scene, sigils, shed_times, back_s
):
    hares = [scene.add("hare", state=State.LEASHED, at=(rank, 3)) for rank in range(sigils)]
    witch, door = scene.witch, scene.game.island.departure[0]
    for _ in range(3):
        hit_witch(scene.game, witch)
    assert scene.until(lambda: witch.phase is Phase.AT_DECKS, within=13, move=NORTH) == back_s
    assert [event.time for event in scene.emitted("sigil_placed")] == shed_times
    assert (witch.x, witch.y, witch.hits_left, witch.stack) == (door.x, door.y, 3, [])
    assert all(hare.state is State.LEASHED and hare.rune for hare in hares)


def test_a_shed_sigil_lies_under_its_own_animal(scene):
    hare = scene.add("hare", state=State.LEASHED, at=(40, 0))
    for _ in range(3):
        hit_witch(scene.game, scene.witch)
    scene.until(lambda: hare.rune, within=2)
    assert hare.distance_to(hare.rune.x, hare.rune.y) < 0.5

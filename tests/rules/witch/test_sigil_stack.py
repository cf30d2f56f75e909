from itertools import combinations

import pytest
from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.maths import length
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.use_button import Use, what_use_does


def posse(scene, count):
    return [scene.add("hare", state=State.LEASHED, at=(6, rank)) for rank in range(count)]


def test_use_leashes_a_happy_creature_only_within_reach(scene):
    far = scene.add("hare", state=State.HAPPY, at=(4.6, 0))
    scene.add("hare", Level.BABY, at=(0, -2))
    assert what_use_does(scene.game, scene.witch) == (Use.NOTHING, None)
    near = scene.add("hare", state=State.HAPPY, at=(-3.3, 0))
    assert what_use_does(scene.game, scene.witch) == (Use.LEASH, near)
    scene.tap(Button.USE)
    assert (near.state, far.state, scene.witch.stack) == (State.LEASHED, State.HAPPY, [near])


def test_the_newest_sigil_is_put_down_first_and_cycle_brings_the_next(scene):
    oldest, middle, newest = posse(scene, 3)
    assert what_use_does(scene.game, scene.witch) == (Use.PLACE, newest)
    scene.wait(0.2, hold=Button.CYCLE)
    scene.tap(Button.USE)
    assert (middle.rune.x, middle.rune.y) == (scene.witch.x, scene.witch.y)
    assert scene.witch.stack == [newest, oldest]


def test_use_takes_her_own_rune_before_a_happy_creature(scene):
    stacked, parked = posse(scene, 2)
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 3, scene.stone.y)
    scene.add("fox", state=State.HAPPY, at=(0, 1))
    scene.tap(Button.USE)
    assert (scene.witch.stack, scene.game.runes) == ([stacked, parked], [])


def test_a_tap_never_puts_a_rune_near_another(scene):
    posse(scene, 2)
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 3.8, scene.stone.y)
    assert what_use_does(scene.game, scene.witch)[0] is Use.CROWDED
    scene.tap(Button.USE)
    assert (len(scene.game.runes), len(scene.emitted("sigil_refused"))) == (1, 1)


def test_holding_use_always_places_at_the_nearest_free_spot(scene):
    posse(scene, 6)
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 1, scene.stone.y)
    scene.wait(2, hold=Button.USE)
    scene.step()
    runes = scene.game.runes
    assert (len(runes), scene.emitted("sigil_taken")) == (6, [])
    assert min(length(a.x - b.x, a.y - b.y) for a, b in combinations(runes, 2)) >= 4
    assert max(scene.witch.distance_to(rune.x, rune.y) for rune in runes) < 6.1


def test_a_slow_tap_with_an_empty_stack_keeps_what_it_leashed(scene):
    hare = scene.add("hare", state=State.HAPPY, at=(2, 0))
    scene.wait(1, hold=Button.USE)
    assert scene.witch.stack == [hare]


@pytest.mark.parametrize("sigils", [0, 1])
def test_the_lowest_id_wins_a_contested_rune(sigils):
    scene = RulesScene(witches=3)
    posse(scene, sigils)
    fox = scene.add("fox", state=State.HAPPY, at=(-2, 0))
    scene.tap(Button.USE)
    assert [fox in witch.stack for witch in scene.game.witches] == [True, False, False]


def test_she_cannot_take_another_witchs_rune():
    scene = RulesScene(witches=2)
    posse(scene, 1)
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x, scene.stone.y)
    assert what_use_does(scene.game, scene.game.witches[1]) == (Use.NOTHING, None)


def test_a_parked_creature_roams_within_its_leash(scene):
    (hare,) = posse(scene, 1)
    scene.tap(Button.USE)
    scene.put_witch(40, 0)
    for _ in range(60):
        scene.wait(0.5)
        assert hare.distance_to(scene.stone.x, scene.stone.y) <= 8
    assert hare.walked > 10


@pytest.mark.parametrize(("species", "pace"), [("hare", 12), ("snail", 6)])
def test_from_afar_it_runs_back_at_its_own_pace_and_never_jumps(scene, species, pace):
    creature = scene.add(species, Level.ADULT, State.LEASHED, at=(10, 0))
    scene.put_witch(90, 0)
    seconds = scene.until(lambda: creature.distance_to(scene.witch.x, scene.witch.y) < 8, within=60)
    assert seconds == approx(72 / pace, rel=0.03)


def test_a_parked_guard_fights_though_she_is_far_away(scene):
    scene.add("bear", Level.ADULT, State.LEASHED, at=(0, 0))
    scene.tap(Button.USE)
    scene.look_away()
    scene.wait(2)
    assert scene.game.awake == []
    wolf = scene.add("wolf", at=(25, 0))
    scene.until(lambda: wolf.dazed, within=12)


def test_a_stacked_creature_does_not_fight_while_she_is_aloft(scene):
    scene.add("bear", state=State.LEASHED, at=(3, 0))
    scene.add("wolf")
    scene.put_witch(0, 0, aloft=True)
    scene.wait(3)
    assert not scene.emitted("wind_up")


def test_her_posse_does_not_follow_her_into_the_sea(scene):
    island = scene.game.island
    shore = next(x for x in range(3000) if island.inland(x, 0) < 0)
    scene_setup.put_witch(scene.game, scene.witch, shore - 1, 0)
    hares = posse(scene, 6)
    for hare in hares:
        hare.put_at(shore - 20, hare.id * 2)
    for _ in range(60):
        scene.wait(0.25)
        assert min(island.inland(hare.x, hare.y) for hare in hares) > -1.5


def test_she_can_leash_the_biggest_friend_from_the_ground_at_its_feet(scene):
    bear = scene.add("bear", Level.ADULT, State.HAPPY, at=(0, 0))
    scene.put_witch(0, -bear.radius - 1.5)
    assert what_use_does(scene.game, scene.witch)[1] is bear

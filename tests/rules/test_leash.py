from itertools import combinations

import pytest
from pytest import approx
from support.rules_scene import Glade

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.maths import length
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.use_button import Use, what_use_does


def posse(glade, count):
    return [glade.add("hare", state=State.LEASHED, at=(6, rank)) for rank in range(count)]


def test_use_leashes_a_happy_creature_only_within_reach(glade):
    far = glade.add("hare", state=State.HAPPY, at=(4.6, 0))
    glade.add("hare", Level.BABY, at=(0, -2))
    assert what_use_does(glade.game, glade.witch) == (Use.NOTHING, None)
    near = glade.add("hare", state=State.HAPPY, at=(-3.3, 0))
    assert what_use_does(glade.game, glade.witch) == (Use.LEASH, near)
    glade.tap(Button.USE)
    assert (near.state, far.state, glade.witch.stack) == (State.LEASHED, State.HAPPY, [near])


def test_the_newest_sigil_is_put_down_first_and_cycle_brings_the_next(glade):
    oldest, middle, newest = posse(glade, 3)
    assert what_use_does(glade.game, glade.witch) == (Use.PLACE, newest)
    glade.wait(0.2, hold=Button.CYCLE)
    glade.tap(Button.USE)
    assert (middle.rune.x, middle.rune.y) == (glade.witch.x, glade.witch.y)
    assert glade.witch.stack == [newest, oldest]


def test_use_takes_her_own_rune_before_a_happy_creature(glade):
    stacked, parked = posse(glade, 2)
    scene_setup.place_sigil(glade.game, glade.witch, glade.stone.x + 3, glade.stone.y)
    glade.add("fox", state=State.HAPPY, at=(0, 1))
    glade.tap(Button.USE)
    assert (glade.witch.stack, glade.game.runes) == ([stacked, parked], [])


def test_a_tap_never_puts_a_rune_near_another(glade):
    posse(glade, 2)
    scene_setup.place_sigil(glade.game, glade.witch, glade.stone.x + 3.8, glade.stone.y)
    assert what_use_does(glade.game, glade.witch)[0] is Use.CROWDED
    glade.tap(Button.USE)
    assert (len(glade.game.runes), len(glade.told("sigil_refused"))) == (1, 1)


def test_holding_use_always_places_at_the_nearest_free_spot(glade):
    posse(glade, 6)
    scene_setup.place_sigil(glade.game, glade.witch, glade.stone.x + 1, glade.stone.y)
    glade.wait(2, hold=Button.USE)
    glade.step()
    runes = glade.game.runes
    assert (len(runes), glade.told("sigil_taken")) == (6, [])
    assert min(length(a.x - b.x, a.y - b.y) for a, b in combinations(runes, 2)) >= 4
    assert max(glade.witch.distance_to(rune.x, rune.y) for rune in runes) < 6.1


def test_a_slow_tap_with_an_empty_stack_keeps_what_it_leashed(glade):
    hare = glade.add("hare", state=State.HAPPY, at=(2, 0))
    glade.wait(1, hold=Button.USE)
    assert glade.witch.stack == [hare]


@pytest.mark.parametrize("sigils", [0, 1])
def test_the_lowest_id_wins_a_contested_rune(sigils):
    glade = Glade(witches=3)
    posse(glade, sigils)
    fox = glade.add("fox", state=State.HAPPY, at=(-2, 0))
    glade.tap(Button.USE)
    assert [fox in witch.stack for witch in glade.game.witches] == [True, False, False]


def test_she_cannot_take_another_witchs_rune():
    glade = Glade(witches=2)
    posse(glade, 1)
    scene_setup.place_sigil(glade.game, glade.witch, glade.stone.x, glade.stone.y)
    assert what_use_does(glade.game, glade.game.witches[1]) == (Use.NOTHING, None)


def test_a_parked_creature_roams_within_its_leash(glade):
    (hare,) = posse(glade, 1)
    glade.tap(Button.USE)
    glade.put_witch(40, 0)
    for _ in range(60):
        glade.wait(0.5)
        assert hare.distance_to(glade.stone.x, glade.stone.y) <= 8
    assert hare.walked > 10


@pytest.mark.parametrize(("species", "pace"), [("hare", 12), ("snail", 6)])
def test_from_afar_it_runs_back_at_its_own_pace_and_never_jumps(glade, species, pace):
    creature = glade.add(species, Level.ADULT, State.LEASHED, at=(10, 0))
    glade.put_witch(90, 0)
    seconds = glade.until(lambda: creature.distance_to(glade.witch.x, glade.witch.y) < 8, within=60)
    assert seconds == approx(72 / pace, rel=0.03)


def test_a_parked_guard_fights_though_she_is_far_away(glade):
    glade.add("bear", Level.ADULT, State.LEASHED, at=(0, 0))
    glade.tap(Button.USE)
    glade.look_away()
    glade.wait(2)
    assert glade.game.awake == []
    wolf = glade.add("wolf", at=(25, 0))
    glade.until(lambda: wolf.dazed, within=12)


def test_a_stacked_creature_does_not_fight_while_she_is_aloft(glade):
    glade.add("bear", state=State.LEASHED, at=(3, 0))
    glade.add("wolf")
    glade.put_witch(0, 0, aloft=True)
    glade.wait(3)
    assert not glade.told("wind_up")


def test_her_posse_does_not_follow_her_into_the_sea(glade):
    island = glade.game.island
    shore = next(x for x in range(3000) if island.inland(x, 0) < 0)
    scene_setup.put_witch(glade.game, glade.witch, shore - 1, 0)
    hares = posse(glade, 6)
    for hare in hares:
        hare.put_at(shore - 20, hare.id * 2)
    for _ in range(60):
        glade.wait(0.25)
        assert min(island.inland(hare.x, hare.y) for hare in hares) > -1.5


def test_she_can_leash_the_biggest_friend_from_the_ground_at_its_feet(glade):
    bear = glade.add("bear", Level.ADULT, State.HAPPY, at=(0, 0))
    glade.put_witch(0, -bear.radius - 1.5)
    assert what_use_does(glade.game, glade.witch)[1] is bear

import pytest
from pytest import approx
from support.rules_scene import EAST, NORTH, WEST, RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.leash_load import load_on, pull_on, tautness

FAR_WEST = (-500, 0)


def laden(load):
    """A witch with one far straggler, due west, who is just heavy enough."""
    scene = RulesScene(f"load.young_weight={load + 2.5}")
    straggler = scene.add("wolf", state=State.LEASHED, at=FAR_WEST)
    assert load_on(scene.game, scene.witch) == approx(load)
    return scene, straggler


@pytest.mark.parametrize(("metres", "taut"), [(0, 0), (6.8, 0), (10.8, 0.5), (14.8, 1), (90, 1)])
def test_a_leash_tightens_over_one_length(scene, metres, taut):
    wolf = scene.add("wolf", state=State.LEASHED, at=(0, metres))
    assert tautness(scene.game, scene.witch, wolf) == approx(taut, abs=1e-9)
    assert pull_on(scene.game, scene.witch) == approx((0, taut), abs=1e-9)


@pytest.mark.parametrize(("species", "strength"), [("wolf", 1), ("boar", 1.5), ("moth", 0.75)])
@pytest.mark.parametrize(("level", "weight"), list(zip(Level, [0.5, 1, 2, 3], strict=True)))
def test_a_sigil_weighs_by_level_and_strength(scene, species, strength, level, weight):
    scene.add(species, level, State.LEASHED, at=(30, 0))
    assert pull_on(scene.game, scene.witch) == approx((weight * strength, 0))


@pytest.mark.parametrize(
    ("places", "load"),
    [
        ([(30, 0)], 0),
        ([(30, 0), (40, 0)], 1.5),
        ([(30, 0), (-40, 0)], 0),
        ([(30, 0), (0, 40)], 8**0.5 - 2.5),
    ],
)
def test_pulls_add_as_vectors_and_the_first_few_are_free(scene, places, load):
    for place in places:
        scene.add("wolf", Level.ADULT, State.LEASHED, at=place)
    assert load_on(scene.game, scene.witch) == approx(load)


def test_a_placed_rune_weighs_nothing():
    scene, _ = laden(4)
    scene.tap(Button.USE)
    assert pull_on(scene.game, scene.witch) == (0, 0)


def test_the_end_of_the_party_leaves_her_no_load():
    scene, _ = laden(8)
    scene_setup.end_party(scene.game)
    scene.wait(0.5, move=EAST)
    assert (load_on(scene.game, scene.witch), scene.witch.velocity_x) == approx((0, 19.25))


@pytest.mark.parametrize(("load", "drift"), [(0, 0), (4, 0.06), (8, 0.12), (40, 0.12)])
def test_she_drifts_toward_the_pull(load, drift):
    scene, _ = laden(load)
    scene.wait(0.3)
    assert scene.witch.velocity_x == approx(-19.25 * drift, abs=0.01)


@pytest.mark.parametrize("seconds", [0.3, 2])
def test_load_slows_her_away_from_the_pull_and_does_not_compound(seconds):
    scene, _ = laden(4)
    scene.wait(seconds, move=EAST)
    assert scene.witch.velocity_x == approx(19.25 * (1 / 2.4 - 0.06), abs=0.05)


def test_load_does_not_slow_her_toward_the_pull_or_across_it():
    scene, _ = laden(4)
    scene.wait(0.3, move=NORTH)
    assert scene.witch.velocity_y == approx(19.25, abs=0.2)
    scene.wait(0.3, move=WEST)
    assert scene.witch.velocity_x == approx(-19.25 * 1.06, abs=0.05)


def test_load_makes_her_slow_to_rise():
    scene, _ = laden(5)
    took = scene.until(lambda: scene.witch.phase is Phase.ALOFT, within=3, hold=Button.RISE)
    assert took == approx(0.7 * 2.5, abs=0.02)


@pytest.mark.parametrize(("load", "sink_per_s"), [(2, 0.1), (10, 0.12)])
def test_aloft_her_load_drags_her_down(load, sink_per_s):
    scene, _ = laden(load)
    scene.put_witch(0, 0, aloft=True)
    assert scene.until(lambda: scene.witch.on_ground, within=11) == approx(1 / sink_per_s, abs=0.02)
    assert len(scene.emitted("dragged_down")) == 1


def test_she_floats_back_up_once_the_leash_is_slack():
    scene, straggler = laden(4)
    scene.put_witch(0, 0, aloft=True)
    scene.wait(2)
    straggler.put_at(scene.witch.x, scene.witch.y)
    assert scene.until(lambda: scene.witch.altitude == 1, within=3) > 0.5


def test_knocked_out_she_does_not_drift():
    scene, _ = laden(8)
    scene.witch.hits_left = 1
    hit_witch(scene.game, scene.witch)
    scene.wait(0.5)
    assert scene.witch.x == scene.stone.x

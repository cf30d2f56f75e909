import pytest
from pytest import approx
from support.rules_scene import EAST, NORTH, WEST, Glade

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
    glade = Glade(f"load.young_weight={load + 2.5}")
    straggler = glade.add("wolf", state=State.LEASHED, at=FAR_WEST)
    assert load_on(glade.game, glade.witch) == approx(load)
    return glade, straggler


@pytest.mark.parametrize(("metres", "taut"), [(0, 0), (6.8, 0), (10.8, 0.5), (14.8, 1), (90, 1)])
def test_a_leash_tightens_over_one_length(glade, metres, taut):
    wolf = glade.add("wolf", state=State.LEASHED, at=(0, metres))
    assert tautness(glade.game, glade.witch, wolf) == approx(taut, abs=1e-9)
    assert pull_on(glade.game, glade.witch) == approx((0, taut), abs=1e-9)


@pytest.mark.parametrize(("species", "strength"), [("wolf", 1), ("boar", 1.5), ("moth", 0.75)])
@pytest.mark.parametrize(("level", "weight"), list(zip(Level, [0.5, 1, 2, 3], strict=True)))
def test_a_sigil_weighs_by_level_and_strength(glade, species, strength, level, weight):
    glade.add(species, level, State.LEASHED, at=(30, 0))
    assert pull_on(glade.game, glade.witch) == approx((weight * strength, 0))


@pytest.mark.parametrize(
    ("places", "load"),
    [
        ([(30, 0)], 0),
        ([(30, 0), (40, 0)], 1.5),
        ([(30, 0), (-40, 0)], 0),
        ([(30, 0), (0, 40)], 8**0.5 - 2.5),
    ],
)
def test_pulls_add_as_vectors_and_the_first_few_are_free(glade, places, load):
    for place in places:
        glade.add("wolf", Level.ADULT, State.LEASHED, at=place)
    assert load_on(glade.game, glade.witch) == approx(load)


def test_a_placed_rune_weighs_nothing():
    glade, _ = laden(4)
    glade.tap(Button.USE)
    assert pull_on(glade.game, glade.witch) == (0, 0)


def test_the_end_of_the_party_leaves_her_no_load():
    glade, _ = laden(8)
    scene_setup.end_party(glade.game)
    glade.wait(0.5, move=EAST)
    assert (load_on(glade.game, glade.witch), glade.witch.velocity_x) == approx((0, 19.25))


@pytest.mark.parametrize(("load", "drift"), [(0, 0), (4, 0.06), (8, 0.12), (40, 0.12)])
def test_she_drifts_toward_the_pull(load, drift):
    glade, _ = laden(load)
    glade.wait(0.3)
    assert glade.witch.velocity_x == approx(-19.25 * drift, abs=0.01)


@pytest.mark.parametrize("seconds", [0.3, 2])
def test_load_slows_her_away_from_the_pull_and_does_not_compound(seconds):
    glade, _ = laden(4)
    glade.wait(seconds, move=EAST)
    assert glade.witch.velocity_x == approx(19.25 * (1 / 2.4 - 0.06), abs=0.05)


def test_load_does_not_slow_her_toward_the_pull_or_across_it():
    glade, _ = laden(4)
    glade.wait(0.3, move=NORTH)
    assert glade.witch.velocity_y == approx(19.25, abs=0.2)
    glade.wait(0.3, move=WEST)
    assert glade.witch.velocity_x == approx(-19.25 * 1.06, abs=0.05)


def test_load_makes_her_slow_to_rise():
    glade, _ = laden(5)
    took = glade.until(lambda: glade.witch.phase is Phase.ALOFT, within=3, hold=Button.RISE)
    assert took == approx(0.7 * 2.5, abs=0.02)


@pytest.mark.parametrize(("load", "sink_per_s"), [(2, 0.1), (10, 0.12)])
def test_aloft_her_load_drags_her_down(load, sink_per_s):
    glade, _ = laden(load)
    glade.put_witch(0, 0, aloft=True)
    assert glade.until(lambda: glade.witch.on_ground, within=11) == approx(1 / sink_per_s, abs=0.02)
    assert len(glade.told("dragged_down")) == 1


def test_she_floats_back_up_once_the_leash_is_slack():
    glade, straggler = laden(4)
    glade.put_witch(0, 0, aloft=True)
    glade.wait(2)
    straggler.put_at(glade.witch.x, glade.witch.y)
    assert glade.until(lambda: glade.witch.altitude == 1, within=3) > 0.5


def test_knocked_out_she_does_not_drift():
    glade, _ = laden(8)
    glade.witch.hits_left = 1
    hit_witch(glade.game, glade.witch)
    glade.wait(0.5)
    assert glade.witch.x == glade.stone.x

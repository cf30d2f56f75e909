"""How species move between attacks, and how a crowd of them shares the ground."""

from itertools import combinations
from math import atan2, hypot, tau

import pytest
from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State

ONE_FOR_EACH_MOVE = [
    *("wolf", "boar", "toad", "raven", "owl"),
    *("salamander", "bat", "mole", "beaver", "snail"),
]


@pytest.fixture
def field():
    """She stands clear of the stone, and no blow moves her or knocks her out."""
    scene = RulesScene("hits.count=99", "hits.farthest_throw_m=0")
    scene.put_witch(20, 0)
    return scene


def widest_opening(pack, target):
    """The largest angle round the target with none of them in it, as a fraction of a turn."""
    angles = sorted(atan2(one.y - target.y, one.x - target.x) / tau for one in pack)
    return max((angles[rank] - angles[rank - 1]) % 1 for rank in range(len(angles)))


def gaps(scene, hunter, seconds):
    found = []
    for _ in range(seconds * 10):
        scene.wait(0.1)
        found.append(hunter.gap_to(scene.witch))
    return found


@pytest.mark.parametrize(("species", "surrounds"), [("wolf", True), ("stag-beetle", False)])
def test_a_pack_surrounds_her_where_others_only_make_room(field, species, surrounds):
    pack = [field.add(species, at=(45, north)) for north in (-6, 0, 6)]
    field.until(lambda: field.emitted("lunge"), within=4)
    assert (widest_opening(pack, field.witch) < 0.45) == surrounds


def test_a_fox_strikes_from_the_side_that_she_is_not_aiming_at(field):
    fox, east = field.add("fox", at=(45, 1)), Point(field.witch.x + 50, field.witch.y)
    field.until(lambda: len(field.emitted("wind_up")) == 2, within=8, aim=east)
    assert fox.x < field.witch.x - 2


def test_stags_charge_in_pairs(field):
    field.add("stag", at=(35, 0)), field.add("stag", at=(20, 30))
    field.wait(9)
    first, second = field.emitted("lunge")[-2:]
    assert (first.time, first.subject != second.subject) == (approx(second.time, abs=0.1), True)


def test_a_hare_runs_far_out_between_kicks(field):
    hare = field.add("hare", at=(28, 0))
    field.until(lambda: field.emitted("witch_hit"), within=2)
    assert max(gaps(field, hare, 2)) > 12


@pytest.mark.parametrize(("species", "gap"), [("ram", 8), ("raven", 17)])
def test_some_back_away_from_her(field, species, gap):
    assert max(gaps(field, field.add(species, at=(24, 0)), 4)) > gap


def test_an_owl_wheels_round_her(field):
    owl = field.add("owl", at=(39, 0))
    field.until(lambda: owl.x < field.witch.x - 15, within=8)


def test_a_snake_lies_in_wait(field):
    snake = field.add("snake", at=(50, 0))
    field.wait(2)
    assert (snake.target, snake.walked) == (field.witch, approx(0, abs=0.5))


def test_a_lynx_creeps_up(field):
    lynx = field.add("lynx", at=(48, 0))
    field.wait(1)
    assert 3 < hypot(lynx.velocity_x, lynx.velocity_y) < 6


@pytest.mark.parametrize(("species", "drawn"), [("moth", True), ("bat", False)])
def test_a_moth_passes_a_guard_by_for_the_lights(scene, species, drawn):
    scene.look_away()
    system = scene.land_wave()
    scene.add("wolf", state=State.HAPPY, at=(20, 0))
    flier = scene.add(species, state=State.ENRAGED, at=(28, 0))
    scene.wait(0.3)
    assert (flier.target is system) == drawn


def test_besiegers_who_come_from_one_side_spread_all_round(scene):
    scene.look_away()
    mob = [scene.add("stag-beetle", Level.ADULT, at=(30, 3 * rank)) for rank in range(7)]
    system = scene.land_wave()
    scene.wait(12)
    scene.until(lambda: not any(one.activity is Activity.LUNGE for one in mob), within=5)
    assert widest_opening(mob, system) < 0.25
    assert min(one.gap_to(other) for one, other in combinations([*mob, system], 2)) > -0.3


def test_nobody_idles_inside_a_runestone(scene):
    scene.put_witch(0, 0, aloft=True)
    hare = scene.add("hare", at=(0.5, 0), dazed=True)
    scene.wait(1)
    assert hare.distance_to(scene.stone.x, scene.stone.y) > hare.radius + 1


@pytest.mark.parametrize("species", ONE_FOR_EACH_MOVE)
def test_a_real_fight_goes_at_about_the_levels_damage_a_second(species):
    scene = RulesScene("levels.young.health=10000")
    scene.look_away()
    fighter = scene.add(species, state=State.HAPPY, at=(20, 0))
    heron = scene.add("heron", state=State.ENRAGED, at=(35, 5))
    scene.wait(40)
    strength = fighter.breed.health / 10000
    assert (10000 - heron.health) / 40 == approx(5 * strength, rel=0.15)


@pytest.mark.parametrize("species", ONE_FOR_EACH_MOVE)
def test_a_siege_takes_as_long_unwatched_as_watched(species):
    def seconds_to_fall(watched):
        scene = RulesScene("soundsystems.health=400")
        scene.put_witch(0, 0, aloft=True)
        if not watched:
            scene.look_away()
        for rank in range(4):
            scene.add(species, Level.ADULT, at=(25, 8 * rank))
        scene.add("fox", state=State.HAPPY, at=(-12, 0))
        system = scene.land_wave()
        return scene.until(lambda: not system.standing, within=60)

    assert seconds_to_fall(watched=False) == approx(seconds_to_fall(watched=True), rel=0.1)


def test_far_from_her_a_fighter_changes_course_only_every_few_steps(scene):
    scene.add("bat", state=State.ENRAGED, at=(60, 0))
    scene.land_wave()
    bat = scene.game.creatures[0]

    def courses():
        scene.wait(0.7)
        seen = set()
        for _ in range(12):
            bat.ready_at = scene.game.steps + 60
            scene.step()
            seen.add((bat.velocity_x, bat.velocity_y))
        return len(seen)

    scene.put_witch(0, 0, aloft=True)
    bat.put_at(scene.stone.x + 20, scene.stone.y)
    bat.ready_at = scene.game.steps + 600
    assert courses() == 12
    scene.look_away()
    assert courses() <= 5

from itertools import combinations

import pytest
from pytest import approx
from support.rules_scene import EAST, NORTH, RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State


@pytest.fixture
def safe():
    """A scene in which no number of hits knocks her out."""
    return RulesScene("hits.count=99")


def test_her_posse_spares_a_creature_whose_meter_is_part_full(safe):
    hare = safe.add("hare")
    safe.add("wolf", state=State.LEASHED, at=(0, 3))
    safe.land_letters(hare, 1)
    safe.wait(4)
    assert hare.health == hare.breed.health
    safe.until(lambda: hare.health < hare.breed.health, within=12)


@pytest.mark.parametrize(
    ("attacker", "baby_state", "attacked"),
    [
        (State.ENRAGED, State.HAPPY, True),
        (State.ENRAGED, State.LEASHED, False),
        (State.LEASHED, State.WILD, False),
    ],
)
def test_only_happy_babies_are_attacked_and_no_baby_attacks(attacker, baby_state, attacked):
    scene = RulesScene("fights.enraged_notice_m=0", "boot.first_speaker_s=60")
    wolf, baby = scene.add("wolf", state=attacker), scene.add("hare", Level.BABY, baby_state)
    scene.wait(4)
    assert (baby.health < baby.breed.health) == attacked
    assert (wolf.health, scene.witch.hits_left) == (wolf.breed.health, 3)


def test_the_wild_go_for_her_in_their_area_and_give_up_well_past_its_border(scene):
    island, witch, wolf = scene.game.island, scene.witch, scene.add("wolf")

    def stand_past_border(metres):
        east = next(
            east
            for east in range(400)
            if island.past_border(scene.area.id, scene.stone.x + east, scene.stone.y) > metres
        )
        scene.put_witch(east, 0)
        scene.wait(0.5)

    stand_past_border(10)
    assert wolf.target is None
    stand_past_border(-10)
    assert wolf.target is witch
    stand_past_border(25)
    assert wolf.target is witch
    stand_past_border(35)
    assert wolf.target is None


def test_the_enraged_leave_a_siege_only_for_a_witch_near_them(scene):
    scene.put_witch(-45, 0)
    wolf = scene.add("wolf")
    system = scene.land_wave()
    scene.wait(3)
    assert wolf.target is system
    scene.put_witch(-10, 0)
    scene.until(lambda: wolf.target is scene.witch, within=1.5)


def test_a_happy_creature_defends_its_area(scene):
    scene.look_away()
    bear, wolf = scene.add("bear", Level.ADULT, State.HAPPY, (-15, 0)), scene.add("wolf")
    scene.land_wave()
    scene.until(lambda: wolf.leaving, within=12)
    scene.until(lambda: bear.activity is Activity.DANCE, within=15)


def test_a_beaten_wild_creature_lies_dazed_and_then_runs_off_in_plain_sight(safe):
    hare = safe.add("hare")
    safe.add("bear", Level.ADULT, State.LEASHED, at=(0, 3))
    safe.until(lambda: hare.dazed, within=15)
    struck = len(safe.emitted("blow_struck"))
    assert safe.until(lambda: hare.leaving, within=21) == 20
    assert len(safe.emitted("blow_struck")) == struck
    safe.until(lambda: hare.activity is Activity.GONE, within=15)
    assert safe.witch.gap_to(hare) > 100
    assert safe.game.creatures[hare.id] is hare


@pytest.mark.parametrize("parked", [False, True])
def test_a_beaten_friend_runs_off_at_once_and_its_sigil_goes(safe, parked):
    hare = safe.add("hare", state=State.LEASHED, at=(8, 0))
    hare.health = 1.0
    if parked:
        scene_setup.place_sigil(safe.game, safe.witch, hare.x, hare.y)
    safe.add("bear", at=(20, 0))
    safe.until(lambda: hare.leaving, within=8)
    assert (safe.game.leashed, safe.emitted("dazed")) == ([], [])


@pytest.mark.parametrize(
    ("species", "level", "health", "damage_per_s"),
    [("wolf", Level.YOUNG, 60, 5), ("owl", Level.ADULT, 120, 9), ("boar", Level.ADULT, 180, 13.5)],
)
def test_health_and_damage_go_by_level_and_strength(scene, species, level, health, damage_per_s):
    scene.look_away()
    assert scene.add(species, level).health == health
    system = scene.land_wave()
    scene.wait(60)
    assert (4000 - system.health) / 60 == approx(damage_per_s, rel=0.05)


@pytest.mark.parametrize(("one", "other"), [("wolf", "fox"), ("wolf", "owl"), ("owl", "raven")])
def test_an_even_duel_takes_about_twelve_seconds_whatever_the_attacks(scene, one, other):
    scene.look_away()
    pair = scene.add(one, state=State.HAPPY), scene.add(other, state=State.ENRAGED, at=(-15, 0))
    assert scene.until(lambda: any(duellist.leaving for duellist in pair), within=15) > 10


@pytest.mark.parametrize("species", ["wolf", "newt"])
@pytest.mark.parametrize("dodge", [False, True])
def test_an_attack_is_wound_up_first_and_can_be_dodged(scene, species, dodge):
    scene.add(species, at=(20, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=2)
    scene.wait(0.5)
    assert scene.witch.hits_left == 3
    scene.wait(1, move=NORTH if dodge else (0, 0))
    assert scene.witch.hits_left == (3 if dodge else 2)


def test_she_can_outrun_a_wolf(scene):
    scene.add("wolf", at=(-12, 0))
    scene.wait(6, move=EAST)
    assert scene.witch.hits_left == 3


def test_bodies_keep_apart_by_their_size(scene):
    scene.put_witch(0, 0, aloft=True)
    heap = [scene.add("bear", Level(rank % 3), dazed=True) for rank in range(12)]
    legend = scene.add("bear", Level.LEGEND, at=(14, 0))
    scene.wait(3)
    assert min(one.gap_to(other) for one, other in combinations([*heap, legend], 2)) > -0.1
    assert legend.x == scene.stone.x + 14


def test_a_marcher_goes_round_a_legend_that_lies_right_in_its_way(scene):
    scene.put_witch(0, 0, aloft=True)
    snail, legend = scene.add("snail", at=(40, 0)), scene.add("bear", Level.LEGEND, at=(25, 0))
    system = scene.land_wave()
    while system.health == 4000:
        scene.step()
        assert snail.gap_to(legend) > -1
        assert scene.game.seconds < 25


def test_nobody_stands_inside_a_soundsystem(scene):
    system = scene.land_wave()
    hare = scene.add("hare", at=(1, 0), dazed=True)
    scene.wait(1)
    assert hare.gap_to(system) > -0.1


def test_a_shot_follows_a_creature_that_is_on_the_move(scene):
    scene.put_witch(0, 0, aloft=True)
    scene.add("raven", state=State.ENRAGED, at=(0, 20))
    baby = scene.add("fox", Level.BABY, State.HAPPY, at=(0, 0))
    scene.until(lambda: scene.game.shots, within=2)
    baby.shove_x = 9.0
    scene.until(lambda: not scene.game.shots, within=2)
    assert baby.health < baby.breed.health

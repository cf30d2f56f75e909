"""Each move and each trait, shown by a species that has it."""

from itertools import pairwise
from math import atan2, cos, hypot, sin
from typing import get_args

import pytest
from pytest import approx
from support.rules_scene import EAST, NORTH, WEST, RulesScene

from coven_rush.content.world.areas import area_types
from coven_rush.content.world.attacks import Attack, MissileMoveName, MoveName, attacks
from coven_rush.rules.combat.blows import land_blow
from coven_rush.rules.combat.moves.base import MissileMove
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.weapon import Approach, Weapon

SPECIES = {kind.species.name: kind.species for kind in area_types().values()}
REACTION_S = 0.3


@pytest.fixture
def field():
    """She stands clear of the stone, and no number of hits knocks her out."""
    scene = RulesScene("hits.count=99", tour_species=True)
    scene.put_witch(12, 0)
    return scene


@pytest.fixture
def far(scene):
    scene.look_away()
    return scene


def speed(body):
    return hypot(body.velocity_x, body.velocity_y)


def lost(creature):
    return creature.breed.health - creature.health


def test_every_move_in_the_schema_has_a_class_of_its_own_and_the_reverse():
    assert set(MOVES) == set(get_args(MoveName))
    assert len({type(move) for move in MOVES.values()}) == len(MOVES)


def test_the_schema_limits_the_missiles_of_every_move_that_has_any():
    with_missiles = {name for name, move in MOVES.items() if isinstance(move, MissileMove)}
    assert with_missiles == set(get_args(MissileMoveName))


def test_every_move_and_approach_is_used_and_no_two_species_share_an_attack():
    used = [attacks()[species.attack] for species in SPECIES.values()]
    assert len(set(used)) == len(SPECIES) == 48
    assert len({attack.move for attack in used}) == len(MOVES)
    assert len({attack.approach for attack in used}) == len(Approach)


def test_ranged_attacks_reach_from_twenty_to_twenty_eight_metres():
    for name, species in SPECIES.items():
        attack = attacks()[species.attack]
        # The wyrm's beam is a short, wide breath.
        if attack.move in ("shot", "lob", "beam") and name != "wyrm":
            assert 20 <= attack.range_m <= attack.travel_m <= 28


def test_no_blow_throws_her_farther_than_a_boars(field):
    throws = {name: field.game.breed(name, Level.ADULT).weapon.throw for name in SPECIES}
    assert max(throws.values()) == throws["boar"]


@pytest.mark.parametrize("species", SPECIES)
def test_an_attack_hits_a_witch_who_stands_still_but_only_after_its_wind_up(field, species):
    field.add(species, at=(30, 0))
    field.until(lambda: field.emitted("wind_up"), within=6)
    assert field.until(lambda: field.emitted("witch_hit"), within=3) >= 0.45


@pytest.mark.parametrize("species", SPECIES)
def test_an_attack_can_be_dodged_without_a_blink(field, species):
    attacker = field.add(species, at=(30, 0))
    weapon, witch = attacker.breed.weapon, field.witch
    field.until(lambda: field.emitted("wind_up"), within=6)
    aiming_s = (weapon.wind_up - weapon.committed) / 60
    # A pulse is not aimed, so she runs as soon as she can react.
    field.wait(REACTION_S if weapon.move is MOVES["pulse"] else aiming_s)
    if weapon.move is MOVES["charge"]:
        field.until(lambda: attacker.gap_to(witch) < weapon.speed * 0.4, within=3)
    elif weapon.move is MOVES["burrow"]:
        field.wait(weapon.flight / 60 - 0.35)
    away = atan2(witch.y - attacker.y, witch.x - attacker.x)
    way = away + (0.0 if weapon.move is MOVES["pulse"] else 1.4)
    field.wait(1, move=(int(100 * cos(way)), int(100 * sin(way))))
    assert not field.emitted("witch_hit")


@pytest.mark.parametrize("species", ["wolf", "boar", "owl", "newt", "bat"])
def test_circling_at_a_steady_speed_does_not_dodge_everything(field, species):
    attacker = field.add(species, at=(30, 5))
    for step in range(900):
        turn = step / 60
        field.step(hold=Button.THROW, move=(int(-100 * sin(turn)), int(100 * cos(turn))))
        attacker.meter = 0.0
    assert len(field.emitted("witch_hit")) >= 2


def test_a_charge_gathers_speed_and_overshoots(field):
    boar, began_at = field.add("boar", at=(32, 0)), field.witch.x
    field.until(lambda: boar.activity is Activity.LUNGE, within=2)
    speeds = []
    while boar.activity is Activity.LUNGE:
        field.step()
        speeds.append(speed(boar))
    assert max(speeds) > 2 * speeds[0]
    assert boar.x < began_at - 8
    assert len(field.emitted("witch_hit")) == 1


def test_a_charge_curves_after_her_in_a_wide_arc(field):
    elk = field.add("elk", at=(42, 0))
    field.until(lambda: elk.activity is Activity.LUNGE, within=2)
    headings = []
    while elk.activity is Activity.LUNGE:
        field.step(move=NORTH)
        headings.append(atan2(elk.heading_y, -elk.heading_x))
    assert headings[-1] > 0.5
    assert max(after - before for before, after in pairwise(headings)) < 0.012


@pytest.mark.parametrize(
    ("species", "event"),
    [("owl", "blast"), ("toad", "blast"), ("mole", "burst_up"), ("glow-worm", "pulse")],
)
def test_a_blast_hits_every_foe_in_its_circle_and_nobody_else(far, species, event):
    far.add(species, Level.ADULT, State.ENRAGED, at=(24, 0))
    near = [far.add("fox", Level.BABY, State.HAPPY, at=(14, north)) for north in (-1, 1)]
    spared = far.add(species, Level.BABY, State.HAPPY, at=(14, 0))
    outside = far.add("fox", Level.BABY, State.HAPPY, at=(-10, 0))
    places = [(baby, baby.x, baby.y) for baby in (*near, spared, outside)]
    while not far.emitted(event):
        assert far.game.seconds < 5
        for baby, x, y in places:
            baby.put_at(x, y)
        far.step()
    assert all(lost(baby) > 0 for baby in near)
    assert lost(spared) == lost(outside) == 0


def test_a_beam_hurts_each_foe_along_it_once_and_a_bystander_less(far):
    salamander = far.add("salamander", state=State.ENRAGED, at=(30, 10))
    babies = [far.add("fox", Level.BABY, State.HAPPY, at=(east, 10)) for east in (15, 8)]
    for baby in babies:
        baby.until = 1000
    far.until(lambda: far.emitted("beam_fired"), within=3)
    far.wait(1.2)
    damage = salamander.breed.weapon.damage
    assert [lost(baby) for baby in babies] == approx([damage, damage * 0.3])


def test_nothing_hurts_a_mole_underground(field):
    mole = field.add("mole", at=(25, 0))
    field.until(lambda: mole.activity is Activity.BURROW, within=2)
    for north in (-3, 3):
        field.add("stoat", state=State.LEASHED, at=(20, north))
    field.until(lambda: field.emitted("burst_up"), within=2)
    assert field.emitted("lunge")
    assert lost(mole) == 0


@pytest.mark.parametrize(("east", "blocked"), [(-5, True), (5, False)])
def test_a_guard_blocks_only_what_comes_from_in_front(field, east, blocked):
    badger = field.add("badger", at=(18, 0))
    field.until(lambda: badger.activity is Activity.GUARD and badger.heading_x < -0.9, within=5)
    wolf = field.add("wolf", state=State.LEASHED)
    wolf.put_at(badger.x + east, badger.y)
    wolf.target = badger
    land_blow(field.game, wolf, wolf, badger)
    field.step()
    assert (
        bool(field.emitted("blow_blocked")) == (lost(badger) < wolf.breed.weapon.damage) == blocked
    )


def test_a_beaver_answers_a_blocked_blow_at_once(field):
    beaver = field.add("beaver", at=(18, 0))
    field.until(lambda: beaver.activity is Activity.GUARD, within=5)
    land_blow(field.game, field.add("wolf", state=State.LEASHED, at=(-20, 0)), field.witch, beaver)
    field.step()
    assert beaver.activity is Activity.WIND_UP


def test_slime_slows_her_and_her_friends_but_not_kin_and_then_dries(field):
    snail = field.add("snail", at=(45, 0))
    field.wait(2)
    snail.activity, snail.target, snail.until = Activity.DAZED, None, 10_000
    patch = field.game.patches[0]
    field.witch.put_at(patch.x + 2, patch.y)
    field.wait(0.3, move=WEST)
    assert speed(field.witch) == approx(19.25 / 2, rel=0.05)
    snail.activity, snail.until = Activity.REST, 0
    friend, kin = (field.add(name, state=State.LEASHED) for name in ("fox", "snail"))
    for creature in (friend, kin):
        creature.put_at(patch.x, patch.y)
    field.wait(0.1)
    assert (friend.slowed_share, kin.slowed_share) == (0.5, 1)
    field.wait(7)
    assert patch not in field.game.patches


def test_a_web_slows_her_for_a_while(field):
    spider = field.add("spider", at=(0, 14))
    field.until(lambda: field.emitted("witch_hit"), within=3)
    field.land_letters(spider, 9)
    field.wait(0.5, move=EAST)
    assert speed(field.witch) < 10
    field.wait(2, move=EAST)
    assert speed(field.witch) > 19


@pytest.mark.parametrize(
    ("attacker", "victim", "factor"),
    [
        ("wolf", "owl", 0.5),
        ("raven", "owl", 1),
        ("raven", "snail", 0.333),
        ("wolf", "snail", 1),
        ("toad", "bat", 2),
        ("toad", "owl", 1),
    ],
)
def test_traits_change_what_a_blow_does(scene, attacker, victim, factor):
    one, other = scene.add(attacker, state=State.LEASHED), scene.add(victim, Level.ADULT)
    one.target = other
    land_blow(scene.game, one, one, other)
    assert lost(other) == approx(one.breed.weapon.damage * factor)


@pytest.mark.parametrize(("victim", "thrown"), [("wolf", 7), ("boar", 0)])
def test_a_shove_throws_all_but_the_heavy(scene, victim, thrown):
    beetle, other = scene.add("stag-beetle", state=State.LEASHED), scene.add(victim, at=(15, 0))
    land_blow(scene.game, beetle, beetle, other)
    assert other.shove_x == approx(thrown)


@pytest.mark.parametrize(("victim", "hits"), [("hare", 1), ("fox", 2)])
def test_the_nimble_sidestep_a_shot_but_not_two_running(far, victim, hits):
    far.add("newt", state=State.ENRAGED, at=(25, 10))
    far.add(victim, Level.BABY, State.HAPPY, at=(8, 10))
    far.until(lambda: len(far.emitted("shot_fired")) == 2 and not far.game.shots, within=6)
    assert len(far.emitted("blow_struck")) == hits


@pytest.mark.parametrize(("move", "lasts_s"), [("lob", 4), ("beam", 1), ("charge", 14)])
def test_a_moves_figures_scale_to_hundreds_of_metres(far, move, lasts_s):
    system = far.land_wave()
    giant = far.add("bear", state=State.ENRAGED, at=(0, -400))
    attack = Attack(
        move, 30, 2, 1, range_m=420, radius_m=8, throw_m=4, travel_m=440, lasts_s=lasts_s
    )
    giant.breed.weapon = Weapon(attack, MOVES[move], giant.radius, damage_per_s=10, throw=4)
    giant.siege = system
    far.until(lambda: system.health == 3700, within=lasts_s + 3)


@pytest.mark.parametrize("nearer", [0, 1])
def test_a_creature_that_comes_round_bolts_from_the_nearest_witch(nearer):
    scene = RulesScene("fights.dazed_s=1", witches=2)
    scene.put_witch(15, 0, witch=scene.game.witches[nearer])
    scene.put_witch(60, 0, witch=scene.game.witches[1 - nearer])
    hare = scene.add("hare", at=(25, 0), dazed=True)
    scene.until(lambda: scene.emitted("ran_off"), within=2)
    assert hare.goal_x > hare.x

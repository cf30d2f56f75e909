from typing import get_args

import pytest
from support.rules_scene import RulesScene

from coven_rush.content.world.areas import area_types
from coven_rush.content.world.attacks import AnswerName, attacks
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State

SPECIES = {kind.species.name: kind.species for kind in area_types().values()}


def opened(species):
    settings = ("knockout.spared=true", "letters.wild_factor=1")
    scene = RulesScene(*settings, pace="rush", tour_species=True)
    creature = scene.add(species, Level.ADULT, at=(14, 0))
    scene.until(lambda: creature.activity is Activity.OPEN, within=12)
    return scene, creature


def worth_of_a_letter(scene, creature):
    before = creature.meter
    scene.land_letters(creature, 1)
    return creature.meter - before


def stand_off(scene, creature, ahead_m):
    """Puts the witch so far in front of the creature, or behind it."""
    east, north = creature.heading_x * ahead_m, creature.heading_y * ahead_m
    scene.witch.put_at(creature.x + east, creature.y + north)


def test_every_answer_is_asked_by_several_species():
    answers = [attacks()[species.attack].answer for species in SPECIES.values()]
    assert min(answers.count(answer) for answer in get_args(AnswerName)) >= 4


@pytest.mark.parametrize("species", SPECIES)
def test_each_species_stands_open_after_its_attack_and_then_fights_on(species):
    scene, creature = opened(species)
    took = scene.until(lambda: creature.activity is not Activity.OPEN, within=2)
    assert took == pytest.approx(attacks()[SPECIES[species].attack].opening_s, abs=0.02)
    scene.until(lambda: creature.attacking, within=8)


def test_a_sidestep_doubles_letters_only_if_the_blow_missed():
    scene, boar = opened("boar")
    assert scene.emitted("witch_hit") and worth_of_a_letter(scene, boar) == 1
    scene.witch.hit_at = boar.began_at - 1
    assert worth_of_a_letter(scene, boar) == 2


@pytest.mark.parametrize(("species", "wrong_m", "right_m"), [("raven", 25, 8), ("badger", 6, -6)])
def test_closing_in_and_getting_behind_go_by_where_she_stands(species, wrong_m, right_m):
    scene, creature = opened(species)
    stand_off(scene, creature, wrong_m)
    assert worth_of_a_letter(scene, creature) == 1
    stand_off(scene, creature, right_m)
    assert worth_of_a_letter(scene, creature) == 2


def test_keeping_moving_goes_by_her_speed():
    scene, owl = opened("owl")
    assert worth_of_a_letter(scene, owl) == 1
    scene.witch.velocity_x = 15.0
    assert worth_of_a_letter(scene, owl) == 2


def test_a_pack_animal_must_be_on_its_own():
    scene, wolf = opened("wolf")
    assert worth_of_a_letter(scene, wolf) == 2
    scene.add("wolf").put_at(wolf.x + 5, wolf.y)
    assert worth_of_a_letter(scene, wolf) == 1


def test_one_that_must_be_waited_out_takes_no_letter_while_it_attacks():
    scene, salamander = opened("salamander")
    assert worth_of_a_letter(scene, salamander) == 2
    scene.until(lambda: salamander.attacking, within=5)
    assert worth_of_a_letter(scene, salamander) == 0


@pytest.mark.parametrize(("pace", "state"), [("classic", State.WILD), ("rush", State.ENRAGED)])
def test_there_is_no_opening_on_classic_or_among_the_enraged(pace, state):
    scene = RulesScene("knockout.spared=true", pace=pace)
    scene.add("wolf", state=state)
    scene.wait(8)
    assert scene.emitted("lunge") and not scene.emitted("opened")


def test_a_friend_who_comes_nearer_does_not_cut_an_opening_short():
    scene, boar = opened("boar")
    stand_off(scene, boar, 12)
    scene.add("hare", state=State.LEASHED).put_at(boar.x + 4, boar.y)
    took = scene.until(lambda: boar.activity is not Activity.OPEN, within=2)
    assert took == pytest.approx(attacks()[SPECIES["boar"].attack].opening_s, abs=0.02)

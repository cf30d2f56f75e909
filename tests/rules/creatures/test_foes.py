"""Who fights whom, over every pair of kinds, against a table that owes nothing to the rule."""

from itertools import product

import pytest
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.creatures.foes import foes, may_attack
from coven_rush.rules.legends.moods import lie_down, make_headliner, wear_out
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood

LEVELS = (Level.BABY, Level.YOUNG, Level.ADULT)
# Each kind that fights, and all that it fights. Any kind that is not named is nobody's foe.
FOES = {
    "wild": {"leashed"},
    "happy": {"enraged", "angry legend", "headlining legend"},
    "leashed": {"wild", "enraged", "angry legend", "headlining legend"},
    "enraged": {"happy", "leashed", "happy legend"},
    "angry legend": {"happy", "leashed", "happy legend"},
    "headlining legend": {"happy", "leashed", "happy legend"},
    "happy legend": {"enraged", "angry legend", "headlining legend"},
}


def legend_in(mood, species):
    scene = RulesScene()
    game, legend = scene.game, scene.add_legend(species, kin=False)
    if mood is Mood.RESTLESS:
        scene_setup.make_restless(game, legend)
    if mood in (Mood.ANGRY, Mood.HOMEWARD, Mood.WORN_OUT):
        scene_setup.make_angry(game, legend)
    if mood in (Mood.HOMEWARD, Mood.WORN_OUT):
        legend.creature.health = 0.0
        wear_out(game, legend)
    if mood is Mood.WORN_OUT:
        lie_down(game, legend)
    if mood in (Mood.HAPPY, Mood.PARTYING):
        scene_setup.make_happy(game, legend)
    if mood is Mood.PARTYING:
        scene_setup.make_partying(game, legend)
    if mood is Mood.HEADLINING:
        make_headliner(game, legend)
    assert legend.mood is mood
    return legend.creature


def every_kind(scene, species):
    kinds = [(f"{mood.name.lower()} legend", legend_in(mood, species)) for mood in Mood]
    for level in LEVELS:
        kinds.append(("dazed", scene.add(species, level, dazed=True)))
        kinds.append(("travelling", scene.add(species, level, State.LEASHED)))
        kinds[-1][1].travelling = True
        for state in State:
            kinds.append((state.name.lower(), scene.add(species, level, state)))
            kinds.append(("runaway", scene.add(species, level, state)))
            run_off(scene.game, kinds[-1][1], scene.witch)
    return kinds


@pytest.fixture(scope="module")
def every_pairing():
    scene = RulesScene()
    return scene, every_kind(scene, "wolf"), every_kind(scene, "hare")


def test_foes_of_different_species(every_pairing):
    _, wolves, hares = every_pairing
    for (kind, wolf), (other_kind, hare) in product(wolves, hares):
        assert foes(wolf, hare) == (other_kind in FOES.get(kind, ())), (kind, other_kind)


def test_kin_never_fight(every_pairing):
    scene, wolves, _ = every_pairing
    for (_, one), (_, other) in product(wolves, wolves):
        assert not foes(one, other)
        assert not may_attack(scene.game, one, other)


def test_babies_never_attack_and_only_happy_ones_are_attacked(every_pairing):
    scene, wolves, hares = every_pairing
    for (kind, wolf), (other_kind, hare) in product(wolves, hares):
        allowed = other_kind in FOES.get(kind, ()) and wolf.level is not Level.BABY
        if hare.level is Level.BABY and other_kind != "happy":
            allowed = False
        if kind in ("angry legend", "headlining legend") and other_kind.startswith("happy"):
            allowed = False  # Until they attack it.
        assert may_attack(scene.game, wolf, hare) == allowed, (kind, other_kind)

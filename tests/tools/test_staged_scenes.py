"""Scenes that take an argument, or need Rush's rules."""

import re
from pathlib import Path
from typing import get_args

import pytest
from support.free_nights import free_night
from support.tour_nights import tour_game

from coven_rush.cli.options import Pace
from coven_rush.cli.shot import SceneArgument
from coven_rush.content.user_error import UserError
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.state.creature import Activity
from coven_rush.tools.staged_scene_stepper import scene_frames
from coven_rush.tools.staged_scenes.registry import (
    BEDROOM,
    SCENES,
    SCREEN_SCENES,
    scene_island,
    scene_pace,
    stage_scene,
)

COMMANDS_PAGE = Path(__file__).parents[2] / "docs" / "commands.md"


def staged(scene, pace=None):
    game = free_night(123, pace or scene_pace(scene))
    stage_scene(game, scene)
    return game


@pytest.mark.parametrize("species", ["boar", "spider", "snail"])
def test_a_species_fight_starts_in_its_opening(species):
    game = staged(f"fight:{species}")
    open_ones = [one for one in game.awake if one.activity is Activity.OPEN]
    assert {game.species[one.breed.species] for one in open_ones} == {species}


def test_the_drop_is_staged_on_rush_and_refused_on_classic():
    assert staged("drop").drops
    with pytest.raises(UserError, match="switched off"):
        staged("drop", Pace.CLASSIC)


@pytest.mark.parametrize(("scene", "waits"), [("decks", False), ("favours", True)])
def test_only_the_scene_of_an_offer_stops_for_one(scene, waits):
    game = free_night(123, "rush")
    game.party_level = 2
    frames = scene_frames(game, scene, SpriteRegistry(), Viewport.fit(640, 360))
    night, steps = next(frames), game.steps
    next(frames)
    assert (night.player.offer.is_open, game.steps == steps) == (waits, waits)


@pytest.mark.parametrize(
    ("scene", "advice"), [("favours", "Use --pace rush"), ("fight:wolf", "Try another island")]
)
def test_a_scene_that_an_island_of_the_tour_cannot_hold_is_refused(scene, advice):
    with pytest.raises(UserError, match=advice):
        stage_scene(tour_game("hazel-holm"), scene)


@pytest.mark.parametrize(
    ("scene", "island"),
    [
        ("headliner:crab", "the-skerries"),
        ("fight:swan", "the-fens"),
        ("treetops:glacier", "frostfell"),
        ("headliner:owl", None),
        ("fight:bager", None),
        ("home", None),
    ],
)
def test_a_scene_goes_to_an_island_only_for_what_a_free_night_lacks(scene, island):
    assert scene_island(scene) == island


def test_a_free_night_names_the_island_that_has_what_it_lacks():
    with pytest.raises(UserError, match="Use --island emberhold"):
        staged("headliner:wyrm")


def test_a_misspelt_species_is_named():
    with pytest.raises(UserError, match=r"no species called bager.*badger"):
        staged("fight:bager")


def test_the_help_and_the_manual_name_every_scene():
    scenes = {BEDROOM, *SCREEN_SCENES, *SCENES}
    _, argument = get_args(SceneArgument)
    assert set(re.split(", | or ", argument.help.rstrip("."))) == scenes
    section = COMMANDS_PAGE.read_text("utf-8").split("## Scenes")[1].split("## ")[0]
    assert scenes <= set(re.findall("`(.+?)`", section))

"""The night that loads behind the bedroom follows what is chosen there."""

from dataclasses import replace

import pytest

from coven_rush.content.art.random_look_generator import random_look
from coven_rush.content.art.witch_looks import HatLook, Look
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import Kit, NightChoice, tour_night
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.screens.preloader import Preloader
from coven_rush.session.night_spec import NightSpec

SPEC = NightSpec(123, load_tuning())


@pytest.fixture
def preloader():
    sprites = SpriteRegistry()
    preloader = Preloader(sprites, SPEC, Look())
    assert preloader.progress == 0
    sprites.baked.update(preloader.prefetcher.required)
    assert preloader.progress == 1
    return preloader


def test_an_island_is_planned_only_once_the_typing_stops(preloader):
    for seed in (4, 45, 456, 456):
        preloader.update(replace(SPEC, seed=seed), Look(), 0.2, at_once=False)
        assert (preloader.game.island.seed, preloader.progress < 1) == (123, True)
    preloader.update(replace(SPEC, seed=456), Look(), 0.4, at_once=False)
    assert preloader.game.island.seed == 456


def test_the_cast_waits_for_the_look_that_she_has_just_put_on(preloader):
    game, crowned = preloader.game, Look(hat=HatLook(shape="crown"))
    preloader.update(SPEC, crowned, 0.0, at_once=True)
    assert sheet_keys.witch(10, crowned) in preloader.prefetcher.required
    assert preloader.progress < 1
    assert preloader.game is game


def test_trying_on_looks_uses_up_no_sprite_ids():
    sprites = SpriteRegistry()
    preloader = Preloader(sprites, SPEC, Look())
    for seed in range(40):
        preloader.update(SPEC, random_look(seed), 0.0, at_once=True)
        for key in preloader.prefetcher.witch_sheets:
            sprites.add_sheet(key, {FrameKey("fly", number): BLANK for number in range(70)})
    assert max(sprite_id for sprite_id, _ in sprites.take_uploads()) <= 4 * 70


def test_a_tour_night_waits_for_whoever_is_at_home_and_loads_only_its_own_species():
    spec = NightSpec.of(NightChoice(1, tour_night("hazel-holm", Kit("stoat"))))
    preloader = Preloader(SpriteRegistry(), spec, Look())
    game, wanted = preloader.game, set(preloader.wanted_sheets())
    baby = next(each for each in game.creatures if each.area == 0 and each not in game.friends)
    for scale in sheet_keys.SCALES:
        assert sheet_keys.creature("stoat", "young", scale) in preloader.prefetcher.required
        species = game.species[baby.breed.species]
        assert sheet_keys.creature(species, "baby", scale) in preloader.prefetcher.required
    grown = {name for name in game.species if sheet_keys.creature(name, "adult", 10) in wanted}
    natives = {area_types()[name].species.name for name in tour_island("hazel-holm").area_types}
    assert grown == natives | {"stoat"}

"""The night that loads while she is in her bedroom follows what is chosen there."""

from dataclasses import replace

import pytest

from coven_rush.content.art.witch_looks import HatLook, Look
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.screens.preloader import Preloader
from coven_rush.session.night_spec import NightSpec

FIRST = NightSpec(123, load_tuning())


@pytest.fixture
def preloader():
    book = SpriteRegistry()
    preloader = Preloader(book, FIRST, Look())
    assert preloader.progress == 0
    book.baked.update(preloader.prefetcher.required)
    assert preloader.progress == 1
    return preloader


def test_an_island_is_planned_only_once_the_typing_stops(preloader):
    for seed in (4, 45, 456, 456):
        preloader.update(replace(FIRST, seed=seed), Look(), 0.2, at_once=False)
        assert (preloader.game.island.seed, preloader.progress < 1) == (123, True)
    preloader.update(replace(FIRST, seed=456), Look(), 0.4, at_once=False)
    assert preloader.game.island.seed == 456


def test_the_cast_waits_for_the_look_that_she_has_just_put_on(preloader):
    game, crowned = preloader.game, Look(hat=HatLook(shape="crown"))
    preloader.update(FIRST, crowned, 0.0, at_once=True)
    assert sheet_keys.witch(10, crowned) in preloader.prefetcher.required
    assert preloader.progress < 1
    assert preloader.game is game

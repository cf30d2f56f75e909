"""The night that loads while she is in her bedroom follows what is chosen there."""

from coven_rush.content.art.looks import Hat, Look
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.rules_content import shipped_content
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.rules.start import new_game
from coven_rush.screens.preloader import Order, Preparations

FIRST = Order(123, "classic", Look())


def prepared():
    book, planned = SpriteBook(), []

    def make_game(seed, pace):
        planned.append((seed, pace))
        return new_game(seed, load_tuning(pace), shipped_content())

    preparations = Preparations(book, make_game, FIRST)
    assert preparations.loaded == 0
    book.baked.update(preparations.wishes.to_cast)
    assert preparations.loaded == 1
    return preparations, planned


def test_an_island_is_planned_only_once_the_typing_stops():
    preparations, planned = prepared()
    for seed in (4, 45, 456, 456):
        preparations.follow(FIRST._replace(seed=seed), 0.2, at_once=False)
        assert preparations.loaded < 1
    preparations.follow(FIRST._replace(seed=456), 0.4, at_once=False)
    assert planned == [(123, "classic"), (456, "classic")]
    assert preparations.game.island.seed == 456


def test_the_cast_waits_for_the_look_that_she_has_just_put_on():
    preparations, planned = prepared()
    crowned = Look(hat=Hat(shape="crown"))
    preparations.follow(FIRST._replace(look=crowned), 0.0, at_once=True)
    assert sheet_keys.witch(10, crowned) in preparations.wishes.to_cast
    assert preparations.loaded < 1
    assert len(planned) == 1

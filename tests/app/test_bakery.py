import multiprocessing
from contextlib import closing

import numpy as np
import pytest

from coven_rush.app import oven
from coven_rush.app.bakery import Bakery
from coven_rush.drawing import sheets
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.sprite import Frame
from coven_rush.storage import art_cache

STONES = sheets.prop("ring-stone", 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path


def test_a_cached_sheet_is_the_sheet_that_was_baked():
    key = sheets.creature("hare", "baby", 10)
    baked = oven.fetch(key).sheet
    cached = art_cache.load(key)
    assert cached.keys() == baked.keys()
    for frame, sprite in baked.items():
        assert np.array_equal(cached[frame].texels, sprite.texels)
        assert np.array_equal(cached[frame].palette, sprite.palette)
        assert (cached[frame].origin, cached[frame].anchors) == (sprite.origin, sprite.anchors)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda data: data[::-1]])
def test_a_damaged_cache_file_is_baked_again(home, damage):
    oven.fetch(STONES)
    (file,) = home.rglob("*.sheet")
    file.write_bytes(damage(file.read_bytes()))
    assert art_cache.load(STONES) is None
    oven.fetch(STONES)
    assert Frame("stone") in art_cache.load(STONES)


def test_a_sheet_from_other_generators_is_not_used(monkeypatch):
    oven.fetch(STONES)
    monkeypatch.setattr(art_cache, "edition", lambda _: "another")
    assert art_cache.load(STONES) is None


def test_with_nowhere_to_save_it_bakes_on_and_says_so_once(home, capsys):
    (home / "cache").write_text("a file where the folder should be")
    book = SpriteBook()
    with closing(Bakery(book)) as bakery:
        bakery.finish([STONES, sheets.FONT])
    assert book.baked == {STONES, sheets.FONT}
    assert capsys.readouterr().err.count("cannot be saved") == 1


def test_a_worker_that_dies_is_replaced():
    book = SpriteBook()
    with closing(Bakery(book)) as bakery:
        bakery.tend([STONES, sheets.FONT])
        for worker in multiprocessing.active_children():
            worker.kill()
        bakery.finish([STONES, sheets.FONT])
    assert book.baked == {STONES, sheets.FONT}
